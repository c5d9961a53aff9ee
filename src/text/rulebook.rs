//! The rules in words, for the screen and for paper.

use super::{game_name, tr};
use crate::learn::Topic;
use crate::learn::rulebook::is_partly_ours;
use crate::rules::{Finish, HouseOption, Rules};

const WORDS: [&str; 7] = ["oto", "udi", "nyibare", "lap", "relay", "starter", "store"];

fn id(topic: Topic) -> &'static str {
    match topic {
        Topic::Board => "board",
        Topic::Sowing => "sowing",
        Topic::FullCircle => "full-circle",
        Topic::EmptyHole => "empty-hole",
        Topic::Relay => "relay",
        Topic::FourInPassing => "four-in-passing",
        Topic::LastSeedFour => "last-seed-four",
        Topic::OpeningFours => "opening-fours",
        Topic::LastEight => "last-eight",
        Topic::Pass => "pass",
        Topic::Endless => "endless",
        Topic::Stopping => "stopping",
        Topic::MoveAgain => "move-again",
        Topic::LastFour => "last-four",
        Topic::Rounds => "rounds",
        Topic::NoMove => "no-move",
        Topic::OwnRow => "own-row",
    }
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
        rounds = rules.holes_to_win().is_some(),
    )
}

/// What we settled that the sources leave open, and why.
pub fn ours(topic: Topic) -> Option<String> {
    is_partly_ours(topic).then(|| tr!(format!("rule-{}-ours", id(topic))))
}

/// Who plays the game.
pub fn introduction() -> String {
    tr!("rulebook-introduction")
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
    std::iter::once(headings)
        .chain(Rules::family().map(compared))
        .collect()
}

fn compared(rules: Rules) -> Vec<String> {
    let holes = rules.holes_per_row().to_string();
    let last_seed = if rules.move_again() {
        tr!("compare-move-again")
    } else {
        tr!("compare-turn-ends")
    };
    let no_seeds = if rules.finish().has_passing() {
        tr!("compare-pass")
    } else {
        tr!("compare-game-ends")
    };
    let ending = match rules.finish() {
        Finish::LastEight => tr!("compare-to-starter", seeds = rules.last_seeds()),
        Finish::LastFour => tr!("compare-to-capturer", seeds = rules.last_seeds()),
        Finish::NoMove => tr!("compare-to-nobody"),
        Finish::OwnRow => tr!("compare-to-owner"),
    };
    let winner = match rules.holes_to_win() {
        Some(holes) => tr!("compare-holes-to-win", holes = holes),
        None => tr!("compare-most-seeds"),
    };
    vec![game_name(rules), holes, last_seed, no_seeds, ending, winner]
}
