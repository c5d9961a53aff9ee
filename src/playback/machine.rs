use std::ops::Range;
use std::time::Duration;

use super::frame::Sowing;
use super::pace::{self, Ticks};
use super::{Arrangement, Frame, Pace, Place, Speed};
use crate::record::{Game, NodeId, Script};
use crate::rules::Event;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    /// Step follows step.
    Running,
    /// One step is moving, and then playback pauses.
    Stepping,
    Paused,
    Finished,
}

/// What a viewer can ask of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transport {
    PauseOrResume,
    Forward,
    Back,
    NextLap,
    SkipToEnd,
    /// Pause with this many steps done.
    Seek(usize),
}

/// A view of one move that is already in the record.
#[derive(Clone, Debug)]
pub struct Playback {
    script: Script,
    start: Arrangement,
    running_lengths: Vec<Ticks>,
    /// Steps that are wholly shown.
    done: usize,
    /// The next step, if it has begun.
    under_way: Option<UnderWay>,
    /// The most steps that may be done for now, while a question about the next is open.
    barrier: Option<usize>,
    phase: Phase,
}

#[derive(Clone, Copy, Debug)]
struct UnderWay {
    elapsed: Ticks,
    length: Ticks,
}

impl Playback {
    /// Begins to show `script`, from the seeds as they lie before it.
    pub fn new(script: Script, start: Arrangement, pace: Pace) -> Self {
        let mut playback = Self {
            running_lengths: pace::running(&script.events),
            script,
            start,
            done: 0,
            under_way: None,
            barrier: None,
            phase: Phase::Paused,
        };
        playback.go_on(match pace.step_by_step {
            true => Phase::Stepping,
            false => Phase::Running,
        });
        playback.advance(Duration::ZERO, pace.speed);
        playback
    }

    /// Begins to show the entry at the game's cursor. There is none at its start.
    pub fn at_cursor(game: &Game, pace: Pace) -> Option<Self> {
        let entry = |id: NodeId| {
            let (parent, action) = game.tree()[id].reached_by?;
            Some((game.tree()[parent].standing, action))
        };
        // Replaying from the start gives each seed the same place however the move was reached.
        let mut seeds = Arrangement::of(game.start().setup());
        let earlier = &game.line()[..game.depth()];
        for (before, action) in earlier.iter().filter_map(|&id| entry(id)) {
            let replayed = before.after_observed(action, |event| seeds.apply(event));
            debug_assert!(replayed.is_ok(), "the record holds only legal actions");
        }
        let (before, action) = entry(game.cursor())?;
        Some(Self::new(Script::new(before, action).ok()?, seeds, pace))
    }

    pub fn script(&self) -> &Script {
        &self.script
    }

    pub fn is_moving(&self) -> bool {
        matches!(self.phase, Phase::Running | Phase::Stepping)
    }

    /// Whether someone has taken over, and the move waits for them after each step.
    pub fn is_stepped(&self) -> bool {
        matches!(self.phase, Phase::Stepping | Phase::Paused)
    }

    pub fn is_finished(&self) -> bool {
        self.phase == Phase::Finished
    }

    pub fn steps(&self) -> usize {
        self.script.events.len()
    }

    pub fn done(&self) -> usize {
        self.done
    }

    /// Steps done or under way.
    pub fn begun(&self) -> usize {
        match self.under_way {
            Some(_) => self.done + 1,
            None => self.done,
        }
    }

    /// The index of the step on show: the one under way, or else the last one done.
    pub fn current(&self) -> Option<usize> {
        self.begun().checked_sub(1)
    }

    /// Steps done, with the fraction of the one under way.
    pub fn place(&self) -> f32 {
        self.done as f32 + self.fraction().unwrap_or(0.0)
    }

    fn fraction(&self) -> Option<f32> {
        let step = self.under_way?;
        Some((step.elapsed as f32 / step.length as f32).min(1.0 - f32::EPSILON))
    }

    fn limit(&self) -> usize {
        self.barrier.unwrap_or(usize::MAX).min(self.steps())
    }

    /// The steps that could be taken by hand, the next one first. There are none while the move
    /// runs by itself or a question is open.
    pub fn steps_by_hand(&self) -> &[Event] {
        let ahead = self.script.events.get(self.begun()..self.limit());
        ahead.filter(|_| self.is_stepped()).unwrap_or_default()
    }

    /// Where to click to take the next step by hand. Some steps, such as a pass, have no place.
    pub fn next_place(&self) -> Option<Place> {
        match *self.steps_by_hand().first()? {
            Event::Lift { hole, .. } | Event::Relay { hole, .. } | Event::Drop { hole, .. } => {
                Some(Place::Hole(hole))
            }
            Event::Capture { by, .. } | Event::LastSeeds { by, .. } => Some(Place::Store(by)),
            _ => None,
        }
    }

    pub fn set_barrier(&mut self, barrier: Option<usize>) {
        self.barrier = barrier;
        if self.done >= self.limit() {
            self.seek(self.done);
        }
    }

    /// Lets time pass, and returns the indices of the steps that it completed.
    pub fn advance(&mut self, time: Duration, speed: Speed) -> Range<usize> {
        let (first, mut ticks) = (self.done, speed.ticks(time));
        while self.is_moving()
            && let Some(step) = &mut self.under_way
        {
            let left = step.length - step.elapsed;
            if ticks < left {
                step.elapsed += ticks;
                break;
            }
            ticks -= left;
            let phase = self.phase;
            self.seek(self.done + 1);
            if phase == Phase::Running {
                self.go_on(phase);
            }
        }
        first..self.done
    }

    pub fn apply(&mut self, transport: Transport) {
        let shown = self.begun();
        match transport {
            Transport::PauseOrResume => match self.phase {
                // The sentence tells of the whole step, so the seeds must not stop short of it.
                Phase::Running | Phase::Stepping => self.seek(shown),
                Phase::Paused => self.go_on(Phase::Running),
                Phase::Finished => {}
            },
            Transport::Forward => {
                self.seek(shown);
                self.go_on(Phase::Stepping);
            }
            Transport::Back => self.seek(shown.saturating_sub(1)),
            Transport::NextLap => {
                let next = self.script.laps.iter().find(|lap| lap.lift >= shown);
                self.seek(next.map_or(self.steps(), |lap| lap.lift));
                self.go_on(Phase::Stepping);
            }
            Transport::SkipToEnd => {
                self.barrier = None;
                self.seek(self.steps());
            }
            Transport::Seek(done) => self.seek(done),
        }
    }

    /// Follows a change of the step-by-step switch in the middle of a move.
    pub fn set_step_by_step(&mut self, on: bool) {
        match (self.phase, on) {
            (Phase::Running, true) => self.phase = Phase::Stepping,
            (Phase::Stepping | Phase::Paused, false) => self.go_on(Phase::Running),
            _ => {}
        }
    }

    fn seek(&mut self, done: usize) {
        self.done = done.min(self.limit());
        self.under_way = None;
        self.phase = match self.done == self.steps() {
            true => Phase::Finished,
            false => Phase::Paused,
        };
    }

    /// Sets the next step moving, if there is one to show.
    fn go_on(&mut self, phase: Phase) {
        if self.done >= self.limit() {
            return self.seek(self.done);
        }
        let length = match phase {
            Phase::Running => self.running_lengths[self.done],
            _ => pace::unhurried(self.script.events[self.done]),
        };
        self.under_way
            .get_or_insert(UnderWay { elapsed: 0, length });
        self.phase = phase;
    }

    pub fn frame(&self) -> Frame {
        let mut from = self.start.clone();
        let Some(index) = self.current() else {
            return Frame::at_rest(from);
        };
        for &event in &self.script.events[..index] {
            from.apply(event);
        }
        let (event, mut to) = (self.script.events[index], from.clone());
        to.apply(event);
        if self.is_finished() {
            return Frame::at_rest(to);
        }
        let progress = self.fraction().unwrap_or(1.0);
        let held = match event {
            Event::Drop { in_hand, .. } => f32::from(in_hand) + (1.0 - progress),
            _ => to.count(Place::Hand) as f32,
        };
        // The ending sweeps the hand, and with it the lap.
        let is_swept = matches!(event, Event::LastSeeds { .. });
        let lap = self.script.lap_at(index).filter(|_| !is_swept);
        Frame {
            sowing: self.script.mover().zip(lap).map(|(mover, lap)| Sowing {
                mover,
                lap,
                travelled: f32::from(lap.seeds) - held,
            }),
            from,
            to,
            progress,
            event: Some(event),
            finale: None,
        }
    }
}
