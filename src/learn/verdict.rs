use crate::record::Action;
#[cfg(feature = "window")]
use crate::rules::{Hole, Side};

/// What follows from the moves made so far in a task or a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The learner is to move.
    YourMove,
    /// This is played for the learner, and then the attempt is judged again.
    Reply(Action),
    Solved,
    /// The learner's latest move fails, and is taken back.
    Wrong,
}

/// Points at what a text means.
#[cfg(feature = "window")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Hole(Hole),
    /// Follows the direction of sowing.
    Arrow {
        from: Hole,
        to: Hole,
    },
    Store(Side),
}
