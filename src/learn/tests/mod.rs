pub mod course;
mod drill;
mod first_game;
mod puzzles;
mod quiz;
