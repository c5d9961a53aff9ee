//! The folder of exercise sets, one to a file. People may type them there, and other copies of the
//! app write them, so it is read afresh for every job.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::locks::Lock;
use crate::learn::exercises::{ExerciseSet, MAX_TASKS, SetId};
use crate::storage::disk::{self, Draft};
use crate::storage::{FileError, FileErrorKind, Home, Report, read_exercises, write_exercises};

const TURN: &str = "exercises.turn";

#[derive(Clone, Debug)]
pub struct SetChange {
    /// With none, the set takes the place of whatever has its id, whose file is kept.
    pub before: Option<ExerciseSet>,
    pub after: ExerciseSet,
}

#[derive(Default)]
pub struct SetFolder {
    home: Home,
    /// The sets as the app believes them to be.
    told: BTreeMap<SetId, ExerciseSet>,
    waiting: BTreeMap<SetId, SetChange>,
}

type Files = BTreeMap<SetId, (PathBuf, ExerciseSet)>;

impl SetFolder {
    pub fn new(home: Home) -> Self {
        Self {
            home,
            ..Self::default()
        }
    }

    /// The sets that are new to this copy of the app or have changed, the one written last first.
    pub fn read_changed(&mut self, problems: &mut Vec<FileError>) -> Vec<ExerciseSet> {
        let mut files = Vec::from_iter(self.read_all(problems).into_values());
        files.sort_by_cached_key(|(path, _)| Reverse(written(path)));
        let mut sets: Vec<_> = files.into_iter().map(|(_, set)| set).collect();
        sets.retain(|set| {
            !self.waiting.contains_key(&set.id)
                && self.told.insert(set.id, set.clone()).as_ref() != Some(set)
        });
        sets
    }

    fn read_all(&self, problems: &mut Vec<FileError>) -> Files {
        let folder = self.home.sets_folder();
        let mut remembered = files_in(&self.home.known_sets_folder());
        remembered.retain(|path| !disk::exists(&beside(&folder, path)));
        let gone: Vec<_> = remembered.iter().filter_map(|path| recall(path)).collect();
        let mut paths = files_in(&folder);
        // Of two files with one id, the one that was here first keeps it, and so the results.
        paths.sort_by_cached_key(|path| !disk::exists(&self.memory_of(path)));
        let mut files = Files::new();
        for path in paths {
            match read(&path, problems) {
                Ok(set) => {
                    let set = self.identify(set, &path, &gone, &files);
                    files.insert(set.id, (path, set));
                }
                Err(problem) => problems.push(problem),
            }
        }
        files
    }

    /// Gives a set the ids that it had when its file was last read, under this name or one that has
    /// gone. A typed file holds none, and would otherwise lose its results to any correction.
    fn identify(
        &self,
        mut set: ExerciseSet,
        path: &Path,
        gone: &[ExerciseSet],
        others: &Files,
    ) -> ExerciseSet {
        let name = path.file_name().unwrap_or_default();
        let spare_id = SetId::named(&format!("{} {}", set.id, name.display()));
        let last = recall(&self.memory_of(path));
        let is_retitled = |last| set.is_known_by_title() && set.shares_a_task_with(last);
        let known = last
            .as_ref()
            .filter(|last| set.is_copy_of(last) || last.id == spare_id || is_retitled(last))
            .or_else(|| gone.iter().find(|gone| set.is_copy_of(gone)));
        if let Some(known) = known {
            set.keep_results_of(known);
        }
        if others.contains_key(&set.id) {
            set.id = spare_id;
        }
        if last.as_ref() != Some(&set) {
            self.remember(path, &set);
        }
        set
    }

    fn memory_of(&self, path: &Path) -> PathBuf {
        beside(&self.home.known_sets_folder(), path)
    }

    /// A disk that refuses is asked again at the next reading.
    fn remember(&self, path: &Path, set: &ExerciseSet) {
        let _ = write(&self.memory_of(path), set);
    }

    /// The change is written by the next `flush` that succeeds.
    pub fn change(&mut self, mut change: SetChange) {
        let id = change.after.id;
        self.told.insert(id, change.after.clone());
        if let Some(earlier) = self.waiting.remove(&id) {
            change.before = change.before.and(earlier.before);
        }
        self.waiting.insert(id, change);
    }

    pub fn unsaved(&self) -> impl Iterator<Item = &ExerciseSet> {
        self.waiting.values().map(|change| &change.after)
    }

    /// Tries every waiting change, and gives the first problem.
    pub fn flush(&mut self, reports: &mut Vec<Report>) -> Result<(), FileError> {
        if self.waiting.is_empty() {
            return Ok(());
        }
        let folder = self.home.sets_folder();
        let _turn = Lock::take_turn(&self.home.locks_folder(), TURN)
            .map_err(|error| FileErrorKind::from(error).writing(&folder))?;
        let files = self.read_all(&mut Vec::new());
        let mut result = Ok(());
        for (id, change) in std::mem::take(&mut self.waiting) {
            let (path, found) = match files.get(&id) {
                Some((path, set)) => (path.clone(), Some(set)),
                None => (disk::free_path(&folder.join("set.ron")), None),
            };
            match self.save(&change, &path, found) {
                Ok(set) if set == change.after => {}
                Ok(joined) => {
                    self.told.insert(id, joined.clone());
                    reports.push(Report::SetsFound(vec![joined]));
                }
                Err(cause) => {
                    self.waiting.insert(id, change);
                    result = result.and(Err(cause.writing(&path)));
                }
            }
        }
        result
    }

    /// Makes the change to the set as it is `found` now, so that another copy's changes stay.
    fn save(
        &self,
        change: &SetChange,
        path: &Path,
        found: Option<&ExerciseSet>,
    ) -> Result<ExerciseSet, FileErrorKind> {
        let joined = found.zip(change.before.as_ref()).map(|(found, before)| {
            let mut joined = found.clone();
            joined.take_changes(before, &change.after);
            joined
        });
        let joined = joined.filter(|set| set.tasks.len() <= MAX_TASKS);
        let ours = found.map(write_exercises).transpose()?;
        let is_as_we_write = disk::read(path)? == ours.map(String::into_bytes);
        let set = joined.as_ref().unwrap_or(&change.after);
        if found.is_none() || (joined.is_some() && is_as_we_write && !disk::is_read_only(path)) {
            write(path, set)?;
        } else {
            self.replace(path, set)?;
        }
        self.remember(path, set);
        Ok(set.clone())
    }

    /// Keeps the old file among the deleted ones. It is not moved until the new one is written.
    fn replace(&self, path: &Path, set: &ExerciseSet) -> Result<(), FileErrorKind> {
        let new = disk::free_path(path);
        write(&new, set)?;
        self.move_to_deleted(path)
            .inspect_err(|_| drop(fs::remove_file(&new)))?;
        disk::move_file(&new, path)
    }

    /// Moves a set to the folder of deleted files.
    pub fn remove(&mut self, id: SetId) -> Result<(), FileError> {
        self.waiting.remove(&id);
        self.told.remove(&id);
        if let Some((path, _)) = self.read_all(&mut Vec::new()).remove(&id) {
            self.move_to_deleted(&path)
                .map_err(|cause| FileError::NotDeleted(path.clone(), cause))?;
            let _ = fs::remove_file(self.memory_of(&path));
        }
        Ok(())
    }

    fn move_to_deleted(&self, path: &Path) -> Result<(), FileErrorKind> {
        let deleted = beside(&self.home.deleted_folder(), path);
        disk::move_file(path, &disk::free_path(&deleted))
    }
}

/// The file of the same name in another folder.
fn beside(folder: &Path, path: &Path) -> PathBuf {
    folder.join(path.file_name().unwrap_or_default())
}

fn written(path: &Path) -> Option<std::time::SystemTime> {
    fs::metadata(path).and_then(|file| file.modified()).ok()
}

/// The newest first.
fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let paths = entries.map(|entry| entry.path());
    let mut paths: Vec<_> = paths.filter(|path| disk::has_game_name(path)).collect();
    paths.sort_by_cached_key(|path| Reverse((written(path), path.clone())));
    paths
}

fn read(path: &Path, problems: &mut Vec<FileError>) -> Result<ExerciseSet, FileError> {
    let bytes = disk::read_existing(path).map_err(|cause| cause.reading(path))?;
    problems.extend(disk::lost_letters(path, &bytes));
    read_exercises(path, &bytes)
}

fn recall(path: &Path) -> Option<ExerciseSet> {
    read(path, &mut Vec::new()).ok()
}

fn write(path: &Path, set: &ExerciseSet) -> Result<(), FileErrorKind> {
    disk::make_folder_for(path)?;
    Draft::new(path, write_exercises(set)?.as_bytes())?.commit()
}
