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
mod retry;
mod review;
mod root;
mod score;
pub mod self_play;
#[cfg(test)]
mod tests;
mod transpositions;
pub mod tuning;

pub use engine::{best, best_to_depth};
pub use finish::{DRAGGING, agrees_to_finish};
pub use hint::{Hint, hint};
pub use job::{Answer, Job, JobId};
pub use levels::{MOVE_TIME, choose};
pub use limit::{Budget, Stop};
pub use mistake::Mistake;
pub use reason::{Reason, best_capture};
pub use retry::{Retry, judge};
pub use review::Review;
pub use review::review;
pub use score::Margin;
