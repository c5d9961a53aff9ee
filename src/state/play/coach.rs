//! What the search is asked for, and what is done with its answers.

use super::{Findings, Flow, Play, Study, Trying};
use crate::record::{Action, Ending};
use crate::search::{Answer, Hint, Job};
use crate::state::outbox::Outbox;
use crate::storage::Settings;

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
    /// The move just played was a mistake.
    Warning(Box<Study>),
    /// A mistake from the review.
    Study(Box<Study>),
    /// The computer is weighing whether to stop here.
    AskedToFinish,
}

impl Advice {
    pub fn analysis(&self) -> Option<&Hint> {
        match self {
            Self::Hint(hint) | Self::Values(hint) => Some(hint),
            _ => None,
        }
    }
}

impl Play {
    /// What the search should be doing now. Only a review goes on while the game is out of view.
    pub(in crate::state) fn job(&self, in_view: bool) -> Option<Job> {
        if let Some(job) = self.review_job() {
            return Some(job);
        }
        let standing = *self.game().standing();
        let shows_values = self.values && self.flow != Flow::Replaying;
        match (&self.advice, self.game().here().reached_by) {
            (Advice::Judging, Some((parent, Action::Sow(played)))) => Some(Job::Judge {
                before: self.game().tree()[parent].standing,
                played,
                every_seed_counts: self.game().every_seed_counts(),
            }),
            _ if !in_view => None,
            (Advice::AskedToFinish, _) => self.finishing_job(),
            (Advice::Study(study), _) => study.job(),
            (Advice::HintWanted, _) => Some(Job::Hint(standing)),
            (Advice::None, _) if shows_values && self.person_to_move().is_some() => {
                Some(Job::Hint(standing))
            }
            _ => {
                let level = self
                    .computer_to_move()
                    .filter(|_| self.computer_is_thinking())?;
                Some(Job::Move {
                    standing,
                    level,
                    seed: self.seed,
                })
            }
        }
    }

    pub(in crate::state) fn hear(&mut self, answer: Answer, settings: &Settings, out: &mut Outbox) {
        match answer {
            Answer::Reviewing { done, total } => {
                let fraction = done as f32 / total.max(1) as f32;
                self.hear_of_review(Findings::Running { fraction }, out);
            }
            Answer::Reviewed(review) => self.hear_of_review(Findings::Done(review), out),
            Answer::Agrees(agrees) => self.hear_consent(agrees, settings, out),
            Answer::Move(action) => {
                // Two computers could go on for ever, since neither gains by calling the game.
                let call = Action::End(Ending::Called);
                let calls =
                    self.is_between_computers() && self.game().standing().after(call).is_ok();
                self.reply = Some(if calls { call } else { action });
            }
            Answer::Hint(hint) => {
                self.advice = match self.advice {
                    Advice::HintWanted => Advice::Hint(hint),
                    _ => Advice::Values(hint),
                };
            }
            Answer::Judged(None) => self.advice = Advice::None,
            Answer::Judged(Some(mistake)) => {
                self.advice = Advice::Warning(Study::new(self.game().cursor(), *mistake));
            }
            Answer::Compared(comparison) => {
                if let Some(Study {
                    trying: Trying::Tried { lines, .. },
                    ..
                }) = self.study_mut()
                {
                    *lines = Some(comparison);
                }
            }
        }
    }

    pub(super) fn ask_for_hint(&mut self) {
        self.advice = match std::mem::replace(&mut self.advice, Advice::None) {
            Advice::Values(hint) => Advice::Hint(hint),
            Advice::Hint(hint) => Advice::Values(hint),
            _ => Advice::HintWanted,
        };
    }
}
