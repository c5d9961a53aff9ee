use super::*;
use crate::learn::Verdict;
use crate::learn::puzzles::puzzles;
use crate::record::Action;
use crate::rules::tests::{hole, position};

const BOARD: &str = "1,3,0,1,0,0/0,0,0,0,9,2 16-16 S S";

fn hint_for(name: &str, reason: Reason, margin: i16, certain: bool) -> Hint {
    Hint {
        hole: hole(name),
        line: vec![hole(name)],
        values: vec![(hole(name), Margin(margin))],
        certain,
        reason,
    }
}

fn say(rules: &str, hint: &Hint) -> (String, String) {
    let standing = Standing::at_start(position(rules, BOARD));
    hint_sentence(&standing, hint, &Names::default())
}

#[test]
fn a_hint_gives_its_reason_and_says_certain_only_when_proved() {
    let stops = Reason::Stops {
        hole: hole("d"),
        seeds: 4,
    };
    let (headline, outlook) = say("anywoli-short", &hint_for("A", stops, -8, true));
    assert_eq!(
        headline,
        "Try hole A: it stops North taking four with hole d."
    );
    assert_eq!(
        outlook,
        "With best play, North is certain to finish 8 seeds ahead."
    );

    let prepares = |own_move| Reason::Prepares { seeds: 8, own_move };
    let reasons = [
        Reason::OnlyMove,
        Reason::Wins,
        Reason::Captures { seeds: 16 },
        prepares(2),
        prepares(3),
        Reason::Starves,
        Reason::OnlyWin,
        Reason::Safe,
        Reason::LosesLeast,
        Reason::KeepsSeeds,
        Reason::Later,
    ];
    for (index, reason) in reasons.into_iter().enumerate() {
        for certain in [false, true] {
            let hint = hint_for("B", reason, index as i16 - 3, certain);
            let (headline, outlook) = say("ba-awa", &hint);
            assert_eq!(outlook.contains("certain"), certain, "{outlook}");
            assert!(
                !(headline + &outlook).contains(['\n', '{', '-']),
                "{hint:?}"
            );
        }
    }
}

#[test]
fn a_mistake_names_the_capture_that_it_allowed() {
    let before = Standing::at_start(position("anywoli-short", BOARD));
    let mistake = Mistake {
        depth: 0,
        mover: Side::South,
        played: hole("D"),
        cost: Margin(8),
        better: hint_for("A", Reason::Captures { seeds: 4 }, 8, false),
    };
    let (headline, more) = mistake_sentence(&before, &mistake, &Names::default());
    assert_eq!(headline, "Playing hole D cost South about 8 seeds.");
    assert_eq!(
        more,
        "That move lets North take four with hole f. Hole A was better: it captures four."
    );
}

#[test]
fn every_puzzle_states_its_goal_and_explains_each_wrong_move() {
    for puzzle in puzzles() {
        let mut sentences = vec![puzzle_goal(puzzle)];
        for hole in puzzle.start.moves() {
            let played =
                [Script::new(Standing::at_start(puzzle.start), Action::Sow(hole)).unwrap()];
            if puzzle.judge(&played) == Verdict::Wrong {
                sentences.push(puzzle_failure(puzzle, &played, &Names::default()));
            }
        }
        assert_eq!(sentences.len(), puzzle.start.moves().count());
        for sentence in sentences {
            let plain = !sentence.contains(['\n', '{']) && !sentence.contains(" 0 ");
            assert!(plain && sentence.ends_with('.'), "{sentence}");
        }
        assert!(!grade_name(puzzle.grade).is_empty());
    }
}
