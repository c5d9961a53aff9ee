//! A file of results from an earlier release, whose marks did not say which answers they were
//! made under.

use super::ClassFile;
use crate::learn::exercises::ExerciseSet;

impl ClassFile {
    /// With its marks under the items of today, and its sets under the ids that they have `here`.
    pub(super) fn with_ids_from(&self, here: &[ExerciseSet]) -> Self {
        let mut file = self.clone();
        if !file.progress.predates_ids {
            return file;
        }
        let mut moves = Vec::new();
        for (set, as_read) in file.sets.iter_mut().zip(&self.sets) {
            let by_id = here.iter().find(|known| known.id == set.id);
            match by_id.or_else(|| here.iter().find(|known| set.was_copy_of(known))) {
                Some(known) if known.tasks.is_empty() || set.tasks_shared_with(known) > 0 => {
                    set.take_ids_of(known);
                }
                // Two sets could have one id for having one title, and nothing else in common.
                Some(_) => set.id = set.id_of_content(),
                None => {}
            }
            for (task, former) in set.tasks.iter().zip(&as_read.tasks) {
                moves.extend(as_read.former_items(former).map(|it| (it, set.item(task))));
            }
        }
        // A copy of progress.ron has no sets. An id alone tells a task only if the app made it.
        for set in here.iter().filter(|_| self.sets.is_empty()) {
            for task in &set.tasks {
                let [alone, in_full] = set.former_items(task);
                let was_made = task.id.len() == 8 && u32::from_str_radix(&task.id, 16).is_ok();
                moves.extend(was_made.then(|| (alone, set.item(task))));
                moves.push((in_full, set.item(task)));
            }
        }
        file.progress.upgrade(&moves);
        file
    }
}
