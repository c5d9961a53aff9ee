//! The sections of the rules page and their examples, read from `assets/rulebook.ron`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Topic, written};
use crate::record::{Action, Standing};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Section {
    pub topic: Topic,
    /// About Anywoli's kin.
    #[serde(default)]
    pub family: bool,
    /// Whether we settled something here that the sources leave open.
    #[serde(default)]
    pub ours: bool,
    pub example: Example,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Example {
    #[serde(deserialize_with = "written::standing")]
    pub start: Standing,
    #[serde(deserialize_with = "written::action")]
    pub action: Action,
}

/// One for each topic, in reading order.
pub fn sections() -> &'static [Section] {
    static SECTIONS: LazyLock<Vec<Section>> = LazyLock::new(|| {
        written::embedded("rulebook.ron", include_str!("../../assets/rulebook.ron"))
    });
    &SECTIONS
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::playback::Script;
    use crate::rules::{CAPTURE_SEEDS, CaptureReason, Event, Position, Rules, Side};

    /// Whether the move shows the rule, and as little else as it can.
    fn shows(topic: Topic, script: &Script) -> bool {
        let position = script.before.position;
        let is_sowing = |event: &&Event| matches!(event, Event::Lift { .. } | Event::Drop { .. });
        let (sown, rest): (Vec<&Event>, Vec<&Event>) = script.events.iter().partition(is_sowing);
        let from = script.laps.first().map(|lap| lap.from);
        let drops = |test: &dyn Fn(_, _) -> bool| {
            sown.iter().any(
                |event| matches!(**event, Event::Drop { hole, holds, .. } if test(hole, holds)),
            )
        };
        use {CaptureReason::*, Event::*, Side::*};
        match (topic, &rest[..]) {
            (Topic::Board, _) => position == Position::opening(Rules::default(), South),
            (Topic::Sowing, []) => drops(&|hole, _| hole.row() == North),
            (Topic::FullCircle, []) => drops(&|hole, _| Some(hole) == from),
            (Topic::EmptyHole, []) => position.seeds(script.laps[0].to) == 0,
            (Topic::Stopping, []) => position.still_to_win() == CAPTURE_SEEDS,
            (Topic::OpeningFours, []) => drops(&|_, holds| holds == CAPTURE_SEEDS + 1),
            (
                Topic::LastSeedFour,
                [
                    Capture {
                        hole,
                        by: South,
                        reason: LastSeed,
                    },
                ],
            ) => hole.row() == North,
            (Topic::Relay, [Relay { .. }])
            | (
                Topic::FourInPassing,
                [
                    Capture {
                        by: South,
                        reason: InPassing,
                        ..
                    },
                    Capture {
                        by: North,
                        reason: InPassing,
                        ..
                    },
                ],
            )
            | (
                Topic::LastEight,
                [
                    Capture { by: South, .. },
                    LastSeeds {
                        by: North,
                        seeds: 8,
                    },
                ],
            )
            | (Topic::Pass, [Pass { .. }])
            | (Topic::Endless, [.., Endless { .. }])
            | (Topic::MoveAgain, [Capture { .. }, MoveAgain { .. }])
            | (Topic::Rounds, [HoleWon { .. }, .., NewRound { .. }])
            | (Topic::NoMove, [NoMove { .. }]) => true,
            (Topic::LastFour, [Capture { .. }, LastSeeds { by, seeds: 4 }]) => {
                *by != position.starter()
            }
            _ => false,
        }
    }

    #[test]
    fn each_example_shows_its_rule() {
        for section in sections() {
            let Example { start, action } = section.example;
            let script = Script::new(start, action).unwrap();
            assert!(shows(section.topic, &script), "{:?}", section.topic);
            let is_anywoli = start.position.rules().usual() == Rules::default();
            assert_eq!(section.family, !is_anywoli, "{:?}", section.topic);
        }
    }

    #[test]
    fn each_topic_has_one_section_and_the_family_comes_last() {
        let mut topics: Vec<_> = sections()
            .iter()
            .map(|section| section.topic as usize)
            .collect();
        topics.sort_unstable();
        assert_eq!(topics, Vec::from_iter(0..=Topic::NoMove as usize));
        assert!(sections().is_sorted_by_key(|section| section.family));
    }
}
