//! `print`.

use std::io::{self, Write};
use std::path::PathBuf;

use super::start::Start;
use super::{Failure, told};
use crate::learn::Printout;
use crate::paper::{self, Format, Paper};
use crate::rules::{Position, Rules, Side};
use crate::storage::{Loaded, load_game_or_set, write_file};
use crate::text::paper::missing_letters;
use crate::text::tr;

#[derive(clap::Args)]
#[command(mut_arg("position", |position| position.hide(true)))]
pub struct Print {
    #[command(flatten)]
    output: Output,
    /// rules, board, puzzles, or the path of an exercise set or a game
    what: PathBuf,
    #[command(flatten)]
    start: Start,
}

/// The options that say where pages go.
#[derive(clap::Args)]
pub struct Output {
    /// The .pdf or .svg file to write; one that is there already is replaced
    file: PathBuf,
    /// The size of the pages
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    paper: Paper,
}

impl Output {
    pub fn write(&self, what: impl FnOnce() -> Result<Printout, Failure>) -> Result<(), Failure> {
        // Someone who takes the file for the game to draw must not lose that game.
        let format = Format::of(&self.file).ok_or_else(|| {
            tr!(
                "export-unknown-kind",
                path = self.file.display().to_string()
            )
        })?;
        let printed = paper::print(&what()?, self.paper, format);
        write_file(&self.file, &printed.bytes)?;
        if !printed.missing.is_empty() {
            let warning = missing_letters(&printed.missing);
            writeln!(io::stderr(), "warning: {warning}")?;
        }
        Ok(())
    }
}

impl Print {
    pub fn run(self) -> Result<(), Failure> {
        self.output.write(|| {
            let position = self.start.position()?;
            let rules = position.rules();
            if position != Position::opening(rules, Side::South) {
                return Err(tr!("print-needless-position").into());
            }
            let word = self.what.to_string_lossy().to_lowercase();
            Ok(match word.as_str() {
                "rules" => Printout::Rules(rules),
                "board" => Printout::Board(rules),
                _ if rules != Rules::default() => return Err(tr!("print-needless-rules").into()),
                "puzzles" => Printout::Puzzles,
                _ => match told(load_game_or_set(&self.what)?)? {
                    Loaded::Game(game) => Printout::Game(game),
                    Loaded::Exercises(set) => Printout::Set(set.into()),
                },
            })
        })
    }
}
