//! Stops a game at a costly move, and weighs a second try against the first.

use super::engine::Engine;
use super::hint::Hint;
use super::limit::Stop;
use super::mistake::{CLOSE_LOOK, Mistake, WORTH_LISTING};
use super::score::Margin;
use crate::record::{Action, Standing};
use crate::rules::Hole;

/// The coach interrupts a game only for more than one four; a review lists smaller slips too.
const WORTH_INTERRUPTING: Margin = Margin(6);

/// A second try that wins back this much earns credit, however much is still lost.
const MUCH_BETTER: Margin = Margin(8);

/// What was wrong with a move, if it was costly.
pub fn judge(before: &Standing, played: Hole, stop: &Stop) -> Option<Mistake> {
    before.after(Action::Sow(played)).ok()?;
    let position = &before.position;
    // Nobody could be expected to know the best way to open.
    if before.moves < 2 && position.in_play() == position.rules().total_seeds() {
        return None;
    }
    let better = Engine::new(CLOSE_LOOK, stop).hint(before, CLOSE_LOOK)?;
    Mistake::new(0, position, played, better).filter(|mistake| mistake.cost >= WORTH_INTERRUPTING)
}

/// How a second try compares with the move of the game. `gain` is over that move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Retry {
    /// So near the best that a review would not list it.
    Best {
        gain: Margin,
    },
    /// It wins back two fours, or half of what was lost.
    MuchBetter {
        gain: Margin,
    },
    ALittleBetter,
    NoBetter,
    SameMove,
}

impl Retry {
    /// `better` is the mistake's own. `None` if either move is not legal there.
    pub fn judge(better: &Hint, played: Hole, tried: Hole) -> Option<Self> {
        let value = better.value_of(tried)?;
        let (gain, lost) = (
            value - better.value_of(played)?,
            better.value_of(better.hole)? - value,
        );
        Some(if tried == played {
            Self::SameMove
        } else if gain.0 <= 0 {
            Self::NoBetter
        } else if lost < WORTH_LISTING && lost <= gain {
            Self::Best { gain }
        } else if gain >= MUCH_BETTER || gain >= lost {
            Self::MuchBetter { gain }
        } else {
            Self::ALittleBetter
        })
    }

    pub fn earns_credit(self) -> bool {
        matches!(self, Self::Best { .. } | Self::MuchBetter { .. })
    }
}
