//! The folder of exercise sets. Whatever this copy of the app did not write is kept when it is replaced.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::learn::exercises::ExerciseSet;
use crate::storage::{
    FileError, FileErrorKind, Home, SetId, disk, read_exercises, write_exercises, write_file,
};

pub struct SetFolder {
    home: Home,
    files: BTreeMap<SetId, Files>,
    unsaved: BTreeMap<SetId, ExerciseSet>,
    found: usize,
}

struct Files {
    path: PathBuf,
    /// As this copy last read or wrote it.
    known: ExerciseSet,
    /// Earlier copies of it, which someone has put in the folder.
    older: Vec<PathBuf>,
}

impl SetFolder {
    pub fn new(home: Home) -> Self {
        Self {
            home,
            files: BTreeMap::new(),
            unsaved: BTreeMap::new(),
            found: 0,
        }
    }

    /// Gives each set that is new to this copy, or has changed. Of two with one title, the one
    /// written later counts.
    pub fn read_changed(&mut self, problems: &mut Vec<FileError>) -> Vec<(SetId, ExerciseSet)> {
        let (mut seen, mut changed) = (Vec::new(), Vec::new());
        for path in newest_first(&self.home.sets_folder()) {
            let Ok(set) = read(&path, problems).map_err(|problem| problems.push(problem)) else {
                continue;
            };
            let known = |alike: &dyn Fn(&Files) -> bool| {
                self.files
                    .iter()
                    .find(|(_, files)| alike(files))
                    .map(|(&id, _)| id)
            };
            // One that was given a new title elsewhere has kept its file and its tasks.
            let id = known(&|files| files.known.is_copy_of(&set))
                .or_else(|| known(&|files| files.path == path && files.known.tasks == set.tasks));
            let id = id.unwrap_or_else(|| {
                self.found += 1;
                SetId::Found(self.found)
            });
            if seen.contains(&id) {
                self.files
                    .entry(id)
                    .and_modify(|files| files.older.push(path));
                continue;
            }
            seen.push(id);
            if !self.unsaved.contains_key(&id) {
                let files = Files {
                    path,
                    known: set.clone(),
                    older: Vec::new(),
                };
                if self
                    .files
                    .insert(id, files)
                    .is_none_or(|before| before.known != set)
                {
                    changed.push((id, set));
                }
            }
        }
        changed
    }

    /// The set is written by the next `flush` that succeeds.
    pub fn put(&mut self, id: SetId, set: ExerciseSet) {
        self.unsaved.insert(id, set);
    }

    /// Tries every waiting set, and gives the first problem.
    pub fn flush(&mut self) -> Result<(), FileError> {
        let mut result = Ok(());
        for (id, set) in std::mem::take(&mut self.unsaved) {
            if let Err(problem) = self.write(id, &set) {
                self.unsaved.insert(id, set);
                result = result.and(Err(problem));
            }
        }
        result
    }

    fn write(&mut self, id: SetId, set: &ExerciseSet) -> Result<(), FileError> {
        let files = self.files.get(&id);
        let fresh = || disk::free_path(&self.home.sets_folder().join("set.ron"));
        let path = files.map_or_else(fresh, |files| files.path.clone());
        let known = files
            .and_then(|files| write_exercises(&files.known).ok())
            .map(String::into_bytes);
        let prepare = || {
            disk::make_folder_for(&path)?;
            if disk::read(&path)?.is_some_and(|bytes| Some(bytes) != known) {
                self.move_to_deleted(&path)?;
            }
            write_exercises(set)
        };
        write_file(&path, prepare().map_err(|cause| cause.writing(&path))?)?;
        let known = set.clone();
        let older = self
            .files
            .remove(&id)
            .map(|files| files.older)
            .unwrap_or_default();
        self.files.insert(id, Files { path, known, older });
        Ok(())
    }

    /// Moves a set to the folder of deleted files.
    pub fn remove(&mut self, id: SetId) -> Result<(), FileError> {
        self.unsaved.remove(&id);
        let Some(files) = self.files.get(&id) else {
            return Ok(());
        };
        let paths = files.older.iter().chain([&files.path]);
        for path in paths.filter(|path| disk::exists(path)) {
            let moved = self.move_to_deleted(path);
            moved.map_err(|cause| FileError::NotDeleted(path.clone(), cause))?;
        }
        self.files.remove(&id);
        Ok(())
    }

    fn move_to_deleted(&self, path: &Path) -> Result<(), FileErrorKind> {
        let name = path.file_name().unwrap_or_default();
        disk::move_file(
            path,
            &disk::free_path(&self.home.deleted_folder().join(name)),
        )
    }
}

fn newest_first(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let paths = entries.map(|entry| entry.path());
    let mut paths: Vec<_> = paths.filter(|path| disk::has_game_name(path)).collect();
    let written = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    paths.sort_by_cached_key(|path| Reverse((written(path), path.clone())));
    paths
}

fn read(path: &Path, problems: &mut Vec<FileError>) -> Result<ExerciseSet, FileError> {
    let bytes = disk::read_existing(path).map_err(|cause| cause.reading(path))?;
    problems.extend(disk::lost_letters(path, &bytes));
    read_exercises(path, &bytes)
}
