//! The answers to a question about the board, and how they are judged.

use std::fmt;

use super::progress::Stars;
use crate::record::Action;
use crate::rules::{Hole, MAX_HOLES, Side};

/// What follows from the answers given so far in a task or a puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Verdict {
    #[default]
    YourMove,
    /// This is played for the learner, and then the attempt is judged again.
    Reply(Action),
    Solved,
    /// The learner's latest answer fails, and is taken back.
    Wrong,
}

/// What it has taken to come this far in a task.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aid {
    /// Wrong answers, and questions with which help was asked for.
    pub slips: u32,
    pub answer_shown: bool,
}

impl Aid {
    /// `None` if the answer was shown, as the task is then not solved.
    pub fn stars(self) -> Option<Stars> {
        (!self.answer_shown).then(|| Stars::after_slips(self.slips))
    }
}

/// How a question is answered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum AnswerBy {
    /// By playing a move.
    #[default]
    Move,
    /// By clicking any hole. Nothing is sown.
    Point,
}

/// A set of holes. It prints as their names in sowing order: `B D a`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Holes(u32);

const ROW: u8 = (MAX_HOLES / 2) as u8;

impl Holes {
    fn bit(hole: Hole) -> u32 {
        1 << (hole.column() + ROW * u8::from(hole.row() == Side::North))
    }

    pub fn contains(self, hole: Hole) -> bool {
        self.0 & Self::bit(hole) != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Adds the hole, or takes it out if it is there.
    pub fn toggle(&mut self, hole: Hole) {
        self.0 ^= Self::bit(hole);
    }

    pub fn iter(self) -> impl Iterator<Item = Hole> {
        let row = |side| (0..ROW).map(move |column| Hole::new(side, column));
        let all = Side::BOTH.into_iter().flat_map(row);
        all.filter(move |&hole| self.contains(hole))
    }
}

impl FromIterator<Hole> for Holes {
    fn from_iter<T: IntoIterator<Item = Hole>>(holes: T) -> Self {
        Self(holes.into_iter().fold(0, |all, hole| all | Self::bit(hole)))
    }
}

impl fmt::Display for Holes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = self.iter().map(|hole| hole.to_string()).collect();
        f.write_str(&names.join(" "))
    }
}
