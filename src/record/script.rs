//! One entry of the record, as the steps that show it.

use super::{Action, ActionError, Standing};
use crate::rules::{BySide, CAPTURE_SEEDS, CaptureReason, Event, Hole, Position, Seeds, Side};

#[derive(Clone, Debug, PartialEq)]
pub struct Script {
    pub before: Standing,
    pub action: Action,
    pub after: Standing,
    /// One for each step. A resignation has none.
    pub events: Vec<Event>,
    pub laps: Vec<Lap>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lap {
    /// Counted from one.
    pub number: usize,
    /// The index of the event that lifts its seeds.
    pub lift: usize,
    pub from: Hole,
    pub seeds: Seeds,
    /// Where its last seed is due.
    pub to: Hole,
}

impl Script {
    pub fn new(before: Standing, action: Action) -> Result<Self, ActionError> {
        let (mut events, mut laps) = (Vec::new(), Vec::new());
        let after = before.after_observed(action, |event| {
            if let Event::Lift { hole, seeds } | Event::Relay { hole, seeds } = event {
                laps.push(Lap {
                    number: laps.len() + 1,
                    lift: events.len(),
                    from: hole,
                    seeds,
                    to: before.position.rules().hole_after(hole, seeds.into()),
                });
            }
            events.push(event);
        })?;
        Ok(Self {
            before,
            action,
            after,
            events,
            laps,
        })
    }

    /// The move that sows `hole` on a board with no game behind it, if it is allowed.
    pub fn sowing(position: Position, hole: Hole) -> Option<Self> {
        Self::new(Standing::at_start(position), Action::Sow(hole)).ok()
    }

    /// Every move that can be made.
    pub fn every_sowing(before: Standing) -> impl Iterator<Item = Self> {
        let sow = move |hole| Self::new(before, Action::Sow(hole)).ok();
        before.position.moves().filter_map(sow)
    }

    /// The hole that is played, if this is a sowing.
    pub fn hole(&self) -> Option<Hole> {
        self.laps.first().map(|lap| lap.from)
    }

    /// Who sows, if this is a sowing.
    pub fn mover(&self) -> Option<Side> {
        self.before.to_move().filter(|_| !self.laps.is_empty())
    }

    /// The lap that the event at `index` belongs to.
    pub fn lap_at(&self, index: usize) -> Option<Lap> {
        let begun = self.laps.partition_point(|lap| lap.lift <= index);
        self.laps[..begun].last().copied()
    }

    /// Whether a seed falls outside the row that it was lifted from.
    pub fn crosses(&self) -> bool {
        let row = self.hole().map(Hole::row);
        let is_across =
            |event: &Event| matches!(event, Event::Drop { hole, .. } if Some(hole.row()) != row);
        self.events.iter().any(is_across)
    }

    /// Where each four is made, who gets it, and why.
    pub fn captures(&self) -> impl Iterator<Item = (Hole, Side, CaptureReason)> {
        self.events.iter().filter_map(|event| match *event {
            Event::Capture { hole, by, reason } => Some((hole, by, reason)),
            _ => None,
        })
    }

    /// The four that is likeliest to surprise: one fed to the other player, or else one taken from
    /// their row.
    pub fn surprising_four(&self) -> Option<(Hole, Side, CaptureReason)> {
        let mover = self.mover()?;
        let fed = self.captures().find(|&(_, by, _)| by != mover);
        let is_theirs = |hole| self.before.position.owner(hole) != mover;
        fed.or_else(|| self.captures().find(|&(hole, ..)| is_theirs(hole)))
    }

    /// Where `side` first gets a four.
    pub fn first_capture(&self, side: Side) -> Option<Hole> {
        Some(self.captures().find(|&(_, by, _)| by == side)?.0)
    }

    /// The seeds that each player captures in fours, without the last seeds of the game.
    pub fn captured(&self) -> BySide<Seeds> {
        let fours = |side| self.captures().filter(|&(_, by, _)| by == side).count();
        BySide::from_fn(|side| fours(side) as Seeds * CAPTURE_SEEDS)
    }

    /// What it captures for `side`, less what it captures for the other.
    pub fn gain(&self, side: Side) -> i32 {
        let captured = self.captured();
        i32::from(captured[side]) - i32::from(captured[side.other()])
    }
}
