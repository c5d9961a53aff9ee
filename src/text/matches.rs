//! How a two-game match stands.

use super::{Names, tr};
use crate::record::{Leg, MatchResult, Standing, leader};
use crate::rules::Side;

/// Which game of the match this is, and once it is over, who leads or has won.
pub fn match_line(leg: Leg, standing: &Standing, names: &Names) -> String {
    let totals = leg.totals(standing);
    let result = leg.result(standing);
    let ahead = result.map_or(leader(totals), MatchResult::winner);
    let first = ahead.unwrap_or(Side::South);
    let (name, high, low) = (names.of(first), totals[first], totals[first.other()]);
    match (result, ahead, leg) {
        (Some(MatchResult::Conceded(_)), ..) => tr!("match-conceded", name = name),
        (Some(_), Some(_), _) => tr!("match-won", name = name, high = high, low = low),
        (Some(_), None, _) => tr!("match-drawn", high = high),
        (None, _, Leg::First) if standing.outcome().is_none() => tr!("match-first"),
        (None, Some(_), Leg::First) => tr!("match-half-time", name = name, lead = high - low),
        (None, None, Leg::First) => tr!("match-half-time-level"),
        (None, _, Leg::Second { first_score }) => match leader(first_score) {
            Some(side) => tr!(
                "match-second",
                name = names.of(side),
                high = first_score[side],
                low = first_score[side.other()],
            ),
            None => tr!("match-second-level"),
        },
    }
}
