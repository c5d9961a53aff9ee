//! Versioned RON formats and atomic writes. What goes wrong is told as a [`Problem`].

mod disk;
mod format;
mod home;
mod language_code;
mod problem;
#[cfg(feature = "window")]
mod store;
#[cfg(all(test, feature = "window"))]
pub(crate) mod tests;

pub use disk::{Loaded, load_game, load_game_or_set, write_file};
pub use format::{MAX_FILE_BYTES, write_game};
pub use home::Home;
pub use language_code::LanguageCode;
pub use problem::{Cause, Problem};
#[cfg(feature = "window")]
pub use {
    format::{read_exercises, read_game, read_pasted_game, read_pasted_set, write_exercises},
    store::*,
};
