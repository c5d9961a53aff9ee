//! A task on a board of its own, so that the game in play is never disturbed.

mod attempt;
mod challenge;
mod drill;
mod first_game;
mod lesson;
mod mistakes;
mod puzzle;
mod set;

use std::time::Duration;

pub use attempt::{Attempt, Help, Phase};
pub use challenge::{Aid, Challenge};
pub use drill::Drill;
pub use first_game::FirstGame;
pub use lesson::Lesson;
pub use mistakes::Mistakes;
pub use puzzle::Puzzle;
pub use set::SetTask;

use super::outbox::{FollowUp, Outbox};
use super::{Allowed, Effect, HoleKey, Refusal, Screen, Sound, StageCommand, Wanted};
use crate::learn::Verdict;
use crate::learn::course;
use crate::learn::first_game::may_finish;
use crate::learn::progress::{Progress, Stars};
use crate::playback::Transport;
use crate::record::{Action, Ending};
use crate::rules::Hole;
use crate::storage::Settings;

#[derive(Clone, Debug)]
pub enum Kind {
    Lesson(Lesson),
    FirstGame(FirstGame),
    Puzzle(Puzzle),
    Drill(Drill),
    Set(SetTask),
    Mistakes(Mistakes),
}

impl Kind {
    pub(super) fn of_lesson(
        lesson: &'static course::Lesson,
        progress: &Progress,
        out: &mut Outbox,
    ) -> Self {
        match lesson.is_game() {
            true => Self::FirstGame(FirstGame::new(lesson, progress, out)),
            false => Self::Lesson(Lesson::new(lesson, progress.learner())),
        }
    }

    fn task(&self) -> &dyn Challenge {
        match self {
            Self::Lesson(task) => task,
            Self::FirstGame(task) => task,
            Self::Puzzle(task) => task,
            Self::Drill(task) => task,
            Self::Set(task) => task,
            Self::Mistakes(task) => task,
        }
    }
}

pub struct ExerciseScreen {
    pub kind: Kind,
    pub attempt: Attempt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExerciseCommand {
    /// Words first, and then the answer.
    Hint,
    /// On from an explanation or to the next task, or back to before the wrong move.
    Continue,
    WatchAgain,
    /// Ends a first game that has little left in it.
    Finish,
}

impl ExerciseScreen {
    pub(super) fn screen(kind: Kind) -> Screen {
        let attempt = Attempt::new(kind.task());
        Screen::Exercise(Box::new(Self { kind, attempt }))
    }

    pub fn good_hole(&self) -> Option<Hole> {
        self.kind.task().good_hole(&self.attempt.played)
    }

    pub fn is_recorded(&self) -> bool {
        self.kind.task().item().is_some() || matches!(self.kind, Kind::Drill(_))
    }

    /// A teacher's own words, once their task is solved.
    pub(super) fn explanation_in_view(&self) -> &str {
        match &self.kind {
            Kind::Set(at)
                if self.attempt.phase() == Phase::Solved && self.attempt.stage.is_at_rest() =>
            {
                &at.exercise().explanation
            }
            _ => "",
        }
    }

    pub fn has_a_hint_left(&self) -> bool {
        self.attempt.help == Help::None && self.kind.task().has_hint(&self.attempt.played)
    }

    /// What has just been earned for a whole lesson.
    pub fn stars(&self) -> Option<Stars> {
        let attempt = &self.attempt;
        match &self.kind {
            _ if attempt.phase() != Phase::Solved => None,
            Kind::Lesson(lesson) => lesson.stars(attempt.aid),
            Kind::FirstGame(_) => FirstGame::stars(attempt.stage.game(), attempt.aid),
            _ => None,
        }
    }

    pub(super) fn wanted(&self) -> Wanted {
        let attempt = &self.attempt;
        let can_point = attempt.played.is_empty() && attempt.phase() != Phase::Solved;
        match attempt.stage.game().standing().to_move() {
            _ if can_point && self.kind.task().wants_pointing() => Wanted::AnyHole,
            Some(side) if attempt.phase() == Phase::Asking => Wanted::Move(side),
            _ => Wanted::Nothing,
        }
    }

    pub(super) fn check(&self, command: ExerciseCommand) -> Allowed {
        let (stage, phase) = (&self.attempt.stage, self.attempt.phase());
        let asking = phase == Phase::Asking;
        match command {
            ExerciseCommand::Hint => {
                Refusal::NotNow.unless(self.attempt.help != Help::Hole)?;
                Refusal::NoHint.unless(asking && self.good_hole().is_some())
            }
            ExerciseCommand::Continue => {
                Refusal::NotNow.unless(!asking && phase != Phase::Watching)
            }
            ExerciseCommand::WatchAgain => {
                let settled = matches!(phase, Phase::Asking | Phase::Failed | Phase::Solved);
                Refusal::NotNow
                    .unless(settled && stage.is_at_rest() && stage.last_sowing().is_some())
            }
            ExerciseCommand::Finish => {
                let is_game = matches!(self.kind, Kind::FirstGame(_));
                Refusal::NotNow.unless(is_game && asking && may_finish(stage.game().standing()))
            }
        }
    }

    pub(super) fn handle(
        &mut self,
        command: ExerciseCommand,
        settings: &Settings,
        out: &mut Outbox,
    ) {
        let (task, attempt) = (self.kind.task(), &mut self.attempt);
        let rng = &mut out.surroundings.rng;
        match (command, attempt.phase()) {
            (ExerciseCommand::Hint, _) => attempt.give_help(task, out),
            (ExerciseCommand::WatchAgain, _) => {
                attempt.transport(Transport::Seek(0), settings);
                attempt.set_going(settings);
            }
            (ExerciseCommand::Finish, _) => {
                attempt.answer(Action::End(Ending::Agreed), task, settings, out)
            }
            (ExerciseCommand::Continue, Phase::Solved) => match task.next(attempt.aid, rng) {
                Some(next) => out.ask(FollowUp::Replace(Self::screen(next))),
                None => {
                    out.ask(FollowUp::Close);
                    if let Some(verb) = task.afterwards() {
                        out.then(verb);
                        out.effect(Effect::Sound(Sound::End));
                    }
                }
            },
            (ExerciseCommand::Continue, Phase::Failed) => match task.after_a_miss(rng) {
                Some(next) => out.ask(FollowUp::Replace(Self::screen(next))),
                None => attempt.take_back(task),
            },
            (ExerciseCommand::Continue, _) => attempt.transport(Transport::Forward, settings),
        }
    }

    fn is_explaining(&self) -> bool {
        matches!(self.attempt.phase(), Phase::Explaining(_))
    }

    pub(super) fn check_stage(&self, command: StageCommand) -> Allowed {
        let stage = &self.attempt.stage;
        let due = self.attempt.due_reply().is_some() || self.is_explaining();
        match command {
            StageCommand::Transport(transport) => stage.check(transport, due),
            StageCommand::BackAcrossMoves => stage.check(Transport::Back, due),
            StageCommand::Hole(_) | StageCommand::Key(_) | StageCommand::Wood => Ok(()),
        }
    }

    pub(super) fn handle_stage(
        &mut self,
        command: StageCommand,
        settings: &Settings,
        out: &mut Outbox,
    ) {
        let watching = self.attempt.phase() == Phase::Watching || self.is_explaining();
        let attempt = &mut self.attempt;
        match command {
            StageCommand::Transport(transport) => attempt.transport(transport, settings),
            StageCommand::BackAcrossMoves => attempt.transport(Transport::Back, settings),
            _ if watching || !attempt.stage.is_at_rest() => {
                attempt.transport(attempt.stage.meaning_of_click(settings), settings);
            }
            StageCommand::Wood => {}
            StageCommand::Hole(hole) => self.choose(|_| hole, settings, out),
            StageCommand::Key(key) => self.choose(|now| now.hole_for(key), settings, out),
        }
    }

    /// Where any hole may be pointed at, a plain letter means whichever of its two holes is right.
    fn hole_for(&self, key: HoleKey) -> Hole {
        let (wanted, task) = (self.wanted(), self.kind.task());
        let hole = self.attempt.stage.hole_for(key, wanted);
        let is_right =
            |hole| task.judge(&[], Some(hole)) == Verdict::Solved || self.good_hole() == Some(hole);
        let means_other =
            wanted == Wanted::AnyHole && !key.shift && !is_right(hole) && is_right(hole.namesake());
        if means_other { hole.namesake() } else { hole }
    }

    /// `meant` is asked again once a miss is taken back, as a letter's row depends on the turn.
    fn choose(&mut self, meant: impl Fn(&Self) -> Hole, settings: &Settings, out: &mut Outbox) {
        let hole = meant(self);
        let (wanted, task, attempt) = (self.wanted(), self.kind.task(), &mut self.attempt);
        match wanted {
            Wanted::AnyHole if attempt.stage.game().rules().has(hole) => {
                attempt.point(hole, task, out);
                if let Some(action) = attempt.due_reply() {
                    attempt.play(action, task, settings, out);
                }
            }
            Wanted::Move(_) => attempt.answer(Action::Sow(hole), task, settings, out),
            _ if attempt.phase() == Phase::Failed
                && task.after_a_miss(&mut out.surroundings.rng).is_none() =>
            {
                let missed = attempt.played.get(attempt.played_when_asked().len());
                let missed = missed.map(|script| script.action);
                attempt.take_back(task);
                let (hole, attempt) = (meant(self), &mut self.attempt);
                let position = attempt.stage.game().standing().position;
                // The same hole again is more likely a click to hurry the sowing than a new try.
                if missed != Some(Action::Sow(hole)) && position.moves().any(|legal| legal == hole)
                {
                    attempt.answer(Action::Sow(hole), self.kind.task(), settings, out);
                }
            }
            _ => {}
        }
    }

    pub(super) fn is_animating(&self, settings: &Settings) -> bool {
        self.attempt.stage.is_moving() || self.is_resting(settings)
    }

    /// In step mode a reply waits to be asked for, like any step.
    fn is_resting(&self, settings: &Settings) -> bool {
        self.attempt.due_reply().is_some() && !settings.step_by_step
    }

    pub(super) fn tick(&mut self, time: Duration, settings: &Settings, out: &mut Outbox) {
        let (resting, speed) = (self.is_resting(settings), self.attempt.speed(settings));
        self.attempt.stage.tick(time, speed, resting, out);
    }

    pub(super) fn carry_on(&mut self, settings: &Settings, out: &mut Outbox) {
        let (task, attempt) = (self.kind.task(), &mut self.attempt);
        if let Some(reply) = attempt.due_reply().filter(|_| attempt.stage.has_rested()) {
            attempt.play(reply, task, settings, out);
        }
        let earned = attempt.reveal() == Some(Phase::Solved) && !attempt.aid.answer_shown;
        if earned {
            out.effect(Effect::Sound(Sound::End));
        }
    }
}
