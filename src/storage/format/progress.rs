//! `progress.ron`: what a learner has done.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::syntax::{Format, is_default};
use crate::storage::shared::Contents;
use crate::storage::{Cause, Progress};

#[derive(Default, Deserialize, Serialize)]
#[serde(rename = "Progress", default, deny_unknown_fields)]
struct ProgressFile {
    version: u64,
    #[serde(skip_serializing_if = "is_default")]
    lessons: BTreeSet<String>,
    #[serde(skip_serializing_if = "is_default")]
    puzzles: BTreeSet<String>,
    best_streak: u32,
    course_offered: bool,
}

impl Format for ProgressFile {
    const NAME: &str = "Progress";
    const VERSION: u64 = 1;
}

impl Contents for Progress {
    fn read(bytes: &[u8], _: &mut Vec<Cause>) -> Result<Self, Cause> {
        let file = ProgressFile::from_bytes(bytes)?;
        Ok(Self {
            lessons: file.lessons,
            puzzles: file.puzzles,
            best_streak: file.best_streak,
            course_offered: file.course_offered,
        })
    }

    fn write(&self) -> Result<String, Cause> {
        let file = ProgressFile {
            version: ProgressFile::VERSION,
            lessons: self.lessons.clone(),
            puzzles: self.puzzles.clone(),
            best_streak: self.best_streak,
            course_offered: self.course_offered,
        };
        file.to_text()
    }
}
