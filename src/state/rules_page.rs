//! The examples on the rules page.

use super::{Screen, State};
use crate::learn::{Topic, rulebook};
use crate::playback::{Arrangement, Pace, Playback, Script, Transport};

/// The rules page's small boards, one for each section.
#[derive(Default)]
pub struct RulesPage {
    pub examples: Vec<Playback>,
    /// The section that a link asked for.
    pub wanted: Option<Topic>,
    /// Tells one opening of the page from the next, so that it scrolls only once for each.
    pub visit: u64,
}

impl RulesPage {
    pub(super) fn open(&mut self, wanted: Option<Topic>) {
        let paused = |example: &rulebook::Example| {
            let script = Script::new(example.start, example.action).ok()?;
            let seeds = Arrangement::of(example.start.position.setup());
            let mut playback = Playback::new(script, seeds, Pace::default());
            playback.apply(Transport::Seek(0));
            Some(playback)
        };
        let sections = rulebook::sections().iter();
        self.examples = sections
            .filter_map(|section| paused(&section.example))
            .collect();
        self.wanted = wanted;
        self.visit += 1;
    }

    pub(super) fn transport(&mut self, index: usize, transport: Transport) {
        if let Some(playback) = self.examples.get_mut(index) {
            if playback.is_finished() && transport == Transport::PauseOrResume {
                playback.apply(Transport::Seek(0));
            }
            playback.apply(transport);
        }
    }
}

impl State {
    pub(super) fn show_rule(&mut self, topic: Topic) {
        self.show(Screen::Rules);
        self.rules_page.open(Some(topic));
    }
}
