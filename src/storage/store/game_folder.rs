//! The folder of games. No file in it is written over unless this copy knows what it holds.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

use super::locks::{GameLock, Taken};
use super::typed_game::TypedGame;
use crate::record::{Game, MAX_NAME_CHARS};
use crate::rules::BySide;
use crate::storage::format::{EarlierGames, loses_letters};
use crate::storage::{FileError, FileErrorKind, GameId, Home, Report, disk, read_game, write_game};

#[derive(Default)]
pub struct GameFolder {
    home: Home,
    pub earlier: EarlierGames,
    /// Games that wait to be written.
    pub unsaved: BTreeMap<GameId, Game>,
    /// Each deleted game, as it stood if it was waiting then.
    deleted: HashMap<GameId, Option<Game>>,
    /// What each file held when this copy last read or wrote it.
    seen: HashMap<GameId, Vec<u8>>,
    /// Those of them that hold more than their game, such as comments, until a copy is kept.
    typed: HashMap<GameId, TypedGame>,
    /// The new file of each game whose own was not ours to write over.
    diverted: HashMap<GameId, GameId>,
    locks: HashMap<GameId, GameLock>,
    /// Whether there will be no later try.
    pub last_chance: bool,
}

impl GameFolder {
    pub fn new(home: Home) -> Self {
        Self {
            home,
            ..Self::default()
        }
    }

    fn path(&self, id: &GameId) -> PathBuf {
        self.home.games_folder().join(&id.0)
    }

    /// The file that a game is saved to.
    pub fn file_of<'a>(&'a self, id: &'a GameId) -> &'a GameId {
        self.diverted.get(id).unwrap_or(id)
    }

    pub fn has_file(&self, id: &GameId) -> bool {
        disk::exists(&self.path(id))
    }

    pub fn holds(&self, id: &GameId) -> bool {
        self.unsaved.contains_key(id) || self.has_file(self.file_of(id))
    }

    /// Keeps other copies from a game, until `release_all_but`.
    pub fn claim(&mut self, id: &GameId) -> Result<(), Taken> {
        if !self.locks.contains_key(id)
            && let Some(lock) = GameLock::take(&self.home.locks_folder(), id)?
        {
            self.locks.insert(id.clone(), lock);
        }
        Ok(())
    }

    /// Games that wait to be written stay claimed too.
    pub fn release_all_but(&mut self, kept: &[GameId]) {
        let needed = kept.iter().chain(self.unsaved.keys());
        let files: Vec<_> = needed.map(|id| self.file_of(id).clone()).collect();
        self.locks.retain(|id, _| files.contains(id));
    }

    /// A game as it now stands, without a claim to it.
    pub fn read(&self, id: &GameId) -> Result<Game, FileError> {
        match self.unsaved.get(id) {
            Some(game) => Ok(game.clone()),
            None => {
                let game = read_game(id.as_ref(), &self.bytes_of(id)?)?;
                Ok(self.earlier.with_ids(id, game))
            }
        }
    }

    fn bytes_of(&self, id: &GameId) -> Result<Vec<u8>, FileError> {
        disk::read_existing(&self.path(id)).map_err(|cause| cause.reading(&id.0))
    }

    /// Claims a game and reads it, to be changed. `None` if another copy has it.
    pub fn check_out(&mut self, id: &GameId) -> Result<Option<Game>, FileError> {
        if self.unsaved.contains_key(id) || self.claim(id).is_err() {
            return Ok(self.unsaved.get(id).cloned());
        }
        let bytes = self.bytes_of(id)?;
        let as_written = read_game(id.as_ref(), &bytes)?;
        let game = self.earlier.with_ids(id, as_written.clone());
        self.typed.remove(id);
        let typed = TypedGame::of(&bytes, &as_written, &game);
        self.typed.extend(typed.map(|typed| (id.clone(), typed)));
        self.seen.insert(id.clone(), bytes);
        self.diverted.remove(id);
        Ok(Some(game))
    }

    /// A notice if a game that was checked out has lost some of its letters.
    pub fn lost_letters(&self, id: &GameId) -> Option<FileError> {
        disk::lost_letters(id.as_ref(), self.seen.get(id)?)
    }

    /// Has a game written again if its file has gone without being deleted here.
    pub fn rescue(&mut self, id: &GameId) {
        let file = self.file_of(id);
        let is_gone = !self.holds(id) && !self.deleted.contains_key(file);
        let bytes = self.seen.get(file).filter(|_| is_gone);
        if let Some(Ok(game)) = bytes.map(|bytes| read_game(file.as_ref(), bytes)) {
            self.put(id.clone(), self.earlier.with_ids(file, game));
        }
    }

    /// The game is written by the next `flush` that succeeds.
    pub fn put(&mut self, id: GameId, mut game: Game) {
        // Better a name cut short than a game that can never be saved.
        let BySide { south, north } = &mut game.players;
        for name in [&mut game.title, &mut south.name, &mut north.name] {
            if let Some((end, _)) = name.char_indices().nth(MAX_NAME_CHARS) {
                name.truncate(end);
            }
        }
        self.unsaved.insert(id, game);
    }

    /// Tries every waiting game, and gives the first problem.
    pub fn flush(&mut self, reports: &mut Vec<Report>) -> Result<(), FileError> {
        let mut result = Ok(());
        for (id, game) in std::mem::take(&mut self.unsaved) {
            if let Err(problem) = self.write(&id, &game, reports) {
                self.unsaved.insert(id, game);
                result = result.and(Err(problem));
            }
        }
        result
    }

    fn write(&mut self, id: &GameId, game: &Game, told: &mut Vec<Report>) -> Result<(), FileError> {
        let text = write_game(game)?;
        let usual = self.file_of(id).clone();
        let usual_path = self.path(&usual);
        disk::make_folder_for(&usual_path).map_err(|cause| cause.writing(&usual_path))?;
        if let Some(typed) = self.typed.get(&usual).filter(|typed| typed.is_still(game)) {
            // It has only been looked through, which is not worth what was typed.
            return match disk::exists(&usual_path) {
                true => Ok(()),
                false => disk::write_file(&usual_path, &typed.bytes),
            };
        }
        let obstacle = match self.obstacle(&usual) {
            // A file that cannot be read just now is no reason to split a game in two.
            Some(cause) if cause.may_pass() && !self.last_chance => {
                return Err(cause.writing(&usual_path));
            }
            obstacle => obstacle,
        };
        let file = match obstacle {
            Some(_) => self.claim_name_beside(&usual),
            None => usual.clone(),
        };
        if let Some(typed) = self.typed.get(&file) {
            let copy = typed.keep_as(&self.home.originals_folder().join(&file.0))?;
            told.push(Report::OriginalKept(copy));
            self.typed.remove(&file);
        }
        disk::write_file(&self.path(&file), &text)?;
        self.seen.insert(file.clone(), text.into_bytes());
        if let Some(cause) = obstacle {
            let notice = FileError::Diverted(usual.0.into(), (&file.0).into(), cause);
            told.push(Report::Failed(notice));
            self.diverted.insert(id.clone(), file);
        }
        Ok(())
    }

    /// Why a file must be left as it is, if it must.
    fn obstacle(&mut self, file: &GameId) -> Option<FileErrorKind> {
        if self.claim(file).is_err() {
            return Some(FileErrorKind::InUse);
        }
        let path = self.path(file);
        match disk::read(&path) {
            Ok(None) => None,
            Ok(Some(bytes)) if self.seen.get(file) != Some(&bytes) => Some(FileErrorKind::Changed),
            Ok(Some(bytes)) if loses_letters(&bytes) => Some(FileErrorKind::NotUtf8),
            Ok(Some(_)) => disk::is_read_only(&path).then_some(FileErrorKind::ReadOnly),
            Err(cause) => Some(cause),
        }
    }

    /// The first free one of `name-2.ron`, `name-3.ron`, …
    fn claim_name_beside(&mut self, file: &GameId) -> GameId {
        let mut names = disk::numbered(file.as_ref()).map(|name| GameId(name.into()));
        let free = names.find(|name| disk::is_free(&self.path(name)) && self.claim(name).is_ok());
        free.expect("the numbers never run out")
    }

    /// Moves a game to the folder of deleted games.
    pub fn delete(&mut self, id: &GameId) -> Result<(), FileError> {
        let refusal = |cause| FileError::NotDeleted((&id.0).into(), cause);
        self.claim(id)
            .map_err(|Taken| refusal(FileErrorKind::InUse))?;
        let (path, bin) = (self.path(id), self.home.deleted_folder().join(&id.0));
        if !disk::is_free(&path) {
            if !disk::is_free(&bin) {
                disk::move_file(&bin, &disk::free_path(&bin)).map_err(refusal)?;
            }
            disk::move_file(&path, &bin).map_err(refusal)?;
        }
        self.deleted.insert(id.clone(), self.unsaved.remove(id));
        Ok(())
    }

    /// Brings a deleted game back, under another name if its own has been taken since.
    pub fn restore(&mut self, id: &GameId) -> Result<(), FileError> {
        let bin = self.home.deleted_folder().join(&id.0);
        let moved = disk::move_file(&bin, &disk::free_path(&self.path(id)));
        match self.deleted.remove(id).flatten() {
            Some(game) => self.put(id.clone(), game),
            None => moved.map_err(|cause| FileError::NotRestored((&id.0).into(), cause))?,
        }
        Ok(())
    }

    /// Writes a file anywhere but over a game of the library, or one with letters that we cannot read.
    pub fn export(&self, path: &Path, contents: &[u8]) -> Result<(), FileError> {
        let real = |path: &Path| fs::canonicalize(path).ok();
        let games = real(&self.home.games_folder());
        let folder = real(path).and_then(|file| real(file.parent()?));
        let folders = [folder, path.parent().and_then(real)];
        let is_game = games.is_some() && folders.contains(&games) && disk::has_game_name(path);
        match disk::read(path) {
            Ok(Some(bytes)) if is_game && bytes == contents => Ok(()),
            Ok(Some(_)) | Err(_) if is_game => Err(FileErrorKind::InLibrary.writing(path)),
            Ok(Some(bytes)) if disk::has_game_name(path) && loses_letters(&bytes) => {
                Err(FileErrorKind::NotUtf8.writing(path))
            }
            _ => disk::write_file(path, contents),
        }
    }
}
