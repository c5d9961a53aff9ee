//! The state machine that steps through one move. It has no clock and draws nothing.

mod arrangement;
mod frame;
mod machine;
mod mark;
mod pace;
#[cfg(test)]
mod tests;

pub use arrangement::{Arrangement, Place, Spot};
pub use frame::{Finale, Frame};
pub use machine::{Playback, Transport};
pub use mark::Mark;
pub use pace::{FinaleClock, Pace, Speed};
