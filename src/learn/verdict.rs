use crate::record::Action;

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
