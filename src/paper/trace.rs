//! What some laps did to the board, for a diagram to mark.

use crate::rules::{CAPTURE_SEEDS, Event, Hole, MAX_HOLES, Rules, Seeds, Setup};

#[derive(Default)]
pub struct Trace {
    pub lifted: Vec<Hole>,
    /// Fewer than were lifted, if the game ended on the way.
    pub dropped: usize,
    /// How many of each hole's seeds they put there, in sowing order.
    pub fresh: [Seeds; MAX_HOLES],
    pub captures: Vec<Hole>,
}

impl Trace {
    /// Where the last seed fell.
    pub fn last(&self, rules: Rules) -> Option<Hole> {
        let from = self.lifted.first().filter(|_| self.dropped > 0)?;
        Some(rules.hole_after(*from, self.dropped))
    }

    /// Plays the events on `board`.
    pub fn of(events: &[Event], board: &mut Setup) -> Self {
        let mut trace = Self::default();
        let rules = board.rules;
        for event in events {
            match *event {
                Event::Lift { hole, .. } | Event::Relay { hole, .. } => {
                    board.holes[rules.index_of(hole)] = 0;
                    trace.fresh[rules.index_of(hole)] = 0;
                    trace.lifted.push(hole);
                }
                Event::Drop { hole, holds, .. } => {
                    board.holes[rules.index_of(hole)] = holds;
                    trace.fresh[rules.index_of(hole)] += 1;
                    trace.dropped += 1;
                }
                Event::Capture { hole, by, .. } => {
                    board.holes[rules.index_of(hole)] = 0;
                    board.stores[by] += CAPTURE_SEEDS;
                    trace.fresh[rules.index_of(hole)] = 0;
                    trace.captures.push(hole);
                }
                _ => {}
            }
        }
        trace
    }
}
