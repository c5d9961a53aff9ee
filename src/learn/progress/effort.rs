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
        let mut more = Self::of(event, at);
        if self.is_solved() {
            (more.tries, more.hints, more.shown) = (0, 0, 0);
        }
        self.add(more);
    }

    fn of(event: TaskEvent, at: Timestamp) -> Self {
        let stars = match event {
            TaskEvent::Solved(stars) => Some(stars),
            _ => None,
        };
        Self {
            tries: (event == TaskEvent::Missed || stars.is_some()).into(),
            hints: (event == TaskEvent::TookHint).into(),
            shown: (event == TaskEvent::SawAnswer).into(),
            stars,
            solved_at: stars.map(|_| at),
            last_at: Some(at),
        }
    }

    pub fn add(&mut self, more: Self) {
        *self = Self {
            tries: self.tries.saturating_add(more.tries),
            hints: self.hints.saturating_add(more.hints),
            shown: self.shown.saturating_add(more.shown),
            stars: self.stars.max(more.stars),
            solved_at: self.solved_at.into_iter().chain(more.solved_at).min(),
            last_at: self.last_at.max(more.last_at),
        };
    }
}
