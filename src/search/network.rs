//! The tuned evaluation: a network with one hidden layer, small enough for the fastest cache.

use std::sync::LazyLock;

use wide::i16x32;

use super::score::{PER_CAPTURE, Score};
use crate::rules::{Board, MAX_HOLES, Next, Pit, Sower};

pub const HIDDEN: usize = 32;

/// Fuller holes count as this full.
const MOST_SEEDS: usize = 16;
const ROW: usize = MAX_HOLES / 2;

// The weights are rows of `HIDDEN` numbers: first one for each hole and number of seeds, then
// these.
const GAME_ROWS: usize = MAX_HOLES * MOST_SEEDS;
const STAKE_ROWS: usize = GAME_ROWS + ROW + 1;
const OUTPUT_ROWS: usize = STAKE_ROWS + MAX_HOLES + 1;
pub const ROWS: usize = OUTPUT_ROWS + MAX_HOLES + 1;

/// The weight that stands for 1.
const ONE: Score = 1024;

/// The fours at stake. A game with extra seeds counts as just begun until it is down to the usual.
#[inline]
fn stage(sower: &Sower, board: &Board) -> usize {
    usize::from(sower.at_stake(board)).min(MAX_HOLES)
}

/// Visits the rows whose sum is the hidden layer.
#[inline]
pub fn input_rows(sower: &Sower, board: &Board, mut visit: impl FnMut(usize)) {
    let rules = sower.rules();
    let row = usize::from(rules.holes_per_row());
    visit(GAME_ROWS + if sower.move_again() { 0 } else { row });
    visit(STAKE_ROWS + stage(sower, board));
    for pit in board.occupied() {
        // Counted from the end of the row, where seeds are lost, so that all sizes share weights.
        let first = if pit.is_near() { 0 } else { ROW };
        let place = first + row - 1 - usize::from(pit.column());
        visit(place * MOST_SEEDS + usize::from(board.seeds_in(pit)).min(MOST_SEEDS) - 1);
    }
}

/// The row that weighs the hidden layer. Each stage of the game has its own.
#[inline]
pub fn output_row(sower: &Sower, board: &Board) -> usize {
    OUTPUT_ROWS + stage(sower, board)
}

pub struct Network(Vec<i16x32>);

impl Network {
    /// As `anywoli-cli tune` wrote it.
    pub fn tuned() -> &'static Self {
        static TUNED: LazyLock<Network> = LazyLock::new(|| {
            let bytes: &[u8; ROWS * HIDDEN * 2] = include_bytes!("../../assets/evaluation.bin");
            let rows = bytes.as_chunks().0.as_chunks::<HIDDEN>().0.iter();
            Network(rows.map(|row| row.map(i16::from_le_bytes).into()).collect())
        });
        &TUNED
    }

    pub fn rounded(rows: &[[f32; HIDDEN]]) -> Self {
        let round = |weight: f32| (weight * ONE as f32).round() as i16;
        Self(rows.iter().map(|row| row.map(round).into()).collect())
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.0.iter().flat_map(|row| row.to_array());
        weights.flat_map(i16::to_le_bytes).collect()
    }

    /// What a move captures, and what is expected after it.
    #[inline]
    pub fn promise(&self, sower: &Sower, board: &Board, pit: Pit) -> Score {
        let sown = sower.sow(board, pit);
        let to_come = match sown.next {
            Next::Opponent => -self.evaluate(sower, &sown.board),
            Next::SameMover => self.evaluate(sower, &sown.board),
            Next::Over => 0,
        };
        Score::from(sown.gain) * PER_CAPTURE + to_come
    }

    #[inline]
    pub fn evaluate(&self, sower: &Sower, board: &Board) -> Score {
        let mut hidden = i16x32::splat(0);
        input_rows(sower, board, |row| {
            hidden = hidden.saturating_add(self.0[row]);
        });
        let active = hidden.max(i16x32::splat(0));
        let output = active.dot(self.0[output_row(sower, board)]).reduce_add();
        // Seeds that are only expected are never worth quite as much as seeds in the store.
        let most = Score::from(sower.at_stake(board)) * PER_CAPTURE - PER_CAPTURE / 8;
        (output / (ONE * ONE / PER_CAPTURE)).clamp(-most, most)
    }
}
