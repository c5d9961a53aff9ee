//! The folder of exercise sets. Whatever this copy of the app did not write is kept when it is replaced.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::learn::exercises::ExerciseSet;
use crate::storage::{
    Cause, Home, Problem, SetId, disk, read_exercises, write_exercises, write_file,
};

pub struct SetFolder {
    home: Home,
    files: BTreeMap<SetId, Files>,
    unsaved: BTreeMap<SetId, ExerciseSet>,
}

struct Files {
    path: PathBuf,
    /// The set as this copy last knew it, spelt as we would write it.
    known: String,
    /// Earlier copies of it, which someone has put in the folder.
    older: Vec<PathBuf>,
}

impl SetFolder {
    /// Reads every set. Of two with one title, the one written later counts.
    pub fn open(home: Home, problems: &mut Vec<Problem>) -> (Self, Vec<(SetId, ExerciseSet)>) {
        let mut files = BTreeMap::<SetId, Files>::new();
        let mut sets: Vec<(SetId, ExerciseSet)> = Vec::new();
        for path in newest_first(&home.sets_folder()) {
            let set = match read(&path, problems) {
                Ok(set) => set,
                Err(problem) => {
                    problems.push(problem);
                    continue;
                }
            };
            let newer = sets.iter().find(|(_, newer)| newer.is_copy_of(&set));
            if let Some(newer) = newer.and_then(|(id, _)| files.get_mut(id)) {
                newer.older.push(path);
            } else {
                let (id, older) = (SetId(sets.len()), Vec::new());
                let known = write_exercises(&set).unwrap_or_default();
                files.insert(id, Files { path, known, older });
                sets.push((id, set));
            }
        }
        let unsaved = BTreeMap::new();
        (
            Self {
                home,
                files,
                unsaved,
            },
            sets,
        )
    }

    /// The set is written by the next `flush` that succeeds.
    pub fn put(&mut self, id: SetId, set: ExerciseSet) {
        self.unsaved.insert(id, set);
    }

    /// Tries every waiting set, and gives the first problem.
    pub fn flush(&mut self) -> Result<(), Problem> {
        let mut result = Ok(());
        for (id, set) in std::mem::take(&mut self.unsaved) {
            if let Err(problem) = self.write(id, &set) {
                self.unsaved.insert(id, set);
                result = result.and(Err(problem));
            }
        }
        result
    }

    fn write(&mut self, id: SetId, set: &ExerciseSet) -> Result<(), Problem> {
        let files = self.files.get(&id);
        let fresh = || disk::free_path(&self.home.sets_folder().join("set.ron"));
        let path = files.map_or_else(fresh, |files| files.path.clone());
        let known = files.map(|files| files.known.as_bytes());
        let prepare = || {
            disk::make_folder_for(&path)?;
            if disk::read(&path)?.is_some_and(|bytes| Some(&bytes[..]) != known) {
                self.move_to_deleted(&path)?;
            }
            write_exercises(set)
        };
        let known = prepare().map_err(|cause| cause.writing(&path))?;
        write_file(&path, &known)?;
        let older = self
            .files
            .remove(&id)
            .map(|files| files.older)
            .unwrap_or_default();
        self.files.insert(id, Files { path, known, older });
        Ok(())
    }

    /// Moves a set to the folder of deleted files.
    pub fn remove(&mut self, id: SetId) -> Result<(), Problem> {
        self.unsaved.remove(&id);
        let Some(files) = self.files.get(&id) else {
            return Ok(());
        };
        let paths = files.older.iter().chain([&files.path]);
        for path in paths.filter(|path| disk::exists(path)) {
            let moved = self.move_to_deleted(path);
            moved.map_err(|cause| Problem::NotDeleted(path.clone(), cause))?;
        }
        self.files.remove(&id);
        Ok(())
    }

    fn move_to_deleted(&self, path: &Path) -> Result<(), Cause> {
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

fn read(path: &Path, problems: &mut Vec<Problem>) -> Result<ExerciseSet, Problem> {
    let bytes = disk::read_existing(path).map_err(|cause| cause.reading(path))?;
    problems.extend(disk::lost_letters(path, &bytes));
    read_exercises(path, &bytes)
}
