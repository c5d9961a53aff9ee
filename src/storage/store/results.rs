//! Files that are written from what the store holds, since the window's own copy may be behind.

use std::path::PathBuf;

use super::{Reports, Store};
use crate::learn::exercises::ExerciseSet;
use crate::storage::format::copy_of_progress;
use crate::storage::{Contents, Report, Results, disk, write_exercises, write_game};

impl Store {
    pub(super) fn save_results(
        &mut self,
        path: PathBuf,
        sets: Vec<ExerciseSet>,
        put_away: bool,
    ) -> Reports {
        self.progress.reread();
        let results = Results::of(self.progress.latest(), sets);
        let text = results.write().map_err(|cause| cause.writing(&path))?;
        self.games.export(&path, text.as_bytes())?;
        Ok(vec![match put_away {
            true => Report::PutAway(path, results.progress.players.into_keys().collect()),
            false => Report::Exported(path),
        }])
    }

    /// Copies all that waits to be saved. The one that the notice names comes first and goes to
    /// `path`, and any others are numbered beside it.
    pub(super) fn copy_unsaved(&self, path: PathBuf) -> Reports {
        let games = self.games.unsaved().into_iter();
        let mut texts = Vec::from_iter(games.map(|(_, game)| write_game(game)));
        let others = (self.sets.unsaved().map(write_exercises))
            .chain(self.progress.unsaved().as_ref().map(copy_of_progress))
            .chain(self.settings.unsaved().as_ref().map(Contents::write))
            .chain(self.rule_sets.unsaved().as_ref().map(Contents::write));
        texts.extend(others.map(|text| text.map_err(|cause| cause.writing(&path))));
        let files = texts.len();
        for (place, text) in texts.into_iter().enumerate() {
            let file = match place {
                0 => path.clone(),
                _ => disk::free_path(&path),
            };
            self.games.export(&file, text?.as_bytes())?;
        }
        Ok(vec![Report::UnsavedCopied(path, files)])
    }
}
