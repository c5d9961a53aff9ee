//! How long each step lasts.

use std::time::Duration;

use super::Finale;
use crate::rules::{CAPTURE_SEEDS, Event};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Faster,
    Instant,
}

impl Speed {
    /// How far the clock goes in `time`. Whole multiples, so that no frame rate gathers rounding.
    pub(super) fn ticks(self, time: Duration) -> Ticks {
        let rate = match self {
            Self::Slow => 2,
            Self::Normal => NORMAL_RATE,
            Self::Fast => 9,
            Self::Faster => 20,
            Self::Instant => return Ticks::MAX,
        };
        time.as_nanos() * rate
    }
}

/// How moves are to be shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pace {
    pub speed: Speed,
    /// Whether a move waits after each event.
    pub step_by_step: bool,
}

/// Playback's own time.
pub(super) type Ticks = u128;

const NORMAL_RATE: Ticks = 5;

/// Seconds at the normal speed for which a sowing is unhurried.
const UNHURRIED: f64 = 5.5;
/// After that, the pace gains its first value again in this many seconds of unhurried sowing.
const QUICKENING: f64 = 8.0;
/// The most that the hurried part may take.
const HURRIED: f64 = 10.5;

/// What a move of a seed or two that captures nothing takes, unless its relays would then be a blur.
const QUIET_MOVE: f64 = 0.5;
const MOST_QUIET_HASTE: f64 = 4.0;

fn unhurried_seconds(event: Event) -> f64 {
    match event {
        Event::Lift { .. } | Event::Relay { .. } => 0.32,
        Event::Drop { .. } => 0.16,
        Event::Capture { .. } => 1.0,
        Event::Endless { .. }
        | Event::MoveAgain { .. }
        | Event::Pass { .. }
        | Event::NoMove { .. } => 0.5,
        Event::LastSeeds { .. } => 2.2,
        Event::NewRound { .. } | Event::HoleWon { .. } => 1.2,
    }
}

/// A step's length when it is taken on its own. A seed then has time to be seen falling.
pub(super) fn unhurried(event: Event) -> Ticks {
    to_ticks(unhurried_seconds(event).max(0.3))
}

fn to_ticks(seconds: f64) -> Ticks {
    Speed::Normal.ticks(Duration::from_secs_f64(seconds)).max(1)
}

/// Each step's length when the move runs on. Long relays speed up.
pub(super) fn running(events: &[Event]) -> Vec<Ticks> {
    let is_capture = |event: &Event| matches!(event, Event::Capture { .. });
    let whole: f64 = events.iter().copied().map(unhurried_seconds).sum();
    let is_small = matches!(events.first(), Some(Event::Lift { seeds: 1..=2, .. }));
    if is_small && !events.iter().any(is_capture) && whole < UNHURRIED {
        let haste = (whole / QUIET_MOVE).clamp(1.0, MOST_QUIET_HASTE);
        let hasty = |&event| to_ticks(unhurried_seconds(event) / haste);
        return events.iter().map(hasty).collect();
    }
    let mut elapsed = 0.0;
    let step = |(index, &event): (usize, &Event)| {
        let (seconds, late) = (unhurried_seconds(event), elapsed - UNHURRIED);
        elapsed += seconds;
        let haste = 1.0 + late / QUICKENING;
        match event {
            _ if late <= 0.0 || index + 1 == events.len() => (seconds, false),
            // A capture is what the players are watching for.
            Event::Capture { .. } => (seconds / haste.sqrt(), true),
            _ => (seconds / haste, true),
        }
    };
    let steps = Vec::from_iter(events.iter().enumerate().map(step));
    let hurried: f64 = steps.iter().filter(|step| step.1).map(|step| step.0).sum();
    let squeeze = HURRIED / hurried.max(HURRIED);
    let length = |(seconds, hurried)| to_ticks(if hurried { seconds * squeeze } else { seconds });
    steps.into_iter().map(length).collect()
}

/// The clock of a finale.
#[derive(Clone, Copy, Debug)]
pub struct FinaleClock {
    /// In the fuller store.
    fours: usize,
    elapsed: Ticks,
}

impl FinaleClock {
    const FOUR_SECONDS: f64 = 0.14;
    const CHEER_SECONDS: f64 = 1.8;

    /// Counts up to this many seeds.
    pub fn counting(seeds: usize) -> Self {
        let fours = seeds.div_ceil(CAPTURE_SEEDS.into());
        Self { fours, elapsed: 0 }
    }

    /// Goes straight to the winner.
    pub fn cheering() -> Self {
        Self::counting(0)
    }

    /// `None` once the finale is over.
    pub fn after(mut self, time: Duration, speed: Speed) -> Option<Self> {
        self.elapsed = self.elapsed.saturating_add(speed.ticks(time));
        self.finale().and(Some(self))
    }

    /// The fours that have been counted, while the count lasts.
    pub fn counted(self) -> Option<usize> {
        match self.finale()? {
            Finale::Counting(fours) => Some(self.fours.min(fours.ceil() as usize)),
            Finale::Cheering(_) => None,
        }
    }

    pub fn finale(self) -> Option<Finale> {
        let seconds = self.elapsed as f64 / to_ticks(1.0) as f64;
        // The last four is given time to land.
        let count = (self.fours + self.fours.min(2)) as f64 * Self::FOUR_SECONDS;
        if seconds < count {
            return Some(Finale::Counting((seconds / Self::FOUR_SECONDS) as f32));
        }
        let cheered = (seconds - count) / Self::CHEER_SECONDS;
        (cheered < 1.0).then_some(Finale::Cheering(cheered as f32))
    }
}
