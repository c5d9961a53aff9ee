//! The files that all copies of the app share.

mod progress;
mod rule_sets;
mod session;
mod settings;

pub use session::{LastGame, Session};
