//! What is left to play for, and what stopping would mean.

use super::{Game, Leg, Standing, leader};
use crate::rules::{BySide, CAPTURE_SEEDS, MOVES_TO_CALL, Side};

/// What there is to say of the race to half the seeds, in a game that goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    /// This player has more than half, with any last seeds that they are owed.
    Won(Side),
    /// The same where every seed counts, so that it ends nothing.
    PastHalf(Side),
    /// The next four ends the game. For each player who may take it, who then wins the game, or
    /// the match if this is its second.
    LastFour(BySide<Option<Side>>),
    /// The next four ends this game or round, but decides no more than its own seeds.
    LastFourOfMany,
}

/// What it would mean to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stop {
    /// In the second game of a match, that of the match. Between rounds, it is in holes.
    pub score: BySide<u16>,
    /// Who stands to lose by it, unless they are level.
    pub loser: Option<Side>,
    /// Whether no other game or round would follow.
    pub is_final: bool,
    /// It does not once the game may be called.
    pub needs_consent: bool,
}

impl Game {
    /// Whether this game settles all that there is to settle.
    fn is_final(&self) -> bool {
        !self.every_seed_counts() || matches!(self.leg, Some(Leg::Second { .. }))
    }

    /// The seeds that each player is sure of, with those of a match's first game.
    fn certain(&self, standing: &Standing) -> BySide<u16> {
        let before = self.leg.map(Leg::first_score).unwrap_or_default();
        let now = standing.position.score_if_stopped();
        BySide::from_fn(|side| u16::from(before[side]) + u16::from(now[side]))
    }

    pub fn outlook(&self, standing: &Standing) -> Option<Outlook> {
        standing.to_move()?;
        let (position, rules) = (standing.position, self.rules());
        let is_past = |&side: &Side| position.score_if_stopped()[side] > rules.total_seeds() / 2;
        let past_half = Side::BOTH.into_iter().find(is_past);
        if !self.every_seed_counts() && past_half.is_some() {
            return past_half.map(Outlook::Won);
        }
        if position.in_play() != rules.last_seeds() + CAPTURE_SEEDS {
            return past_half.map(Outlook::PastHalf);
        }
        let winners = BySide::from_fn(|taker| {
            let mut score = self.certain(standing);
            score[taker] += u16::from(position.still_to_win());
            leader(score)
        });
        Some(match self.is_final() && winners.south != winners.north {
            true => Outlook::LastFour(winners),
            false => Outlook::LastFourOfMany,
        })
    }

    /// At the cursor.
    pub fn if_stopped(&self) -> Stop {
        let (standing, position) = (self.standing(), self.standing().position);
        let (holes, is_between_rounds) =
            (position.holes_next_round(), standing.to_move().is_none());
        let score = match is_between_rounds {
            true => BySide::from_fn(|side| holes[side].into()),
            false => self.certain(standing),
        };
        let loser = match self.rules().holes_to_win().filter(|_| !is_between_rounds) {
            None => leader(score).map(Side::other),
            // A stopped round leaves the holes as they are, which costs whoever was winning some.
            Some(_) => leader(BySide::from_fn(|side| {
                let kept = holes[side] * CAPTURE_SEEDS;
                i32::from(score[side]) - i32::from(kept)
            })),
        };
        Stop {
            score,
            loser,
            is_final: self.is_final() || is_between_rounds,
            needs_consent: standing.quiet_moves < MOVES_TO_CALL || is_between_rounds,
        }
    }
}
