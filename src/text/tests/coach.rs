use crate::learn::Verdict;
use crate::learn::puzzles::puzzles;
use crate::record::tests::game_with;
use crate::record::{Action, Script, Standing};
use crate::rules::tests::{hole, position};
use crate::rules::{BySide, Side};
use crate::search::{Line, Margin};
use crate::text::Names;
use crate::text::coach::*;
use crate::text::lessons::puzzle_failure;

fn standing() -> Standing {
    Standing::at_start(position(
        "anywoli-short",
        "1,3,0,1,0,0/0,0,0,0,9,2 16-16 S S",
    ))
}

#[test]
fn a_line_gives_its_moves_and_both_players_counts() {
    let line = |holes: &str| Line {
        holes: holes.split(' ').map(hole).collect(),
        captured: BySide {
            south: 4,
            north: 16,
        },
    };
    let names = Names::default();
    assert_eq!(
        played_line(
            &line("D i"),
            Side::South,
            &names.clone().with_you(Some(Side::South))
        ),
        "You played D. If hole i is played next, you get 4 and North gets 16."
    );
    assert_eq!(
        better_line(&line("a B c"), Side::North, &names),
        "a was better. If the next moves are B, c, then North gets 16 and South gets 4."
    );
    assert_eq!(
        played_line(&line("D"), Side::South, &names),
        "South played D. With that move, South gets 4 and North gets 16."
    );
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
