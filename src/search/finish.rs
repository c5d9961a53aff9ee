//! Whether the computer agrees to finish a game early.

use super::engine::{Engine, root};
use super::limit::{Budget, Stop};
use super::root::Scope;
use super::score::{Margin, PER_CAPTURE, round};
use crate::record::Standing;
use crate::rules::{CAPTURE_SEEDS, Side};

/// After so many moves without a capture, the players may be glad to stop.
pub const DRAGGING: u32 = 20;

const LOOK: Budget = Budget::thousands(300);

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
    Engine::new(LOOK, stop).think(standing, &mut root, Scope::Best, LOOK);
    // Seeds are won in fours, so a hope of one more is no reason to go on.
    let to_come = round(root.candidates[0].score, PER_CAPTURE) * PER_CAPTURE;
    let so_far = Margin::so_far(position, side);
    let expected = so_far.plus(if root.board.mover() == side {
        to_come
    } else {
        -to_come
    });
    if position.rules().holes_to_win().is_none() {
        return expected <= so_far;
    }
    // A stopped round leaves the holes as they are owned, whatever the stores hold.
    let holes = position.holes_next_round();
    expected.0
        <= (i16::from(holes[side]) - i16::from(holes[side.other()])) * i16::from(CAPTURE_SEEDS)
}
