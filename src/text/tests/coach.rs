use crate::learn::Verdict;
use crate::learn::puzzles::puzzles;
use crate::record::tests::game_with;
use crate::record::{Action, Script, Standing};
use crate::rules::Side;
use crate::rules::tests::{hole, position};
use crate::search::{Margin, Stop, compare, hint};
use crate::text::coach::*;
use crate::text::lessons::puzzle_failure;
use crate::text::{Names, sentences};

fn standing() -> Standing {
    Standing::at_start(position(
        "anywoli-short",
        "1,3,0,1,0,0/0,0,0,0,9,2 16-16 S S",
    ))
}

fn south() -> Names {
    Names::default().with_you(Some(Side::South))
}

#[test]
fn a_reason_names_the_first_four_on_which_the_lines_differ() {
    let reason = |board, worse, better| {
        let before = Standing::at_start(position("anywoli", board));
        let lines = compare(&before, hole(worse), hole(better), &Stop::default()).unwrap();
        let (why, how) = what_is_lost(&lines, &south());
        sentences([why, how, Some(better_with_reason(&lines, &south()))])
    };
    assert_eq!(
        reason(
            "1,1,0,1,0,0,0,0,0,2,1,2/1,0,0,0,0,1,1,1,0,0,0,0 48-36 S N",
            "J",
            "A"
        ),
        "This lets North force the last capture. Then, 9 moves later, North’s last seed makes four in hole g. \
         Hole A is 8 seeds better. You can force the last capture."
    );
    let board = "3,0,0,0,1,0,0,2,0,0,0,0/1,0,1,0,1,0,0,1,0,1,0,1 40-44 S S";
    let said = reason(board, "E", "A");
    let leaves = "This leaves three in hole A, and North’s last seed takes them.";
    assert!(said.starts_with(leaves), "{said}");
    let board = "1,0,0,0,1,1,0,3,0,0,0,0/0,0,1,0,1,0,0,1,0,0,3,0 40-44 S S";
    let said = reason(board, "H", "E");
    let misses = "Your last seed could have made four in hole H.";
    assert!(said.starts_with(misses), "{said}");
}

#[test]
fn a_hint_says_who_can_force_the_last_capture() {
    let said = |board| {
        let standing = Standing::at_start(position("anywoli", board));
        hint_sentence(&hint(&standing, &Stop::default()).unwrap(), &south())
    };
    let (advice, how) = said("1,1,0,1,0,0,0,0,0,2,1,2/1,0,0,0,0,1,1,1,0,0,0,0 48-36 S N");
    assert_eq!(advice, "Try hole A. You can force the last capture.");
    assert!(how.contains("within 7 moves"), "{how}");
    let (advice, how) = said("0,0,0,0,0,1,0,0,0,0,1,2/3,0,0,1,0,0,1,0,0,1,2,0 48-36 S N");
    assert_eq!(advice, "Try hole F. North can force the last capture.");
    assert!(how.contains("longest, 8 moves"), "{how}");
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
