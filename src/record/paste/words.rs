//! Cuts a message into lines and words, without what chat and mail programs add to it.

use crate::record::Action;
use crate::record::moves_text::action_named;
use crate::rules::Hole;

pub const QUOTES: &str = "\"“”„«»";
pub const DASHES: &str = "-\u{2010}\u{2011}\u{2012}\u{2013}\u{2014}\u{2015}\u{2212}";

/// What a character is read as. Marks of direction and of word breaks are read as nothing.
pub fn plain(c: char) -> Option<char> {
    match c {
        '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}' => None,
        '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => None,
        '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        // The Ethiopic colons.
        '፥' | '፦' => Some(':'),
        // The full-width forms of ASCII.
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0),
        _ => Some(c),
    }
}

pub fn unquoted(line: &str) -> &str {
    line.trim_start_matches(|c: char| c == '>' || c.is_whitespace())
}

/// Whether it holds something like `9:30`.
pub fn has_time(text: &str) -> bool {
    let mut fours = text.as_bytes().windows(4);
    fours.any(|four| matches!(four, [b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9']))
}

/// The line without the `>`, `[14:03]` or `Ama:` that it begins with.
pub fn without_sender(line: &str) -> &str {
    let line = unquoted(line);
    let is_stamp = |stamp: &str| has_time(stamp) && !has_two_holes(&words(stamp));
    let (is_stamped, line) = match line.split_once(']') {
        Some((stamp, rest)) if stamp.starts_with('[') && is_stamp(stamp) => (true, rest),
        _ => (false, line),
    };
    let ends_sender = |&at: &usize| !line[at + 1..].starts_with(|c: char| !c.is_whitespace());
    let Some(colon) = line.match_indices(':').map(|(at, _)| at).find(ends_sender) else {
        return unquoted(line);
    };
    let name = words(&line[..colon]);
    let first = name.iter().find(|word| !word.is_number());
    let is_sender = first.map_or(is_stamped && name.len() > 1, |first| {
        first.kind == Kind::Other || (is_stamped && name.len() == 1)
    });
    match is_sender && !has_two_holes(&name) {
        true => unquoted(&line[colon + 1..]),
        false => unquoted(line),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Move(Action),
    Number(u32),
    /// A word, a score or a date.
    Other,
}

#[derive(Clone, Copy, Debug)]
pub struct Word<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// The spaces and punctuation between it and the word before. `None` for the first of a line.
    pub gap: Option<&'a str>,
    /// The line from here on.
    pub onwards: &'a str,
    pub is_bracketed: bool,
}

impl Word<'_> {
    pub fn hole(&self) -> Option<Hole> {
        match self.kind {
            Kind::Move(Action::Sow(hole)) => Some(hole),
            _ => None,
        }
    }

    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Number(_))
    }

    /// `z`, `Jk` and `kKa` are more likely moves gone wrong than words.
    pub fn is_slip(&self) -> bool {
        let text = self.text;
        let is_letter = text.chars().count() == 1 && text.to_uppercase() != text.to_lowercase();
        let is_run = text.chars().all(|c| Hole::from_letter(c).is_some())
            && (text.len() == 2
                || (text.contains(char::is_lowercase) && text[1..].contains(char::is_uppercase)));
        let is_greeting = ["hi", "gg"].contains(&&*text.to_lowercase());
        self.kind == Kind::Other && (is_letter || is_run) && !is_greeting
    }
}

/// Two holes' letters stand together in moves, and hardly ever in a name or a title.
pub fn has_two_holes(words: &[Word<'_>]) -> bool {
    let spelt = words.iter().filter(|word| !word.is_number());
    let mut pairs = spelt.clone().zip(spelt.skip(1));
    pairs.any(|(one, next)| one.hole().is_some() && next.hole().is_some())
}

/// The words of one line, without “move” and captures such as `+4`.
pub fn words(line: &str) -> Vec<Word<'_>> {
    let mut words: Vec<Word<'_>> = Vec::new();
    let mut rest = line;
    let mut brackets = 0_usize;
    // A tilde strikes a word out, so it must not pass as punctuation.
    while let Some(start) = rest.find(|c: char| c.is_alphanumeric() || c == '~') {
        let (gap, onwards) = rest.split_at(start);
        brackets += gap.matches(['(', '[', '{']).count();
        brackets = brackets.saturating_sub(gap.matches([')', ']', '}']).count());
        let (text, after) = onwards.split_at(word_length(onwards));
        rest = after;
        // As in the smiley `:D`, the sender `B:` and the bullet `a)`.
        let eyes = [" :", " ;", " =", ":-"];
        let is_no_hole = eyes.iter().any(|eyes| gap.ends_with(eyes))
            || (words.is_empty() && gap.ends_with([':', ';', '=']))
            || after.starts_with([':', '@'])
            || (after.starts_with(')') && brackets == 0);
        let kind = match (text.parse(), action_named(text)) {
            (Ok(_), _) if gap.ends_with('+') => continue,
            (Ok(number), _) => Kind::Number(number),
            (_, Some(action)) if !is_no_hole => Kind::Move(action),
            _ if ["move", "moves"].contains(&&*text.to_lowercase()) => continue,
            _ => Kind::Other,
        };
        words.push(Word {
            kind,
            text,
            gap: (!words.is_empty()).then_some(gap),
            onwards,
            is_bracketed: brackets > 0,
        });
    }
    words
}

/// `52-44`, `I’m`, `South resigns` and `https://a.example` are one word each, and `J-k` is two.
fn word_length(text: &str) -> usize {
    let is_figure = text.starts_with(char::is_numeric);
    let is_part = |c: char| c == '~' || (c.is_alphanumeric() && c.is_numeric() == is_figure);
    let mut length = 0;
    loop {
        let rest = text[length..].trim_start_matches(is_part);
        length = text.len() - rest.len();
        if rest.starts_with('@') || rest.starts_with("://") {
            return length + rest.find(char::is_whitespace).unwrap_or(rest.len());
        }
        let mut next = rest.chars();
        let Some(joint) = next.next() else {
            return length;
        };
        let joins = match is_figure {
            true => DASHES.contains(joint) || "/:.".contains(joint),
            false => "'’".contains(joint) || next.as_str().starts_with("resigns"),
        };
        if !joins || !next.as_str().starts_with(is_part) {
            return length;
        }
        length += joint.len_utf8();
    }
}
