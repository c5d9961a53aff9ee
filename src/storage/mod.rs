//! Versioned RON formats and atomic writes. What goes wrong is told as a [`Problem`].

mod disk;
mod format;
mod game_folder;
mod home;
mod language_code;
mod listing;
mod locks;
mod problem;
mod protocol;
mod rule_sets;
mod set_folder;
mod settings;
mod shared;
mod store;
mod summary;
#[cfg(test)]
pub(crate) mod tests;

pub use disk::{Loaded, load_game, load_game_or_set, write_file};
pub use format::{MAX_FILE_BYTES, read_game, read_pasted_game, write_game};
pub use format::{is_exercise_set, read_exercises, write_exercises};
pub use home::Home;
pub use language_code::LanguageCode;
pub use problem::{Cause, Problem};
pub use protocol::{Document, Entry, GameId, Intent, Report, Request, SetId, Startup, WindowShape};
pub use rule_sets::{MAX_RULE_SETS, RuleSet, RuleSetChange, RuleSets};
pub use settings::{Percent, Preview, Settings, ThemeChoice};
pub use store::Store;
pub use summary::Summary;
