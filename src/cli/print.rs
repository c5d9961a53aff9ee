//! `print` and `export`.

use std::io::{self, Write};
use std::path::PathBuf;

use super::start::{ChosenRules, Start};
use super::{Failure, in_option, load};
use crate::learn::{Amount, Caption, Paper, PrintJob, Printout, PuzzleChoice};
use crate::paper::{self, Format};
use crate::record::{Action, Script, Standing};
use crate::rules::Rules;
use crate::storage::{Home, Loaded, RuleSets, write_file};
use crate::text::{Worded, tr};

#[derive(clap::Args)]

pub struct Print {
    #[command(flatten)]
    output: Output,
    /// rules, board, puzzles, or the path of an exercise set or a game
    what: PathBuf,
    #[command(flatten)]
    game: ChosenRules,
}

#[derive(clap::Args)]
pub struct Export {
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    start: Start,
    /// The hole to play, for a sheet with a diagram of each lap
    #[arg(long = "move", value_name = "MOVE")]
    hole: Option<String>,
}

/// The options that say where pages go.
#[derive(clap::Args)]
struct Output {
    /// The .pdf or .svg file to write; one that is there already is replaced
    file: PathBuf,
    /// The size of the pages
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    paper: Paper,
}

impl Output {
    fn write(&self, what: impl FnOnce() -> Result<Printout, Failure>) -> Result<(), Failure> {
        // Someone who takes the file for the game to draw must not lose that game.
        let path = &self.file;
        let format = Format::of(path).ok_or_else(|| tr!("export-unknown-kind", path))?;
        let job = PrintJob {
            printout: what()?,
            paper: self.paper,
            puzzles: PuzzleChoice {
                amount: Amount::All,
                ..PuzzleChoice::default()
            },
            answers: true,
            named_rules: RuleSets::of(&Home::locate()).names(),
        };
        let document = paper::lay_out(&job, format);
        write_file(&self.file, paper::write(&document, format))?;
        if format == Format::Pdf
            && let Some(warning) = document.warning_of_missing_letters()
        {
            writeln!(io::stderr(), "warning: {warning}")?;
        }
        Ok(())
    }
}

impl Print {
    pub fn run(self) -> Result<(), Failure> {
        self.output.write(|| {
            let rules = self.game.rules()?;
            let word = self.what.to_string_lossy().to_lowercase();
            Ok(match word.as_str() {
                "rules" => Printout::Rules(rules),
                "board" => Printout::Board(rules),
                _ if rules != Rules::default() => return Err(tr!("print-needless-rules").into()),
                "puzzles" => Printout::Puzzles,
                _ => match load(&self.what, Loaded::read)? {
                    Loaded::Game(game) => Printout::Game(game),
                    Loaded::Exercises(set) => Printout::Set(set.into()),
                },
            })
        })
    }
}

impl Export {
    pub fn run(self) -> Result<(), Failure> {
        self.output.write(|| {
            let position = self.start.position()?;
            let Some(hole) = self.hole else {
                return Ok(Printout::Position(position.into(), Caption::default()));
            };
            let action = Action::Sow(hole.parse().map_err(in_option("--move"))?);
            let script = Script::new(Standing::at_start(position), action);
            let script = script.map_err(|error| in_option("--move")(error.worded()))?;
            Ok(Printout::Move(script.into(), Caption::default()))
        })
    }
}
