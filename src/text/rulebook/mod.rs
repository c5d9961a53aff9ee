//! The rules in words, for the screen and for paper.

mod page;

use super::tr;
use crate::learn::Topic;
use crate::rules::{HouseOption, Rules};
pub use page::*;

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
