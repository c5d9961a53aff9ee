//! How boards, holes and actions are written in the RON files of `assets`.

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};

use crate::record::{Action, Standing, action_named, read_moves};
use crate::rules::{Hole, Position, Rules, Side};

#[derive(Deserialize)]
enum Start {
    /// A game's id and a position.
    Board(String, String),
    /// A game's id and the moves since South opened it.
    Played(String, String),
}

/// Reads a file that is built into the program. The tests read each one.
pub fn embedded<T: DeserializeOwned>(name: &str, source: &str) -> T {
    ron::from_str(source).unwrap_or_else(|fault| panic!("assets/{name}: {fault}"))
}

pub fn refusal<E: Error>(fault: impl std::fmt::Debug) -> E {
    E::custom(format!("{fault:?}"))
}

pub fn hole<'de, D: Deserializer<'de>>(from: D) -> Result<Hole, D::Error> {
    String::deserialize(from)?.parse().map_err(refusal)
}

pub fn position<'de, D: Deserializer<'de>>(from: D) -> Result<Position, D::Error> {
    let rules = |id: &str| id.parse::<Rules>().map_err(refusal);
    match Start::deserialize(from)? {
        Start::Board(id, text) => Position::parse(rules(&id)?, &text).map_err(refusal),
        Start::Played(id, moves) => {
            let opening = Standing::at_start(Position::opening(rules(&id)?, Side::South));
            let mut actions = read_moves(opening, &moves).map_err(refusal)?.into_iter();
            let end = actions.try_fold(opening, |standing, action| standing.after(action));
            Ok(end.map_err(refusal)?.position)
        }
    }
}

/// As a game's file has them: `c` or `next`.
pub fn actions<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Action>, D::Error> {
    let action = |word| action_named(word).ok_or_else(|| refusal(word));
    String::deserialize(from)?.split(' ').map(action).collect()
}
