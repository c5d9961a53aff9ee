//! The last capture, played out against the best defence.

use super::LEARNER;
use crate::learn::Verdict;
use crate::record::{Action, Script, Standing};
use crate::rules::Hole;
use crate::search::{self, Stop};

/// Moves that the defence looks ahead where nothing can be proved.
const DEPTH: u8 = 4;

pub fn judge(now: &Standing, last: Option<&Script>) -> Verdict {
    match now.to_move() {
        Some(LEARNER) => Verdict::YourMove,
        Some(_) => defence(now).map_or(Verdict::Wrong, |hole| Verdict::Reply(Action::Sow(hole))),
        None if last.is_some_and(|script| script.captured()[LEARNER] > 0) => Verdict::Solved,
        None => Verdict::Wrong,
    }
}

fn defence(now: &Standing) -> Option<Hole> {
    let forced = search::last_capture(now, &Stop::default());
    let proved = forced.map(|forced| forced.hole);
    proved.or_else(|| Some(search::best_to_depth(now, DEPTH)?.hole))
}

/// The learner's quickest way to the last four, while they can force it.
pub fn winning_hole(now: &Standing) -> Option<Hole> {
    if now.to_move() != Some(LEARNER) {
        return None;
    }
    let forced = search::last_capture(now, &Stop::default())?;
    (forced.by == LEARNER).then_some(forced.hole)
}
