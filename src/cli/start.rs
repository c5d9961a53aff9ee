use super::{Failure, in_option};
use crate::rules::{HouseRule, Position, Rules, Side};
use crate::text::tr;

/// The options that choose a game.
#[derive(clap::Args)]
pub struct ChosenRules {
    /// The game: anywoli, anywoli-short, anywoli-again, ba-awa, obridjie or yit-nuri
    #[arg(long, value_name = "ID", default_value = "anywoli")]
    rules: String,
    /// House rules, with commas between: holes=4..12, seeds=3..6, fours=usual|mover|owner,
    /// again=no|yes, ending=eight|four|no-move|own-row
    #[arg(long, value_name = "NAME=VALUE", allow_hyphen_values = true)]
    house: Vec<String>,
    /// The same as --house holes=N
    #[arg(long, value_name = "N")]
    holes: Option<usize>,
}

/// The options that choose a game and a position in it.
#[derive(clap::Args)]
pub struct Start {
    #[command(flatten)]
    game: ChosenRules,
    /// The position to start from, in place of the opening
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    position: Option<String>,
}

impl ChosenRules {
    fn house_has_holes(&self) -> bool {
        HouseRule::list_sets_holes(&self.house.join(","))
    }

    pub fn rules(&self) -> Result<Rules, Failure> {
        let mut rules: Rules = self.rules.parse().map_err(in_option("--rules"))?;
        if let Some(holes) = self.holes {
            if self.house_has_holes() {
                return Err(tr!("error-holes-twice").into());
            }
            rules = rules
                .with_holes_per_row(holes)
                .map_err(in_option("--holes"))?;
        }
        let house = self.house.join(",");
        rules.with_house(&house).map_err(in_option("--house"))
    }
}

impl Start {
    pub fn position(&self) -> Result<Position, Failure> {
        let (game, rules) = (&self.game, self.game.rules()?);
        let Some(text) = &self.position else {
            return Ok(Position::opening(rules, Side::South));
        };
        let position = Position::parse(rules, text).map_err(in_option("--position"))?;
        let [holes, found] = [rules, position.rules()].map(Rules::holes_per_row);
        let option = game.holes.map_or("--house", |_| "--holes");
        if (game.holes.is_some() || game.house_has_holes()) && position.rules() != rules {
            return Err(tr!("error-holes-differ", option, holes, found).into());
        }
        Ok(position)
    }
}
