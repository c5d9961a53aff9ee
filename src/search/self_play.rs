//! Games between computer players, to measure them.

use std::time::Duration;

use fastrand::Rng;

use super::{Margin, Stop, choose};
use crate::record::{Action, Ending, Level, Standing, Status};
use crate::rules::{Board, BySide, Hole, MOVES_TO_CALL, Next, Pit, Position, Side, Sower};

const RANDOM_OPENING_MOVES: usize = 4;
const BASELINE_DEPTH: u8 = 5;
const BEYOND: i32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contestant {
    Random,
    Baseline,
    Level(Level),
}

impl Contestant {
    /// Whoever is to move, a game is called as soon as it may be.
    pub fn act(self, standing: &Standing, time: Duration, rng: &mut Rng) -> Option<Action> {
        standing.to_move()?;
        let position = &standing.position;
        match self {
            _ if standing.quiet_moves >= MOVES_TO_CALL => Some(Action::End(Ending::Called)),
            Self::Random => Some(Action::Sow(rng.choice(Vec::from_iter(position.moves()))?)),
            Self::Baseline => baseline(position, rng).map(Action::Sow),
            Self::Level(level) => choose(standing, level, rng.u64(..), time, &Stop::default()),
        }
    }
}

fn open_at_random(mut standing: Standing, rng: &mut Rng) -> Standing {
    for _ in 0..RANDOM_OPENING_MOVES {
        let action = Contestant::Random.act(&standing, Duration::ZERO, rng);
        let next = action.and_then(|action| standing.after(action).ok());
        standing = next.unwrap_or(standing);
    }
    standing
}

/// Plays to the end of the game or round.
fn play_out(
    mut standing: Standing,
    players: BySide<Contestant>,
    time: Duration,
    rng: &mut Rng,
) -> Standing {
    while let Some(side) = standing.to_move()
        && let Some(action) = players[side].act(&standing, time, rng)
        && let Ok(next) = standing.after(action)
    {
        standing = next;
    }
    standing
}

/// Two games from the same random opening, with sides swapped: the margins of the first contestant.
pub fn play_pair(
    start: Position,
    [first, second]: [Contestant; 2],
    time: Duration,
    rng: &mut Rng,
) -> [Margin; 2] {
    let opening = open_at_random(Standing::at_start(start), rng);
    Side::BOTH.map(|seat| {
        let players = BySide::from_fn(|side| if side == seat { first } else { second });
        Margin::so_far(&play_out(opening, players, time, rng).position, seat)
    })
}

/// The end of a whole game or match of a contestant against itself, with every opening at random.
/// `None` if a match is still undecided after `most_rounds`.
pub fn play_whole(
    start: Position,
    contestant: Contestant,
    most_rounds: u32,
    time: Duration,
    rng: &mut Rng,
) -> Option<Standing> {
    let mut standing = Standing::at_start(start);
    while standing.round <= most_rounds {
        standing = open_at_random(standing, rng);
        standing = play_out(standing, BySide::from_fn(|_| contestant), time, rng);
        if let Status::Over(_) = standing.status() {
            return Some(standing);
        }
        standing = standing.after(Action::NextRound).ok()?;
    }
    None
}

/// The yardstick for strength: plain alpha-beta on the stores alone, with ties broken at random.
pub(super) fn baseline(position: &Position, rng: &mut Rng) -> Option<Hole> {
    let mover = position.to_move()?;
    let (sower, board) = (Sower::new(position), Board::of(position));
    let mut holes: Vec<_> = position.moves().collect();
    rng.shuffle(&mut holes);
    let (mut best, mut alpha) = (None, -BEYOND);
    for hole in holes {
        let pit = Pit::of(hole, mover);
        let gain = gain(&sower, &board, pit, BASELINE_DEPTH, alpha, BEYOND);
        if gain > alpha {
            (best, alpha) = (Some(hole), gain);
        }
    }
    best
}

/// The fours that a move wins within `depth` moves, less those that it loses.
fn gain(sower: &Sower, board: &Board, pit: Pit, depth: u8, alpha: i32, beta: i32) -> i32 {
    let sown = sower.sow(board, pit);
    let now = i32::from(sown.gain);
    let (sign, mut alpha, beta) = match sown.next {
        _ if depth == 1 => return now,
        Next::Over => return now,
        Next::SameMover => (1, alpha - now, beta - now),
        Next::Opponent => (-1, now - beta, now - alpha),
    };
    for reply in sower.moves(&sown.board) {
        alpha = alpha.max(gain(sower, &sown.board, reply, depth - 1, alpha, beta));
        if alpha >= beta {
            break;
        }
    }
    now + sign * alpha
}
