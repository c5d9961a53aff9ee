//! The requests that have an answer: opening, exporting, and the list of games.

use std::path::{Path, PathBuf};

use super::{ListState, Reports, Store, listing};

use crate::storage::format::MAX_RESULTS_BYTES;
use crate::storage::{
    FileError, FileErrorKind, GameId, Intent, Loaded, Report, Results, disk, write_game,
};

impl Store {
    pub(super) fn open_game(&mut self, id: GameId, intent: Intent) -> Reports {
        let (own, game) = match self.games.check_out(&id)? {
            Some(game) => (Some(self.opened.insert(id.clone()).clone()), game),
            None => (None, self.games.read(&id)?),
        };
        let opened = Report::Opened(own, Box::new(game), intent);
        Ok(with_notice(opened, self.games.lost_letters(&id)))
    }

    /// A game that the library already has is opened there, and not copied in again.
    pub(super) fn import(&mut self, path: &Path) -> Reports {
        let name = path.file_name().unwrap_or(path.as_os_str());
        let unreadable = |cause: FileErrorKind| cause.reading(name);
        let bytes = disk::read_existing_up_to(path, MAX_RESULTS_BYTES).map_err(unreadable)?;
        let mut faults = Vec::new();
        if let Some(results) = Results::read(&bytes, &mut faults).map_err(unreadable)? {
            let left_out = |fault| Report::Failed(FileError::PartLeftOut(name.into(), fault));
            let mut reports = vec![Report::ResultsRead(results.into())];
            reports.extend(faults.into_iter().map(left_out));
            return Ok(reports);
        }
        let (loaded, notice) = Loaded::read(name.as_ref(), &bytes)?;
        let game = match loaded {
            Loaded::Game(game) => game,
            Loaded::Exercises(set) => return Ok(with_notice(Report::SetRead(set.into()), notice)),
        };
        let as_we_write_it = write_game(&game).unwrap_or_default();
        let spellings = [&bytes, as_we_write_it.as_bytes()];
        match listing::holding(&self.home.games_folder(), name, spellings) {
            Some(id) => self.open_game(id, Intent::Resume),
            None => Ok(with_notice(
                Report::Opened(None, game, Intent::Resume),
                notice,
            )),
        }
    }

    pub(super) fn export(&self, path: PathBuf, bytes: &[u8]) -> Reports {
        self.games.export(&path, bytes)?;
        Ok(vec![Report::Exported(path)])
    }

    pub(super) fn rename(&mut self, id: GameId, title: String) -> Reports {
        let Some(mut game) = self.games.check_out(&id)? else {
            return Err(FileError::NotRenamed(id.0.into(), FileErrorKind::InUse));
        };
        game.title = title;
        self.games.put(id, game);
        Ok(vec![])
    }

    pub(super) fn duplicate(&mut self, of: &GameId, copy: GameId, title: String) -> Reports {
        let mut game = self.games.read(of)?;
        game.title = title;
        self.games.put(copy, game);
        Ok(vec![])
    }

    pub(super) fn delete(&mut self, id: GameId) -> Reports {
        self.games.delete(&id)?;
        self.opened.take_if(|opened| *opened == id);
        Ok(vec![Report::Deleted(id)])
    }

    pub fn is_listing(&self) -> bool {
        self.list != ListState::Idle
    }

    /// Does one file's worth of listing. The last piece gives `Report::Listed`.
    pub fn list_more(&mut self) -> Option<Report> {
        match self.list {
            ListState::Idle => None,
            ListState::Wanted => {
                self.list = ListState::Reading;
                self.listing.begin().err().map(Report::Failed)
            }
            ListState::Reading if self.listing.advance() => None,
            ListState::Reading => {
                self.list = ListState::Idle;
                Some(Report::Listed(self.listing.finish(&self.games.unsaved())))
            }
        }
    }
}

fn with_notice(report: Report, notice: Option<FileError>) -> Vec<Report> {
    [report]
        .into_iter()
        .chain(notice.map(Report::Failed))
        .collect()
}
