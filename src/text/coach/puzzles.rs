//! A puzzle's goal, its clue, and why a try missed.

#[cfg(feature = "window")]
use crate::learn::puzzles::Shortfall;
use crate::learn::puzzles::{Goal, Grade, Puzzle};
#[cfg(feature = "window")]
use crate::playback::Script;
#[cfg(feature = "window")]
use crate::record::{Action, Standing};
#[cfg(feature = "window")]
use crate::rules::Hole;
use crate::rules::Side;
#[cfg(feature = "window")]
use crate::text::Names;
use crate::text::{side_name, tr};

pub fn puzzle_goal(puzzle: &Puzzle) -> String {
    let other = side_name(Side::North);
    match puzzle.goal {
        Goal::Capture { seeds, moves } => {
            tr!(
                "puzzle-capture",
                seeds = seeds,
                moves = moves,
                other = other
            )
        }
        Goal::Defend => tr!("puzzle-defend", other = other),
    }
}

/// Where to look for the move `good`, without naming it.
#[cfg(feature = "window")]
pub fn puzzle_clue(puzzle: &Puzzle, standing: &Standing, good: Hole) -> Option<String> {
    let good = Script::new(*standing, Action::Sow(good)).ok()?;
    Some(match (puzzle.goal, good.first_capture(Side::South)) {
        (Goal::Defend, _) => tr!("puzzle-clue-defend", other = side_name(Side::North)),
        (_, Some(hole)) => tr!("puzzle-clue-four", hole = hole, laps = good.laps.len()),
        (_, None) => tr!("puzzle-clue-prepare"),
    })
}

/// `played` ends with the move that was judged wrong.
#[cfg(feature = "window")]
pub fn puzzle_failure(puzzle: &Puzzle, played: &[Script], names: &Names) -> String {
    let other = names.of(Side::North);
    match puzzle.shortfall(played) {
        Shortfall::TooFew(seeds) => tr!("puzzle-too-few", seeds = seeds),
        Shortfall::Refuted { reply, most } => {
            let answer = match reply {
                Some(hole) => tr!("puzzle-refuted", other = other, hole = hole),
                None => tr!("puzzle-refuted-by-pass", other = other),
            };
            format!("{answer} {}", tr!("puzzle-at-most", seeds = most))
        }
        Shortfall::Gave(seeds) => tr!("mistake-gives", other = other, seeds = seeds),
        Shortfall::Exposed { reply, seeds } => {
            tr!("mistake-allows", other = other, seeds = seeds, hole = reply)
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
