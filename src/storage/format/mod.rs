//! The files as text. Nothing here touches a disk.
//!
//! A new kind of file is a serde struct with a `syntax::Format`. A new version raises its `VERSION`, and
//! gives each new field a default.

mod board;
mod date;
mod exercises;
mod game;
mod game_reader;
mod game_writer;
#[cfg(feature = "window")]
mod pasted;
#[cfg(feature = "window")]
mod progress;
#[cfg(feature = "window")]
mod rule_sets;
#[cfg(feature = "window")]
mod session;
#[cfg(feature = "window")]
mod settings;
mod syntax;
mod typed;

#[cfg(feature = "window")]
pub use exercises::write_exercises;
pub use exercises::{is_exercise_set, read_exercises};
pub use game_reader::read_game;
pub use game_writer::write_game;
#[cfg(feature = "window")]
pub use pasted::read_pasted_game;
#[cfg(feature = "window")]
pub use session::{LastGame, Session};
pub use syntax::{MAX_FILE_BYTES, check_size, loses_letters};
