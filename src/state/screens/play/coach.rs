//! What the search is asked for, and what is done with its answers.

use super::{Findings, Play, Study};
use crate::record::{Action, Ending, Standing};
use crate::search::{Answer, Ask, Hint, Job};
use crate::state::{Notice, Outbox};
use crate::storage::Settings;

/// The coach's word on the place at the cursor.
#[derive(Clone, Debug, Default)]
pub enum Advice {
    #[default]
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
        let (standing, ask) = self.review_request().or_else(|| self.request(in_view))?;
        Some(Job {
            standing,
            every_seed_counts: self.game().every_seed_counts(),
            ask,
        })
    }

    fn request(&self, in_view: bool) -> Option<(Standing, Ask)> {
        let here = *self.game().standing();
        let shows_values = self.values && !self.is_replaying();
        Some(match (&self.advice, self.game().here().reached_by) {
            (Advice::Judging, Some((parent, Action::Sow(played)))) => {
                (self.game().tree()[parent].standing, Ask::Judge(played))
            }
            _ if !in_view => return None,
            (Advice::AskedToFinish, _) => (here, Ask::Finish(self.must_be_asked()?)),
            (Advice::Study(study), _) => (study.mistake.before, study.weighing_wanted()?),
            (Advice::HintWanted, _) => (here, Ask::Hint),
            (Advice::None, _) if shows_values && self.person_to_move().is_some() => {
                (here, Ask::Hint)
            }
            _ if self.computer_is_thinking() => {
                let (level, seed) = (self.computer_to_move()?, self.seed);
                (here, Ask::Move { level, seed })
            }
            _ => return None,
        })
    }

    pub(in crate::state) fn hear(&mut self, answer: Answer, settings: &Settings, out: &mut Outbox) {
        match answer {
            Answer::Reviewing(fraction) => self.hear_of_review(Findings::Running { fraction }, out),
            Answer::Reviewed(review) => self.hear_of_review(Findings::Done(review), out),
            Answer::Agrees(agrees) => {
                self.advise(Advice::None);
                match agrees {
                    true => self.act(Action::End(Ending::Agreed), settings, out),
                    false => out.remark(Notice::ComputerPlaysOn),
                }
            }
            Answer::Move(action) => {
                // Two computers could go on for ever, since neither gains by calling the game.
                let call = Action::End(Ending::Called);
                let calls =
                    self.is_between_computers() && self.game().standing().after(call).is_ok();
                self.reply = Some(if calls { call } else { action });
            }
            Answer::Hint(hint) if let Advice::HintWanted = self.advice => {
                self.advise(Advice::Hint(hint))
            }
            Answer::Hint(hint) => self.advise(Advice::Values(hint)),
            Answer::Judged(None) => self.advise(Advice::None),
            Answer::Judged(Some(mistake)) => {
                self.advise(Advice::Warning(Study::new(self.game().cursor(), *mistake)));
            }
            // Only an exercise asks for that.
            Answer::Compared(_) => {}
            Answer::Weighed(weighed) => {
                if let Some(tried) = self.study_mut().and_then(|study| study.tried.as_mut()) {
                    tried.weighed = Some(weighed);
                }
            }
        }
    }

    pub(super) fn ask_for_hint(&mut self) {
        let advice = match std::mem::take(&mut self.advice) {
            Advice::Values(hint) => Advice::Hint(hint),
            Advice::Hint(hint) => Advice::Values(hint),
            _ => Advice::HintWanted,
        };
        self.advise(advice);
    }
}
