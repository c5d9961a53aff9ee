//! The rules on the projector, one at a time, each with its example.

use std::time::Duration;

use crate::learn::Topic;
use crate::learn::rulebook::{Section, sections_for};
use crate::playback::{Pace, Playback, Speed, Transport};
use crate::record::{Action, Game, Script};
use crate::rules::{Event, Rules};
use crate::state::outbox::{FollowUp, Outbox};
use crate::state::{Allowed, Refusal, Stage, StageCommand};

/// An example with more stops than this plays right through.
const MOST_STOPS: usize = 6;

pub struct Tour {
    pub rules: Rules,
    sections: Vec<Section>,
    index: usize,
    pub stage: Stage,
}

impl Tour {
    pub(in crate::state) fn new(
        rules: Rules,
        from: Option<Topic>,
        out: &mut Outbox,
    ) -> Option<Self> {
        let sections = sections_for(rules);
        let index = sections
            .iter()
            .position(|section| Some(section.topic) == from)
            .unwrap_or(0);
        let stage = stage_for(sections.get(index)?, out);
        Some(Self {
            rules,
            sections,
            index,
            stage,
        })
    }

    pub fn topic(&self) -> Topic {
        self.sections[self.index].topic
    }

    /// Counted from one, and of how many.
    pub fn place(&self) -> (usize, usize) {
        (self.index + 1, self.sections.len())
    }

    /// The example, once it has begun to move.
    pub fn under_way(&self) -> Option<&Playback> {
        self.stage
            .playback()
            .filter(|playback| playback.begun() > 0)
    }

    pub(in crate::state) fn check(&self, command: StageCommand) -> Allowed {
        let at_the_start = self.index == 0 && self.under_way().is_none();
        Refusal::NoEarlierStep.unless(!(goes_back(command) && at_the_start))
    }

    pub(in crate::state) fn handle(&mut self, command: StageCommand, out: &mut Outbox) {
        match command {
            _ if goes_back(command) => self.back(out),
            StageCommand::Transport(Transport::NextLap | Transport::SkipToEnd) => {
                self.turn_to(self.index + 1, out)
            }
            StageCommand::Transport(Transport::Seek(_)) | StageCommand::Key(_) => {}
            _ => self.forward(out),
        }
    }

    fn turn_to(&mut self, index: usize, out: &mut Outbox) {
        match self.sections.get(index) {
            Some(section) => (self.index, self.stage) = (index, stage_for(section, out)),
            None => out.ask(FollowUp::Close),
        }
    }

    /// Plays on to the next stop, or jumps to it if the seeds are on their way.
    fn forward(&mut self, out: &mut Outbox) {
        let Some(playback) = self
            .stage
            .playback_mut()
            .filter(|playback| !playback.is_finished())
        else {
            return self.turn_to(self.index + 1, out);
        };
        let stop = stops(playback.script())
            .into_iter()
            .find(|&stop| stop > playback.done());
        playback.set_barrier(stop);
        playback.apply(match playback.is_moving() {
            true => Transport::Seek(playback.steps()),
            false => Transport::PauseOrResume,
        });
    }

    fn back(&mut self, out: &mut Outbox) {
        let Some(playback) = self
            .stage
            .playback_mut()
            .filter(|playback| playback.begun() > 0)
        else {
            return self.turn_to(self.index.saturating_sub(1), out);
        };
        let stop = stops(playback.script())
            .into_iter()
            .rfind(|&stop| stop < playback.begun());
        playback.apply(Transport::Seek(stop.unwrap_or(0)));
    }

    pub(in crate::state) fn tick(&mut self, time: Duration, out: &mut Outbox) {
        let is_long = self
            .stage
            .playback()
            .is_some_and(|playback| playback.script().laps.len() > MOST_STOPS);
        let speed = if is_long {
            Speed::default()
        } else {
            Speed::Slow
        };
        self.stage.tick(time, speed, false, out);
    }
}

fn goes_back(command: StageCommand) -> bool {
    matches!(
        command,
        StageCommand::BackAcrossMoves | StageCommand::Transport(Transport::Back)
    )
}

fn stage_for(section: &Section, out: &mut Outbox) -> Stage {
    let mut stage = Stage::new(Game::new(section.example.start.position));
    // The board is shown before anything is known of sowing, so nothing moves on it.
    if section.topic != Topic::Board
        && stage
            .play(section.example.action, Pace::default(), out)
            .is_ok()
    {
        stage.transport(Transport::Seek(0));
    }
    stage
}

/// The steps done at each place where the class can be asked "what now?": a seed has just fallen,
/// and something other than the next seed follows.
fn stops(script: &Script) -> Vec<usize> {
    let is_drop = |event: &Event| matches!(event, Event::Drop { .. });
    let is_capture = |event: &Event| matches!(event, Event::Capture { .. });
    let pairs = script.events.windows(2).zip(1..);
    let stops =
        pairs.filter(|(pair, _)| (is_drop(&pair[0]) && !is_drop(&pair[1])) || is_capture(&pair[0]));
    let stops: Vec<_> = stops.map(|(_, done)| done).collect();
    let is_brief = stops.len() < MOST_STOPS && matches!(script.action, Action::Sow(_));
    if is_brief { stops } else { Vec::new() }
}
