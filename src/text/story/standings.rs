//! How two players stand, as a score with the leader first.

use super::games::person;
use crate::learn::progress::Name;
use crate::record::{Player, leader};
use crate::rules::{BySide, Side};
use crate::state::{HeadToHead, Pair, State};
use crate::text::{side_name, tr};

/// Each level of the computer has a standing of its own. Two people with no names are their seats.
pub fn opponent(players: &BySide<Player>, side: Side) -> String {
    let is_nobody = |side: Side| players[side].computer.is_none() && players[side].name.is_empty();
    match players[side].computer {
        Some(level) => tr!("standings-level", level),
        None if is_nobody(side) && is_nobody(side.other()) => side_name(side),
        None => person(&Name::new(&players[side].name)),
    }
}

fn score_line(ahead: Side, wins: BySide<u32>, name: impl Fn(Side) -> String) -> String {
    let (first, second) = (name(ahead), name(ahead.other()));
    let (high, low) = (wins[ahead], wins[ahead.other()]);
    tr!("standings-pair", first, high, low, second)
}

pub fn score(pair: &Pair) -> String {
    let name = |side| opponent(&pair.players, side);
    score_line(pair.leader(), pair.standing.tally.wins, name)
}

/// What the score of games leaves out, in the same order.
pub fn details(pair: &Pair) -> String {
    let HeadToHead {
        tally,
        seeds,
        matches,
        ..
    } = pair.standing;
    let in_order = |counts: BySide<u32>| (counts[pair.leader()], counts[pair.leader().other()]);
    let mut parts = vec![tr!("games-count", games = tally.games())];
    if tally.draws > 0 {
        parts.push(tr!("standings-draws", draws = tally.draws));
    }
    if matches != BySide::default() {
        let (first, second) = in_order(matches);
        parts.push(tr!("standings-match-score", first, second));
    }
    if seeds != BySide::default() {
        let (first, second) = in_order(seeds);
        parts.push(tr!("standings-seed-score", first, second));
    }
    parts.join(" · ")
}

/// Of the two who have just finished the game in play.
pub fn so_far(state: &State) -> Option<String> {
    let game = state.play.game();
    if game.lacks_people() {
        return Some(tr!("standings-say-who"));
    }
    let HeadToHead { tally, matches, .. } = state.standing.head_to_head?;
    let name = |side| match game.is_computer(side) {
        true => opponent(&game.players, side),
        false => super::names(state).label(side),
    };
    let line = |wins| score_line(leader(wins).unwrap_or(Side::South), wins, name);
    Some(match game.leg {
        Some(_) if matches != BySide::default() => {
            tr!("standings-matches-won", score = line(matches))
        }
        _ => tr!(
            "standings-games-won",
            score = line(tally.wins),
            draws = tally.draws
        ),
    })
}
