//! The desktop's file dialogs, file manager and message box, and what stands in where there are none.

use std::io;
use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::thread;
use std::time::{Duration, Instant};

use directories::UserDirs;
use rfd::FileHandle;
use winit::window::Window;

use crate::learn::Printout;
use crate::state::{Command, Export, FileQuestion, Notice};
use crate::storage::holds_a_class;
use crate::text::{teaching, tr};

/// The same in every language, as a title bar is not drawn with our fonts.
pub const TITLE: &str = "Anywoli";

/// With no dialog service the answer is "cancelled" at once, sooner than any person could be.
const TOO_QUICK_TO_BE_A_PERSON: Duration = Duration::from_millis(400);

/// The file dialogs of one window, of which one is open at a time.
#[derive(Default)]
pub struct FileDialogs {
    /// They stay in front of it.
    pub owner: Option<Arc<Window>>,
    /// Of the file that was chosen last.
    pub folder: Option<PathBuf>,
    open: Option<Receiver<Command>>,
}

type Choice = Pin<Box<dyn Future<Output = Option<FileHandle>> + Send>>;

impl FileDialogs {
    /// Opens a dialog without holding up the window, and calls `wake` when it has closed. Call it
    /// on the main thread, as macOS needs.
    pub fn choose(&mut self, question: FileQuestion, wake: impl FnOnce() + Send + 'static) {
        self.choose_by(native_dialog, question, wake);
    }

    pub(super) fn choose_by(
        &mut self,
        dialog: impl FnOnce(&Self, &FileQuestion) -> Choice,
        question: FileQuestion,
        wake: impl FnOnce() + Send + 'static,
    ) {
        if self.open.is_some() {
            return;
        }
        let folder = self.first_folder().unwrap_or_else(documents);
        let suggestion = folder.join(file_name(&question).unwrap_or_default());
        let (opened, choice) = (Instant::now(), dialog(self, &question));
        let (reply, answer) = channel();
        self.open = Some(answer);
        thread::spawn(move || {
            let command = match pollster::block_on(choice) {
                Some(file) => {
                    let path = chosen_path(&question, file.into());
                    Some(Command::FileChosen(question, path))
                }
                None => (opened.elapsed() < TOO_QUICK_TO_BE_A_PERSON)
                    .then(|| Command::NoFileDialog(question, suggestion.display().to_string())),
            };
            if let Some(command) = command {
                // Once the app has closed there is nobody to tell.
                let _ = reply.send(command);
            }
            drop(reply);
            wake();
        });
    }

    /// What the dialog has been answered with, once.
    pub fn answer(&mut self) -> Option<Command> {
        let answer = self.open.as_ref()?.try_recv();
        self.open
            .take_if(|_| !matches!(answer, Err(TryRecvError::Empty)));
        answer.ok()
    }

    /// Where a dialog begins, unless that was on a memory stick that has been taken out.
    fn first_folder(&self) -> Option<PathBuf> {
        self.folder.clone().filter(|folder| folder.is_dir())
    }
}

fn native_dialog(dialogs: &FileDialogs, question: &FileQuestion) -> Choice {
    let mut dialog = rfd::AsyncFileDialog::new();
    if let Some(owner) = &dialogs.owner {
        dialog = dialog.set_parent(owner);
    }
    if let Some(folder) = dialogs.first_folder() {
        dialog = dialog.set_directory(folder);
    }
    for &ending in question.endings() {
        let kind = match ending {
            "ron" => tr!("teach-kind-file"),
            _ => ending.to_uppercase(),
        };
        dialog = dialog.add_filter(kind, &[ending]);
    }
    match file_name(question) {
        None => Box::pin(dialog.pick_file()),
        Some(name) => Box::pin(dialog.set_file_name(name).save_file()),
    }
}

fn file_name(question: &FileQuestion) -> Option<String> {
    stem(question).map(|stem| format!("{stem}.{}", question.endings()[0]))
}

/// The name to offer for a new file, without its ending.
fn stem(question: &FileQuestion) -> Option<String> {
    match question {
        FileQuestion::Open => None,
        FileQuestion::Save(Export::Game(_)) => Some(tr!("file-kind-game")),
        FileQuestion::Save(Export::Set(set)) => Some(teaching::file_stem(&set.title)),
        FileQuestion::Save(Export::Results(..)) | FileQuestion::Table(_) => {
            Some(tr!("teach-file-results"))
        }
        FileQuestion::Class(name) => Some(teaching::file_stem(name.as_str())),
        FileQuestion::CopyUnsaved => Some(tr!("file-name-rescued")),
        FileQuestion::Save(Export::Print(job, _)) => Some(match &job.printout {
            Printout::Puzzles => tr!("paper-puzzles"),
            Printout::Move(script, _) => tr!("paper-file-move", number = script.after.moves),
            Printout::Game(_) => tr!("file-kind-game"),
            other => format!("{TITLE} - {}", teaching::printout(other)),
        }),
    }
}

fn documents() -> PathBuf {
    let folder = |user: UserDirs| user.document_dir().unwrap_or(user.home_dir()).to_owned();
    UserDirs::new().map(folder).unwrap_or_default()
}

/// The file that a typed path means. Nobody has been asked about replacing a file, so a new one
/// gets a name that is free.
pub fn resolve_path(question: &FileQuestion, typed: &str) -> PathBuf {
    let typed = Path::new(typed.trim().trim_matches(['"', '\'']));
    let path = match (typed.strip_prefix("~"), UserDirs::new()) {
        (Ok(rest), Some(folders)) => folders.home_dir().join(rest),
        _ => documents().join(typed),
    };
    match stem(question) {
        None => path,
        Some(stem) if path.is_dir() => free_path(question, path.join(stem)),
        Some(_) => free_path(question, path),
    }
}

/// Not every dialog adds the ending, without which the file would be hard to open again.
pub(super) fn chosen_path(question: &FileQuestion, path: PathBuf) -> PathBuf {
    match question.opens() || has_ending(question, &path) {
        true => path,
        false => free_path(question, path),
    }
}

fn has_ending(question: &FileQuestion, path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    question
        .endings()
        .iter()
        .any(|known| ending.eq_ignore_ascii_case(known))
}

/// With one of the question's endings, and a number if the name is taken.
fn free_path(question: &FileQuestion, mut path: PathBuf) -> PathBuf {
    if !has_ending(question, &path) {
        path.add_extension(question.endings()[0]);
    }
    let ending = path.extension().unwrap_or_default().display();
    let stem = path.file_stem().unwrap_or_default().display();
    let numbered = (2..).map(|number| path.with_file_name(format!("{stem} {number}.{ending}")));
    let mut names = std::iter::once(path.clone()).chain(numbered);
    // A class joins what its own file has, and writes over no other class.
    let is_class = matches!(question, FileQuestion::Class(_));
    let is_free = |path: &PathBuf| !path.exists() || (is_class && holds_a_class(path));
    names.find(is_free).unwrap_or_default()
}

/// Opens the folder of a file, or else says where it is.
pub fn show_in_folder(file: PathBuf, deliver: impl FnOnce(Command) + Send + 'static) {
    thread::spawn(move || {
        if start_file_manager(&file).is_err() {
            deliver(Command::Warn(Notice::NoFileManager(file)));
        }
    });
}

/// `open` would go by way of PowerShell, which is slow and which schools often forbid.
#[cfg(windows)]
fn start_file_manager(file: &Path) -> io::Result<()> {
    use std::os::windows::process::CommandExt;

    // Explorer wants the quotation marks after the comma, and its exit status means nothing.
    let mut select = std::ffi::OsString::from("/select,\"");
    select.extend([file.as_os_str(), "\"".as_ref()]);
    let mut explorer = std::process::Command::new("explorer.exe");
    explorer.raw_arg(select).spawn().map(drop)
}

#[cfg(not(windows))]
fn start_file_manager(file: &Path) -> io::Result<()> {
    open::that(file.parent().unwrap_or(file))
}

/// For when there is no window to say something in. Waits until the box is closed.
/// Call it on the main thread, as macOS needs.
#[cfg(any(windows, target_os = "macos"))]
pub fn alert(message: &str) {
    rfd::MessageDialog::new()
        .set_title(TITLE)
        .set_description(message)
        .show();
}

/// Desktops differ in which program they have for a message box.
#[cfg(not(any(windows, target_os = "macos")))]
pub fn alert(message: &str) {
    use std::process::{self, Stdio};

    // xmessage garbles curly quotes.
    let message = message.replace('’', "'").replace(['“', '”'], "\"");
    for line in [
        "zenity --error --no-markup --width=480 --title Anywoli --text",
        "kdialog --title Anywoli --error",
        "xmessage -center -title Anywoli -xrm *message.wrap:word -geometry 640x300",
    ] {
        let (program, options) = line.split_once(' ').unwrap_or_default();
        let mut command = process::Command::new(program);
        command.args(options.split(' ')).arg(&message);
        let ended = command.stdout(Stdio::null()).stderr(Stdio::null()).status();
        // 1 is a box that was dismissed, or no display. Any other failure is worth another try.
        if ended.is_ok_and(|status| matches!(status.code(), Some(0 | 1))) {
            return;
        }
    }
}
