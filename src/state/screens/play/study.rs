//! One mistake on the board: its two lines, and second tries at it.

use super::{Advice, Play};
use crate::record::{Action, NodeId};
use crate::rules::Hole;
use crate::search::{Ask, Comparison, Line, Mistake, Reason, Retry, Tried};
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
    /// `None` until the search has answered.
    pub(super) weighed: Option<Tried>,
}

impl Try {
    pub fn verdict(&self) -> Option<Retry> {
        Some(self.weighed.as_ref()?.verdict)
    }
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

    fn verdict(&self) -> Option<Retry> {
        self.tried.as_ref()?.verdict()
    }

    pub fn is_mended(&self) -> bool {
        self.verdict().is_some_and(Retry::earns_credit)
    }

    /// Whether the try is the better of the two lines that are spoken of.
    pub fn has_a_better_try(&self) -> bool {
        self.is_mended() || self.verdict() == Some(Retry::BetterForNow)
    }

    /// Whether the best move is still to be found. No number of misses gives it away.
    pub fn keeps_back_the_better(&self) -> bool {
        !self.shows_better && !self.is_mended()
    }

    /// The two lines that are spoken of: those of the try, if there is one.
    pub fn comparison(&self) -> Option<&Comparison> {
        match &self.tried {
            Some(tried) => tried.weighed.as_ref()?.lines.as_ref(),
            None => Some(&self.mistake.lines),
        }
    }

    /// Those that may be watched, the one most worth it first.
    pub(super) fn lines(&self) -> Vec<&Line> {
        let Some(lines) = self.comparison() else {
            return Vec::new();
        };
        let is_looking = self.is_asking || self.tried.is_some();
        match lines.reason() {
            _ if self.shows_better || self.has_a_better_try() => vec![&lines.better, &lines.worse],
            Some(Reason::Missed(_)) if is_looking => Vec::new(),
            _ => vec![lines.line_of_reason()],
        }
    }

    pub(super) fn weighing_wanted(&self) -> Option<Ask> {
        let tried = self.tried.as_ref().filter(|it| it.weighed.is_none())?;
        Some(Ask::Weigh(Box::new(self.mistake.clone()), tried.hole))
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

    /// The move that the board is about: a mistake is shown before it is played.
    pub fn selected(&self) -> NodeId {
        let study = self.study().filter(|study| study.tried.is_none());
        study.map_or(self.game().cursor(), |study| study.at)
    }

    /// Whether the next step is to play a better move on the board.
    pub fn awaits_a_try(&self) -> bool {
        let is_asking = |study: &Study| study.is_asking && study.tried.is_none();
        self.study().is_some_and(is_asking) && self.watching.is_none()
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

    /// On the board that it could have been played on. A warning leaves the game where it is.
    pub(super) fn show_better(&mut self, out: &mut Outbox) {
        match self.advice.clone() {
            Advice::Study(mut study) => {
                study.is_asking = false;
                study.shows_better = true;
                study.tried = None;
                self.stand_before(study, out);
            }
            Advice::Warning(mut study) => {
                let better = study.mistake.lines.better.first();
                study.shows_better = true;
                self.advise(Advice::Warning(study));
                self.watch(better);
            }
            _ => {}
        }
    }

    /// Shows the board as it was when the move was chosen, with that move ahead.
    fn stand_before(&mut self, study: Box<Study>, out: &mut Outbox) {
        self.browse(|game| game.go_to(study.at), out);
        self.go_to_depth(self.game().depth() - 1, out);
        self.advise(Advice::Study(study));
        if self.note.is_some() {
            self.open_note(out);
        }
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
            weighed: None,
        });
        self.advise(Advice::Study(study));
    }
}
