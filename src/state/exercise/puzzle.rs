use fastrand::Rng;

use super::{Aid, Challenge, Kind};
use crate::learn::Verdict;
use crate::learn::progress::Item;
use crate::learn::puzzles::{self, Shortfall, puzzles};
use crate::record::{Action, Game, Script};
use crate::rules::{Hole, Side};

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

impl Challenge for Puzzle {
    fn start(&self) -> Game {
        Game::new(self.puzzle().start)
    }

    /// A wrong move is answered on the board, where North's reply is what makes it wrong.
    fn judge(&self, played: &[Script], _: Option<Hole>) -> Verdict {
        let puzzle = self.puzzle();
        let replied = played.last().and_then(Script::mover) == Some(Side::North);
        if replied && puzzle.judge(&played[..played.len() - 1]) == Verdict::Wrong {
            return Verdict::Wrong;
        }
        match puzzle.judge(played) {
            Verdict::Wrong => match puzzle.shortfall(played) {
                Shortfall::Exposed { reply, .. }
                | Shortfall::Refuted {
                    reply: Some(reply), ..
                } => Verdict::Reply(Action::Sow(reply)),
                _ => Verdict::Wrong,
            },
            verdict => verdict,
        }
    }

    fn good_hole(&self, played: &[Script]) -> Option<Hole> {
        self.puzzle().good_move(played)
    }

    fn item(&self) -> Option<Item> {
        Some(Item::puzzle(self.puzzle()))
    }

    fn next(&self, _: Aid, _: &mut Rng) -> Option<Kind> {
        (!self.is_last()).then_some(Kind::Puzzle(Self(self.0 + 1)))
    }
}
