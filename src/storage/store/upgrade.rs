//! Gives ids, once, to what an earlier release stored without them.

use super::Store;
use crate::learn::exercises::ExerciseSet;
use crate::storage::{FileError, Report};

impl Store {
    pub(super) fn upgrade(&mut self, sets: &[ExerciseSet], problems: &mut Vec<FileError>) {
        if !self.progress.contents.predates_ids {
            return;
        }
        let moves = Vec::from_iter(sets.iter().flat_map(ExerciseSet::former_items));
        self.progress.keep_as = Some("before-ids.ron");
        self.progress.change(move |progress| {
            if std::mem::take(&mut progress.predates_ids) {
                let everyone = progress.everyone.values_mut();
                everyone.for_each(|person| person.record.adopt(&moves));
            }
        });
        // What the disk refuses goes on waiting, and is told of by the next flush.
        let mut reports = Vec::new();
        let _ = self.progress.flush(&mut reports);
        for report in reports {
            if let Report::Failed(problem) = report {
                problems.push(problem);
            }
        }
    }
}
