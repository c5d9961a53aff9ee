//! Iterative deepening over the moves of one position.

use super::alpha_beta::{AlphaBeta, Horizon, Window};
use super::limit::InTime;
use super::score::{INFINITE, PER_CAPTURE, Score, round};
use crate::rules::{Board, Hole, Pit};

/// Which moves need a score of their own. Of the rest it is enough to know that they are no better.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Best,
    BestAnd(Hole),
    All,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grain {
    Fine,
    /// Rounds scores to whole fours, so that most moves tie and far more is cut off.
    Fours,
}

impl Grain {
    /// How much deeper the next search goes. In whole fours the tree grows so slowly that single
    /// steps would spend most of the time on repeating themselves.
    fn stride(self, depth: u8) -> u8 {
        match self {
            Self::Fine => 1,
            Self::Fours => 1 + depth / 2,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub hole: Hole,
    /// Meaningful only for the moves in scope.
    pub score: Score,
    /// Added to the score when moves are compared.
    pub liking: Score,
}

impl Candidate {
    fn appeal(&self) -> Score {
        self.score + self.liking
    }
}

pub struct Root {
    pub board: Board,
    pub until_call: u8,
    /// Never empty, and the best is first.
    pub candidates: Vec<Candidate>,
    /// The deepest search that was finished.
    pub depth: u8,
}

impl Root {
    /// Searches deeper and deeper until `deepest` or an interruption. Depth 1 is always finished.
    pub fn deepen(&mut self, search: &mut AlphaBeta<'_>, deepest: u8, scope: Scope, grain: Grain) {
        let mut depth = 0;
        while depth < deepest {
            depth = deepest.min(depth + grain.stride(depth));
            let before = self.candidates.clone();
            if self.rank(search, depth, scope, grain).is_err() {
                // Scores from different depths cannot be compared with each other.
                if scope != Scope::Best {
                    self.candidates = before;
                }
                return;
            }
            self.depth = depth;
        }
    }

    fn rank(
        &mut self,
        search: &mut AlphaBeta<'_>,
        depth: u8,
        scope: Scope,
        grain: Grain,
    ) -> InTime<()> {
        let (board, until_call) = (self.board, self.until_call);
        for index in 0..self.candidates.len() {
            let candidate = self.candidates[index];
            let in_scope =
                index == 0 || scope == Scope::All || scope == Scope::BestAnd(candidate.hole);
            let to_beat = (!in_scope).then(|| self.candidates[0].appeal() - candidate.liking);
            let pit = Pit::of(candidate.hole, board.mover());
            let horizon = Horizon { depth, until_call };
            let probe = |window| search.score_move(&board, pit, horizon, window);
            let score = match grain {
                Grain::Fine => fine_score(probe, to_beat)?,
                Grain::Fours => score_in_fours(probe, to_beat, candidate.score)?,
            };
            if let Some(score) = score {
                self.candidates[index].score = score;
                if self.candidates[index].appeal() > self.candidates[0].appeal() {
                    self.candidates[..=index].rotate_right(1);
                }
            }
        }
        Ok(())
    }
}

/// `None` if the score is no more than `to_beat`.
fn fine_score(
    mut probe: impl FnMut(Window) -> InTime<Score>,
    to_beat: Option<Score>,
) -> InTime<Option<Score>> {
    let Some(alpha) = to_beat else {
        return probe(Window::above(-INFINITE)).map(Some);
    };
    if probe(Window::null(alpha))? <= alpha {
        return Ok(None);
    }
    Ok(Some(probe(Window::above(alpha))?).filter(|&score| score > alpha))
}

/// Like [`fine_score`], by asking only "is it at least so many fours?", outwards from a guess.
fn score_in_fours(
    mut probe: impl FnMut(Window) -> InTime<Score>,
    to_beat: Option<Score>,
    guess: Score,
) -> InTime<Option<Score>> {
    let mut reaches = |fours: Score| {
        let halfway = fours * PER_CAPTURE - PER_CAPTURE / 2;
        probe(Window::null(halfway)).map(|score| score > halfway)
    };
    let mut fours = to_beat.map_or(round(guess, PER_CAPTURE), |score| {
        score.div_euclid(PER_CAPTURE) + 1
    });
    if reaches(fours)? {
        while reaches(fours + 1)? {
            fours += 1;
        }
    } else if to_beat.is_some() {
        return Ok(None);
    } else {
        fours -= 1;
        while !reaches(fours)? {
            fours -= 1;
        }
    }
    Ok(Some(fours * PER_CAPTURE))
}
