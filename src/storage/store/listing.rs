//! Summarises the library one file at a time, so that a save never waits for all of it.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use jiff::Timestamp;

use crate::record::Game;
use crate::storage::{Entry, FileError, FileErrorKind, GameId, Summary, disk, read_game};

/// The coarsest clock of a disk. A file younger than this can change again and keep its time.
const SETTLING: Duration = Duration::from_secs(2);

/// A file's size and time.
type Stamp = (u64, SystemTime);

pub struct Listing {
    folder: PathBuf,
    known: HashMap<GameId, (Stamp, Entry)>,
    to_read: Vec<GameId>,
    found: Vec<Entry>,
}

impl Listing {
    pub fn new(folder: PathBuf) -> Self {
        Self {
            folder,
            known: HashMap::new(),
            to_read: Vec::new(),
            found: Vec::new(),
        }
    }

    pub fn begin(&mut self) -> Result<(), FileError> {
        self.found.clear();
        self.to_read.clear();
        self.to_read = game_ids(&self.folder).map_err(|cause| cause.reading(&self.folder))?;
        Ok(())
    }

    /// For a game that is saved while the list is made.
    pub fn look_again(&mut self, id: &GameId) {
        self.found.retain(|entry| entry.id != *id);
        self.to_read.retain(|other| other != id);
        // Last in line, so that saving it often does not starve the rest.
        self.to_read.insert(0, id.clone());
    }

    /// Looks at one more file, and says whether there was one.
    pub fn advance(&mut self) -> bool {
        let Some(id) = self.to_read.pop() else {
            return false;
        };
        let entry = self.entry(id);
        self.found.extend(entry);
        true
    }

    /// All that was found, newest first. A game that waits to be saved is shown as it now stands.
    pub fn finish(&mut self, unsaved: &[(&GameId, &Game)]) -> Vec<Entry> {
        let mut entries = std::mem::take(&mut self.found);
        entries.retain(|entry| unsaved.iter().all(|(id, _)| entry.id != **id));
        entries.extend(unsaved.iter().map(|&(id, game)| Entry {
            id: id.clone(),
            path: self.folder.join(&id.0),
            date: game.started.unwrap_or_else(Timestamp::now),
            summary: Ok(Summary::of(game)),
        }));
        entries.sort_by(|a, b| (b.date, &b.id).cmp(&(a.date, &a.id)));
        entries
    }

    /// `None` if the file has gone since the folder was read, or is itself a folder.
    fn entry(&mut self, id: GameId) -> Option<Entry> {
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
        let game = bytes.and_then(|bytes| read_game(&id.0, &bytes));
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
}

/// The game whose file was written last.
pub fn newest(folder: &Path) -> Option<GameId> {
    let dated = game_ids(folder).ok()?.into_iter().filter_map(|id| {
        let metadata = fs::metadata(folder.join(&id.0)).ok()?;
        metadata.is_file().then_some((metadata.modified().ok(), id))
    });
    dated.max().map(|(_, id)| id)
}

/// A game whose file holds exactly one of `spellings`: the one called `name`, if that does.
pub fn holding(folder: &Path, name: &OsStr, spellings: [&[u8]; 2]) -> Option<GameId> {
    let holds = |id: &GameId| {
        let path = folder.join(&id.0);
        let size = fs::metadata(&path).map_or(0, |metadata| metadata.len());
        spellings.iter().any(|&bytes| {
            size > 0
                && size == bytes.len() as u64
                && disk::read_existing(&path).is_ok_and(|found| found == bytes)
        })
    };
    let ids = game_ids(folder).ok()?.into_iter();
    ids.filter(holds).max_by_key(|id| id.0 == name)
}

fn game_ids(folder: &Path) -> Result<Vec<GameId>, FileErrorKind> {
    let entries = match fs::read_dir(folder) {
        Err(error) if disk::is_absence(&error) => return Ok(Vec::new()),
        entries => entries?,
    };
    let mut ids = Vec::new();
    for entry in entries {
        let name = entry?.file_name();
        if disk::has_game_name(Path::new(&name)) {
            ids.push(GameId(name));
        }
    }
    Ok(ids)
}
