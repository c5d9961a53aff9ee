//! What happens between the rounds of a match such as Ba-awa.

use super::{BySide, CAPTURE_SEEDS, Event, Position, Setup, Side};

impl Position {
    /// The holes that each player will own next: one for every four seeds taken in a finished
    /// round, and as before after a round that was stopped.
    pub(crate) fn holes_next_round(&self) -> BySide<u8> {
        let south = if self.in_play() == 0 {
            self.store(Side::South) / CAPTURE_SEEDS
        } else {
            self.0.south_owns
        };
        BySide {
            south,
            north: 2 * self.rules().holes_per_row() - south,
        }
    }

    /// Who has won the whole match, if this position ends it.
    pub(crate) fn match_winner(&self) -> Option<Side> {
        let needed = self.rules().holes_to_win()?;
        let holes = self.holes_next_round();
        Side::BOTH.into_iter().find(|&side| holes[side] >= needed)
    }

    /// The opening of the round after this one, unless there is none.
    pub(crate) fn next_round(&self, mut observe: impl FnMut(Event)) -> Option<Self> {
        let rules = self.rules();
        if rules.holes_to_win().is_none() || self.match_winner().is_some() {
            return None;
        }
        let starter = self.starter().other();
        let next = Setup {
            south_owns: self.holes_next_round().south,
            ..Setup::opening(rules, starter)
        };
        for hole in rules.holes() {
            let by = next.owner(hole);
            if by != self.owner(hole) {
                observe(Event::HoleWon { hole, by });
            }
        }
        observe(Event::NewRound { starter });
        Some(Self(next))
    }
}
