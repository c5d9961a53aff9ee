//! The rules of Anywoli and its kin: positions, the sowing loop and its events, and notation.
//!
//! ```
//! use anywoli::rules::{Position, Rules};
//!
//! let opening = Position::opening(Rules::default(), anywoli::rules::Side::South);
//! let mut events = Vec::new();
//! let after = opening.play_observed("A".parse()?, |event| events.push(event))?;
//! assert_eq!(
//!     after.to_string(),
//!     "1,5,5,5,0,5,5,5,5,0,5,5/5,5,0,5,5,5,5,0,5,5,5,5 0-0 N S"
//! );
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod errors;
mod family;
mod hole;
mod house;
mod laps;
mod notation;
mod perft;
mod position;
mod rounds;
mod ruleset;
mod setup;
mod sowing;
#[cfg(test)]
pub(crate) mod tests;

pub use errors::{HoleNameError, MoveError, PositionError, RulesError};
pub use hole::{Hole, Side};
pub use house::{Finish, Fours, HouseOption, HouseRule};
pub use position::{Outcome, Position};
pub use ruleset::Rules;
pub use setup::Setup;
pub use sowing::{CaptureReason, Event};

pub(crate) use hole::BySide;
pub(crate) use laps::{Board, Next, Pit, Sower, Sown};
pub(crate) use perft::plain_perft;

/// A number of seeds. The largest board holds 144.
pub type Seeds = u8;

/// What a capture takes.
pub(crate) const CAPTURE_SEEDS: Seeds = 4;

/// Holes on the largest board.
pub(crate) const MAX_HOLES: usize = 24;

/// Seeds in the largest game: six in each hole.
pub(crate) const MAX_SEEDS: usize = MAX_HOLES * 6;

/// Moves in a row without a capture after which either player may call the game.
pub(crate) const MOVES_TO_CALL: u32 = 100;
