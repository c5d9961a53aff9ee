//! Gives ids, once, to what an earlier release stored without them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::Store;
use super::locks::Lock;
use super::set_folder::{beside, files_in, read};
use crate::learn::exercises::{ExerciseSet, SetId};
use crate::learn::progress::Item;
use crate::storage::{FileError, Home, Report, disk};

impl Store {
    pub(super) fn upgrade(&mut self, problems: &mut Vec<FileError>) {
        let remembered = remembered_folder(&self.home);
        if !self.progress.contents.predates_ids && !disk::exists(&remembered) {
            return;
        }
        let _turn = Lock::take_turn(&self.home.locks_folder(), "upgrade.turn");
        let sets = self.upgrade_sets(&remembered);
        let mut reports = Vec::new();
        if self.progress.contents.predates_ids {
            let moves = moves(&sets, &self.home);
            self.progress.keep_as = Some("before-ids.ron");
            self.progress.change(move |it| it.upgrade(&moves));
            // What the disk refuses goes on waiting, and is told of by the next flush.
            let _ = self.progress.flush(&mut reports);
        }
        for report in reports {
            if let Report::Failed(problem) = report {
                problems.push(problem);
            }
        }
    }

    /// Writes into each set the ids that the last release would have given it.
    fn upgrade_sets(&mut self, remembered: &Path) -> Vec<ExerciseSet> {
        let folder = self.home.sets_folder();
        let mut renamed = files_in(remembered);
        renamed.retain(|path| !disk::exists(&beside(&folder, path)));
        let renamed = Vec::from_iter(renamed.iter().filter_map(|path| as_it_was(path)));
        let mut paths = files_in(&folder);
        // Of two files with one id, the one that had been seen kept it.
        paths.sort_by_cached_key(|path| !disk::exists(&beside(remembered, path)));
        let mut sets: Vec<ExerciseSet> = Vec::new();
        let mut is_written = true;
        for path in paths {
            let last = as_it_was(&beside(remembered, &path));
            let is_taken = |id| sets.iter().any(|set: &ExerciseSet| set.id == id);
            let Ok(typed) = read(&path, &mut Vec::new()) else {
                // Once its typo is mended, the file is a changed copy of this.
                if let Some(last) = last.filter(|last| !is_taken(last.id)) {
                    is_written &= self.sets.add(&last.recorded()).is_ok();
                    sets.push(last);
                }
                continue;
            };
            let mut set = typed.clone().with_former_ids();
            if set.history.is_empty() {
                let name = path.file_name().unwrap_or_default();
                let spare_id = SetId::named(&format!("{} {}", set.id, name.display()));
                let is_retitled =
                    |last| set.was_known_by_title() && set.tasks_shared_with(last) > 0;
                let known = last
                    .as_ref()
                    .filter(|it| set.was_copy_of(it) || it.id == spare_id || is_retitled(it))
                    .or_else(|| renamed.iter().find(|it| set.was_copy_of(it)));
                if let Some(known) = known {
                    set.take_ids_of(known);
                }
                if is_taken(set.id) {
                    set.id = spare_id;
                }
                if !typed.has_ids() || set != typed.with_ids() {
                    self.sets.give_ids(&path, &set.recorded());
                }
            }
            sets.push(set);
        }
        // Until the disk has taken every id, each start works them out again.
        if is_written && self.sets.has_written_all_ids() && disk::exists(remembered) {
            let kept = disk::free_path(&beside(&self.home.deleted_folder(), remembered));
            let _ = disk::move_file(remembered, &kept);
        }
        sets
    }
}

/// The last release kept each set there as it had last read it, with its ids.
fn remembered_folder(home: &Home) -> PathBuf {
    home.data_folder().join("known-exercises")
}

fn as_it_was(path: &Path) -> Option<ExerciseSet> {
    Some(read(path, &mut Vec::new()).ok()?.with_former_ids())
}

/// From what each task's marks were saved under to what they are now. A set that was removed got
/// its marks back with its file, and still does. Any other mark is left over for good.
fn moves(sets: &[ExerciseSet], home: &Home) -> Vec<(Item, Item)> {
    let mut moves = Vec::new();
    for set in sets {
        for task in &set.tasks {
            moves.extend(set.former_items(task).map(|it| (it, set.item(task))));
        }
    }
    let in_use = BTreeSet::from_iter(moves.iter().map(|(former, _)| former.clone()));
    let mut removed = BTreeMap::new();
    for path in files_in(&home.deleted_folder()) {
        let Some(set) = as_it_was(&path) else {
            continue;
        };
        for task in &set.tasks {
            let [_, in_full] = set.former_items(task);
            removed.entry(in_full).or_insert(set.item(task));
        }
    }
    moves.extend(removed.into_iter().filter(|(it, _)| !in_use.contains(it)));
    moves
}
