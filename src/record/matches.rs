//! The two kinds of match: two games decided on total seeds, and the rounds of Ba-awa.

use super::{Ending, Game, Outcome, Standing};
use crate::rules::{BySide, Rules, Seeds, Side};

/// Which game of a two-game match this is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leg {
    First,
    Second { first_score: BySide<Seeds> },
}

/// The result of a two-game match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchResult {
    /// By this player, who resigned a game.
    Conceded(Side),
    OnSeeds(BySide<u16>),
}

/// Who has more, if either has.
pub fn leader<T: Ord>(counts: BySide<T>) -> Option<Side> {
    let mut sides = Side::BOTH.into_iter();
    sides.find(|&side| counts[side] > counts[side.other()])
}

impl Leg {
    /// A game of rounds is a match already, and no game gives more seeds than there are.
    pub fn is_possible_under(self, rules: Rules) -> bool {
        let BySide { south, north } = self.first_score();
        rules.holes_to_win().is_none() && south.saturating_add(north) <= rules.total_seeds()
    }

    /// What has been won before this game.
    pub fn first_score(self) -> BySide<Seeds> {
        match self {
            Self::First => BySide::default(),
            Self::Second { first_score } => first_score,
        }
    }

    /// The seeds of both games together, this one being at `standing`.
    pub fn totals(self, standing: &Standing) -> BySide<u16> {
        let outcome = standing.outcome();
        BySide::from_fn(|side| {
            let now = outcome.map_or(standing.position.store(side), |end| end.score[side]);
            u16::from(self.first_score()[side]) + u16::from(now)
        })
    }

    /// `None` until the match is over.
    pub fn result(self, standing: &Standing) -> Option<MatchResult> {
        match (self, standing.outcome()?.ending) {
            (_, Some(Ending::Resigned(loser))) => Some(MatchResult::Conceded(loser)),
            (Self::First, _) => None,
            (Self::Second { .. }, _) => Some(MatchResult::OnSeeds(self.totals(standing))),
        }
    }

    /// The second game after a first that was not resigned, and else the first of a new match.
    pub(super) fn following(self, outcome: Option<Outcome>) -> Self {
        let is_played = |outcome: &Outcome| !matches!(outcome.ending, Some(Ending::Resigned(_)));
        match (self, outcome.filter(is_played)) {
            (Self::First, Some(Outcome { score, .. })) => Self::Second { first_score: score },
            _ => Self::First,
        }
    }
}

impl MatchResult {
    /// `None` for a draw.
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Conceded(loser) => Some(loser.other()),
            Self::OnSeeds(totals) => leader(totals),
        }
    }
}

impl Standing {
    /// The score of the game or round, if a move has just ended it.
    pub fn score_played_out(&self) -> Option<BySide<Seeds>> {
        let is_played_out = self.ending.is_none() && self.position.to_move().is_none();
        is_played_out.then(|| self.position.score_if_stopped())
    }
}

impl Game {
    /// Whether seeds still matter once the winner of this game or round is certain.
    pub fn every_seed_counts(&self) -> bool {
        self.leg.is_some() || self.rules().holes_to_win().is_some()
    }
}
