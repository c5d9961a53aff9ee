//! Lessons, puzzles and exercises, how an attempt is judged, and who has done what.

pub mod course;
pub mod drill;
pub mod exercises;
pub mod first_game;
mod holes;
mod ids;
mod printout;
pub mod progress;
pub mod puzzles;
pub mod quiz;
pub mod rulebook;
mod topic;
mod verdict;
mod written;

pub use holes::{AnswerBy, Holes};
pub use printout::{Amount, Caption, Paper, PrintJob, Printout, PuzzleChoice};
pub use topic::Topic;

pub use verdict::Verdict;
