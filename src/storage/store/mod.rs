//! Answers the app's requests, and holds whatever is not yet on the disk.

mod game_folder;
mod jobs;
mod listing;
mod locks;
mod protocol;
mod results;
mod rule_sets;
mod set_folder;
mod settings;
mod shared;
mod summary;

pub use protocol::{Entry, GameId, Intent, Report, Request, Startup, WindowShape};
pub use rule_sets::{MAX_RULE_SETS, RuleSet, RuleSetChange, RuleSets};
pub use set_folder::SetChange;
pub use settings::{Percent, Preview, Settings, ThemeChoice};
pub(super) use shared::Contents;
pub use summary::Summary;

use std::collections::BTreeMap;

use game_folder::GameFolder;
use listing::Listing;
use set_folder::SetFolder;
use shared::SharedFile;

use super::format::{LastGame, Session};
use super::{FileError, Home, disk};
use crate::learn::progress::{Learner, Name, Progress, ProgressChange};
use crate::record::Game;

pub struct Store {
    home: Home,
    games: GameFolder,
    sets: SetFolder,
    listing: Listing,
    list: ListState,
    in_play: Option<GameId>,
    /// The game that was opened last, until the game in play changes.
    opened: Option<GameId>,
    settings: SharedFile<Settings>,
    progress: SharedFile<Progress>,
    /// As they were in the file, where another copy of the app may have added to them.
    removed: BTreeMap<Name, Learner>,
    rule_sets: SharedFile<RuleSets>,
    session: SharedFile<Session>,
    /// The game in play, until the session names it.
    last_game: Option<LastGame>,
    /// What the app was last told cannot be saved.
    trouble: Option<FileError>,
    /// Whether the drafts of killed copies have been cleared away.
    swept: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum ListState {
    Idle,
    Wanted,
    Reading,
}

impl Store {
    /// Reads what the first frame needs, and nothing more.
    pub fn open(home: Home) -> (Self, Startup) {
        let mut problems = Vec::from_iter(home.problem());
        let settings = home.settings_folder().join("settings.ron");
        let data = |name| home.data_folder().join(name);

        let mut store = Self {
            games: GameFolder::new(home.clone()),
            sets: SetFolder::new(home.clone()),
            listing: Listing::new(home.games_folder()),
            settings: SharedFile::open(settings, &home, &mut problems),
            progress: SharedFile::open(data("progress.ron"), &home, &mut problems),
            rule_sets: SharedFile::open(data(rule_sets::RULE_SETS_FILE), &home, &mut problems),
            session: SharedFile::open(data("session.ron"), &home, &mut problems),
            home,
            removed: BTreeMap::new(),
            list: ListState::Idle,
            in_play: None,
            opened: None,
            last_game: None,
            trouble: None,
            swept: false,
        };
        let session = store.session.contents.clone();
        let game = store.resume(session.last_game).unwrap_or_else(|problem| {
            problems.push(problem);
            None
        });
        problems.extend(
            store
                .in_play
                .as_ref()
                .and_then(|id| store.games.lost_letters(id)),
        );
        store.release_unused();
        let startup = Startup {
            sets: store.sets.read_changed(&mut problems),
            settings: Settings::clone(&store.settings.contents),
            progress: store.progress.contents.clone(),
            game,
            rule_sets: store.rule_sets.contents.clone(),
            window: session.window,
            problems,
        };
        (store, startup)
    }

    fn resume(
        &mut self,
        last: Option<LastGame>,
    ) -> Result<Option<(Option<GameId>, Game)>, FileError> {
        let id = match last {
            Some(LastGame::Blank(game)) => return Ok(Some((None, *game))),
            Some(LastGame::Saved(id)) if self.games.has_file(&id) => Some(id),
            _ => listing::newest(&self.home.games_folder()),
        };
        let Some(id) = id else { return Ok(None) };
        let game = self.games.check_out(&id)?;
        self.in_play = game.is_some().then(|| id.clone());
        Ok(game.map(|game| (Some(id), game)))
    }

    /// Carries out a request to its end, and tries again whatever could not be saved before.
    #[cfg(test)]
    pub fn handle(&mut self, request: Request) -> Vec<Report> {
        let mut reports = self.accept(request);
        reports.extend(self.flush());
        while self.is_listing() {
            reports.extend(self.list_more());
        }
        reports
    }

    /// Takes a request, but leaves its saving to `flush` and its listing to `list_more`.
    pub fn accept(&mut self, request: Request) -> Vec<Report> {
        match request {
            Request::Save(id, game) => self.save(id, *game),
            Request::Keep(id, game) => self.games.put(id, *game),
            Request::Resume(id) => self.put_in_play(id.clone(), LastGame::Saved(id)),
            Request::ChangeSettings { before, after } => {
                self.settings
                    .change(move |settings| settings.take_changes(&before, &after));
            }
            Request::ChangeProgress(change) => return self.change_progress(change),
            Request::RereadProgress(asked) => {
                if self.progress.reread() {
                    return vec![Report::Progress(asked, self.progress.latest().into())];
                }
            }
            Request::ChangeRuleSets(change) => {
                self.rule_sets.change(move |sets| sets.apply(&change))
            }
            Request::RememberWindow(shape) => {
                self.session
                    .change(move |session| session.window = Some(shape));
            }
            Request::List => self.list = ListState::Wanted,
            Request::Open(id, intent) => {
                return self.after_saving(|store| store.open_game(id, intent));
            }
            Request::Import(path) => {
                return self.after_saving(|store| store.import(&path));
            }
            Request::Export(path, bytes) => {
                return self.after_saving(|store| store.export(path, &bytes));
            }
            Request::SaveResults {
                path,
                sets,
                put_away,
            } => return self.after_saving(|store| store.save_results(path, sets, put_away)),
            Request::CopyUnsaved(path) => {
                return self.after_saving(|store| store.copy_unsaved(path));
            }
            Request::Rename(id, title) => return self.change(|store| store.rename(id, title)),
            Request::Duplicate { of, copy, title } => {
                return self.change(|store| store.duplicate(&of, copy, title));
            }
            Request::SaveSet(change) => self.sets.change(*change),
            Request::RemoveSet(id) => {
                return self.after_saving(|store| store.sets.remove(id).map(|()| vec![]));
            }
            Request::FindSets => {
                // Their faults were told at the start.
                let found = |store: &mut Self| store.sets.read_changed(&mut Vec::new());
                return self.after_saving(|store| Ok(vec![Report::SetsFound(found(store))]));
            }
            Request::Delete(id) => return self.change(|store| store.delete(id)),
            Request::Restore(id) => {
                return self.change(|store| store.games.restore(&id).map(|()| vec![]));
            }
        }
        Vec::new()
    }

    /// Does a job that must find earlier saves on the disk.
    fn after_saving(&mut self, job: impl FnOnce(&mut Self) -> Reports) -> Vec<Report> {
        let mut reports = self.flush();
        reports.extend(job(self).unwrap_or_else(|problem| vec![Report::Failed(problem)]));
        reports
    }

    /// Does a job that changes the library.
    fn change(&mut self, job: impl FnOnce(&mut Self) -> Reports) -> Vec<Report> {
        self.list = ListState::Wanted;
        self.after_saving(job)
    }

    fn change_progress(&mut self, mut change: ProgressChange) -> Vec<Report> {
        let mut reports = Vec::new();
        match &mut change {
            ProgressChange::Remove(names) => {
                reports = self.flush();
                self.progress.keep_as = Some("before-removal.ron");
                self.progress.reread();
                let mut players = self.progress.latest().players;
                let records = names.iter().filter_map(|name| players.remove_entry(name));
                self.removed.extend(records);
            }
            ProgressChange::Restore { name, record, .. } => {
                record.join(self.removed.remove(name).unwrap_or_default());
            }
            _ => {}
        }
        self.progress
            .change(move |progress| progress.apply(change.clone()));
        reports
    }

    fn save(&mut self, id: GameId, game: Game) {
        if game.is_worth_keeping() || self.games.holds(&id) {
            self.games.put(id.clone(), game);
            if self.list == ListState::Reading {
                self.listing.look_again(&id);
            }
            self.put_in_play(id.clone(), LastGame::Saved(id));
        } else {
            self.put_in_play(id, LastGame::Blank(Box::new(game)));
        }
    }

    fn put_in_play(&mut self, id: GameId, last: LastGame) {
        if self.in_play.as_ref() != Some(&id) {
            self.opened = None;
            self.rescue_game();
        }
        if let LastGame::Saved(id) = &last {
            // If another copy has it, the save goes to a new file.
            let _ = self.games.claim(&self.games.file_of(id).clone());
        }
        self.in_play = Some(id);
        self.last_game = Some(last);
    }

    /// Writes all that waits. What fails goes on waiting.
    pub fn flush(&mut self) -> Vec<Report> {
        let mut reports = Vec::new();
        if self.in_play.is_some() && !std::mem::replace(&mut self.swept, true) {
            disk::sweep(&self.home.games_folder());
            disk::sweep(&self.home.sets_folder());
            disk::sweep(self.home.data_folder());
            disk::sweep(self.home.settings_folder());
        }
        self.rescue_game();
        let results = [
            self.games.flush(&mut reports),
            self.sets.flush(&mut reports),
            self.progress.flush(&mut reports),
            self.settings.flush(&mut reports),
            self.rule_sets.flush(&mut reports),
            self.flush_session(&mut reports),
        ];
        self.release_unused();
        let trouble = results.into_iter().find_map(Result::err);
        if trouble != self.trouble {
            reports.push(trouble.clone().map_or(Report::Saved, Report::Unsaved));
            self.trouble = trouble;
        }
        reports
    }

    fn flush_session(&mut self, reports: &mut Vec<Report>) -> Result<(), FileError> {
        // A game is pointed to only once it has a file.
        let last_game = match &self.last_game {
            Some(LastGame::Saved(id)) => Some(self.games.file_of(id).clone())
                .filter(|file| self.games.has_file(file))
                .map(LastGame::Saved),
            blank => blank.clone(),
        };
        let Some(last_game) = last_game else {
            return self.session.flush(reports);
        };
        let change = |session: &mut Session| match (&session.last_game, last_game) {
            // Merely starting a second copy must not displace the game in the first.
            (Some(LastGame::Saved(id)), LastGame::Blank(_)) if self.games.claim(id).is_err() => {}
            (_, last_game) => session.last_game = Some(last_game),
        };
        self.session.update(change, reports)?;
        self.last_game = None;
        Ok(())
    }

    fn rescue_game(&mut self) {
        if let Some(id) = &self.in_play {
            self.games.rescue(id);
        }
    }

    /// The last `flush`. It also writes again any file that has gone.
    pub fn close(mut self) -> Vec<Report> {
        self.settings.rescue();
        self.progress.rescue();
        self.rule_sets.rescue();
        self.session.rescue();
        let mut reports = self.flush();
        if self.has_unsaved() {
            self.games.last_chance = true;
            reports.extend(self.flush());
        }
        reports
    }

    /// Whether the latest `flush` left anything unwritten.
    pub fn has_unsaved(&self) -> bool {
        self.trouble.is_some()
    }

    fn release_unused(&mut self) {
        let used: Vec<_> = self.in_play.iter().chain(&self.opened).cloned().collect();
        self.games.release_all_but(&used);
    }
}

/// What a job has to tell, if anything.
type Reports = Result<Vec<Report>, FileError>;
