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
        Refusal::NoProgress.unless(*progress.learner() != Default::default())
    }

    pub(super) fn handle(self, progress: &Progress, out: &mut Outbox) {
        let names = vec![progress.current.clone()];
        out.notify(Notice::PlayersRemoved(progress.restoring(&names)));
        out.progress(ProgressChange::Remove(names));
    }
}
