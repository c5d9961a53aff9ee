//! Counts sequences of moves. Nearly all the work is in the last move but one, and there only the
//! number of replies matters, so those moves are sown on many boards at once.
//!
//! A relay goes on from where its lap ended, so sowings that begin at the same hole stay in step:
//! each of them drops its next seed into the same hole.

use wide::u8x32;

use super::{Board, Next, Pit, Sower};
use crate::rules::{CAPTURE_SEEDS, MAX_HOLES, Position, Side};

/// One count for each board of a batch.
type Lanes = u8x32;
const BOARDS: usize = size_of::<Lanes>();

/// A sowing that goes round more often than this may be endless.
const MOST_CIRCUITS: usize = 10;

impl Position {
    /// How many sequences of exactly `depth` moves there are from here.
    pub(crate) fn perft_by_laps(&self, depth: u8) -> u64 {
        Counter::new(self).run(self, depth)
    }

    /// The same count with every move sown by itself, as the search must sow.
    pub(crate) fn perft_singly(&self, depth: u8) -> u64 {
        let mut counter = Counter::new(self);
        counter.batches = false;
        counter.run(self, depth)
    }
}

struct Counter {
    sower: Sower,
    /// In sowing order, from the mover's first.
    pits: Vec<Pit>,
    /// Batches need each player to own just their row, and to have one turn at a time.
    batches: bool,
    /// Boards with two moves to go.
    batch: Vec<Board>,
    count: u64,
}

impl Counter {
    fn new(position: &Position) -> Self {
        let rules = position.rules();
        let owns_row = position.setup().south_owns == rules.holes_per_row();
        Self {
            sower: Sower::new(position),
            pits: rules
                .holes()
                .map(|hole| Pit::of(hole, Side::South))
                .collect(),
            batches: owns_row && !rules.move_again(),
            batch: Vec::with_capacity(BOARDS),
            count: 0,
        }
    }

    fn run(mut self, position: &Position, depth: u8) -> u64 {
        match depth {
            0 => 1,
            1 => position.moves().count() as u64,
            _ if position.to_move().is_none() => 0,
            _ => {
                self.visit(&Board::of(position), depth);
                self.count_batch();
                self.count
            }
        }
    }

    fn visit(&mut self, board: &Board, depth: u8) {
        if depth == 2 && self.batches {
            self.batch.push(*board);
            if self.batch.len() == BOARDS {
                self.count_batch();
            }
            return;
        }
        for pit in self.sower.moves(board) {
            if depth == 2 {
                self.count += self.replies(board, pit);
            } else {
                let sown = self.sower.sow(board, pit);
                if sown.next != Next::Over {
                    self.visit(&sown.board, depth - 1);
                }
            }
        }
    }

    fn replies(&self, board: &Board, pit: Pit) -> u64 {
        let sown = self.sower.sow(board, pit);
        match sown.next {
            Next::Over => 0,
            _ => self.sower.moves(&sown.board).len() as u64,
        }
    }

    fn count_batch(&mut self) {
        let (zero, size) = (Lanes::splat(0), self.pits.len());
        let mut before = [[0; BOARDS]; MAX_HOLES];
        for (lane, board) in self.batch.iter().enumerate() {
            for (hole, &pit) in before.iter_mut().zip(&self.pits) {
                hole[lane % BOARDS] = board.seeds_in(pit);
            }
        }
        let before = before.map(Lanes::from_array);
        let last_seeds = Lanes::splat(self.sower.rules().last_seeds());
        for from in 0..size / 2 {
            let mut holes = before;
            let in_hand = sow_in_step(&mut holes[..size], from);
            let (mut replies, mut far_seeds) = (zero, zero);
            for &hole in &holes[size / 2..size] {
                replies += hole.min(Lanes::splat(1));
                far_seeds += hole;
            }
            // With more than the last seeds in the far row, there is no ending and no pass.
            let is_rare =
                far_seeds.saturating_sub(last_seeds).simd_eq(zero) | !in_hand.simd_eq(zero);
            let is_move = !before[from].simd_eq(zero);
            let plain = (replies & is_move & !is_rare).to_array();
            self.count += plain.into_iter().map(u64::from).sum::<u64>();
            let mut rare = (is_move & is_rare).to_bitmask();
            while rare != 0 {
                let board = &self.batch[rare.trailing_zeros() as usize];
                self.count += self.replies(board, self.pits[from]);
                rare &= rare - 1;
            }
        }
        self.batch.clear();
    }
}

/// Sows from one hole on every board. Returns the seeds in each hand that has not finished.
#[inline]
fn sow_in_step(holes: &mut [Lanes], from: usize) -> Lanes {
    let [zero, one, three, four] = [0, 1, CAPTURE_SEEDS - 1, CAPTURE_SEEDS].map(Lanes::splat);
    let mut in_hand = std::mem::take(&mut holes[from]);
    let mut next = from + 1;
    for _ in 0..MOST_CIRCUITS {
        for hole in &mut holes[next..] {
            let held = *hole;
            let filled = held + in_hand.min(one);
            let left = filled & !(held.simd_eq(three) & filled.simd_eq(four));
            let lifted = left & !held.simd_eq(zero) & in_hand.simd_eq(one);
            *hole = left - lifted;
            in_hand = in_hand.saturating_sub(one) | lifted;
        }
        if in_hand == zero {
            break;
        }
        next = 0;
    }
    in_hand
}
