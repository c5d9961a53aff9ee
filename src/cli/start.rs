use super::{Failure, in_option};
use crate::rules::{Position, Rules, Side};
use crate::text::tr;

/// The options that choose a game and a position in it.
#[derive(clap::Args)]
pub struct Start {
    /// The game: anywoli, anywoli-short, anywoli-again, ba-awa or obridjie
    #[arg(long, value_name = "ID", default_value = "anywoli")]
    rules: String,
    /// Holes a row, from 4 to 12, for anywoli
    #[arg(long, value_name = "N")]
    holes: Option<usize>,
    /// The position to start from, in place of the opening
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    position: Option<String>,
}

impl Start {
    pub fn position(&self) -> Result<Position, Failure> {
        let mut rules = self
            .rules
            .parse::<Rules>()
            .map_err(|error| in_option("--rules", error))?;
        if let Some(holes) = self.holes {
            rules = rules
                .with_holes_per_row(holes)
                .map_err(|error| in_option("--holes", error))?;
        }
        let Some(text) = &self.position else {
            return Ok(Position::opening(rules, Side::South));
        };
        let position =
            Position::parse(rules, text).map_err(|error| in_option("--position", error))?;
        if self.holes.is_some() && position.rules() != rules {
            let found = position.rules().holes_per_row();
            return Err(tr!(
                "error-holes-differ",
                holes = rules.holes_per_row(),
                found = found
            )
            .into());
        }
        Ok(position)
    }
}
