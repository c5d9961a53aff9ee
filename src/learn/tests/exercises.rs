use crate::learn::exercises::*;
use crate::learn::tests::course::answer;
use crate::learn::{AnswerBy, Verdict};
use crate::rules::tests::position;
use crate::rules::{Hole, Side};

fn hole(name: &str) -> Hole {
    name.parse().unwrap()
}

pub fn exercise(question: &str, answers: &str) -> Exercise {
    Exercise {
        id: String::new(),
        position: position("anywoli-short", "0,1,3,1,1,1/0,0,2,0,2,13 12-12 S N"),
        question: question.to_owned(),
        answer_by: AnswerBy::Move,
        answers: answers.split_whitespace().map(hole).collect(),
        explanation: String::new(),
    }
}

pub fn set(title: &str, tasks: &[(&str, &str)]) -> ExerciseSet {
    let tasks = tasks
        .iter()
        .map(|(question, answers)| exercise(question, answers));
    let mut set = ExerciseSet {
        id: SetId::of_title(title),
        title: title.to_owned(),
        tasks: tasks.collect(),
        ..ExerciseSet::default()
    };
    set.give_ids();
    set
}

#[test]
fn any_listed_answer_is_right_for_whichever_side_is_to_move() {
    let mut north = exercise("Which?", "c f");
    north.position = north.position.with_turn(Side::North).unwrap();
    let task = north.task();
    let verdicts = ["c", "e", "f"].map(|name| task.judge(&answer(&task, &[], hole(name)), None));
    assert_eq!(verdicts, [Verdict::Solved, Verdict::Wrong, Verdict::Solved]);

    let pointing = Exercise {
        answer_by: AnswerBy::Point,
        ..exercise("Where?", "a")
    }
    .task();
    assert!(pointing.judge_point(hole("a")) && !pointing.judge_point(hole("A")));
}

#[test]
fn an_answer_that_cannot_be_played_is_a_flaw_unless_it_is_pointed_at() {
    let flaw = |answer_by, answers| {
        Exercise {
            answer_by,
            ..exercise("Which?", answers)
        }
        .flaw()
    };
    assert_eq!(flaw(AnswerBy::Move, "B"), None);
    assert_eq!(flaw(AnswerBy::Move, ""), Some(TaskError::NoAnswer));
    assert_eq!(
        flaw(AnswerBy::Move, "A B"),
        Some(TaskError::EmptyHole(hole("A")))
    );
    assert_eq!(
        flaw(AnswerBy::Move, "c"),
        Some(TaskError::NotMovers(hole("c")))
    );
    assert_eq!(flaw(AnswerBy::Point, "A c"), None);
    assert_eq!(
        flaw(AnswerBy::Point, "G"),
        Some(TaskError::NotOnBoard(hole("G")))
    );
}

#[test]
fn results_follow_tasks_that_are_moved_or_corrected_in_a_newer_copy() {
    let old = set("Friday", &[("One?", "B"), ("Two?", "C"), ("Thre?", "D")]);
    let mut new = set(
        " friday",
        &[
            ("New?", "E"),
            ("Three?", "D"),
            ("Two?", "C F"),
            ("One?", "B"),
        ],
    );
    new.take_ids_of(&old);
    let was = |task: &Exercise| old.tasks.iter().position(|old| old.id == task.id);
    let places: Vec<_> = new.tasks.iter().map(was).collect();
    assert_eq!(places, [None, Some(2), Some(1), Some(0)]);
}

#[test]
fn a_result_belongs_to_one_task_of_one_set_on_one_board_under_one_answer() {
    let friday = set("Friday", &[("One?", "B"); 2]);
    let task = &friday.tasks[0];
    let changed = |change: fn(&mut Exercise)| {
        let mut task = task.clone();
        change(&mut task);
        friday.item(&task)
    };
    let others = [
        friday.item(&friday.tasks[1]),
        set("Monday", &[]).item(task),
        changed(|task| task.answers.toggle(hole("D"))),
        changed(|task| task.answer_by = AnswerBy::Point),
        changed(|task| task.position = task.position.with_turn(Side::North).unwrap()),
        changed(|task| task.position = position("obridjie", &task.position.to_string())),
    ];
    assert!(!others.contains(&friday.item(task)));
    assert_eq!(changed(|task| task.question.push('!')), friday.item(task));
}

#[test]
fn a_title_is_the_same_however_its_letters_were_typed() {
    let known = set("Zoë’s set", &[]);
    for title in ["ZOE\u{308}’S  set", "\u{200e}Zoë’s\u{a0}set"] {
        assert_eq!(set(title, &[]).id, known.id);
    }
}

#[test]
fn tasks_that_were_numbered_anew_keep_their_own_results() {
    let numbered = |tasks: &[(&str, &str)]| {
        let mut set = set("Friday", tasks);
        for (task, number) in set.tasks.iter_mut().zip(1..) {
            task.id = number.to_string();
        }
        set
    };
    let old = numbered(&[("One?", "B"), ("Two?", "C")]);
    let mut new = numbered(&[("New?", "E"), ("One?", "B"), ("Two?", "C")]);
    new.take_ids_of(&old);
    let places: Vec<_> = new
        .tasks
        .iter()
        .map(|task| old.place_of(&task.id))
        .collect();
    assert_eq!(places, [None, Some(0), Some(1)]);
}

#[test]
fn two_peoples_changes_to_a_set_lose_nothing_that_either_wrote() {
    let mut rng = fastrand::Rng::with_seed(1);
    let before = set("Friday", &[("1", "B"), ("2", "B"), ("3", "B"), ("4", "B")]);
    let mut changed = |by: &str| {
        let mut set = before.clone();
        for step in 0..rng.usize(..4) {
            let (place, words) = (rng.usize(..set.tasks.len()), format!("{by} {step}"));
            match rng.u8(..4) {
                0 => set.tasks[place].question = words,
                1 => set.tasks.insert(place, exercise(&words, "C")),
                2 => set.tasks.swap(0, place),
                _ => drop(set.tasks.remove(place)),
            }
        }
        set.give_ids();
        set
    };
    for _ in 0..500 {
        let (mine, theirs) = (changed("mine"), changed("theirs"));
        let mut alone = before.clone();
        alone.take_changes(&before, &mine);
        assert_eq!(alone, mine);

        let mut joined = theirs.clone();
        joined.take_changes(&before, &mine);
        let has = |task: &Exercise| joined.tasks.iter().any(|its| its.question == task.question);
        for task in mine.tasks.iter().chain(&theirs.tasks) {
            let both_keep = mine.tasks.contains(task) && theirs.tasks.contains(task);
            assert!(has(task) || (before.tasks.contains(task) && !both_keep));
        }
    }
}
