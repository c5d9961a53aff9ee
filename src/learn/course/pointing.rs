//! Tasks that are answered by clicking a hole.

use serde::Deserialize;

use super::written::WrittenSide;
use super::{Ask, LEARNER, Task, moves_of};
use crate::learn::Holes;
use crate::learn::written;
use crate::rules::{Event, Hole, Position, Side};

/// Something true of the hole that is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Clue {
    InRow(#[serde(with = "WrittenSide")] Side),
    Empty,
    /// The last seed of a lap from this hole falls there.
    LapEnd(#[serde(deserialize_with = "written::hole")] Hole),
    /// The opponent could capture there, given the turn.
    InDanger,
    #[serde(skip)]
    Among(Holes),
}

impl Clue {
    fn fits(self, hole: Hole, position: &Position) -> bool {
        match self {
            Self::InRow(side) => hole.row() == side,
            Self::Among(holes) => holes.contains(hole),
            Self::Empty => position.seeds(hole) == 0,
            Self::LapEnd(from) => {
                let seeds = position.seeds(from).into();
                position.rules().hole_after(from, seeds) == hole
            }
            Self::InDanger => moves_of(LEARNER.other(), position)
                .flat_map(|script| script.events)
                .any(|event| {
                    matches!(event, Event::Capture { hole: at, by, .. } if at == hole && by != LEARNER)
                }),
        }
    }
}

impl Task {
    /// Whether the learner clicks any hole, and nothing is sown.
    pub fn wants_pointing(&self) -> bool {
        matches!(self.ask, Ask::Point(_))
    }

    pub fn judge_point(&self, hole: Hole) -> bool {
        self.wants_pointing() && self.start.rules().has(hole) && self.clue_missed(hole).is_none()
    }

    /// The first clue that this hole does not fit.
    pub fn clue_missed(&self, hole: Hole) -> Option<Clue> {
        let Ask::Point(clues) = &self.ask else {
            return None;
        };
        let mut clues = clues.iter().copied();
        clues.find(|clue| !clue.fits(hole, &self.start))
    }
}
