//! The board of an exercise, and how far the learner has come on it.

use super::{Aid, Challenge};
use crate::learn::Verdict;
use crate::learn::progress::TaskEvent;
use crate::playback::{Pace, Speed, Transport};
use crate::record::{Action, Script};
use crate::rules::Hole;
use crate::state::outbox::Outbox;
use crate::state::{Refusal, Stage};
use crate::storage::Settings;

/// Steps before an explanation that are shown slowly.
const RUN_UP: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Asking,
    /// A move is being shown, or a reply is about to be.
    Watching,
    /// The move waits after the step of this index, until the learner has read why.
    Explaining(usize),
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
    /// With the question in hand. It outlasts a wrong move.
    pub help: Help,
    pub aid: Aid,
    /// The hole last pointed at.
    pub pointed: Option<Hole>,
    verdict: Verdict,
    /// Whether the latest move has been seen to its end. Stepping back through it changes nothing.
    seen: bool,
    /// How many moves stood before the learner's latest.
    kept: usize,
    /// The steps of the latest move that are still to be explained.
    stops: Vec<usize>,
}

impl Attempt {
    pub(super) fn new(task: &dyn Challenge) -> Self {
        Self {
            stage: Stage::new(task.start()),
            played: Vec::new(),
            help: Help::None,
            aid: Aid::default(),
            pointed: None,
            verdict: task.judge(&[], None),
            seen: true,
            kept: 0,
            stops: Vec::new(),
        }
    }

    pub fn phase(&self) -> Phase {
        match (self.verdict, self.steps_to_stop()) {
            (_, Some(0)) => Phase::Explaining(self.stops[0]),
            _ if !self.seen => Phase::Watching,
            (Verdict::YourMove, _) if self.stage.is_at_rest() => Phase::Asking,
            (Verdict::YourMove | Verdict::Reply(_), _) => Phase::Watching,
            (Verdict::Wrong, _) => Phase::Failed,
            (Verdict::Solved, _) => Phase::Solved,
        }
    }

    /// The moves that stood when the question in view was asked.
    pub fn played_when_asked(&self) -> &[Script] {
        match self.verdict {
            Verdict::YourMove if self.seen => &self.played,
            _ => &self.played[..self.kept],
        }
    }

    fn is_shown(&self) -> bool {
        self.stage.is_at_rest() && self.stops.is_empty()
    }

    /// Gives the verdict the first time that the board is at rest after a move.
    pub(super) fn reveal(&mut self) -> Option<Phase> {
        let now = !self.seen && self.is_shown();
        self.seen |= now;
        now.then(|| self.phase())
    }

    pub(super) fn due_reply(&self) -> Option<Action> {
        match self.verdict {
            Verdict::Reply(action) if self.is_shown() => Some(action),
            _ => None,
        }
    }

    /// The verdict once all the replies have been played.
    fn coming_verdict(&self, task: &dyn Challenge) -> Verdict {
        let (mut played, mut verdict) = (self.played.clone(), self.verdict);
        let mut standing = *self.stage.game().standing();
        while let Verdict::Reply(action) = verdict
            && let Ok(script) = Script::new(standing, action)
        {
            standing = script.after;
            played.push(script);
            verdict = task.judge(&played, self.pointed);
        }
        verdict
    }

    /// An answer counts when it is given, whether or not the rest is watched.
    fn mark(&mut self, task: &dyn Challenge, out: &mut Outbox) {
        let event = match self.coming_verdict(task) {
            Verdict::Wrong => {
                self.aid.slips += 1;
                Some(TaskEvent::Missed)
            }
            Verdict::Solved => {
                task.credit(self.aid, out);
                self.aid.stars().map(TaskEvent::Solved)
            }
            Verdict::YourMove | Verdict::Reply(_) => {
                self.help = Help::None;
                None
            }
        };
        if let Some((item, event)) = task.item().zip(event) {
            out.did(item, event);
        }
    }

    pub(super) fn give_help(&mut self, task: &dyn Challenge, out: &mut Outbox) {
        self.help = match self.help {
            Help::None if task.has_hint(&self.played) => task.first_help(),
            _ => Help::Hole,
        };
        let shown = self.help == Help::Hole;
        self.aid.slips += 1;
        self.aid.answer_shown |= shown;
        if let Some(item) = task.item() {
            out.did(
                item,
                if shown {
                    TaskEvent::SawAnswer
                } else {
                    TaskEvent::TookHint
                },
            );
        }
    }

    pub(super) fn point(&mut self, hole: Hole, task: &dyn Challenge, out: &mut Outbox) {
        (self.pointed, self.seen) = (Some(hole), false);
        self.verdict = task.judge(&self.played, self.pointed);
        self.mark(task, out);
    }

    pub(super) fn answer(
        &mut self,
        action: Action,
        task: &dyn Challenge,
        settings: &Settings,
        out: &mut Outbox,
    ) {
        let before = self.played.len();
        self.play(action, task, settings, out);
        if self.played.len() > before {
            self.kept = before;
            self.mark(task, out);
        }
    }

    pub(super) fn play(
        &mut self,
        action: Action,
        task: &dyn Challenge,
        settings: &Settings,
        out: &mut Outbox,
    ) {
        match Script::new(*self.stage.game().standing(), action) {
            Ok(script) => self.played.push(script),
            Err(error) => return out.refuse(Refusal::Action(error)),
        }
        self.stops = task.stops(&self.played);
        let pace = match self.stops[..] {
            [] => settings.pace(),
            // At instant speed the move would be over before it could be stopped.
            _ => Pace {
                speed: Speed::Slow,
                ..settings.pace()
            },
        };
        if let Err(refusal) = self.stage.play(action, pace, out) {
            self.played.pop();
            self.stops.clear();
            return out.refuse(refusal);
        }
        self.hold_at_next_stop();
        self.seen = false;
        self.verdict = task.judge(&self.played, self.pointed);
        task.moved(self.stage.game(), self.aid, out);
    }

    pub(super) fn take_back(&mut self, task: &dyn Challenge) {
        self.played.truncate(self.kept);
        self.stage.edit(|game| game.go_to_depth(self.kept));
        (self.pointed, self.verdict) = (None, task.judge(&self.played, None));
    }

    fn steps_to_stop(&self) -> Option<usize> {
        Some((self.stops.first()? + 1).saturating_sub(self.stage.playback()?.done()))
    }

    fn hold_at_next_stop(&mut self) {
        let barrier = self.stops.first().map(|index| index + 1);
        if let Some(playback) = self.stage.playback_mut() {
            playback.set_barrier(barrier);
        }
    }

    pub(super) fn speed(&self, settings: &Settings) -> Speed {
        match self.steps_to_stop() {
            Some(..=RUN_UP) => Speed::Slow,
            _ => settings.speed,
        }
    }

    /// No explanation can be skipped, and any way forward goes on from one.
    pub(super) fn transport(&mut self, transport: Transport, settings: &Settings) {
        match (transport, self.steps_to_stop()) {
            (Transport::Back | Transport::Seek(_), _) => self.stage.transport(transport),
            (_, Some(0)) => {
                self.stops.remove(0);
                self.hold_at_next_stop();
                self.set_going(settings);
            }
            (Transport::SkipToEnd, Some(_)) => self.stage.transport(Transport::Seek(usize::MAX)),
            _ => self.stage.transport(transport),
        }
    }

    pub(super) fn set_going(&mut self, settings: &Settings) {
        if self.stage.is_paused() {
            self.stage.transport(match settings.step_by_step {
                true => Transport::Forward,
                false => Transport::PauseOrResume,
            });
        }
    }
}
