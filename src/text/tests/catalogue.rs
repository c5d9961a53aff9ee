//! Holds the code and the English messages to each other.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use super::language::variables_of;
use crate::text::language::{ENGLISH_CODE, built_in};

const CALL: &str = concat!("tr", "!(");

fn catalogue_ids() -> BTreeSet<&'static str> {
    let lines = built_in::files(ENGLISH_CODE).flat_map(|file| file.text.lines());
    lines
        .filter(|line| line.starts_with(|c: char| c.is_ascii_lowercase()))
        .filter_map(|line| Some(line.split_once('=')?.0.trim()))
        .collect()
}

/// The code of each file, without its tests.
fn code(path: &Path) -> Vec<String> {
    if path.file_stem().unwrap() == "tests" {
        return Vec::new();
    }
    if let Ok(entries) = fs::read_dir(path) {
        return entries
            .flat_map(|entry| code(&entry.unwrap().path()))
            .collect();
    }
    let text = fs::read_to_string(path).unwrap();
    // The command line's `say!` is `tr!` with a writer before the id.
    let mut parts = text.split("say!(");
    let mut text = parts.next().unwrap().to_owned();
    for part in parts {
        text += &format!("{CALL}{}", part.split_once(',').unwrap().1);
    }
    let lines = text.lines().take_while(|&line| line != "mod tests {");
    vec![
        lines
            .filter(|line| !line.trim_start().starts_with("//"))
            .collect(),
    ]
}

/// What stands between the brackets of each call.
fn calls(code: &str) -> impl Iterator<Item = &str> {
    // `include_str!` ends in the same letters.
    let starts = code.match_indices(CALL);
    let starts = starts.filter(|&(at, _)| !code[..at].ends_with(char::is_alphanumeric));
    starts.map(|(at, _)| {
        let (rest, mut depth) = (&code[at + CALL.len()..], 1);
        let end = rest.find(|c| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            depth == 0
        });
        rest[..end.unwrap()].trim()
    })
}

/// The strings that look like an id, or like a pattern such as `rule-{}-heading`.
fn id_like(code: &str) -> impl Iterator<Item = &str> {
    let in_id = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "-{}_".contains(c);
    // One that is all gaps, such as `{id}-{}`, would fit every id.
    let has_a_word = |text: &str| text.split('-').any(|part| !part.starts_with('{'));
    let texts = code.split('"').filter(move |text| text.chars().all(in_id));
    texts.filter(move |text| text.contains('-') && !text.starts_with('-') && has_a_word(text))
}

fn fits(pattern: &str, id: &str) -> bool {
    let Some((start, gap)) = pattern.split_once('{') else {
        return pattern == id;
    };
    let rest = gap.split_once('}').map_or("", |(_, rest)| rest);
    id.strip_prefix(start)
        .is_some_and(|id| (1..=id.len()).any(|at| fits(rest, &id[at..])))
}

fn faults(files: &[String], ids: &BTreeSet<&str>) -> Vec<String> {
    let (mut faults, mut patterns) = (Vec::new(), BTreeSet::new());
    for code in files {
        // A language's own note is read from its file, even while another is spoken.
        patterns.extend(id_like(code).filter(|&id| id == "language-note"));
        for call in calls(code).filter(|call| !call.starts_with(['$', '@'])) {
            let Some((id, arguments)) =
                call.strip_prefix('"').and_then(|rest| rest.split_once('"'))
            else {
                // The id is put together or passed along, so it could be any in this file.
                let is_part = |text: &str| {
                    !ids.contains(text) && ids.iter().any(|id| id.contains(&format!("-{text}-")))
                };
                patterns.extend(id_like(code).filter(|text| !is_part(text)));
                continue;
            };
            patterns.insert(id);
            let unset = variables_of(id).into_iter();
            let given = Vec::from_iter(
                arguments
                    .split(',')
                    .map(|it| it.split('=').next().unwrap().trim()),
            );
            let unset = unset.filter(|name| !given.contains(name));
            faults.extend(unset.map(|name| format!("{id} is not given ${name}")));
        }
    }
    let is_defined =
        |pattern: &str| ids.contains(pattern) || ids.iter().any(|id| fits(pattern, id));
    let undefined = patterns.iter().filter(|pattern| !is_defined(pattern));
    faults.extend(undefined.map(|pattern| format!("the catalogue lacks {pattern}")));
    let is_used =
        |id: &str| patterns.contains(id) || patterns.iter().any(|pattern| fits(pattern, id));
    let is_said_to_you = |id: &str| id.strip_suffix("-you").is_some_and(is_used);
    let unused = ids.iter().filter(|id| !is_used(id) && !is_said_to_you(id));
    faults.extend(unused.map(|id| format!("nothing uses {id}")));
    faults
}

#[test]
fn the_code_and_the_catalogue_name_the_same_messages_and_variables() {
    let files = code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    assert_eq!(faults(&files, &catalogue_ids()), [""; 0]);
}

#[test]
fn each_kind_of_mismatch_is_found() {
    let code = [
        format!(r#"{CALL}"percent", other = f(1)) {CALL}"gone")"#),
        format!(r#"let id = "no-such"; {CALL}id) {CALL}format!("rule-{{}}-body"))"#),
    ];
    assert_eq!(
        faults(&code, &["percent", "rule-a-body", "rule-a-foot"].into()),
        [
            "percent is not given $value",
            "the catalogue lacks gone",
            "the catalogue lacks no-such",
            "nothing uses rule-a-foot"
        ]
    );
}
