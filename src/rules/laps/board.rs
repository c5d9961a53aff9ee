//! The board as one vector, seen from the seat of the player to move.

use std::ops::{BitAnd, Not};

use wide::bytemuck::cast;
use wide::{u8x16, u8x32};

use crate::rules::{CAPTURE_SEEDS, Hole, Position, Seeds, Side};

/// The mover's row begins at lane 0 and the other row halfway.
pub(super) const LANES: usize = 32;
const FAR_ROW: u8 = LANES as u8 / 2;

/// A hole as the player to move sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pit(u8);

impl Pit {
    pub fn of(hole: Hole, mover: Side) -> Self {
        Self(hole.column() + if hole.row() == mover { 0 } else { FAR_ROW })
    }

    #[inline]
    pub fn from_lane(lane: u8) -> Self {
        Self(lane % LANES as u8)
    }

    pub fn hole(self, mover: Side) -> Hole {
        let row = if self.is_near() { mover } else { mover.other() };
        Hole::new(row, self.column())
    }

    /// Whether it lies in the mover's row.
    #[inline]
    pub fn is_near(self) -> bool {
        self.0 < FAR_ROW
    }

    #[inline]
    pub fn column(self) -> u8 {
        self.0 % FAR_ROW
    }

    /// The remainder changes nothing, and spares every use a bounds check.
    #[inline]
    pub fn lane(self) -> usize {
        usize::from(self.0) % LANES
    }
}

/// A set of pits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pits(u32);

impl Pits {
    #[inline]
    pub fn contains(self, pit: Pit) -> bool {
        self.0 >> pit.lane() & 1 == 1
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn without(self, pit: Pit) -> Self {
        Self(self.0 & !(1 << pit.lane()))
    }

    #[inline]
    pub fn bits(self) -> u32 {
        self.0
    }

    /// All ones in the lane of each pit.
    pub(super) fn mask(self) -> u8x32 {
        u8x32::from_array(std::array::from_fn(|lane| {
            u8::MAX * u8::from(self.contains(Pit(lane as u8)))
        }))
    }
}

impl BitAnd for Pits {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Not for Pits {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl FromIterator<Pit> for Pits {
    fn from_iter<I: IntoIterator<Item = Pit>>(pits: I) -> Self {
        Self(pits.into_iter().fold(0, |bits, pit| bits | 1 << pit.lane()))
    }
}

impl Iterator for Pits {
    type Item = Pit;

    #[inline]
    fn next(&mut self) -> Option<Pit> {
        if self.0 == 0 {
            return None;
        }
        let pit = Pit(self.0.trailing_zeros() as u8);
        self.0 &= self.0 - 1;
        Some(pit)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.count_ones() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for Pits {}

/// All of a position that bears on the seeds still to be won.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Board {
    pub(super) seeds: u8x32,
    /// The seeds in play, in fours.
    pub(super) fours: u8,
    mover: Side,
}

impl Board {
    /// A finished position is seen from South's seat.
    pub fn of(position: &Position) -> Self {
        let mover = position.to_move().unwrap_or(Side::South);
        let mut seeds = [0; LANES];
        for hole in position.rules().holes() {
            seeds[Pit::of(hole, mover).lane()] = position.seeds(hole);
        }
        Self {
            seeds: u8x32::from_array(seeds),
            fours: position.in_play() / CAPTURE_SEEDS,
            mover,
        }
    }

    #[inline]
    pub fn mover(&self) -> Side {
        self.mover
    }

    #[inline]
    pub fn fours(&self) -> u8 {
        self.fours
    }

    #[inline]
    pub fn seeds_in(&self, pit: Pit) -> Seeds {
        self.seeds.as_array()[pit.lane()]
    }

    #[inline]
    pub fn occupied(&self) -> Pits {
        Pits(!self.seeds.simd_eq(u8x32::splat(0)).to_bitmask())
    }

    /// The seeds, for hashing.
    #[inline]
    pub fn words(&self) -> [u64; 4] {
        cast(self.seeds)
    }

    /// The same seeds with the other player to move.
    #[inline]
    pub fn turned(&self) -> Self {
        let [near, far]: [u8x16; 2] = cast(self.seeds);
        Self {
            seeds: cast([far, near]),
            fours: self.fours,
            mover: self.mover.other(),
        }
    }
}
