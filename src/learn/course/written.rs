//! How boards, marks and actions are written in `assets/lessons.ron`.

use serde::{Deserialize, Deserializer};

use crate::learn::written::{hole, refusal};
use crate::record::{Action, Standing, read_moves};
use crate::rules::{Hole, Position, Rules, Side};

#[derive(Deserialize)]
enum Start {
    /// A game's id and a position.
    Board(String, String),
    /// A game's id and the moves since South opened it.
    Played(String, String),
}

#[derive(Deserialize)]
#[serde(remote = "Side")]
pub enum WrittenSide {
    South,
    North,
}

#[derive(Deserialize)]
enum WrittenAction {
    Sow(#[serde(deserialize_with = "hole")] Hole),
    NextRound,
}

impl From<WrittenAction> for Action {
    fn from(written: WrittenAction) -> Self {
        match written {
            WrittenAction::Sow(hole) => Self::Sow(hole),
            WrittenAction::NextRound => Self::NextRound,
        }
    }
}

/// Points at what a text means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Mark {
    Hole(#[serde(deserialize_with = "hole")] Hole),
    /// From the first to the second, in the direction of sowing.
    Arrow(
        #[serde(deserialize_with = "hole")] Hole,
        #[serde(deserialize_with = "hole")] Hole,
    ),
    Store(#[serde(with = "WrittenSide")] Side),
}

pub fn standing<'de, D: Deserializer<'de>>(from: D) -> Result<Standing, D::Error> {
    let rules = |id: &str| id.parse::<Rules>().map_err(refusal);
    match Start::deserialize(from)? {
        Start::Board(id, text) => Position::parse(rules(&id)?, &text)
            .map(Standing::at_start)
            .map_err(refusal),
        Start::Played(id, moves) => {
            let opening = Standing::at_start(Position::opening(rules(&id)?, Side::South));
            let actions = read_moves(opening, &moves).map_err(refusal)?;
            actions
                .into_iter()
                .try_fold(opening, |standing, action| standing.after(action))
                .map_err(refusal)
        }
    }
}

pub fn position<'de, D: Deserializer<'de>>(from: D) -> Result<Position, D::Error> {
    standing(from).map(|standing| standing.position)
}

pub fn actions<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Action>, D::Error> {
    let written = Vec::<WrittenAction>::deserialize(from)?;
    Ok(written.into_iter().map(Action::from).collect())
}
