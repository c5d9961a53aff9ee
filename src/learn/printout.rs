//! What can be handed to a class on paper.

use super::exercises::ExerciseSet;
use crate::record::{Game, Player, Script};
use crate::rules::{BySide, Position, Rules};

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

/// What a game adds to one of its positions or moves.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Caption {
    pub players: BySide<Player>,
    pub note: String,
}

/// The contents of a file of pages.
pub struct Printed {
    pub bytes: Vec<u8>,
    /// The letters that our fonts lack, each drawn as a box. An SVG uses its reader's fonts.
    pub missing: Vec<char>,
}
