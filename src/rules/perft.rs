//! The yardstick for speed: a plain seed-by-seed loop on a byte array, written only to count.

const ROW: usize = 12;

/// How many sequences of exactly `depth` moves there are from the opening of Anywoli. It knows no
/// other game, and no endless sowing: none comes up so early.
pub fn plain_perft(depth: u8) -> u64 {
    count(&[4; 2 * ROW], 0, 96, depth)
}

/// The mover's row begins at `first`.
fn count(board: &[u8; 2 * ROW], first: usize, in_play: u8, depth: u8) -> u64 {
    let moves = (first..first + ROW).filter(|&hole| board[hole] > 0);
    match depth {
        0 => return 1,
        1 => return moves.count() as u64,
        _ => {}
    }
    let mut total = 0;
    for mut at in moves {
        let (mut board, mut in_play) = (*board, in_play);
        loop {
            for _ in 0..std::mem::take(&mut board[at]) {
                at = if at == 2 * ROW - 1 { 0 } else { at + 1 };
                board[at] += 1;
                if board[at] == 4 {
                    board[at] = 0;
                    in_play -= 4;
                }
            }
            if board[at] <= 1 {
                break;
            }
        }
        if in_play > 8 {
            let other = ROW - first;
            let passes = board[other..other + ROW] == [0; ROW];
            let next = if passes { first } else { other };
            total += count(&board, next, in_play, depth - 1);
        }
    }
    total
}
