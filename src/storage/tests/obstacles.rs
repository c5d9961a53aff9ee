//! What happens to files behind the app's back, brought about in each system's own way.

use std::fs;
use std::path::Path;

/// Runs `job` while a link to itself stands for the file, which not even root can read.
#[cfg(unix)]
pub fn while_unreadable<T>(path: &Path, job: impl FnOnce() -> T) -> T {
    let away = path.with_extension("away");
    let was_there = fs::rename(path, &away).is_ok();
    std::os::unix::fs::symlink(path, path).unwrap();
    let result = job();
    fs::remove_file(path).unwrap();
    if was_there {
        fs::rename(&away, path).unwrap();
    }
    result
}

/// Runs `job` while the file is open and not shared, as a backup program may have it.
#[cfg(windows)]
pub fn while_unreadable<T>(path: &Path, job: impl FnOnce() -> T) -> T {
    use std::os::windows::fs::OpenOptionsExt;

    let mut options = fs::File::options();
    options.append(true).create(true).share_mode(0);
    let _held = options.open(path).unwrap();
    job()
}

/// As a file manager does while the app runs. Windows leaves the lock files, which are open.
pub fn delete_home(home: &Path) {
    if !cfg!(windows) {
        return fs::remove_dir_all(home).unwrap();
    }
    for entry in fs::read_dir(home).unwrap() {
        match entry.unwrap().path() {
            locks if locks.ends_with(".locks") => {}
            folder if folder.is_dir() => fs::remove_dir_all(folder).unwrap(),
            file => fs::remove_file(file).unwrap(),
        }
    }
}
