//! Generated positions for practising where a sowing ends.

use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::record::Script;
use crate::rules::{
    BySide, CAPTURE_SEEDS, CaptureReason, Event, Hole, Position, Rules, Seeds, Setup, Side,
};

/// South plays `hole`: where does the whole sowing end?
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drill {
    pub position: Position,
    pub hole: Hole,
    pub answer: Hole,
}

/// What a sowing must show, besides its number of laps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Feature {
    /// It stays in South's row and captures nothing.
    StaysHome,
    /// It goes round the corner and captures nothing.
    Corner,
    CaptureInPassing,
    Anything,
}

struct Level {
    from_streak: u32,
    holes_per_row: usize,
    in_play: Seeds,
    laps: RangeInclusive<usize>,
    feature: Feature,
}

#[rustfmt::skip]
static LEVELS: [Level; 8] = [
    Level { from_streak: 0, holes_per_row: 6, in_play: 16, laps: 1..=1, feature: Feature::StaysHome },
    Level { from_streak: 2, holes_per_row: 6, in_play: 16, laps: 1..=1, feature: Feature::Corner },
    Level { from_streak: 4, holes_per_row: 6, in_play: 16, laps: 2..=2, feature: Feature::Corner },
    Level { from_streak: 7, holes_per_row: 6, in_play: 24, laps: 2..=3, feature: Feature::CaptureInPassing },
    Level { from_streak: 10, holes_per_row: 12, in_play: 40, laps: 3..=3, feature: Feature::Anything },
    Level { from_streak: 13, holes_per_row: 12, in_play: 48, laps: 4..=5, feature: Feature::Anything },
    Level { from_streak: 16, holes_per_row: 12, in_play: 56, laps: 5..=6, feature: Feature::CaptureInPassing },
    Level { from_streak: 20, holes_per_row: 12, in_play: 64, laps: 7..=9, feature: Feature::CaptureInPassing },
];

/// A question that is harder the more answers in a row have been right.
pub fn drill(streak: u32, rng: &mut Rng) -> Drill {
    let level = level_for(streak);
    loop {
        if let Some(drill) = level.try_deal(rng) {
            return drill;
        }
    }
}

fn level_for(streak: u32) -> &'static Level {
    let reached = LEVELS.iter().rfind(|level| level.from_streak <= streak);
    reached.unwrap_or(&LEVELS[0])
}

impl Level {
    fn try_deal(&self, rng: &mut Rng) -> Option<Drill> {
        let position = self.scatter(rng)?;
        // One seed is too easy to count.
        let choices: Vec<_> = position
            .moves()
            .filter(|&hole| position.seeds(hole) > 1)
            .collect();
        let hole = rng.choice(choices)?;
        let script = Script::sowing(position, hole).filter(|script| self.suits(script))?;
        let answer = script.laps.last()?.to;
        Some(Drill {
            position,
            hole,
            answer,
        })
    }

    fn scatter(&self, rng: &mut Rng) -> Option<Position> {
        let rules = Rules::default()
            .with_holes_per_row(self.holes_per_row)
            .ok()?;
        let mut setup = Setup::opening(rules, Side::South);
        setup.holes.fill(0);
        setup.stores = BySide::from_fn(|_| (rules.total_seeds() - self.in_play) / 2);
        let mut left = self.in_play;
        while left > 0 {
            let hole = &mut setup.holes[rng.usize(..rules.hole_count())];
            let mut seeds = rng.u8(1..=left.min(2));
            // A four lying on the board would look like a capture that was missed.
            if *hole + seeds == CAPTURE_SEEDS {
                seeds += 1;
            }
            left = left.checked_sub(seeds)?;
            *hole += seeds;
        }
        setup.validate().ok()
    }

    fn suits(&self, script: &Script) -> bool {
        let any = |test: fn(&Event) -> bool| script.events.iter().any(test);
        let crosses =
            any(|event| matches!(event, Event::Drop { hole, .. } if hole.row() == Side::North));
        let captures = any(|event| matches!(event, Event::Capture { .. }));
        let shows_feature = match self.feature {
            Feature::StaysHome => !crosses && !captures,
            Feature::Corner => crosses && !captures,
            Feature::CaptureInPassing => any(|event| {
                matches!(
                    event,
                    Event::Capture {
                        reason: CaptureReason::InPassing,
                        ..
                    }
                )
            }),
            Feature::Anything => true,
        };
        // An ending would sweep the board, perhaps before the last seed fell.
        shows_feature && self.laps.contains(&script.laps.len()) && script.after.to_move().is_some()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn last_drop(drill: Drill) -> Option<Hole> {
        let events = drill.position.events(drill.hole).unwrap();
        events.iter().rev().find_map(|event| match *event {
            Event::Drop { hole, in_hand, .. } => Some((in_hand == 0).then_some(hole)),
            _ => None,
        })?
    }

    #[test]
    fn every_streak_gets_varied_questions_of_its_level_with_true_answers() {
        let mut rng = Rng::with_seed(1);
        for streak in (0..22).chain([u32::MAX]) {
            let drills: Vec<_> = (0..50).map(|_| drill(streak, &mut rng)).collect();
            for &drill in &drills {
                let script = Script::sowing(drill.position, drill.hole).unwrap();
                assert!(level_for(streak).suits(&script), "{streak}: {drill:?}");
                assert_eq!(script.mover(), Some(Side::South));
                assert_eq!(last_drop(drill), Some(drill.answer));
                assert!(!drill.position.setup().holes.contains(&CAPTURE_SEEDS));
            }
            let boards: HashSet<_> = drills.iter().map(|drill| drill.position).collect();
            let answers: HashSet<_> = drills.iter().map(|drill| drill.answer).collect();
            assert!(boards.len() > 45 && answers.len() > 2, "{streak}");
        }
    }

    #[test]
    fn a_longer_streak_means_more_seeds_to_follow() {
        let mut rng = Rng::with_seed(2);
        let steps = LEVELS.each_ref().map(|level| {
            let drills = (0..100).map(|_| drill(level.from_streak, &mut rng));
            drills
                .map(|drill| drill.position.events(drill.hole).unwrap().len())
                .sum::<usize>()
        });
        assert!(steps.is_sorted_by(|a, b| a < b), "{steps:?}");
    }

    #[test]
    fn deals_suit_each_level_often_enough_that_nobody_waits() {
        let mut rng = Rng::with_seed(3);
        for level in &LEVELS {
            let suited = (0..5000).filter_map(|_| level.try_deal(&mut rng)).count();
            assert!(suited >= 30, "{}: {suited}", level.from_streak);
        }
    }
}
