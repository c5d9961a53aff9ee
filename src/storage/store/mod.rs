//! Answers the app's requests, and holds whatever is not yet on the disk.

mod classes;
mod game_folder;
mod jobs;
mod listing;
mod locks;
mod protocol;
mod rule_sets;
mod set_folder;
mod settings;
mod shared;
mod summary;
mod typed_game;
mod upgrade;
mod upgrade_games;

pub use classes::{ClassChange, KeptClass};
pub use protocol::{GameId, Intent, Report, Request, Startup, WindowShape};
pub use rule_sets::{MAX_RULE_SETS, RuleSet, RuleSetChange, RuleSets};
pub use set_folder::{SetChange, SetNews};
pub use settings::{LanguageCode, Percent, Preview, Settings, ThemeChoice};
pub(super) use shared::Contents;
pub use summary::{Entry, Summary};

use game_folder::GameFolder;
use listing::Listing;
use set_folder::SetFolder;
use shared::SharedFile;

use super::format::{EarlierGames, LastGame, Session, UnfinishedTask};
use super::{FileError, Home, disk};
use crate::learn::progress::Progress;
use crate::record::Game;

#[derive(Default)]
pub struct Store {
    home: Home,
    games: GameFolder,
    sets: SetFolder,
    listing: Listing,
    in_play: Option<GameId>,
    /// The game that was opened last, until the game in play changes.
    opened: Option<GameId>,
    settings: SharedFile<Settings>,
    progress: SharedFile<Progress>,
    earlier: SharedFile<EarlierGames>,
    rule_sets: SharedFile<RuleSets>,
    unfinished_task: SharedFile<Option<UnfinishedTask>>,
    session: SharedFile<Session>,
    /// The game in play, until the session names it.
    last_game: Option<LastGame>,
    /// What the app was last told cannot be saved.
    unsaved: Option<FileError>,
    /// Whether the drafts of killed copies have been cleared away.
    swept: bool,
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
            earlier: SharedFile::open(data("earlier-games.ron"), &home, &mut problems),
            rule_sets: SharedFile::open(data(rule_sets::RULE_SETS_FILE), &home, &mut problems),
            unfinished_task: SharedFile::open(data("unfinished-task.ron"), &home, &mut problems),
            session: SharedFile::open(data("session.ron"), &home, &mut problems),
            home,
            ..Self::default()
        };
        store.upgrade(&mut problems);
        let mut sets = store.sets.news();
        problems.append(&mut sets.problems);
        store.upgrade_games();
        store.games.earlier = store.earlier.latest();
        let session = store.session.contents.clone();
        let game = store.resume(session.last_game, &mut problems);
        store.release_unused();
        let startup = Startup {
            sets,
            unfinished_task: store.unfinished_task.contents.clone(),
            settings: store.settings.contents,
            progress: store.progress.latest(),
            game,
            rule_sets: store.rule_sets.contents.clone(),
            window: session.window,
            last_folder: session.last_folder,
            problems,
        };
        (store, startup)
    }

    fn resume(
        &mut self,
        last: Option<LastGame>,
        problems: &mut Vec<FileError>,
    ) -> Option<(Option<GameId>, Game)> {
        let id = match last {
            Some(LastGame::Blank(mut game)) => {
                self.upgrade_blank(&mut game);
                return Some((None, *game));
            }
            Some(LastGame::Saved(id)) if self.games.has_file(&id) => id,
            _ => self.listing.newest()?,
        };
        let game = self.games.check_out(&id);
        let game = game.map_err(|problem| problems.push(problem)).ok()??;
        problems.extend(self.games.lost_letters(&id));
        self.in_play = Some(id.clone());
        Some((Some(id), game))
    }

    pub fn is_listing(&self) -> bool {
        self.listing.is_under_way()
    }

    /// Does one file's worth of listing. The last piece gives `Report::Listed`.
    pub fn list_more(&mut self) -> Option<Report> {
        self.listing.advance(&self.games)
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

    /// Writes all that waits, and again any file that has gone. What fails goes on waiting.
    pub fn flush(&mut self) -> Vec<Report> {
        let mut reports = Vec::new();
        if self.in_play.is_some() && !std::mem::replace(&mut self.swept, true) {
            disk::sweep(&self.home.games_folder());
            disk::sweep(&self.home.sets_folder());
            disk::sweep(self.home.data_folder());
            disk::sweep(self.home.settings_folder());
        }
        self.rescue_game();
        self.settings.rescue();
        self.progress.rescue();
        self.earlier.rescue();
        self.rule_sets.rescue();
        let results = [
            self.games.flush(&mut reports),
            self.sets.flush(&mut reports),
            self.unfinished_task.flush(&mut reports),
            self.flush_people(&mut reports),
            self.settings.flush(&mut reports),
            self.rule_sets.flush(&mut reports),
            self.flush_session(&mut reports),
        ];
        self.release_unused();
        let unsaved = results.into_iter().find_map(Result::err);
        if unsaved != self.unsaved {
            reports.push(unsaved.clone().map_or(Report::Saved, Report::Unsaved));
            self.unsaved = unsaved;
        }
        reports
    }

    /// Games must not be given the ids of people who have not been saved.
    fn flush_people(&mut self, reports: &mut Vec<Report>) -> Result<(), FileError> {
        self.progress.flush(reports)?;
        self.earlier.flush(reports)
    }

    fn flush_session(&mut self, reports: &mut Vec<Report>) -> Result<(), FileError> {
        // Its version tells the next start that the earlier games have their ids.
        if self.earlier.unsaved().is_some() {
            return Ok(());
        }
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

    /// The last `flush`.
    pub fn close(mut self) -> Vec<Report> {
        self.unfinished_task.rescue();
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
        self.unsaved.is_some()
    }

    fn release_unused(&mut self) {
        let used: Vec<_> = self.in_play.iter().chain(&self.opened).cloned().collect();
        self.games.release_all_but(&used);
    }
}
