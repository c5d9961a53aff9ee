//! Reading with a limit, and writing so that a file is always whole.

mod folders;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

use super::format::{
    HEAD_BYTES, check_size, is_class, is_exercise_set, loses_letters, read_exercises, read_game,
};
use super::{FileError, FileErrorKind};
use crate::learn::exercises::ExerciseSet;
use crate::record::Game;
pub use folders::*;

const DRAFT_PREFIX: &str = ".anywoli-";
const DRAFT_SUFFIX: &str = ".tmp";

pub enum Loaded {
    Game(Box<Game>),
    Exercises(ExerciseSet),
}

impl Loaded {
    pub fn read(name: &Path, bytes: &[u8]) -> Result<Self, FileError> {
        Ok(match is_exercise_set(bytes) {
            true => Self::Exercises(read_exercises(name, bytes)?),
            false => Self::Game(Box::new(read_game(name, bytes)?)),
        })
    }
}

pub fn lost_letters(name: impl AsRef<Path>, bytes: &[u8]) -> Option<FileError> {
    loses_letters(bytes)
        .then(|| FileError::PartLeftOut(name.as_ref().into(), FileErrorKind::NotUtf8))
}

/// By its first bytes, however big it is.
pub fn holds_a_class(path: &Path) -> bool {
    let mut head = Vec::new();
    let file = path.is_file().then(|| File::open(path).ok()).flatten();
    let read = file.map(|file| file.take(HEAD_BYTES as u64).read_to_end(&mut head));
    read.is_some() && is_class(&head)
}

/// Writes a file in one step: whatever happens, it holds all of the old text or all of the new.
pub fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), FileError> {
    Draft::new(path, contents.as_ref())
        .and_then(Draft::commit)
        .map_err(|cause| cause.writing(path))
}

/// Also from a pipe.
pub fn read_stream(path: &Path, most: u64) -> Result<Vec<u8>, FileErrorKind> {
    let file = File::open(path)?;
    check_size(file.metadata()?.len(), most)?;
    let mut bytes = Vec::new();
    file.take(most + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64, most)?;
    Ok(bytes)
}

fn check_ordinary(metadata: &fs::Metadata) -> Result<(), FileErrorKind> {
    if metadata.is_file() {
        Ok(())
    } else if metadata.is_dir() {
        Err(io::Error::from(ErrorKind::IsADirectory).into())
    } else {
        Err(FileErrorKind::NotOrdinary)
    }
}

fn folder_of(path: &Path) -> &Path {
    let parent = path.parent().filter(|parent| *parent != Path::new(""));
    parent.unwrap_or(Path::new("."))
}

/// New contents, safely on the disk beside the file that they are to replace.
pub struct Draft {
    file: NamedTempFile,
    target: PathBuf,
}

impl Draft {
    pub fn new(path: &Path, contents: &[u8]) -> Result<Self, FileErrorKind> {
        // A symbolic link stays one.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let old = fs::metadata(&target).ok();
        if let Some(old) = &old {
            check_ordinary(old)?;
            if old.permissions().readonly() {
                return Err(FileErrorKind::ReadOnly);
            }
        }
        // Opened here, since tempfile's own files are for their owner's eyes only.
        let mut file = tempfile::Builder::new()
            .prefix(DRAFT_PREFIX)
            .suffix(DRAFT_SUFFIX)
            .make_in(folder_of(&target), |path| File::create_new(path))?;
        // Tells `sweep` that its writer is alive. Not every disk has locks, or permissions.
        let _ = file.as_file().try_lock();
        if let Some(old) = old {
            let _ = file.as_file().set_permissions(old.permissions());
        }
        file.as_file_mut().write_all(contents)?;
        forgive_unsupported(file.as_file().sync_all())?;
        Ok(Self { file, target })
    }

    pub fn commit(self) -> Result<(), FileErrorKind> {
        // On Windows the lock would keep readers out.
        let _ = self.file.as_file().unlock();
        patiently(self.file, |file| {
            let placed = file.persist(&self.target).map(drop);
            placed.map_err(|refusal| (refusal.file, refusal.error))
        })?;
        // Makes the new name outlast a power cut, where a folder can be opened at all.
        let _ = File::open(folder_of(&self.target)).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

/// Many network shares cannot sync, and the file is written all the same.
pub fn forgive_unsupported(synced: io::Result<()>) -> io::Result<()> {
    // Those that have no `ErrorKind`: ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED on Windows,
    // ENOTTY and ENOTSUP on macOS.
    let codes: &[i32] = match std::env::consts::OS {
        "windows" => &[1, 50],
        "macos" => &[25, 45],
        _ => &[],
    };
    synced.or_else(|error| match (error.kind(), error.raw_os_error()) {
        (ErrorKind::Unsupported | ErrorKind::InvalidInput, _) => Ok(()),
        (_, Some(code)) if codes.contains(&code) => Ok(()),
        _ => Err(error),
    })
}

/// Tries a rename for over a second. Windows and its shares refuse one while a virus scanner or a
/// sync client has either file open.
pub fn patiently<T>(
    mut file: T,
    mut rename: impl FnMut(T) -> Result<(), (T, io::Error)>,
) -> io::Result<()> {
    let mut pauses = (0..7).map(|tries| Duration::from_millis(10 << tries));
    loop {
        let Err((back, error)) = rename(file) else {
            return Ok(());
        };
        // ERROR_SHARING_VIOLATION and ERROR_LOCK_VIOLATION.
        let held = (cfg!(windows) && matches!(error.raw_os_error(), Some(32 | 33)))
            || [ErrorKind::PermissionDenied, ErrorKind::ResourceBusy].contains(&error.kind());
        std::thread::sleep(pauses.next().filter(|_| held).ok_or(error)?);
        file = back;
    }
}
