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

    /// Who has won the whole match, if this position ends one that is played in rounds.
    pub fn match_winner(&self) -> Option<Side> {
        let needed = self.rules().holes_to_win()?;
        let holes = self.holes_next_round();
        Side::BOTH.into_iter().find(|&side| holes[side] >= needed)
    }

    /// The opening of the next round: `None` if the match is won, or the game has no rounds.
    /// A round that is not over counts as stopped by agreement, and no hole changes hands.
    ///
    /// ```
    /// use anywoli::rules::{Position, Side};
    ///
    /// let mut position = Position::opening("ba-awa".parse()?, Side::South);
    /// while let Some(hole) = position.moves().next() {
    ///     position = position.play(hole)?;
    /// }
    /// assert_eq!(position.match_winner(), None);
    ///
    /// let next = position.next_round().expect("the match goes on");
    /// let owned = next.rules().holes().filter(|&hole| next.owner(hole) == Side::South);
    /// assert_eq!(owned.count(), usize::from(position.store(Side::South) / 4));
    /// assert_eq!(next.to_move(), Some(Side::North));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn next_round(&self) -> Option<Self> {
        self.next_round_observed(|_| {})
    }

    /// Like [`Position::next_round`], and tells `observe` of each hole won and of the new round.
    pub fn next_round_observed(&self, mut observe: impl FnMut(Event)) -> Option<Self> {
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
