pub mod course;
mod drill;
pub mod exercises;
mod first_game;
mod progress;
mod puzzles;
mod quiz;
mod rulebook;
