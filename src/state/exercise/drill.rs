use fastrand::Rng;

use super::{Aid, Challenge, Kind};
use crate::learn::progress::ProgressChange;
use crate::learn::{Verdict, drill};
use crate::record::{Action, Game, Script};
use crate::rules::Hole;
use crate::state::outbox::Outbox;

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

    /// After a right answer. A hint keeps the streak as it is, and a shown answer ends it.
    pub fn streak_after(&self, aid: Aid) -> u32 {
        match aid {
            Aid {
                answer_shown: true, ..
            } => 0,
            Aid { slips: 0, .. } => self.streak + 1,
            _ => self.streak,
        }
    }
}

impl Challenge for Drill {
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

    fn good_hole(&self, _: &[Script]) -> Option<Hole> {
        Some(self.question.answer)
    }

    fn credit(&self, aid: Aid, out: &mut Outbox) {
        let streak = self.streak_after(aid);
        out.for_learner(move |player| ProgressChange::Streak(player, streak));
    }

    fn next(&self, aid: Aid, rng: &mut Rng) -> Option<Kind> {
        Some(Kind::Drill(Self::new(self.streak_after(aid), rng)))
    }

    fn after_a_miss(&self, rng: &mut Rng) -> Option<Kind> {
        Some(Kind::Drill(Self::new(0, rng)))
    }
}
