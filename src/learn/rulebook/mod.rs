//! The sections of the rules page, read from `assets/rulebook.ron`, and examples of each rule.

mod example;
mod house;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Topic, written};
use crate::rules::{CAPTURE_SEEDS, Rules};
pub use example::Example;
use example::Scene;
pub use house::{house_example, is_very_short};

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
