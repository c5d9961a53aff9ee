//! The board of an exercise, and how far the learner has come on it.

use super::Task;
use crate::learn::Verdict;
use crate::playback::Script;
use crate::record::Action;
use crate::rules::Hole;
use crate::state::Stage;
use crate::state::outbox::Outbox;
use crate::storage::Settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Asking,
    /// A move is being shown, or a reply is about to be.
    Watching,
    Failed,
    Solved,
}

/// How much of the answer has been asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    None,
    Words,
    Hole,
}

pub struct Attempt {
    pub stage: Stage,
    pub played: Vec<Script>,
    pub help: Help,
    /// The hole last pointed at.
    pub pointed: Option<Hole>,
    verdict: Verdict,
    /// Whether the latest move has been seen to its end. Stepping back through it changes nothing.
    seen: bool,
    /// How many moves stood before the learner's latest.
    kept: usize,
}

impl Attempt {
    pub(super) fn new(task: &dyn Task) -> Self {
        Self {
            stage: Stage::new(task.start()),
            played: Vec::new(),
            help: Help::None,
            pointed: None,
            verdict: task.judge(&[], None),
            seen: true,
            kept: 0,
        }
    }

    pub fn phase(&self) -> Phase {
        match self.verdict {
            _ if !self.seen => Phase::Watching,
            Verdict::YourMove if self.stage.is_at_rest() => Phase::Asking,
            Verdict::YourMove | Verdict::Reply(_) => Phase::Watching,
            Verdict::Wrong => Phase::Failed,
            Verdict::Solved => Phase::Solved,
        }
    }

    /// Gives the verdict the first time that the board is at rest after a move.
    pub(super) fn reveal(&mut self) -> Option<Phase> {
        let now = !self.seen && self.stage.is_at_rest();
        self.seen |= now;
        now.then(|| self.phase())
    }

    pub(super) fn due_reply(&self) -> Option<Action> {
        match self.verdict {
            Verdict::Reply(action) if self.stage.is_at_rest() => Some(action),
            _ => None,
        }
    }

    /// Whether only replies stand between here and success.
    pub(super) fn will_succeed(&self, task: &dyn Task) -> bool {
        let (mut played, mut verdict) = (self.played.clone(), self.verdict);
        let mut standing = *self.stage.game().standing();
        while let Verdict::Reply(action) = verdict
            && let Ok(script) = Script::new(standing, action)
        {
            standing = script.after;
            played.push(script);
            verdict = task.judge(&played, self.pointed);
        }
        verdict == Verdict::Solved
    }

    pub(super) fn point(&mut self, hole: Hole, task: &dyn Task) {
        (self.pointed, self.seen) = (Some(hole), false);
        self.verdict = task.judge(&self.played, self.pointed);
    }

    pub(super) fn answer(
        &mut self,
        action: Action,
        task: &dyn Task,
        settings: &Settings,
        out: &mut Outbox,
    ) {
        self.kept = self.played.len();
        self.play(action, task, settings, out);
    }

    pub(super) fn play(
        &mut self,
        action: Action,
        task: &dyn Task,
        settings: &Settings,
        out: &mut Outbox,
    ) {
        if let Err(refusal) = self.stage.play(action, settings.pace(), out) {
            return out.refuse(refusal);
        }
        self.played.extend(
            self.stage
                .playback()
                .map(|playback| playback.script().clone()),
        );
        (self.help, self.seen) = (Help::None, false);
        self.verdict = task.judge(&self.played, self.pointed);
    }

    pub(super) fn take_back(&mut self, task: &dyn Task) {
        self.played.truncate(self.kept);
        self.stage.edit(|game| game.go_to_depth(self.kept));
        (self.pointed, self.verdict) = (None, task.judge(&self.played, None));
    }
}
