//! `earlier-games.ron`: the ids of the games that earlier releases saved, whose files have none.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::syntax::{Format, is_default, legible};
use crate::record::{Game, PersonId, RecordId};
use crate::storage::store::Contents;
use crate::storage::{FileErrorKind, GameId};

/// By the name of each game's file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct EarlierGames(BTreeMap<String, Row>);

#[derive(Default, Deserialize, Serialize)]
#[serde(rename = "EarlierGames", default, deny_unknown_fields)]
struct EarlierGamesFile {
    version: u64,
    games: Vec<Row>,
}

impl Format for EarlierGamesFile {
    const NAME: &str = "EarlierGames";
    const VERSION: u64 = 1;
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
struct Row {
    #[serde(serialize_with = "legible")]
    file: String,
    id: Option<RecordId>,
    #[serde(skip_serializing_if = "is_default", serialize_with = "legible")]
    south: String,
    #[serde(skip_serializing_if = "is_default", serialize_with = "legible")]
    north: String,
    #[serde(skip_serializing_if = "is_default")]
    south_id: Option<PersonId>,
    #[serde(skip_serializing_if = "is_default")]
    north_id: Option<PersonId>,
    #[serde(skip_serializing_if = "is_default")]
    first_game: Option<RecordId>,
}

impl EarlierGames {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each seat's name and person.
    pub fn people(&self) -> impl Iterator<Item = (&str, PersonId)> {
        let rows = self.0.values();
        let seats = rows.flat_map(|row| [(&row.south, row.south_id), (&row.north, row.north_id)]);
        seats.filter_map(|(name, id)| Some((name.as_str(), id?)))
    }

    pub fn remember(&mut self, file: &GameId, game: &Game) {
        let (south, north) = (&game.players.south, &game.players.north);
        let row = Row {
            file: file.0.to_string_lossy().into(),
            id: game.id,
            south: south.name.clone(),
            north: north.name.clone(),
            south_id: south.person,
            north_id: north.person,
            first_game: game.first_game,
        };
        self.0.insert(row.file.clone(), row);
    }

    /// For a game as it was read from the library. A name that has been typed over since gets none.
    pub fn with_ids(&self, file: &GameId, mut game: Game) -> Game {
        let row = self.0.get(&*file.0.to_string_lossy());
        if let Some(row) = row.filter(|_| game.id.is_none()) {
            (game.id, game.first_game) = (row.id, row.first_game);
            for (player, name, id) in [
                (&mut game.players.south, &row.south, row.south_id),
                (&mut game.players.north, &row.north, row.north_id),
            ] {
                player.person = id.filter(|_| player.name == *name && player.computer.is_none());
            }
        }
        game
    }
}

impl Contents for EarlierGames {
    fn read(bytes: &[u8], _: &mut Vec<FileErrorKind>) -> Result<Self, FileErrorKind> {
        let rows = EarlierGamesFile::from_bytes(bytes)?.games.into_iter();
        Ok(Self(rows.map(|row| (row.file.clone(), row)).collect()))
    }

    fn write(&self) -> Result<String, FileErrorKind> {
        let file = EarlierGamesFile {
            version: EarlierGamesFile::VERSION,
            games: self.0.values().cloned().collect(),
        };
        file.to_text()
    }
}
