//! Versioned RON formats, decoding and atomic writes.

mod disk;
mod format;
mod game_folder;
mod home;
mod listing;
mod locks;
mod problem;
mod progress;
mod protocol;
mod settings;
mod shared;
mod store;
#[cfg(test)]
pub(crate) mod tests;
mod waiting;

pub use disk::{load_game, write_file};
pub use format::{read_game, write_game};
pub use home::Home;
pub use progress::{Progress, ProgressChange};
pub use protocol::{
    Document, Entry, GameId, Intent, Problem, Report, Request, Startup, Summary, WindowShape,
};
pub use settings::{Percent, Preview, Settings, ThemeChoice};
pub use store::Store;
