//! A class list as it comes from a letter, a chat message or a spreadsheet. The screen shows what
//! was made of it before anyone is added.

use std::collections::BTreeSet;

use crate::learn::progress::{MAX_PLAYERS, Name};

const LINE_ENDS: [char; 5] = ['\n', '\r', '\u{b}', '\u{2028}', '\u{2029}'];
const COMMAS: [char; 5] = [',', ';', '፣', '፤', '،'];
/// The last is what Word puts on the clipboard.
const BULLETS: [char; 10] = ['-', '*', '•', '·', '–', '—', '●', '▪', '◦', '\u{f0b7}'];
const SEXES: [&str; 6] = ["male", "female", "boy", "girl", "ወንድ", "ሴት"];
/// A first line made only of these and of numbers is a heading.
const HEADING_WORDS: [&str; 25] = [
    "age", "gender", "sex", "class", "family", "first", "form", "full", "given", "grade", "last",
    "list", "name", "names", "no", "number", "of", "pupil", "pupils", "s", "section", "student",
    "students", "surname", "year",
];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ClassList {
    pub typed: String,
    pub names: Vec<Name>,
    /// Lines on top that were taken for headings.
    pub headings: Vec<String>,
    /// Two pupils of one name would share their results.
    pub repeated: Vec<Name>,
}

impl ClassList {
    /// Far more than the largest class takes. A longer text is cut here, and is refused for its names.
    pub const MAX_CHARS: usize = 250 * MAX_PLAYERS;

    pub(super) fn read(typed: &str) -> Self {
        let typed: String = typed.chars().take(Self::MAX_CHARS).collect();
        let text = typed.replace("\r\n", "\n");
        let mut lines: Vec<_> = text
            .split(LINE_ENDS)
            .map(str::trim)
            .skip_while(|line| line.is_empty())
            .collect();
        let mut headings = Vec::new();
        while headings.len() < 3 && begins_with_a_heading(&lines) {
            headings.push(Name::new(lines[0]).as_str().to_owned());
            lines = lines[1..]
                .iter()
                .copied()
                .skip_while(|line| line.is_empty())
                .collect();
        }
        // A numbered list may go on past its last name.
        let is_numbered = lines.iter().any(|line| is_marked(line));
        let is_a_number = |line: &str| {
            line.trim_start_matches(char::is_numeric)
                .trim_matches(['.', ')', ',', ';'])
                .is_empty()
        };
        lines.retain(|line| !(line.is_empty() || is_numbered && is_a_number(line)));
        // "Ojulu, Obang" on a line among others is one pupil.
        let in_a_row =
            |line: &&str| line.split(COMMAS).filter(|part| has_letters(part)).count() > 1;
        if let [line] = lines[..]
            && in_a_row(&line)
        {
            lines = line.split(COMMAS).collect();
        }
        let (mut seen, mut names, mut repeated) = (BTreeSet::new(), Vec::new(), BTreeSet::new());
        for name in lines.into_iter().map(name_in).filter(Name::is_given) {
            if seen.insert(name.clone()) {
                names.push(name);
            } else {
                repeated.insert(name);
            }
        }
        let repeated = repeated.into_iter().collect();
        Self {
            typed,
            names,
            headings,
            repeated,
        }
    }
}

fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

fn begins_with_a_heading(lines: &[&str]) -> bool {
    let Some((first, rest)) = lines.split_first() else {
        return false;
    };
    let names: Vec<_> = rest.iter().filter(|line| !line.is_empty()).collect();
    let lowercase = first.to_lowercase();
    let words: Vec<_> = lowercase
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let is_usual = |word: &&str| HEADING_WORDS.contains(word);
    let is_a_class = |word: &&str| word.starts_with(|c: char| c.is_ascii_digit());
    // "Pupil 1" above "Pupil 2" is a name.
    let starts_alike = names.first().is_some_and(|next| {
        next.to_lowercase().split_whitespace().next() == lowercase.split_whitespace().next()
    });
    let is_worded_so = words.iter().any(is_usual)
        && words.iter().all(|word| is_usual(word) || is_a_class(word))
        && !starts_alike;
    let only_one_unmarked = names.len() > 1 && names.iter().all(|line| is_marked(line));
    let stands_apart =
        matches!(rest, ["", second, third, ..] if !second.is_empty() && !third.is_empty());
    !names.is_empty()
        && !is_marked(first)
        && (first.ends_with([':', '፦']) || is_worded_so || only_one_unmarked || stands_apart)
}

fn is_marked(line: &str) -> bool {
    without_mark(line).len() < line.len()
}

/// Without the bullet or the number that it has in a list.
fn without_mark(line: &str) -> &str {
    let unnumbered = line
        .trim_start_matches('(')
        .trim_start_matches(char::is_numeric);
    let is_gap = |c: char| c.is_whitespace() || ".):,;".contains(c) || BULLETS.contains(&c);
    let is_marked = line.starts_with(BULLETS)
        || (unnumbered.len() < line.len() && unnumbered.starts_with(is_gap));
    let rest = unnumbered.trim_start_matches(is_gap);
    let stands_apart = line[..line.len() - rest.len()].ends_with(char::is_whitespace);
    match is_marked && (has_letters(rest) || stands_apart) {
        true => rest,
        false => line,
    }
}

/// A register's cells are joined, without those that hold only a number or a pupil's sex.
fn name_in(line: &str) -> Name {
    let is_number = |cell: &str| cell.trim().parse::<u32>().is_ok();
    let is_register = line.split(COMMAS).any(is_number) && line.split(COMMAS).count() > 2;
    let line = without_mark(line.trim()).trim_end_matches(COMMAS);
    let is_name = |cell: &&str| {
        cell.chars().count() > 1 && has_letters(cell) && !SEXES.contains(&&*cell.to_lowercase())
    };
    let cells = line.split(|c| c == '\t' || (is_register && COMMAS.contains(&c)));
    let cells = Vec::from_iter(cells.map(unquoted));
    match cells[..] {
        _ if !line.contains(char::is_alphanumeric) => Name::default(),
        [name] => Name::new(name),
        [first, ..] if !cells.iter().any(is_name) => Name::new(first),
        _ => Name::new(&Vec::from_iter(cells.into_iter().filter(is_name)).join(" ")),
    }
}

fn unquoted(cell: &str) -> &str {
    let inside = cell
        .trim()
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    inside.unwrap_or(cell.trim())
}
