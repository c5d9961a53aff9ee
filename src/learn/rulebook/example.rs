//! A scene, which holds only seeds, becomes an example under some rules.

use serde::Deserialize;

use crate::learn::written;
use crate::record::{Action, Standing};
use crate::rules::{
    CAPTURE_SEEDS, Hole, HouseOption, HouseRule, Position, Rules, Seeds, Setup, Side,
};

#[derive(Clone, Copy, Debug)]
pub struct Example {
    pub start: Standing,
    pub action: Action,
}

#[derive(Deserialize)]
pub enum Scene {
    /// The first move of the game.
    Opening,
    /// South's row, North's row, and South's move. North started.
    Sow(
        Vec<Seeds>,
        Vec<Seeds>,
        #[serde(deserialize_with = "written::hole")] Hole,
    ),
    /// After a round that South won.
    NextRound,
}

impl Scene {
    pub fn under(&self, rules: Rules) -> Option<Example> {
        let (position, action) = match self {
            Self::Opening => (
                Position::opening(rules, Side::South),
                Action::Sow(rules.hole_at(0)),
            ),
            Self::Sow(south, north, hole) => {
                let setup = Setup::new(resized(rules, south.len())?, south, north).ok()?;
                let captured = u32::from(setup.rules.total_seeds()) - setup.on_board();
                let fours = captured as Seeds / CAPTURE_SEEDS;
                let setup = setup
                    .with_stores(fours.div_ceil(2) * CAPTURE_SEEDS, fours / 2 * CAPTURE_SEEDS)
                    .with_starter(Side::North);
                (setup.validate().ok()?, Action::Sow(*hole))
            }
            Self::NextRound => {
                let over = Position::parse(rules, "0,0,0,0,0,0/0,0,0,0,0,0 32-16 - S");
                (over.ok()?, Action::NextRound)
            }
        };
        let start = Standing::at_start(position);
        Some(Example { start, action })
    }
}

/// A game of rounds has only one size. On another, a single game stands in for its round.
fn resized(rules: Rules, holes: usize) -> Option<Rules> {
    let options = HouseOption::ALL.map(|option| match option {
        HouseOption::Holes => HouseRule::Holes(holes as u8),
        _ => rules.value_of(option),
    });
    let mut games = [rules, Rules::default()].into_iter();
    games.find_map(|game| game.with_house_rules(options).ok())
}
