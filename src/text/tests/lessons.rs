use std::collections::BTreeSet;

use crate::learn::Happening;
use crate::learn::Verdict;
use crate::learn::course::{Chapter, Lesson, Task, course};
use crate::learn::quiz::{Guess, questions};
use crate::learn::tests::course::{answer, attempts, every_task, lesson, solve, standing};
use crate::record::{Action, Player, Script, Standing};
use crate::rules::tests::{hole, position, vector_moves};
use crate::rules::{BySide, Event, Hole, Position, Rules, Side};
use crate::text::language::{ENGLISH_CODE, built_in};
use crate::text::lessons::{self, blurb, due_step, feedback, hint, prompt, question, title};
use crate::text::{Names, tr};

/// For a task that these moves have solved.
fn praise(lesson: &Lesson, task: &Task, played: &[Script]) -> String {
    lessons::praise(lesson, task, played, &standing(task, played))
}

/// For the first of these moves that is wrong.
fn why_wrong(task: &Task, played: &[Script]) -> Option<String> {
    let is_asked = |&at: &usize| task.judge(&played[..at], None) == Verdict::YourMove;
    let at = (0..played.len()).rfind(is_asked)?;
    lessons::why_wrong(task, &played[..at], &played[at])
}

/// Each state in which a task waits for an answer.
fn questions_of(task: &Task) -> Vec<Vec<Script>> {
    let mut asked = attempts(task);
    asked.retain(|played| task.judge(played, None) == Verdict::YourMove);
    asked
}

fn solutions(task: &Task) -> Vec<Vec<Script>> {
    let mut solved = attempts(task);
    solved.retain(|played| task.wants_pointing() || task.judge(played, None) == Verdict::Solved);
    solved
}

/// The text of every message whose id begins so, sorted.
pub fn texts_under(prefix: &str) -> Vec<String> {
    let lines = built_in::files(ENGLISH_CODE).flat_map(|file| file.text.lines());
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
    for (lesson, index) in every_task() {
        let task = &lesson.tasks[index];
        for played in solutions(task) {
            shown.insert(fitting(praise(lesson, task, &played), 170));
        }
        for played in questions_of(task) {
            let (what, idea) = prompt(lesson, task, &played);
            let hint = hint(Some(lesson), task, &played).unwrap();
            for text in [fitting(what, 65), fitting(idea, 170), fitting(hint, 170)] {
                let is_on_board = |&hole: &Hole| task.start.rules().has(hole);
                assert!(holes_named(&text).iter().all(is_on_board), "{text}");
                shown.insert(text);
            }
        }
    }
    let ending = lesson("last-capture");
    for task in &ending.tasks {
        let (what, idea) = prompt(ending, task, &[]);
        shown.extend([fitting(what, 65), fitting(idea, 170)]);
    }
    let written = texts_under("lesson-");
    let unused: Vec<_> = written
        .iter()
        .filter(|text| !shown.contains(*text))
        .collect();
    assert!(unused.is_empty(), "{unused:?}");
}

/// All that a lesson can say, the steps of its moves included.
fn all_said(lesson: &Lesson) -> Vec<String> {
    let mut said = vec![title(lesson), blurb(lesson)];
    for task in lesson.tasks.iter().filter(|task| !task.is_ending()) {
        for played in attempts(task) {
            let (what, idea) = prompt(lesson, task, &played);
            said.extend([idea, what]);
            said.extend(hint(Some(lesson), task, &played));
            said.extend(why_wrong(task, &played));
            for script in played.last().into_iter() {
                let step = |index| due_step(script, index, &Names::default());
                said.extend((0..script.events.len()).filter_map(step));
            }
        }
        let holes = task.start.rules().holes();
        said.extend(holes.filter_map(|hole| lessons::why_wrong_point(task, hole)));
        said.push(praise(lesson, task, &solutions(task)[0]));
    }
    said
}

#[test]
fn no_word_is_used_before_the_lesson_that_teaches_it() {
    let words = [
        (Happening::Relay, " lap"),
        (Happening::Relay, "relay"),
        (Happening::Pass, "must pass"),
        (Happening::LastSeeds, "last eight"),
    ];
    for (rule, word) in words {
        let uses = |lesson: &&Lesson| all_said(lesson).concat().to_lowercase().contains(word);
        let first = course().iter().find(uses).unwrap();
        assert!(!first.comes_before(rule), "{word} in {}", first.id);
    }
}

#[test]
fn a_lesson_never_calls_the_learner_south() {
    for text in course().iter().flat_map(all_said) {
        assert!(!text.contains("South"), "{text}");
    }
}

#[test]
fn every_task_accepts_just_the_holes_that_its_words_ask_for() {
    let pointing = every_task().map(|(lesson, index)| (lesson, &lesson.tasks[index]));
    let accepted = pointing
        .filter(|(_, task)| task.wants_pointing())
        .map(|(lesson, task)| {
            let right = task
                .start
                .rules()
                .holes()
                .filter(|&hole| task.judge_point(hole));
            let right = String::from_iter(right.map(|hole| hole.to_string()));
            format!("{} {right}", prompt(lesson, task, &[]).0)
        });
    assert_eq!(
        Vec::from_iter(accepted),
        [
            "Click where the last seed from hole D would land. c",
            "Click any hole in your own row. ABCDEF",
            "Click an empty hole in North’s row. c",
            "Click the three that North could capture next. A",
        ]
    );
}

#[test]
fn a_hint_without_words_of_its_own_names_where_a_right_moves_first_lap_ends() {
    for (lesson, index) in every_task() {
        let task = &lesson.tasks[index];
        for asked in questions_of(task).iter().filter(|_| task.worded_by_goals) {
            let hint = hint(Some(lesson), task, asked).unwrap();
            let played = answer(task, asked, task.good_hole(asked).unwrap());
            assert_eq!(
                holes_named(&hint),
                [played[asked.len()].laps[0].to],
                "{hint}"
            );
        }
    }
}

#[test]
fn a_move_that_makes_the_win_certain_is_praised_for_that() {
    let lesson = lesson("last-eight");
    let task = &lesson.tasks[2];
    let said = ["A", "E"].map(|name| praise(lesson, task, &answer(task, &[], hole(name))));
    assert_eq!(said, ["North can no longer catch you!", "You win 32–16."]);
}

#[test]
fn the_first_chapter_is_about_six_hundred_words_to_whoever_makes_no_slip() {
    let mut said = Vec::new();
    for (_, lesson) in Chapter::Basics.lessons() {
        said.push(title(lesson));
        for task in &lesson.tasks {
            let played = if task.wants_pointing() {
                Vec::new()
            } else {
                solve(task)
            };
            for at in 0..played.len().max(1) {
                if task.judge(&played[..at], None) != Verdict::YourMove {
                    continue;
                }
                said.extend(<[String; 2]>::from(prompt(lesson, task, &played[..at])));
                said.extend((at > 0).then(|| tr!("answer-right")));
                for script in played.get(at).into_iter() {
                    let stop = lesson.about.and_then(|rule| rule.first_in(script));
                    let waits = |&at: &usize| task.by_hand || stop == Some(at);
                    for at in (1..script.events.len()).filter(waits) {
                        said.extend(match script.events[at] {
                            Event::Drop { .. } if lesson.about.is_none() => {
                                Some(tr!("hand-click-hole"))
                            }
                            Event::Drop { .. } if stop != Some(at) => None,
                            _ => due_step(script, at, &Names::default()),
                        });
                    }
                }
            }
            said.push(praise(lesson, task, &played));
        }
    }
    said.dedup();
    let words = said.join(" ").split_whitespace().count();
    assert!((300..620).contains(&words), "{words}");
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
    let said = Vec::from_iter(course().iter().flat_map(all_said)).concat();
    let first = |word| said.find(word).unwrap();
    assert!(first("you win") < first(" oto").min(first("nyibaré")));
}

#[test]
fn a_score_in_the_praise_is_the_score_of_every_solution() {
    let mut checked = 0;
    for (lesson, index) in every_task() {
        let task = &lesson.tasks[index];
        for played in attempts(task) {
            if task.judge(&played, None) == Verdict::Solved {
                let praise = praise(lesson, task, &played);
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
            if task.judge(&played, None) != Verdict::Wrong {
                continue;
            }
            let why = fitting(why_wrong(task, &played).unwrap(), 170);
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
        why_wrong(&lesson(id).tasks[task], &played).unwrap()
    };
    assert_eq!(
        why("four", 1, "D"),
        "You captured the four in hole E. This move captures 4 seeds, but another captures 8."
    );
    assert_eq!(
        why("move-again", 1, "F"),
        "You captured the four in hole H. But it was not your last seed that made four."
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
                let why = fitting(lessons::why_wrong_point(task, hole).unwrap(), 170);
                assert_eq!(holes_named(&why)[0], hole, "{why}");
            }
        }
    }
    let why = |name| lessons::why_wrong_point(&lesson("sowing").tasks[2], hole(name)).unwrap();
    assert!(why("b").starts_with("Seed number 4 drops into hole b, but there are 5"));
    assert!(why("d").starts_with("The 5 seeds run out before hole d."));
}

#[test]
fn questions_give_nothing_away_and_feedback_fits_with_the_longest_names() {
    let names = Names::new(&BySide::from_fn(|side| Player {
        person: None,
        name: format!("{side:?}").repeat(9),
        computer: None,
    }));
    for (position, hole) in vector_moves() {
        let script = Script::new(Standing::at_start(position), Action::Sow(hole)).unwrap();
        for asked in questions(&script) {
            let (what, how) = question(&asked, &script, &names);
            let text = format!("{what} {how}");
            assert!(holes_named(&text).len() <= 1, "{text}");
            assert!(
                !text.contains(names.of(position.to_move().unwrap().other())),
                "{text}"
            );
            let (wrong, told) = match asked.answer() {
                Guess::Hole(hole) => (Guess::Hole(hole.namesake()), format!("hole {hole}.")),
                Guess::Side(side) => (Guess::Side(side.other()), names.of(side).to_owned()),
            };
            for (guess, verdict) in [(asked.answer(), "Right!"), (wrong, "Not quite.")] {
                let said = fitting(feedback(&asked, &script, Some(guess), &names).0, 120);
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
        .map(|asked| {
            let guess = Some(Guess::Side(Side::South));
            let (said, why) = feedback(asked, &script, guess, &Names::default());
            format!("{said} {why}")
        })
        .collect();
    assert_eq!(
        said,
        [
            "Not quite. North captures the four seeds in hole a. It was not the last seed, so the owner of the hole gets the four. South keeps sowing.",
            "Right! South captures the four seeds in hole b. The last seed made the four, so South takes them, in either row. The turn ends.",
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
            .map(|asked| feedback(asked, &script, None, &Names::default()).1)
            .collect();
        assert!(
            said.len() == 2 && said.iter().all(|said| said.contains(reason)),
            "{said:?}"
        );
    }
}
