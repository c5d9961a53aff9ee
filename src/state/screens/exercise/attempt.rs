//! The board of an exercise, and how far the learner has come on it.

use super::kind::Kind;
use crate::learn::course::Task;
use crate::learn::progress::{Bookmark, Stars, TaskEvent};
use crate::learn::{Aid, Verdict};
use crate::playback::{Pace, Speed, Transport};
use crate::record::{Action, Script};
use crate::rules::Hole;
use crate::search::Comparison;
use crate::state::{Outbox, Refusal, Stage};
use crate::storage::Settings;

/// Steps before an explanation that are shown slowly.
const RUN_UP: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    Asking,
    /// A move is being shown or sown by hand, or a reply is about to be played.
    Watching,
    /// The move waits before the step of this index, until the learner has read why.
    Explaining(usize),
    Failed,
    /// The answer is right, and another part of the task follows.
    PartSolved,
    Solved,
}

/// How much of the answer has been asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Help {
    #[default]
    None,
    Words,
    Hole,
}

#[derive(Default)]
pub struct Attempt {
    pub stage: Stage,
    pub played: Vec<Script>,
    /// With the question in hand. It outlasts a wrong move.
    pub help: Help,
    pub aid: Aid,
    /// The hole last pointed at.
    pub pointed: Option<Hole>,
    /// What the search last found wrong with a try at one's own mistake.
    pub(in crate::state) compared: Option<Comparison>,
    /// A right answer to the question in hand.
    pub(super) good: Option<Hole>,
    verdict: Verdict,
    /// Whether the latest move has been seen to its end. Stepping back through it changes nothing.
    seen: bool,
    /// Whether a right answer to one part is still to be acknowledged.
    part_solved: bool,
    /// How many moves stood at the latest question that had a right answer and was answered.
    kept: usize,
    /// The steps of the latest move that it has yet to stop before.
    stops: Vec<usize>,
    /// The step that it has stopped before.
    stopped: Option<usize>,
    /// Whether the latest move waits after every step.
    is_stepped: bool,
    /// As it was last saved.
    bookmark: Option<Bookmark>,
}

impl Attempt {
    pub(super) fn new(kind: &Kind) -> Self {
        let left = kind.taken_up().cloned().unwrap_or_default();
        let mut game = kind.start();
        let replay = |&hole: &Hole| {
            let script = Script::new(*game.standing(), Action::Sow(hole)).ok()?;
            script.after.to_move()?;
            game.play(script.action).ok().and(Some(script))
        };
        let played = Vec::from_iter(left.moves.iter().map_while(replay));
        let mut attempt = Self {
            stage: Stage::new(game),
            played,
            seen: true,
            ..Self::default()
        };
        attempt.stage.hides_earlier_captures = kind.hides_earlier_captures();
        attempt.aid.slips = left.slips;
        attempt.judge(kind);
        attempt.bookmark = kind.bookmark(&attempt.played, attempt.aid, false);
        attempt
    }

    pub(super) fn keep_place(&mut self, kind: &Kind, out: &mut Outbox) {
        let bookmark = kind.bookmark(&self.played, self.aid, self.phase() == Phase::Solved);
        if bookmark != self.bookmark {
            self.bookmark.clone_from(&bookmark);
            kind.leave_bookmark(bookmark, out);
        }
    }

    fn judge(&mut self, kind: &Kind) {
        self.verdict = kind.judge(&self.played, self.pointed);
        self.good = kind.good_hole(&self.played);
    }

    pub fn phase(&self) -> Phase {
        match self.verdict {
            _ if let Some(index) = self.stopped => Phase::Explaining(index),
            _ if !self.seen => Phase::Watching,
            _ if self.part_solved => Phase::PartSolved,
            Verdict::YourMove if self.stage.is_at_rest() => Phase::Asking,
            Verdict::YourMove | Verdict::Reply(_) => Phase::Watching,
            Verdict::Wrong => Phase::Failed,
            Verdict::Solved => Phase::Solved,
        }
    }

    /// The moves that stood when the question in view was asked.
    pub fn played_when_asked(&self) -> &[Script] {
        match self.verdict {
            Verdict::YourMove if self.seen && !self.part_solved => &self.played,
            _ => &self.played[..self.kept],
        }
    }

    /// The learner's move in answer to the question in view.
    pub fn tried(&self) -> Option<&Script> {
        self.played.get(self.played_when_asked().len())
    }

    /// Why that move is no answer to one's own mistake, once the search has said.
    pub fn lines_of_try(&self) -> Option<&Comparison> {
        let hole = self.tried()?.hole()?;
        let lines = self.compared.as_ref()?;
        (lines.worse.first() == hole).then_some(lines)
    }

    pub(super) fn due_reply(&self) -> Option<Action> {
        match self.verdict {
            Verdict::Reply(action) if self.stage.is_at_rest() && !self.part_solved => Some(action),
            _ => None,
        }
    }

    /// Follows the playback to a stop or on from one. Gives the phase the first time that the
    /// board is at rest after a move.
    pub(super) fn follow(&mut self) -> Option<Phase> {
        if let Some(playback) = self.stage.playback_mut() {
            let begun = playback.begun();
            let left = self.stopped.take_if(|&mut index| index != begun);
            if left.is_some_and(|index| index < begun) && !self.is_stepped {
                playback.set_step_by_step(false);
            }
            if self.stops.first() == Some(&playback.done()) {
                self.stopped = Some(self.stops.remove(0));
                playback.set_barrier(self.stops.first().copied());
            }
        }
        let now = !self.seen && self.stage.is_at_rest();
        self.seen |= now;
        now.then(|| self.phase())
    }

    /// The verdict once all the replies have been played.
    fn coming_verdict(&self, kind: &Kind) -> Verdict {
        let mut played = self.played.clone();
        let mut verdict = self.verdict;
        let mut standing = *self.stage.game().standing();
        while let Verdict::Reply(action) = verdict
            && let Ok(script) = Script::new(standing, action)
        {
            standing = script.after;
            played.push(script);
            verdict = kind.judge(&played, self.pointed);
        }
        verdict
    }

    /// An answer counts when it is given, whether or not the rest is watched.
    fn mark(&mut self, kind: &Kind, out: &mut Outbox) {
        let event = match self.coming_verdict(kind) {
            _ if kind.is_game() => {
                self.help = Help::None;
                None
            }
            Verdict::Wrong => {
                self.aid.slips = self.aid.slips.saturating_add(1);
                Some(TaskEvent::Missed)
            }
            Verdict::Solved => {
                kind.credit(self.stage.game(), self.aid, out);
                // Only a lesson goes on from an answer that was shown as if it had been found.
                let stars = kind.lesson().map(|_| Stars::after_slips(self.aid.slips));
                stars.or(self.aid.stars()).map(TaskEvent::Solved)
            }
            Verdict::YourMove | Verdict::Reply(_) => {
                self.help = Help::None;
                self.part_solved = !kind.plays_on();
                None
            }
        };
        if let Some((item, event)) = kind.item().zip(event) {
            out.did(item, event);
        }
    }

    /// All the help with one question costs as much as one wrong answer.
    pub(super) fn give_help(&mut self, help: Help, kind: &Kind, out: &mut Outbox) {
        if self.help == Help::None {
            self.aid.slips = self.aid.slips.saturating_add(1);
        }
        // An ending that has been let slip goes back to where it could be won.
        if self.good.is_none() {
            self.take_back(kind);
        }
        self.help = help;
        self.aid.answer_shown |= help == Help::Hole;
        let event = match help {
            Help::Hole => TaskEvent::SawAnswer,
            _ => TaskEvent::TookHint,
        };
        if let Some(item) = kind.item() {
            out.did(item, event);
        }
    }

    pub(super) fn point(&mut self, hole: Hole, kind: &Kind, out: &mut Outbox) {
        self.pointed = Some(hole);
        self.seen = false;
        self.judge(kind);
        self.mark(kind, out);
    }

    pub(super) fn answer(&mut self, action: Action, kind: &Kind, pace: Pace, out: &mut Outbox) {
        let before = self.played.len();
        let kept = self.good.map_or(self.kept, |_| before);
        self.play(action, kind, pace, out);
        if self.played.len() > before {
            self.kept = kept;
            self.mark(kind, out);
        }
    }

    pub(super) fn play(&mut self, action: Action, kind: &Kind, mut pace: Pace, out: &mut Outbox) {
        let script = match Script::new(*self.stage.game().standing(), action) {
            Ok(script) => script,
            Err(error) => return out.refuse(Refusal::Action(error)),
        };
        let misses = |task: &Task| task.goal_missed(&self.played, &script).is_some();
        let is_wrong = kind.task().is_some_and(misses);
        let by_hand = self.verdict == Verdict::YourMove
            && kind.task().is_some_and(|task| task.by_hand)
            && !is_wrong;
        let played = [&self.played[..], &[script]].concat();
        let mut stops = kind.stops(&played);
        // The hand never leads through a wrong move.
        if self.verdict == Verdict::YourMove && is_wrong {
            stops.clear();
        }
        // At instant speed the move would be over before it could be stopped.
        pace.speed = stops.first().map_or(pace.speed, |_| Speed::Slow);
        pace.step_by_step |= by_hand;
        if let Err(refusal) = self.stage.play(action, pace, out) {
            return out.refuse(refusal);
        }
        if let Some(playback) = self.stage.playback_mut() {
            playback.set_barrier(stops.first().copied());
        }
        self.played = played;
        self.judge(kind);
        self.stops = stops;
        self.is_stepped = pace.step_by_step;
        self.seen = false;
        kind.moved(self.stage.game(), self.aid, out);
    }

    pub(super) fn take_back(&mut self, kind: &Kind) {
        self.played.truncate(self.kept);
        self.stage.edit(|game| game.go_to_depth(self.kept));
        self.pointed = None;
        self.judge(kind);
    }

    /// On to the reply, if there is one, and then to the next part's question.
    pub(super) fn go_on_to_next_part(&mut self) {
        self.part_solved = false;
        self.stage.transport(Transport::SkipToEnd);
        self.stage.transport(Transport::Forward);
    }

    pub(super) fn speed(&self, settings: &Settings) -> Speed {
        match self.stops.first().zip(self.stage.playback()) {
            Some((stop, playback)) if !self.is_stepped && *stop <= playback.done() + RUN_UP => {
                Speed::Slow
            }
            _ => settings.speed,
        }
    }

    /// No explanation can be skipped.
    pub(super) fn transport(&mut self, transport: Transport) {
        self.stage.transport(match transport {
            Transport::SkipToEnd if !self.stops.is_empty() => Transport::Seek(usize::MAX),
            _ => transport,
        });
    }

    pub(in crate::state) fn follow_settings(&mut self, before: &Settings, after: &Settings) {
        if before.step_by_step != after.step_by_step {
            self.is_stepped = after.step_by_step;
        }
        self.stage.follow_settings(before, after);
    }
}
