use fastrand::Rng;

use super::{Kind, Task};
use crate::learn::Verdict;
use crate::learn::progress::{Deed, Item, Stars};
use crate::learn::puzzles::{self, puzzles};
use crate::playback::Script;
use crate::record::Game;
use crate::rules::Hole;
use crate::state::outbox::Outbox;

/// An index into the puzzles.
#[derive(Clone, Copy, Debug)]
pub struct Puzzle(pub usize);

impl Puzzle {
    pub fn puzzle(self) -> &'static puzzles::Puzzle {
        &puzzles()[self.0]
    }

    pub fn is_last(self) -> bool {
        self.0 + 1 == puzzles().len()
    }
}

impl Task for Puzzle {
    fn start(&self) -> Game {
        Game::new(self.puzzle().start)
    }

    fn judge(&self, played: &[Script], _: Option<Hole>) -> Verdict {
        self.puzzle().judge(played)
    }

    fn good_hole(&self, played: &[Script]) -> Option<Hole> {
        self.puzzle().good_move(played)
    }

    fn credit(&self, out: &mut Outbox) {
        out.did(Item::puzzle(self.puzzle()), Deed::Solved(Stars::One));
    }

    fn next(&self, _: &mut Rng) -> Option<Kind> {
        (!self.is_last()).then_some(Kind::Puzzle(Self(self.0 + 1)))
    }
}
