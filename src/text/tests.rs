use std::collections::BTreeSet;
use std::path::Path;

use fluent_bundle::{FluentBundle, FluentResource};

use super::catalogue::SOURCES;
use super::*;
use crate::playback::Script;
use crate::record::tests::{ONE_MOVE_LEFT, game_with};
use crate::record::{Action, Standing};
use crate::rules::tests::{position, vector_moves};

fn catalogue_ids() -> BTreeSet<&'static str> {
    let lines = SOURCES.iter().flat_map(|source| source.lines());
    lines
        .filter(|line| line.starts_with(|c: char| c.is_ascii_lowercase()))
        .filter_map(|line| Some(line.split_once('=')?.0.trim()))
        .collect()
}

fn rust_source(folder: &Path) -> String {
    let paths = std::fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .map(|path| match path.is_dir() {
            true => rust_source(&path),
            false => std::fs::read_to_string(path).unwrap(),
        })
        .collect()
}

#[test]
fn the_catalogue_parses_and_defines_nothing_twice() {
    let mut bundle = FluentBundle::new(Vec::new());
    for source in SOURCES.iter() {
        let resource = FluentResource::try_new((*source).to_owned()).map_err(|(_, faults)| faults);
        bundle.add_resource(resource.unwrap()).unwrap();
    }
}

#[test]
fn the_code_and_the_catalogue_name_the_same_messages() {
    let source = rust_source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let ids = catalogue_ids();
    let pieces: Vec<_> = source.split(concat!("tr", "!(")).collect();
    // `include_str!` ends in the same letters.
    let calls = pieces
        .windows(2)
        .filter(|pair| !pair[0].ends_with(char::is_alphanumeric));
    for call in calls.map(|pair| pair[1]) {
        if let Some((id, _)) = call
            .trim_start()
            .strip_prefix('"')
            .and_then(|rest| rest.split_once('"'))
        {
            assert!(ids.contains(id), "the catalogue lacks {id}");
        }
    }
    // These ids are made from data, and the tests of that data look each one up.
    let from_data = |id: &str| {
        ["family-", "lesson-", "rule-"]
            .iter()
            .any(|start| id.starts_with(start))
    };
    let unused: Vec<_> = ids
        .iter()
        .filter(|id| !from_data(id) && !source.contains(&format!("\"{id}\"")))
        .collect();
    assert!(unused.is_empty(), "nothing uses {unused:?}");
}

#[test]
fn every_step_of_every_vector_has_a_one_line_sentence() {
    let names = Names::default();
    for (position, hole) in vector_moves() {
        let script = Script::new(Standing::at_start(position), Action::Sow(hole)).unwrap();
        for index in 0..script.events.len() {
            let sentence = step_sentence(&script, index, &names).to_string();
            assert!(
                sentence.ends_with('.') && !sentence.contains(['\n', '{']),
                "{sentence}"
            );
        }
        let result = outcome_sentence(&script.after, &names);
        assert_eq!(result.is_some(), script.after.to_move().is_none());
    }
}

#[test]
fn the_result_explains_the_score() {
    let result = |rules, moves| {
        let game = game_with(position(rules, ONE_MOVE_LEFT), moves);
        outcome_sentence(game.standing(), &Names::default())
            .unwrap()
            .to_string()
    };
    assert_eq!(
        result("anywoli-short", "A"),
        "South wins 28–20. South captured 20, and gets the last 8 for moving first. North captured 20."
    );
    assert_eq!(
        result("obridjie", "agreed"),
        "North wins 20–16. The players agreed to stop. The 12 seeds left on the board count for nobody."
    );
    assert!(result("ba-awa", "A").ends_with("South gets 7 holes and North 5."));
}
