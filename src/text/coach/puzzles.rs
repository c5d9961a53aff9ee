//! A puzzle's goal and its grade.

use crate::learn::puzzles::{Goal, Grade, Puzzle};
use crate::rules::Side;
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

pub fn grade_name(grade: Grade) -> String {
    match grade {
        Grade::CaptureNow => tr!("grade-capture-now"),
        Grade::Relay => tr!("grade-relay"),
        Grade::Defend => tr!("grade-defend"),
        Grade::TwoMoves => tr!("grade-two-moves"),
        Grade::ThreeMoves => tr!("grade-three-moves"),
    }
}
