//! A raw set-up becomes a [`Position`] only through validation.

use std::ops::{Range, RangeInclusive};

use super::{
    BySide, CAPTURE_SEEDS, Finish, Hole, MAX_HOLES, Position, PositionError, Rules, RulesError,
    Seeds, Side,
};

/// The parts of a position, not yet known to be valid.
///
/// ```
/// use anywoli::rules::{PositionError, Rules, Setup, Side};
///
/// let setup = Setup::new(Rules::default(), &[0, 2, 0, 3], &[0, 5, 0, 2])?;
/// assert_eq!(setup.validate(), Err(PositionError::Total { found: 12, needed: 32 }));
///
/// let position = setup.with_stores(12, 8).with_turn(Some(Side::North)).validate()?;
/// assert_eq!(position.to_string(), "0,2,0,3/0,5,0,2 12-8 N S");
/// # Ok::<(), PositionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    pub(crate) rules: Rules,
    /// In sowing order from `A`; zero beyond the board.
    pub(crate) holes: [Seeds; MAX_HOLES],
    pub(crate) stores: BySide<Seeds>,
    pub(crate) to_move: Option<Side>,
    pub(crate) starter: Side,
    /// Differs from the length of a row only in a game of rounds.
    pub(crate) south_owns: u8,
}

impl Setup {
    /// South's row from `A` and North's from `a`, with empty stores. South started, and is to
    /// move. In `anywoli` the rows decide the size of the board.
    ///
    /// # Errors
    /// If the rows differ in length, or do not suit the game.
    pub fn new(rules: Rules, south: &[Seeds], north: &[Seeds]) -> Result<Self, PositionError> {
        let holes = south.len();
        if holes != north.len() {
            let (south, north) = (holes, north.len());
            return Err(PositionError::UnevenRows { south, north });
        }
        let sized = if rules.sizes().any(|size| usize::from(size) == holes) {
            rules.with_holes_per_row(holes)
        } else {
            Err(RulesError::Size { rules, holes })
        };
        let mut setup = Self::opening(sized.map_err(PositionError::Size)?, Side::South);
        setup.holes[..2 * holes].copy_from_slice(&[south, north].concat());
        Ok(setup)
    }

    /// The seeds that each player has captured.
    #[must_use]
    pub fn with_stores(self, south: Seeds, north: Seeds) -> Self {
        let stores = BySide { south, north };
        Self { stores, ..self }
    }

    /// Who is to move; `None` if the game is over.
    #[must_use]
    pub fn with_turn(self, to_move: Option<Side>) -> Self {
        Self { to_move, ..self }
    }

    /// Who moved first.
    #[must_use]
    pub fn with_starter(self, starter: Side) -> Self {
        Self { starter, ..self }
    }

    /// How many holes South owns in this round of Ba-awa.
    #[must_use]
    pub fn with_south_owning(self, south_owns: u8) -> Self {
        Self { south_owns, ..self }
    }

    pub(crate) fn opening(rules: Rules, starter: Side) -> Self {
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

    pub(crate) fn seeds(&self, hole: Hole) -> Seeds {
        if self.rules.has(hole) {
            self.holes[self.rules.index_of(hole)]
        } else {
            0
        }
    }

    /// South's holes, as places in sowing order. Holes are won from the start of the other row.
    pub(crate) fn south_range(&self) -> Range<usize> {
        let (row, owns) = (self.rules.holes_per_row(), self.south_owns);
        usize::from(row.saturating_sub(owns))..usize::from(row.max(owns))
    }

    pub(crate) fn owner(&self, hole: Hole) -> Side {
        let is_souths = self.south_range().contains(&self.rules.index_of(hole));
        if is_souths { Side::South } else { Side::North }
    }

    pub(crate) fn has_seeds(&self, side: Side) -> bool {
        self.rules
            .holes()
            .any(|hole| self.seeds(hole) > 0 && self.owner(hole) == side)
    }

    /// The position that this describes.
    ///
    /// # Errors
    /// The first reason why it is impossible.
    pub fn validate(self) -> Result<Position, PositionError> {
        let first = self.faults().into_iter().next();
        first.map_or(Ok(Position(self)), Err)
    }

    /// Like `validate`, but lets a game be over on any board, as saved games may be.
    pub(crate) fn validate_saved(self) -> Result<Position, PositionError> {
        let first = self.faults_in_any_file().into_iter().next();
        first.map_or(Ok(Position(self)), Err)
    }

    /// Everything that keeps this from being a position.
    pub(crate) fn faults(&self) -> Vec<PositionError> {
        let mut faults = self.faults_in_any_file();
        faults.extend(self.false_ending());
        faults
    }

    /// Why the rules could not have ended the game here, if it is marked as over.
    pub(crate) fn false_ending(&self) -> Option<PositionError> {
        let finish = self.rules.finish();
        let ended = match finish {
            Finish::NoMove => Side::BOTH.iter().any(|&side| !self.has_seeds(side)),
            _ => self.on_board() == 0,
        };
        if self.to_move.is_some() {
            None
        } else if !ended {
            Some(PositionError::NotEnded(finish))
        } else {
            let lacking = self.stores[self.starter] < self.rules.starters_seeds();
            lacking.then_some(PositionError::StarterLacksLastSeeds(self.starter))
        }
    }

    fn faults_in_any_file(&self) -> Vec<PositionError> {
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

    pub(crate) fn on_board(&self) -> u32 {
        self.holes.iter().copied().map(u32::from).sum()
    }

    pub(crate) fn total(&self) -> u32 {
        self.on_board() + u32::from(self.stores.south) + u32::from(self.stores.north)
    }

    /// How many holes South can own while a round is played.
    pub(crate) fn possible_ownership(&self) -> RangeInclusive<u8> {
        let row = self.rules.holes_per_row();
        match self.rules.holes_to_win() {
            Some(win) => 2 * row - win + 1..=win - 1,
            None => row..=row,
        }
    }
}
