//! What can be asked of the search, and what it answers.

use std::time::Duration;

use super::{
    Comparison, Hint, MOVE_TIME, Mistake, Review, Stop, agrees_to_finish, choose, compare, hint,
    judge, review,
};
use crate::record::{Action, Level, Standing};
use crate::rules::{Hole, Side};

/// The coach's jobs are budgeted in nodes. Only on a very slow computer does the clock cut in.
const BACKSTOP: Duration = Duration::from_secs(20);
const REVIEW_BACKSTOP: Duration = Duration::from_secs(180);

/// Ties an answer to its question, so that a late one can be dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JobId(pub u64);

/// `Move` and `Hint` get no answer if nobody is to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Job {
    Move {
        standing: Standing,
        level: Level,
        seed: u64,
    },
    Hint(Standing),
    /// Whether the computer on `side` would stop here.
    Finish {
        standing: Standing,
        side: Side,
        every_seed_counts: bool,
    },
    Judge {
        before: Standing,
        played: Hole,
        every_seed_counts: bool,
    },
    Compare {
        before: Standing,
        worse: Hole,
        better: Hole,
    },
    Review {
        start: Standing,
        actions: Vec<Action>,
        every_seed_counts: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Move(Action),
    Hint(Hint),
    Agrees(bool),
    /// `Some` if the move was costly.
    Judged(Option<Box<Mistake>>),
    Compared(Comparison),
    /// More answers to the same job will follow.
    Reviewing {
        done: usize,
        total: usize,
    },
    Reviewed(Review),
}

impl Job {
    /// Does the job on this thread. Nothing is delivered once `stop` is raised.
    pub fn run(&self, stop: &Stop, mut deliver: impl FnMut(Answer)) {
        let mut deliver = |answer| {
            if !stop.is_raised() {
                deliver(answer);
            }
        };
        let stop = &stop.with_backstop(match self {
            Self::Review { .. } => REVIEW_BACKSTOP,
            _ => BACKSTOP,
        });
        let answer = match *self {
            _ if stop.is_raised() => None,
            Self::Move {
                standing,
                level,
                seed,
            } => choose(&standing, level, seed, MOVE_TIME, stop).map(Answer::Move),
            Self::Finish {
                standing,
                side,
                every_seed_counts,
            } => Some(Answer::Agrees(agrees_to_finish(
                &standing,
                side,
                every_seed_counts,
                stop,
            ))),
            Self::Hint(standing) => hint(&standing, stop).map(Answer::Hint),
            Self::Judge {
                before,
                played,
                every_seed_counts,
            } => {
                let mistake = judge(&before, played, every_seed_counts, stop);
                Some(Answer::Judged(mistake.map(Box::new)))
            }
            Self::Compare {
                before,
                worse,
                better,
            } => compare(&before, worse, better, stop).map(Answer::Compared),
            Self::Review {
                start,
                ref actions,
                every_seed_counts,
            } => {
                let progress = |done, total| deliver(Answer::Reviewing { done, total });
                review(&start, actions, every_seed_counts, stop, progress).map(Answer::Reviewed)
            }
        };
        if let Some(answer) = answer {
            deliver(answer);
        }
    }
}
