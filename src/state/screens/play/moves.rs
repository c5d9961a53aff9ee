//! Changes to the record of the game in play: its moves, its notes and its ending.

use super::{Advice, Driver, OpenNote, Play};
use crate::learn::progress::ProgressChange;
use crate::playback::Pace;
use crate::record::{Action, Ending, Game, NodeId, NotesFull};
use crate::state::{FollowUp, GameChange, Notice, Outbox, Refusal};
use crate::storage::Settings;

impl Play {
    /// Forgets all that was about the place before.
    fn cursor_moved(&mut self, driver: Driver, quizzes: bool, out: &mut Outbox) {
        self.advise(Advice::None);
        self.driver = driver;
        self.reply = None;
        self.showing_how = false;
        self.asking = None;
        self.cheer_is_due = false;
        self.seed = out.surroundings.rng.u64(..);
        self.watching = None;
        self.restart_quiz(quizzes);
        // Only someone's own going to another move takes the note along.
        if self.note.is_some() && matches!(driver, Driver::Browser { .. } | Driver::Reader) {
            self.open_note(out);
        }
    }

    pub(super) fn act(&mut self, action: Action, settings: &Settings, out: &mut Outbox) {
        let sows = matches!(action, Action::Sow(_));
        let judged = sows && settings.coach && self.person_to_move().is_some();

        let entries = self.game().tree().entries();
        let was_a_first_look = self.is_a_first_look();
        let forks = !self.game().here().children.is_empty();
        if let Err(refusal) = self.stage.play(action, settings.pace(), out) {
            return out.refuse(refusal);
        }

        self.check_review();

        out.ask(FollowUp::RetireNotices);
        self.cursor_moved(self.driver.after_a_move(), settings.quizzes(), out);
        if forks && self.game().tree().entries() > entries && !settings.step_by_step {
            out.remark(Notice::NewVariation);
        }
        if judged {
            self.advise(Advice::Judging);
        }
        self.cheer_is_due = self.just_passed_the_line().is_some();
        // The first choice is made by beginning a game on purpose, or by answering a move.
        let has_chosen = match was_a_first_look {
            true => !self.is_a_first_look(),
            false => entries == 0,
        };
        if has_chosen {
            out.progress(ProgressChange::CourseOffered);
        }
    }

    pub(super) fn browse(&mut self, go: impl FnOnce(&mut Game), out: &mut Outbox) {
        self.stage.edit(go);
        self.cursor_moved(self.browser(), false, out);
    }

    fn browser(&self) -> Driver {
        self.driver
            .after_browsing(self.game().variation_start().is_some())
    }

    /// An ending that is undone leaves the record, and so the standings, at once.
    pub(super) fn undo(&mut self, out: &mut Outbox) {
        let depth = self.undo_depth().unwrap_or(0);
        if let Some(ending) = self.stage.edit(Game::take_back_ending) {
            self.undone_ending = Some((self.game().cursor(), ending));
            self.review = None;
        }
        self.go_to_depth(depth, out);
    }

    pub(super) fn ending_to_redo(&self) -> Option<Ending> {
        let (after, ending) = self.undone_ending?;
        (after == self.game().cursor() && self.game().is_at_end()).then_some(ending)
    }

    pub(super) fn go_to_depth(&mut self, depth: usize, out: &mut Outbox) {
        self.browse(|game| game.go_to_depth(depth), out);
    }

    pub(super) fn replay(&mut self, id: NodeId, settings: &Settings, out: &mut Outbox) {
        self.stage.replay(id, settings.pace());
        self.cursor_moved(self.browser(), settings.quizzes(), out);
    }

    /// Shows the next recorded move, if there is one: unasked in a replay, and else by steps.
    pub(super) fn replay_next(&mut self, settings: &Settings, out: &mut Outbox) {
        let Some(next) = self.game().next() else {
            return self.stop_replay();
        };
        let pace = Pace {
            step_by_step: !self.is_replaying(),
            ..settings.pace()
        };
        self.stage.replay(next, pace);
        match self.driver {
            Driver::Record => self.cursor_moved(Driver::Record, false, out),
            _ => self.cursor_moved(self.browser(), settings.quizzes(), out),
        }
    }

    pub(super) fn stop_replay(&mut self) {
        if self.is_replaying() {
            self.driver = Driver::Reader;
        }
    }

    pub(super) fn open_note(&mut self, out: &mut Outbox) {
        self.moves_open = true;
        self.note = Some(OpenNote {
            on: self.selected(),
            serial: out.note_serial(),
        });
    }

    pub(super) fn write_note(&mut self, text: String, out: &mut Outbox) {
        let Some(note) = self.note else { return };
        if let Err(NotesFull) = self.stage.edit(|game| game.annotate(note.on, text)) {
            out.refuse(Refusal::NotesFull);
        }
    }

    pub(super) fn delete_variation(&mut self, out: &mut Outbox) {
        let undo = GameChange::Restore(Box::new(self.game().clone()));
        out.offer_undo(Notice::VariationDeleted, FollowUp::Game(undo));
        self.browse(Game::delete_variation, out);
        self.check_review();
    }
}
