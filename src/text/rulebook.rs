//! The rules in words, for the screen and for paper.

use super::{game_name, tr};
use crate::learn::Topic;
use crate::learn::rulebook::is_partly_ours;
use crate::rules::{Finish, HouseOption, Rules};

const WORDS: [&str; 7] = ["oto", "udi", "nyibare", "lap", "relay", "starter", "store"];

/// `FullCircle` is `full-circle` in the ids of its messages.
fn id(topic: Topic) -> String {
    let hyphened = |letter: char| {
        let hyphen = letter.is_uppercase().then_some('-');
        hyphen.into_iter().chain([letter])
    };
    String::from_iter(format!("{topic:?}").chars().flat_map(hyphened).skip(1)).to_lowercase()
}

pub fn heading(topic: Topic) -> String {
    tr!(format!("rule-{}-heading", id(topic)))
}

/// The rule as it is under `rules`.
pub fn body_in(topic: Topic, rules: Rules) -> String {
    let value = |option| rules.value_of(option).value();
    tr!(
        format!("rule-{}-body", id(topic)),
        holes = rules.holes_per_row(),
        seeds = rules.seeds_per_hole(),
        fours = value(HouseOption::Fours),
        again = value(HouseOption::Again),
        ending = value(HouseOption::Ending),
        rounds = rules.holes_to_win().is_some()
    )
}

/// What we settled that the sources leave open, and why.
pub fn ours(topic: Topic) -> Option<String> {
    is_partly_ours(topic).then(|| tr!(format!("rule-{}-ours", id(topic))))
}

/// The Anuak words and ours, each with its meaning.
pub fn words() -> Vec<(String, String)> {
    let entry = |word| {
        let id = format!("rule-word-{word}");
        (tr!(id), tr!(format!("{id}-meaning")))
    };
    WORDS.map(entry).into()
}

pub fn sources() -> Vec<String> {
    vec![
        tr!("rulebook-source-anywoli"),
        tr!("rulebook-source-again"),
        tr!("rulebook-source-ba-awa"),
        tr!("rulebook-source-obridjie"),
        tr!("rulebook-source-yit-nuri"),
    ]
}

/// A row of headings, then a row for each game of the family.
pub fn comparison() -> Vec<Vec<String>> {
    let headings = vec![
        tr!("compare-game"),
        tr!("compare-holes"),
        tr!("compare-last-seed"),
        tr!("compare-no-seeds"),
        tr!("compare-ending"),
        tr!("compare-winner"),
    ];
    Vec::from_iter([headings].into_iter().chain(Rules::family().map(compared)))
}

fn compared(rules: Rules) -> Vec<String> {
    let holes = rules.holes_per_row().to_string();
    let last_seed = match rules.move_again() {
        true => heading(Topic::MoveAgain),
        false => tr!("compare-turn-ends"),
    };
    let no_seeds = match rules.finish().has_passing() {
        true => tr!("compare-pass"),
        false => tr!("compare-game-ends"),
    };
    let ending = match rules.finish() {
        Finish::LastEight => tr!("compare-to-starter", seeds = rules.last_seeds()),
        Finish::LastFour => tr!("compare-to-capturer", seeds = rules.last_seeds()),
        Finish::NoMove => tr!("compare-to-nobody"),
        Finish::OwnRow => tr!("compare-to-owner"),
    };
    let winner = match rules.holes_to_win() {
        Some(holes) => tr!("compare-holes-to-win", holes),
        None => tr!("compare-most-seeds"),
    };
    vec![game_name(rules), holes, last_seed, no_seeds, ending, winner]
}
