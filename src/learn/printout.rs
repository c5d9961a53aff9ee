//! What can be handed to a class on paper.

use super::exercises::ExerciseSet;
use super::puzzles::{Grade, Puzzle, puzzles};
use crate::record::{Game, Player, Script};
use crate::rules::{BySide, Position, Rules};

/// All that decides a file of pages, but for its language.
#[derive(Clone, Debug, PartialEq)]
pub struct PrintJob {
    pub printout: Printout,
    pub paper: Paper,
    pub puzzles: PuzzleChoice,
    /// Whether questions are followed by their answers.
    pub answers: bool,
    /// The house rules that people have named.
    pub named_rules: Vec<(Rules, String)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Printout {
    Rules(Rules),
    /// An empty board, large enough to play on.
    Board(Rules),
    /// A worksheet of our puzzles.
    Puzzles,
    Set(Box<ExerciseSet>),
    Position(Box<Position>, Caption),
    /// Lap by lap.
    Move(Box<Script>, Caption),
    Game(Box<Game>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

/// What a game adds to one of its positions or moves.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Caption {
    pub players: BySide<Player>,
    pub note: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleChoice {
    pub amount: Amount,
    pub grade: Grade,
    pub rules: Rules,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amount {
    OnePage,
    WholeGrade,
    /// Whatever their grade and rules.
    All,
}

/// A page of the easiest.
impl Default for PuzzleChoice {
    fn default() -> Self {
        let easiest = &puzzles()[0];
        Self {
            amount: Amount::OnePage,
            grade: easiest.grade,
            rules: easiest.start.rules(),
        }
    }
}

impl PuzzleChoice {
    pub fn includes(self, puzzle: &Puzzle) -> bool {
        self.amount == Amount::All
            || (puzzle.grade, puzzle.start.rules()) == (self.grade, self.rules)
    }
}
