//! A game: its players, a flat tree of moves, a cursor in it, and how it ended.

mod game;
mod id;
mod matches;
mod moves_text;
mod paste;
mod players;
mod race;
mod script;
mod standing;
#[cfg(test)]
pub(crate) mod tests;
mod tree;

pub use game::Game;
pub(crate) use id::id_type;
pub use id::{PersonId, RecordId, read_id, unpredictable};
pub use matches::{Leg, MatchResult, leader};
pub use moves_text::{MovesError, action_named, read_moves, write_moves};
pub use paste::{
    MAX_PASTE_BYTES, PasteError, Pasted, Reading, Taken, copy_game, copy_position, read_paste,
};
pub use players::{Level, MAX_NAME_CHARS, Player, Tally};
pub use race::{Outlook, Stop};
pub use script::{Lap, Script};
pub use standing::{Action, ActionError, Ending, Outcome, Standing, Status, WrittenSide};
pub use tree::{MAX_MOVES, MAX_NOTE_BYTES, Node, NodeId, NotesFull, Tree};
