//! A class's file on a memory stick, and the classes that have been put away.

use std::fs;
use std::path::{Path, PathBuf};

use super::Store;
use super::set_folder::files_in;
use crate::learn::class::ClassFile;
use crate::learn::exercises::ExerciseSet;
use crate::learn::progress::{Class, ClassId, Progress};
use crate::record::unpredictable;
use crate::storage::disk::{self, Draft};
use crate::storage::format::{MAX_CLASS_BYTES, read_class, write_class};
use crate::storage::{FileError, FileErrorKind, Report};

/// Letters of a class's name that go into the name of its file.
const STEM_CHARS: usize = 40;

#[derive(Clone, Debug)]
pub struct KeptClass {
    pub class: Class,
    pub pupils: usize,
}

/// What has been done on the disk for a change of class, and is now for the window to do.
#[derive(Clone, Debug)]
pub struct ClassChange {
    /// The class that was in use, as it has been written.
    pub put_away: Progress,
    /// The class that was asked for, if it had been put away.
    pub kept: Option<ClassFile>,
    /// The file that led to the change.
    pub opened: Option<ClassFile>,
}

impl Store {
    /// From the file, since the window's own copy may be behind.
    fn class_in_use(&mut self, sets: &[ExerciseSet]) -> ClassFile {
        self.progress.reread();
        ClassFile::of(&self.progress.latest(), sets)
    }

    /// Laptops save to one file in turn, so the window is first given what is there to join.
    pub(super) fn save_class(
        &mut self,
        path: PathBuf,
        sets: &[ExerciseSet],
        has_joined: bool,
    ) -> Result<Report, FileError> {
        let ours = self.class_in_use(sets);
        let there = match path.is_file() {
            true => disk::read_existing_up_to(&path, MAX_CLASS_BYTES),
            false => Ok(Vec::new()),
        };
        let mut faults = Vec::new();
        let there = there.and_then(|bytes| read_class(&bytes, &mut faults));
        let there = there.map_err(|cause| cause.reading(&path))?;
        match (there, faults.pop()) {
            (_, Some(fault)) => return Err(fault.reading(&path)),
            (Some(there), _) if !there.is_of_the_class(&ours.progress) => {
                return Err(FileErrorKind::OtherClass.writing(&path));
            }
            (Some(there), _) if !has_joined => {
                return Ok(Report::ClassInTheWay(path, there.into()));
            }
            _ => {}
        }
        let text = write_class(&ours).map_err(|cause| cause.writing(&path))?;
        self.games.export(&path, text.as_bytes())?;
        Ok(Report::ClassSaved(path))
    }

    fn kept_classes(&self, problems: &mut Vec<FileError>) -> Vec<Kept> {
        let mut kept = Vec::new();
        for path in files_in(&self.home.classes_folder()) {
            let mut faults = Vec::new();
            let bytes = disk::read_existing_up_to(&path, MAX_CLASS_BYTES);
            match bytes.and_then(|bytes| read_class(&bytes, &mut faults)) {
                Ok(file) => kept.extend(file.map(|file| Kept {
                    path: path.clone(),
                    is_whole: faults.is_empty(),
                    file,
                })),
                Err(cause) => problems.push(cause.reading(&path)),
            }
            let left_out = |fault| FileError::PartLeftOut(path.clone(), fault);
            problems.extend(faults.into_iter().map(left_out));
        }
        kept
    }

    pub(super) fn kept_of(&self, class: &Class) -> Option<ClassFile> {
        whole_of(class, self.kept_classes(&mut Vec::new()))
    }

    pub(super) fn list_classes(&self, reports: &mut Vec<Report>) {
        let (mut problems, mut listed) = (Vec::new(), Vec::<KeptClass>::new());
        for Kept { file, .. } in self.kept_classes(&mut problems) {
            let pupils = file.progress.pupils().len();
            let is_new = |class: &Class| !listed.iter().any(|other| other.class.is(class));
            let class = file.progress.class.filter(is_new);
            listed.extend(class.map(|class| KeptClass { class, pupils }));
        }
        listed.sort_by(|one, other| one.class.name.value.cmp(&other.class.name.value));
        reports.push(Report::Classes(listed));
        reports.extend(problems.into_iter().map(Report::Failed));
    }

    /// Writes the class in use among those that are put away, and fetches the one that is `wanted`.
    pub(super) fn change_class(
        &mut self,
        sets: &[ExerciseSet],
        wanted: Option<Class>,
        opened: Option<ClassFile>,
    ) -> Result<Report, FileError> {
        let mut ours = self.class_in_use(sets);
        let kept = self.kept_classes(&mut Vec::new());
        if ours.progress.has_class() {
            let new = || Class::new(ClassId::fresh(&mut unpredictable()));
            let class = ours.progress.class.get_or_insert_with(new).clone();
            self.keep_class(ours.clone(), &class, &kept)?;
        }
        let kept = wanted.and_then(|class| whole_of(&class, kept));
        Ok(Report::ClassChanged(Box::new(ClassChange {
            put_away: ours.progress,
            kept,
            opened,
        })))
    }

    /// Its earlier file goes only once the new one is written, with all that it had.
    fn keep_class(
        &self,
        mut ours: ClassFile,
        class: &Class,
        kept: &[Kept],
    ) -> Result<(), FileError> {
        let earlier = Vec::from_iter(kept.iter().filter(|kept| kept.holds(class)));
        for kept in &earlier {
            take_in(&mut ours, &kept.file);
        }
        let ClassFile { progress, sets } = &mut ours;
        sets.retain(|set| !progress.is_set_removed(set.id));
        sets.retain(|set| set.items().any(|item| progress.is_tried(&item)));
        let mut path = self.home.classes_folder().join(file_name(class));
        if !earlier
            .iter()
            .any(|kept| kept.is_whole && kept.path == path)
        {
            path = disk::free_path(&path);
        }
        write(&path, &ours).map_err(|cause| cause.writing(&path))?;
        for kept in earlier.iter().filter(|it| it.is_whole && it.path != path) {
            // One that stays is joined again, which changes nothing.
            let _ = fs::remove_file(&kept.path);
        }
        Ok(())
    }
}

struct Kept {
    path: PathBuf,
    file: ClassFile,
    /// Whether every row could be read.
    is_whole: bool,
}

impl Kept {
    fn holds(&self, class: &Class) -> bool {
        let its = self.file.progress.class.as_ref();
        its.is_some_and(|its| its.is(class))
    }
}

/// All that is kept of one class, which is in two files if two classes proved to be one.
fn whole_of(class: &Class, kept: Vec<Kept>) -> Option<ClassFile> {
    let mut files = kept.into_iter().filter(|kept| kept.holds(class));
    let mut first = files.next()?.file;
    files.for_each(|other| take_in(&mut first, &other.file));
    Some(first)
}

/// Both are this computer's, so a set that `newer` has is as it should be.
fn take_in(newer: &mut ClassFile, older: &ClassFile) {
    newer.progress.join(&older.progress);
    for set in &older.sets {
        if newer.set(set.id).is_none() {
            newer.sets.push(set.clone());
        }
    }
}

fn file_name(class: &Class) -> String {
    let name = class.name.value.as_str().chars().take(STEM_CHARS);
    let stem = String::from_iter(name.map(|c| if c.is_alphanumeric() { c } else { '-' }));
    let id = class.ids.first().map(ClassId::to_string);
    let name = format!("{stem}-{}.ron", id.unwrap_or_default());
    name.trim_start_matches('-').to_owned()
}

fn write(path: &Path, class: &ClassFile) -> Result<(), FileErrorKind> {
    disk::make_folder_for(path)?;
    Draft::new(path, write_class(class)?.as_bytes())?.commit()
}
