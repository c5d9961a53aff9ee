//! The sections of the rules page, read from `assets/rulebook.ron`, and examples of each rule.

mod example;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Topic, written};
use crate::rules::{CAPTURE_SEEDS, HouseOption, Position, Rules, Side};
pub use example::Example;
use example::Scene;

#[derive(Clone, Copy, Debug)]
pub struct Section {
    pub topic: Topic,
    pub example: Example,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    topic: Topic,
    #[serde(default)]
    ours: bool,
    scene: Scene,
}

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    written::embedded("rulebook.ron", include_str!("../../../assets/rulebook.ron"))
});

fn entry(topic: Topic) -> Option<&'static Entry> {
    ENTRIES.iter().find(|entry| entry.topic == topic)
}

/// Whether we settled something here that the sources leave open.
pub fn is_partly_ours(topic: Topic) -> bool {
    entry(topic).is_some_and(|entry| entry.ours)
}

fn applies(topic: Topic, rules: Rules) -> bool {
    match topic {
        Topic::LastEight | Topic::LastFour | Topic::NoMove | Topic::OwnRow => {
            topic == Topic::of_ending(rules.finish())
        }
        Topic::Pass => rules.finish().has_passing(),
        Topic::MoveAgain => rules.move_again(),
        Topic::Rounds => rules.holes_to_win().is_some(),
        Topic::OpeningFours => rules.seeds_per_hole() == CAPTURE_SEEDS,
        _ => true,
    }
}

/// The sections that are true of `rules`, in reading order, with examples played under them.
pub fn sections_for(rules: Rules) -> Vec<Section> {
    let section = |entry: &Entry| {
        Some(Section {
            topic: entry.topic,
            example: entry.scene.under(rules)?,
        })
    };
    let entries = ENTRIES.iter().filter(|entry| applies(entry.topic, rules));
    entries.filter_map(section).collect()
}

/// A move that shows how `rules` answer the question of one house option.
pub fn house_example(rules: Rules, option: HouseOption) -> Option<Example> {
    let topic = match option {
        HouseOption::Holes | HouseOption::Seeds => Topic::Board,
        HouseOption::Fours => return Scene::both_kinds_of_four().under(rules),
        HouseOption::Again => Topic::MoveAgain,
        HouseOption::Ending => Topic::of_ending(rules.finish()),
    };
    entry(topic)?.scene.under(rules)
}

/// Whether the game often lasts only two or three moves: more than one random game in five does.
pub fn is_very_short(rules: Rules) -> bool {
    chance_to_end(Position::opening(rules, Side::South), 3) > 0.2
}

fn chance_to_end(position: Position, moves: u8) -> f32 {
    if position.to_move().is_none() || moves == 0 {
        return f32::from(position.to_move().is_none());
    }
    let after = position.moves().filter_map(|hole| position.play(hole).ok());
    let sum: f32 = after.map(|next| chance_to_end(next, moves - 1)).sum();
    sum / position.moves().count() as f32
}
