//! The files that all copies of the app share, such as the settings.

use std::path::PathBuf;

use super::locks::Lock;
use crate::storage::disk::{self, Draft};
use crate::storage::format::loses_letters;
use crate::storage::{FileError, FileErrorKind, Home, Report};

/// What a shared file holds.
pub trait Contents: Clone + Default + PartialEq {
    /// Adds to `faults` what is wrong with any parts that it leaves out.
    fn read(bytes: &[u8], faults: &mut Vec<FileErrorKind>) -> Result<Self, FileErrorKind>;

    fn write(&self) -> Result<String, FileErrorKind>;

    /// Makes up for the parts that were left out, from what was read or written before.
    fn fill_from(&mut self, _known: &Self) {}
}

type Change<T> = Box<dyn Fn(&mut T) + Send>;

#[derive(Default)]
pub struct SharedFile<T> {
    path: PathBuf,
    locks: PathBuf,
    /// As last read or written. It stands in for a file that is missing or damaged.
    pub contents: T,
    waiting: Vec<Change<T>>,
    /// The ending for a copy of the file, to be made before it next changes.
    pub keep_as: Option<&'static str>,
    told_of_newer: bool,
    /// Whether the file has been read or written, and so is missed if it goes.
    was_there: bool,
    /// Whether the waiting changes make too big a file. Only another change can cure that.
    is_full: bool,
}

impl<T: Contents> SharedFile<T> {
    /// Reads as much of the file as can be read. A missing file is no problem.
    pub fn open(path: PathBuf, home: &Home, problems: &mut Vec<FileError>) -> Self {
        let mut file = Self {
            path,
            locks: home.locks_folder(),
            ..Self::default()
        };
        let mut faults = Vec::new();
        match file.read(&mut faults) {
            Ok(found) => {
                file.was_there = found.is_some();
                file.contents = found.unwrap_or_default();
                let left_out = |fault| FileError::PartLeftOut(file.name(), fault);
                problems.extend(faults.into_iter().map(left_out));
            }
            Err(FileErrorKind::Newer) => problems.extend(file.tell_of_newer()),
            Err(cause) => problems.push(cause.reading(&file.path)),
        }
        file
    }

    fn name(&self) -> PathBuf {
        self.path.file_name().unwrap_or_default().into()
    }

    fn read(&self, faults: &mut Vec<FileErrorKind>) -> Result<Option<T>, FileErrorKind> {
        let Some(bytes) = disk::read(&self.path)? else {
            return Ok(None);
        };
        faults.extend(loses_letters(&bytes).then_some(FileErrorKind::NotUtf8));
        let mut found = T::read(&bytes, faults)?;
        if !faults.is_empty() {
            found.fill_from(&self.contents);
        }
        Ok(Some(found))
    }

    fn tell_of_newer(&mut self) -> Option<FileError> {
        let told = std::mem::replace(&mut self.told_of_newer, true);
        (!told).then(|| FileError::LeftToNewer(self.name()))
    }

    /// Whether the file could be read, to take up what another copy of the app has written.
    pub fn reread(&mut self) -> bool {
        let Ok(Some(found)) = self.read(&mut Vec::new()) else {
            return false;
        };
        self.is_full &= found == self.contents;
        self.contents = found;
        self.was_there = true;
        true
    }

    /// The contents, with the changes that wait.
    pub fn latest(&self) -> T {
        let mut contents = self.contents.clone();
        self.waiting.iter().for_each(|change| change(&mut contents));
        contents
    }

    pub fn unsaved(&self) -> Option<T> {
        (!self.waiting.is_empty()).then(|| self.latest())
    }

    /// The change is written by the next `flush` that succeeds.
    pub fn change(&mut self, change: impl Fn(&mut T) + Send + 'static) {
        self.waiting.push(Box::new(change));
        self.is_full = false;
    }

    /// Has the next `flush` write the file again if it has gone.
    pub fn rescue(&mut self) {
        if self.was_there && self.waiting.is_empty() && !disk::exists(&self.path) {
            self.change(|_| {});
        }
    }

    pub fn flush(&mut self, reports: &mut Vec<Report>) -> Result<(), FileError> {
        if self.waiting.is_empty() {
            return Ok(());
        }
        if self.is_full {
            return Err(FileErrorKind::ProgressFull.writing(&self.path));
        }
        self.update(|_| {}, reports)
    }

    /// Makes the waiting changes and one more to the file as it now is, so that another copy's
    /// changes stay.
    pub fn update(
        &mut self,
        change: impl FnOnce(&mut T),
        reports: &mut Vec<Report>,
    ) -> Result<(), FileError> {
        match self.write(change, reports) {
            Ok(()) => {}
            Err(FileErrorKind::Newer) => {
                self.contents = self.latest();
                reports.extend(self.tell_of_newer().map(Report::Failed));
            }
            Err(cause) => {
                self.is_full = cause == FileErrorKind::ProgressFull;
                return Err(cause.writing(&self.path));
            }
        }
        self.waiting.clear();
        self.keep_as = None;
        Ok(())
    }

    /// A file with any fault is set aside, never written over.
    fn write(
        &mut self,
        change: impl FnOnce(&mut T),
        told: &mut Vec<Report>,
    ) -> Result<(), FileErrorKind> {
        let _turn = Lock::take_turn(&self.locks, &format!("{}.turn", self.name().display()))?;
        let mut faults = Vec::new();
        let found = match self.read(&mut faults) {
            Err(cause) if cause == FileErrorKind::Newer || cause.may_pass() => return Err(cause),
            read => read.unwrap_or_else(|cause| {
                faults.push(cause);
                None
            }),
        };
        let mut contents = found.clone().unwrap_or_else(|| self.contents.clone());
        self.waiting.iter().for_each(|change| change(&mut contents));
        change(&mut contents);
        // Names that differ only in spelling are equal, so the texts have the last word.
        let is_same = |found: &T| *found == contents && found.write() == contents.write();
        if !found.as_ref().is_some_and(is_same) {
            disk::make_folder_for(&self.path)?;
            let text = contents.write()?;
            let draft = || Draft::new(&self.path, text.as_bytes());
            // Drafted first, so that each try at a disk that refuses sets no further copy aside.
            let ready = found.map(|_| draft()).transpose()?;
            let faulty = (!faults.is_empty()).then_some("unreadable.ron");
            if let Some(ending) = faulty.or(self.keep_as.filter(|_| ready.is_some())) {
                let aside = disk::free_path(&self.path.with_extension(ending));
                match ready {
                    // Copied, so that what can be read stays in use until it is replaced.
                    Some(_) => disk::copy(&self.path, &aside)?,
                    None => disk::move_file(&self.path, &aside)?,
                }
                self.keep_as = None;
                let notice = FileError::SetAside(self.name(), aside);
                told.extend(faulty.map(|_| Report::Failed(notice)));
            }
            ready.map_or_else(draft, Ok)?.commit()?;
        }
        self.contents = contents;
        self.was_there = true;
        Ok(())
    }
}
