//! What the search is asked for, and what is done with its answers.

use super::{Effect, Flow, State};
use crate::record::{Action, Ending, NodeId, Tree};
use crate::search::{Answer, Hint, Job, JobId, Mistake, Review};

/// The coach's word on the place at the cursor.
#[derive(Clone, Debug)]
pub enum Advice {
    None,
    HintWanted,
    Hint(Hint),
    /// Found for the holes' values, and not asked for as a hint.
    Values(Hint),
    /// The move just played is being weighed.
    Judging,
    Warning(Mistake),
}

impl Advice {
    pub fn analysis(&self) -> Option<&Hint> {
        match self {
            Self::Hint(hint) | Self::Values(hint) => Some(hint),
            _ => None,
        }
    }
}

/// A review of one line of the game.
#[derive(Clone, Debug)]
pub enum Reviewing {
    Running { line: Vec<NodeId>, fraction: f32 },
    Done { line: Vec<NodeId>, review: Review },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Want {
    Review,
    Judge(NodeId),
    Hint(NodeId),
    Move(NodeId),
}

#[derive(Default)]
pub(super) struct Jobs {
    started: u64,
    /// An answer to any other job is late, and is dropped.
    current: Option<(JobId, Want)>,
}

impl State {
    fn want(&self) -> Option<Want> {
        let (play, cursor) = (&self.play, self.play.game().cursor());
        if let Some(Reviewing::Running { .. }) = play.review {
            return Some(Want::Review);
        }
        match play.advice {
            Advice::Judging => Some(Want::Judge(cursor)),
            _ if !self.is_playing() => None,
            Advice::HintWanted => Some(Want::Hint(cursor)),
            Advice::None
                if play.values
                    && play.flow != Flow::Replaying
                    && play.person_to_move().is_some() =>
            {
                Some(Want::Hint(cursor))
            }
            _ => (play.computer_will_move() && play.reply.is_none()).then_some(Want::Move(cursor)),
        }
    }

    fn job_for(&mut self, want: Want) -> Option<Job> {
        let game = self.play.game();
        let (tree, standing) = (game.tree(), *game.standing());
        Some(match (want, &self.play.review, game.here().reached_by) {
            (Want::Review, Some(Reviewing::Running { line, .. }), _) => Job::Review {
                start: tree[Tree::ROOT].standing,
                actions: line.iter().filter_map(|&id| tree[id].action()).collect(),
            },
            (Want::Judge(_), _, Some((parent, Action::Sow(played)))) => Job::Judge {
                before: tree[parent].standing,
                played,
            },
            (Want::Hint(_), ..) => Job::Hint(standing),
            (Want::Move(_), ..) => Job::Move {
                standing,
                level: self.play.computer_to_move()?,
                seed: self.rng.u64(..),
            },
            _ => return None,
        })
    }

    /// Starts or stops the search, so that it works on just what is wanted now.
    pub(super) fn keep_thinking(&mut self) {
        let want = self.want();
        if want == self.jobs.current.map(|(_, want)| want) {
            return;
        }
        self.abandon_job();
        if let Some((want, job)) = want.and_then(|want| Some((want, self.job_for(want)?))) {
            self.jobs.started += 1;
            let id = JobId(self.jobs.started);
            self.jobs.current = Some((id, want));
            self.effects.push(Effect::Think(id, job));
        }
    }

    pub(super) fn abandon_job(&mut self) {
        if self.jobs.current.take().is_some() {
            self.effects.push(Effect::StopThinking);
        }
    }

    pub(super) fn hear_answer(&mut self, id: JobId, answer: Answer) {
        if self.jobs.current.is_none_or(|(current, _)| current != id) {
            return;
        }
        let play = &mut self.play;
        match (answer, &mut play.review) {
            (Answer::Reviewing { done, total }, Some(Reviewing::Running { fraction, .. })) => {
                *fraction = done as f32 / total.max(1) as f32;
                return;
            }
            (Answer::Reviewed(review), Some(Reviewing::Running { line, .. })) => {
                let line = std::mem::take(line);
                play.review = Some(Reviewing::Done { line, review });
            }
            (Answer::Move(action), _) => {
                play.reply = Some(match play.needs_calling() {
                    true => Action::End(Ending::Called),
                    false => action,
                });
            }
            (Answer::Hint(hint), _) => {
                play.advice = match play.advice {
                    Advice::HintWanted => Advice::Hint(hint),
                    _ => Advice::Values(hint),
                };
            }
            (Answer::Judged(mistake), _) => {
                play.advice = mistake.map_or(Advice::None, Advice::Warning)
            }
            (Answer::Reviewing { .. } | Answer::Reviewed(_), _) => {}
        }
        self.jobs.current = None;
    }

    pub(super) fn ask_for_hint(&mut self) {
        self.play.advice = match std::mem::replace(&mut self.play.advice, Advice::None) {
            Advice::Values(hint) => Advice::Hint(hint),
            Advice::Hint(hint) => Advice::Values(hint),
            _ => Advice::HintWanted,
        };
    }

    pub(super) fn start_review(&mut self) {
        self.abandon_job();
        // A hint would hide what the review has to say of this move.
        if let Advice::Hint(_) | Advice::HintWanted = self.play.advice {
            self.play.advice = Advice::None;
        }
        self.play.review = Some(Reviewing::Running {
            line: self.play.game().line().to_vec(),
            fraction: 0.0,
        });
    }
}
