//! The rules page: what is true of one game, with an example of each rule. On the projector
//! it shows one rule at a time, and a clicker steps through them.

use std::collections::BTreeSet;

use crate::learn::Topic;
use crate::learn::rulebook::sections_for;
use crate::playback::Transport;
use crate::rules::{Event, Rules};
use crate::state::{Allowed, Refusal, SmallBoard, StageCommand};

/// An example with more stops than this plays right through.
const MOST_STOPS: usize = 5;

pub struct RulesScreen {
    pub rules: Rules,
    pub sections: Vec<(Topic, SmallBoard)>,
    /// The section that a link or the clicker asked for.
    pub wanted: Option<usize>,
    /// The section that the reader has come to.
    pub reached: usize,
    /// The sections that show what we settled.
    pub unfolded: BTreeSet<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesCommand {
    /// Turns to another game's rules. The game in play keeps its own.
    Read(Rules),
    Reach(usize),
    FoldOrUnfold(usize),
    Example(usize, Transport),
}

impl RulesScreen {
    pub(in crate::state) fn new(rules: Rules, topic: Option<Topic>) -> Self {
        let shown = |(topic, script)| (topic, SmallBoard::new(script));
        let sections = Vec::from_iter(sections_for(rules).into_iter().map(shown));
        let wanted = sections.iter().position(|(its, _)| Some(*its) == topic);
        Self {
            rules,
            sections,
            wanted,
            reached: wanted.unwrap_or(0),
            unfolded: BTreeSet::new(),
        }
    }

    pub(in crate::state) fn handle(&mut self, command: RulesCommand) {
        match command {
            RulesCommand::Read(rules) => *self = Self::new(rules, None),
            RulesCommand::Reach(index) => self.reached = index.min(self.sections.len() - 1),
            RulesCommand::FoldOrUnfold(index) => {
                if !self.unfolded.remove(&index) {
                    self.unfolded.insert(index);
                }
            }
            RulesCommand::Example(index, transport) => {
                if let Some((_, board)) = self.sections.get_mut(index) {
                    board.transport(transport);
                }
            }
        }
    }

    /// The steps done at each place where the class can be asked "what now?": a seed has just
    /// fallen, and something other than the next seed follows. The start and the end are among them.
    fn stops(&self) -> Vec<usize> {
        let (topic, example) = &self.sections[self.reached];
        // The board is shown before anything is known of sowing, so nothing moves on it.
        if *topic == Topic::Board {
            return vec![0];
        }
        let is_stop = |pair: &[Event]| match pair {
            [Event::Drop { .. }, Event::Drop { .. }] => false,
            pair => matches!(pair[0], Event::Drop { .. } | Event::Capture { .. }),
        };
        let pairs = example.script().events.windows(2).zip(1..);
        let mut stops =
            Vec::from_iter(pairs.filter_map(|(pair, done)| is_stop(pair).then_some(done)));
        if stops.len() > MOST_STOPS {
            stops.clear();
        }
        [vec![0], stops, vec![example.steps()]].concat()
    }

    /// The section and the stop that the clicker leads to.
    fn place_after(&self, command: StageCommand) -> Option<(usize, Option<usize>)> {
        let (here, example) = (self.reached, &self.sections[self.reached].1);
        let next = (here + 1 < self.sections.len()).then_some((here + 1, Some(0)));
        let mut stops = self.stops().into_iter();
        let within = |stop| (here, Some(stop));
        match command {
            StageCommand::BackAcrossMoves | StageCommand::BACK => {
                let before = stops.rfind(|&stop| stop < example.begun()).map(within);
                before.or(here.checked_sub(1).map(|before| (before, None)))
            }
            StageCommand::Transport(Transport::NextLap | Transport::SkipToEnd) => next,
            StageCommand::Transport(Transport::Forward | Transport::PauseOrResume) => {
                let ahead = stops.find(|&stop| stop > example.done());
                ahead.map(within).or(next)
            }
            _ => None,
        }
    }

    pub(in crate::state) fn check_step(&self, command: StageCommand) -> Allowed {
        Refusal::NotNow.unless(self.place_after(command).is_some())
    }

    /// Plays on to a stop that lies ahead, and jumps to any other, or if the seeds are on their way.
    pub(in crate::state) fn step(&mut self, command: StageCommand) {
        let Some((section, stop)) = self.place_after(command) else {
            return;
        };
        self.reached = section;
        self.wanted = Some(section);
        let last = self.stops().pop().unwrap_or(0);
        let example = &mut self.sections[section].1;
        match stop {
            Some(stop) if stop > example.done() && !example.is_moving() => example.play_until(stop),
            stop => example.transport(Transport::Seek(stop.unwrap_or(last))),
        }
    }
}
