//! The examples on the rules page.

use std::time::Duration;

use super::outbox::Outbox;
use super::stage::advance;
use crate::learn::{Topic, rulebook};
use crate::playback::{Arrangement, Pace, Playback, Script, Speed, Transport};

pub struct RulesPage {
    /// A small board for each section.
    pub examples: Vec<Playback>,
    /// The section that a link asked for.
    pub wanted: Option<Topic>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RulesCommand {
    pub example: usize,
    pub transport: Transport,
}

impl RulesPage {
    pub(super) fn new(wanted: Option<Topic>) -> Self {
        let paused = |example: &rulebook::Example| {
            let script = Script::new(example.start, example.action).ok()?;
            let seeds = Arrangement::of(example.start.position.setup());
            let mut playback = Playback::new(script, seeds, Pace::default());
            playback.apply(Transport::Seek(0));
            Some(playback)
        };
        let sections = rulebook::sections().iter();
        let examples = sections
            .filter_map(|section| paused(&section.example))
            .collect();
        Self { examples, wanted }
    }

    pub(super) fn handle(&mut self, RulesCommand { example, transport }: RulesCommand) {
        if let Some(playback) = self.examples.get_mut(example) {
            if playback.is_finished() && transport == Transport::PauseOrResume {
                playback.apply(Transport::Seek(0));
            }
            playback.apply(transport);
        }
    }

    pub(super) fn tick(&mut self, time: Duration, out: &mut Outbox) {
        for example in &mut self.examples {
            advance(example, time, Speed::Slow, out);
        }
    }

    pub(super) fn is_animating(&self) -> bool {
        self.examples.iter().any(Playback::is_moving)
    }
}
