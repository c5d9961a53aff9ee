//! The computer player, hints and review.

mod alpha_beta;
mod baseline;
mod engine;
mod finish;
mod hint;
mod job;
mod levels;
mod limit;
mod mistake;
mod network;
mod proof;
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
pub use finish::agrees_to_finish;
pub use hint::{Hint, hint};
pub use job::{Answer, Job, JobId};
pub use levels::{MOVE_TIME, choose};
pub use limit::{Budget, Stop};
pub use mistake::{Mistake, Retry, judge};
pub use reason::{Reason, best_capture, captured_by};
pub use review::{Review, review};
pub use score::Margin;
