//! What each kind of exercise must say of itself.

use fastrand::Rng;

use super::{Help, Kind};
use crate::learn::Verdict;
use crate::learn::progress::{Item, Stars};
use crate::record::{Game, Script};
use crate::rules::Hole;
use crate::state::Verb;
use crate::state::outbox::Outbox;

/// What it has taken to come this far in a task.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aid {
    /// Wrong answers and hints.
    pub slips: u32,
    pub answer_shown: bool,
}

impl Aid {
    /// `None` if the answer was shown, as the task is then not solved.
    pub fn stars(self) -> Option<Stars> {
        (!self.answer_shown).then(|| Stars::after_slips(self.slips))
    }
}

/// What one kind of exercise asks. The board and the playback are the attempt's.
pub trait Challenge {
    fn start(&self) -> Game;

    /// `played` is every move so far, replies included.
    fn judge(&self, played: &[Script], pointed: Option<Hole>) -> Verdict;

    /// Whether it is answered by pointing at a hole in either row.
    fn wants_pointing(&self) -> bool {
        false
    }

    /// A right answer now, where a hint may give one away.
    fn good_hole(&self, _played: &[Script]) -> Option<Hole> {
        None
    }

    /// Whether there is a hint to give before the answer.
    fn has_hint(&self, _played: &[Script]) -> bool {
        true
    }

    /// The first help to give.
    fn first_help(&self) -> Help {
        Help::Words
    }

    /// The steps of the latest move, counted from zero, after which it waits to be explained.
    fn stops(&self, _played: &[Script]) -> Vec<usize> {
        Vec::new()
    }

    /// What the learner's tries, hints and success are recorded as.
    fn item(&self) -> Option<Item> {
        None
    }

    /// What else a right answer adds to the record.
    fn credit(&self, _aid: Aid, _out: &mut Outbox) {}

    /// Told of each move as it is made.
    fn moved(&self, _game: &Game, _aid: Aid, _out: &mut Outbox) {}

    /// What follows it once it is solved.
    fn next(&self, _aid: Aid, _rng: &mut Rng) -> Option<Kind> {
        None
    }

    /// What to do once it has closed, if nothing follows it.
    fn afterwards(&self) -> Option<Verb> {
        None
    }

    /// What follows a miss, unless the move is taken back.
    fn after_a_miss(&self, _rng: &mut Rng) -> Option<Kind> {
        None
    }
}
