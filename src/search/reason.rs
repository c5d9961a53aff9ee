//! Why one move is better than another. A reason is a fact that holds for one and not the other.

use std::cmp::Reverse;

use super::Margin;
use crate::rules::{CAPTURE_SEEDS, Event, Hole, Position, Seeds, Side};

/// `worse` is the move that the better one is compared with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The better move ends the game or round with the mover ahead.
    Wins { worse: Hole },
    /// The better move takes more than it gives, and more than the worse one takes.
    Captures { worse: Hole, seeds: Seeds },
    /// The worse move gives the opponent more than the better one does.
    Gives { worse: Hole, seeds: Seeds },
    /// After the worse move, `reply` takes more than it could after the better one, and as much
    /// as any reply could.
    Allows {
        worse: Hole,
        reply: Hole,
        seeds: Seeds,
    },
    /// After the better move and `reply`, `then` takes more than any move could after the worse
    /// move and the same reply.
    Prepares {
        worse: Hole,
        reply: Hole,
        then: Hole,
        seeds: Seeds,
    },
    /// The better move leaves the turn with the mover, by a capture or by the opponent's pass.
    MovesAgain { worse: Hole },
    /// Late in a game, the better move leaves `seeds` more in the mover's holes.
    Keeps { worse: Hole, seeds: Seeds },
    /// Nothing so near tells the two apart, but the search expects `seeds` more.
    Later { worse: Hole, seeds: Margin },
    /// For a hint: no move is expected to do worse.
    AllAlike,
    /// For a hint.
    OnlyMove,
}

/// The seeds that `side` captures in fours when `hole` is played.
pub fn captured_by(position: &Position, hole: Hole, side: Side) -> Seeds {
    let mut seeds = 0;
    let count = |event| {
        if matches!(event, Event::Capture { by, .. } if by == side) {
            seeds += CAPTURE_SEEDS;
        }
    };
    position.play_observed(hole, count).map_or(0, |_| seeds)
}

/// The move that gains most at once for the player to move, if any gains.
pub fn best_capture(position: &Position) -> Option<(Hole, Seeds)> {
    let mover = position.to_move()?;
    let gain = |hole| {
        let given = captured_by(position, hole, mover.other());
        captured_by(position, hole, mover).saturating_sub(given)
    };
    let hole = position.moves().max_by_key(|&hole| gain(hole))?;
    (gain(hole) > 0).then(|| (hole, captured_by(position, hole, mover)))
}

/// What one move does at once.
struct Effect {
    after: Position,
    /// For the mover, with any last seeds that were not theirs already.
    takes: Seeds,
    gives: Seeds,
}

impl Effect {
    fn of(position: &Position, hole: Hole) -> Option<Self> {
        let (mover, after) = (position.to_move()?, position.play(hole).ok()?);
        let won =
            |side| after.score_if_stopped()[side].saturating_sub(position.score_if_stopped()[side]);
        Some(Self {
            after,
            takes: won(mover),
            gives: won(mover.other()),
        })
    }

    fn gain(&self) -> Seeds {
        self.takes.saturating_sub(self.gives)
    }
}

/// The moves of `side`, if the turn is theirs.
fn effects(position: &Position, side: Side) -> impl Iterator<Item = (Hole, Effect)> {
    let moves = position
        .moves()
        .filter(move |_| position.to_move() == Some(side));
    moves.filter_map(|hole| Some((hole, Effect::of(position, hole)?)))
}

/// The most that `side` can take with one move.
fn most(position: &Position, side: Side) -> Seeds {
    effects(position, side)
        .map(|(_, effect)| effect.takes)
        .max()
        .unwrap_or(0)
}

/// A gainful capture that `side` has `here` and not `there`, where they have none larger: its
/// hole, its seeds, and how many more those are than the most `there`.
fn extra_capture(here: &Position, there: &Position, side: Side) -> Option<(Hole, Seeds, Seeds)> {
    let most = most(there, side);
    let is_there_too = |hole, seeds| {
        effects(there, side).any(|(same, effect)| same == hole && effect.takes >= seeds)
    };
    let (hole, best) = effects(here, side)
        .filter(|(hole, effect)| {
            effect.gain() > 0 && effect.takes >= most && !is_there_too(*hole, effect.takes)
        })
        .max_by_key(|(_, effect)| (effect.gain(), effect.takes))?;
    Some((hole, best.takes, best.takes - most))
}

impl Reason {
    /// Why the first move of `line` is better than `worse`, as it is expected to be by `lead`.
    pub fn between(position: &Position, line: &[Hole], worse: Hole, lead: Margin) -> Option<Self> {
        let mover = position.to_move()?;
        let (good, bad) = (
            Effect::of(position, *line.first()?)?,
            Effect::of(position, worse)?,
        );
        let wins = |effect: &Effect| {
            effect.after.to_move().is_none() && Margin::so_far(&effect.after, mover).0 > 0
        };
        if wins(&good) && !wins(&bad) {
            return Some(Self::Wins { worse });
        }

        // Each with the seeds that it accounts for.
        let captures = (good.gain() > 0 && good.takes > bad.takes).then(|| {
            (
                good.takes - bad.takes,
                Self::Captures {
                    worse,
                    seeds: good.takes,
                },
            )
        });
        let gives = (bad.gives > good.gives).then(|| {
            (
                bad.gives - good.gives,
                Self::Gives {
                    worse,
                    seeds: bad.gives,
                },
            )
        });
        let allows = extra_capture(&bad.after, &good.after, mover.other())
            // It is no reason if the better move hands over as much at once.
            .filter(|&(_, seeds, _)| good.gives < bad.gives + seeds)
            .map(|(reply, seeds, more)| {
                (
                    more,
                    Self::Allows {
                        worse,
                        reply,
                        seeds,
                    },
                )
            });
        let reply = line.get(1).filter(|_| {
            [&good, &bad]
                .iter()
                .all(|effect| effect.after.to_move() == Some(mover.other()))
        });
        let prepares = reply.and_then(|&reply| {
            let (here, there) = (good.after.play(reply).ok()?, bad.after.play(reply).ok()?);
            let (then, seeds, more) =
                extra_capture(&here, &there, mover).filter(|found| found.2 > 0)?;
            // It rests on one reply of many, so it counts for less.
            Some((
                more / 2,
                Self::Prepares {
                    worse,
                    reply,
                    then,
                    seeds,
                },
            ))
        });
        let facts = [captures, gives, allows, prepares].into_iter().flatten();
        if let Some((_, reason)) = facts.min_by_key(|&(seeds, _)| Reverse(seeds)) {
            return Some(reason);
        }

        let held = |effect: &Effect| {
            let own = position
                .rules()
                .holes()
                .filter(|&hole| position.owner(hole) == mover);
            own.map(|hole| effect.after.seeds(hole)).sum::<Seeds>()
        };
        let moves_again = |effect: &Effect| effect.after.to_move() == Some(mover);
        let is_late = position.in_play() <= position.rules().total_seeds() / 2;
        Some(
            if moves_again(&good) && !moves_again(&bad) && bad.after.to_move().is_some() {
                Self::MovesAgain { worse }
            } else if is_late
                && held(&good) > held(&bad)
                && good.after.in_play() == bad.after.in_play()
            {
                Self::Keeps {
                    worse,
                    seeds: held(&good) - held(&bad),
                }
            } else {
                Self::Later { worse, seeds: lead }
            },
        )
    }

    /// The most useful thing that sets the first move of `line` apart from a worse one.
    pub(super) fn for_hint(
        position: &Position,
        line: &[Hole],
        values: &[(Hole, Margin)],
    ) -> Option<Self> {
        let hole = *line.first()?;
        let best = values.iter().find(|value| value.0 == hole)?.1;
        let reasons =
            values
                .iter()
                .filter(|value| value.0 != hole)
                .filter_map(|&(other, value)| {
                    let lead = best - value;
                    let reason = Self::between(position, line, other, lead)?;
                    // What the move does comes first, then the nearest trap, then the worst move.
                    let order = match reason {
                        Self::Wins { .. } => (0, lead),
                        Self::Captures { .. } => (1, lead),
                        _ if lead.0 <= 0 => return None,
                        Self::Prepares { .. } => (2, lead),
                        Self::Allows { .. } => (3, lead),
                        Self::Gives { .. } => (4, lead),
                        Self::MovesAgain { .. } | Self::Keeps { .. } => (5, lead),
                        _ => (6, -lead),
                    };
                    Some((order, reason))
                });
        Some(match reasons.min_by_key(|&(order, _)| order) {
            Some((_, reason)) => reason,
            None if values.len() == 1 => Self::OnlyMove,
            None => Self::AllAlike,
        })
    }
}
