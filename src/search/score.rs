use std::fmt;
use std::ops::{Neg, Sub};

use crate::rules::{self, Position, Side};

/// What the player to move will still win, less what the opponent will, in 1,024ths of a four.
pub type Score = i32;

pub const PER_CAPTURE: Score = 1024;
pub const SEED: Score = PER_CAPTURE / rules::CAPTURE_SEEDS as Score;
/// Beyond every score.
pub const INFINITE: Score = 50 * PER_CAPTURE;

/// To the nearest multiple of `unit`, counted in units.
pub fn round(score: Score, unit: Score) -> Score {
    (score + score.signum() * unit / 2) / unit
}

/// An expected final margin in whole seeds, the last eight included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Margin(pub i16);

impl Margin {
    /// For `side`, if the game stopped here.
    pub fn so_far(position: &Position, side: Side) -> Self {
        let score = position.score_if_stopped();
        Self(i16::from(score[side]) - i16::from(score[side.other()]))
    }

    pub(super) fn plus(self, to_come: Score) -> Self {
        Self(self.0 + round(to_come, SEED) as i16)
    }
}

impl Neg for Margin {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Sub for Margin {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl fmt::Display for Margin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            0 => f.pad("0"),
            seeds => f.pad(&format!("{seeds:+}")),
        }
    }
}
