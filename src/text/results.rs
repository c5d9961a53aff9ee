//! Who won a game or a match, and where the score comes from.

use super::{Names, Sentence, tr};
use crate::learn::Topic;
use crate::record::{Ending, Leg, MatchResult, Outcome, Standing, Status, Tally, Way, leader};
use crate::rules::{Finish, Side};

/// The result of a game or round that is over.
pub fn outcome_sentence(standing: &Standing, names: &Names) -> Option<Sentence> {
    let (Status::Over(outcome) | Status::RoundOver(outcome)) = standing.status() else {
        return None;
    };
    let Outcome { winner, score, way } = outcome;
    let (position, rules) = (&standing.position, standing.position.rules());
    let first = winner.unwrap_or(Side::South);
    let (name, high, low) = (names.of(first), score[first], score[first.other()]);
    let you = names.is_you(first);
    let in_rounds = rules.holes_to_win().is_some();
    let holes = position.holes_next_round();
    let what = match (way, winner) {
        (Way::Declared(Ending::Resigned(_)), _) => tr!("result-wins", you = you, name = name),
        (Way::Declared(Ending::OnHoles), None) => tr!("result-holes-drawn", holes = holes[first]),
        (Way::Declared(Ending::OnHoles), _) => {
            tr!("result-match", you = you, name = name, holes = holes[first])
        }
        (Way::Declared(_), _) if in_rounds => tr!("result-round-stopped", round = standing.round),
        _ if position.match_winner().is_some() => {
            tr!("result-match", you = you, name = name, holes = holes[first])
        }
        (_, Some(_)) if in_rounds => {
            tr!(
                "result-round",
                you = you,
                name = name,
                round = standing.round,
                high = high,
                low = low
            )
        }
        (_, None) if in_rounds => tr!("result-round-drawn", round = standing.round, high = high),
        (_, Some(_)) => tr!(
            "result-score",
            you = you,
            name = name,
            high = high,
            low = low
        ),
        (_, None) => tr!("result-draw", high = high),
    };

    let starter = position.starter();
    let last = rules.starters_seeds();
    let starters_sum = || {
        tr!(
            if names.is_you(starter.other()) {
                "result-starter-sum-theirs"
            } else {
                "result-starter-sum"
            },
            you = names.is_you(starter),
            starter = names.of(starter),
            captured = score[starter].saturating_sub(last),
            last = last,
            other = names.of(starter.other()),
            others = score[starter.other()],
        )
    };
    let uncounted = |seeds: u8| tr!("result-uncounted", seeds = seeds);
    let (parts, topic) = match (way, rules.finish()) {
        (Way::Declared(Ending::Resigned(loser)), _) => (
            vec![tr!(
                "result-resigned",
                you = names.is_you(loser),
                name = names.of(loser)
            )],
            Topic::Stopping,
        ),
        (Way::Declared(Ending::OnHoles), _) if names.has_a_computer => {
            (vec![tr!("result-finished")], Topic::Rounds)
        }
        (Way::Declared(Ending::OnHoles), _) => (vec![tr!("result-on-holes")], Topic::Rounds),
        (Way::Declared(ending), _) => {
            let mut parts = vec![match ending {
                Ending::Called => tr!("result-called", moves = standing.quiet_moves),
                _ if names.has_a_computer => tr!("result-finished"),
                _ => tr!("result-agreed"),
            }];
            if in_rounds {
                parts.push(tr!("result-holes-kept"));
            } else {
                parts.extend((last > 0).then(starters_sum));
                parts.push(uncounted(position.still_to_win()));
            }
            (parts, Topic::Stopping)
        }
        (Way::PlayedOut, finish) => {
            let mut parts = match finish {
                _ if position.setup().false_ending().is_some() => vec![tr!("result-set-up-over")],
                Finish::LastEight => vec![starters_sum()],
                Finish::LastFour => vec![tr!("result-last-capture", last = rules.last_seeds())],
                Finish::NoMove => vec![tr!("result-no-move"), uncounted(position.in_play())],
                Finish::OwnRow => vec![tr!("result-no-move"), tr!("result-own-row")],
            };
            if !in_rounds {
                (parts, Topic::of_ending(finish))
            } else if position.in_play() > 0 {
                parts.push(tr!("result-holes-kept"));
                (parts, Topic::Rounds)
            } else {
                let first = Side::BOTH
                    .into_iter()
                    .find(|&side| names.is_you(side))
                    .unwrap_or(first);
                parts.push(tr!(
                    "result-holes",
                    you = names.is_you(first),
                    name = names.of(first),
                    holes = holes[first],
                    other = names.of(first.other()),
                    others = holes[first.other()],
                ));
                (parts, Topic::Rounds)
            }
        }
    };
    let why = parts.join(" ");
    Some(Sentence { what, why, topic })
}

/// The running score of rematches, unless this is the first game.
pub fn tally_line(tally: Tally, names: &Names) -> Option<String> {
    (tally != Tally::default()).then(|| {
        tr!(
            "tally",
            south = names.of(Side::South),
            north = names.of(Side::North),
            south_wins = tally.wins.south,
            north_wins = tally.wins.north,
            draws = tally.draws,
        )
    })
}

/// A game's result, or how far it has come.
pub fn standing_line(standing: &Standing, names: &Names) -> String {
    match (standing.to_move(), outcome_sentence(standing, names)) {
        (Some(side), _) if standing.position.rules().holes_to_win().is_some() => {
            let holes = standing.position.holes_next_round();
            tr!(
                "standing-in-round",
                round = standing.round,
                south = holes.south,
                north = holes.north,
                name = names.of(side)
            )
        }
        (None, Some(result)) if matches!(standing.ending, Some(Ending::Resigned(_))) => {
            result.to_string()
        }
        (Some(side), _) => tr!(
            "standing-in-play",
            name = names.of(side),
            moves = standing.moves,
            south = standing.position.store(Side::South),
            north = standing.position.store(Side::North),
        ),
        (None, result) => result.map(|result| result.what).unwrap_or_default(),
    }
}

/// Which game of the match this is, and once it is over, who leads or has won.
pub fn match_line(leg: Leg, standing: &Standing, names: &Names) -> String {
    let totals = leg.totals(standing);
    let result = leg.result(standing);
    let ahead = result.map_or(leader(totals), MatchResult::winner);
    let first = ahead.unwrap_or(Side::South);
    let (name, high, low) = (names.of(first), totals[first], totals[first.other()]);
    let you = names.is_you(first);
    match (result, ahead, leg) {
        (Some(MatchResult::Conceded(_)), ..) => tr!("match-conceded", you = you, name = name),
        (Some(_), Some(_), _) => tr!("match-won", you = you, name = name, high = high, low = low),
        (Some(_), None, _) => tr!("match-drawn", high = high),
        (None, _, Leg::First) if standing.outcome().is_none() => tr!("match-first"),
        (None, Some(_), Leg::First) => {
            tr!("match-half-time", you = you, name = name, lead = high - low)
        }
        (None, None, Leg::First) => tr!("match-half-time-level"),
        (None, _, Leg::Second { first_score }) => match leader(first_score) {
            Some(side) => tr!(
                "match-second",
                you = names.is_you(side),
                name = names.of(side),
                high = first_score[side],
                low = first_score[side.other()],
            ),
            None => tr!("match-second-level"),
        },
    }
}
