//! The folder of exercise sets, one to a file. People may type them there, and other copies of the
//! app write them, so it is read afresh for every job.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::locks::Lock;
use crate::learn::exercises::{ExerciseSet, MAX_TASKS, SetId};
use crate::storage::disk::{self, Draft};
use crate::storage::format::SetAsTyped;
use crate::storage::{FileError, FileErrorKind, Home, Report, write_exercises};

const TURN: &str = "exercises.turn";

#[derive(Clone, Debug)]
pub struct SetChange {
    /// With none, the set takes the place of whatever has its id, whose file is kept.
    pub before: Option<ExerciseSet>,
    pub after: ExerciseSet,
}

/// What is in the folder that this copy of the app has not been told of.
#[derive(Clone, Debug, Default)]
pub struct SetNews {
    /// New or changed, the one written last first.
    pub found: Vec<ExerciseSet>,
    pub gone: Vec<SetId>,
    /// A file that is another copy of one of the sets. It stays until the teacher has chosen.
    pub copy: Option<(PathBuf, ExerciseSet)>,
    pub problems: Vec<FileError>,
}

#[derive(Default)]
pub struct SetFolder {
    home: Home,
    /// The sets as the app believes them to be.
    told: Files,
    told_copies: Vec<(PathBuf, ExerciseSet)>,
    told_problems: Vec<FileError>,
    waiting: BTreeMap<SetId, SetChange>,
    /// Files whose ids the disk has refused, with the sets that they stand for.
    unwritten: BTreeMap<PathBuf, ExerciseSet>,
}

type Files = BTreeMap<SetId, (PathBuf, ExerciseSet)>;

#[derive(Default)]
struct Reading {
    files: Files,
    copies: Vec<(PathBuf, ExerciseSet)>,
    problems: Vec<FileError>,
    faulty: Vec<PathBuf>,
}

impl SetFolder {
    pub fn new(home: Home) -> Self {
        Self {
            home,
            ..Self::default()
        }
    }

    /// For a set that this copy of the app has yet to be told of.
    pub fn add(&self, set: &ExerciseSet) -> Result<(), FileErrorKind> {
        write(&self.path_for(Path::new("set"), set.id), set)
    }

    pub fn news(&mut self) -> SetNews {
        let _turn = disk::exists(&self.home.sets_folder()).then(|| self.take_turn());
        self.rescue();
        let reading = self.read_all();
        let mut news = SetNews::default();
        // A set stays as it last read while its file has a typo.
        self.told.retain(|id, (path, _)| {
            let stays = reading.files.contains_key(id)
                || self.waiting.contains_key(id)
                || reading.faulty.contains(path);
            news.gone.extend((!stays).then_some(*id));
            stays
        });
        let mut files = Vec::from_iter(reading.files.into_values());
        files.retain(|(_, set)| !self.waiting.contains_key(&set.id));
        files.sort_by_cached_key(|(path, _)| Reverse(written(path)));
        for (path, set) in files {
            let told = self.told.insert(set.id, (path, set.clone()));
            if told.is_none_or(|(_, told)| told != set) {
                news.found.push(set);
            }
        }
        let mut copies = reading.copies.into_iter();
        news.copy = copies.find(|copy| !self.told_copies.contains(copy));
        self.told_copies.extend(news.copy.clone());
        news.problems.clone_from(&reading.problems);
        news.problems.retain(|it| !self.told_problems.contains(it));
        self.told_problems = reading.problems;
        news
    }

    fn take_turn(&self) -> Result<Option<Lock>, FileError> {
        let turn = Lock::take_turn(&self.home.locks_folder(), TURN);
        turn.map_err(|error| FileErrorKind::from(error).writing(&self.home.sets_folder()))
    }

    fn read_all(&mut self) -> Reading {
        let mut reading = Reading::default();
        let mut paths = files_in(&self.home.sets_folder());
        // Of two files with one id, the one that was here first keeps it, and so the results.
        paths.reverse();
        paths.sort_by_key(|path| self.told.values().all(|(known, _)| known != path));
        let mut newcomers = Vec::new();
        for path in paths {
            let read = match self.unwritten.get(&path) {
                Some(set) => Ok((set.clone(), true)),
                None => read(&path, &mut reading.problems)
                    .map(|typed| (typed.clone().with_ids(), typed.has_ids())),
            };
            match read {
                Ok((set, true)) if !reading.files.contains_key(&set.id) => {
                    reading.files.insert(set.id, (path, with_history(set)));
                }
                Ok((set, _)) => newcomers.push((path, set)),
                Err(problem) => {
                    reading.problems.push(problem);
                    reading.faulty.push(path);
                }
            }
        }
        for (path, set) in newcomers {
            self.receive(path, set, &mut reading);
        }
        reading
    }

    /// For a file that lacks ids, or has another's. With that set's title it is a copy of it, and
    /// otherwise a set of its own.
    fn receive(&mut self, path: PathBuf, mut set: ExerciseSet, reading: &mut Reading) {
        let known = reading.files.values().map(|(_, known)| known);
        match set.original_in(known) {
            Some(known) if known.has_title(&set.title) || set.id == set.id_of_content() => {
                let mut copy = set.clone();
                copy.take_ids_of(known);
                match copy.reads_as(known) {
                    true => drop(self.keep_as_typed(&path)),
                    false => reading.copies.push((path, set)),
                }
                return;
            }
            Some(_) => {
                set.history = Default::default();
                set.id = set.id_of_content();
            }
            None => {}
        }
        if reading.files.contains_key(&set.id) {
            return reading.copies.push((path, set));
        }
        let set = with_history(set);
        let path = self.give_ids(&path, &set);
        reading.files.insert(set.id, (path, set));
    }

    /// Writes the set in place of a typed file, and gives its path. It has a name of its own, so
    /// that an editor which still has the typed file open cannot write over the ids.
    pub fn give_ids(&mut self, typed: &Path, set: &ExerciseSet) -> PathBuf {
        let path = self.path_for(typed, set.id);
        let kept = write(&path, set).and_then(|()| self.keep_as_typed(typed));
        if kept.is_ok() {
            return path;
        }
        let _ = fs::remove_file(&path);
        self.unwritten.insert(typed.to_owned(), set.clone());
        typed.to_owned()
    }

    pub fn has_written_all_ids(&self) -> bool {
        self.unwritten.is_empty()
    }

    fn path_for(&self, like: &Path, id: SetId) -> PathBuf {
        let stem = like.file_stem().unwrap_or_default().to_string_lossy();
        let stem = stem.trim_end_matches(&format!("-{id}"));
        let name = format!("{}-{id}.ron", &stem[..stem.floor_char_boundary(200)]);
        disk::free_path(&self.home.sets_folder().join(name))
    }

    pub fn keep_as_typed(&self, path: &Path) -> Result<(), FileErrorKind> {
        let kept = beside(&self.home.typed_sets_folder(), path);
        disk::move_file(path, &disk::free_path(&kept))
    }

    /// The change is written by the next `flush` that succeeds.
    pub fn change(&mut self, mut change: SetChange) {
        let id = change.after.id;
        let (_, told) = self.told.entry(id).or_default();
        told.clone_from(&change.after);
        if let Some(earlier) = self.waiting.remove(&id) {
            change.before = change.before.and(earlier.before);
        }
        self.waiting.insert(id, change);
    }

    /// Has the sets written again if their whole folder has gone.
    fn rescue(&mut self) {
        if disk::exists(&self.home.sets_folder()) {
            return;
        }
        for (id, (_, set)) in &self.told {
            self.waiting.entry(*id).or_insert_with(|| SetChange {
                before: Some(set.clone()),
                after: set.clone(),
            });
        }
    }

    pub fn unsaved(&self) -> impl Iterator<Item = &ExerciseSet> {
        self.waiting.values().map(|change| &change.after)
    }

    /// Tries every waiting change, and gives the first problem.
    pub fn flush(&mut self, reports: &mut Vec<Report>) -> Result<(), FileError> {
        self.rescue();
        if self.waiting.is_empty() {
            return Ok(());
        }
        let _turn = self.take_turn()?;
        let files = self.read_all().files;
        let mut result = Ok(());
        for (id, change) in std::mem::take(&mut self.waiting) {
            let (path, found) = match files.get(&id) {
                Some((path, set)) => (path.clone(), Some(set)),
                None => (self.path_for(Path::new("set"), id), None),
            };
            match self.save(&change, &path, found) {
                Ok(saved) => {
                    if saved != change.after {
                        reports.push(Report::Sets(Box::new(SetNews {
                            found: vec![saved.clone()],
                            ..SetNews::default()
                        })));
                    }
                    self.unwritten.remove(&path);
                    self.told.insert(id, (path, saved));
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
        let _turn = self.take_turn();
        self.waiting.remove(&id);
        let told = self.told.remove(&id).filter(|(path, _)| disk::exists(path));
        let mut reading = self.read_all();
        let faulty = told.filter(|(path, _)| reading.faulty.contains(path));
        if let Some((path, _)) = reading.files.remove(&id).or(faulty) {
            self.move_to_deleted(&path)
                .map_err(|cause| FileError::NotDeleted(path.clone(), cause))?;
        }
        Ok(())
    }

    fn move_to_deleted(&self, path: &Path) -> Result<(), FileErrorKind> {
        let deleted = beside(&self.home.deleted_folder(), path);
        disk::move_file(path, &disk::free_path(&deleted))
    }
}

/// A set's history begins as it is first seen.
fn with_history(set: ExerciseSet) -> ExerciseSet {
    match set.history.is_empty() {
        true => set.recorded(),
        false => set,
    }
}

/// The file of the same name in another folder.
pub fn beside(folder: &Path, path: &Path) -> PathBuf {
    folder.join(path.file_name().unwrap_or_default())
}

fn written(path: &Path) -> Option<std::time::SystemTime> {
    fs::metadata(path).and_then(|file| file.modified()).ok()
}

/// The newest first.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let paths = entries.map(|entry| entry.path());
    let mut paths: Vec<_> = paths.filter(|path| disk::has_game_name(path)).collect();
    paths.sort_by_cached_key(|path| Reverse((written(path), path.clone())));
    paths
}

pub fn read(path: &Path, problems: &mut Vec<FileError>) -> Result<SetAsTyped, FileError> {
    let bytes = disk::read_existing(path).map_err(|cause| cause.reading(path))?;
    problems.extend(disk::lost_letters(path, &bytes));
    SetAsTyped::read(&bytes).map_err(|cause| cause.reading(path))
}

fn write(path: &Path, set: &ExerciseSet) -> Result<(), FileErrorKind> {
    disk::make_folder_for(path)?;
    Draft::new(path, write_exercises(set)?.as_bytes())?.commit()
}
