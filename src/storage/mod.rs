//! Versioned RON formats and atomic writes. What goes wrong is told as a [`Problem`].

mod disk;
mod format;
#[cfg(feature = "window")]
mod game_folder;
mod home;
mod language_code;
#[cfg(feature = "window")]
mod listing;
#[cfg(feature = "window")]
mod locks;
mod problem;
#[cfg(feature = "window")]
mod protocol;
#[cfg(feature = "window")]
mod rule_sets;
#[cfg(feature = "window")]
mod set_folder;
#[cfg(feature = "window")]
mod settings;
#[cfg(feature = "window")]
mod shared;
#[cfg(feature = "window")]
mod store;
#[cfg(feature = "window")]
mod summary;
#[cfg(all(test, feature = "window"))]
pub(crate) mod tests;

pub use disk::{Loaded, load_game, load_game_or_set, write_file};
pub use format::{MAX_FILE_BYTES, write_game};
#[cfg(feature = "window")]
pub use format::{is_exercise_set, read_exercises, read_game, read_pasted_game, write_exercises};
pub use home::Home;
pub use language_code::LanguageCode;
pub use problem::{Cause, Problem};
#[cfg(feature = "window")]
pub use protocol::{Document, Entry, GameId, Intent, Report, Request, SetId, Startup, WindowShape};
#[cfg(feature = "window")]
pub use rule_sets::{MAX_RULE_SETS, RuleSet, RuleSetChange, RuleSets};
#[cfg(feature = "window")]
pub use settings::{Percent, Preview, Settings, ThemeChoice};
#[cfg(feature = "window")]
pub use store::Store;
#[cfg(feature = "window")]
pub use summary::Summary;
