//! A raw set-up becomes a [`Position`] only through validation.

use std::ops::{Range, RangeInclusive};

use super::{BySide, CAPTURE_SEEDS, Hole, MAX_HOLES, Position, Rules, RulesError, Seeds, Side};

/// The parts of a position, not yet known to be valid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    pub rules: Rules,
    /// In sowing order from `A`; zero beyond the board.
    pub holes: [Seeds; MAX_HOLES],
    pub stores: BySide<Seeds>,
    pub to_move: Option<Side>,
    pub starter: Side,
    /// Differs from the length of a row only in a game of rounds.
    pub south_owns: u8,
}

/// Why a text is not a position, or a position is impossible.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PositionError {
    /// The text lacks a part, or has one too many.
    Shape,
    /// A hole or store is not a number of seeds.
    Count(String),
    /// The rows differ in length.
    UnevenRows { south: usize, north: usize },
    /// The rows do not suit the game.
    Size(RulesError),
    /// The player to move is not `S`, `N` or `-`.
    Turn(String),
    /// The starter is not `S` or `N`.
    Starter(String),
    /// South cannot own that many holes in this game.
    Ownership { rules: Rules, found: String },
    /// Seeds are missing, or there are too many.
    Total { found: u32, needed: Seeds },
    /// A store is not a multiple of four.
    Store { side: Side, seeds: Seeds },
    /// The player to move has no seeds.
    NothingToSow(Side),
    /// So few seeds are in play that the game would have ended.
    AlreadyEnded { in_play: Seeds, last_seeds: Seeds },
}

impl Setup {
    pub fn opening(rules: Rules, starter: Side) -> Self {
        let mut holes = [0; MAX_HOLES];
        holes[..rules.hole_count()].fill(rules.seeds_per_hole());
        Self {
            rules,
            holes,
            stores: BySide::default(),
            to_move: Some(starter),
            starter,
            south_owns: rules.holes_per_row(),
        }
    }

    pub fn seeds(&self, hole: Hole) -> Seeds {
        if self.rules.has(hole) {
            self.holes[self.rules.index_of(hole)]
        } else {
            0
        }
    }

    /// South's holes, as places in sowing order. Holes are won from the start of the other row.
    pub fn south_range(&self) -> Range<usize> {
        let (row, owns) = (self.rules.holes_per_row(), self.south_owns);
        usize::from(row.saturating_sub(owns))..usize::from(row.max(owns))
    }

    pub fn owner(&self, hole: Hole) -> Side {
        if self.south_range().contains(&self.rules.index_of(hole)) {
            Side::South
        } else {
            Side::North
        }
    }

    pub fn has_seeds(&self, side: Side) -> bool {
        self.rules
            .holes()
            .any(|hole| self.seeds(hole) > 0 && self.owner(hole) == side)
    }

    pub fn validate(self) -> Result<Position, PositionError> {
        match self.faults().into_iter().next() {
            Some(fault) => Err(fault),
            None => Ok(Position(self)),
        }
    }

    /// Everything that keeps this from being a position.
    pub fn faults(&self) -> Vec<PositionError> {
        let mut faults = Vec::new();
        if !self.possible_ownership().contains(&self.south_owns) {
            faults.push(PositionError::Ownership {
                rules: self.rules,
                found: self.south_owns.to_string(),
            });
        }
        let (found, needed) = (self.total(), self.rules.total_seeds());
        if found != u32::from(needed) {
            faults.push(PositionError::Total { found, needed });
        }
        for side in Side::BOTH {
            let seeds = self.stores[side];
            if !seeds.is_multiple_of(CAPTURE_SEEDS) {
                faults.push(PositionError::Store { side, seeds });
            }
        }
        if let Some(side) = self.to_move {
            if !self.has_seeds(side) {
                faults.push(PositionError::NothingToSow(side));
            }
            let last_seeds = self.rules.last_seeds();
            if let Ok(in_play) = Seeds::try_from(self.on_board())
                && last_seeds > 0
                && in_play <= last_seeds
            {
                faults.push(PositionError::AlreadyEnded {
                    in_play,
                    last_seeds,
                });
            }
        }
        faults
    }

    pub fn on_board(&self) -> u32 {
        self.holes.iter().copied().map(u32::from).sum()
    }

    pub fn total(&self) -> u32 {
        self.on_board() + u32::from(self.stores.south) + u32::from(self.stores.north)
    }

    /// How many holes South can own while a round is played.
    pub fn possible_ownership(&self) -> RangeInclusive<u8> {
        let row = self.rules.holes_per_row();
        match self.rules.holes_to_win() {
            Some(win) => 2 * row - win + 1..=win - 1,
            None => row..=row,
        }
    }
}
