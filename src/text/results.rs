//! Who won a game or a match, and where the score comes from.

use super::{Names, Sentence, tr};
use crate::learn::Topic;
use crate::record::{Ending, Leg, MatchResult, Outcome, Standing, Status, Tally, leader};
use crate::rules::{BySide, Finish, Side};

/// The result of a game or round that is over.
pub fn outcome_sentence(standing: &Standing, names: &Names) -> Option<Sentence> {
    let (Status::Over(outcome) | Status::RoundOver(outcome)) = standing.status() else {
        return None;
    };
    let (topic, why) = how_it_came_about(standing, outcome, names);
    Some(topic.says(who_won(standing, outcome, names), why.join(" ")))
}

fn who_won(standing: &Standing, Outcome { winner, score, .. }: Outcome, names: &Names) -> String {
    let (position, round) = (&standing.position, standing.round);
    let first = winner.unwrap_or(Side::South);
    let (name, high, low) = (names.who(first), score[first], score[first.other()]);
    let in_rounds = position.rules().holes_to_win().is_some();
    let holes = position.holes_next_round()[first];
    match (standing.ending, winner) {
        (Some(Ending::Resigned(_)), _) => tr!("result-wins", name),
        (Some(Ending::OnHoles), None) => tr!("result-holes-drawn", holes),
        (Some(Ending::OnHoles), _) => tr!("result-match", name, holes),
        (Some(_), _) if in_rounds => tr!("result-round-stopped", round),
        _ if position.match_winner().is_some() => tr!("result-match", name, holes),
        (_, Some(_)) if in_rounds => tr!("result-round", name, round, high, low),
        (_, None) if in_rounds => tr!("result-round-drawn", round, high),
        (_, Some(_)) => tr!("result-score", name, high, low),
        (_, None) => tr!("result-draw", high),
    }
}

fn how_it_came_about(standing: &Standing, outcome: Outcome, names: &Names) -> (Topic, Vec<String>) {
    let (position, rules) = (&standing.position, standing.position.rules());
    let in_rounds = rules.holes_to_win().is_some();
    let last = rules.starters_seeds();
    let starters_sum = || {
        let side = position.starter();
        let (starter, captured) = (names.who(side), outcome.score[side].saturating_sub(last));
        let (other, others) = (names.of(side.other()), outcome.score[side.other()]);
        match names.is_you(side.other()) {
            true => tr!("result-starter-sum-theirs", starter, captured, last, others),
            false => tr!("result-starter-sum", starter, captured, last, other, others),
        }
    };
    let uncounted = |seeds: u8| tr!("result-uncounted", seeds);
    let mut why = match (standing.ending, rules.finish()) {
        (Some(Ending::Resigned(loser)), _) => vec![tr!("result-resigned", name = names.who(loser))],
        (Some(Ending::Called), _) => vec![tr!("result-called", moves = standing.quiet_moves)],
        (Some(_), _) if names.has_a_computer => vec![tr!("result-finished")],
        (Some(Ending::OnHoles), _) => vec![tr!("result-on-holes")],
        (Some(Ending::Agreed), _) => vec![tr!("result-agreed")],
        _ if position.setup().false_ending().is_some() => vec![tr!("result-set-up-over")],
        (_, Finish::LastEight) => vec![starters_sum()],
        (_, Finish::LastFour) => vec![tr!("result-last-capture", last = rules.last_seeds())],
        (_, Finish::NoMove) => vec![tr!("result-no-move"), uncounted(position.in_play())],
        (_, Finish::OwnRow) => vec![tr!("result-no-move"), tr!("result-own-row")],
    };
    match standing.ending {
        Some(Ending::Resigned(_) | Ending::OnHoles) => {}
        _ if in_rounds && position.in_play() > 0 => why.push(tr!("result-holes-kept")),
        Some(_) => {
            why.extend((last > 0).then(starters_sum));
            why.push(uncounted(position.still_to_win()));
        }
        None if in_rounds => {
            let first = names.you.or(outcome.winner).unwrap_or(Side::South);
            let owned = position.holes_next_round();
            let (name, holes) = (names.who(first), owned[first]);
            let (other, others) = (names.of(first.other()), owned[first.other()]);
            why.push(tr!("result-holes", name, holes, other, others));
        }
        None => {}
    }
    match standing.ending {
        None if !in_rounds => (Topic::of_ending(rules.finish()), why),
        None | Some(Ending::OnHoles) => (Topic::Rounds, why),
        Some(_) => (Topic::Stopping, why),
    }
}

/// The running score of rematches, unless this is the first game.
pub fn tally_line(tally: Tally, names: &Names) -> Option<String> {
    let [south, north] = Side::BOTH.map(|side| names.of(side));
    let (south_wins, north_wins, draws) = (tally.wins.south, tally.wins.north, tally.draws);
    (tally != Tally::default()).then(|| tr!("tally", south, north, south_wins, north_wins, draws))
}

pub fn turn_line(to_move: Option<Side>, names: &Names) -> String {
    match to_move {
        Some(side) => tr!("paper-to-move", name = names.of(side)),
        None => tr!("paper-over"),
    }
}

/// A game's result, or how far it has come.
pub fn standing_line(standing: &Standing, names: &Names) -> String {
    let position = &standing.position;
    let name = names.of(standing.to_move().unwrap_or(Side::South));
    match (outcome_sentence(standing, names), standing.ending) {
        (Some(result), Some(Ending::Resigned(_))) => result.to_string(),
        (Some(result), _) => result.what,
        _ if position.rules().holes_to_win().is_some() => {
            let (BySide { south, north }, round) = (position.holes_next_round(), standing.round);
            tr!("standing-in-round", round, south, north, name)
        }
        _ => {
            let (BySide { south, north }, moves) = (position.setup().stores, standing.moves);
            tr!("standing-in-play", name, moves, south, north)
        }
    }
}

/// Which game of the match this is, and once it is over, who leads or has won.
pub fn match_line(leg: Leg, standing: &Standing, names: &Names) -> String {
    let result = leg.result(standing);
    let totals = match (result, leg) {
        (None, Leg::Second { first_score }) => BySide::from_fn(|side| first_score[side].into()),
        _ => leg.totals(standing),
    };
    let ahead = result.map_or(leader(totals), MatchResult::winner);
    let first = ahead.unwrap_or(Side::South);
    let (name, high, low) = (names.who(first), totals[first], totals[first.other()]);
    match (result, ahead, leg) {
        (Some(MatchResult::Conceded(_)), ..) => tr!("match-conceded", name),
        (Some(_), Some(_), _) => tr!("match-won", name, high, low),
        (Some(_), None, _) => tr!("match-drawn", high),
        (None, _, Leg::First) if standing.outcome().is_none() => tr!("match-first"),
        (None, Some(_), Leg::First) => tr!("match-after-first", name, lead = high - low),
        (None, None, Leg::First) => tr!("match-after-first-level"),
        (None, Some(_), _) => tr!("match-second", name, high, low),
        (None, None, _) => tr!("match-second-level"),
    }
}
