//! The files as text. Nothing here touches a disk.
//!
//! A new kind of file is a serde struct with a `syntax::Format`. A new version raises its `VERSION`, and
//! gives each new field a default.

mod earlier_games;
mod exercises;
mod fields;
mod game;
mod game_reader;
mod game_writer;
mod progress;
mod progress_rows;
mod rows;
mod rule_sets;
mod session;
mod settings;
mod syntax;
mod typed;
mod unfinished_task;

pub use earlier_games::EarlierGames;
pub use exercises::{
    SetAsTyped, is_exercise_set, read_exercises, read_pasted_set, write_exercises,
};
pub use game_reader::{read_game, read_pasted_game};
pub use game_writer::write_game;
pub use progress::{
    HEAD_BYTES, MAX_CLASS_BYTES, copy_of_progress, is_class, read_class, write_class,
};
pub use session::{LastGame, Session, is_session_with_ids};
pub use syntax::{MAX_FILE_BYTES, check_size, loses_letters};
pub use unfinished_task::UnfinishedTask;
