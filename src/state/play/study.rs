//! One mistake on the board: its two lines, and second tries at it.

use super::{Advice, Flow, Play};
use crate::record::{Action, NodeId};
use crate::rules::Hole;
use crate::search::{Comparison, Job, Line, Mistake, Retry};
use crate::state::Refusal;
use crate::state::outbox::Outbox;
use crate::storage::Settings;

#[derive(Clone, Debug)]
pub struct Study {
    /// The move that was the mistake.
    pub at: NodeId,
    pub mistake: Mistake,
    /// The better line is kept back, so that its move can be looked for.
    pub shows_better: bool,
    pub trying: Trying,
}

#[derive(Clone, Debug)]
pub enum Trying {
    NotYet,
    Asked,
    Tried {
        hole: Hole,
        verdict: Retry,
        /// Against the game's move if it earned credit, and else against the best. `None` until
        /// the search has answered.
        lines: Option<Comparison>,
    },
}

impl Study {
    pub(super) fn new(at: NodeId, mistake: Mistake) -> Box<Self> {
        Box::new(Self {
            at,
            mistake,
            shows_better: false,
            trying: Trying::NotYet,
        })
    }

    /// The one or two lines that are spoken of, in the order in which they are.
    pub fn lines(&self) -> Vec<&Line> {
        let Mistake { played, better, .. } = &self.mistake;
        let (lines, has_both) = match &self.trying {
            Trying::NotYet | Trying::Asked => ([played, better], self.shows_better),
            Trying::Tried { lines: None, .. } => return Vec::new(),
            Trying::Tried {
                verdict,
                lines: Some(lines),
                ..
            } => match verdict.earns_credit() {
                true => ([&lines.better, &lines.worse], lines.shows_the_loss),
                false => ([&lines.worse, &lines.better], lines.shows_the_loss),
            },
        };
        lines[..1 + usize::from(has_both)].to_vec()
    }

    /// The hole that is called better, once one is.
    pub fn better_hole(&self) -> Option<Hole> {
        match self.trying {
            Trying::Tried { hole, verdict, .. } if verdict.earns_credit() => Some(hole),
            Trying::Tried { .. } => Some(self.lines().get(1)?.first()),
            _ => self.shows_better.then(|| self.mistake.better.first()),
        }
    }

    pub fn has_tried(&self) -> bool {
        matches!(self.trying, Trying::Tried { .. })
    }

    pub(super) fn job(&self) -> Option<Job> {
        let Trying::Tried {
            hole,
            verdict,
            lines: None,
        } = self.trying
        else {
            return None;
        };
        let (worse, better) = match verdict.earns_credit() {
            true => (self.mistake.played.first(), hole),
            false => (hole, self.mistake.better.first()),
        };
        Some(Job::Compare {
            before: self.mistake.before,
            worse,
            better,
        })
    }
}

impl Play {
    /// The mistake that the coach is speaking of, in a review or a warning.
    pub fn study(&self) -> Option<&Study> {
        match &self.advice {
            Advice::Study(study) | Advice::Warning(study) => Some(study),
            _ => None,
        }
    }

    pub(super) fn study_mut(&mut self) -> Option<&mut Study> {
        match &mut self.advice {
            Advice::Study(study) | Advice::Warning(study) => Some(study),
            _ => None,
        }
    }

    pub(super) fn study_mistake(&mut self, id: NodeId, out: &mut Outbox) {
        if let Some(mistake) = self.mistake_at(id) {
            self.stand_before(Study::new(id, mistake.clone()), out);
        }
    }

    pub(super) fn ask_for_a_try(&mut self, out: &mut Outbox) {
        if let Advice::Study(mut study) = self.advice.clone() {
            study.trying = Trying::Asked;
            self.stand_before(study, out);
        }
    }

    /// Shows the board as it was when the move was chosen, with that move ahead.
    fn stand_before(&mut self, study: Box<Study>, out: &mut Outbox) {
        self.browse(|game| game.go_to(study.at), out);
        self.go_to_depth(self.game().depth() - 1, out);
        self.advice = Advice::Study(study);
    }

    /// Plays `hole` beside the mistake, and leaves the game's own line as it is.
    pub(super) fn try_instead(
        &mut self,
        mut study: Box<Study>,
        hole: Hole,
        settings: &Settings,
        out: &mut Outbox,
    ) {
        let id = match self.stage.edit(|game| game.add_try(Action::Sow(hole))) {
            Ok(id) => id,
            Err(error) => return out.refuse(Refusal::Action(error)),
        };
        self.replay(id, settings, Flow::Browsing, out);
        let verdict = study.mistake.judge(hole).unwrap_or(Retry::NoBetter);
        let lines = (verdict == Retry::SameMove).then(|| Comparison {
            worse: study.mistake.played.clone(),
            better: study.mistake.better.clone(),
            shows_the_loss: true,
        });
        study.trying = Trying::Tried {
            hole,
            verdict,
            lines,
        };
        study.shows_better = true;
        self.advice = Advice::Study(study);
    }
}
