//! The desktop's file dialogs and file manager, and what stands in where there are none.

use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::thread;
use std::time::{Duration, Instant};

use directories::UserDirs;

use crate::state::{Command, FileTask};
use crate::text::tr;

/// With no dialog service the answer is "cancelled" at once, sooner than any person could be.
const TOO_QUICK_TO_BE_A_PERSON: Duration = Duration::from_millis(400);

/// Opens a dialog without holding up the window. Call it on the main thread, as macOS needs.
pub fn choose_file(task: FileTask, name: &str, deliver: impl FnOnce(Command) + Send + 'static) {
    let kind = match task {
        FileTask::Open | FileTask::SaveCopy => tr!("file-kind-game"),
        FileTask::Diagram | FileTask::Sheet => tr!("file-kind-picture"),
    };
    let (opened, suggestion) = (Instant::now(), documents().join(name));
    let dialog = rfd::AsyncFileDialog::new().add_filter(kind, &[task.extension()]);
    let choice: Pin<Box<dyn Future<Output = Option<rfd::FileHandle>> + Send>> = match task {
        FileTask::Open => Box::pin(dialog.pick_file()),
        _ => Box::pin(dialog.set_file_name(name).save_file()),
    };
    thread::spawn(move || {
        deliver(match pollster::block_on(choice) {
            None if opened.elapsed() < TOO_QUICK_TO_BE_A_PERSON => {
                Command::TypePath(suggestion.display().to_string())
            }
            choice => Command::FileChosen(choice.map(|file| chosen_path(task, file.into()))),
        });
    });
}

fn documents() -> PathBuf {
    let folders = UserDirs::new();
    let folder = folders
        .as_ref()
        .map(|folders| folders.document_dir().unwrap_or(folders.home_dir()));
    folder.map(Path::to_owned).unwrap_or_default()
}

/// The file that a typed path means. Nobody has been asked about replacing a file, so a new one
/// gets a name that is free.
pub fn resolve_path(task: FileTask, typed: &str) -> PathBuf {
    let typed = Path::new(typed.trim().trim_matches(['"', '\'']));
    let path = match (typed.strip_prefix("~"), UserDirs::new()) {
        (Ok(rest), Some(folders)) => folders.home_dir().join(rest),
        _ => documents().join(typed),
    };
    if task == FileTask::Open {
        return path;
    }
    free_path(
        task,
        if path.is_dir() {
            path.join(tr!("file-name-game"))
        } else {
            path
        },
    )
}

/// Not every dialog adds the ending, without which the file would be hard to open again.
fn chosen_path(task: FileTask, path: PathBuf) -> PathBuf {
    if task == FileTask::Open || has_ending(task, &path) {
        path
    } else {
        free_path(task, path)
    }
}

fn has_ending(task: FileTask, path: &Path) -> bool {
    let ending = path.extension();
    ending.is_some_and(|ending| ending.eq_ignore_ascii_case(task.extension()))
}

/// With the task's ending, and a number if the name is taken.
fn free_path(task: FileTask, mut path: PathBuf) -> PathBuf {
    if !has_ending(task, &path) {
        path.add_extension(task.extension());
    }
    let stem = path
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned();
    let numbered =
        (2..).map(|number| path.with_file_name(format!("{stem} {number}.{}", task.extension())));
    let free = [path.clone()]
        .into_iter()
        .chain(numbered)
        .find(|path| !path.exists());
    free.unwrap_or(path)
}

/// Opens the folder of a file, or else says where it is.
pub fn show_in_folder(file: PathBuf, deliver: impl FnOnce(Command) + Send + 'static) {
    thread::spawn(move || {
        if open::that(file.parent().unwrap_or(&file)).is_err() {
            deliver(Command::Trouble(tr!(
                "notice-no-file-manager",
                path = file.display().to_string()
            )));
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_path_never_replaces_a_file() {
        let folder = tempfile::tempdir().unwrap();
        let (taken, typed) = (
            folder.path().join("class 3.ron"),
            folder.path().join("class 3"),
        );
        let resolve = |task, path: &Path| resolve_path(task, &format!(" \"{}\" ", path.display()));
        assert_eq!(resolve(FileTask::SaveCopy, &typed), taken);
        std::fs::write(&taken, "").unwrap();
        assert_eq!(
            resolve(FileTask::SaveCopy, &taken),
            folder.path().join("class 3 2.ron")
        );
        assert_eq!(resolve(FileTask::Open, &taken), taken);
        // A dialog has asked about replacing the name that was chosen, and no other.
        assert_eq!(chosen_path(FileTask::SaveCopy, taken.clone()), taken);
        assert_eq!(
            chosen_path(FileTask::SaveCopy, typed),
            folder.path().join("class 3 2.ron")
        );
    }
}
