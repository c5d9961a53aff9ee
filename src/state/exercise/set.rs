use std::sync::Arc;

use fastrand::Rng;

use super::{Aid, Challenge, Kind};
use crate::learn::Verdict;
use crate::learn::exercises::{Exercise, ExerciseSet};
use crate::learn::progress::Item;
use crate::record::{Game, Script};
use crate::rules::Hole;

/// One task of a teacher's set. Those after it follow.
#[derive(Clone, Debug)]
pub struct SetTask {
    pub set: Arc<ExerciseSet>,
    pub index: usize,
    /// Whether its author is only trying this one task, so that nothing is recorded.
    pub trial: bool,
}

impl SetTask {
    pub fn exercise(&self) -> &Exercise {
        &self.set.tasks[self.index]
    }
}

impl Challenge for SetTask {
    fn start(&self) -> Game {
        Game::new(self.exercise().position)
    }

    fn judge(&self, played: &[Script], pointed: Option<Hole>) -> Verdict {
        self.exercise().task().judge_either(played, pointed)
    }

    fn wants_pointing(&self) -> bool {
        self.exercise().task().wants_pointing()
    }

    fn good_hole(&self, played: &[Script]) -> Option<Hole> {
        self.exercise().task().good_hole(played)
    }

    fn has_hint(&self, played: &[Script]) -> bool {
        !self.exercise().task().is_one_of_two(played)
    }

    fn item(&self) -> Option<Item> {
        (!self.trial).then(|| self.set.item(self.exercise()))
    }

    fn next(&self, _: Aid, _: &mut Rng) -> Option<Kind> {
        let index = self.index + 1;
        let follows = !self.trial && index < self.set.tasks.len();
        follows.then(|| {
            Kind::Set(Self {
                index,
                ..self.clone()
            })
        })
    }
}
