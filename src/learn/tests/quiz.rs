use crate::learn::quiz::{Guess, questions};
use crate::record::{Action, Script, Standing};
use crate::rules::tests::{position, vector_moves};
use crate::rules::{CAPTURE_SEEDS, Event, Side};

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
                    (_, Event::LastSeeds { by, .. }) => Some(Guess::Side(by)),
                    _ => None,
                });
            assert_eq!(answer, Some(question.answer()), "{position} {hole}");
        }
        let worth_asking = |event: &&Event| {
            matches!(
                event,
                Event::Capture { .. } | Event::Drop { in_hand: 0, .. } | Event::LastSeeds { .. }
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
    let answers: Vec<_> = asked.iter().map(|question| question.answer()).collect();
    assert_eq!(answers, [Side::North, Side::South].map(Guess::Side));
}
