//! Finds puzzles in games that the computer plays against itself.

use std::time::Duration;

use fastrand::Rng;

use super::goal::PuzzleState;
use super::{Goal, Grade, Puzzle};
use crate::record::{Level, Script, Standing};
use crate::rules::{CAPTURE_SEEDS, Hole, Position, Rules, Side};
use crate::search::best_to_depth;
use crate::search::self_play::Contestant;

/// Fewer would invite guessing.
const LEAST_CHOICES: usize = 4;
/// A solution must also be the best move of a search this deep, so that it teaches no bad habit.
const CHECK_DEPTH: u8 = 9;
/// Enough seeds that the game is not about to end, and that a goal need not speak of the last eight.
const LEAST_IN_PLAY: u8 = 20;

/// `per_grade` puzzles of each grade, easiest first: half on the short board, then the rest on the
/// long. The same seed gives the same puzzles.
pub fn mine(per_grade: usize, seed: u64) -> Vec<Puzzle> {
    let mut rng = Rng::with_seed(seed);
    let long = Rules::default();
    let short = Rules::family().find(|rules| rules.holes_per_row() < long.holes_per_row());
    let boards = [
        (short.unwrap_or(long), per_grade / 2),
        (long, per_grade.div_ceil(2)),
    ];
    let mut puzzles = Vec::new();
    for grade in Grade::ALL {
        for (rules, wanted) in boards {
            let mut found: Vec<(usize, Puzzle)> = Vec::new();
            while found.len() < wanted {
                // One from each game, so that no two look alike.
                let mut positions = positions_of_a_game(rules, &mut rng);
                rng.shuffle(&mut positions);
                let new = positions.iter().find_map(|start| puzzle_at(start, grade));
                found.extend(new.filter(|new| found.iter().all(|old| old.1.id != new.1.id)));
            }
            found.sort_by_key(|&(effort, _)| effort);
            let found = found.into_iter().map(|(_, new)| new).collect();
            append_without_runs(&mut puzzles, found);
        }
    }
    puzzles
}

/// Keeps the order, as far as it can with no two in a row having the same answer.
fn append_without_runs(puzzles: &mut Vec<Puzzle>, mut more: Vec<Puzzle>) {
    let answer = |puzzle: &Puzzle| puzzle.good_move(&[]);
    while !more.is_empty() {
        let last = puzzles.last().and_then(answer);
        let answers = Vec::from_iter(more.iter().map(answer));
        // An answer that over half of the rest share cannot wait.
        let can_wait = |place: &usize| {
            let alike = answers.iter().filter(|&&other| other == answers[*place]);
            2 * alike.count() <= answers.len()
        };
        let allowed = (0..more.len()).filter(|&place| answers[place] != last);
        puzzles.push(more.remove(allowed.min_by_key(can_wait).unwrap_or(0)));
    }
}

/// Those in which South has a real choice.
fn positions_of_a_game(rules: Rules, rng: &mut Rng) -> Vec<Position> {
    let starter = if rng.bool() { Side::South } else { Side::North };
    let mut standing = Standing::at_start(Position::opening(rules, starter));
    let mut positions = Vec::new();
    while standing.position.in_play() >= LEAST_IN_PLAY
        && let Some(action) = Contestant::Level(Level::Easy).act(&standing, Duration::ZERO, rng)
        && let Ok(next) = standing.after(action)
    {
        positions.push(standing.position);
        standing = next;
    }
    positions.retain(|position| {
        position.to_move() == Some(Side::South) && position.moves().count() >= LEAST_CHOICES
    });
    positions
}

/// A puzzle of that grade, and the seeds sown in its first move as a measure of its difficulty.
fn puzzle_at(start: &Position, grade: Grade) -> Option<(usize, Puzzle)> {
    let most_in = |moves| PuzzleState::new(*start, Goal::Capture { seeds: 0, moves }).most_seeds();
    let capture = |moves| {
        let seeds = most_in(moves);
        (seeds > most_in(moves - 1) && seeds <= 3 * CAPTURE_SEEDS)
            .then_some(Goal::Capture { seeds, moves })
    };
    let (goal, laps) = match grade {
        Grade::CaptureNow => (capture(1)?, 1..=1),
        Grade::Relay => (capture(1)?, 2..=4),
        Grade::Defend => (Goal::Defend, 1..=2),
        Grade::TwoMoves => (capture(2)?, 1..=2),
        Grade::ThreeMoves => (capture(3)?, 1..=2),
    };
    let solutions = Vec::from_iter(PuzzleState::new(*start, goal).good_moves());
    let [solution] = solutions[..] else {
        return None;
    };
    let standing = Standing::at_start(*start);
    let script = Script::sowing(*start, solution)?;
    let is_plain_capture = best_capture(standing) == Some(solution);
    let needs_thought = matches!(grade, Grade::CaptureNow | Grade::Relay) || !is_plain_capture;
    let sound = laps.contains(&script.laps.len())
        && needs_thought
        && takes_every_move(start, goal)
        && start.in_play() - script.captured().south >= LEAST_IN_PLAY - CAPTURE_SEEDS
        && best_to_depth(&standing, CHECK_DEPTH)?.hole == solution;
    let sown = script.laps.iter().map(|lap| usize::from(lap.seeds)).sum();
    sound.then(|| (sown, Puzzle::new(*start, grade, goal)))
}

/// Not so if North's best reply makes the last four for South.
fn takes_every_move(start: &Position, goal: Goal) -> bool {
    let Goal::Capture { moves, .. } = goal else {
        return true;
    };
    let (mut attempt, mut own_moves) = (PuzzleState::new(*start, goal), 0);
    while !attempt.is_finished() {
        let reply = attempt.best_defence();
        if reply.is_none() {
            own_moves += 1;
        }
        match reply.or_else(|| attempt.good_moves().next()) {
            Some(hole) => attempt = attempt.after(hole),
            None => return false,
        }
    }
    own_moves == moves
}

/// The move that gains most at once, if any gains.
fn best_capture(standing: Standing) -> Option<Hole> {
    let gaining = Script::every_sowing(standing).filter(|script| script.gain(Side::South) > 0);
    gaining
        .max_by_key(|script| script.gain(Side::South))?
        .hole()
}
