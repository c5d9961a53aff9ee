//! Lessons, puzzles and exercises, how an attempt is judged, and who has done what.

#[cfg(feature = "window")]
pub mod course;
#[cfg(feature = "window")]
pub mod drill;
pub mod exercises;
#[cfg(feature = "window")]
pub mod first_game;
mod holes;
mod ids;
mod printout;
#[cfg(feature = "window")]
pub mod progress;
pub mod puzzles;
#[cfg(feature = "window")]
pub mod quiz;
pub mod rulebook;
mod topic;
mod verdict;
mod written;

pub use holes::{AnswerBy, Holes};
pub use printout::{Caption, Printed, Printout};
pub use topic::Topic;

pub use verdict::Verdict;
