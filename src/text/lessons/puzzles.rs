//! A puzzle's clue, and why a try missed.

use crate::learn::puzzles::{Goal, Puzzle, Shortfall};
use crate::record::{Action, Script, Standing};
use crate::rules::{Hole, Side};
use crate::text::{Names, side_name, tr};

/// Where to look for the move `good`, without naming it.
pub fn puzzle_clue(puzzle: &Puzzle, standing: &Standing, good: Hole) -> Option<String> {
    let good = Script::new(*standing, Action::Sow(good)).ok()?;
    Some(match (puzzle.goal, good.first_capture(Side::South)) {
        (Goal::Defend, _) => tr!("puzzle-clue-defend", other = side_name(Side::North)),
        (_, Some(hole)) => tr!("puzzle-clue-four", hole = hole, laps = good.laps.len()),
        (_, None) => tr!("puzzle-clue-prepare"),
    })
}

/// `played` ends with the move that was judged wrong.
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
