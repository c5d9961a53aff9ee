//! The two sides, and the holes in their rows.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use super::{HoleNameError, MAX_HOLES};

/// One of the two players, named for where they sit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Side {
    /// Sits at the row `A`–`L`.
    South,
    /// Sits at the row `a`–`l`.
    North,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::South, Self::North];

    /// The opponent.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::South => Self::North,
            Self::North => Self::South,
        }
    }
}

/// A value for each player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BySide<T> {
    pub south: T,
    pub north: T,
}

impl<T> BySide<T> {
    pub fn from_fn(mut value: impl FnMut(Side) -> T) -> Self {
        Self {
            south: value(Side::South),
            north: value(Side::North),
        }
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::South => &self.south,
            Side::North => &self.north,
        }
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::South => &mut self.south,
            Side::North => &mut self.north,
        }
    }
}

/// A hole, written as its name: `A`–`L` in South's row and `a`–`l` in North's.
///
/// Holes sort in sowing order, from `A`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Hole {
    row: Side,
    column: u8,
}

impl Hole {
    pub(crate) const fn new(row: Side, column: u8) -> Self {
        Self { row, column }
    }

    /// The row that the hole lies in. In Ba-awa the other player may own it.
    pub const fn row(self) -> Side {
        self.row
    }

    /// Counted from zero at the left hand of the player who sits at its row.
    pub(crate) const fn column(self) -> u8 {
        self.column
    }

    /// The hole with the same letter in the other case.
    pub(crate) const fn namesake(self) -> Self {
        Self::new(self.row.other(), self.column)
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        let (row, first) = if letter.is_ascii_uppercase() {
            (Side::South, b'A')
        } else {
            (Side::North, b'a')
        };
        let column = u8::try_from(letter).ok()?.checked_sub(first)?;
        (usize::from(column) < MAX_HOLES / 2).then_some(Self { row, column })
    }

    pub(crate) fn letter(self) -> char {
        match self.row {
            Side::South => char::from(b'A' + self.column),
            Side::North => char::from(b'a' + self.column),
        }
    }
}

impl fmt::Display for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

impl FromStr for Hole {
    type Err = HoleNameError;

    fn from_str(name: &str) -> Result<Self, HoleNameError> {
        name.parse()
            .ok()
            .and_then(Self::from_letter)
            .ok_or_else(|| HoleNameError(name.to_owned()))
    }
}
