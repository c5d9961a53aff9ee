//! The Learn screen, and the offer of it to a newcomer.

use super::outbox::Outbox;
use super::{Allowed, Notice, Refusal};
use crate::storage::{Progress, ProgressChange};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LearnCommand {
    ResetProgress,
}

impl LearnCommand {
    pub(super) fn check(self, progress: &Progress) -> Allowed {
        let done = progress.lessons.len() + progress.puzzles.len();
        Refusal::NoProgress.unless(done > 0 || progress.best_streak > 0)
    }

    pub(super) fn handle(self, progress: &Progress, out: &mut Outbox) {
        out.progress(ProgressChange::Reset);
        out.notify(Notice::ProgressReset(progress.clone()));
    }
}
