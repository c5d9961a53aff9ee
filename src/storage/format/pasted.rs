//! A file that was sent as a message.

use super::exercises::{is_exercise_set, set_from};
use super::game::GameFile;
use super::game_reader::build_game;
use super::syntax::{Format, Source, decode, find_start};
use crate::learn::exercises::ExerciseSet;
use crate::record::Game;
use crate::storage::FileError;

/// Reads the text of a game file from among whatever a chat or a mail put round it. `None` if
/// there is no such text.
pub fn read_pasted_game(text: &str) -> Option<Result<Game, FileError>> {
    let start = find_start(text, GameFile::NAME)?;
    let (_, body) = text[start..].split_once('(')?;
    // As in a title such as “Game (round: 2)”.
    let (first, _) = body.split_once(':')?;
    let fields = [
        "version", "title", "rules", "south", "north", "position", "moves", "holes", "house",
    ];
    if !fields.iter().any(|field| first.trim_end().ends_with(field)) {
        return None;
    }
    let is_reply = text[..start].rsplit('\n').next()?.starts_with('>');
    let game = decode(&text.as_bytes()[start..])
        .map(|text| {
            if is_reply {
                text.replace("\n>", "\n")
            } else {
                text
            }
        })
        .and_then(|text| Source::of::<GameFile>(&text))
        .and_then(|source| source.parse(|rest| find_start(rest, GameFile::NAME).is_none()))
        .and_then(build_game);
    Some(game.map_err(FileError::PasteUnreadable))
}

pub fn read_pasted_set(text: &str) -> Option<Result<ExerciseSet, FileError>> {
    let is_set = text.contains("tasks") && is_exercise_set(text.as_bytes());
    is_set.then(|| set_from(text.as_bytes()).map_err(FileError::PasteUnreadable))
}
