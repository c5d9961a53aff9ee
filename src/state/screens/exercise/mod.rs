//! A task on a board of its own, so that the game in play is never disturbed.

mod attempt;
mod kind;
mod sketch;

use std::time::Duration;

pub use attempt::{Attempt, Help, Phase};
pub use kind::Kind;

use crate::learn::course::Lesson;
use crate::learn::drill::Drill;
use crate::learn::first_game::may_finish;
use crate::learn::progress::{Learner, Progress, Stars};
use crate::playback::Transport;
use crate::record::{Action, Ending, Standing};
use crate::rules::{Event, Hole};
use crate::search::{Ask, Job};
use crate::state::{
    Allowed, Destination, Effect, FollowUp, LearnPage, Outbox, Refusal, Sound, StageCommand, Wanted,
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
        self.attempt.good
    }

    /// Whether the hand points at the answer.
    pub fn shows_answer(&self) -> bool {
        let is_guided = self.kind.guides(&self.attempt.played);
        self.good_hole().is_some() && (is_guided || self.attempt.help == Help::Hole)
    }

    pub(in crate::state) fn can_reveal(&self) -> bool {
        let is_asking = self.attempt.phase() == Phase::Asking && self.attempt.stage.is_at_rest();
        is_asking && (self.good_hole().is_some() || self.kind.is_ending())
    }

    /// For a clicker, which cannot choose a hole: points at the answer, and the next time gives it.
    pub(in crate::state) fn reveal(&mut self, settings: &Settings, out: &mut Outbox) {
        match self.good_hole().filter(|_| self.shows_answer()) {
            Some(hole) => self.choose(|_| hole, settings, out),
            None => self.attempt.give_help(Help::Hole, &self.kind, out),
        }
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
            ExerciseCommand::Hint if self.shows_answer() => false,
            ExerciseCommand::Hint => {
                let can_help = self.good_hole().is_some() || self.kind.is_ending();
                return Refusal::NoHint.unless(asking && can_help);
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
            (ExerciseCommand::Hint, _) if attempt.help == Help::None && kind.has_clue() => {
                attempt.give_help(Help::Words, kind, out);
            }
            (ExerciseCommand::Hint, _) => attempt.give_help(Help::Hole, kind, out),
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
        let next = match self.next_lesson(progress.learner()) {
            Some(lesson) => Some(Kind::of_lesson(lesson, progress.learner(), out)),
            None => kind.next(attempt.aid, &mut out.surroundings.rng),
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
                let meant = |now: &Self| now.attempt.stage.hole_for(key, now.wanted());
                self.choose(meant, settings, out);
            }
            _ => attempt.transport(attempt.stage.meaning_of(command, settings)),
        }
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
            if missed == Some(meant(self)) || self.kind.is_ending() {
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
            // What is being shown for the first time cannot be got wrong.
            Wanted::Move(_)
                if let Some(good) = attempt.good.filter(|&good| good != hole)
                    && kind.guides(&attempt.played)
                    && !kind.plays_on() =>
            {
                let seeds = attempt.stage.game().standing().position.seeds(good);
                out.refuse(Refusal::NotThere(Event::Lift { hole: good, seeds }));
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
        attempt.keep_place(kind, out);
    }
}
