use super::*;
use crate::learn::Verdict;
use crate::learn::puzzles::puzzles;
use crate::record::tests::game_with;
use crate::record::{Action, Script};
use crate::rules::tests::{hole, position};
use crate::text::lessons::puzzle_failure;

const BOARD: &str = "1,3,0,1,0,0/0,0,0,0,9,2 16-16 S S";

fn standing() -> Standing {
    Standing::at_start(position("anywoli-short", BOARD))
}

fn mistake(reason: Reason, certain: bool) -> Mistake {
    let better = Hint {
        hole: hole("B"),
        line: vec![hole("B")],
        values: vec![(hole("B"), Margin(-8))],
        certain,
        reason,
    };
    Mistake {
        depth: 0,
        mover: Side::South,
        played: hole("D"),
        cost: Margin(8),
        better,
        reason,
    }
}

#[test]
fn a_hint_and_a_mistake_name_the_capture_that_is_allowed() {
    let (worse, reply, names) = (hole("D"), hole("f"), Names::default());
    let mistake = mistake(
        Reason::Allows {
            worse,
            reply,
            seeds: 4,
        },
        true,
    );
    let (advice, outlook) = hint_sentence(&standing(), &mistake.better, &names);
    assert_eq!(
        advice,
        "Try hole B. Hole D would let North take 4 seeds with hole f."
    );
    assert_eq!(
        outlook,
        "With best play, North is certain to finish 8 seeds ahead."
    );
    let (cost, why) = mistake_sentence(&standing(), &mistake, &names);
    assert_eq!(cost, "Playing hole D cost South about 8 seeds.");
    assert_eq!(
        why,
        "That move lets North take 4 seeds with hole f. Hole B was better."
    );
}

#[test]
fn every_reason_has_words_and_no_clue_names_the_better_move() {
    let (worse, reply, then, seeds, names) = (hole("D"), hole("f"), hole("A"), 4, Names::default());
    for reason in [
        Reason::Wins { worse },
        Reason::Captures { worse, seeds },
        Reason::Gives { worse, seeds },
        Reason::Allows {
            worse,
            reply,
            seeds,
        },
        Reason::Prepares {
            worse,
            reply,
            then,
            seeds,
        },
        Reason::MovesAgain { worse },
        Reason::Keeps { worse, seeds },
        Reason::Later {
            worse,
            seeds: Margin(1),
        },
        Reason::AllAlike,
        Reason::OnlyMove,
    ] {
        let mistake = mistake(reason, false);
        let (advice, outlook) = hint_sentence(&standing(), &mistake.better, &names);
        assert!(advice.ends_with('.') && !advice.contains('\n') && !outlook.contains("certain"));
        let (cost, clue) = mistake_clue(&mistake, &names);
        assert!(!(cost + &clue).contains(" B"), "{clue}");
        assert!(
            mistake_sentence(&standing(), &mistake, &names)
                .1
                .contains("Hole B was better.")
        );
    }
}

#[test]
fn a_review_expects_nothing_of_a_game_that_is_over() {
    let said = |moves| {
        review_point(
            game_with(standing().position, moves).standing(),
            Margin(-4),
            &Names::default(),
        )
    };
    assert_eq!(
        said(""),
        "With good play, North should finish about 4 seeds ahead."
    );
    for ending in ["agreed", "north-resigns"] {
        assert!(said(ending).starts_with("South wins"), "{}", said(ending));
    }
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
