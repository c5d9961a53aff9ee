//! Weighs a move against the best, and a second try against the first.

use super::engine::Engine;
use super::hint::Values;
use super::limit::{Budget, Stop};
use super::line::Comparison;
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
    /// The worse is that of the move played.
    pub lines: Comparison,
    pub(super) values: Values,
}

/// How a second try compares with the move of the game, or with the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Retry {
    /// So near the best that a review would not list it.
    Best,
    Better,
    /// It captures more than the game's move, which the search expects to be lost again.
    BetterForNow,
    /// The best move captures more.
    StillLoses,
    /// No line sets it apart from the game's move.
    NoBetter,
    SameMove,
}

impl Retry {
    pub fn earns_credit(self) -> bool {
        matches!(self, Self::Best | Self::Better)
    }
}

/// A verdict, with the very lines that it rests on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tried {
    pub verdict: Retry,
    /// The try is the better line if it is called better, and else the worse.
    pub lines: Option<Comparison>,
}

impl Mistake {
    pub fn played(&self) -> Hole {
        self.lines.worse.first()
    }

    /// What the search expects `hole` to win back, and what is still lost. `None` if it is not legal.
    fn mending(&self, hole: Hole) -> Option<(Margin, Margin)> {
        let lost = self.values.cost(hole)?;
        Some((self.values.cost(self.played())? - lost, lost))
    }

    /// Whether `hole` wins back two fours, or half of what was lost.
    pub fn is_mended_by(&self, hole: Hole) -> bool {
        let is_enough = |(gain, lost): (Margin, Margin)| gain >= MUCH_BETTER || gain >= lost;
        self.mending(hole).is_some_and(is_enough)
    }

    /// A try is called worse than the best only if two lines show it. `None` if it is not legal.
    pub fn weigh(&self, hole: Hole, stop: &Stop) -> Option<Tried> {
        let (gain, lost) = self.mending(hole)?;
        let (played, best) = (self.played(), self.lines.better.first());
        let mut engine = Engine::for_lines(stop);
        let mut between = |worse, better| engine.lines_between(&self.before, worse, better);
        let (verdict, lines) = if hole == played {
            (Retry::SameMove, Some(self.lines.clone()))
        } else if hole == best {
            (Retry::Best, Some(self.lines.clone()))
        } else if self.is_mended_by(hole) && lost < WORTH_LISTING {
            (Retry::Best, between(played, hole))
        } else if self.is_mended_by(hole) {
            (Retry::Better, between(played, hole))
        } else if let Some(loss) = between(hole, best) {
            (Retry::StillLoses, Some(loss))
        } else {
            match between(played, hole) {
                None => (Retry::NoBetter, None),
                shown if gain.0 > 0 => (Retry::Better, shown),
                shown => (Retry::BetterForNow, shown),
            }
        };
        Some(Tried { verdict, lines })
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
        Some(Mistake {
            before: *before,
            mover: before.to_move()?,
            lines: self.lines_between(before, played, values.best)?,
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
