use super::*;
use crate::learn::AnswerBy;
use crate::learn::exercises::{ExerciseSet, MAX_TASKS};
use crate::learn::tests::exercises::set;
use crate::storage::format::read_exercises;

pub const TYPED: &str = r#"Exercises(
    title: "Friday",
    tasks: [
        (rules: "anywoli-short", position: "0,1,3,1,1,1/0,0,2,0,2,13 12-12 S N",
         question: "Which move captures four?", answers: "B", explanation: "One seed makes four in C."),
    ],
)
"#;

fn read_set(text: &str) -> Result<ExerciseSet, FileError> {
    assert!(is_exercise_set(text.as_bytes()), "{text}");
    read_exercises("set.ron", text.as_bytes())
}

/// `TYPED` with more tasks after its own.
fn with_tasks(more: &str) -> String {
    TYPED.replace("    ],", &format!("{more}\n    ],"))
}

fn task() -> &'static str {
    &TYPED[TYPED.find("(rules").unwrap()..TYPED.find("    ],").unwrap()]
}

#[test]
fn a_typed_set_opens_however_it_was_typed() {
    let mut expected = set("Friday", &[("Which move captures four?", "B")]);
    expected.tasks[0].explanation = "One seed makes four in C.".into();
    expected.tasks[0].id.clear();
    expected.give_ids();
    expected.id = expected.id_of_content();
    for typed in [
        TYPED.to_owned(),
        format!("\u{feff}For class 4\r\n\r\n{}", TYPED.replace('\n', "\r\n")),
        TYPED
            .replace("\"Friday\"", "“ Friday ”")
            .replace("12-12 S N", "12–12 s n"),
        TYPED
            .replace("Exercises", "")
            .replace("anywoli-short", "Anywoli-Short"),
        TYPED.replace("answers: \"B\"", "answer: \"Hole B.\""),
    ] {
        assert_eq!(read_set(&typed).as_ref(), Ok(&expected), "{typed}");
    }
    for answers in ["B D", "D,B", "B; D", "B or D", "B/D/B"] {
        let set = read_set(&TYPED.replace("\"B\"", &format!("{answers:?}"))).unwrap();
        assert_eq!(set.tasks[0].answers.to_string(), "B D");
    }
}

#[test]
fn a_set_of_each_version_opens_whole_and_the_newest_is_written_back_the_same() {
    let first = read_set(include_str!("../../../tests/samples/exercises-1.ron")).unwrap();
    let task = &first.tasks[1];
    assert_eq!((task.answer_by, &*task.id), (AnswerBy::Point, "second"));
    assert_eq!(task.position.rules().house(), "fours=owner");

    let sample = include_str!("../../../tests/samples/exercises-2.ron").replace('\r', "");
    let second = read_set(&sample).unwrap();
    assert_eq!((&second.title, &second.tasks), (&first.title, &first.tasks));

    let sample = include_str!("../../../tests/samples/exercises-3.ron").replace('\r', "");
    let third = read_set(&sample).unwrap();
    assert_eq!(write_exercises(&third), Ok(sample));
    // Its history is that of the second, with one task reworded and the other removed.
    assert_eq!((&third, third.id), (&third.recorded(), second.id));
    let differences = third.differences(&second.recorded());
    assert!(differences.len() == 2 && differences.iter().all(|(_, age)| age.is_gt()));
}

#[test]
fn what_results_are_saved_under_never_changes() {
    let typed = read_set(TYPED).unwrap();
    let item = |text: &str| Item::Exercise(text.to_owned());
    assert_eq!(
        typed.item(&typed.tasks[0]),
        item("9a7e78892235c30d/cf3b0d519adb45a0/0d7ad317/B")
    );
    let former = super::format::SetAsTyped::read(TYPED.as_bytes());
    let former = former.unwrap().with_former_ids();
    assert_eq!(
        former.former_items(&former.tasks[0]),
        [item("30165abc"), item("49b74432/30165abc/0d7ad317")]
    );
}

#[test]
fn a_fault_names_its_task_and_its_cause() {
    let long = format!("{:?}", "?".repeat(301));
    for (right, wrong, cause) in [
        ("\"B\"", "\"A\"", "Hole A is empty"),
        ("\"B\"", "\"b\"", "Hole b belongs to the other player"),
        ("\"B\"", "\"G\"", "no hole G"),
        ("\"B\"", "\"2\"", "“2” is not the letter of a hole"),
        ("\"B\"", "\"B-D\"", "“B-D” is not"),
        ("\"B\"", "\"\"", "no right answer"),
        ("\"B\"", "B", "quotation marks"),
        ("answers: \"B\",", "", "“answers” is missing"),
        ("question", "qestion", "no field called “qestion”"),
        ("\"Which move captures four?\"", &long, "300"),
        ("12-12", "12-16", "In “position”"),
        ("anywoli-short", "chess", "In “rules”"),
    ] {
        let typed = with_tasks(&task().replace(right, wrong));
        let said = read_set(&typed).unwrap_err().to_string();
        assert!(said.contains("Task 2: ") && said.contains(cause), "{said}");
    }
    let said = read_set(&TYPED.replace("title", "titel"))
        .unwrap_err()
        .to_string();
    assert!(said.contains("titel") && !said.contains("Task"), "{said}");
}

#[test]
fn a_set_past_the_limit_is_neither_read_nor_written() {
    let mut full = read_set(&with_tasks(&task().repeat(MAX_TASKS - 1))).unwrap();
    for more in [MAX_TASKS, 10 * MAX_TASKS] {
        let refused = read_set(&with_tasks(&task().repeat(more)));
        assert_eq!(refused, Err(FileErrorKind::TooManyTasks.reading("set.ron")));
    }
    full.tasks.push(full.tasks[0].clone());
    assert_eq!(write_exercises(&full), Err(FileErrorKind::TooManyTasks));
}

#[test]
fn a_game_is_not_taken_for_a_set() {
    for game in [
        "Game(title: \"Exercises\")",
        "(moves: \"A\")",
        "Game(title: \"Exercises(tasks: [])\")",
        "",
    ] {
        assert!(!is_exercise_set(game.as_bytes()), "{game}");
    }
}
