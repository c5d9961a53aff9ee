use super::{Arrangement, Place};
use crate::record::Lap;
use crate::rules::{CAPTURE_SEEDS, Event, Hole, Side};

/// Everything needed to draw one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    /// The seeds before this step and after it. Those that differ are on their way.
    pub from: Arrangement,
    pub to: Arrangement,
    /// From 0 to 1.
    pub progress: f32,
    /// The step being shown; `None` at rest.
    pub event: Option<Event>,
    pub sowing: Option<Sowing>,
    pub finale: Option<Finale>,
}

/// What follows the last move of a game or a round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finale {
    /// The stores are counted side by side, and this many fours of each have been.
    Counting(f32),
    /// The winner is known. From 0 to 1.
    Cheering(f32),
}

/// The lap under way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sowing {
    pub mover: Side,
    pub lap: Lap,
    /// How many holes the hand has gone on from where it lifted them.
    pub travelled: f32,
}

impl Frame {
    /// How far into its step a dropped seed reaches the floor. After that it settles.
    pub const LANDS: f32 = 0.7;

    pub fn at_rest(seeds: Arrangement) -> Self {
        Self {
            from: seeds.clone(),
            to: seeds,
            progress: 1.0,
            event: None,
            sowing: None,
            finale: None,
        }
    }

    /// For reduced motion: each step is simply there, but a four still lies for a beat.
    pub fn steadied(mut self) -> Self {
        let is_four = matches!(self.event, Some(Event::Capture { .. }));
        let still_lies = is_four && self.progress < self.sets_off();
        self.progress = if still_lies { 0.0 } else { 1.0 };
        if let Some(sowing) = &mut self.sowing {
            sowing.travelled = sowing.travelled.ceil();
        }
        self
    }

    pub fn has_landed(&self) -> bool {
        self.progress >= Self::LANDS
    }

    /// How far into this step its seeds leave where they lay. Those that are won gather first.
    pub fn sets_off(&self) -> f32 {
        match self.event {
            Some(Event::Lift { .. } | Event::Relay { .. } | Event::NewRound { .. }) => 0.5,
            Some(Event::Capture { .. }) => 0.42,
            Some(Event::LastSeeds { .. }) => 0.62,
            _ => 0.0,
        }
    }

    /// Seeds count where they lie: no longer once they leave, and not before they arrive.
    pub fn count(&self, place: Place) -> usize {
        let (before, after) = (self.from.count(place), self.to.count(place));
        match self.event {
            Some(Event::Drop { .. }) if self.has_landed() => after,
            Some(Event::LastSeeds { .. }) if self.progress < 1.0 => before.min(after),
            _ if self.progress < self.sets_off() => before,
            _ if self.progress < 1.0 => before.min(after),
            _ => after,
        }
    }

    /// What a store is said to hold, which starts again from nothing while it is counted.
    pub fn score(&self, side: Side) -> usize {
        let seeds = self.count(Place::Store(side));
        match self.finale {
            Some(Finale::Counting(fours)) => {
                seeds.min(fours.ceil() as usize * usize::from(CAPTURE_SEEDS))
            }
            _ => seeds,
        }
    }

    pub fn is_counting(&self) -> bool {
        matches!(self.finale, Some(Finale::Counting(_)))
    }

    /// The seeds of the lap under way that lie in their holes.
    pub fn landed(&self) -> usize {
        let travelled = self.sowing.map_or(0.0, |sowing| sowing.travelled);
        (travelled + 1.0 - Self::LANDS) as usize
    }

    /// A hole changes hands halfway through its step.
    pub fn owner(&self, hole: Hole) -> Side {
        match self.progress < 0.5 {
            true => self.from.owner(hole),
            false => self.to.owner(hole),
        }
    }
}
