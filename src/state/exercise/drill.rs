use fastrand::Rng;

use super::{Kind, Task};
use crate::learn::{Verdict, drill};
use crate::playback::Script;
use crate::record::{Action, Game};
use crate::rules::Hole;
use crate::state::outbox::Outbox;
use crate::storage::ProgressChange;

#[derive(Clone, Copy, Debug)]
pub struct Drill {
    /// Right answers in a row before this one.
    pub streak: u32,
    pub question: drill::Drill,
}

impl Drill {
    pub(in crate::state) fn new(streak: u32, rng: &mut Rng) -> Self {
        Self {
            streak,
            question: drill::drill(streak, rng),
        }
    }
}

impl Task for Drill {
    fn start(&self) -> Game {
        Game::new(self.question.position)
    }

    fn judge(&self, played: &[Script], pointed: Option<Hole>) -> Verdict {
        match pointed {
            None => Verdict::YourMove,
            Some(_) if played.is_empty() => Verdict::Reply(Action::Sow(self.question.hole)),
            Some(hole) if hole == self.question.answer => Verdict::Solved,
            Some(_) => Verdict::Wrong,
        }
    }

    fn wants_pointing(&self) -> bool {
        true
    }

    fn credit(&self, out: &mut Outbox) {
        let streak = self.streak + 1;
        out.for_learner(move |player| ProgressChange::Streak(player, streak));
    }

    fn next(&self, rng: &mut Rng) -> Option<Kind> {
        Some(Kind::Drill(Self::new(self.streak + 1, rng)))
    }

    fn after_a_miss(&self, rng: &mut Rng) -> Option<Kind> {
        Some(Kind::Drill(Self::new(0, rng)))
    }
}
