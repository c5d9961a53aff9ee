//! Lessons, puzzles and exercises, how an attempt is judged, and who has done what.

mod answers;
pub mod class;
pub mod course;
pub mod drill;
pub mod exercises;
pub mod first_game;
mod happening;
mod printout;
pub mod progress;
pub mod puzzles;
mod queue;
pub mod quiz;
pub mod rulebook;
mod sketch;
#[cfg(test)]
pub(crate) mod tests;
mod written;

pub use answers::{Aid, AnswerBy, Holes, Verdict};
pub use happening::Happening;
pub use printout::{Amount, Caption, Paper, PrintJob, Printout, PuzzleChoice};
pub use queue::{Queue, Source};
pub use rulebook::Topic;
pub use sketch::Sketch;
