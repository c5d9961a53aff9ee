//! Anywoli, the sowing game of the Anuak people.
//!
//! [`rules`] is the engine, and the only part meant for other programs.

// Much of what the command line shares with the window is used by the window alone.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

// A module uses only those above it. The blank lines keep rustfmt from sorting them.
pub mod rules;

mod record;

mod search;

mod playback;

mod learn;

mod storage;

#[cfg(feature = "window")]
mod state;

mod text;

mod paper;

#[cfg(feature = "window")]
mod platform;

#[cfg(feature = "window")]
mod ui;

#[cfg(feature = "window")]
mod app;

mod cli;

#[cfg(feature = "measure")]
#[doc(hidden)]
pub use app::measure_frames;
#[cfg(feature = "window")]
pub use app::run_window;
pub use cli::run_command_line;
