//! The two kinds of match: two games decided on total seeds, and the rounds of Ba-awa.

use super::{Ending, Game, Outcome, Standing, Status, Way};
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

/// A round of Ba-awa that is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    /// Counted from one.
    pub number: u32,
    pub score: BySide<Seeds>,
    /// Those that each player owns after it.
    pub holes: BySide<u8>,
    /// Whether the players stopped it, so that no hole changed hands.
    pub stopped: bool,
}

/// Who has more, if either has.
pub fn leader<T: Ord>(counts: BySide<T>) -> Option<Side> {
    let mut sides = Side::BOTH.into_iter();
    sides.find(|&side| counts[side] > counts[side.other()])
}

impl Leg {
    /// A game of rounds is a match already, and no game gives more seeds than there are.
    pub fn is_possible_under(self, rules: Rules) -> bool {
        rules.holes_to_win().is_none()
            && !matches!(self, Self::Second { first_score: BySide { south, north } } if south.saturating_add(north) > rules.total_seeds())
    }

    /// The seeds of both games together, this one being at `standing`.
    pub fn totals(self, standing: &Standing) -> BySide<u16> {
        let before = match self {
            Self::First => BySide::default(),
            Self::Second { first_score } => first_score,
        };
        let outcome = standing.outcome();
        BySide::from_fn(|side| {
            let now = outcome.map_or(standing.position.store(side), |end| end.score[side]);
            u16::from(before[side]) + u16::from(now)
        })
    }

    /// `None` until the match is over.
    pub fn result(self, standing: &Standing) -> Option<MatchResult> {
        match (self, standing.outcome()?.way) {
            (_, Way::Declared(Ending::Resigned(loser))) => Some(MatchResult::Conceded(loser)),
            (Self::First, _) => None,
            (Self::Second { .. }, _) => Some(MatchResult::OnSeeds(self.totals(standing))),
        }
    }

    /// The second game after a first that was not resigned, and else the first of a new match.
    pub(super) fn following(self, outcome: Option<Outcome>) -> Self {
        match (self, outcome) {
            (Self::First, Some(Outcome { score, way, .. }))
                if !matches!(way, Way::Declared(Ending::Resigned(_))) =>
            {
                Self::Second { first_score: score }
            }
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

impl Round {
    /// The round that ends at `standing`, if one does.
    pub fn ending_at(standing: &Standing) -> Option<Self> {
        standing.position.rules().holes_to_win()?;
        let outcome = match standing.status() {
            Status::RoundOver(outcome) => outcome,
            Status::Over(outcome) if outcome.way == Way::PlayedOut => outcome,
            _ => return None,
        };
        Some(Self {
            number: standing.round,
            score: outcome.score,
            holes: standing.position.holes_next_round(),
            stopped: outcome.way != Way::PlayedOut,
        })
    }
}

impl Game {
    /// Whether seeds still matter once the winner of this game or round is certain.
    pub fn every_seed_counts(&self) -> bool {
        self.leg.is_some() || self.rules().holes_to_win().is_some()
    }

    /// The rounds that are over at the cursor.
    pub fn rounds(&self) -> impl Iterator<Item = Round> {
        let played = self.line()[..=self.depth()].iter();
        played.filter_map(|&id| Round::ending_at(&self.tree()[id].standing))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::tests::{ONE_MOVE_LEFT, game_with, play};
    use crate::record::{Action, ActionError};
    use crate::rules::tests::position;

    const STOP: Action = Action::End(Ending::OnHoles);

    fn by_side<T>(south: T, north: T) -> BySide<T> {
        BySide { south, north }
    }

    fn leg_with(leg: Leg, moves: &str) -> Game {
        let mut game = game_with(position("anywoli-short", ONE_MOVE_LEFT), moves);
        game.leg = Some(leg);
        game
    }

    #[test]
    fn the_second_game_has_the_other_starter_and_the_first_score() {
        let first = leg_with(Leg::First, "A");
        assert_eq!(Leg::First.result(first.standing()), None);
        let second = first.rematch();
        let first_score = by_side(28, 20);
        assert_eq!(second.leg, Some(Leg::Second { first_score }));
        assert_eq!(second.start().starter(), Side::North);
        assert!(second.every_seed_counts() && second.is_worth_keeping());
        assert_eq!(second.rematch().leg, Some(Leg::First));
    }

    #[test]
    fn a_match_is_decided_on_total_seeds_and_a_stopped_game_counts_the_last_eight() {
        for (first, moves, totals, winner) in [
            ((16, 32), "A", (44, 52), Some(Side::North)),
            ((20, 28), "A", (48, 48), None),
            ((24, 24), "agreed", (48, 44), Some(Side::South)),
        ] {
            let first_score = by_side(first.0, first.1);
            let leg = Leg::Second { first_score };
            let result = leg.result(leg_with(leg, moves).standing()).unwrap();
            assert_eq!(result, MatchResult::OnSeeds(by_side(totals.0, totals.1)));
            assert_eq!(result.winner(), winner);
        }
    }

    #[test]
    fn resigning_either_game_concedes_the_match() {
        let first_score = by_side(48, 0);
        for leg in [Leg::First, Leg::Second { first_score }] {
            let game = leg_with(leg, "south-resigns");
            let result = leg.result(game.standing()).unwrap();
            assert_eq!(result.winner(), Some(Side::North));
            assert_eq!(game.rematch().leg, Some(Leg::First));
        }
    }

    #[test]
    fn ba_awa_is_stopped_on_holes_only_between_rounds() {
        let mut game = game_with(position("ba-awa", ONE_MOVE_LEFT), "");
        assert_eq!(game.play(STOP), Err(ActionError::NoNextRound));
        play(&mut game, "A next agreed");
        game.play(STOP).unwrap();
        assert_eq!(game.standing().outcome().unwrap().winner, Some(Side::South));
        let rounds = game.rounds().map(|it| (it.score, it.holes, it.stopped));
        let holes = by_side(7, 5);
        let expected = [
            (by_side(28, 20), holes, false),
            (by_side(0, 8), holes, true),
        ];
        assert_eq!(Vec::from_iter(rounds), expected);
        assert!(game.play(Action::NextRound).is_err());

        // South has more seeds in the stopped round, but the holes are still six each.
        let mut even = game_with(position("ba-awa", ONE_MOVE_LEFT), "agreed");
        even.play(STOP).unwrap();
        assert_eq!(even.standing().outcome().unwrap().winner, None);
    }
}
