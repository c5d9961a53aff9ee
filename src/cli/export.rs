//! `export`.

use std::io::Write;

use super::print::Output;
use super::start::Start;
use super::{Failure, in_option};
use crate::learn::{Caption, Printout};
use crate::playback::Script;
use crate::record::{Action, Standing};
use crate::rules::Position;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Draws a position, or one move lap by lap, in black and white for printing
    Export(Export),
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

impl Command {
    pub fn run(self, _out: &mut impl Write) -> Result<(), Failure> {
        let Self::Export(Export {
            output,
            start,
            hole,
        }) = self;
        output.write(|| {
            let (position, caption) = (start.position()?, Caption::default());
            let Some(hole) = hole else {
                return Ok(Printout::Position(position.into(), caption));
            };
            let script = sowing(position, &hole).map_err(|cause| in_option("--move", cause))?;
            Ok(Printout::Move(script.into(), caption))
        })
    }
}

fn sowing(position: Position, hole: &str) -> Result<Script, Failure> {
    Ok(Script::new(
        Standing::at_start(position),
        Action::Sow(hole.parse()?),
    )?)
}
