//! A task on a board of its own, so that the game in play is never disturbed.

mod attempt;
mod drill;
mod lesson;
mod line;
mod puzzle;
mod retry;

use std::time::Duration;

use fastrand::Rng;

pub use attempt::{Attempt, Help, Phase};
pub use drill::Drill;
pub use lesson::Lesson;
pub use line::Line;
pub use puzzle::Puzzle;
pub use retry::Retry;

use super::outbox::{Errand, Outbox};
use super::{Allowed, Effect, Refusal, Screen, Sound, StageCommand, Wanted};
use crate::learn::Verdict;
use crate::playback::{Script, Transport};
use crate::record::{Action, Game};
use crate::rules::Hole;
use crate::storage::Settings;

/// What one kind of exercise asks. The board and the playback are the attempt's.
pub trait Task {
    fn start(&self) -> Game;

    /// `played` is every move so far, replies included.
    fn judge(&self, played: &[Script], pointed: Option<Hole>) -> Verdict;

    /// Whether it is answered by pointing at a hole in either row.
    fn wants_pointing(&self) -> bool {
        false
    }

    /// A right answer now, where a hint may give one away.
    fn good_hole(&self, _played: &[Script]) -> Option<Hole> {
        None
    }

    /// The first help to give.
    fn first_help(&self) -> Help {
        Help::Words
    }

    /// What solving it adds to the record.
    fn credit(&self, _out: &mut Outbox) {}

    /// What follows it once it is solved.
    fn next(&self, _rng: &mut Rng) -> Option<Kind> {
        None
    }

    /// What follows a miss, unless the move is taken back.
    fn after_a_miss(&self, _rng: &mut Rng) -> Option<Kind> {
        None
    }
}

#[derive(Clone, Debug)]
pub enum Kind {
    Lesson(Lesson),
    Puzzle(Puzzle),
    Drill(Drill),
    Retry(Retry),
    Line(Line),
}

impl Kind {
    fn task(&self) -> &dyn Task {
        match self {
            Self::Lesson(task) => task,
            Self::Puzzle(task) => task,
            Self::Drill(task) => task,
            Self::Retry(task) => task,
            Self::Line(task) => task,
        }
    }

    /// Whether its position comes from the game in play.
    pub fn is_from_the_game(&self) -> bool {
        matches!(self, Self::Retry(_) | Self::Line(_))
    }
}

pub struct Exercise {
    pub kind: Kind,
    pub attempt: Attempt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExerciseCommand {
    Hint,
    /// On to the next task, or back to before the wrong move.
    Continue,
}

impl Exercise {
    pub(super) fn screen(kind: Kind) -> Screen {
        let attempt = Attempt::new(kind.task());
        Screen::Exercise(Box::new(Self { kind, attempt }))
    }

    pub fn good_hole(&self) -> Option<Hole> {
        self.kind.task().good_hole(&self.attempt.played)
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
        let phase = self.attempt.phase();
        match command {
            ExerciseCommand::Hint => {
                Refusal::NoHint.unless(phase == Phase::Asking && self.good_hole().is_some())
            }
            ExerciseCommand::Continue => {
                Refusal::NotNow.unless(matches!(phase, Phase::Failed | Phase::Solved))
            }
        }
    }

    pub(super) fn handle(&mut self, command: ExerciseCommand, out: &mut Outbox) {
        let (task, attempt, rng) = (
            self.kind.task(),
            &mut self.attempt,
            &mut out.surroundings.rng,
        );
        let solved = attempt.phase() == Phase::Solved;
        match command {
            ExerciseCommand::Hint if attempt.help == Help::None => attempt.help = task.first_help(),
            ExerciseCommand::Hint => attempt.help = Help::Hole,
            ExerciseCommand::Continue => {
                match if solved {
                    task.next(rng)
                } else {
                    task.after_a_miss(rng)
                } {
                    Some(next) => out.ask(Errand::Replace(Self::screen(next))),
                    None if solved => out.ask(Errand::Close),
                    None => attempt.take_back(task),
                }
            }
        }
    }

    pub(super) fn check_stage(&self, command: StageCommand) -> Allowed {
        let (stage, due) = (&self.attempt.stage, self.attempt.due_reply().is_some());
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
        let (wanted, watching) = (self.wanted(), self.attempt.phase() == Phase::Watching);
        let stage = &mut self.attempt.stage;
        match command {
            StageCommand::Transport(transport) => stage.transport(transport),
            StageCommand::BackAcrossMoves => stage.transport(Transport::Back),
            _ if watching || !stage.is_at_rest() => {
                stage.transport(stage.meaning_of_click(settings))
            }
            StageCommand::Wood => {}
            StageCommand::Hole(hole) => self.choose(hole, settings, out),
            StageCommand::Key(key) => {
                let hole = stage.hole_for(key, wanted);
                self.choose(hole, settings, out);
            }
        }
    }

    fn choose(&mut self, hole: Hole, settings: &Settings, out: &mut Outbox) {
        let (wanted, task, attempt) = (self.wanted(), self.kind.task(), &mut self.attempt);
        match wanted {
            Wanted::AnyHole if attempt.stage.game().rules().has(hole) => attempt.point(hole, task),
            Wanted::Move(_) => attempt.answer(Action::Sow(hole), task, settings, out),
            _ if attempt.phase() == Phase::Failed
                && task.after_a_miss(&mut out.surroundings.rng).is_none() =>
            {
                return attempt.take_back(task);
            }
            _ => return,
        }
        // Credit comes with the choice, whether or not the rest is watched.
        if attempt.will_succeed(task) {
            task.credit(out);
        }
        if let (Wanted::AnyHole, Some(action)) = (wanted, attempt.due_reply()) {
            attempt.play(action, task, settings, out);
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
        let resting = self.is_resting(settings);
        self.attempt.stage.tick(time, settings.speed, resting, out);
    }

    pub(super) fn carry_on(&mut self, settings: &Settings, out: &mut Outbox) {
        let (task, attempt) = (self.kind.task(), &mut self.attempt);
        if let Some(reply) = attempt.due_reply().filter(|_| attempt.stage.has_rested()) {
            attempt.play(reply, task, settings, out);
        }
        if attempt.reveal() == Some(Phase::Solved) && !self.kind.is_from_the_game() {
            out.effect(Effect::Sound(Sound::End));
        }
    }
}
