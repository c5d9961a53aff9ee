//! The questions about a position that the app can answer itself.

use crate::learn::{AnswerBy, Holes};
use crate::record::{Script, Standing};
use crate::rules::{Event, Hole, Position, Seeds};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    /// Each of these moves captures this many seeds for the mover, and no move captures more.
    MostSeeds(Holes, Seeds),
    /// The last seed of the whole sowing from one hole falls in another.
    Ends { from: Hole, to: Hole, laps: usize },
}

impl Idea {
    pub fn about(position: Position) -> Vec<Self> {
        let moves = Vec::from_iter(Script::every_sowing(Standing::at_start(position)));
        let gain = |(hole, script): &(Hole, Script)| script.captured()[position.owner(*hole)];
        let most = moves.iter().map(gain).max().filter(|&seeds| seeds > 0);
        let best = most.map(|seeds| {
            let best = moves.iter().filter(|sowing| gain(sowing) == seeds);
            Self::MostSeeds(best.map(|(hole, _)| *hole).collect(), seeds)
        });
        let ends = moves.iter().filter_map(|(from, script)| {
            let (from, to, laps) = (*from, last_seed(script)?, script.laps.len());
            Some(Self::Ends { from, to, laps })
        });
        best.into_iter().chain(ends).collect()
    }

    pub(super) fn answer(self) -> (AnswerBy, Holes) {
        match self {
            Self::MostSeeds(holes, _) => (AnswerBy::Move, holes),
            Self::Ends { to, .. } => (AnswerBy::Point, [to].into_iter().collect()),
        }
    }
}

/// A sowing has none if it is endless, or if the game ends with seeds still in the hand.
fn last_seed(script: &Script) -> Option<Hole> {
    script.events.iter().rev().find_map(|event| match *event {
        Event::Endless { .. } => Some(None),
        Event::Drop { hole, in_hand, .. } => Some((in_hand == 0).then_some(hole)),
        _ => None,
    })?
}
