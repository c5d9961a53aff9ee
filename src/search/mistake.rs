//! Weighs a move against the best, and a second try against the first.

use super::engine::Engine;
use super::hint::Values;
use super::limit::{Budget, Stop};
use super::line::Line;
use super::score::Margin;
use crate::record::Standing;
use crate::rules::{Hole, Side};

pub(super) const CLOSE_LOOK: Budget = Budget::thousands(260);

pub(super) const WORTH_LISTING: Margin = Margin(3);

/// The coach interrupts a game only for more than one four; a review lists smaller slips too.
const WORTH_INTERRUPTING: Margin = Margin(6);

/// A second try that wins back this much earns credit, however much is still lost.
const MUCH_BETTER: Margin = Margin(8);

/// A move whose loss can be counted, in two lines of equal length unless the game ends in one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub before: Standing,
    pub mover: Side,
    pub played: Line,
    pub better: Line,
    pub(super) values: Values,
}

/// How a second try compares with the move of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Retry {
    /// So near the best that a review would not list it.
    Best,
    /// It wins back two fours, or half of what was lost.
    MuchBetter,
    ALittleBetter,
    NoBetter,
    SameMove,
}

impl Retry {
    pub fn earns_credit(self) -> bool {
        matches!(self, Self::Best | Self::MuchBetter)
    }
}

impl Mistake {
    /// `None` if `tried` is not legal there.
    pub fn judge(&self, tried: Hole) -> Option<Retry> {
        let lost = self.values.cost(tried)?;
        let gain = self.values.cost(self.played.first())? - lost;
        Some(if tried == self.played.first() {
            Retry::SameMove
        } else if gain.0 <= 0 {
            Retry::NoBetter
        } else if lost < WORTH_LISTING && lost <= gain {
            Retry::Best
        } else if gain >= MUCH_BETTER || gain >= lost {
            Retry::MuchBetter
        } else {
            Retry::ALittleBetter
        })
    }
}

/// Whether the coach may find fault with a move. Nobody could be expected to know the best way to
/// open, and a game that is decided, or that the move wins, cannot be spoiled.
pub(super) fn may_be_faulted(before: &Standing, played: Hole, every_seed_counts: bool) -> bool {
    let position = &before.position;
    let is_opening = before.moves < 2 && position.in_play() == position.rules().total_seeds();
    let Ok(after) = position.play(played) else {
        return false;
    };
    let winner = after
        .cannot_be_caught()
        .or(after.outcome().and_then(|end| end.winner()));
    let is_decided = position.cannot_be_caught().is_some() || winner == position.to_move();
    !is_opening && (every_seed_counts || !is_decided)
}

impl Engine {
    /// `None` if no pair of lines shows the loss.
    pub(super) fn mistake(
        &mut self,
        before: &Standing,
        played: Hole,
        values: Values,
    ) -> Option<Mistake> {
        let [played, better] = self.lines_between(before, played, values.best)?;
        Some(Mistake {
            before: *before,
            mover: before.to_move()?,
            played,
            better,
            values,
        })
    }
}

/// What was wrong with a move, if it was costly enough to stop a game for.
pub fn judge(
    before: &Standing,
    played: Hole,
    every_seed_counts: bool,
    stop: &Stop,
) -> Option<Mistake> {
    if !may_be_faulted(before, played, every_seed_counts) {
        return None;
    }
    let mut engine = Engine::new(CLOSE_LOOK, stop);
    let values = engine.values(before, CLOSE_LOOK)?;
    if values.cost(played)? < WORTH_INTERRUPTING {
        return None;
    }
    engine.mistake(before, played, values)
}
