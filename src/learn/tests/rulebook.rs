use crate::learn::Topic;
use crate::learn::rulebook::*;
use crate::record::Script;
use crate::rules::tests::every_combination;
use crate::rules::{
    CAPTURE_SEEDS, CaptureReason, Event, Fours, HouseOption, Position, Rules, Side,
};

/// Whether the move shows the rule, and as little else as it can.
fn shows(topic: Topic, rules: Rules, script: &Script) -> bool {
    let position = script.before.position;
    let is_sowing = |event: &&Event| matches!(event, Event::Lift { .. } | Event::Drop { .. });
    let (sown, rest): (Vec<&Event>, Vec<&Event>) = script.events.iter().partition(is_sowing);
    let from = script.laps.first().map(|lap| lap.from);
    let drops = |test: &dyn Fn(_, _) -> bool| {
        sown.iter()
            .any(|event| matches!(**event, Event::Drop { hole, holds, .. } if test(hole, holds)))
    };
    use {CAPTURE_SEEDS, CaptureReason::*, Event::*, Side::*};
    match (topic, &rest[..]) {
        (Topic::Board, _) => position == Position::opening(rules, South),
        (Topic::Sowing, []) => drops(&|hole, _| hole.row() == North),
        (Topic::FullCircle, []) => drops(&|hole, _| Some(hole) == from),
        (Topic::EmptyHole, []) => position.seeds(script.laps[0].to) == 0,
        (Topic::OpeningFours, []) => drops(&|_, holds| holds == CAPTURE_SEEDS + 1),
        (Topic::LastSeedFour, [Capture { hole, reason, .. }, ..]) => {
            (hole.row(), *reason) == (North, LastSeed)
        }
        (Topic::FourInPassing, [Capture { hole: own, .. }, Capture { hole, reason, .. }]) => {
            (own.row(), hole.row(), *reason) == (South, North, InPassing)
        }
        (Topic::LastEight, [Capture { by: South, .. }, LastSeeds { by, .. }]) => *by == North,
        (Topic::LastFour, [Capture { .. }, LastSeeds { by, .. }]) => *by != position.starter(),
        (Topic::Relay, [Relay { .. }])
        | (Topic::Stopping, [])
        | (Topic::Pass, [Pass { .. }])
        | (Topic::Endless, [.., Endless { .. }])
        | (Topic::MoveAgain, [Capture { .. }, MoveAgain { .. }])
        | (Topic::Rounds, [HoleWon { .. }, .., NewRound { .. }])
        | (Topic::NoMove, [NoMove { .. }])
        | (Topic::OwnRow, [NoMove { .. }, LastSeeds { .. }]) => true,
        _ => false,
    }
}

#[test]
fn each_example_shows_its_rule_under_any_house_rules() {
    let mut topics: Vec<_> = ENTRIES.iter().map(|entry| entry.topic as usize).collect();
    topics.sort_unstable();
    assert_eq!(topics, Vec::from_iter(0..=Topic::OwnRow as usize));
    for rules in every_combination().into_iter().chain(Rules::family()) {
        let (sections, house) = (sections_for(rules), rules.house());
        let due = ENTRIES.iter().filter(|entry| applies(entry.topic, rules));
        assert_eq!(sections.len(), due.count(), "{house}");
        for (topic, example) in sections {
            assert!(shows(topic, rules, &example), "{topic:?} {house}");
            let played = example.before.position.rules();
            let same = |&option| played.value_of(option) == rules.value_of(option);
            assert!(HouseOption::ALL[1..].iter().all(same), "{topic:?} {house}");
        }
    }
}

#[test]
fn a_house_example_tells_the_answers_apart() {
    for rules in every_combination() {
        let shown = |option| house_example(rules, option).unwrap();
        let captured = shown(HouseOption::Fours).captured();
        let expected = match rules.fours() {
            Fours::Usual => (4, 4),
            Fours::Mover => (8, 0),
            Fours::Owner => (0, 8),
        };
        assert_eq!((captured.south, captured.north), expected);
        let next = shown(HouseOption::Again).after.to_move().unwrap();
        assert_eq!(next == Side::South, rules.move_again());
        assert!(shows(
            Topic::of_ending(rules.finish()),
            rules,
            &shown(HouseOption::Ending)
        ));
        assert!(shows(Topic::Board, rules, &shown(HouseOption::Seeds)));
    }
}

#[test]
fn four_holes_of_three_seeds_are_very_short_and_no_game_of_the_family_is() {
    let tiny = |rules: &Rules| (rules.holes_per_row(), rules.seeds_per_hole()) == (4, 3);
    assert!(
        every_combination()
            .into_iter()
            .filter(tiny)
            .all(is_very_short)
    );
    assert!(!Rules::family().any(is_very_short));
}
