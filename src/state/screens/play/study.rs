//! One mistake on the board: its two lines, and second tries at it.

use super::{Advice, Play};
use crate::record::{Action, NodeId};
use crate::rules::Hole;
use crate::search::{Ask, Comparison, Line, Mistake, Retry};
use crate::state::{Outbox, Refusal};
use crate::storage::Settings;

#[derive(Clone, Debug)]
pub struct Study {
    /// The move that was the mistake.
    pub at: NodeId,
    pub mistake: Mistake,
    /// The better line is kept back, so that its move can be looked for.
    pub shows_better: bool,
    /// Whether a second try has been asked for.
    pub is_asking: bool,
    pub tried: Option<Try>,
}

#[derive(Clone, Debug)]
pub struct Try {
    pub hole: Hole,
    pub verdict: Retry,
    /// Against the game's move if it earned credit, and else against the best. `None` until the
    /// search has answered.
    pub(super) lines: Option<Comparison>,
}

impl Study {
    pub(super) fn new(at: NodeId, mistake: Mistake) -> Box<Self> {
        Box::new(Self {
            at,
            mistake,
            shows_better: false,
            is_asking: false,
            tried: None,
        })
    }

    /// The try, unless it was the game's move again, whose lines are known.
    fn new_try(&self) -> Option<&Try> {
        self.tried
            .as_ref()
            .filter(|tried| tried.verdict != Retry::SameMove)
    }

    /// The hole of a try that earned credit.
    pub fn mended_by(&self) -> Option<Hole> {
        let tried = self.tried.as_ref()?;
        tried.verdict.earns_credit().then_some(tried.hole)
    }

    /// The one or two lines that are spoken of, in the order in which they are.
    pub fn lines(&self) -> Vec<&Line> {
        let Mistake { played, better, .. } = &self.mistake;
        let (mut lines, has_both) = match self.new_try().map(|tried| &tried.lines) {
            None => (vec![played, better], self.shows_better),
            Some(Some(pair)) => (vec![&pair.worse, &pair.better], pair.shows_the_loss),
            Some(None) => return Vec::new(),
        };
        if self.mended_by().is_some() {
            lines.reverse();
        }
        if !has_both {
            lines.truncate(1);
        }
        lines
    }

    /// The hole that is called better, once one is.
    pub fn better_hole(&self) -> Option<Hole> {
        self.mended_by()
            .or_else(|| Some(self.lines().get(1)?.first()))
    }

    pub(super) fn comparison_wanted(&self) -> Option<Ask> {
        let tried = self.new_try().filter(|tried| tried.lines.is_none())?;
        let (worse, better) = match self.mended_by() {
            Some(hole) => (self.mistake.played.first(), hole),
            None => (tried.hole, self.mistake.better.first()),
        };
        Some(Ask::Compare { worse, better })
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

    pub(super) fn study_mistake(&mut self, id: Option<NodeId>, out: &mut Outbox) {
        if let Some((id, mistake)) = id.and_then(|id| Some((id, self.mistake_at(id)?))) {
            self.stand_before(Study::new(id, mistake.clone()), out);
        }
    }

    pub(super) fn ask_for_a_try(&mut self, out: &mut Outbox) {
        if let Advice::Study(mut study) = self.advice.clone() {
            study.is_asking = true;
            study.shows_better = false;
            study.tried = None;
            self.stand_before(study, out);
        }
    }

    /// Names the better move, and if that has been done, plays its line through.
    pub(super) fn show_better(&mut self) {
        match self.study_mut() {
            Some(study) if study.shows_better => {
                let better = study.mistake.better.first();
                self.watch(better);
            }
            Some(study) => study.shows_better = true,
            None => {}
        }
    }

    /// Shows the board as it was when the move was chosen, with that move ahead.
    fn stand_before(&mut self, study: Box<Study>, out: &mut Outbox) {
        self.browse(|game| game.go_to(study.at), out);
        self.go_to_depth(self.game().depth() - 1, out);
        self.advise(Advice::Study(study));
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
        self.replay(id, settings, out);
        study.tried = Some(Try {
            hole,
            verdict: study.mistake.judge(hole).unwrap_or(Retry::NoBetter),
            lines: None,
        });
        study.shows_better = true;
        self.advise(Advice::Study(study));
    }
}
