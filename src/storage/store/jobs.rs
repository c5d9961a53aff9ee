//! What is done for each request.

use std::path::{Path, PathBuf};

use super::{Contents, Store};
use crate::learn::progress::ProgressChange;
use crate::storage::Request::*;
use crate::storage::format::{
    LastGame, MAX_CLASS_BYTES, MAX_FILE_BYTES, UnfinishedTask, copy_of_progress, read_class,
};
use crate::storage::{
    FileError, FileErrorKind, GameId, Intent, Loaded, Report, Request, disk, write_exercises,
    write_game,
};

impl Store {
    /// Takes a request, but leaves its saving to `flush` and its listing to `list_more`.
    pub fn accept(&mut self, request: Request) -> Vec<Report> {
        let mut reports = match request.needs_earlier_saves() {
            true => self.flush(),
            false => Vec::new(),
        };
        if let List | Rename(..) | Duplicate { .. } | Delete(_) | Restore(_) = request {
            self.listing.ask();
        }
        if let Err(problem) = self.run(request, &mut reports) {
            reports.push(Report::Failed(problem));
        }
        reports
    }

    fn run(&mut self, request: Request, reports: &mut Vec<Report>) -> Result<(), FileError> {
        match request {
            Save(id, game) if game.is_worth_keeping() || self.games.holds(&id) => {
                self.games.put(id.clone(), *game);
                self.listing.look_again(&id);
                self.put_in_play(id.clone(), LastGame::Saved(id));
            }
            Save(id, blank) => self.put_in_play(id, LastGame::Blank(blank)),
            Keep(id, game) => self.games.put(id, *game),
            Resume(id) => self.put_in_play(id.clone(), LastGame::Saved(id)),
            Open(id, intent) => self.open_game(id, intent, reports)?,
            List => {}
            Rename(id, title) => {
                let in_use = FileError::NotRenamed((&id.0).into(), FileErrorKind::InUse);
                let mut game = self.games.check_out(&id)?.ok_or(in_use)?;
                game.title = title;
                self.games.put(id, game);
            }
            Duplicate { of, copy, title } => {
                let mut game = self.games.read(&of)?;
                game.title = title;
                self.games.put(copy, game);
            }
            Delete(id) => {
                self.games.delete(&id)?;
                self.opened.take_if(|opened| *opened == id);
                reports.push(Report::Deleted(id));
            }
            Restore(id) => self.games.restore(&id)?,

            ChangeSettings { before, after } => {
                self.settings
                    .change(move |settings| settings.take_changes(&before, &after));
            }
            ChangeProgress(change) => self.change_progress(change),
            RereadProgress(asked) => {
                if self.progress.reread() {
                    reports.push(Report::Progress(asked, self.progress.latest().into()));
                }
            }
            ChangeRuleSets(change) => self.rule_sets.change(move |sets| sets.apply(&change)),
            RememberWindow(shape) => {
                self.session
                    .change(move |session| session.window = Some(shape));
            }
            RememberFolder(folder) => {
                self.session
                    .change(move |session| session.last_folder = Some(folder.clone()));
            }
            SaveSet(change) => self.sets.change(*change),
            RemoveSet(id) => self.sets.remove(id)?,
            FindSets => {
                reports.push(Report::Sets(self.sets.news().into()));
                let known = self.rule_sets.latest();
                if self.rule_sets.reread() && self.rule_sets.latest() != known {
                    reports.push(Report::RuleSets(self.rule_sets.latest()));
                }
            }
            KeepTypedSet(path) => {
                let kept = self.sets.keep_as_typed(&path);
                kept.map_err(|cause| cause.writing(&path))?;
            }
            SaveUnfinishedTask(task) => {
                let task = task.map(|task| *task);
                self.unfinished_task.change(move |it| it.clone_from(&task));
            }

            Import(path) => self.import(&path, reports)?,
            Export(path, bytes) => {
                self.games.export(&path, &bytes)?;
                reports.push(Report::Exported(path));
            }
            SaveClass {
                path,
                sets,
                has_joined,
            } => reports.push(self.save_class(path, &sets, has_joined)?),
            ChangeClass {
                sets,
                wanted,
                opened,
            } => reports.push(self.change_class(&sets, wanted, opened.map(|it| *it))?),
            OpenKeptClass(class) => {
                reports.extend(self.kept_of(&class).map(|it| Report::ClassRead(it.into())));
            }
            ListClasses => self.list_classes(reports),
            CopyUnsaved(path) => reports.push(self.copy_unsaved(path)?),
        }
        Ok(())
    }

    fn change_progress(&mut self, change: ProgressChange) {
        // Two copies that start with no file each make up an id for the player with no name.
        let nameless = self.progress.contents.nameless;
        self.progress.change(move |progress| {
            progress.know_as_nameless(nameless);
            progress.apply(change.clone());
        });
    }

    fn open_game(
        &mut self,
        id: GameId,
        intent: Intent,
        reports: &mut Vec<Report>,
    ) -> Result<(), FileError> {
        let (own, game) = match self.games.check_out(&id)? {
            Some(game) => (Some(self.opened.insert(id.clone()).clone()), game),
            None => (None, self.games.read(&id)?),
        };
        reports.push(Report::Opened(own, Box::new(game), intent));
        reports.extend(self.games.lost_letters(&id).map(Report::Failed));
        Ok(())
    }

    /// A game that the library already has is opened there, and not copied in again.
    fn import(&mut self, path: &Path, reports: &mut Vec<Report>) -> Result<(), FileError> {
        let name = path.file_name().map_or(path, Path::new);
        let unreadable = |cause: FileErrorKind| cause.reading(name);
        let most = match disk::holds_a_class(path) {
            true => MAX_CLASS_BYTES,
            false => MAX_FILE_BYTES,
        };
        let bytes = disk::read_existing_up_to(path, most).map_err(unreadable)?;
        let mut faults = Vec::new();
        if let Some(mut class) = read_class(&bytes, &mut faults).map_err(unreadable)? {
            self.reunite_with_games(&mut class.progress);
            reports.push(Report::ClassRead(class.into()));
        } else if let Ok(Some(task)) = Option::<UnfinishedTask>::read(&bytes, &mut faults) {
            reports.push(Report::TaskRead(task.into()));
        } else {
            reports.push(match Loaded::read(name, &bytes)? {
                Loaded::Exercises(set) => Report::SetRead(set.into()),
                Loaded::Game(game) if let Some(id) = self.listing.holding(name, &bytes, &game) => {
                    return self.open_game(id, Intent::Resume, reports);
                }
                Loaded::Game(game) => Report::Opened(None, game, Intent::Resume),
            });
        }
        let left_out = |fault| Report::Failed(FileError::PartLeftOut(name.into(), fault));
        reports.extend(faults.into_iter().map(left_out));
        reports.extend(disk::lost_letters(name, &bytes).map(Report::Failed));
        Ok(())
    }

    /// Copies all that waits to be saved. The one that the notice names comes first and goes to
    /// `path`, and any others are numbered beside it.
    fn copy_unsaved(&self, path: PathBuf) -> Result<Report, FileError> {
        let mut texts = Vec::from_iter(self.games.unsaved.values().map(write_game));
        let task = self.unfinished_task.unsaved().filter(Option::is_some);
        let others = self
            .sets
            .unsaved()
            .map(write_exercises)
            .chain(self.progress.unsaved().as_ref().map(copy_of_progress))
            .chain(task.as_ref().map(Contents::write))
            .chain(self.settings.unsaved().as_ref().map(Contents::write))
            .chain(self.rule_sets.unsaved().as_ref().map(Contents::write));
        texts.extend(others.map(|text| text.map_err(|cause| cause.writing(&path))));
        let files = texts.len();
        let mut file = path.clone();
        for text in texts {
            self.games.export(&file, text?.as_bytes())?;
            file = disk::free_path(&path);
        }
        Ok(Report::UnsavedCopied(path, files))
    }
}

impl Request {
    fn needs_earlier_saves(&self) -> bool {
        !matches!(
            self,
            Save(..)
                | Keep(..)
                | Resume(_)
                | List
                | ChangeProgress(_)
                | ChangeSettings { .. }
                | ChangeRuleSets(_)
                | RememberWindow(_)
                | RememberFolder(_)
                | SaveSet(_)
                | SaveUnfinishedTask(_)
        )
    }
}
