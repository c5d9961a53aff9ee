//! `export`.

use std::io::Write;
use std::path::PathBuf;

use super::start::Start;
use super::{Failure, in_option};
use crate::paper;
use crate::playback::Script;
use crate::record::{Action, Standing};
use crate::rules::Position;
use crate::storage::write_file;
use crate::text::{Names, tr};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Draws a position, or one move lap by lap, in black and white for printing
    Export(Export),
}

#[derive(clap::Args)]
pub struct Export {
    /// The picture to write; one that is there already is replaced
    #[arg(value_name = "FILE.svg")]
    file: PathBuf,
    #[command(flatten)]
    start: Start,
    /// The hole to play, for a sheet with a diagram of each lap
    #[arg(long = "move", value_name = "MOVE")]
    hole: Option<String>,
}

impl Command {
    pub fn run(self, _out: &mut impl Write) -> Result<(), Failure> {
        let Self::Export(Export { file, start, hole }) = self;
        // Someone who takes the file for the game to draw must not lose that game.
        if !file
            .extension()
            .is_some_and(|ending| ending.eq_ignore_ascii_case("svg"))
        {
            return Err(tr!("export-not-svg", path = file.display().to_string()).into());
        }
        let (position, names) = (start.position()?, Names::default());
        let picture = match hole {
            None => paper::diagram(&position, &names),
            Some(hole) => {
                let script = sowing(position, &hole).map_err(|cause| in_option("--move", cause))?;
                paper::sheet(&script, &names)
            }
        };
        Ok(write_file(&file, &picture)?)
    }
}

fn sowing(position: Position, hole: &str) -> Result<Script, Failure> {
    Ok(Script::new(
        Standing::at_start(position),
        Action::Sow(hole.parse()?),
    )?)
}
