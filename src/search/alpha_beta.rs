//! Alpha-beta search of one game or round.

use super::limit::{InTime, Limit};
use super::network::Network;
use super::score::{INFINITE, PER_CAPTURE, Score};
use super::transpositions::{Bound, Entry, Key, Transpositions};
use crate::rules::{Board, MAX_HOLES, MOVES_TO_CALL, Next, Pit, Side, Sower, Sown};

/// What a search expects of the play beyond its horizon.
#[derive(Clone, Copy)]
pub enum Sight<'a> {
    /// That nobody gains anything more.
    Stores,
    Tuned(&'a Network),
}

/// How far a search may still look.
#[derive(Clone, Copy)]
pub struct Horizon {
    pub depth: u8,
    /// Moves without a capture that would let the game be called.
    pub until_call: u8,
}

impl Horizon {
    #[inline]
    fn after(self, board: &Board, sown: &Sown) -> Self {
        let until_call = match sown.board.fours() == board.fours() {
            true => self.until_call - 1,
            false => MOVES_TO_CALL as u8,
        };
        let depth = self.depth - 1;
        Self { depth, until_call }
    }
}

/// Scores between the two are wanted exactly; of the others, a bound will do.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    pub fn above(alpha: Score) -> Self {
        let beta = INFINITE;
        Self { alpha, beta }
    }

    /// Asks only whether the score is above `alpha`.
    pub fn null(alpha: Score) -> Self {
        let beta = alpha + 1;
        Self { alpha, beta }
    }
}

pub struct AlphaBeta<'a> {
    pub sower: Sower,
    pub sight: Sight<'a>,
    /// This player pays a little for every move, and so takes the quickest of equal ways.
    pub hurried: Option<Side>,
    pub table: &'a mut Transpositions,
    pub limit: &'a mut Limit,
}

impl AlphaBeta<'_> {
    /// The score of playing `pit`. It is exact within the window, and otherwise a bound.
    #[inline]
    pub fn score_move(
        &mut self,
        board: &Board,
        pit: Pit,
        horizon: Horizon,
        window: Window,
    ) -> InTime<Score> {
        let sown = self.sower.sow(board, pit);
        let gain = Score::from(sown.gain) * PER_CAPTURE - self.toll(board);
        let horizon = horizon.after(board, &sown);
        if sown.next == Next::Over || horizon.until_call == 0 {
            return Ok(gain);
        }
        let (alpha, beta) = (window.alpha - gain, window.beta - gain);
        let to_come = if sown.next == Next::SameMover {
            self.score_board(&sown.board, horizon, Window { alpha, beta })?
        } else {
            let (alpha, beta) = (-beta, -alpha);
            -self.score_board(&sown.board, horizon, Window { alpha, beta })?
        };
        Ok(gain + to_come)
    }

    /// What a move from this board costs its mover.
    #[inline]
    fn toll(&self, board: &Board) -> Score {
        let toll = match self.sight {
            // Every capture makes waiting cheaper, even if the end is out of sight.
            Sight::Stores => self.sower.at_stake(board).into(),
            Sight::Tuned(_) => 1,
        };
        match self.hurried {
            None => 0,
            Some(side) if side == board.mover() => toll,
            Some(_) => -toll,
        }
    }

    #[inline]
    fn score_board(&mut self, board: &Board, horizon: Horizon, window: Window) -> InTime<Score> {
        let stake = Score::from(self.sower.at_stake(board)) * PER_CAPTURE;
        let tolls = self.toll(board).signum() * PER_CAPTURE / 2;
        let (least, most) = (-stake - tolls.max(0), stake - tolls.min(0));
        if most <= window.alpha {
            Ok(most)
        } else if least >= window.beta {
            Ok(least)
        } else if horizon.depth == 0 {
            Ok(self.evaluate(board))
        } else {
            self.search(board, horizon, window)
        }
    }

    #[inline]
    fn evaluate(&self, board: &Board) -> Score {
        match self.sight {
            Sight::Stores => 0,
            Sight::Tuned(network) => network.evaluate(&self.sower, board),
        }
    }

    fn search(&mut self, board: &Board, horizon: Horizon, window: Window) -> InTime<Score> {
        self.limit.count_node()?;
        let key = self.key(board, horizon);
        let known = self.table.get(key);
        if let Some(entry) = known
            && entry.depth >= horizon.depth
            && match entry.bound {
                Bound::Exact => true,
                Bound::AtLeast => entry.score >= window.beta,
                Bound::AtMost => entry.score <= window.alpha,
            }
        {
            return Ok(entry.score);
        }

        let moves = self.sower.moves(board);
        let first = known.map(|entry| entry.best);
        let first = first.filter(|&pit| moves.contains(pit));
        let (mut best, mut best_score) = (Pit::default(), -INFINITE);
        if let Some(pit) = first {
            (best, best_score) = (pit, self.score_move(board, pit, horizon, window)?);
        }
        if best_score < window.beta {
            let mut order = [(0, Pit::default()); MAX_HOLES / 2];
            let rest = first.map_or(moves, |pit| moves.without(pit));
            let order = &mut order[..rest.len()];
            for (place, pit) in order.iter_mut().zip(rest) {
                *place = (self.promise(board, pit, horizon), pit);
            }
            order.sort_unstable_by_key(|&(promise, _)| -promise);
            for &mut (_, pit) in order {
                let alpha = window.alpha.max(best_score);
                let mut score = INFINITE;
                // A later move is likely to be worse, which a null window shows more cheaply.
                let scout = best_score > -INFINITE && alpha + 1 < window.beta;
                if scout {
                    score = self.score_move(board, pit, horizon, Window::null(alpha))?;
                }
                if !scout || (alpha < score && score < window.beta) {
                    score = self.score_move(board, pit, horizon, Window { alpha, ..window })?;
                }
                if score > best_score {
                    (best, best_score) = (pit, score);
                    if score >= window.beta {
                        break;
                    }
                }
            }
        }

        let entry = Entry {
            score: best_score,
            bound: match best_score {
                score if score >= window.beta => Bound::AtLeast,
                score if score <= window.alpha => Bound::AtMost,
                _ => Bound::Exact,
            },
            depth: horizon.depth,
            best,
        };
        self.table.put(key, entry);
        Ok(best_score)
    }

    /// A guess at a move's score, to try the likely best first.
    #[inline]
    fn promise(&self, board: &Board, pit: Pit, horizon: Horizon) -> Score {
        if horizon.depth == 1 {
            return 0;
        }
        let network = match self.sight {
            Sight::Stores => Network::tuned(),
            Sight::Tuned(network) => network,
        };
        network.promise(&self.sower, board, pit)
    }

    #[inline]
    fn key(&self, board: &Board, horizon: Horizon) -> Key {
        let call_in_sight = horizon.until_call <= horizon.depth;
        let until_call = if call_in_sight { horizon.until_call } else { 0 };
        let owned = u64::from(self.sower.owned(board).bits());
        let hurried = u64::from(self.hurried.is_some());
        Key::new(board, owned << 9 | u64::from(until_call) << 1 | hurried)
    }
}
