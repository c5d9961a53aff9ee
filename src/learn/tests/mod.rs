pub mod course;
mod drill;
pub mod exercises;
mod first_game;
mod puzzles;
mod quiz;
mod rulebook;
