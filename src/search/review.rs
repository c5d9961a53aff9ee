//! Finds the moves that cost most.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::engine::{Engine, root};
use super::limit::{Budget, Stop};
use super::mistake::{CLOSE_LOOK, Mistake, WORTH_LISTING, may_be_faulted};
use super::root::Scope;
use super::score::Margin;
use crate::record::{Action, Ending, Standing};
use crate::rules::{Hole, Side};

/// For a first look at every move of a game, and the least and most for one move.
const SURVEY: Budget = Budget::thousands(4000);
const GLANCES: (Budget, Budget) = (Budget::thousands(2), Budget::thousands(120));
/// For each player, so that one's blunders do not crowd out the other's. At most so many of the
/// moves that seem worst get a closer look, and so many are listed.
const MOST_SUSPECTS: usize = 6;
const MOST_MISTAKES: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// South's, one for each standing: as expected, or as scored once the game or round is over.
    /// A resignation scores nothing, and repeats the margin before it.
    pub margins: Vec<Margin>,
    /// Both players', each under the index of the standing that it was played from.
    pub mistakes: BTreeMap<usize, Mistake>,
}

impl Review {
    pub fn mistakes_of(&self, side: Side) -> impl Iterator<Item = &Mistake> {
        self.mistakes.values().filter(move |it| it.mover == side)
    }
}

/// Reviews as many of the actions as are legal. `progress` is told how much is done.
/// `None` if it was stopped.
pub fn review(
    start: &Standing,
    actions: &[Action],
    every_seed_counts: bool,
    stop: &Stop,
    mut progress: impl FnMut(f32),
) -> Option<Review> {
    let mut standings = vec![*start];
    standings.extend(actions.iter().scan(*start, |standing, &action| {
        *standing = standing.after(action).ok()?;
        Some(*standing)
    }));
    let played = |depth: usize| match actions.get(depth) {
        Some(&Action::Sow(hole)) if depth + 1 < standings.len() => Some(hole),
        _ => None,
    };
    let glance =
        (SURVEY.nodes() / standings.len() as u64).clamp(GLANCES.0.nodes(), GLANCES.1.nodes());
    // A closer look counts for as many steps as it takes nodes, so that progress is even.
    let steps_in_look = (CLOSE_LOOK.nodes() / glance) as usize;
    let total = standings.len() + Side::BOTH.len() * MOST_SUSPECTS * steps_in_look;
    let mut report = |steps: usize| progress(steps as f32 / total as f32);
    let mut engine = Engine::new(SURVEY, stop);

    let mut margins = vec![Margin(0); standings.len()];
    let mut suspects = Vec::new();
    // Backwards, so that what became of a move is in the table when it is weighed.
    for (depth, standing) in standings.iter().enumerate().rev() {
        if stop.is_raised() {
            return None;
        }
        report(standings.len() - 1 - depth);
        let cost;
        (margins[depth], cost) = engine.glance_at(standing, played(depth), Budget::Nodes(glance));
        if let Some(hole) = played(depth)
            && cost >= WORTH_LISTING
            && may_be_faulted(standing, hole, every_seed_counts)
        {
            suspects.push((Reverse(cost), depth, hole));
        }
    }
    suspects.sort();

    let mut mistakes = BTreeMap::new();
    for (turn, mover) in Side::BOTH.into_iter().enumerate() {
        let own = suspects
            .iter()
            .filter(|suspect| standings[suspect.1].to_move() == Some(mover));
        let others = mistakes.len();
        for (looked, &(_, depth, hole)) in own.take(MOST_SUSPECTS).enumerate() {
            if stop.is_raised() || mistakes.len() == others + MOST_MISTAKES {
                break;
            }
            report(standings.len() + (turn * MOST_SUSPECTS + looked) * steps_in_look);
            let values = engine.values(&standings[depth], CLOSE_LOOK)?;
            // The graph should show the drop that the list speaks of.
            margins[depth] = for_south(values.of(values.best)?, mover);
            if standings[depth + 1].to_move().is_some() {
                margins[depth + 1] = for_south(values.of(hole)?, mover);
            }
            if values.cost(hole)? >= WORTH_LISTING {
                let mistake = engine.mistake(&standings[depth], hole, values);
                mistakes.extend(mistake.map(|mistake| (depth, mistake)));
            }
        }
    }
    if let (Some(Ending::Resigned(_)), [.., before, last]) =
        (standings.last()?.ending, &mut margins[..])
    {
        *last = *before;
    }
    report(total);
    (!stop.is_raised()).then_some(Review { margins, mistakes })
}

fn for_south(margin: Margin, side: Side) -> Margin {
    if side == Side::South { margin } else { -margin }
}

impl Engine {
    /// South's expected margin, and what the move played cost.
    fn glance_at(
        &mut self,
        standing: &Standing,
        played: Option<Hole>,
        budget: Budget,
    ) -> (Margin, Margin) {
        let Some(mut root) = root(standing, || 0) else {
            return (Margin::so_far(&standing.position, Side::South), Margin(0));
        };
        let scope = played.map_or(Scope::Best, Scope::BestAnd);
        self.think(standing, &mut root, scope, budget);
        let (mover, best) = (root.board.mover(), root.candidates[0].score);
        let chosen = root
            .candidates
            .iter()
            .find(|candidate| Some(candidate.hole) == played);
        let cost = chosen.map_or(0, |chosen| best - chosen.score);
        let margin = Margin::so_far(&standing.position, mover).plus(best);
        (for_south(margin, mover), Margin(0).plus(cost))
    }
}
