//! Reading, naming and moving the files in the app's own folders.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::{DRAFT_PREFIX, DRAFT_SUFFIX, Draft, check_ordinary, folder_of, patiently, read_stream};
use crate::storage::{FileErrorKind, MAX_FILE_BYTES};

/// The bytes of an ordinary file, or `None` if nothing is there. A pipe could block for ever.
pub fn read(path: &Path) -> Result<Option<Vec<u8>>, FileErrorKind> {
    match read_existing(path) {
        Err(FileErrorKind::Disk(ErrorKind::NotFound, _)) => Ok(None),
        read => read.map(Some),
    }
}

pub fn read_existing(path: &Path) -> Result<Vec<u8>, FileErrorKind> {
    read_existing_up_to(path, MAX_FILE_BYTES)
}

pub fn read_existing_up_to(path: &Path, most: u64) -> Result<Vec<u8>, FileErrorKind> {
    let once = || match fs::metadata(path) {
        Err(error) if is_absence(&error) => Err(io::Error::from(ErrorKind::NotFound).into()),
        metadata => check_ordinary(&metadata?).and_then(|()| read_stream(path, most)),
    };
    // A network disk may refuse once and then answer.
    once().or_else(|_| once())
}

/// A file counts as there unless the disk says that it is not.
pub fn exists(path: &Path) -> bool {
    !fs::metadata(path).is_err_and(|error| is_absence(&error))
}

pub fn is_absence(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

pub fn is_read_only(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|metadata| metadata.permissions().readonly())
}

pub fn make_folder_for(path: &Path) -> Result<(), FileErrorKind> {
    Ok(fs::create_dir_all(folder_of(path))?)
}

/// Removes the drafts of writers that were killed.
pub fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let name = name.to_string_lossy();
        if name.starts_with(DRAFT_PREFIX)
            && name.ends_with(DRAFT_SUFFIX)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && File::open(entry.path()).is_ok_and(|draft| draft.try_lock().is_ok())
        {
            // What cannot be removed now is met again next time.
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// `path` if nothing is there, or else the first free one of `name-2.ron`, `name-3.ron`, …
pub fn free_path(path: &Path) -> PathBuf {
    let mut names = [path.to_owned()].into_iter().chain(numbered(path));
    names.find(|name| is_free(name)).unwrap_or_default()
}

pub fn is_free(path: &Path) -> bool {
    path.symlink_metadata().is_err()
}

pub fn numbered(path: &Path) -> impl Iterator<Item = PathBuf> {
    let mut stem = path.file_stem().unwrap_or_default().display().to_string();
    // Leaves room for the number where a name may have 255 bytes.
    stem.truncate(stem.floor_char_boundary(200));
    (2..).map(move |number| path.with_file_name(format!("{stem}-{number}.ron")))
}

/// Whether the library takes this for a game. Hidden files include the `._game.ron` that macOS
/// leaves on a memory stick.
pub fn has_game_name(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    let extension = path.extension().unwrap_or_default();
    !name.as_encoded_bytes().starts_with(b".") && extension.eq_ignore_ascii_case("ron")
}

pub fn copy(from: &Path, to: &Path) -> Result<(), FileErrorKind> {
    Draft::new(to, &read_existing(from)?)?.commit()
}

/// Moves a file, also to another disk.
pub fn move_file(from: &Path, to: &Path) -> Result<(), FileErrorKind> {
    make_folder_for(to)?;
    match patiently((), |()| fs::rename(from, to).map_err(|error| ((), error))) {
        Err(error) if error.kind() == ErrorKind::CrossesDevices => {
            copy(from, to)?;
            Ok(fs::remove_file(from)?)
        }
        moved => Ok(moved?),
    }
}
