//! What the storage thread reports, handed to whatever it concerns.

use super::{Notice, State, Until, teaching};
use crate::learn::progress::ProgressChange;
use crate::storage::{Report, Request};

impl State {
    pub(super) fn hear_store(&mut self, report: Report) {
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
            Report::SetRead(set) => self.receive(*set),
            Report::SetsFound(found) => self.sets.find(found),
            Report::Progress(asked, _) if asked != out.progress_changes => out.reread_progress(),
            Report::Progress(_, saved) => {
                self.progress.catch_up(*saved);
                out.follow_learner(&self.progress);
                // Another copy of the app may have corrected a name.
                if self.nav.games().is_some() {
                    out.store(Request::List);
                }
            }
            Report::ResultsRead(file) => {
                teaching::class::receive(*file, &mut self.sets, &self.progress, out)
            }
            Report::PutAway(path, written) => {
                out.progress(ProgressChange::PutAway(written));
                out.notify(Notice::ClassPutAway(path));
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
