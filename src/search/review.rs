//! Finds the moves that cost most.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::engine::{Engine, root};
use super::hint::Values;
use super::last_capture::PROOF;
use super::limit::{Budget, Stop};
use super::mistake::{CLOSE_LOOK, Mistake, WORTH_LISTING, may_be_faulted};
use super::root::{Candidate, Scope};
use super::score::{Margin, round};
use crate::record::{Action, Ending, Standing};
use crate::rules::{CAPTURE_SEEDS, Hole, Side};

/// For a first look at every move of a game, and the least and most for one move.
const SURVEY: Budget = Budget::thousands(4000);
const GLANCES: (Budget, Budget) = (Budget::thousands(2), Budget::thousands(120));
/// Once the first look has taken so much, a proof gets no more than any other glance.
const SURVEY_WITH_PROOFS: Budget = Budget::thousands(12_000);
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

/// A move that seems to have cost seeds.
pub(super) struct Suspect {
    pub depth: usize,
    pub hole: Hole,
    pub cost: Margin,
    /// Whether it is where its player let the game's last capture go for good.
    pub is_decisive: bool,
}

impl Suspect {
    /// The worst is least. Costs that come to the same number of fours are equally bad.
    fn rank(&self) -> impl Ord + use<> {
        let fours = round(self.cost.0.into(), CAPTURE_SEEDS.into());
        Reverse((self.is_decisive, fours))
    }
}

/// A first look at one standing.
struct Glance {
    /// South's.
    margin: Margin,
    /// Of the move played.
    cost: Margin,
    /// Whether both are proved, as they can be at the last capture.
    is_proved: bool,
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
    let (last_round, mut gave_it_away) = (standings.last()?.round, BTreeSet::new());
    // Backwards, so that what became of a move is in the table when it is weighed.
    for (depth, standing) in standings.iter().enumerate().rev() {
        if stop.is_raised() {
            return None;
        }
        report(standings.len() - 1 - depth);
        let open = played(depth).filter(|&hole| may_be_faulted(standing, hole, every_seed_counts));
        let budget = Budget::Nodes(glance);
        let is_worth_a_proof = open.is_some() && engine.limit.nodes < SURVEY_WITH_PROOFS.nodes();
        let for_proof = if is_worth_a_proof { PROOF } else { budget };
        let seen = engine
            .proved_glance(standing, played(depth), for_proof)
            .unwrap_or_else(|| engine.glance_at(standing, played(depth), budget));
        margins[depth] = seen.margin;
        // The last capture may change hands many times, and only a player's last slip matters.
        if let Some(hole) = open
            && seen.cost >= WORTH_LISTING
            && (!seen.is_proved || gave_it_away.insert((standing.round, standing.to_move())))
        {
            suspects.push(Suspect {
                depth,
                hole,
                cost: seen.cost,
                is_decisive: seen.is_proved && standing.round == last_round,
            });
        }
    }
    suspects.sort_by_key(|it| (Reverse((it.is_decisive, it.cost)), it.depth));

    let mut mistakes = BTreeMap::new();
    for (turn, mover) in Side::BOTH.into_iter().enumerate() {
        let own = suspects.extract_if(.., |it| standings[it.depth].to_move() == Some(mover));
        let mut weighed = Vec::new();
        for (looked, mut suspect) in own.take(MOST_SUSPECTS).enumerate() {
            report(standings.len() + (turn * MOST_SUSPECTS + looked) * steps_in_look);
            let values = engine.values(&standings[suspect.depth], CLOSE_LOOK)?;
            suspect.cost = values.cost(suspect.hole)?;
            // The graph should show the drop that the list speaks of.
            margins[suspect.depth] = for_south(values.of(values.best)?, mover);
            if standings[suspect.depth + 1].to_move().is_some() {
                margins[suspect.depth + 1] = for_south(values.of(suspect.hole)?, mover);
            }
            if suspect.cost >= WORTH_LISTING {
                weighed.push((suspect, values));
            }
        }
        mistakes.extend(engine.worst_of(weighed, &standings));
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
    /// Of equally bad mistakes, those with the shorter reason. Each comes with its depth.
    pub(super) fn worst_of(
        &mut self,
        mut weighed: Vec<(Suspect, Values)>,
        standings: &[Standing],
    ) -> Vec<(usize, Mistake)> {
        weighed.sort_by_key(|(suspect, _)| suspect.rank());
        let mut found: Vec<(Suspect, Mistake)> = Vec::new();
        for (suspect, values) in weighed {
            let last_listed = found.get(MOST_MISTAKES - 1);
            if last_listed.is_some_and(|(listed, _)| listed.rank() < suspect.rank()) {
                break;
            }
            if let Some(mistake) = self.mistake(&standings[suspect.depth], suspect.hole, values) {
                found.push((suspect, mistake));
            }
        }
        found.sort_by_key(|(suspect, mistake)| (suspect.rank(), mistake.lines.length_of_reason()));
        let listed = found.into_iter().take(MOST_MISTAKES);
        listed.map(|(its, mistake)| (its.depth, mistake)).collect()
    }

    fn proved_glance(
        &mut self,
        standing: &Standing,
        played: Option<Hole>,
        budget: Budget,
    ) -> Option<Glance> {
        let (position, mover) = (&standing.position, standing.to_move()?);
        let best = self.prove(standing, budget)?;
        let chosen = match played {
            Some(hole) if best.by == mover => self.prove_move(standing, hole, budget)?,
            _ => best,
        };
        Some(Glance {
            margin: best.margin(position, Side::South),
            cost: best.margin(position, mover) - chosen.margin(position, mover),
            is_proved: true,
        })
    }

    fn glance_at(&mut self, standing: &Standing, played: Option<Hole>, budget: Budget) -> Glance {
        let mut glance = Glance {
            margin: Margin::so_far(&standing.position, Side::South),
            cost: Margin(0),
            is_proved: false,
        };
        let Some(mut root) = root(standing, || 0) else {
            return glance;
        };
        let scope = played.map_or(Scope::Best, Scope::BestAnd);
        self.think(standing, &mut root, scope, budget);
        let (mover, best) = (root.board.mover(), root.candidates[0].score);
        let is_played = |candidate: &&Candidate| Some(candidate.hole) == played;
        if let Some(chosen) = root.candidates.iter().find(is_played) {
            glance.cost = Margin(0).plus(best - chosen.score);
        }
        glance.margin = for_south(Margin::so_far(&standing.position, mover).plus(best), mover);
        glance
    }
}
