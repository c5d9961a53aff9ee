//! Summarises the library one file at a time, so that a save never waits for all of it.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use jiff::Timestamp;

use super::game_folder::GameFolder;
use crate::record::Game;
use crate::storage::{Entry, FileErrorKind, GameId, Report, Summary, disk, read_game, write_game};

/// The coarsest clock of a disk. A file younger than this can change again and keep its time.
const SETTLING: Duration = Duration::from_secs(2);

/// A file's size and time.
type Stamp = (u64, SystemTime);

#[derive(Default)]
pub struct Listing {
    folder: PathBuf,
    known: HashMap<GameId, (Stamp, Entry)>,
    is_wanted: bool,
    /// `None` unless the folder is being read.
    to_read: Option<Vec<GameId>>,
    found: HashMap<GameId, Entry>,
}

impl Listing {
    pub fn new(folder: PathBuf) -> Self {
        Self {
            folder,
            ..Self::default()
        }
    }

    pub fn ask(&mut self) {
        self.is_wanted = true;
    }

    pub fn is_under_way(&self) -> bool {
        self.is_wanted || self.to_read.is_some()
    }

    /// For a game that may have been saved while the list is made.
    pub fn look_again(&mut self, id: &GameId) {
        if let Some(to_read) = &mut self.to_read {
            to_read.retain(|other| other != id);
            // Last in line, so that saving it often does not starve the rest.
            to_read.insert(0, id.clone());
        }
    }

    /// Looks at one more file, or gives all that was found, newest first. A game that waits to be
    /// saved is shown as it now stands.
    pub fn advance(&mut self, games: &GameFolder) -> Option<Report> {
        if std::mem::take(&mut self.is_wanted) {
            let ids = self.game_ids();
            self.found.clear();
            self.to_read = Some(ids.clone().unwrap_or_default());
            return Some(Report::Failed(ids.err()?.reading(&self.folder)));
        }
        if let Some(id) = self.to_read.as_mut()?.pop() {
            let entry = self.entry(id.clone(), games)?;
            self.found.insert(id, entry);
            return None;
        }
        self.to_read = None;
        for (id, game) in &games.unsaved {
            let entry = Entry {
                id: id.clone(),
                path: self.folder.join(&id.0),
                date: game.started.unwrap_or_else(Timestamp::now),
                summary: Ok(Summary::of(game)),
            };
            self.found.insert(id.clone(), entry);
        }
        let mut entries = Vec::from_iter(std::mem::take(&mut self.found).into_values());
        entries.sort_by(|a, b| (b.date, &b.id).cmp(&(a.date, &a.id)));
        Some(Report::Listed(entries))
    }

    /// `None` if the file has gone since the folder was read, or is itself a folder.
    fn entry(&mut self, id: GameId, games: &GameFolder) -> Option<Entry> {
        let path = self.folder.join(&id.0);
        let metadata = fs::metadata(&path).or_else(|_| path.symlink_metadata());
        let metadata = metadata.ok().filter(|metadata| !metadata.is_dir())?;
        let written = metadata.modified().unwrap_or(SystemTime::UNIX_EPOCH);
        let stamp = (metadata.len(), written);
        if let Some((_, entry)) = self.known.get(&id).filter(|(known, _)| *known == stamp) {
            return Some(entry.clone());
        }
        let settled = written.elapsed().is_ok_and(|age| age > SETTLING);
        let bytes = disk::read_existing(&path).map_err(|cause| cause.reading(&id.0));
        // A disk's refusal can pass while the file stays the same.
        let lasting = settled && bytes.is_ok();
        let game = bytes.and_then(|bytes| read_game(id.as_ref(), &bytes));
        let game = game.map(|game| games.earlier.with_ids(&id, game));
        let started = game.as_ref().ok().and_then(|game| game.started);
        let entry = Entry {
            id: id.clone(),
            path,
            date: started.unwrap_or_else(|| written.try_into().unwrap_or(Timestamp::UNIX_EPOCH)),
            summary: game.map(|game| Summary::of(&game)),
        };
        if lasting {
            self.known.insert(id, (stamp, entry.clone()));
        }
        Some(entry)
    }

    /// The game whose file was written last.
    pub fn newest(&self) -> Option<GameId> {
        let dated = self.game_ids().ok()?.into_iter().filter_map(|id| {
            let metadata = fs::metadata(self.folder.join(&id.0)).ok()?;
            metadata.is_file().then_some((metadata.modified().ok(), id))
        });
        dated.max().map(|(_, id)| id)
    }

    /// A game whose file holds these bytes, or this game as we write it: the one called `name`, if
    /// that does.
    pub fn holding(&self, name: &Path, bytes: &[u8], game: &Game) -> Option<GameId> {
        let as_we_write_it = write_game(game).unwrap_or_default();
        let spellings = [bytes, as_we_write_it.as_bytes()];
        let holds = |id: &GameId| {
            let path = self.folder.join(&id.0);
            let size = fs::metadata(&path).map_or(0, |metadata| metadata.len());
            let may_hold = size > 0 && spellings.iter().any(|bytes| size == bytes.len() as u64);
            may_hold
                && disk::read_existing(&path).is_ok_and(|found| spellings.contains(&&found[..]))
        };
        let ids = self.game_ids().ok()?.into_iter();
        ids.filter(holds).max_by_key(|id| id.as_ref() == name)
    }

    pub fn game_ids(&self) -> Result<Vec<GameId>, FileErrorKind> {
        let entries = match fs::read_dir(&self.folder) {
            Err(error) if disk::is_absence(&error) => return Ok(Vec::new()),
            entries => entries?.collect::<Result<Vec<_>, _>>()?,
        };
        let names = entries.iter().map(fs::DirEntry::file_name);
        let games = names.filter(|name| disk::has_game_name(name.as_ref()));
        Ok(games.map(GameId).collect())
    }
}
