//! `export`.

use super::print::Output;
use super::start::Start;
use super::{Failure, in_option};
use crate::learn::{Caption, Printout};
use crate::record::{Action, Script, Standing};
use crate::rules::Position;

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

impl Export {
    pub fn run(self) -> Result<(), Failure> {
        self.output.write(|| {
            let (position, caption) = (self.start.position()?, Caption::default());
            let Some(hole) = self.hole else {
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
