use crate::rules::{Hole, MoveError, Side};

/// One entry in the record. Endings are entries too, so that they undo and redo like moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Sow(Hole),
    /// Fills the board for the next round of a match.
    NextRound,
    End(Ending),
}

/// An ending that the players declare. It leaves the position as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Agreed,
    Called,
    Resigned(Side),
    /// Between two rounds. Whoever owns more holes wins.
    OnHoles,
}

/// Why an action cannot be taken now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActionError {
    Move(MoveError),
    /// No round has ended, or the game has no rounds.
    NoNextRound,
    TooSoonToCall {
        quiet_moves: u32,
    },
    /// The record holds `MAX_MOVES` already.
    RecordFull,
}

impl From<MoveError> for ActionError {
    fn from(error: MoveError) -> Self {
        Self::Move(error)
    }
}
