//! The state machine that steps through one move. It has no clock and draws nothing.

#[cfg(feature = "window")]
mod arrangement;
#[cfg(feature = "window")]
mod frame;
#[cfg(feature = "window")]
mod machine;
#[cfg(feature = "window")]
mod pace;
mod script;
#[cfg(feature = "window")]
mod shown_game;
#[cfg(all(test, feature = "window"))]
mod tests;

#[cfg(feature = "window")]
pub use arrangement::{Arrangement, Place, Spot};
#[cfg(feature = "window")]
pub use frame::Frame;
#[cfg(feature = "window")]
pub use machine::{Playback, Transport};
#[cfg(feature = "window")]
pub use pace::{Pace, Speed};
pub use script::{Lap, Script};
#[cfg(feature = "window")]
pub use shown_game::ShownGame;
