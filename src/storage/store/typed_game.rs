//! A game's file that somebody typed or edited. The app would write it in its own way, without its
//! title line, its comments and its layout.

use std::path::{Path, PathBuf};

use crate::record::Game;
use crate::rules::Side;
use crate::storage::{FileError, disk, write_game};

pub struct TypedGame {
    pub bytes: Vec<u8>,
    substance: Option<String>,
}

impl TypedGame {
    /// `None` if the app wrote these bytes, in this version or an earlier one. `game` is
    /// `as_written` with any ids that are kept for it elsewhere.
    pub fn of(bytes: &[u8], as_written: &Game, game: &Game) -> Option<Self> {
        let ours = write_game(as_written).unwrap_or_default();
        let is_ours = without_version(&String::from_utf8_lossy(bytes)).eq(without_version(&ours));
        (!is_ours).then(|| Self {
            bytes: bytes.to_owned(),
            substance: substance(game),
        })
    }

    /// Whether `game` is the one that was typed, whichever move is in view.
    pub fn is_still(&self, game: &Game) -> bool {
        substance(game) == self.substance
    }

    /// Writes the text to `path`, or beside it if that is taken, and gives the place.
    pub fn keep_as(&self, path: &Path) -> Result<PathBuf, FileError> {
        disk::make_folder_for(path).map_err(|cause| cause.writing(path))?;
        let path = disk::free_path(path);
        disk::write_file(&path, &self.bytes).map(|()| path)
    }
}

fn without_version(text: &str) -> impl Iterator<Item = &str> {
    let is_version = |line: &str| {
        let number = line.strip_prefix("    version: ");
        number.is_some_and(|number| number.trim_end_matches(',').parse::<u64>().is_ok())
    };
    text.lines().filter(move |line| !is_version(line))
}

/// The game as we write it, with the end of its main line in view.
fn substance(game: &Game) -> Option<String> {
    let mut game = game.clone();
    game.go_to(game.tree().main_last());
    // The name of someone who has an id is only a label, which follows theirs.
    for side in Side::BOTH {
        if game.players[side].person.is_some() {
            game.players[side].name.clear();
        }
    }
    write_game(&game).ok()
}
