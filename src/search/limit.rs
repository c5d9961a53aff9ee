//! When a search must end.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// Lets one thread cancel the search of another. Clones share the flag.
#[derive(Clone, Debug, Default)]
pub struct Stop {
    raised: Arc<AtomicBool>,
    backstop: Option<Instant>,
}

impl Stop {
    pub fn raise(&self) {
        self.raised.store(true, Ordering::Relaxed);
    }

    pub fn is_raised(&self) -> bool {
        self.raised.load(Ordering::Relaxed)
    }

    /// The same flag, for searches that answer with what they have once `time` has passed.
    pub(super) fn with_backstop(&self, time: Duration) -> Self {
        Self {
            raised: self.raised.clone(),
            backstop: Some(Instant::now() + time),
        }
    }
}

/// How much a search may do. In nodes, its result is the same on every run and machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    Time(Duration),
    Nodes(u64),
}

impl Budget {
    /// So many thousand nodes for a job of the coach. Unit tests, which may run unoptimised and
    /// ask for hundreds of hints, get a fiftieth.
    pub(super) const fn thousands(thousands: u64) -> Self {
        Self::Nodes(thousands * if cfg!(test) { 20 } else { 1000 })
    }

    pub(super) fn share(self, parts: u32, of: u32) -> Self {
        match self {
            Self::Time(time) => Self::Time(time * parts / of),
            Self::Nodes(nodes) => Self::Nodes(nodes.saturating_mul(parts.into()) / u64::from(of)),
        }
    }

    /// For a time, a rough guess.
    pub(super) fn nodes(self) -> u64 {
        match self {
            Self::Time(time) => time.as_micros() as u64,
            Self::Nodes(nodes) => nodes,
        }
    }
}

/// The budget is spent, or the search was cancelled.
#[derive(Clone, Copy, Debug)]
pub struct Interrupted;

/// What a search gives, unless its limit came first.
pub type InTime<T> = Result<T, Interrupted>;

/// Counts nodes, and now and then looks at the clock and the stop flag.
pub struct Limit {
    stop: Stop,
    deadline: Option<Instant>,
    last_node: u64,
    pub nodes: u64,
}

impl Limit {
    const NODES_BETWEEN_LOOKS: u64 = 256;

    pub fn new(stop: &Stop) -> Self {
        Self {
            stop: stop.clone(),
            deadline: stop.backstop,
            last_node: u64::MAX,
            nodes: 0,
        }
    }

    /// Replaces the budget with one that begins now.
    pub fn allow(&mut self, budget: Option<Budget>) {
        (self.deadline, self.last_node) = match budget {
            Some(Budget::Time(time)) => (Some(Instant::now() + time), u64::MAX),
            Some(Budget::Nodes(nodes)) => (self.stop.backstop, self.nodes.saturating_add(nodes)),
            None => (None, u64::MAX),
        };
    }

    #[inline]
    pub fn count_node(&mut self) -> InTime<()> {
        if self.nodes >= self.last_node {
            return Err(Interrupted);
        }
        self.nodes += 1;
        if self.nodes.is_multiple_of(Self::NODES_BETWEEN_LOOKS) && self.is_reached() {
            return Err(Interrupted);
        }
        Ok(())
    }

    fn is_reached(&self) -> bool {
        self.stop.is_raised() || self.deadline.is_some_and(|end| Instant::now() >= end)
    }
}
