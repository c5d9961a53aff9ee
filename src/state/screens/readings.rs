//! Asks what a pasted text means, where it can be read in several ways.

use crate::record::Reading;
use crate::state::{Allowed, FollowUp, Outbox, Play, Refusal};

pub struct Readings(pub Vec<Reading>);

/// By its place in the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TakeReading(pub usize);

impl Readings {
    pub(in crate::state) fn check(&self, TakeReading(place): TakeReading) -> Allowed {
        Refusal::NotNow.unless(place < self.0.len())
    }

    pub(in crate::state) fn handle(&self, chosen: TakeReading, play: &mut Play, out: &mut Outbox) {
        out.ask(FollowUp::Close);
        play.take_reading(self.0[chosen.0].clone(), out);
    }
}
