//! What can be handed to a class on paper.

use super::exercises::ExerciseSet;
use crate::playback::Script;
use crate::record::{Game, Player};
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
