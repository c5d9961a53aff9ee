use std::collections::BTreeSet;

use super::*;
use crate::learn::course::course;
use crate::learn::course::tests::{answer, attempts, every_task, lesson};
use crate::learn::quiz::questions;
use crate::learn::{Topic, Verdict};
use crate::record::{Action, Player, Standing};
use crate::rules::tests::{position, vector_moves};
use crate::rules::{BySide, Event, Hole, Position, Rules, Side};
use crate::text::catalogue::SOURCES;
use crate::text::step_sentence;

/// The text of every message whose id begins so, sorted.
pub fn texts_under(prefix: &str) -> Vec<String> {
    let lines = SOURCES.iter().flat_map(|source| source.lines());
    let mut texts: Vec<_> = lines
        .filter(|line| line.starts_with(prefix))
        .filter_map(|line| Some(tr!(line.split_once(" =")?.0)))
        .collect();
    texts.sort();
    texts
}

fn fitting(text: String, longest: usize) -> String {
    assert!(text.chars().count() <= longest, "over {longest}: {text}");
    assert!(!text.contains(['\n', '{']), "{text}");
    text
}

/// The holes that a text calls "hole C", in order.
fn holes_named(text: &str) -> Vec<Hole> {
    let words: Vec<_> = text.split([' ', '.', ',', '?', '!', ':']).collect();
    let named = words
        .windows(2)
        .filter(|pair| pair[0].eq_ignore_ascii_case("hole"));
    named.filter_map(|pair| pair[1].parse().ok()).collect()
}

#[test]
fn the_course_shows_every_lesson_text_of_the_catalogue_and_each_fits() {
    let mut shown = BTreeSet::new();
    for lesson in course() {
        shown.extend([fitting(title(lesson), 26), fitting(blurb(lesson), 55)]);
    }
    for (lesson, task) in every_task() {
        shown.insert(fitting(praise(lesson, task), 170));
        for played in attempts(&lesson.tasks[task]) {
            let (what, idea) = prompt(lesson, task, &played);
            let hint = hint(lesson, task, &played);
            for text in [fitting(what, 65), fitting(idea, 170), fitting(hint, 170)] {
                let rules = lesson.tasks[task].start.rules();
                assert!(
                    holes_named(&text).iter().all(|&hole| rules.has(hole)),
                    "{text}"
                );
                shown.insert(text);
            }
        }
    }
    let written = ["lesson-", "fuller-"].map(texts_under).concat();
    let unused: Vec<_> = written
        .iter()
        .filter(|text| !shown.contains(*text))
        .collect();
    assert!(unused.is_empty(), "{unused:?}");
}

/// All that a lesson can say, the steps of its moves included.
fn all_said(lesson: &Lesson) -> Vec<String> {
    let mut said = vec![title(lesson), blurb(lesson)];
    for (index, task) in lesson.tasks.iter().enumerate() {
        for played in attempts(task) {
            let (what, idea) = prompt(lesson, index, &played);
            said.extend([idea, what, why_wrong(lesson, index, &played)]);
            for script in played.last().into_iter() {
                let step = |index| step_sentence(script, index, &Names::default()).to_string();
                said.extend((0..script.events.len()).map(step));
            }
        }
        let holes = task.start.rules().holes().filter(|_| task.wants_pointing());
        said.extend(holes.map(|hole| why_wrong_point(lesson, index, hole)));
        said.push(praise(lesson, index));
    }
    said
}

#[test]
fn no_word_is_used_before_the_lesson_that_teaches_it() {
    let words = [
        (Topic::Relay, " lap"),
        (Topic::Relay, "relay"),
        (Topic::Pass, "passes"),
        (Topic::LastEight, "last eight"),
        (Topic::LastEight, "last 8"),
    ];
    for (topic, word) in words {
        let uses = |lesson: &&Lesson| all_said(lesson).concat().to_lowercase().contains(word);
        let first = course().iter().find(uses).unwrap();
        assert!(!first.comes_before(topic), "{word} in {}", first.id);
    }
}

#[test]
fn no_lesson_depends_on_which_way_the_board_is_turned() {
    for text in course().iter().flat_map(all_said) {
        for words in [" top ", " bottom ", "the left", "the right"] {
            assert!(!text.contains(words), "{text}");
        }
    }
}

#[test]
fn the_aim_of_the_game_comes_before_any_anuak_word() {
    let said = all_said(&course()[0]).concat();
    let first = |word| said.find(word).unwrap();
    assert!(first("you win") < first("oto").min(first("nyibaré")));
}

#[test]
fn a_score_in_the_praise_is_the_score_of_every_solution() {
    let mut checked = 0;
    for (lesson, index) in every_task() {
        let (task, praise) = (&lesson.tasks[index], praise(lesson, index));
        for played in attempts(task) {
            if task.judge(&played) == Verdict::Solved && !task.is_fuller() {
                let outcome = played.last().unwrap().after.outcome();
                assert_eq!(outcome.is_some(), praise.contains('–'), "{praise}");
                if let Some(BySide { south, north }) = outcome.map(|outcome| outcome.score) {
                    assert!(praise.contains(&format!("win {south}–{north}")), "{praise}");
                    checked += 1;
                }
            }
        }
    }
    assert!(checked > 0);
}

#[test]
fn every_wrong_move_is_explained_by_what_it_did() {
    for (lesson, index) in every_task() {
        let task = &lesson.tasks[index];
        for played in attempts(task) {
            if task.judge(&played) != Verdict::Wrong {
                continue;
            }
            let why = fitting(why_wrong(lesson, index, &played), 170);
            let last = played.last().unwrap();
            let (before, after) = (last.before.position, last.after.position);
            let gained = |side| after.store(side) > before.store(side);
            let named = holes_named(&why);
            let blames_north = why.contains("North got") || why.contains("North played");
            assert_eq!(blames_north, gained(Side::North), "{why}");
            if gained(Side::South) || gained(Side::North) {
                let is_told = |side| side == Side::North || !why.contains("North played");
                for event in &last.events {
                    if let Event::Capture { hole, by, .. } = *event
                        && is_told(by)
                    {
                        match last.captured()[by] / 4 {
                            1 => assert!(named.contains(&hole), "{why}"),
                            fours => assert!(why.contains(&format!("{fours} fours")), "{why}"),
                        }
                    }
                }
            } else {
                let relayed = usize::from(why.contains("kept sowing"));
                assert_eq!(relayed > 0, last.laps.len() > 1, "{why}");
                assert_eq!(named[relayed], last.laps.last().unwrap().to, "{why}");
                assert_eq!(after.seeds(named[relayed]), 1, "{why}");
            }
        }
    }
}

#[test]
fn an_explanation_sets_what_happened_against_the_goal() {
    let why = |id, task: usize, hole: &str| {
        let played = answer(&lesson(id).tasks[task], &[], hole.parse().unwrap());
        why_wrong(lesson(id), task, &played)
    };
    assert_eq!(
        why("four", 1, "D"),
        "You captured the four in hole E. This move captures 4 seeds, but another captures 8."
    );
    assert_eq!(
        why("last-eight", 0, "F"),
        "You made four in North’s hole a. It was not your last seed, so North got them. \
         The game ended in a draw, 24–24. You can do better!"
    );
    assert_eq!(
        why("three", 0, "A"),
        "North played hole c and captured four in hole B. Try a move that stops that."
    );
}

#[test]
fn every_wrong_click_is_explained_by_the_hole_clicked() {
    for (lesson, index) in every_task() {
        let task = &lesson.tasks[index];
        for hole in task.start.rules().holes() {
            if task.wants_pointing() && !task.judge_point(hole) {
                let why = fitting(why_wrong_point(lesson, index, hole), 170);
                assert_eq!(holes_named(&why)[0], hole, "{why}");
            }
        }
    }
    let why = |hole: &str| why_wrong_point(lesson("sowing"), 2, hole.parse().unwrap());
    assert!(why("b").starts_with("Seed number 4 drops into hole b, but there are 5"));
    assert!(why("d").starts_with("The 5 seeds run out before hole d."));
}

#[test]
fn questions_give_nothing_away_and_feedback_fits_with_the_longest_names() {
    let names = Names::new(&BySide::from_fn(|side| Player {
        name: format!("{side:?}").repeat(9),
        computer: None,
    }));
    for (position, hole) in vector_moves() {
        let script = Script::new(Standing::at_start(position), Action::Sow(hole)).unwrap();
        for asked in questions(&script) {
            let (what, how) = question(&asked, &names);
            let text = format!("{what} {how}");
            assert_eq!(holes_named(&text).len(), 1, "{text}");
            assert!(!text.contains(names.of(asked.mover.other())), "{text}");
            let (wrong, told) = match asked.answer {
                Guess::Hole(hole) => (Guess::Hole(hole.namesake()), format!("hole {hole}.")),
                Guess::Side(side) => (Guess::Side(side.other()), names.of(side).to_owned()),
            };
            for (guess, verdict) in [(asked.answer, "Right!"), (wrong, "Not quite.")] {
                let said = fitting(feedback(&asked, guess, &names), 120);
                assert!(said.starts_with(verdict) && said.contains(&told), "{said}");
            }
        }
    }
}

#[test]
fn feedback_on_a_four_names_the_rule() {
    let start = position("anywoli-short", "0,0,0,0,3,0/3,3,0,5,0,6 16-12 S S");
    let script = Script::new(Standing::at_start(start), Action::Sow("E".parse().unwrap())).unwrap();
    let said: Vec<_> = questions(&script)[1..]
        .iter()
        .map(|asked| feedback(asked, Guess::Side(Side::South), &Names::default()))
        .collect();
    assert_eq!(
        said,
        [
            "Not quite. It was not the last seed. The hole belongs to North, who gets the four.",
            "Right! South made the four with the last seed, and so gets them.",
        ]
    );
}

#[test]
fn under_a_house_rule_for_fours_the_reason_is_that_rule() {
    for (house, reason) in [
        ("fours=mover", "who is sowing"),
        ("fours=owner", "owner of the hole"),
    ] {
        let rules = "anywoli-short"
            .parse::<Rules>()
            .unwrap()
            .with_house(house)
            .unwrap();
        let start = Position::parse(rules, "0,0,0,0,3,0/3,3,0,5,0,6 16-12 S S").unwrap();
        let script =
            Script::new(Standing::at_start(start), Action::Sow("E".parse().unwrap())).unwrap();
        let said: Vec<_> = questions(&script)[1..]
            .iter()
            .map(|asked| super::answer(asked, &Names::default()))
            .collect();
        assert!(
            said.len() == 2 && said.iter().all(|said| said.contains(reason)),
            "{said:?}"
        );
    }
}
