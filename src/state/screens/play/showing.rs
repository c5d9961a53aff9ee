//! The board of the game in play: clicks on it, the move on show, and what follows by itself.

use std::time::Duration;

use super::{Advice, Driver, Play};
use crate::learn::quiz::{Guess, Quiz};
use crate::playback::{Playback, Speed, Transport};
use crate::record::{Action, Script};
use crate::rules::Hole;
use crate::state::{Allowed, Outbox, Refusal, StageCommand};
use crate::storage::Settings;

impl Play {
    /// Whether the board is at rest and another move is ready to follow by itself.
    fn move_is_due(&self) -> bool {
        if let Some(watching) = &self.watching {
            return watching.next_move().is_some();
        }
        let due = match self.driver {
            Driver::Record => true,
            Driver::Coach { .. } => false,
            _ => self.reply.is_some(),
        };
        due && self.stage.is_at_rest() && self.asking.is_none()
    }

    /// In step mode the next move waits to be asked for, like any step.
    fn is_resting(&self, settings: &Settings) -> bool {
        self.move_is_due() && (self.is_replaying() || !self.is_stepping(settings))
    }

    pub(in crate::state) fn is_animating(&self, settings: &Settings) -> bool {
        self.shown_stage().is_moving() || self.is_resting(settings)
    }

    pub(in crate::state) fn tick(&mut self, time: Duration, settings: &Settings, out: &mut Outbox) {
        let is_resting = self.is_resting(settings);
        self.shown_stage_mut()
            .tick(time, settings.speed, is_resting, out);
    }

    /// Plays whatever has become due.
    pub(in crate::state) fn carry_on(&mut self, settings: &Settings, out: &mut Outbox) {
        if let Some(watching) = &mut self.watching {
            return watching.carry_on(settings, out);
        }
        if self.cheer_is_due && self.stage.is_at_rest() {
            self.cheer_the_passing(out);
        }
        match self.reply {
            _ if !self.move_is_due() || !self.stage.has_rested() => {}
            _ if self.is_replaying() => self.replay_next(settings, out),
            Some(_) if self.needs_reading(settings) && !self.stage.has_rested_long() => {}
            // A refused reply is kept, or the computer would be asked for it again and again.
            Some(reply) => self.act(reply, settings, out),
            None => {}
        }
    }

    /// Whether the strip explains the last move, to players who are in no hurry.
    fn needs_reading(&self, settings: &Settings) -> bool {
        let surprise = self.stage.last_sowing().and_then(Script::surprising_four);
        surprise.is_some() && matches!(settings.speed, Speed::Slow | Speed::Normal)
    }

    pub(in crate::state) fn check_stage(&self, command: StageCommand) -> Allowed {
        let transport = match command {
            StageCommand::Transport(transport) => transport,
            StageCommand::BackAcrossMoves if self.game().depth() == 0 => Transport::Back,
            _ => return Ok(()),
        };
        let asking = self.question().is_some();
        match transport {
            _ if self.watching.is_some() => self.shown_stage().check(transport, self.move_is_due()),

            Transport::Forward | Transport::NextLap | Transport::PauseOrResume if asking => {
                Err(Refusal::AnswerFirst)
            }
            Transport::Forward if !self.game().is_at_end() || self.showing_how => Ok(()),
            Transport::PauseOrResume if self.is_replaying() => Ok(()),
            _ => self.stage.check(transport, self.move_is_due()),
        }
    }

    pub(in crate::state) fn handle_stage(
        &mut self,
        command: StageCommand,
        settings: &Settings,
        out: &mut Outbox,
    ) {
        if let Some(watching) = &mut self.watching {
            use StageCommand::{Hole, Key, Wood};
            let is_click = matches!(command, Hole(_) | Key(_) | Wood);
            // A click on a line that has been shown goes back to the game.
            return match is_click && watching.is_over() {
                true => self.watching = None,
                false => watching
                    .stage
                    .transport(watching.stage.meaning_of(command, settings)),
            };
        }
        match command {
            // Undoes one `Transport::Forward`, which goes from the end of a move to the next lift.
            StageCommand::BackAcrossMoves
                if self.stage.playback().map_or(0, Playback::begun) <= 1 =>
            {
                self.go_to_depth(self.game().depth().saturating_sub(1), out);
            }
            StageCommand::Hole(_) | StageCommand::Key(_) | StageCommand::Wood
                if let Some(missed) = self.correction() =>
            {
                self.guess(Some(missed.answer()));
            }
            StageCommand::Hole(hole) => self.choose(hole, settings, out),
            StageCommand::Key(key) => {
                self.choose(self.stage.hole_for(key, self.wanted()), settings, out);
            }
            StageCommand::Wood if self.question().is_some() => out.refuse(Refusal::AnswerFirst),
            StageCommand::Wood if self.stage.is_counting() => {
                self.stage.transport(Transport::SkipToEnd)
            }
            StageCommand::Wood if self.stage.is_at_rest() && !self.move_is_due() => {}
            _ => self.transport(self.stage.meaning_of(command, settings), settings, out),
        }
    }

    fn transport(&mut self, transport: Transport, settings: &Settings, out: &mut Outbox) {
        let at_rest = self.stage.is_at_rest();
        match transport {
            Transport::Forward if self.question().is_some() => self.guess(None),
            Transport::Forward if at_rest && self.showing_how => self.stop_showing_how(),
            Transport::Forward if at_rest && !self.move_is_due() => {
                self.replay_next(settings, out);
            }
            Transport::PauseOrResume if at_rest => self.stop_replay(),
            _ => {
                if !matches!(transport, Transport::Back | Transport::Seek(_)) {
                    self.leave_correction();
                }
                self.stage.transport(transport);
                match (transport, &mut self.quiz) {
                    (Transport::SkipToEnd, _) => self.quiz = None,
                    (Transport::Back | Transport::Seek(_), Some(quiz)) => quiz.answered = None,
                    _ => {}
                }
            }
        }
    }

    fn choose(&mut self, hole: Hole, settings: &Settings, out: &mut Outbox) {
        let position = self.stage.shown_standing().position;
        let computers_turn = self.computer_to_move().is_some();
        if self.question().is_some() && position.rules().has(hole) {
            self.guess(Some(match self.asks_for_a_side() {
                true => Guess::Side(position.owner(hole)),
                false => Guess::Hole(hole),
            }));
        } else if !self.stage.is_at_rest()
            || self.stage.is_counting()
            || (computers_turn && self.move_is_due())
        {
            self.handle_stage(StageCommand::Wood, settings, out);
        } else if let Advice::Study(study) = &self.advice
            && study.tried.is_none()
        {
            self.try_instead(study.clone(), hole, settings, out);
        } else if self.asks_whether_to_play_on() {
            self.asking = None;
        } else if !computers_turn {
            self.act(Action::Sow(hole), settings, out);
        } else if !matches!(self.advice, Advice::Warning(_)) {
            // While the coach has the word, that is what the computer is waiting for.
            out.refuse(Refusal::ComputersTurn);
        }
    }

    pub(super) fn stop_showing_how(&mut self) {
        if std::mem::take(&mut self.showing_how) {
            self.stage.transport(Transport::SkipToEnd);
        }
    }

    pub(super) fn guess(&mut self, guess: Option<Guess>) {
        if let (Some(quiz), Some(playback)) = (&mut self.quiz, self.stage.playback_mut()) {
            quiz.answer(guess, playback);
        }
    }

    fn leave_correction(&mut self) {
        if let (Some(quiz), Some(playback)) = (&mut self.quiz, self.stage.playback_mut())
            && quiz.correction(playback).is_some()
        {
            quiz.move_on(playback);
        }
    }

    /// Begins the questions afresh from where the move stands, or ends them.
    pub(super) fn restart_quiz(&mut self, wanted: bool) {
        self.quiz = self.stage.playback_mut().and_then(|playback| {
            playback.set_barrier(None);
            (wanted && !playback.is_finished()).then(|| Quiz::start(playback))
        });
    }

    pub(in crate::state) fn follow_settings(&mut self, before: &Settings, after: &Settings) {
        if before.quizzes() != after.quizzes() {
            self.restart_quiz(after.quizzes());
        }
        self.showing_how &= before.step_by_step == after.step_by_step;
        self.shown_stage_mut().follow_settings(before, after);
    }
}
