//! Weighs one move against the best.

use super::hint::Hint;
use super::limit::Budget;
use super::reason::Reason;
use super::score::Margin;
use crate::rules::{Hole, Position, Side};

pub(super) const WORTH_LISTING: Margin = Margin(3);

pub(super) const CLOSE_LOOK: Budget = Budget::thousands(300);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The index of the standing that it was played from.
    pub depth: usize,
    pub mover: Side,
    pub played: Hole,
    /// How much worse it is than the better move. Above zero.
    pub cost: Margin,
    pub better: Hint,
    /// What tells the two moves apart.
    pub reason: Reason,
}

impl Mistake {
    pub(super) fn new(
        depth: usize,
        position: &Position,
        played: Hole,
        better: Hint,
    ) -> Option<Self> {
        let cost = better.value_of(better.hole)? - better.value_of(played)?;
        let reason = Reason::between(position, &better.line, played, cost)?;
        Some(Self {
            depth,
            mover: position.to_move()?,
            played,
            cost,
            better,
            reason,
        })
    }
}
