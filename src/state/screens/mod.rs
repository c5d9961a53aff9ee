//! The data, commands and handler of each screen, as `ui/screens` has its view.

pub mod exercise;
pub mod games;
pub mod learn;
pub mod learners;
pub mod new_game;
pub mod newcomer;
pub mod own_rules;
pub mod play;
pub mod print;
pub mod readings;
pub mod rules;
pub mod set_up;
pub mod settings;
pub mod small_board;
pub mod teaching;
pub mod type_path;
