//! `session.ron`: where the next launch begins.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::game::GameFile;
use super::game_reader::build_game;
use super::syntax::{Format, is_default};
use crate::record::Game;
use crate::storage::store::Contents;
use crate::storage::{FileErrorKind, GameId, WindowShape};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Session {
    pub last_game: Option<LastGame>,
    pub window: Option<WindowShape>,
    pub last_folder: Option<PathBuf>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LastGame {
    Saved(GameId),
    /// A game with nothing yet to earn it a file.
    Blank(Box<Game>),
}

#[derive(Default, Deserialize, Serialize)]
#[serde(rename = "Session", default, deny_unknown_fields)]
struct SessionFile {
    version: u64,
    #[serde(skip_serializing_if = "is_default")]
    last_game: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    blank_game: Option<GameFile>,
    #[serde(skip_serializing_if = "is_default")]
    window: Option<WindowShape>,
    #[serde(skip_serializing_if = "is_default")]
    last_folder: Option<String>,
}

impl Format for SessionFile {
    const NAME: &str = "Session";
    const VERSION: u64 = 2;
}

impl Contents for Session {
    fn read(bytes: &[u8], _: &mut Vec<FileErrorKind>) -> Result<Self, FileErrorKind> {
        let file = SessionFile::from_bytes(bytes)?;
        let last_game = match (file.last_game, file.blank_game) {
            // A path could lead out of the library, to a file that the next move would change.
            (Some(name), _) if Path::new(&name).file_name() != Some(name.as_ref()) => {
                return Err(FileErrorKind::NotAFileName(name).in_field("last_game"));
            }
            (Some(name), _) => Some(LastGame::Saved(GameId(name.into()))),
            (None, Some(game)) => Some(LastGame::Blank(Box::new(build_game(game)?))),
            (None, None) => None,
        };
        Ok(Self {
            last_game,
            window: file.window,
            last_folder: file.last_folder.map(PathBuf::from),
        })
    }

    fn write(&self) -> Result<String, FileErrorKind> {
        let last_folder = self.last_folder.as_deref().and_then(Path::to_str);
        let mut file = SessionFile {
            version: SessionFile::VERSION,
            window: self.window,
            last_folder: last_folder.map(str::to_owned),
            ..SessionFile::default()
        };
        match &self.last_game {
            Some(LastGame::Saved(id)) => file.last_game = Some(id.0.to_string_lossy().into()),
            Some(LastGame::Blank(game)) => file.blank_game = Some(GameFile::of(game)),
            None => {}
        }
        file.to_text()
    }
}

/// Whether it was written by a release that gives games their ids.
pub fn is_session_with_ids(bytes: &[u8]) -> bool {
    match SessionFile::from_bytes(bytes) {
        Ok(file) => file.version >= 2,
        Err(cause) => cause == FileErrorKind::Newer,
    }
}
