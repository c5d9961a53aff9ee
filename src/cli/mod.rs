//! `anywoli-cli`, for scripts and checks.

mod computer;
mod export;
mod games;
mod language;
mod print;
mod start;

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::rules::{HoleNameError, MoveError, PositionError, RulesError};
use crate::text::{Worded, tr};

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
    #[command(flatten)]
    Games(games::Command),
    #[command(flatten)]
    Export(export::Command),
    #[command(flatten)]
    Print(print::Command),
    #[command(flatten)]
    Computer(computer::Command),
    #[command(flatten)]
    Language(language::Command),
}

/// Its message is all that the user sees.
type Failure = Box<dyn Error>;

/// What the rules refuse is told in the players' words, not the library's.
fn message(failure: &Failure) -> String {
    fn worded<E: Error + Worded + 'static>(failure: &Failure) -> Option<String> {
        failure.downcast_ref::<E>().map(E::worded)
    }
    worded::<RulesError>(failure)
        .or_else(|| worded::<PositionError>(failure))
        .or_else(|| worded::<HoleNameError>(failure))
        .or_else(|| worded::<MoveError>(failure))
        .unwrap_or_else(|| failure.to_string())
}

fn in_option(option: &str, cause: impl Into<Failure>) -> Failure {
    let cause = message(&cause.into());
    tr!("error-in-option", option = option, cause = cause).into()
}

/// Runs `anywoli-cli` on the arguments of this process.
pub fn run_command_line() -> ExitCode {
    let out = &mut io::stdout().lock();
    let Arguments { command, language } = Arguments::parse();
    let spoken = language.as_deref().map_or(Ok(()), language::speak);
    let result = spoken.and_then(|()| match command {
        Command::Games(command) => command.run(out),
        Command::Export(command) => command.run(out),
        Command::Print(command) => command.run(out),
        Command::Computer(command) => command.run(out),
        Command::Language(command) => command.run(out),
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
