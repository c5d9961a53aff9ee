//! What the storage thread reports, handed to whatever it concerns.

use super::screens::games::standings;
use super::{Notice, State, Until, Victories, teaching};
use crate::learn::progress::ProgressChange;
use crate::storage::Report;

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
            }
            Report::ResultsRead(file) => {
                teaching::class::receive(*file, &mut self.sets, &self.progress, out)
            }
            Report::PutAway(path, written) => {
                out.progress(ProgressChange::PutAway(written));
                out.notify(Notice::ClassPutAway(path));
            }
            Report::UnsavedCopied(path, files) => out.notify(Notice::UnsavedCopied(path, files)),
            Report::Listed(entries) => {
                self.standing.hear(&entries, self.play.game());
                self.victories = Victories::of(&entries);
                let first = self.play.id.as_ref();
                self.play.second_game = first.and_then(|id| standings::second_game(id, &entries));
                if let Some(games) = self.nav.games() {
                    games.list(entries, &self.rule_sets, out);
                }
            }
            Report::Deleted(id) => {
                if let Some(games) = self.nav.games() {
                    games.deleted(&id, out);
                }
            }
        }
    }
}
