//! What the coach says: hints, mistakes and puzzles.

use super::{Names, tr};
use crate::learn::puzzles::{Goal, Grade, Puzzle, Shortfall};
use crate::playback::Script;
use crate::record::{Action, Standing};
use crate::rules::{Hole, Position, Side};
use crate::search::{Hint, Margin, Mistake, Reason, best_capture, captured_by};

/// The move with its reason, and how the game should then end.
pub fn hint_sentence(standing: &Standing, hint: &Hint, names: &Names) -> (String, String) {
    let position = &standing.position;
    let mover = position.owner(hint.hole);
    let why = reason(position, hint, names);
    let margin = hint.value_of(hint.hole).unwrap_or(Margin(0));
    let leader = if margin.0 < 0 { mover.other() } else { mover };
    let (name, seeds) = (names.of(leader), margin.0.abs());
    let round = position.rules().holes_to_win().is_some();
    let outlook = match hint.certain {
        true => tr!("hint-certain", name = name, seeds = seeds, round = round),
        false => tr!("hint-expected", name = name, seeds = seeds, round = round),
    };
    (tr!("hint", hole = hint.hole, why = why), outlook)
}

/// A clause about the hinted move, such as "it captures eight".
fn reason(position: &Position, hint: &Hint, names: &Names) -> String {
    let mover = position.owner(hint.hole);
    let other = names.of(mover.other());
    let round = position.rules().holes_to_win().is_some();
    match hint.reason {
        Reason::OnlyMove => tr!("reason-only-move"),
        Reason::Wins => tr!("reason-wins", round = round),
        Reason::Captures { seeds } => tr!("reason-captures", seeds = in_words(seeds)),
        Reason::Stops { hole, seeds } => {
            tr!(
                "reason-stops",
                other = other,
                seeds = in_words(seeds),
                hole = hole
            )
        }
        Reason::Prepares { seeds, own_move } => {
            tr!(
                "reason-prepares",
                seeds = in_words(seeds),
                later = own_move - 1
            )
        }
        Reason::Starves => tr!("reason-starves", other = other),
        Reason::OnlyWin => tr!("reason-only-win"),
        Reason::Safe => tr!("reason-safe", other = other),
        Reason::LosesLeast => tr!("reason-loses-least", other = other),
        Reason::KeepsSeeds => tr!("reason-keeps-seeds"),
        Reason::Later => tr!("reason-later"),
    }
}

fn in_words(seeds: u8) -> String {
    tr!("seeds-in-words", seeds = seeds)
}

/// What the move cost, and what was better.
pub fn mistake_sentence(before: &Standing, mistake: &Mistake, names: &Names) -> (String, String) {
    let (position, played) = (&before.position, mistake.played);
    let opponent = mistake.mover.other();
    let name = names.of(mistake.mover);
    let cost = tr!(
        "mistake",
        name = name,
        hole = played,
        seeds = mistake.cost.0
    );
    let why = match mistake.better.reason {
        // It speaks of the board before the move, and would seem to contradict the harm.
        Reason::Stops { .. } => tr!("reason-safe", other = names.of(opponent)),
        _ => reason(position, &mistake.better, names),
    };
    let better = tr!("mistake-better", hole = mistake.better.hole, why = why);

    // Harm is named only if the better move would have done less of it.
    let given = |hole| captured_by(position, hole, opponent);
    let allowed = |hole| {
        let after = position.play(hole).ok();
        best_capture(&after.filter(|after| after.to_move() == Some(opponent))?)
    };
    let other = names.of(opponent);
    let harm = if given(played) > given(mistake.better.hole) {
        tr!(
            "mistake-gives",
            other = other,
            seeds = in_words(given(played))
        )
    } else if let Some((hole, seeds)) = allowed(played)
        && allowed(mistake.better.hole).is_none_or(|(_, anyway)| anyway < seeds)
    {
        tr!(
            "mistake-allows",
            other = other,
            seeds = in_words(seeds),
            hole = hole
        )
    } else {
        return (cost, better);
    };
    (
        cost,
        tr!("mistake-harm-and-better", harm = harm, better = better),
    )
}

pub fn puzzle_goal(puzzle: &Puzzle) -> String {
    let other = super::side_name(Side::North);
    match puzzle.goal {
        Goal::Capture { seeds, moves } => {
            tr!(
                "puzzle-capture",
                seeds = in_words(seeds),
                moves = moves,
                other = other
            )
        }
        Goal::Defend => tr!("puzzle-defend", other = other),
    }
}

/// Where to look for the move `good`, without naming it.
pub fn puzzle_clue(puzzle: &Puzzle, standing: &Standing, good: Hole) -> Option<String> {
    let good = Script::new(*standing, Action::Sow(good)).ok()?;
    Some(match (puzzle.goal, good.first_capture(Side::South)) {
        (Goal::Defend, _) => tr!("puzzle-clue-defend", other = super::side_name(Side::North)),
        (_, Some(hole)) => tr!("puzzle-clue-four", hole = hole, laps = good.laps.len()),
        (_, None) => tr!("puzzle-clue-prepare"),
    })
}

/// `played` ends with the move that was judged wrong.
pub fn puzzle_failure(puzzle: &Puzzle, played: &[Script], names: &Names) -> String {
    let other = names.of(Side::North);
    match puzzle.shortfall(played) {
        Shortfall::TooFew(seeds) => tr!("puzzle-too-few", seeds = seeds, words = in_words(seeds)),
        Shortfall::Refuted { reply, most } => {
            let then = tr!("puzzle-at-most", seeds = most, words = in_words(most));
            match reply {
                Some(hole) => tr!("puzzle-refuted", other = other, hole = hole, then = then),
                None => tr!("puzzle-refuted-by-pass", other = other, then = then),
            }
        }
        Shortfall::Gave(seeds) => tr!("mistake-gives", other = other, seeds = in_words(seeds)),
        Shortfall::Exposed { reply, seeds } => {
            tr!(
                "mistake-allows",
                other = other,
                seeds = in_words(seeds),
                hole = reply
            )
        }
    }
}

pub fn grade_name(grade: Grade) -> String {
    match grade {
        Grade::CaptureNow => tr!("grade-capture-now"),
        Grade::Relay => tr!("grade-relay"),
        Grade::Defend => tr!("grade-defend"),
        Grade::TwoMoves => tr!("grade-two-moves"),
        Grade::ThreeMoves => tr!("grade-three-moves"),
    }
}

#[cfg(test)]
mod tests;
