//! Where each single seed lies, so that it keeps its colour and its place.

use crate::rules::{BySide, Event, Hole, MAX_HOLES, Rules, Setup, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Hole(Hole),
    Hand,
    Store(Side),
}

/// A seed's place, and how many seeds came there before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub place: Place,
    pub slot: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arrangement {
    rules: Rules,
    /// A seed is its index here.
    spots: Vec<Spot>,
    /// For each hole, and then the hand and the stores.
    counts: [usize; MAX_HOLES + 3],
    owners: [Side; MAX_HOLES],
    /// The last seeds, which are the starter's but are still in play.
    owed: BySide<usize>,
}

impl Arrangement {
    pub fn of(setup: &Setup) -> Self {
        let rules = setup.rules;
        let mut arrangement = Self {
            rules,
            spots: Vec::new(),
            counts: [0; _],
            owners: [Side::South; MAX_HOLES],
            owed: BySide::default(),
        };
        if setup.to_move.is_some() {
            arrangement.owe(setup.starter);
        }
        for hole in rules.holes() {
            arrangement.owners[rules.index_of(hole)] = setup.owner(hole);
            arrangement.add(Place::Hole(hole), setup.seeds(hole).into());
        }
        for side in Side::BOTH {
            arrangement.add(Place::Store(side), setup.stores[side].into());
        }
        arrangement
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Each seed's spot. The order is the same in every arrangement of one game.
    pub fn spots(&self) -> &[Spot] {
        &self.spots
    }

    fn index(&self, place: Place) -> usize {
        match place {
            Place::Hole(hole) => self.rules.index_of(hole),
            Place::Hand => MAX_HOLES,
            Place::Store(Side::South) => MAX_HOLES + 1,
            Place::Store(Side::North) => MAX_HOLES + 2,
        }
    }

    pub fn count(&self, place: Place) -> usize {
        self.counts[self.index(place)]
    }

    pub fn owner(&self, hole: Hole) -> Side {
        self.owners[self.rules.index_of(hole)]
    }

    pub fn owed(&self, side: Side) -> usize {
        self.owed[side]
    }

    fn owe(&mut self, starter: Side) {
        self.owed = BySide::default();
        self.owed[starter] = self.rules.starters_seeds().into();
    }

    pub fn apply(&mut self, event: Event) {
        match event {
            Event::Lift { hole, .. } | Event::Relay { hole, .. } => {
                self.pour(Place::Hole(hole), Place::Hand);
            }
            Event::Drop { hole, .. } => self.take(1, Place::Hand, Place::Hole(hole)),
            Event::Capture { hole, by, .. } => self.pour(Place::Hole(hole), Place::Store(by)),
            // Where the players stop, these are only some of the seeds on the board.
            Event::LastSeeds { by, seeds } => {
                self.owed = BySide::default();
                let mut left = usize::from(seeds);
                let holes = self.rules.holes().map(Place::Hole);
                for place in [Place::Hand].into_iter().chain(holes) {
                    let taken = left.min(self.count(place));
                    self.take(taken, place, Place::Store(by));
                    left -= taken;
                }
            }
            Event::HoleWon { hole, by } => self.owners[self.rules.index_of(hole)] = by,
            Event::NewRound { starter } => {
                self.owe(starter);
                self.spots.clear();
                self.counts.fill(0);
                for hole in self.rules.holes() {
                    self.add(Place::Hole(hole), self.rules.seeds_per_hole().into());
                }
            }
            Event::Endless { .. }
            | Event::MoveAgain { .. }
            | Event::Pass { .. }
            | Event::NoMove { .. } => {}
        }
    }

    /// Leaves out the first so many seeds of a store.
    pub fn hide_stored(&mut self, side: Side, seeds: usize) {
        let store = Place::Store(side);
        self.spots
            .retain(|it| it.place != store || it.slot >= seeds);
        for spot in self.spots.iter_mut().filter(|spot| spot.place == store) {
            spot.slot -= seeds;
        }
        self.counts[self.index(store)] = self.count(store).saturating_sub(seeds);
    }

    /// Fills a place that is empty.
    fn add(&mut self, place: Place, seeds: usize) {
        self.counts[self.index(place)] = seeds;
        let spots = (0..seeds).map(|slot| Spot { place, slot });
        self.spots.extend(spots);
    }

    fn pour(&mut self, from: Place, to: Place) {
        self.take(self.count(from), from, to);
    }

    /// Moves seeds from the top of one heap onto another.
    fn take(&mut self, seeds: usize, from: Place, to: Place) {
        let (staying, beneath) = (self.count(from).saturating_sub(seeds), self.count(to));
        for spot in &mut self.spots {
            if spot.place == from && spot.slot >= staying {
                spot.place = to;
                spot.slot = beneath + spot.slot - staying;
            }
        }
        self.counts[self.index(to)] += self.count(from) - staying;
        self.counts[self.index(from)] = staying;
    }
}
