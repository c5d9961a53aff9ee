//! Runs searches on the standings of a game, with one table between them.

use super::alpha_beta::{AlphaBeta, Sight};
use super::last_capture::{Forced, Proofs};
use super::limit::{Budget, Limit, Stop};
use super::network::Network;
use super::root::{Candidate, Grain, Root, Scope};
use super::score::{Margin, Score};
use super::transpositions::Transpositions;
use crate::record::Standing;
use crate::rules::{Board, Hole, MOVES_TO_CALL, Rules, Sower};

const MAX_DEPTH: u8 = 90;

/// On these boards a search sees to the end of the game, and does better without guesses.
fn is_solvable(rules: Rules) -> bool {
    rules.holes_per_row() <= 6
}

/// Moves without a capture that would let the game be called.
pub fn until_call(standing: &Standing) -> u8 {
    match MOVES_TO_CALL.saturating_sub(standing.quiet_moves) {
        // The game could have been called and was not, so the players mean to play it out.
        0 => MOVES_TO_CALL as u8,
        moves => moves as u8,
    }
}

/// The moves of a standing, unsearched. `None` if nobody is to move.
pub fn root(standing: &Standing, mut liking: impl FnMut() -> Score) -> Option<Root> {
    standing.to_move()?;
    let candidate = |hole| Candidate {
        hole,
        score: 0,
        liking: liking(),
    };
    Some(Root {
        board: Board::of(&standing.position),
        until_call: until_call(standing),
        candidates: standing.position.moves().map(candidate).collect(),
        depth: 0,
    })
}

pub struct Engine {
    table: Transpositions,
    proofs: Proofs,
    pub limit: Limit,
}

impl Engine {
    /// `budget` is about what its searches will spend in all.
    pub fn new(budget: Budget, stop: &Stop) -> Self {
        Self {
            table: Transpositions::for_nodes(budget.nodes()),
            proofs: Proofs::default(),
            limit: Limit::new(stop),
        }
    }

    fn search<'a>(&'a mut self, standing: &Standing, sight: Sight<'a>) -> AlphaBeta<'a> {
        AlphaBeta {
            sower: Sower::new(&standing.position),
            sight,
            hurried: standing.to_move(),
            table: &mut self.table,
            limit: &mut self.limit,
        }
    }

    /// Finds the best move at a fixed depth, however long that takes.
    pub fn look_ahead(&mut self, standing: &Standing, root: &mut Root, sight: Sight, depth: u8) {
        self.limit.allow(None);
        let search = &mut self.search(standing, sight);
        root.deepen(search, depth, Scope::Best, Grain::Fine);
    }

    /// Ranks the moves as well as it can within the budget.
    pub fn think(&mut self, standing: &Standing, root: &mut Root, scope: Scope, budget: Budget) {
        self.limit.allow(Some(budget));
        if !is_solvable(standing.position.rules()) {
            let search = &mut self.search(standing, Sight::Tuned(Network::tuned()));
            root.deepen(search, MAX_DEPTH, scope, Grain::Fine);
        } else if let Scope::BestAnd(_) = scope {
            self.solve(standing, root, scope, MAX_DEPTH);
        } else {
            self.limit.allow(Some(budget.share(3, 4)));
            self.solve(standing, root, Scope::All, MAX_DEPTH);
            self.limit.allow(Some(budget.share(1, 4)));
            self.hasten(standing, root);
        }
    }

    pub fn solve(&mut self, standing: &Standing, root: &mut Root, scope: Scope, depth: u8) {
        let search = &mut AlphaBeta {
            hurried: None,
            ..self.search(standing, Sight::Stores)
        };
        root.deepen(search, depth, scope, Grain::Fours);
    }

    /// Who can force the last capture, if that can be proved within the budget.
    pub fn prove(&mut self, standing: &Standing, budget: Budget) -> Option<Forced> {
        self.limit.allow(Some(budget));
        let moves = Vec::from_iter(standing.position.moves());
        self.proofs.prove(standing, &moves, &mut self.limit)
    }

    /// The same, once `hole` is played. It must be legal.
    pub fn prove_move(
        &mut self,
        standing: &Standing,
        hole: Hole,
        budget: Budget,
    ) -> Option<Forced> {
        self.limit.allow(Some(budget));
        self.proofs.prove(standing, &[hole], &mut self.limit)
    }

    /// Puts first, of the best moves, the one that gets on with the game. Every move needs a score.
    fn hasten(&mut self, standing: &Standing, root: &mut Root) {
        let top = root.candidates[0].score;
        let mut equals = Root {
            candidates: root.candidates.clone(),
            ..*root
        };
        equals.candidates.retain(|candidate| candidate.score == top);
        if equals.candidates.len() > 1 {
            let search = &mut self.search(standing, Sight::Stores);
            equals.deepen(search, MAX_DEPTH, Scope::Best, Grain::Fine);
            let quickest = equals.candidates[0].hole;
            root.candidates
                .sort_by_key(|candidate| candidate.hole != quickest);
        }
    }
}

/// The result of [`best`].
#[derive(Clone, Copy, Debug)]
pub struct Best {
    pub hole: Hole,
    /// For the mover.
    pub margin: Margin,
    pub depth: u8,
    pub nodes: u64,
}

impl Best {
    fn new(standing: &Standing, root: &Root, engine: &Engine) -> Self {
        let Candidate { hole, score, .. } = root.candidates[0];
        Self {
            hole,
            margin: Margin::so_far(&standing.position, root.board.mover()).plus(score),
            depth: root.depth,
            nodes: engine.limit.nodes,
        }
    }
}

/// The best move that can be found within the budget. `None` if nobody is to move.
pub fn best(standing: &Standing, budget: Budget) -> Option<Best> {
    let mut root = root(standing, || 0)?;
    let mut engine = Engine::new(budget, &Stop::default());
    engine.think(standing, &mut root, Scope::Best, budget);
    Some(Best::new(standing, &root, &engine))
}

/// Like [`best`], but to a fixed depth, whatever that takes.
pub fn best_to_depth(standing: &Standing, depth: u8) -> Option<Best> {
    let mut root = root(standing, || 0)?;
    let mut engine = Engine::new(Budget::Nodes(1_000_000), &Stop::default());
    if is_solvable(standing.position.rules()) {
        engine.solve(standing, &mut root, Scope::Best, depth);
    } else {
        engine.look_ahead(standing, &mut root, Sight::Tuned(Network::tuned()), depth);
    }
    Some(Best::new(standing, &root, &engine))
}
