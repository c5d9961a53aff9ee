//! A good move, with its line, its reason and the value of every other.

use super::engine::{Engine, root};
use super::limit::Budget;
use super::limit::Stop;
use super::proof::is_certain;
use super::reason::{Reason, captured_by};
use super::root::{Root, Scope};
use super::score::{Margin, PER_CAPTURE, round};
use crate::record::{Action, Standing};
use crate::rules::{Hole, Position};

const HINT: Budget = Budget::thousands(1000);
const MOVES_IN_LINE: u32 = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub hole: Hole,
    /// The play that is expected, beginning with `hole`.
    pub line: Vec<Hole>,
    /// Every legal move in sowing order, with the mover's margin after it.
    pub values: Vec<(Hole, Margin)>,
    /// Whether it is proved that `hole` secures its margin and that no move can force more.
    pub certain: bool,
    pub reason: Reason,
}

impl Hint {
    pub fn value_of(&self, hole: Hole) -> Option<Margin> {
        let found = self.values.iter().find(|value| value.0 == hole);
        found.map(|value| value.1)
    }
}

/// `None` if nobody is to move.
pub fn hint(standing: &Standing, stop: &Stop) -> Option<Hint> {
    Engine::new(HINT, stop).hint(standing, HINT)
}

/// Of equal moves the search takes the quickest, which may hand seeds over. A learner who is not
/// winning anyway would take that for bad advice.
fn prefer_giving_nothing(position: &Position, root: &mut Root) {
    let (mover, top) = (root.board.mover(), root.candidates[0].score);
    if Margin::so_far(position, mover).plus(top).0 <= 0 {
        let gives =
            |hole| captured_by(position, hole, mover.other()) > captured_by(position, hole, mover);
        (root.candidates).sort_by_key(|each| (each.score != top, gives(each.hole)));
    }
}

impl Engine {
    pub(super) fn hint(&mut self, standing: &Standing, budget: Budget) -> Option<Hint> {
        let mut root = root(standing, || 0)?;
        self.think(standing, &mut root, Scope::All, budget.share(17, 20));
        prefer_giving_nothing(&standing.position, &mut root);
        self.explain(standing, &root, budget.share(3, 20))
    }

    /// `root` must have a score for every move.
    pub(super) fn explain(
        &mut self,
        standing: &Standing,
        root: &Root,
        budget: Budget,
    ) -> Option<Hint> {
        let best = root.candidates[0];
        let so_far = Margin::so_far(&standing.position, root.board.mover());
        let line = self.line(standing, best.hole, budget.share(1, 2));

        let fours = round(best.score, PER_CAPTURE);
        self.limit.allow(Some(budget.share(1, 2)));
        let certain = so_far.plus(fours * PER_CAPTURE) == so_far.plus(best.score)
            && is_certain(standing, best.hole, fours as i8, &mut self.limit);

        let candidates = root.candidates.iter();
        let mut values: Vec<_> = candidates
            .map(|candidate| (candidate.hole, so_far.plus(candidate.score)))
            .collect();
        values.sort();
        Some(Hint {
            hole: best.hole,
            reason: Reason::for_hint(&standing.position, &line, &values)?,
            line,
            values,
            certain,
        })
    }

    /// Short searches read the line back from the table, and fill any gap in it.
    fn line(&mut self, standing: &Standing, first: Hole, budget: Budget) -> Vec<Hole> {
        let (mut line, mut standing, mut hole) = (vec![first], *standing, first);
        for _ in 1..MOVES_IN_LINE {
            let Ok(next) = standing.after(Action::Sow(hole)) else {
                break;
            };
            let Some(mut root) = root(&next, || 0) else {
                break;
            };
            self.think(
                &next,
                &mut root,
                Scope::Best,
                budget.share(1, MOVES_IN_LINE - 1),
            );
            (standing, hole) = (next, root.candidates[0].hole);
            line.push(hole);
        }
        line
    }
}
