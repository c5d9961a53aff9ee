//! What the coach says: hints, mistakes and puzzles.

mod puzzles;
#[cfg(test)]
mod tests;

pub use puzzles::*;

use super::{Names, outcome_sentence, tr};
use crate::record::Standing;
use crate::rules::{Position, Side};
use crate::search::{Hint, Retry};
use crate::search::{Margin, Mistake, Reason};

/// The move with its reason, and how the game should then end.
pub fn hint_sentence(standing: &Standing, hint: &Hint, names: &Names) -> (String, String) {
    let position = &standing.position;
    let mover = position.owner(hint.hole);
    let advice = tr!("hint", hole = hint.hole);
    let why = merit(position, mover, hint.reason, names);
    let margin = hint.value_of(hint.hole).unwrap_or(Margin(0));
    let (name, seeds) = (names.of(leader(margin, mover)), margin.0.abs());
    let outlook = match hint.certain {
        true => tr!("hint-certain", name = name, seeds = seeds),
        false => tr!("hint-expected", name = name, seeds = seeds),
    };
    (format!("{advice} {why}"), outlook)
}

fn leader(margin: Margin, side: Side) -> Side {
    if margin.0 < 0 { side.other() } else { side }
}

/// Follows a sentence that names the better move.
fn merit(position: &Position, mover: Side, reason: Reason, names: &Names) -> String {
    let (name, other) = (names.of(mover), names.of(mover.other()));
    match reason {
        Reason::Wins { .. } if position.rules().holes_to_win().is_some() => {
            tr!("reason-wins-round")
        }
        Reason::Wins { .. } => tr!("reason-wins"),
        Reason::Captures { seeds, .. } => tr!("reason-captures", seeds = seeds),
        Reason::Gives { worse, seeds } => {
            tr!("reason-gives", worse = worse, other = other, seeds = seeds)
        }
        Reason::Allows {
            worse,
            reply,
            seeds,
        } => {
            tr!(
                "reason-allows",
                worse = worse,
                other = other,
                seeds = seeds,
                reply = reply
            )
        }
        Reason::Prepares {
            reply, then, seeds, ..
        } => {
            tr!(
                "reason-prepares",
                other = other,
                reply = reply,
                hole = then,
                seeds = seeds
            )
        }
        Reason::MovesAgain { .. } => tr!("reason-moves-again", name = name),
        Reason::Keeps { worse, seeds } => {
            tr!("reason-keeps", name = name, seeds = seeds, worse = worse)
        }
        Reason::Later { worse, seeds } => tr!("reason-later", worse = worse, seeds = seeds.0),
        Reason::AllAlike => tr!("reason-all-alike"),
        Reason::OnlyMove => tr!("reason-only-move"),
    }
}

/// What the move cost, and what was wrong with it. It does not give the better move away.
pub fn mistake_clue(mistake: &Mistake, names: &Names) -> (String, String) {
    let (name, hole) = (names.of(mistake.mover), mistake.played);
    let cost = tr!("mistake", name = name, hole = hole, seeds = mistake.cost.0);
    (cost, fault(mistake.reason, mistake.mover, names))
}

pub fn fault(reason: Reason, mover: Side, names: &Names) -> String {
    let (name, other) = (names.of(mover), names.of(mover.other()));
    match reason {
        Reason::Wins { .. } => tr!("mistake-missed-win"),
        Reason::Captures { seeds, .. } => tr!("mistake-missed-capture", seeds = seeds),
        Reason::Gives { seeds, .. } => tr!("mistake-gives", other = other, seeds = seeds),
        Reason::Allows { reply, seeds, .. } => {
            tr!("mistake-allows", other = other, seeds = seeds, hole = reply)
        }
        Reason::Prepares { .. } => tr!("mistake-missed-plan"),
        Reason::MovesAgain { .. } => tr!("mistake-missed-turn", name = name),
        Reason::Keeps { .. } => tr!("mistake-sends-away", name = name),
        Reason::Later { .. } | Reason::AllAlike | Reason::OnlyMove => tr!("mistake-later"),
    }
}

/// What the move cost, and what was better and why.
pub fn mistake_sentence(before: &Standing, mistake: &Mistake, names: &Names) -> (String, String) {
    let (cost, fault) = mistake_clue(mistake, names);
    let better = tr!("mistake-better", hole = mistake.better.hole);
    let sentences = match mistake.reason {
        Reason::Gives { .. } | Reason::Allows { .. } | Reason::Later { .. } => [fault, better],
        reason => [
            better,
            merit(&before.position, mistake.mover, reason, names),
        ],
    };
    (cost, sentences.join(" "))
}

pub fn retry_sentence(retry: Retry) -> String {
    match retry {
        Retry::Best { gain } => tr!("second-try-best", seeds = gain.0),
        Retry::MuchBetter { gain } => tr!("second-try-much-better", seeds = gain.0),
        Retry::ALittleBetter => tr!("second-try-little-better"),
        Retry::NoBetter => tr!("second-try-no-better"),
        Retry::SameMove => tr!("second-try-same"),
    }
}

/// One point of a review: who is expected to win by South's `margin`, or the result if there is one.
pub fn review_point(standing: &Standing, margin: Margin, names: &Names) -> String {
    match outcome_sentence(standing, names) {
        Some(result) => result.what,
        None => tr!(
            "hint-expected",
            name = names.of(leader(margin, Side::South)),
            seeds = margin.0.abs()
        ),
    }
}
