use std::collections::BTreeSet;

use crate::learn::Verdict;
use crate::learn::puzzles::{Goal, Grade, Puzzle, mine, puzzles, read, write};
use crate::record::{Action, Script, Standing};
use crate::rules::{Hole, Position, Seeds, Side};

fn standing(puzzle: &Puzzle, played: &[Script]) -> Standing {
    let latest = played.last().map(|script| script.after);
    latest.unwrap_or(Standing::at_start(puzzle.start))
}

fn sow(standing: Standing, hole: Hole) -> Script {
    Script::new(standing, Action::Sow(hole)).unwrap()
}

/// Reads the goal afresh from its description, sharing no code with the judge.
fn forces(goal: Goal, script: &Script) -> bool {
    let mut next = script
        .after
        .position
        .moves()
        .map(|hole| sow(script.after, hole));
    let north_is_next = script.after.to_move() == Some(Side::North);
    let Goal::Capture { seeds, moves } = goal else {
        return script.captured().north == 0
            && (!north_is_next || next.all(|reply| reply.captured().north == 0));
    };
    let seeds = seeds.saturating_sub(script.captured().south);
    let moves = moves - u8::from(script.mover() == Some(Side::South));
    let goes_on = |script| forces(Goal::Capture { seeds, moves }, &script);
    match (seeds, moves) {
        (0, _) => true,
        (_, 0) => false,
        _ if north_is_next => next.all(goes_on),
        _ => next.any(goes_on),
    }
}

#[test]
fn there_are_a_hundred_puzzles_of_every_grade_in_order_with_their_own_ids() {
    let ids: BTreeSet<_> = puzzles().iter().map(|puzzle| &puzzle.id).collect();
    assert!(ids.len() >= 100 && ids.len() == puzzles().len());
    let mut grades: Vec<_> = puzzles().iter().map(|puzzle| puzzle.grade).collect();
    grades.dedup();
    assert_eq!(grades, Grade::ALL);
}

#[test]
fn no_two_puzzles_in_a_row_have_the_same_answer() {
    let answers = Vec::from_iter(puzzles().iter().map(|puzzle| puzzle.good_move(&[])));
    assert!(answers.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn an_id_never_changes() {
    let opening = Position::opening(Default::default(), Side::South);
    let id = |goal| Puzzle::new(opening, Grade::Defend, goal).id;
    assert_eq!(id(Goal::Defend), "puzzle-f47969a6");
    assert_eq!(id(Goal::Capture { seeds: 8, moves: 2 }), "puzzle-db3161ed");
}

#[test]
fn one_first_move_forces_each_goal_and_every_other_is_judged_wrong() {
    for puzzle in puzzles() {
        assert_eq!(puzzle.start.to_move(), Some(Side::South));
        assert_eq!(puzzle.judge(&[]), Verdict::YourMove);
        let mut solutions = Vec::new();
        for hole in puzzle.start.moves() {
            let script = sow(standing(puzzle, &[]), hole);
            let forced = forces(puzzle.goal, &script);
            solutions.extend(forced.then_some(hole));
            let wrong = puzzle.judge(&[script]) == Verdict::Wrong;
            assert_eq!(wrong, !forced, "{puzzle:?} {hole}");
        }
        assert_eq!(solutions, [puzzle.good_move(&[]).unwrap()], "{puzzle:?}");
    }
}

#[test]
fn the_good_moves_solve_each_puzzle_in_exactly_its_number_of_moves() {
    for puzzle in puzzles() {
        let (mut played, mut own_moves) = (Vec::new(), 0);
        loop {
            let hole = match puzzle.judge(&played) {
                Verdict::YourMove => {
                    own_moves += 1;
                    puzzle.good_move(&played).unwrap()
                }
                Verdict::Reply(Action::Sow(hole)) => hole,
                Verdict::Solved => break,
                verdict => panic!("{verdict:?} in {puzzle:?}"),
            };
            played.push(sow(standing(puzzle, &played), hole));
        }
        assert_eq!(puzzle.good_move(&played), None);
        if let Goal::Capture { seeds, moves } = puzzle.goal {
            let captured: Seeds = played.iter().map(|script| script.captured().south).sum();
            assert!(captured >= seeds && own_moves == moves, "{puzzle:?}");
        }
    }
}

#[test]
fn mined_puzzles_are_read_back_as_written() {
    let mined = mine(1, 7);
    assert_eq!(mined.len(), Grade::ALL.len());
    assert_eq!(read(&write(&mined).unwrap()), Some(mined));
}
