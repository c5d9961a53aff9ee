//! What the computer decides: its move at each level, and whether to finish early.

use std::time::Duration;

use fastrand::Rng;

use super::alpha_beta::Sight;
use super::engine::{Engine, root};
use super::limit::{Budget, Stop};
use super::line::captured_between;
use super::network::Network;
use super::root::{Root, Scope};
use super::score::{Margin, PER_CAPTURE, SEED, Score, round};
use crate::record::{Action, Ending, Level, Standing};
use crate::rules::{CAPTURE_SEEDS, Hole, Position, Side};

/// How long the top level thinks.
pub const MOVE_TIME: Duration = Duration::from_millis(900);

/// The share of turns on which the lowest level looks for a capture at all.
const BEGINNERS_ATTENTION: f32 = 0.25;

/// So many moves without a capture show that fours no longer come by themselves.
const STALLED: u32 = 10;

/// The random bonus is so much larger in the first moves, or every game would begin alike. The top level's
/// must stay below one four, so that it is still perfect on a short board.
const OPENING_BOLDNESS: Score = 7;

enum Look {
    /// As a beginner does: counts out one lap, follows no relay, and sees no danger.
    OneLap,
    Ahead(Sight<'static>, u8),
    AsFarAsTimeAllows,
}

/// How a level searches, and the most by which chance may sway its view of a move.
fn style(level: Level) -> (Look, Score) {
    match level {
        Level::Beginner => (Look::OneLap, 0),
        Level::Easy => (Look::Ahead(Sight::Stores, 1), 5 * SEED),
        Level::Medium => (Look::Ahead(Sight::Stores, 3), 5 * SEED),
        Level::Hard => (Look::Ahead(Sight::Tuned(Network::tuned()), 2), SEED),
        Level::Master => (Look::AsFarAsTimeAllows, SEED / 2),
    }
}

/// The purpose of a level that sees too little to plan an ending: piles bring the last fours about.
/// No liking comes near a four, so none outweighs a capture that the search can see.
fn like_piles(root: &mut Root, position: &Position, level: Level) {
    let mover = root.board.mover();
    // A beginner lets its seeds leave home, or it would win the last four from most children.
    let is_beginner = level == Level::Beginner;
    let has_last_four = position.rules().last_seeds() > 0;
    let at_home = if is_beginner && has_last_four { -3 } else { 2 };
    let worth = |board: &Position| -> Score {
        let of_hole = |hole| {
            let seeds = Score::from(board.seeds(hole));
            let is_home = board.owner(hole) == mover;
            seeds * (seeds + if is_home { at_home } else { 0 })
        };
        board.rules().holes().map(of_hole).sum()
    };
    for candidate in &mut root.candidates {
        candidate.liking = match position.play(candidate.hole) {
            Ok(after) if after.in_play() == position.in_play() => {
                (worth(&after) - worth(position)).clamp(-SEED, SEED)
            }
            // Or it would go on piling while a four is there for the taking.
            Ok(after) if !is_beginner && captured_between(position, &after)[mover] > 0 => {
                PER_CAPTURE / 2
            }
            _ => 0,
        };
    }
    root.candidates.sort_by_key(|each| -each.liking);
}

/// What the computer does. `None` if nobody is to move. Only the top level uses `time`.
pub fn choose(
    standing: &Standing,
    level: Level,
    seed: u64,
    time: Duration,
    stop: &Stop,
) -> Option<Action> {
    if wins_by_calling(standing) {
        return Some(Action::End(Ending::Called));
    }
    let (look, most_random_bonus) = style(level);
    let position = &standing.position;
    let (in_play, all) = (position.in_play(), position.rules().total_seeds());
    let most_random_bonus = if standing.moves < 2 && in_play == all {
        most_random_bonus * OPENING_BOLDNESS
    } else if in_play > all / 2 {
        most_random_bonus
    } else {
        // Late in a game a random bonus could put off a sure win for ever, so chance only breaks ties.
        0
    };
    let mut rng = Rng::with_seed(seed);
    let mut root = root(standing, || rng.i32(0..=most_random_bonus))?;
    rng.shuffle(&mut root.candidates);
    let is_ending = in_play <= all / 6 || standing.quiet_moves >= STALLED;
    if level <= Level::Medium && is_ending {
        like_piles(&mut root, position, level);
    }
    match look {
        _ if root.candidates.len() == 1 => {}
        Look::OneLap => {
            if rng.f32() < BEGINNERS_ATTENTION {
                root.candidates
                    .sort_by_key(|each| !first_lap_ends_in_four(position, each.hole));
            }
        }
        Look::Ahead(sight, depth) => {
            Engine::new(Budget::Nodes(0), stop).look_ahead(standing, &mut root, sight, depth);
        }
        Look::AsFarAsTimeAllows => {
            let budget = Budget::Time(time);
            Engine::new(budget, stop).think(standing, &mut root, Scope::Best, budget);
        }
    }
    Some(Action::Sow(root.candidates[0].hole))
}

fn first_lap_ends_in_four(position: &Position, hole: Hole) -> bool {
    let seeds = position.seeds(hole).into();
    position.seeds(position.rules().hole_after(hole, seeds)) == CAPTURE_SEEDS - 1
}

/// Never in a game of rounds, where a stopped round wins nothing.
fn wins_by_calling(standing: &Standing) -> bool {
    let called = standing.after(Action::End(Ending::Called)).ok();
    let outcome = called.and_then(|called| called.outcome());
    outcome.is_some_and(|outcome| outcome.winner == standing.to_move())
}

/// After so many moves without a capture, the players may be glad to stop.
pub const DRAGGING: u32 = 20;

const FINISHING_LOOK: Budget = Budget::thousands(300);

/// Whether the result cannot change, or `side` expects no more from playing on. In a match
/// `every_seed_counts`, so a game that is decided may still be worth playing out.
pub fn agrees_to_finish(
    standing: &Standing,
    side: Side,
    every_seed_counts: bool,
    stop: &Stop,
) -> bool {
    let position = &standing.position;
    let Some(mut root) = root(standing, || 0) else {
        return true;
    };
    if !every_seed_counts && position.cannot_be_caught().is_some() {
        return true;
    }
    // While most of the seeds are in play and being taken, the other player may yet go wrong.
    let is_early = position.still_to_win() > position.rules().total_seeds() / 2;
    if is_early && standing.quiet_moves < DRAGGING {
        return false;
    }
    Engine::new(FINISHING_LOOK, stop).think(standing, &mut root, Scope::Best, FINISHING_LOOK);
    // Seeds are won in fours, so a hope of one more is no reason to go on.
    let to_come = round(root.candidates[0].score, PER_CAPTURE) * PER_CAPTURE;
    let so_far = Margin::so_far(position, side);
    let is_ours = root.board.mover() == side;
    let expected = so_far.plus(if is_ours { to_come } else { -to_come });
    if position.rules().holes_to_win().is_none() {
        return expected <= so_far;
    }
    // A stopped round leaves the holes as they are owned, whatever the stores hold.
    let holes = position.holes_next_round();
    expected.0
        <= (i16::from(holes[side]) - i16::from(holes[side.other()])) * i16::from(CAPTURE_SEEDS)
}
