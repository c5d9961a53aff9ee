use std::collections::HashMap;
use std::mem::discriminant;

use super::*;
use crate::record::tests::game_with;
use crate::rules::tests::every_combination;
use crate::rules::{Event, Seeds};

fn opening() -> Position {
    Position::opening(Rules::default(), Side::South)
}

/// Counted from the events, which the reasons do not use.
fn won(position: &Position, hole: Hole, side: Side) -> Seeds {
    let is_extra = position.rules().starters_seeds() == 0;
    let seeds = |event| match event {
        Event::Capture { by, .. } if by == side => 4,
        Event::LastSeeds { by, seeds } if by == side && is_extra => seeds,
        _ => 0,
    };
    position.events(hole).unwrap().into_iter().map(seeds).sum()
}

/// The worse move, and whether the reason's fact holds for the better move and for the worse.
fn facts(start: &Position, hint: &Hint, reason: Reason) -> Option<(Hole, [bool; 2])> {
    let (us, them) = (start.to_move().unwrap(), start.to_move().unwrap().other());
    let after = |hole| start.play(hole).unwrap();
    let can_take = |position: Position, side, seeds| {
        position.to_move() == Some(side)
            && position
                .moves()
                .any(|hole| won(&position, hole, side) >= seeds)
    };
    let held = |hole| {
        let own = start.rules().holes().filter(|&own| start.owner(own) == us);
        own.map(|own| after(hole).seeds(own)).sum::<Seeds>()
    };
    let both = |worse, fact: &dyn Fn(Hole) -> bool| Some((worse, [hint.hole, worse].map(fact)));
    match reason {
        Reason::Wins { worse } => both(worse, &|hole| {
            after(hole).to_move().is_none() && after(hole).store(us) > after(hole).store(them)
        }),
        Reason::Captures { worse, seeds } => {
            assert_eq!(won(start, hint.hole, us), seeds);
            both(worse, &|hole| won(start, hole, us) >= seeds)
        }
        Reason::Gives { worse, seeds } => {
            assert_eq!(won(start, worse, them), seeds);
            both(worse, &|hole| won(start, hole, them) < seeds)
        }
        Reason::Allows {
            worse,
            reply,
            seeds,
        } => {
            assert_eq!(won(&after(worse), reply, them), seeds);
            assert!(!can_take(after(hint.hole), them, seeds + 1));
            assert!(won(start, hint.hole, them) < won(start, worse, them) + seeds);
            both(worse, &|hole| {
                let is_reply = after(hole).moves().any(|open| open == reply);
                !is_reply || won(&after(hole), reply, them) < seeds
            })
        }
        Reason::Prepares {
            worse,
            reply,
            then,
            seeds,
        } => {
            assert_eq!(start.owner(reply), them);
            assert_eq!(won(&after(hint.hole).play(reply).unwrap(), then, us), seeds);
            both(worse, &|hole| {
                can_take(after(hole).play(reply).unwrap(), us, seeds)
            })
        }
        Reason::MovesAgain { worse } => both(worse, &|hole| after(hole).to_move() == Some(us)),
        Reason::Keeps { worse, seeds } => both(worse, &|hole| held(hole) == held(worse) + seeds),
        Reason::Later { worse, seeds } => both(worse, &|hole| {
            hint.value_of(hole).unwrap() - hint.value_of(worse).unwrap() == seeds
        }),
        Reason::AllAlike => {
            assert!(hint.values.iter().all(|value| value.1 == hint.values[0].1));
            None
        }
        Reason::OnlyMove => {
            assert_eq!(start.moves().count(), 1);
            None
        }
    }
}

#[test]
fn every_reason_holds_for_one_move_and_not_for_the_other() {
    let (mut rng, mut kinds) = (Rng::with_seed(15), HashMap::new());
    let all_rules: Vec<_> = every_game_and_size()
        .chain(every_combination().into_iter().step_by(23))
        .collect();
    for _ in 0..4000 {
        let start = random_position(all_rules[rng.usize(..all_rules.len())], &mut rng);
        let budget = Budget::Nodes(60);
        let hint = Engine::new(budget, &Stop::default())
            .hint(&Standing::at_start(start), budget)
            .unwrap();
        let mistakes = start
            .moves()
            .map(|hole| Mistake::new(0, &start, hole, hint.clone()).unwrap());
        let reasons = mistakes
            .filter(|mistake| mistake.cost.0 > 0)
            .map(|mistake| (Some(mistake.played), mistake.reason));
        for (played, reason) in reasons.chain([(None, hint.reason)]) {
            *kinds.entry(discriminant(&reason)).or_insert(0) += 1;
            if let Some((worse, holds)) = facts(&start, &hint, reason) {
                assert_eq!(
                    holds,
                    [true, false],
                    "{reason:?} for {} in {start}",
                    hint.hole
                );
                assert!(played.is_none_or(|played| played == worse));
            }
        }
    }
    assert!(
        kinds.len() == 10 && kinds.values().all(|&count| count >= 10),
        "{kinds:?}"
    );
}

#[test]
fn the_reason_is_the_capture_that_was_allowed() {
    let game = game_with(opening(), "C g B k K f G g J a K b F d L c I b G c");
    let (worse, reply) = (hole("B"), hole("i"));
    let reason = Reason::between(&game.standing().position, &[hole("C")], worse, Margin(8));
    assert_eq!(
        reason,
        Some(Reason::Allows {
            worse,
            reply,
            seeds: 8
        })
    );
}

#[test]
fn a_budget_in_nodes_is_kept_exactly() {
    let best = best(&Standing::at_start(opening()), Budget::Nodes(1234)).unwrap();
    assert_eq!(best.nodes, 1234);
}

#[test]
fn past_the_backstop_a_search_answers_with_what_it_has() {
    let stop = Stop::default().with_backstop(Duration::ZERO);
    let mut engine = Engine::new(Budget::Nodes(0), &stop);
    assert!(
        engine
            .hint(&Standing::at_start(opening()), Budget::Nodes(10_000_000))
            .is_some()
    );
    assert!(engine.limit.nodes < 5000, "{}", engine.limit.nodes);
}

#[test]
fn the_coach_and_the_review_find_a_move_that_gives_the_last_four_away() {
    let (stop, mut rng) = (Stop::default(), Rng::with_seed(5));
    let (start, good, bad) = loop {
        let start = random_position("anywoli-short".parse().unwrap(), &mut rng);
        let feeds = |side| (start.moves()).find(|&hole| captured_by(&start, hole, side) > 0);
        if (start.in_play(), start.to_move()) == (12, Some(Side::North))
            && let (Some(good), Some(bad)) = (feeds(Side::North), feeds(Side::South))
        {
            break (Standing::at_start(start), good, bad);
        }
    };
    assert_eq!(judge(&start, good, &stop), None);
    assert_eq!(judge(&start, bad, &stop).unwrap().cost, Margin(8));

    let mut steps = Vec::new();
    let actions = [Action::Sow(bad), Action::NextRound];
    let review = review(&start, &actions, &stop, |done, all| steps.push((done, all))).unwrap();
    let lead = Margin::so_far(&start.position, Side::South).0;
    assert_eq!(review.margins, [Margin(lead - 4), Margin(lead + 4)]);
    let [mistake] = &review.mistakes[..] else {
        panic!("{review:?}");
    };
    assert_eq!((mistake.depth, mistake.mover), (0, Side::North));
    assert_eq!((mistake.played, mistake.cost), (bad, Margin(8)));
    assert!(steps.is_sorted() && steps.last().is_some_and(|(done, all)| done == all));
}

#[test]
fn a_review_lists_both_players_and_spares_the_opening() {
    let (mut game, mut rng) = (game_with(opening(), ""), Rng::with_seed(1));
    for _ in 0..21 {
        let moves: Vec<_> = game.standing().position.moves().collect();
        game.play(Action::Sow(rng.choice(moves).unwrap())).unwrap();
    }
    game.play(Action::End(Ending::Resigned(Side::North)))
        .unwrap();
    let (start, stop) = (Standing::at_start(opening()), Stop::default());
    let review = review(
        &start,
        &game.actions().collect::<Vec<_>>(),
        &stop,
        |_, _| {},
    )
    .unwrap();
    for side in Side::BOTH {
        assert!((1..=3).contains(&review.mistakes_of(side).count()));
    }
    assert!(
        review.mistakes.is_sorted_by_key(|mistake| mistake.depth) && review.mistakes[0].depth >= 2
    );
    assert_eq!(review.margins[22], review.margins[21]);

    // Every opening but A gives up a won game.
    let (start, _) = solved().next().unwrap();
    let opened = super::review(&start, &[Action::Sow(hole("B"))], &stop, |_, _| {});
    assert_eq!(opened.unwrap().mistakes, []);
    assert_eq!(judge(&start, hole("B"), &stop), None);
}

#[test]
fn a_second_try_that_is_much_better_earns_credit() {
    let values = [
        ("A", 30),
        ("B", 28),
        ("C", 0),
        ("D", -20),
        ("E", -25),
        ("F", -26),
    ];
    let better = Hint {
        hole: hole("A"),
        line: vec![hole("A")],
        values: values
            .map(|(name, value)| (hole(name), Margin(value)))
            .into(),
        certain: false,
        reason: Reason::AllAlike,
    };
    let retry = |name| Retry::judge(&better, hole("E"), hole(name));
    assert_eq!(retry("B"), Some(Retry::Best { gain: Margin(53) }));
    assert_eq!(retry("C"), Some(Retry::MuchBetter { gain: Margin(25) }));
    assert_eq!(retry("D"), Some(Retry::ALittleBetter));
    assert_eq!(retry("E"), Some(Retry::SameMove));
    assert_eq!(retry("F"), Some(Retry::NoBetter));
    assert_eq!(retry("G"), None);
}

#[test]
fn the_computer_agrees_to_finish_when_it_has_nothing_to_gain() {
    let (stop, mut seen) = (Stop::default(), [0; 3]);
    for (standing, values) in solved().filter(|row| row.0.position.in_play() == 12) {
        let (position, side) = (&standing.position, mover(&standing));
        let gain =
            values.iter().map(|value| value.1).max().unwrap() - Margin::so_far(position, side);
        let is_decided = position.cannot_be_caught().is_some();
        assert_eq!(
            agrees_to_finish(&standing, side, true, &stop),
            gain.0 <= 0,
            "{position}"
        );
        assert_eq!(
            agrees_to_finish(&standing, side.other(), false, &stop),
            is_decided || gain.0 >= 0,
            "{position}"
        );
        seen[if is_decided {
            2
        } else {
            usize::from(gain.0 > 0)
        }] += 1;
    }
    assert!(!seen.contains(&0), "{seen:?}");

    // The stores of a stopped round are worth nothing, so its leader plays on.
    let round = Standing::at_start(position("ba-awa", "1,0,2,0,2,1/1,0,2,0,2,1 28-8 S S"));
    assert_eq!(
        Side::BOTH.map(|side| agrees_to_finish(&round, side, true, &stop)),
        [false, true]
    );
}
