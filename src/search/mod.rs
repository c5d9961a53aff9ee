//! The computer player, hints and review.

mod alpha_beta;
mod baseline;
mod engine;
#[cfg(feature = "window")]
mod finish;
mod hint;
#[cfg(feature = "window")]
mod job;
mod levels;
mod limit;
mod mistake;
mod network;
mod proof;
mod reason;
#[cfg(feature = "window")]
mod retry;
mod review;
mod root;
mod score;
pub mod self_play;
#[cfg(all(test, feature = "window"))]
mod tests;
mod transpositions;
pub mod tuning;

pub use engine::{best, best_to_depth};
#[cfg(feature = "window")]
pub use finish::{DRAGGING, agrees_to_finish};
#[cfg(feature = "window")]
pub use hint::{Hint, hint};
#[cfg(feature = "window")]
pub use job::{Answer, Job, JobId};
pub use levels::{MOVE_TIME, choose};
pub use limit::{Budget, Stop};
pub use mistake::Mistake;
pub use reason::{Reason, best_capture};
#[cfg(feature = "window")]
pub use retry::{Retry, judge};
#[cfg(feature = "window")]
pub use review::Review;
pub use review::review;
pub use score::Margin;
