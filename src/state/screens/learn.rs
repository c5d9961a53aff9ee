//! The pages of the Learn screen.

use crate::learn::course::Chapter;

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
