use super::{Help, Task};
use crate::learn::Verdict;
use crate::playback::Script;
use crate::record::{Game, Player};
use crate::rules::{BySide, Hole, Position};
use crate::search::Hint;

/// A retry succeeds if it is within this many seeds of the best move.
const NEAR_ENOUGH: i16 = 1;

/// Another go at a move that the review found costly.
#[derive(Clone, Debug)]
pub struct Retry {
    pub from: Position,
    pub better: Hint,
    pub players: BySide<Player>,
}

impl Retry {
    /// How many seeds the retried move gives up against the best.
    pub fn shortfall(&self, played: &[Script]) -> Option<i16> {
        let (tried, better) = (played.first()?.laps.first()?.from, &self.better);
        Some((better.value_of(better.hole)? - better.value_of(tried)?).0)
    }
}

impl Task for Retry {
    fn start(&self) -> Game {
        Game::between(self.from, self.players.clone())
    }

    fn judge(&self, played: &[Script], _: Option<Hole>) -> Verdict {
        match self.shortfall(played) {
            _ if played.is_empty() => Verdict::YourMove,
            Some(..=NEAR_ENOUGH) => Verdict::Solved,
            _ => Verdict::Wrong,
        }
    }

    fn good_hole(&self, _: &[Script]) -> Option<Hole> {
        Some(self.better.hole)
    }

    fn first_help(&self) -> Help {
        Help::Hole
    }
}
