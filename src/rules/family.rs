//! The games of the family, as data. A new one is an entry in `FAMILY` and its texts.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{Hole, Seeds, Side};

/// How a game, or a round, comes to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    /// A capture leaves `seeds` in play, and the taker gets them. A player with no seeds passes.
    LastSeeds { seeds: Seeds, taker: Taker },
    /// The player to move has no seeds. What is on the board counts for nobody.
    NoMove,
}

/// Who gets the last seeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Taker {
    Starter,
    /// Whoever received the capture that left them.
    Capturer,
}

struct Member {
    id: &'static str,
    holes_per_row: u8,
    /// Whether it may be played on any of `Rules::SIZES`.
    resizable: bool,
    /// Whether a last-seed capture earns another turn.
    move_again: bool,
    finish: Finish,
    /// For a game played in rounds, the holes that win the match.
    holes_to_win: Option<u8>,
}

const ANYWOLI: Member = Member {
    id: "anywoli",
    holes_per_row: 12,
    resizable: false,
    move_again: false,
    finish: Finish::LastSeeds {
        seeds: 8,
        taker: Taker::Starter,
    },
    holes_to_win: None,
};

const FAMILY: &[Member] = &[
    Member {
        resizable: true,
        ..ANYWOLI
    },
    Member {
        id: "anywoli-short",
        holes_per_row: 6,
        ..ANYWOLI
    },
    Member {
        id: "anywoli-again",
        move_again: true,
        finish: Finish::LastSeeds {
            seeds: 4,
            taker: Taker::Capturer,
        },
        ..ANYWOLI
    },
    Member {
        id: "ba-awa",
        holes_per_row: 6,
        holes_to_win: Some(10),
        ..ANYWOLI
    },
    Member {
        id: "obridjie",
        holes_per_row: 6,
        finish: Finish::NoMove,
        ..ANYWOLI
    },
];

/// A game of the family on a board of a certain size. Parse one from its id; the default is
/// `anywoli` on twelve holes a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    member: u8,
    holes_per_row: u8,
}

/// No such game, or no such board for it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RulesError {
    /// No game has this id.
    Unknown(String),
    /// The game is not played with this many holes a row.
    Size {
        /// The game asked for.
        rules: Rules,
        /// The holes a row asked for.
        holes: usize,
    },
}

impl Default for Rules {
    fn default() -> Self {
        Self::of_member(0)
    }
}

impl Rules {
    const SIZES: RangeInclusive<u8> = 4..=12;

    fn of_member(member: u8) -> Self {
        Self {
            member,
            holes_per_row: FAMILY[usize::from(member)].holes_per_row,
        }
    }

    fn member(self) -> &'static Member {
        &FAMILY[usize::from(self.member)]
    }

    /// Every game of the family, each on its usual board.
    pub fn family() -> impl Iterator<Item = Self> {
        (0..FAMILY.len() as u8).map(Self::of_member)
    }

    /// The name that files and the command line use, such as `ba-awa`.
    pub fn id(self) -> &'static str {
        self.member().id
    }

    /// The length of a row.
    pub const fn holes_per_row(self) -> u8 {
        self.holes_per_row
    }

    /// The same game on another board.
    ///
    /// # Errors
    /// If the game is not played on a board of that size.
    pub fn with_holes_per_row(self, holes: usize) -> Result<Self, RulesError> {
        u8::try_from(holes)
            .ok()
            .filter(|holes| self.sizes().contains(holes))
            .map(|holes_per_row| Self {
                holes_per_row,
                ..self
            })
            .ok_or(RulesError::Size { rules: self, holes })
    }

    /// The same game on its usual board.
    pub(crate) fn usual(self) -> Self {
        Self::of_member(self.member)
    }

    pub(crate) fn sizes(self) -> RangeInclusive<u8> {
        if self.member().resizable {
            Self::SIZES
        } else {
            self.holes_per_row..=self.holes_per_row
        }
    }

    pub(crate) fn move_again(self) -> bool {
        self.member().move_again
    }

    pub(crate) fn finish(self) -> Finish {
        self.member().finish
    }

    /// `Some` for a game played in rounds.
    pub(crate) fn holes_to_win(self) -> Option<u8> {
        self.member().holes_to_win
    }

    /// The seeds that the ending takes off the board.
    pub(crate) fn last_seeds(self) -> Seeds {
        match self.finish() {
            Finish::LastSeeds { seeds, .. } => seeds,
            Finish::NoMove => 0,
        }
    }

    /// The seeds that are the starter's however the game ends.
    pub(crate) fn starters_seeds(self) -> Seeds {
        match self.finish() {
            Finish::LastSeeds {
                seeds,
                taker: Taker::Starter,
            } => seeds,
            _ => 0,
        }
    }

    pub(crate) const fn hole_count(self) -> usize {
        2 * self.holes_per_row as usize
    }

    pub(crate) const fn seeds_per_hole(self) -> Seeds {
        4
    }

    pub(crate) const fn total_seeds(self) -> Seeds {
        2 * self.holes_per_row * self.seeds_per_hole()
    }

    /// The holes in sowing order, from `A`.
    pub(crate) fn holes(self) -> impl Iterator<Item = Hole> + Clone {
        (0..self.hole_count()).map(move |index| self.hole_at(index))
    }

    pub(crate) const fn has(self, hole: Hole) -> bool {
        hole.column() < self.holes_per_row
    }

    /// A hole's place in sowing order.
    pub(crate) const fn index_of(self, hole: Hole) -> usize {
        match hole.row() {
            Side::South => hole.column() as usize,
            Side::North => (self.holes_per_row + hole.column()) as usize,
        }
    }

    pub(crate) const fn hole_at(self, index: usize) -> Hole {
        let index = index as u8;
        if index < self.holes_per_row {
            Hole::new(Side::South, index)
        } else {
            Hole::new(Side::North, index - self.holes_per_row)
        }
    }

    /// The hole that lies `steps` further on in sowing order.
    pub(crate) const fn hole_after(self, hole: Hole, steps: usize) -> Hole {
        self.hole_at((self.index_of(hole) + steps) % self.hole_count())
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(id: &str) -> Result<Self, RulesError> {
        Self::family()
            .find(|rules| rules.id().eq_ignore_ascii_case(id.trim()))
            .ok_or_else(|| RulesError::Unknown(id.to_owned()))
    }
}
