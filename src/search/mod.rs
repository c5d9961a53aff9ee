//! The computer player, hints and review.

mod alpha_beta;
mod engine;
mod hint;
mod job;
mod last_capture;
mod levels;
mod limit;
mod line;
mod mistake;
mod network;
mod reason;
mod review;
mod root;
mod score;
pub mod self_play;
#[cfg(test)]
mod tests;
mod transpositions;
pub mod tuning;

pub use engine::{best, best_to_depth};
pub use hint::{Hint, hint};
pub use job::{Answer, Ask, Job, JobId};
pub use last_capture::last_capture;
pub use levels::{DRAGGING, MOVE_TIME, agrees_to_finish, choose};
pub use limit::{Budget, Stop};
pub use line::{Comparison, Line, captured_between, compare};
pub use mistake::{Mistake, Retry, Tried, judge};
pub use reason::{Four, Reason};
pub use review::{Review, review};
pub use score::Margin;
