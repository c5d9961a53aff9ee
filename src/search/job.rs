//! What can be asked of the search, and what it answers.

use std::time::Duration;

use super::{
    Comparison, Hint, MOVE_TIME, Mistake, Review, Stop, Tried, agrees_to_finish, choose, compare,
    hint, judge, review,
};
use crate::record::{Action, Level, Standing};
use crate::rules::{Hole, Side};

/// The coach's jobs are budgeted in nodes. Only on a very slow computer does the clock cut in.
const BACKSTOP: Duration = Duration::from_secs(20);
const REVIEW_BACKSTOP: Duration = Duration::from_secs(180);

/// Ties an answer to its question, so that a late one can be dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JobId(pub u64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Job {
    pub standing: Standing,
    /// Whether seeds still matter once the winner is certain.
    pub every_seed_counts: bool,
    pub ask: Ask,
}

/// `Move` and `Hint` get no answer if nobody is to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ask {
    Move {
        level: Level,
        seed: u64,
    },
    Hint,
    /// Whether the computer on this side would stop here.
    Finish(Side),
    Judge(Hole),
    Compare {
        worse: Hole,
        better: Hole,
    },
    /// A second try at a mistake.
    Weigh(Box<Mistake>, Hole),
    /// Of the actions that follow the standing.
    Review(Vec<Action>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Move(Action),
    Hint(Hint),
    Agrees(bool),
    /// `Some` if the move was costly.
    Judged(Option<Box<Mistake>>),
    Compared(Option<Comparison>),
    Weighed(Tried),
    /// How much of a review is done. More answers to the same job will follow.
    Reviewing(f32),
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
        let stop = &stop.with_backstop(match self.ask {
            Ask::Review(_) => REVIEW_BACKSTOP,
            _ => BACKSTOP,
        });
        let standing = &self.standing;
        let counts = self.every_seed_counts;
        let answer = match self.ask {
            _ if stop.is_raised() => None,
            Ask::Move { level, seed } => {
                choose(standing, level, seed, MOVE_TIME, stop).map(Answer::Move)
            }
            Ask::Finish(side) => Some(Answer::Agrees(agrees_to_finish(
                standing, side, counts, stop,
            ))),
            Ask::Hint => hint(standing, stop).map(Answer::Hint),
            Ask::Judge(played) => Some(Answer::Judged(
                judge(standing, played, counts, stop).map(Box::new),
            )),
            Ask::Compare { worse, better } => {
                Some(Answer::Compared(compare(standing, worse, better, stop)))
            }
            Ask::Weigh(ref mistake, hole) => mistake.weigh(hole, stop).map(Answer::Weighed),
            Ask::Review(ref actions) => {
                let progress = |fraction| deliver(Answer::Reviewing(fraction));
                review(standing, actions, counts, stop, progress).map(Answer::Reviewed)
            }
        };
        if let Some(answer) = answer {
            deliver(answer);
        }
    }
}
