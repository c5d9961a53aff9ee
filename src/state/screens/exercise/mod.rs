//! A task on a board of its own, so that the game in play is never disturbed.

mod attempt;
mod kind;

use std::time::Duration;

pub use attempt::{Attempt, Help, Phase};
pub use kind::Kind;

use crate::learn::Verdict;
use crate::learn::course::Lesson;
use crate::learn::drill::Drill;
use crate::learn::first_game::may_finish;
use crate::learn::progress::{Learner, Progress, Stars};
use crate::playback::Transport;
use crate::record::{Action, Ending, Lap, Standing};
use crate::rules::Hole;
use crate::search::{Ask, Job};
use crate::state::{
    Allowed, Destination, Effect, FollowUp, HoleKey, LearnPage, Outbox, Refusal, Sound,
    StageCommand, Wanted,
};
use crate::storage::Settings;

pub struct ExerciseScreen {
    pub kind: Kind,
    pub attempt: Attempt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExerciseCommand {
    /// Words first, and then the answer.
    Hint,
    /// On from a step or to the next task, or back to before the wrong move.
    Continue,
    WatchAgain,
    /// Ends a first game that has little left in it.
    Finish,
}

impl ExerciseScreen {
    pub(in crate::state) fn new(kind: Kind) -> Self {
        let attempt = Attempt::new(&kind);
        Self { kind, attempt }
    }

    pub fn good_hole(&self) -> Option<Hole> {
        self.kind.good_hole(&self.attempt.played)
    }

    /// Not so while a teacher is trying out a task.
    pub fn is_recorded(&self) -> bool {
        self.kind.queue().is_none() || self.kind.item().is_some()
    }

    /// A teacher's own words, once their task is solved.
    pub(in crate::state) fn explanation_in_view(&self) -> &str {
        let in_view = self.attempt.phase() == Phase::Solved && self.attempt.stage.is_at_rest();
        let exercise = self.kind.queue().and_then(|queue| queue.exercise());
        exercise
            .filter(|_| in_view)
            .map_or("", |exercise| &exercise.explanation)
    }

    /// What has just been earned for a whole lesson.
    pub fn stars(&self) -> Option<Stars> {
        let stars = self.kind.stars(self.attempt.stage.game(), self.attempt.aid);
        stars.filter(|_| self.attempt.phase() == Phase::Solved)
    }

    /// The lesson that the one just finished leads into.
    pub fn next_lesson(&self, learner: &Learner) -> Option<&'static Lesson> {
        let finished = self.stars().and(self.kind.lesson())?;
        finished.next(|lesson| learner.stars(lesson).is_some())
    }

    /// The lap to count out on the board, once its end has been pointed at or missed.
    pub fn counted_lap(&self) -> Option<Lap> {
        let attempt = &self.attempt;
        let is_judged = matches!(attempt.phase(), Phase::Failed | Phase::Solved);
        let lap = match attempt.played.last() {
            Some(sown) => sown.laps.last().copied(),
            None => self.kind.task()?.lap().filter(|lap| lap.number == 1),
        };
        lap.filter(|_| is_judged && attempt.pointed.is_some())
    }

    /// Asks for the line of a wrong try at one's own mistake.
    pub(in crate::state) fn job(&self) -> Option<Job> {
        let mistake = self.kind.queue()?.mistake()?;
        let worse = self.attempt.tried()?.hole()?;
        let better = mistake.good.iter().next()?;
        (!mistake.good.contains(worse)).then_some(Job {
            standing: Standing::at_start(mistake.position),
            every_seed_counts: true,
            ask: Ask::Compare { worse, better },
        })
    }

    pub(in crate::state) fn wanted(&self) -> Wanted {
        let attempt = &self.attempt;
        let can_point = attempt.played.is_empty() && attempt.phase() != Phase::Solved;
        match attempt.stage.game().standing().to_move() {
            _ if can_point && self.kind.wants_pointing() => Wanted::AnyHole,
            Some(side) if attempt.phase() == Phase::Asking => Wanted::Move(side),
            _ => Wanted::Nothing,
        }
    }

    pub(in crate::state) fn check(&self, command: ExerciseCommand) -> Allowed {
        let (stage, phase) = (&self.attempt.stage, self.attempt.phase());
        let (asking, watching) = (phase == Phase::Asking, phase == Phase::Watching);
        Refusal::NotNow.unless(match command {
            ExerciseCommand::Hint if self.attempt.help == Help::Hole => false,
            ExerciseCommand::Hint => {
                return Refusal::NoHint.unless(asking && self.good_hole().is_some());
            }
            ExerciseCommand::Continue => !asking && (!watching || stage.is_paused()),
            ExerciseCommand::WatchAgain => {
                !watching && stage.is_at_rest() && stage.last_sowing().is_some()
            }
            ExerciseCommand::Finish => {
                self.kind.is_game() && asking && may_finish(stage.game().standing())
            }
        })
    }

    pub(in crate::state) fn handle(
        &mut self,
        command: ExerciseCommand,
        settings: &Settings,
        progress: &Progress,
        out: &mut Outbox,
    ) {
        let Self { kind, attempt } = self;
        match (command, attempt.phase()) {
            (ExerciseCommand::Hint, _) => attempt.give_help(kind, out),
            (ExerciseCommand::WatchAgain, _) => {
                attempt.transport(Transport::Seek(0));
                attempt.transport(match settings.step_by_step {
                    true => Transport::Forward,
                    false => Transport::PauseOrResume,
                });
            }
            (ExerciseCommand::Finish, _) => {
                attempt.answer(Action::End(Ending::Agreed), kind, settings.pace(), out);
            }
            (_, Phase::Solved) => self.go_on(progress, out),
            (_, Phase::PartSolved) => attempt.go_on_to_next_part(),
            (_, Phase::Failed) if matches!(kind, Kind::Drill(_)) => {
                *self = Self::new(Kind::Drill(Drill::deal(0, &mut out.surroundings.rng)));
            }
            (_, Phase::Failed) => attempt.take_back(kind),
            _ => attempt.transport(Transport::Forward),
        }
    }

    fn go_on(&mut self, progress: &Progress, out: &mut Outbox) {
        let Self { kind, attempt } = &*self;
        let shown = kind.task().and_then(|task| attempt.parts_shown(task));
        let next = match self.next_lesson(progress.learner()) {
            Some(lesson) => Some(Kind::of_lesson(lesson, out)),
            None => kind.next(attempt.aid, shown, &mut out.surroundings.rng),
        };
        if let Some(next) = next {
            return *self = Self::new(next);
        }
        out.ask(FollowUp::Close);
        if let Some(lesson) = kind.lesson() {
            out.effect(Effect::Sound(Sound::End));
            out.then(Destination::LearnPage(LearnPage::Finished(lesson.chapter)));
        }
    }

    pub(in crate::state) fn check_stage(&self, command: StageCommand) -> Allowed {
        let due = self.attempt.due_reply().is_some();
        match command {
            StageCommand::Transport(transport) => self.attempt.stage.check(transport, due),
            StageCommand::BackAcrossMoves => self.attempt.stage.check(Transport::Back, due),
            _ => Ok(()),
        }
    }

    pub(in crate::state) fn handle_stage(
        &mut self,
        command: StageCommand,
        settings: &Settings,
        out: &mut Outbox,
    ) {
        let attempt = &mut self.attempt;
        let is_free = attempt.phase() != Phase::Watching && attempt.stage.is_at_rest();
        match command {
            StageCommand::Wood if is_free => {}
            StageCommand::Hole(hole) if is_free => self.choose(|_| hole, settings, out),
            StageCommand::Key(key) if is_free => {
                self.choose(|now| now.hole_for(key), settings, out)
            }
            _ => attempt.transport(attempt.stage.meaning_of(command, settings)),
        }
    }

    /// Where any hole may be pointed at, a plain letter means whichever of its two holes is right.
    fn hole_for(&self, key: HoleKey) -> Hole {
        let wanted = self.wanted();
        let hole = self.attempt.stage.hole_for(key, wanted);
        let is_right = |hole| {
            self.kind.judge(&[], Some(hole)) == Verdict::Solved || self.good_hole() == Some(hole)
        };
        let means_other =
            wanted == Wanted::AnyHole && !key.shift && !is_right(hole) && is_right(hole.namesake());
        if means_other { hole.namesake() } else { hole }
    }

    /// `meant` is asked once a miss is taken back, as a letter's row depends on the turn.
    fn choose(&mut self, meant: impl Fn(&Self) -> Hole, settings: &Settings, out: &mut Outbox) {
        if self.attempt.phase() == Phase::Failed && !matches!(self.kind, Kind::Drill(_)) {
            let missed = self
                .attempt
                .pointed
                .or_else(|| self.attempt.tried()?.hole());
            self.attempt.take_back(&self.kind);
            // The same hole again is more likely a click to hurry the sowing than a new try.
            if missed == Some(meant(self)) {
                return;
            }
        }
        let hole = meant(self);
        let wanted = self.wanted();
        let Self { kind, attempt } = self;
        match wanted {
            Wanted::AnyHole if attempt.stage.game().rules().has(hole) => {
                attempt.point(hole, kind, out);
                if let Some(action) = attempt.due_reply() {
                    attempt.play(action, kind, settings.pace(), out);
                }
            }
            Wanted::Move(_) => attempt.answer(Action::Sow(hole), kind, settings.pace(), out),
            _ => {}
        }
    }

    pub(in crate::state) fn is_animating(&self, settings: &Settings) -> bool {
        self.attempt.stage.is_moving() || self.is_resting(settings)
    }

    /// In step mode a reply waits to be asked for, like any step.
    fn is_resting(&self, settings: &Settings) -> bool {
        self.attempt.due_reply().is_some() && !settings.step_by_step
    }

    pub(in crate::state) fn tick(&mut self, time: Duration, settings: &Settings, out: &mut Outbox) {
        let speed = self.attempt.speed(settings);
        let resting = self.is_resting(settings);
        self.attempt.stage.tick(time, speed, resting, out);
    }

    pub(in crate::state) fn carry_on(&mut self, settings: &Settings, out: &mut Outbox) {
        let Self { kind, attempt } = self;
        if let Some(reply) = attempt.due_reply().filter(|_| attempt.stage.has_rested()) {
            attempt.play(reply, kind, settings.pace(), out);
        }
        // A game's ending has its own sound.
        let is_over = attempt.stage.game().standing().to_move().is_none();
        if attempt.follow() == Some(Phase::Solved) && !attempt.aid.answer_shown && !is_over {
            out.effect(Effect::Sound(Sound::End));
        }
    }
}
