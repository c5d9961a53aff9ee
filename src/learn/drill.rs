//! Generated positions for practising where a sowing ends.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::{Aid, Verdict};
use crate::record::{Action, Lap, Script};
use crate::rules::{
    BySide, CAPTURE_SEEDS, CaptureReason, Hole, Position, Rules, Seeds, Setup, Side,
};

/// South plays `hole`: where does the whole sowing end?
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drill {
    pub position: Position,
    pub hole: Hole,
    pub answer: Hole,
    /// Right answers in a row before this one.
    pub streak: u32,
}

impl Drill {
    /// A question that is harder the more answers in a row have been right.
    pub fn deal(streak: u32, rng: &mut Rng) -> Self {
        loop {
            if let Some(drill) = level_for(streak).try_deal(rng) {
                return Self { streak, ..drill };
            }
        }
    }

    pub fn last_lap(&self) -> Option<Lap> {
        Script::sowing(self.position, self.hole)?.laps.pop()
    }

    /// The move is played out before the guess is judged.
    pub fn judge(&self, played: &[Script], pointed: Option<Hole>) -> Verdict {
        match pointed {
            None => Verdict::YourMove,
            Some(_) if played.is_empty() => Verdict::Reply(Action::Sow(self.hole)),
            Some(hole) if hole == self.answer => Verdict::Solved,
            Some(_) => Verdict::Wrong,
        }
    }

    /// After a right answer. A hint keeps the streak as it is, and a shown answer ends it.
    pub fn streak_after(&self, aid: Aid) -> u32 {
        match aid.answer_shown {
            true => 0,
            false if aid.slips > 0 => self.streak,
            false => self.streak + 1,
        }
    }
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

pub(super) struct Level {
    pub(super) from_streak: u32,
    holes: usize,
    in_play: Seeds,
    laps: RangeInclusive<usize>,
    feature: Feature,
}

#[rustfmt::skip]
pub(super) static LEVELS: [Level; 8] = [
    Level { from_streak: 0, holes: 6, in_play: 16, laps: 1..=1, feature: Feature::StaysHome },
    Level { from_streak: 2, holes: 6, in_play: 16, laps: 1..=1, feature: Feature::Corner },
    Level { from_streak: 4, holes: 6, in_play: 16, laps: 2..=2, feature: Feature::Corner },
    Level { from_streak: 7, holes: 6, in_play: 24, laps: 2..=3, feature: Feature::CaptureInPassing },
    Level { from_streak: 10, holes: 12, in_play: 40, laps: 3..=3, feature: Feature::Anything },
    Level { from_streak: 13, holes: 12, in_play: 48, laps: 4..=5, feature: Feature::Anything },
    Level { from_streak: 16, holes: 12, in_play: 56, laps: 5..=6, feature: Feature::CaptureInPassing },
    Level { from_streak: 20, holes: 12, in_play: 64, laps: 7..=9, feature: Feature::CaptureInPassing },
];

pub(super) fn level_for(streak: u32) -> &'static Level {
    let reached = LEVELS.iter().rfind(|level| level.from_streak <= streak);
    reached.unwrap_or(&LEVELS[0])
}

impl Level {
    pub(super) fn try_deal(&self, rng: &mut Rng) -> Option<Drill> {
        let position = self.scatter(rng)?;
        // One seed is too easy to count.
        let choices = position.moves().filter(|&hole| position.seeds(hole) > 1);
        let hole = rng.choice(Vec::from_iter(choices))?;
        let script = Script::sowing(position, hole).filter(|script| self.suits(script))?;
        let answer = script.laps.last()?.to;
        Some(Drill {
            position,
            hole,
            answer,
            streak: self.from_streak,
        })
    }

    fn scatter(&self, rng: &mut Rng) -> Option<Position> {
        let rules = Rules::default().with_holes_per_row(self.holes).ok()?;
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

    pub(super) fn suits(&self, script: &Script) -> bool {
        let mut reasons = script.captures().map(|(.., reason)| reason);
        let shows_feature = match self.feature {
            Feature::StaysHome => !script.crosses() && reasons.count() == 0,
            Feature::Corner => script.crosses() && reasons.count() == 0,
            Feature::CaptureInPassing => reasons.any(|reason| reason == CaptureReason::InPassing),
            Feature::Anything => true,
        };
        // An ending would sweep the board, perhaps before the last seed fell.
        shows_feature && self.laps.contains(&script.laps.len()) && script.after.to_move().is_some()
    }
}
