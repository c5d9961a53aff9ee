//! A small board that plays one example of a rule.

use std::ops::Deref;
use std::time::Duration;

use crate::playback::{Arrangement, Pace, Playback, Speed, Transport};
use crate::record::Script;
use crate::state::Outbox;
use crate::state::stage::advance;

pub struct SmallBoard(Playback);

impl Deref for SmallBoard {
    type Target = Playback;

    fn deref(&self) -> &Playback {
        &self.0
    }
}

impl SmallBoard {
    /// Waits before the first step.
    pub(in crate::state) fn new(script: Script) -> Self {
        let seeds = Arrangement::of(script.before.position.setup());
        let mut playback = Playback::new(script, seeds, Pace::default());
        playback.apply(Transport::Seek(0));
        Self(playback)
    }

    pub(in crate::state) fn transport(&mut self, transport: Transport) {
        self.0.set_barrier(None);
        if self.is_finished() && transport == Transport::PauseOrResume {
            self.0.apply(Transport::Seek(0));
        }
        self.0.apply(transport);
    }

    /// Plays until so many steps are done.
    pub(super) fn play_until(&mut self, done: usize) {
        self.0.set_barrier(Some(done));
        self.0.apply(Transport::PauseOrResume);
    }

    pub(in crate::state) fn tick(&mut self, time: Duration, out: &mut Outbox) {
        advance(&mut self.0, time, Speed::Slow, out);
    }
}
