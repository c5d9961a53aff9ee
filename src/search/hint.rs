//! A good move with its line, and the value of every other.

use std::collections::BTreeMap;

use super::engine::{Engine, root};
use super::last_capture::{Forced, PROOF};
use super::limit::{Budget, Stop};
use super::line::{Line, captured_between};
use super::reason::Four;
use super::root::{Root, Scope};
use super::score::Margin;
use crate::record::Standing;
use crate::rules::{Hole, Position};

const HINT: Budget = Budget::thousands(800);

/// Moves that are no further apart than this are much alike.
const MUCH_ALIKE: Margin = Margin(1);

/// What the search makes of every move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Values {
    pub best: Hole,
    /// Every legal move in sowing order, with the mover's margin after it.
    pub margins: Vec<(Hole, Margin)>,
    /// If it is proved who can force the last capture. Its hole is then the best.
    pub forced: Option<Forced>,
}

impl Values {
    /// `root` must have a score for every move.
    pub(super) fn of_root(position: &Position, root: &Root) -> Self {
        let so_far = Margin::so_far(position, root.board.mover());
        let candidates = root.candidates.iter();
        let mut margins =
            Vec::from_iter(candidates.map(|each| (each.hole, so_far.plus(each.score))));
        margins.sort();
        Self {
            best: root.candidates[0].hole,
            margins,
            forced: None,
        }
    }

    pub fn of(&self, hole: Hole) -> Option<Margin> {
        let found = self.margins.iter().find(|value| value.0 == hole);
        found.map(|value| value.1)
    }

    /// How much worse `hole` is than the best move.
    pub fn cost(&self, hole: Hole) -> Option<Margin> {
        Some(self.of(self.best)? - self.of(hole)?)
    }

    /// The other moves that are about as good as the best.
    pub fn alike(&self) -> Vec<Hole> {
        let holes = self.margins.iter().map(|value| value.0);
        let is_alike = |&hole: &Hole| hole != self.best && self.cost(hole) <= Some(MUCH_ALIKE);
        holes.filter(is_alike).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub values: Values,
    /// That of the best move, if it has a capture in reach or the last one is forced.
    pub line: Option<Line>,
}

impl Hint {
    /// The four that the move is for, unless that is the last one and is still some way off.
    pub fn four(&self) -> Option<Four> {
        let line = self.line.as_ref()?;
        let first = *line.fours_of(line.mover()).first()?;
        (self.values.forced.is_none() || first.later == 0).then_some(first)
    }
}

/// `None` if nobody is to move.
pub fn hint(standing: &Standing, stop: &Stop) -> Option<Hint> {
    let mut engine = Engine::new(HINT, stop);
    let values = engine.values(standing, HINT)?;
    let line = match values.forced {
        Some(forced) => engine.forced_line(standing, forced),
        None => engine.line_for(standing, values.best),
    };
    Some(Hint { values, line })
}

impl Engine {
    pub(super) fn values(&mut self, standing: &Standing, budget: Budget) -> Option<Values> {
        let (position, mut root) = (&standing.position, root(standing, || 0)?);
        let mover = root.board.mover();
        let forced = self.prove(standing, PROOF);
        let prove = |hole| {
            let proof = forced.and_then(|_| self.prove_move(standing, hole, PROOF.share(1, 2)))?;
            Some((hole, proof.margin(position, mover)))
        };
        let proved = BTreeMap::from_iter(position.moves().filter_map(prove));
        if proved.len() < root.candidates.len() {
            self.think(standing, &mut root, Scope::All, budget);
            prefer_giving_nothing(position, &mut root);
        }
        let mut values = Values::of_root(position, &root);
        for (hole, margin) in &mut values.margins {
            *margin = proved.get(hole).copied().unwrap_or(*margin);
        }
        values.best = forced.map_or(values.best, |forced| forced.hole);
        values.forced = forced;
        Some(values)
    }
}

/// Of equal moves the search takes the quickest, which may hand seeds over. A learner who is not
/// winning anyway would take that for bad advice.
fn prefer_giving_nothing(position: &Position, root: &mut Root) {
    let mover = root.board.mover();
    let top = root.candidates[0].score;
    if Margin::so_far(position, mover).plus(top).0 <= 0 {
        let gives = |hole| {
            let captured = position
                .play(hole)
                .map(|it| captured_between(position, &it));
            captured.is_ok_and(|captured| captured[mover.other()] > captured[mover])
        };
        root.candidates
            .sort_by_key(|each| (each.score != top, gives(each.hole)));
    }
}
