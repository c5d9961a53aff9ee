//! Changes to the record of the game in play: its moves, its notes and its ending.

use super::{Advice, Driver, OpenNote, Play};
use crate::learn::progress::ProgressChange;
use crate::playback::{Pace, Transport};
use crate::record::{Action, Ending, Game, Level, NodeId, NotesFull};
use crate::rules::Side;
use crate::search::DRAGGING;
use crate::state::{FollowUp, GameChange, Notice, Outbox, Refusal};
use crate::storage::Settings;

impl Play {
    /// Forgets all that was about the place before.
    fn cursor_moved(&mut self, driver: Driver, quizzes: bool, out: &mut Outbox) {
        self.advise(Advice::None);
        self.driver = driver;
        self.reply = None;
        self.showing_how = false;
        self.is_asking_how_to_end = false;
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
        // Whoever has begun a game has made their first choice.
        if entries == 0 {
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
            on: self.game().cursor(),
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

    /// Whether the game is decided or has dragged. Once true, it stays so until the game or round ends.
    pub fn suggests_finishing(&self) -> bool {
        let (game, shown) = (self.game(), self.stage.shown_standing());
        let seen = match self.stage.is_at_rest() {
            true => game.depth(),
            false => game.depth() - 1,
        };
        let behind = game.line()[..=seen]
            .iter()
            .rev()
            .map(|&id| &game.tree()[id].standing);
        let mut this_round = behind.take_while(|standing| standing.round == shown.round);
        let decided = !game.every_seed_counts() && shown.position.cannot_be_caught().is_some();
        // An ending that was undone still lies ahead.
        let next = game.next().and_then(|id| game.tree()[id].action());
        let was_undone = !self.is_replaying() && self.review.is_none() && !game.is_over();
        let playing = shown.to_move().is_some()
            && (was_undone || matches!(next, None | Some(Action::End(_))));
        playing && (decided || this_round.any(|standing| standing.quiet_moves >= DRAGGING))
    }

    /// The computer whose consent it takes to finish here.
    pub(super) fn must_be_asked(&self) -> Option<Side> {
        let computer = Side::BOTH
            .into_iter()
            .find(|&side| self.game().is_computer(side));
        computer.filter(|_| !self.is_between_computers() && !self.is_moved_by_hand())
    }

    /// Whether this ending would be a loss that the computer has not chosen.
    pub(super) fn is_for_the_computer(&self, ending: Ending) -> bool {
        let holes = self.game().standing().position.holes_next_round();
        match ending {
            Ending::Resigned(side) => self.game().is_computer(side),
            Ending::OnHoles => self
                .must_be_asked()
                .is_some_and(|side| holes[side] < holes[side.other()]),
            _ => false,
        }
    }

    pub(super) fn ask_how_to_end(&mut self) {
        self.stage.transport(Transport::SkipToEnd);
        self.is_asking_how_to_end = self.game().standing().outcome().is_none();
    }

    pub(super) fn finish(&mut self, settings: &Settings, out: &mut Outbox) {
        self.is_asking_how_to_end = false;
        self.stage.transport(Transport::SkipToEnd);
        let (standing, call) = (self.game().standing(), Action::End(Ending::Called));
        match self.must_be_asked() {
            _ if standing.to_move().is_none() => {}
            _ if standing.after(call).is_ok() => self.act(call, settings, out),
            Some(_) => self.advise(Advice::AskedToFinish),
            None => self.act(Action::End(Ending::Agreed), settings, out),
        }
    }

    /// Whether the main line's end is in view, and has a result.
    pub fn has_result(&self) -> bool {
        let game = self.game();
        let at_the_end = game.is_at_end() && game.variation_start().is_none();
        at_the_end && self.stage.is_at_rest() && game.standing().to_move().is_none()
    }

    pub(super) fn rematch_at(&self, level: Level, out: &mut Outbox) {
        let mut game = self.game().rematch();
        for side in Side::BOTH {
            game.players[side].computer = game.players[side].computer.and(Some(level));
        }
        out.begin(game);
    }
}
