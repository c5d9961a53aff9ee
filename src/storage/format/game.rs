//! A game file, field by field. Lines are flat, since RON reads only so many levels of nesting.

use serde::{Deserialize, Serialize};

use super::fields::check_length;
use super::syntax::{Format, is_default, legible};
use crate::record::{Ending, Leg, Level, MAX_NAME_CHARS, PersonId, RecordId, WrittenSide};
use crate::rules::{BySide, Seeds, Side};
use crate::storage::FileErrorKind;

/// The number by which variations name the main line.
pub const MAIN_LINE: usize = 0;

#[derive(Default, Deserialize, Serialize)]
#[serde(rename = "Game", default, deny_unknown_fields)]
pub struct GameFile {
    pub version: u64,
    #[serde(skip_serializing_if = "is_default")]
    pub id: Option<RecordId>,
    #[serde(skip_serializing_if = "is_default", serialize_with = "legible")]
    pub title: String,
    pub rules: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub house: String,
    #[serde(skip_serializing)]
    pub holes: Option<usize>,
    #[serde(skip_serializing)]
    pub starter: Option<SideWord>,
    #[serde(skip_serializing_if = "is_default", serialize_with = "legible")]
    pub south: String,
    #[serde(skip_serializing_if = "is_default", serialize_with = "legible")]
    pub north: String,
    #[serde(skip_serializing_if = "is_default")]
    pub south_id: Option<PersonId>,
    #[serde(skip_serializing_if = "is_default")]
    pub north_id: Option<PersonId>,
    #[serde(skip_serializing_if = "is_default")]
    pub south_computer: Option<Level>,
    #[serde(skip_serializing_if = "is_default")]
    pub north_computer: Option<Level>,
    #[serde(skip_serializing_if = "is_default")]
    pub opponents_changed: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub lesson: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub started: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub match_game: Option<LegWord>,
    #[serde(skip_serializing_if = "is_default")]
    pub first_game: Option<RecordId>,
    #[serde(skip_serializing_if = "is_default")]
    pub tally: TallyField,
    pub position: Option<String>,
    pub moves: String,
    #[serde(skip_serializing_if = "is_default")]
    pub ending: Option<Ending>,
    #[serde(skip_serializing_if = "is_default")]
    pub notes: Vec<Note>,
    #[serde(skip_serializing_if = "is_default")]
    pub variations: Vec<Variation>,
    #[serde(skip_serializing_if = "is_default")]
    pub place: Place,
    /// Of version 1. It has no effect.
    #[serde(skip_serializing)]
    pub playing_on: bool,
}

impl Format for GameFile {
    const NAME: &str = "Game";
    const VERSION: u64 = 3;
}

#[derive(Default, PartialEq, Deserialize, Serialize)]
#[serde(rename = "Tally", default, deny_unknown_fields)]
pub struct TallyField {
    pub south: u32,
    pub north: u32,
    pub draws: u32,
}

#[derive(PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Note {
    /// Entries from the start of the game.
    pub after: usize,
    #[serde(serialize_with = "legible")]
    pub text: String,
}

#[derive(PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Variation {
    /// Its own number; by default its place in the list.
    pub line: Option<usize>,
    /// The line that it leaves.
    #[serde(default)]
    pub from: usize,
    /// Entries from the start of the game to where it leaves that line.
    pub after: usize,
    pub moves: String,
    #[serde(skip_serializing_if = "is_default")]
    pub ending: Option<Ending>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub notes: Vec<Note>,
}

#[derive(Default, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Place {
    pub line: usize,
    /// By default the end of the line.
    pub after: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
#[serde(transparent)]
pub struct SideWord(#[serde(with = "WrittenSide")] pub Side);

#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub enum LegWord {
    First,
    /// With the score of the first.
    Second {
        south: Seeds,
        north: Seeds,
    },
}

impl From<Leg> for LegWord {
    fn from(leg: Leg) -> Self {
        match (leg, leg.first_score()) {
            (Leg::First, _) => Self::First,
            (_, BySide { south, north }) => Self::Second { south, north },
        }
    }
}

impl GameFile {
    pub fn check_names(&self) -> Result<(), FileErrorKind> {
        check_length("title", &self.title, MAX_NAME_CHARS)?;
        check_length("south", &self.south, MAX_NAME_CHARS)?;
        check_length("north", &self.north, MAX_NAME_CHARS)
    }
}
