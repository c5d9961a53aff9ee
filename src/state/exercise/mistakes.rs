use fastrand::Rng;

use super::{Aid, Challenge, Kind};
use crate::learn::Verdict;
use crate::learn::progress::{Item, Learner, OwnMistake};
use crate::record::{Game, Script};
use crate::rules::Hole;

/// One of the player's own mistakes, with the others that are due after it.
#[derive(Clone, Debug)]
pub struct Mistakes {
    pub mistake: OwnMistake,
    pub to_come: Vec<OwnMistake>,
}

impl Mistakes {
    /// From this one of those that are due.
    pub(in crate::state) fn from(index: usize, learner: &Learner) -> Option<Self> {
        Self::of(learner.mistakes_due().get(index..)?)
    }

    fn of(mistakes: &[OwnMistake]) -> Option<Self> {
        let (&mistake, to_come) = mistakes.split_first()?;
        Some(Self {
            mistake,
            to_come: to_come.to_vec(),
        })
    }
}

impl Challenge for Mistakes {
    fn start(&self) -> Game {
        Game::new(self.mistake.position)
    }

    fn judge(&self, played: &[Script], _: Option<Hole>) -> Verdict {
        self.mistake.task().judge(played)
    }

    fn good_hole(&self, played: &[Script]) -> Option<Hole> {
        self.mistake.task().good_hole(played)
    }

    fn has_hint(&self, played: &[Script]) -> bool {
        !self.mistake.task().is_one_of_two(played)
    }

    fn item(&self) -> Option<Item> {
        Some(self.mistake.item())
    }

    fn next(&self, _: Aid, _: &mut Rng) -> Option<Kind> {
        Self::of(&self.to_come).map(Kind::Mistakes)
    }
}
