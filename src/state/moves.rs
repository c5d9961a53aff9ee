//! Changes to the record of the game in play. Each is saved at once.

use super::showing::Breather;
use super::{
    Advice, Edit, Effect, Exercise, Flow, HoleKey, Notice, Play, Reversal, Screen, Sound, State,
};
use crate::learn::quiz::Guess;
use crate::playback::{Pace, Place};
use crate::record::{Action, ActionError, Game, MAX_NOTE_BYTES, NodeId};
use crate::rules::{Hole, MoveError, Side};
use crate::storage::{GameId, ProgressChange, Request};
use crate::text::tr;

impl HoleKey {
    /// The hole of exactly this name: Shift makes South's capital.
    fn as_typed(self) -> Hole {
        Hole::new(
            if self.shift { Side::South } else { Side::North },
            self.column,
        )
    }
}

impl State {
    /// Makes `game` the game in play, without writing it.
    pub(super) fn take_up(&mut self, id: Option<GameId>, game: Game) {
        self.play = Play::new(id, game);
        self.forget_deleted_variation();
        self.abandon_job();
    }

    pub(super) fn start(&mut self, game: Game) {
        self.take_up(None, game);
        self.save();
        if !self.is_playing() {
            self.show(Screen::Play);
        }
    }

    pub(super) fn save(&mut self) {
        self.forget_deleted_variation();
        let now = (self.now)();
        if self.play.id.is_none() {
            self.play
                .table
                .edit(|game| *game.started.get_or_insert(now));
        }
        let id = self
            .play
            .id
            .get_or_insert_with(|| GameId::fresh(now, &mut self.rng))
            .clone();
        self.store(Request::Save(id, Box::new(self.play.game().clone())));
    }

    /// Forgets all that was about the place before.
    fn cursor_moved(&mut self, flow: Flow) {
        let play = &mut self.play;
        (play.flow, play.advice, play.reply) = (flow, Advice::None, None);
        play.breather = Breather::default();
        play.restart_quiz(self.settings.quizzes());
        self.remark = None;
        self.save();
    }

    pub(super) fn act(&mut self, action: Action) {
        let by_person = self.play.person_to_move().is_some();
        let declines_to_stop =
            self.play.runaway_leader().is_some() && matches!(action, Action::Sow(_));
        let (pace, entries, at_end) = (
            self.settings.pace(),
            self.play.game().tree().entries(),
            self.play.game().here().children.is_empty(),
        );
        if let Err(refusal) = self.play.table.play(action, pace) {
            self.remark = Some(self.explain(refusal));
            return;
        }
        self.play
            .table
            .edit(|game| game.playing_on |= declines_to_stop);
        self.play.review = None;
        self.retire_notices();
        self.cursor_moved(Flow::Live);
        if !at_end && self.play.game().tree().entries() > entries && !self.settings.step_by_step {
            self.remark = Some(tr!("remark-variation"));
        }
        match action {
            Action::Sow(_) if by_person && self.settings.coach => {
                self.play.advice = Advice::Judging
            }
            Action::End(_) => self.effects.push(Effect::Sound(Sound::End)),
            _ => {}
        }
        // Whoever has finished a game is no longer new to it.
        if !self.progress.course_offered && self.play.game().standing().outcome().is_some() {
            self.change_progress(ProgressChange::CourseOffered);
        }
        self.sound_if_instant();
    }

    /// Says why a move is refused, with the players' own names.
    pub(super) fn explain(&self, refusal: ActionError) -> String {
        let names = self.names();
        match refusal {
            ActionError::Move(MoveError::NotOwned { hole, mover }) => {
                tr!(
                    "refuse-not-yours",
                    hole = hole,
                    mover = names.of(mover),
                    owner = names.of(mover.other())
                )
            }
            ActionError::Move(MoveError::Over)
                if self.play.game().standing().outcome().is_none() =>
            {
                tr!("refuse-round-over")
            }
            refusal => refusal.to_string(),
        }
    }

    pub(super) fn go_to_depth(&mut self, depth: usize) {
        self.play.table.edit(|game| game.go_to_depth(depth));
        self.cursor_moved(Flow::Browsing);
    }

    pub(super) fn visit_move(&mut self, id: NodeId) {
        self.play.table.edit(|game| game.go_to(id));
        self.cursor_moved(Flow::Browsing);
    }

    pub(super) fn replay_move(&mut self, id: NodeId) {
        self.play.table.replay(id, self.settings.pace());
        self.cursor_moved(Flow::Browsing);
    }

    /// Shows the next recorded move, if there is one.
    pub(super) fn replay_next(&mut self, flow: Flow, step_by_step: bool) {
        let game = self.play.game();
        match game.line().get(game.depth() + 1) {
            Some(&next) => {
                let speed = self.settings.speed;
                self.play.table.replay(
                    next,
                    Pace {
                        speed,
                        step_by_step,
                    },
                );
                self.cursor_moved(flow);
                self.play
                    .restart_quiz(step_by_step && self.settings.quizzes());
            }
            None => self.play.flow = Flow::Browsing,
        }
    }

    pub(super) fn replay_game(&mut self) {
        self.go_to_depth(0);
        self.play.flow = Flow::Replaying;
    }

    pub(super) fn set_note(&mut self, note: String) {
        match self.play.table.edit(|game| game.set_note(note)) {
            Ok(()) => self.save(),
            Err(_) => self.remark = Some(tr!("refuse-notes-full", most = MAX_NOTE_BYTES)),
        }
    }

    pub(super) fn delete_variation(&mut self) {
        let before = Box::new(self.play.game().clone());
        self.play.table.edit(Game::delete_variation);
        self.play.review = None;
        self.cursor_moved(Flow::Browsing);
        let reversal = Reversal::DeletedVariation(before);
        self.notify(Notice::done(
            tr!("notice-variation-deleted"),
            Some(reversal),
        ));
    }

    pub(super) fn choose_hole(&mut self, hole: Hole) {
        let Some(table) = self.table() else {
            return;
        };
        let position = table.shown_standing().position;
        if let Some(question) = self.question().filter(|_| position.rules().has(hole)) {
            return self.guess(Some(match question.answer {
                Guess::Hole(_) => Guess::Hole(hole),
                Guess::Side(_) => Guess::Side(position.owner(hole)),
            }));
        }
        if table.showing().is_some() {
            self.click_board();
        } else if !self.is_playing() {
            self.choose_in_exercise(hole);
        } else if self.play.computer_to_move().is_some() {
            // While the coach has the word, that is what the computer is waiting for.
            if self.move_is_due() {
                self.click_board();
            } else if !matches!(self.play.advice, Advice::Warning(_)) {
                self.remark = Some(tr!("refuse-computers-turn"));
            }
        } else {
            self.act(Action::Sow(hole));
        }
    }

    pub(super) fn press_hole_key(&mut self, key: HoleKey) {
        if self.screen == Screen::SetUp {
            return self.editor.apply(Edit::Select(Place::Hole(key.as_typed())));
        }
        let Some(table) = self.table() else {
            return;
        };
        let position = table.shown_standing().position;
        let own = Hole::new(position.to_move().unwrap_or(Side::South), key.column);
        let owned = |hole| position.rules().has(hole) && position.owner(hole) == own.row();
        let hole = if self.asks_for_any_hole() {
            key.as_typed()
        } else if key.shift && owned(own.namesake()) {
            own.namesake()
        } else {
            own
        };
        self.choose_hole(hole);
    }

    /// Whether a hole is wanted as an answer, in either row, and not as a move.
    pub fn asks_for_any_hole(&self) -> bool {
        self.question().is_some() || self.active_exercise().is_some_and(Exercise::wants_pointing)
    }

    pub(super) fn guess(&mut self, guess: Option<Guess>) {
        let names = self.play.names();
        if let (Some(quiz), Some(playback)) = (&mut self.play.quiz, self.play.table.playback_mut())
        {
            quiz.answer(guess, playback, &names);
        }
    }
}
