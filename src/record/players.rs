use serde::{Deserialize, Serialize};

use super::PersonId;
use crate::rules::{BySide, Side};

/// The longest name or title, in characters.
pub const MAX_NAME_CHARS: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Player {
    /// `None` for the computer, and for a seat of which nobody has said whose it is.
    pub person: Option<PersonId>,
    /// Only a label. Empty if none was given.
    pub name: String,
    /// `None` for a person.
    pub computer: Option<Level>,
}

impl Player {
    pub fn person(id: PersonId, name: &str) -> Self {
        Self {
            person: Some(id),
            name: name.to_owned(),
            computer: None,
        }
    }

    pub fn computer(level: Level) -> Self {
        Self {
            computer: Some(level),
            ..Self::default()
        }
    }

    /// Whether it has a person's name, and nothing to say which person that is.
    pub fn is_only_a_name(&self) -> bool {
        self.computer.is_none() && self.person.is_none() && !self.name.trim().is_empty()
    }
}

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub enum Level {
    Beginner,
    Easy,
    Medium,
    Hard,
    Master,
}

impl Level {
    pub const ALL: [Self; 5] = [
        Self::Beginner,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Master,
    ];

    pub fn harder(self) -> Option<Self> {
        Self::ALL.into_iter().find(|&level| level > self)
    }

    pub fn easier(self) -> Option<Self> {
        Self::ALL.into_iter().rfind(|&level| level < self)
    }

    /// As copied games and the command line write it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Master => "master",
        }
    }
}

/// The results of a run of rematches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: BySide<u32>,
    pub draws: u32,
}

impl Tally {
    pub fn games(self) -> u64 {
        u64::from(self.wins.south) + u64::from(self.wins.north) + u64::from(self.draws)
    }

    /// Counts one more game, drawn if there is no winner.
    pub fn add(&mut self, winner: Option<Side>) {
        let count = winner.map_or(&mut self.draws, |side| &mut self.wins[side]);
        *count = count.saturating_add(1);
    }
}
