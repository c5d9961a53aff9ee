//! Questions that ask a learner to predict a move while it is shown.

use crate::record::{Lap, Script};
use crate::rules::{CaptureReason, Event, Fours, Hole, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    Hole(Hole),
    Side(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    /// Asked when this many events have been shown.
    pub after_steps: usize,
    pub answer: Guess,
    pub mover: Side,
    pub subject: Subject,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// Where does this lap's last seed land? Its first falls in `first`.
    Landing { lap: Lap, first: Hole },
    /// Who gets the four just made?
    Four {
        hole: Hole,
        by: Side,
        reason: CaptureReason,
        fours: Fours,
    },
}

/// A question after each lift and at each four, in the order in which they come up.
pub fn questions(script: &Script) -> Vec<Question> {
    let Some(mover) = script.mover() else {
        return Vec::new();
    };
    let rules = script.before.position.rules();
    let at_event = |(index, event): (usize, &Event)| {
        let (after_steps, answer, subject) = match *event {
            // When the game ends in the middle of a lap, its last seed lands nowhere.
            Event::Lift { .. } | Event::Relay { .. }
                if last_seed_falls(&script.events[index..]) =>
            {
                let lap = script.lap_at(index)?;
                let first = rules.hole_after(lap.from, 1);
                (
                    index + 1,
                    Guess::Hole(lap.to),
                    Subject::Landing { lap, first },
                )
            }
            Event::Capture { hole, by, reason } => (
                index,
                Guess::Side(by),
                Subject::Four {
                    hole,
                    by,
                    reason,
                    fours: rules.fours(),
                },
            ),
            _ => return None,
        };
        Some(Question {
            after_steps,
            answer,
            mover,
            subject,
        })
    };
    script
        .events
        .iter()
        .enumerate()
        .filter_map(at_event)
        .collect()
}

fn last_seed_falls(events: &[Event]) -> bool {
    events
        .iter()
        .any(|event| matches!(event, Event::Drop { in_hand: 0, .. }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::{Action, Standing};
    use crate::rules::CAPTURE_SEEDS;
    use crate::rules::tests::{position, vector_moves};

    #[test]
    fn each_answer_is_what_the_steps_go_on_to_show() {
        for (position, hole) in vector_moves() {
            let script = Script::new(Standing::at_start(position), Action::Sow(hole)).unwrap();
            let asked = questions(&script);
            assert!(asked.is_sorted_by(|a, b| a.after_steps < b.after_steps));
            for question in &asked {
                let (shown, ahead) = script.events.split_at(question.after_steps);
                let answer = ahead
                    .iter()
                    .find_map(|event| match (shown.last()?, *event) {
                        (
                            Event::Drop {
                                holds: CAPTURE_SEEDS,
                                ..
                            },
                            Event::Capture { by, .. },
                        ) => Some(Guess::Side(by)),
                        (
                            Event::Lift { .. } | Event::Relay { .. },
                            Event::Drop {
                                hole, in_hand: 0, ..
                            },
                        ) => Some(Guess::Hole(hole)),
                        _ => None,
                    });
                assert_eq!(answer, Some(question.answer), "{position} {hole}");
            }
            let worth_asking = |event: &&Event| {
                matches!(
                    event,
                    Event::Capture { .. } | Event::Drop { in_hand: 0, .. }
                )
            };
            assert_eq!(
                asked.len(),
                script.events.iter().filter(worth_asking).count()
            );
        }
    }

    #[test]
    fn a_lap_that_the_ending_cuts_short_is_not_asked_about() {
        let start = position("anywoli-short", "0,1,0,2,0,3/3,3,0,0,0,0 16-20 S S");
        let sow = Action::Sow("F".parse().unwrap());
        let asked = questions(&Script::new(Standing::at_start(start), sow).unwrap());
        let answers: Vec<_> = asked.iter().map(|question| question.answer).collect();
        assert_eq!(answers, [Guess::Side(Side::North)]);
    }
}
