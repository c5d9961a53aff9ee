//! How one player has got on with one lesson, task or puzzle.

use jiff::Timestamp;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stars {
    One = 1,
    Two,
    Three,
}

impl Stars {
    /// For work that took this many wrong answers and hints together.
    pub fn after_slips(slips: u32) -> Self {
        match slips {
            0 => Self::Three,
            1..=3 => Self::Two,
            _ => Self::One,
        }
    }

    pub fn count(self) -> u8 {
        self as u8
    }
}

/// Something that a player did in a task.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TaskEvent {
    Missed,
    TookHint,
    /// The answer was shown, which does not solve the task.
    SawAnswer,
    Solved(Stars),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    /// Answers given, right or wrong. Like the next two, it stops once the task is solved.
    pub tries: u32,
    pub hints: u32,
    /// Times that the answer was shown.
    pub shown: u32,
    /// The best so far. `None` until it is solved.
    pub stars: Option<Stars>,
    /// When it was first solved. Records from before dates were kept have none.
    pub solved_at: Option<Timestamp>,
    pub last_at: Option<Timestamp>,
}

impl Effort {
    pub fn is_solved(&self) -> bool {
        self.stars.is_some()
    }

    pub(super) fn record(&mut self, event: TaskEvent, at: Timestamp) {
        if !self.is_solved() {
            let count = match event {
                TaskEvent::Missed | TaskEvent::Solved(_) => &mut self.tries,
                TaskEvent::TookHint => &mut self.hints,
                TaskEvent::SawAnswer => &mut self.shown,
            };
            *count = count.saturating_add(1);
        }
        if let TaskEvent::Solved(stars) = event {
            self.stars = self.stars.max(Some(stars));
            self.solved_at = Some(self.solved_at.map_or(at, |first| first.min(at)));
        }
        self.last_at = self.last_at.max(Some(at));
    }

    /// Takes in another record of the same work. The counts are those of the fuller one and are
    /// never added, so joining twice, or in another order, comes to the same.
    pub fn join(&mut self, other: Self) {
        *self = Self {
            stars: self.stars.max(other.stars),
            solved_at: self.solved_at.into_iter().chain(other.solved_at).min(),
            last_at: self.last_at.max(other.last_at),
            ..std::cmp::max_by_key(*self, other, Self::fullness)
        };
    }

    fn fullness(&self) -> impl Ord + use<> {
        let counts = [self.tries, self.shown, self.hints].map(u64::from);
        (self.is_solved(), counts.iter().sum::<u64>(), counts)
    }
}
