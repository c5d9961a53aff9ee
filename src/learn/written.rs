//! Reading the RON files of `assets`.

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};

use crate::rules::Hole;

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
