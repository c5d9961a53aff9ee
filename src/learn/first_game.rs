//! The game that ends the course, and its gentle opponent.

use std::cmp::Reverse;

use fastrand::Rng;

use super::Verdict;
use super::course::{LEARNER, opening};
use super::progress::Stars;
use crate::record::{Action, Outcome, Script, Standing};
use crate::rules::{Hole, Side};
use crate::search::DRAGGING;

pub fn standing(played: &[Script]) -> Standing {
    let start = Standing::at_start(opening());
    played.last().map_or(start, |last| last.after)
}

/// The same `seed` gives the same reply each time that it is asked for.
pub fn judge(played: &[Script], seed: u64) -> Verdict {
    let now = standing(played);
    if now.to_move() == Some(LEARNER) {
        return Verdict::YourMove;
    }
    let reply = gentle_move(now, &mut Rng::with_seed(seed ^ u64::from(now.moves)));
    match reply.filter(|_| now.to_move().is_some()) {
        Some(hole) => Verdict::Reply(Action::Sow(hole)),
        None => Verdict::Solved,
    }
}

/// The most that `side` can gain at once, if the turn is theirs.
fn best_gain(standing: Standing, side: Side) -> i32 {
    let own = Script::every_sowing(standing).filter(|script| script.mover() == Some(side));
    own.map(|script| script.gain(side)).max().unwrap_or(0)
}

/// The computer's move. It captures only to keep up, leaves captures for the learner to find, and
/// likes moves that are short enough to follow.
pub fn gentle_move(standing: Standing, rng: &mut Rng) -> Option<Hole> {
    let store = |side| i32::from(standing.position.store(side));
    let behind = store(LEARNER) - store(LEARNER.other());
    let cost = |script: &Script| {
        let lead = -script.gain(LEARNER) - behind;
        let nothing_to_find = best_gain(script.after, LEARNER) <= 0;
        let harsh = if lead > 0 { 3 * lead } else { -lead / 2 };
        harsh + 4 * i32::from(nothing_to_find) + script.laps.len().min(8) as i32 / 2
    };
    let costed = Script::every_sowing(standing).map(|it| (cost(&it), rng.u8(..), it.hole()));
    costed.min()?.2
}

/// A move that a beginner can check by counting: the one that gains most, after North's reply.
pub fn advice(standing: Standing) -> Option<Script> {
    let worth = |script: &Script| {
        let now = script.gain(LEARNER);
        let reply = best_gain(script.after, LEARNER.other());
        (now - reply, now, Reverse(script.events.len()))
    };
    Script::every_sowing(standing).max_by_key(worth)
}

/// Whether playing on has little left to teach.
pub fn may_finish(standing: &Standing) -> bool {
    let decided = standing.position.cannot_be_caught().is_some();
    standing.to_move().is_some() && (decided || standing.quiet_moves >= DRAGGING)
}

/// Any game that is played to its end earns a star.
pub fn stars(outcome: Outcome, hints: u32) -> Stars {
    match (outcome.winner == Some(LEARNER), hints) {
        (true, 0) => Stars::Three,
        (true, _) => Stars::Two,
        (false, _) => Stars::One,
    }
}
