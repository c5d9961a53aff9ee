//! The state machine that steps through one move. It has no clock and draws nothing.

mod arrangement;
mod frame;
mod machine;
mod pace;
mod shown_game;
#[cfg(test)]
mod tests;

pub use arrangement::{Arrangement, Place, Spot};
pub use frame::{Finale, Frame};
pub use machine::{Playback, Transport};
pub use pace::{FinaleClock, Pace, Speed};
pub use shown_game::ShownGame;
