//! The Learn screen and the pages behind it. They show the progress, and hold nothing else.

use super::outbox::Outbox;
use crate::learn::course::Chapter;
use crate::learn::progress::{Name, ProgressChange};

/// A page that stands behind the first chapter's path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LearnPage {
    Chapter(Chapter),
    /// The celebration of a chapter's last lesson.
    Finished(Chapter),
    Puzzles,
    Mistakes,
    Teacher,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LearnCommand {
    Choose(Name),
}

impl LearnCommand {
    pub(super) fn handle(self, out: &mut Outbox) {
        let Self::Choose(name) = self;
        out.progress(ProgressChange::Choose(name));
    }
}
