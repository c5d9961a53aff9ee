//! `anywoli-cli`, for scripts and checks.

/// Prints a message on a line of its own.
macro_rules! say {
    ($out:expr, $($message:tt)*) => {
        writeln!($out, "{}", $crate::text::tr!($($message)*))
    };
}

mod computer;
mod games;
mod language;
mod print;
mod start;

use std::error::Error;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::rules::{HoleNameError, MoveError, PositionError, RulesError};
use crate::storage::{self, FileError, MAX_FILE_BYTES};
use crate::text::Worded;

/// Plays, checks and draws games of Anywoli and its kin.
#[derive(Parser)]
#[command(name = "anywoli-cli", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Words steps and printed pages in this language, such as am. Without it, all is English
    #[arg(long, global = true, value_name = "CODE")]
    language: Option<String>,
}

#[derive(Subcommand)]
enum Command {
    /// Plays moves, and prints the position that they lead to
    Play(games::Play),
    /// Describes a saved game; the last line is the position at the end of its main line
    Show {
        /// The game's file
        file: PathBuf,
    },
    /// Draws a position, or one move lap by lap, in black and white for printing
    Export(print::Export),
    /// Makes pages for a class: the rules, an empty board, a worksheet or a game
    Print(print::Print),
    #[command(flatten)]
    Computer(computer::Command),
    /// Writes the English messages, for a translation to start from
    CopyEnglish {
        /// The folder to write them in; a file that is there already is kept
        folder: PathBuf,
    },
    /// Says which messages of a translation are missing, unknown or broken
    CheckLanguage {
        /// A folder of .ftl files
        folder: PathBuf,
    },
}

/// Its message is all that the user sees.
type Failure = Box<dyn Error>;

/// What the rules refuse is told in the players' words, not the library's.
fn message(failure: &Failure) -> String {
    fn worded<E: Error + Worded + 'static>(failure: &Failure) -> Option<String> {
        failure.downcast_ref::<E>().map(E::worded)
    }
    let known = worded::<RulesError>(failure).or(worded::<PositionError>(failure));
    let known = known.or(worded::<HoleNameError>(failure));
    known
        .or(worded::<MoveError>(failure))
        .unwrap_or_else(|| failure.to_string())
}

/// What a file or a pipe holds, once any notice about it has been given.
fn load<T>(path: &Path, read: impl Fn(&Path, &[u8]) -> Result<T, FileError>) -> Result<T, Failure> {
    let bytes = storage::read_stream(path, MAX_FILE_BYTES).map_err(|cause| cause.reading(path))?;
    let found = read(path, &bytes)?;
    if let Some(notice) = storage::lost_letters(path, &bytes) {
        writeln!(io::stderr(), "{notice}")?;
    }
    Ok(found)
}

/// Blames an option for a failure.
fn in_option<E: Into<Failure>>(option: &str) -> impl Fn(E) -> Failure {
    move |cause| crate::text::labelled(option, message(&cause.into())).into()
}

/// Runs `anywoli-cli` on the arguments of this process.
pub fn run_command_line() -> ExitCode {
    let out = &mut io::stdout().lock();
    let Arguments { command, language } = Arguments::parse();
    let spoken = language.as_deref().map_or(Ok(()), language::speak);
    let result = spoken.and_then(|()| match command {
        Command::Play(command) => command.run(out),
        Command::Show { file } => games::show(&file, out),
        Command::Export(command) => command.run(),
        Command::Print(command) => command.run(),
        Command::Computer(command) => command.run(out),
        Command::CopyEnglish { folder } => language::copy_english(&folder, out),
        Command::CheckLanguage { folder } => language::check(&folder, out),
    });
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) if reader_left(&failure) => ExitCode::SUCCESS,
        Err(failure) => {
            // There is nowhere left to report a closed stderr.
            let _ = writeln!(io::stderr(), "error: {}", message(&failure));
            ExitCode::from(2)
        }
    }
}

/// As when the output is piped into `head`.
fn reader_left(failure: &Failure) -> bool {
    let error = failure.downcast_ref::<io::Error>();
    error.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
