//! What can be pointed out on a board. Each mark has one meaning on every screen, and its own shape.

use super::Place;
use crate::rules::{CAPTURE_SEEDS, Hole, Seeds, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Click here. The click must work.
    Hand,
    /// The last seed goes here.
    Flag,
    /// No seed may come here.
    NoEntry,
    /// This is wrong.
    Cross,
    /// This is right.
    Tick,
    /// Is it here?
    Question,
    /// A seed is still to come here. It is an outline.
    Seed,
    /// At a store: its owner has no seeds, so the other player goes again.
    Pass,
    /// At a store: the row beside it is its owner's. It is a band of their colour.
    Row,
    /// Seeds are picked up here. It is a dashed ring.
    Start,
    /// The fours that are made here go to this player. It reads "+4".
    Four { by: Side, seeds: Seeds },
    /// The pointer or the keys are here. It is a plain ring.
    Focus,
}

impl Mark {
    pub fn four(by: Side) -> Self {
        let seeds = CAPTURE_SEEDS;
        Self::Four { by, seeds }
    }
}

impl From<Hole> for Place {
    fn from(hole: Hole) -> Self {
        Self::Hole(hole)
    }
}
