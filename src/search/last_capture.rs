//! Proves who can force the capture that ends the game. Nothing here is an estimate.

use std::collections::HashMap;

use super::engine::{Engine, until_call};
use super::limit::{Budget, InTime, Limit, Stop};
use super::network::Network;
use super::score::Margin;
use crate::record::Standing;
use crate::rules::{
    Board, BySide, CAPTURE_SEEDS, Hole, MAX_HOLES, Next, Pit, Position, Side, Sower, Sown,
};

pub(super) const PROOF: Budget = Budget::thousands(2000);

/// With more boards than this in memory, the next proof begins afresh.
const MOST_KNOWN: usize = 400_000;

/// One player takes the last four, whatever the other plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forced {
    pub by: Side,
    /// Moves of both players against the best defence, `hole` included and passes not.
    pub within: u8,
    /// The first of them.
    pub hole: Hole,
}

impl Forced {
    /// The final margin of `side`.
    pub(super) fn margin(self, position: &Position, side: Side) -> Margin {
        let stake = i16::from(position.still_to_win());
        let to_come = if self.by == side { stake } else { -stake };
        Margin(Margin::so_far(position, side).0 + to_come)
    }
}

/// Whether the next four ends the game or round.
pub(super) fn is_last_capture(position: &Position) -> bool {
    let last_seeds = position.rules().last_seeds();
    last_seeds > 0 && position.in_play() == last_seeds + CAPTURE_SEEDS
}

/// Who can force the last capture before the game could be called. The hole is the quickest way
/// to it, or else the defence that holds out longest. `None` if nothing was proved.
pub fn last_capture(standing: &Standing, stop: &Stop) -> Option<Forced> {
    Engine::new(Budget::Nodes(0), stop).prove(standing, PROOF)
}

/// What has been proved of the boards of one game.
#[derive(Default)]
pub(super) struct Proofs(HashMap<Key, Known>);

/// The whole board rather than a hash of it, since a collision would spoil a proof.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key {
    seeds: [u64; 2],
    owned: u32,
    mover: Side,
}

#[derive(Clone, Copy, Default)]
struct Known {
    /// Who can force the capture, and a number of moves that is enough.
    enough: Option<(Side, u8)>,
    /// For each player, a number of moves that is not.
    too_few: BySide<u8>,
}

impl Proofs {
    /// As [`last_capture`], if the mover had only these legal `moves`.
    pub fn prove(
        &mut self,
        standing: &Standing,
        moves: &[Hole],
        limit: &mut Limit,
    ) -> Option<Forced> {
        let (position, mover) = (&standing.position, standing.to_move()?);
        if !is_last_capture(position) {
            return None;
        }
        if self.0.len() > MOST_KNOWN {
            self.0.clear();
        }
        let (sower, board) = (Sower::new(position), Board::of(position));
        let mut prover = Prover {
            sower,
            known: &mut self.0,
            limit,
        };
        let mut defences = moves.to_vec();
        for within in 1..=until_call(standing) {
            for hole in defences.clone() {
                let sown = sower.sow(&board, Pit::of(hole, mover));
                let forced = |by| Some(Forced { by, within, hole });
                if prover.forces_after(&sown, mover, mover, within).ok()? {
                    return forced(mover);
                }
                if prover
                    .forces_after(&sown, mover, mover.other(), within)
                    .ok()?
                {
                    defences.retain(|&defence| defence != hole);
                    if defences.is_empty() {
                        return forced(mover.other());
                    }
                }
            }
        }
        None
    }
}

struct Prover<'a> {
    sower: Sower,
    known: &'a mut HashMap<Key, Known>,
    limit: &'a mut Limit,
}

impl Prover<'_> {
    /// Whether `side` can force the capture within so many moves, of which `mover` has sown the first.
    fn forces_after(&mut self, sown: &Sown, mover: Side, side: Side, within: u8) -> InTime<bool> {
        match sown.next {
            Next::Over => Ok((sown.gain > 0) == (mover == side)),
            _ if within == 1 => Ok(false),
            _ => self.forces(&sown.board, side, within - 1),
        }
    }

    fn forces(&mut self, board: &Board, side: Side, within: u8) -> InTime<bool> {
        self.limit.count_node()?;
        // So near the end it is quicker to look than to remember.
        if within <= 2 {
            return self.try_moves(board, self.sower.moves(board), side, within);
        }
        let key = self.key(board);
        let known = self.known.get(&key).copied().unwrap_or_default();
        match known.enough {
            Some((by, _)) if by != side => return Ok(false),
            Some((_, enough)) if enough <= within => return Ok(true),
            _ if within <= known.too_few[side] => return Ok(false),
            _ => {}
        }

        let mut order = [(0, Pit::default()); MAX_HOLES / 2];
        let moves = self.sower.moves(board);
        let order = &mut order[..moves.len()];
        for (place, pit) in order.iter_mut().zip(moves) {
            *place = (Network::tuned().promise(&self.sower, board, pit), pit);
        }
        order.sort_unstable_by_key(|&(promise, _)| -promise);
        let forces = self.try_moves(board, order.iter().map(|each| each.1), side, within)?;

        let known = self.known.entry(key).or_default();
        if forces {
            known.enough = Some((side, within));
        } else {
            known.too_few[side] = within;
        }
        Ok(forces)
    }

    /// The attacker needs one move that forces the capture, and the defender one that does not.
    fn try_moves(
        &mut self,
        board: &Board,
        moves: impl Iterator<Item = Pit>,
        side: Side,
        within: u8,
    ) -> InTime<bool> {
        let mover = board.mover();
        let attacks = mover == side;
        for pit in moves {
            let sown = self.sower.sow(board, pit);
            if self.forces_after(&sown, mover, side, within)? == attacks {
                return Ok(attacks);
            }
        }
        Ok(!attacks)
    }

    fn key(&self, board: &Board) -> Key {
        // With twelve seeds at most, two holes fit in a byte.
        let [a, b, c, d] = board.words();
        Key {
            seeds: [a | b << 4, c | d << 4],
            owned: self.sower.owned(board).bits(),
            mover: board.mover(),
        }
    }
}
