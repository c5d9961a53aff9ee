//! Every sentence that a player reads, from the catalogue in `assets/messages`.

mod catalogue;
pub mod coach;
mod errors;
mod files;
pub mod language;
pub mod lessons;
mod names;
mod results;
pub mod rulebook;
pub mod sharing;
mod steps;
#[cfg(feature = "window")]
pub mod story;
#[cfg(feature = "window")]
pub mod teaching;
#[cfg(all(test, feature = "window"))]
mod tests;

pub(crate) use catalogue::{Argument, labelled, list, message, sentences, tr};
pub use errors::Worded;
pub use names::{
    Names, as_named, date, game_name, level_name, one_line, shortened, side_name, versus,
};
pub use results::{match_line, outcome_sentence, standing_line, tally_line, turn_line};
pub use steps::{Sentence, move_summary, step_sentence};
