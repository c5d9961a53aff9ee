//! Changes to the record of the game in play.

use super::{Advice, Flow, OpenNote, Play};
use crate::learn::progress::ProgressChange;
use crate::record::{Action, Ending, Game, NodeId};
use crate::state::outbox::{FollowUp, GameChange, Outbox};
use crate::state::{Notice, Refusal};
use crate::storage::Settings;

impl Play {
    /// Forgets all that was about the place before.
    fn cursor_moved(&mut self, flow: Flow, quizzes: bool, out: &mut Outbox) {
        self.flow = flow;
        self.advice = Advice::None;
        self.reply = None;
        self.showing_how = false;
        self.is_asking_how_to_end = false;
        self.seed = out.surroundings.rng.u64(..);
        self.watching = None;
        self.restart_quiz(quizzes);
        // Only someone's own going to another move takes the note along.
        if self.note.is_some() && flow == Flow::Browsing {
            self.open_note(out);
        }
    }

    pub(super) fn act(&mut self, action: Action, settings: &Settings, out: &mut Outbox) {
        let sows = matches!(action, Action::Sow(_));
        let judged = sows && settings.coach && self.person_to_move().is_some();

        let entries = self.game().tree().entries();
        let forks = !self.game().here().children.is_empty();
        if let Err(refusal) = self.stage.play(action, settings.pace(), out) {
            return out.refuse(refusal);
        }

        self.check_review();
        self.computer_waits = false;
        out.ask(FollowUp::RetireNotices);
        self.cursor_moved(Flow::Live, settings.quizzes(), out);
        if forks && self.game().tree().entries() > entries && !settings.step_by_step {
            out.remark(Notice::NewVariation);
        }
        if judged {
            self.advice = Advice::Judging;
        }
        // Whoever has begun a game has made their first choice.
        if entries == 0 {
            out.progress(ProgressChange::CourseOffered);
        }
    }

    pub(super) fn browse(&mut self, go: impl FnOnce(&mut Game), out: &mut Outbox) {
        self.stage.edit(go);
        self.computer_joins &= self.game().variation_start().is_some();
        self.cursor_moved(Flow::Browsing, false, out);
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

    pub(super) fn replay(&mut self, id: NodeId, settings: &Settings, flow: Flow, out: &mut Outbox) {
        self.stage.replay(id, settings.pace());
        self.cursor_moved(flow, settings.quizzes(), out);
    }

    /// Shows the next recorded move, if there is one: unasked in a replay, and else by steps.
    pub(super) fn replay_next(&mut self, flow: Flow, settings: &Settings, out: &mut Outbox) {
        let settings = Settings {
            step_by_step: flow != Flow::Replaying,
            quiz: settings.quizzes(),
            ..*settings
        };
        match self.game().line().get(self.game().depth() + 1) {
            Some(&next) => self.replay(next, &settings, flow, out),
            None => self.flow = Flow::Browsing,
        }
    }

    pub(super) fn replay_game(&mut self, out: &mut Outbox) {
        self.go_to_depth(0, out);
        self.flow = Flow::Replaying;
    }

    pub(super) fn open_note(&mut self, out: &mut Outbox) {
        self.moves_open = true;
        self.note = Some(OpenNote {
            on: self.game().cursor(),
            serial: out.note_serial(),
        });
    }

    pub(super) fn write_note(&mut self, text: String, out: &mut Outbox) {
        let Some(note) = self.note else { return };
        if self
            .stage
            .edit(|game| game.annotate(note.on, text))
            .is_err()
        {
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
