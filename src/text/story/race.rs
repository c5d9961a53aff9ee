//! The race to the line, in words: what is left to play for, and what stopping would mean.

use super::Story;
use crate::record::{Game, Outlook, Standing, Stop, leader};
use crate::rules::{Position, Side};
use crate::state::{Play, PlayCommand};
use crate::text::{Names, tr};

/// How the game is won, before its first move.
pub fn aim(game: &Game) -> String {
    match game.every_seed_counts() {
        true => tr!("race-aim-every-seed"),
        false => tr!("race-aim"),
    }
}

/// What the outlines in the starter's store are.
pub fn outlines(position: &Position, names: &Names) -> Option<String> {
    let (name, seeds) = (
        names.who(position.starter()),
        position.rules().starters_seeds(),
    );
    (seeds > 0).then(|| tr!("race-outlines", name, seeds))
}

/// How this player's seeds come to more than half.
fn sum(position: &Position, side: Side) -> String {
    let (captured, total) = (position.store(side), position.score_if_stopped()[side]);
    let (last, all) = (total - captured, position.rules().total_seeds());
    tr!("race-sum", captured, last, total, all)
}

/// The moment at which a player wins.
pub fn passing(position: &Position, side: Side, names: &Names) -> (String, String) {
    let why = [sum(position, side), tr!("race-finish-or-play-on")];
    (tr!("race-passed", name = names.who(side)), why.join(" "))
}

/// What is left to play for, once there is something to say of it.
pub fn outlook(game: &Game, standing: &Standing, names: &Names) -> Option<String> {
    let position = &standing.position;
    let in_rounds = game.rules().holes_to_win().is_some();
    let said = match game.outlook(standing)? {
        Outlook::Won(side) => vec![tr!("race-won", name = names.who(side)), sum(position, side)],
        Outlook::PastHalf(side) => vec![tr!("race-past-half", name = names.who(side), in_rounds)],
        Outlook::LastFourOfMany => vec![tr!("race-last-four-of-many", in_rounds)],
        Outlook::LastFour(winners) => {
            let in_match = game.leg.is_some();
            let mut takers = Side::BOTH;
            takers.sort_by_key(|&taker| winners[taker].is_none());
            let if_taken = takers.map(|taker| match winners[taker] {
                Some(_) => tr!("race-four-wins", name = names.who(taker), in_match),
                None => tr!("race-four-draws", name = names.who(taker), in_match),
            });
            [tr!("race-last-four")]
                .into_iter()
                .chain(if_taken)
                .collect()
        }
    };
    Some(said.join(" "))
}

/// What the result would be, and the question to whoever stands to lose by it.
pub fn whether_to_stop(play: &Play, stop: Stop, names: &Names) -> Story {
    let (game, standing) = (play.game(), play.game().standing());
    let in_match = game.every_seed_counts() && stop.is_final;
    let headline = match leader(stop.score) {
        _ if game.rules().holes_to_win().is_some() && !stop.is_final => tr!("stop-round"),
        Some(winner) => {
            let (high, low) = (stop.score[winner], stop.score[winner.other()]);
            tr!("stop-wins", name = names.who(winner), high, low, in_match)
        }
        None => tr!("stop-draws", high = stop.score.south, in_match),
    };
    let has_a_computer = Side::BOTH.into_iter().any(|side| game.is_computer(side));
    let question = match stop.loser {
        _ if !stop.needs_consent => Some(tr!("stop-may-call", moves = standing.quiet_moves)),
        Some(loser) if !game.is_computer(loser) => Some(tr!("stop-ask", name = names.who(loser))),
        _ if play.stop_needs_the_computer() => Some(tr!("stop-computer-must-agree")),
        _ => (!has_a_computer).then(|| tr!("stop-ask-both")),
    };
    let still = match standing.position.still_to_win() {
        0 => tr!("stop-on-holes"),
        seeds => tr!("stop-still-to-win", seeds),
    };
    Story {
        headline,
        detail: outlook(game, standing, names).unwrap_or(still),
        outlook: question.unwrap_or_default(),
        offers: vec![PlayCommand::KeepPlaying, PlayCommand::AgreeToStop],
        ..Story::default()
    }
}
