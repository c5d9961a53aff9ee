//! Changes to the shared files that are still to be written.

use super::format::{LastGame, Session, copy_changed_settings};
use super::game_folder::GameFolder;
use super::{Home, Problem, Progress, ProgressChange, Report, Settings, WindowShape, shared};

#[derive(Default)]
pub struct Waiting {
    /// Each change, as the settings before and after it.
    pub settings: Vec<(Settings, Settings)>,
    pub progress: Vec<ProgressChange>,
    pub last_game: Option<LastGame>,
    pub window: Option<WindowShape>,
}

impl Waiting {
    pub fn flush_settings(
        &mut self,
        home: &Home,
        reports: &mut Vec<Report>,
    ) -> Result<(), Problem> {
        let Some(&(first, _)) = self.settings.first() else {
            return Ok(());
        };
        let change = |settings: &mut Settings| {
            for (before, after) in &self.settings {
                copy_changed_settings(before, after, settings);
            }
        };
        shared::update(home, first, change, reports)?;
        self.settings.clear();
        Ok(())
    }

    pub fn flush_progress(
        &mut self,
        home: &Home,
        reports: &mut Vec<Report>,
    ) -> Result<(), Problem> {
        if self.progress.is_empty() {
            return Ok(());
        }
        let change = |progress: &mut Progress| {
            for change in &self.progress {
                progress.apply(change.clone());
            }
        };
        shared::update(home, Progress::default(), change, reports)?;
        self.progress.clear();
        Ok(())
    }

    pub fn flush_session(
        &mut self,
        home: &Home,
        games: &mut GameFolder,
        reports: &mut Vec<Report>,
    ) -> Result<(), Problem> {
        // A game is pointed to only once it has a file.
        let last_game = match &self.last_game {
            Some(LastGame::Saved(id)) => Some(games.file_of(id).clone())
                .filter(|file| games.has_file(file))
                .map(LastGame::Saved),
            blank => blank.clone(),
        };
        let ready = last_game.is_some();
        if !ready && self.window.is_none() {
            return Ok(());
        }
        let change = |session: &mut Session| {
            session.window = self.window.or(session.window);
            match (&session.last_game, last_game) {
                (_, None) => {}
                // Merely starting a second copy must not displace the game in the first.
                (Some(LastGame::Saved(id)), Some(LastGame::Blank(_)))
                    if games.claim(id).is_err() => {}
                (_, last_game) => session.last_game = last_game,
            }
        };
        shared::update(home, Session::default(), change, reports)?;
        self.window = None;
        self.last_game.take_if(|_| ready);
        Ok(())
    }
}
