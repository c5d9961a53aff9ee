use super::{Arrangement, Place};
use crate::record::Lap;
use crate::rules::{Event, Side};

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
}

/// The lap under way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sowing {
    pub mover: Side,
    pub lap: Lap,
    /// The lap's seeds that have left the hand, this step's included.
    pub dropped: usize,
}

impl Frame {
    pub fn at_rest(seeds: Arrangement) -> Self {
        Self {
            from: seeds.clone(),
            to: seeds,
            progress: 1.0,
            event: None,
            sowing: None,
        }
    }

    /// Whether the seeds being lifted are still over their hole.
    fn is_starting_to_lift(&self) -> bool {
        matches!(self.event, Some(Event::Lift { .. } | Event::Relay { .. })) && self.progress < 0.5
    }

    /// Seeds count as held from halfway up, and no longer once they start to fall.
    pub fn in_hand(&self) -> usize {
        let seeds = if self.is_starting_to_lift() {
            &self.from
        } else {
            &self.to
        };
        seeds.count(Place::Hand)
    }

    /// Seeds count where they lie: no longer once they leave, and not before they arrive.
    pub fn count(&self, place: Place) -> usize {
        if self.is_starting_to_lift() {
            self.from.count(place)
        } else if self.progress < 1.0 {
            self.from.count(place).min(self.to.count(place))
        } else {
            self.to.count(place)
        }
    }
}
