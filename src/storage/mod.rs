//! Versioned RON formats and atomic writes. What goes wrong is told as a [`FileError`].

mod disk;
mod error;
mod format;
mod home;
mod store;
#[cfg(test)]
pub(crate) mod tests;

pub use disk::{Loaded, holds_a_class, lost_letters, read_stream, write_file};
use error::in_field;
pub use error::{FileError, FileErrorKind};
pub use format::{
    MAX_FILE_BYTES, UnfinishedTask, read_game, read_pasted_game, read_pasted_set, write_exercises,
    write_game,
};
pub use home::Home;
pub use store::*;
