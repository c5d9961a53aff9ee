//! What the storage thread reports, handed to whatever it concerns.

use super::teaching::{Arrival, Occasion, Teaching};
use super::{Notice, State, Until};
use crate::storage::{Report, Request};

impl State {
    pub(super) fn hear_store(&mut self, report: Report) {
        if let Report::ClassSaved(_) | Report::ClassChanged(_) = report {
            self.notices.forget_other_class();
        }
        let out = &mut self.out;
        match report {
            Report::Unsaved(problem) => self.notices.unsaved = Some(problem),
            Report::Saved => self.notices.unsaved = None,
            Report::Failed(problem) => out.warn(Notice::File(problem)),
            Report::OriginalKept(path) => out.notify(Notice::OriginalKept(path)),
            Report::Exported(path) => out.notify(Notice::Exported(path)),
            Report::Opened(id, game, intent) => {
                self.nav.return_to_play();
                self.notices.expire(Until::MovedOn);
                self.play.open(id, *game, intent, out);
            }
            Report::SetRead(set) => out.then(Arrival::Set(*set, None)),
            Report::TaskRead(task) => self.teaching().0.resume(*task),
            Report::Sets(news) => self.teaching().0.hear_of_sets(*news),
            Report::RuleSets(sets) => self.rule_sets = sets,
            Report::Progress(asked, _) if asked != out.progress_changes => out.reread_progress(),
            Report::Progress(_, saved) => {
                self.progress.catch_up(*saved);
                out.follow_learner(&self.progress);
                // Another copy of the app may have corrected a name.
                if self.nav.games().is_some() {
                    out.store(Request::List);
                }
            }
            Report::ClassRead(file) => out.then(Arrival::Class(file, Occasion::Opened)),
            Report::ClassInTheWay(path, file) => {
                out.then(Arrival::Class(file, Occasion::Saving(path)));
            }
            Report::ClassSaved(path) => match self.notices.join_in_view() {
                // It must not cover the news of what the file brought.
                Some(saved_as) => *saved_as = Some(path),
                None => out.notify(Notice::Exported(path)),
            },
            Report::ClassChanged(change) => self.teaching().0.class_changed(*change),
            Report::Classes(kept) => {
                if let Ok(Teaching::Classes(page)) = self.nav.showing_mut() {
                    page.kept = kept;
                }
            }
            Report::UnsavedCopied(path, files) => out.notify(Notice::UnsavedCopied(path, files)),
            Report::Listed(entries) => self.hear_listing(entries),
            Report::Deleted(id) => {
                if let Some(games) = self.nav.games() {
                    games.deleted(&id, out);
                }
            }
        }
    }
}
