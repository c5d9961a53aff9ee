//! Why a move is good, read from the line that the search expects.

use super::Margin;
use crate::rules::{CAPTURE_SEEDS, Event, Hole, Position, Seeds, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    OnlyMove,
    /// It ends the game or round with the mover ahead.
    Wins,
    /// It captures more than it gives.
    Captures {
        seeds: Seeds,
    },
    /// The opponent could capture with `hole` as the board stands, and afterwards with none.
    Stops {
        hole: Hole,
        seeds: Seeds,
    },
    /// The line gains seeds, and the mover first captures on their move of that number.
    Prepares {
        seeds: Seeds,
        own_move: usize,
    },
    /// The opponent is left without seeds and must pass.
    Starves,
    /// No other move is expected to win.
    OnlyWin,
    /// No reply gains anything, as one would after some other move.
    Safe,
    /// The line loses seeds, and they are not expected back.
    LosesLeast,
    /// No seed leaves the mover's holes.
    KeepsSeeds,
    /// Whatever it is good for lies beyond the line.
    Later,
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

/// What the opponent could capture if it were their turn.
fn threat(position: &Position, mover: Side) -> Option<(Hole, Seeds)> {
    best_capture(&position.with_turn(mover.other())?)
}

impl Reason {
    /// Of the first move of `line`.
    pub(super) fn of(
        position: &Position,
        line: &[Hole],
        values: &[(Hole, Margin)],
    ) -> Option<Self> {
        let (mover, hole) = (position.to_move()?, *line.first()?);
        let after = position.play(hole).ok()?;
        let lead = |position: &Position| Margin::so_far(position, mover);
        let exposed = |after: &Position| {
            after.to_move() == Some(mover.other()) && best_capture(after).is_some()
        };
        let safe = lead(&after) >= lead(position) && !exposed(&after);
        let held = |position: &Position| {
            let own = position.rules().holes();
            let own = own.filter(|&hole| position.owner(hole) == mover);
            own.map(|hole| position.seeds(hole)).sum::<Seeds>()
        };

        let (mut end, mut own_moves, mut first_capture) = (*position, 0, None);
        for &hole in line {
            let own = end.to_move() == Some(mover);
            own_moves += usize::from(own);
            let seeds = captured_by(&end, hole, mover);
            if own && own_moves > 1 && seeds > 0 {
                first_capture.get_or_insert((seeds, own_moves));
            }
            end = end.play(hole).ok()?;
        }

        let events = position.events(hole).ok()?;
        let mut others = position.moves().filter_map(|hole| position.play(hole).ok());
        let seeds = captured_by(position, hole, mover);
        let margins = || values.iter().map(|value| value.1);
        Some(if position.moves().count() == 1 {
            Self::OnlyMove
        } else if after.to_move().is_none() && lead(&after).0 > 0 {
            Self::Wins
        } else if lead(&after) > lead(position) && seeds > 0 {
            Self::Captures { seeds }
        } else if safe && let Some((hole, seeds)) = threat(position, mover) {
            Self::Stops { hole, seeds }
        } else if lead(&end) > lead(position)
            && let Some((seeds, own_move)) = first_capture
        {
            Self::Prepares { seeds, own_move }
        } else if events.contains(&Event::Pass {
            side: mover.other(),
        }) {
            Self::Starves
        } else if margins().filter(|margin| margin.0 > 0).count() == 1 {
            Self::OnlyWin
        } else if safe && others.any(|other| exposed(&other)) {
            Self::Safe
        } else if lead(&end).max(margins().max()?) < lead(position) {
            Self::LosesLeast
        } else if held(&after) >= held(position) {
            Self::KeepsSeeds
        } else {
            Self::Later
        })
    }
}
