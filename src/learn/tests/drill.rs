use std::collections::HashSet;

use fastrand::Rng;

use crate::learn::drill::{Drill, LEVELS, level_for};
use crate::record::Script;
use crate::rules::{CAPTURE_SEEDS, Event, Hole, Side};

fn last_drop(drill: Drill) -> Option<Hole> {
    let events = drill.position.events(drill.hole).unwrap();
    events.iter().rev().find_map(|event| match *event {
        Event::Drop { hole, in_hand, .. } => Some((in_hand == 0).then_some(hole)),
        _ => None,
    })?
}

#[test]
fn every_streak_gets_varied_questions_of_its_level_with_true_answers() {
    let mut rng = Rng::with_seed(1);
    for streak in (0..22).chain([u32::MAX]) {
        let drills: Vec<_> = (0..50).map(|_| Drill::deal(streak, &mut rng)).collect();
        for &drill in &drills {
            let script = Script::sowing(drill.position, drill.hole).unwrap();
            assert!(level_for(streak).suits(&script), "{streak}: {drill:?}");
            assert_eq!(script.mover(), Some(Side::South));
            assert_eq!(last_drop(drill), Some(drill.answer));
            assert!(!drill.position.setup().holes.contains(&CAPTURE_SEEDS));
        }
        let boards: HashSet<_> = drills.iter().map(|drill| drill.position).collect();
        let answers: HashSet<_> = drills.iter().map(|drill| drill.answer).collect();
        assert!(boards.len() > 45 && answers.len() > 2, "{streak}");
    }
}

#[test]
fn a_longer_streak_means_more_seeds_to_follow() {
    let mut rng = Rng::with_seed(2);
    let steps = LEVELS.each_ref().map(|level| {
        let drills = (0..100).map(|_| Drill::deal(level.from_streak, &mut rng));
        drills
            .map(|drill| drill.position.events(drill.hole).unwrap().len())
            .sum::<usize>()
    });
    assert!(steps.is_sorted_by(|a, b| a < b), "{steps:?}");
}

#[test]
fn deals_suit_each_level_often_enough_that_nobody_waits() {
    let mut rng = Rng::with_seed(3);
    for level in &LEVELS {
        let suited = (0..5000).filter_map(|_| level.try_deal(&mut rng)).count();
        assert!(suited >= 30, "{}: {suited}", level.from_streak);
    }
}
