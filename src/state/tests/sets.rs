//! A teacher's sets: opened, typed into the folder, and on a disk that refuses them.

use std::fs;
use std::path::Path;

use super::*;
use crate::learn::puzzles::puzzles;
use crate::state::teaching::*;
use crate::storage::{Request, read_exercises, write_exercises};
use crate::text::teaching as words;

pub const BOARD: &str = "0,1,3,1,1,1/0,0,2,0,2,13 12-12 S N";
pub const OTHER_BOARD: &str = "0,1,3,1,1,1/0,0,2,0,3,12 12-12 S N";
pub const FRIDAY: &str = r#"Exercises(
    title: "Friday",
    tasks: [
        (rules: "anywoli-short", position: "0,1,3,1,1,1/0,0,2,0,2,13 12-12 S N",
         question: "Which move captures four?", answers: "B", explanation: "One seed makes four in C."),
    ],
)"#;

fn with_id(set: &str) -> String {
    set.replace("answers:", "id: \"first\", answers:")
}

fn with_second_task(set: &str) -> String {
    let task = format!(
        "(rules: \"anywoli-short\", position: {BOARD:?}, question: \"Two?\", answers: \"C\")"
    );
    set.replace("    ],", &format!("{task}],"))
}

fn texts_in(folder: &Path) -> Vec<String> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    files
        .map(|file| fs::read_to_string(file.path()).unwrap())
        .collect()
}

impl Rig {
    pub(super) fn open_text(&mut self, text: &str) {
        let path = self.home.path().join("stick.ron");
        fs::write(&path, text).unwrap();
        self.send(Command::FileChosen(FileQuestion::Open, path));
    }

    /// Writes a file in the home folder while the app is closed.
    fn with_file(self, name: &str, text: &str) -> Self {
        let path = self.home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
        let mut rig = self.restart();
        rig.send(Command::Tick(Duration::ZERO));
        rig
    }

    /// What the window does when it gets the focus.
    pub(super) fn look_for_sets(&mut self) {
        for report in self.store.handle(Request::FindSets) {
            self.send(Command::Stored(report));
        }
    }

    pub(super) fn open_first_set(&mut self) {
        self.perform(Destination::Teachers);
        self.perform(TeachCommand::OpenSet(self.state.sets[0].id));
    }

    pub(super) fn solve_first_task(&mut self) {
        self.perform(Destination::LearnPage(LearnPage::Teacher));
        self.perform(Destination::Set(self.state.sets[0].id, Some(0)));
        self.play("B");
        assert!(self.solved()[0]);
    }

    pub(super) fn questions(&self) -> Vec<&str> {
        let tasks = self.state.sets.iter().flat_map(|set| &set.tasks);
        tasks.map(|task| task.question.as_str()).collect()
    }

    fn titles(&self) -> Vec<&str> {
        self.state.sets.iter().map(|set| &*set.title).collect()
    }

    /// For each task of each set.
    pub(super) fn solved(&self) -> Vec<bool> {
        let sets = self.state.sets.iter();
        let items = sets.flat_map(|set| set.tasks.iter().map(|task| set.item(task)));
        let learner = self.state.progress.learner();
        items.map(|item| learner.has_solved(&item)).collect()
    }

    fn losses(&self) -> &[usize] {
        match self.state.nav.top() {
            Screen::Teaching(Teaching::Copy(copy)) => &copy.losses,
            _ => panic!("nothing is asked"),
        }
    }

    fn deleted(&self) -> Vec<String> {
        texts_in(&self.home.path().join("deleted"))
    }
}

const REPLACE: TeachCommand = TeachCommand::UseCopy { keep_both: false };
const KEEP_BOTH: TeachCommand = TeachCommand::UseCopy { keep_both: true };

#[test]
fn a_corrected_copy_replaces_a_set_when_asked_to_and_keeps_its_results_and_the_old_file() {
    let mut rig = Rig::new();
    rig.open_text(FRIDAY);
    rig.solve_first_task();
    rig.open_text(FRIDAY);
    assert!(rig.deleted().is_empty());

    rig.open_text(&FRIDAY.replace("Which move", "What"));
    assert_eq!(rig.losses(), [0]);
    assert_eq!(rig.questions(), ["Which move captures four?"]);
    rig.perform(REPLACE);
    assert_eq!(rig.questions(), ["What captures four?"]);
    assert_eq!(rig.solved(), [true]);
    assert!(rig.deleted()[0].contains("Which move"));
    rig.perform(NoticeCommand::Undo);
    let mut rig = rig.restart();
    assert_eq!(rig.questions(), ["Which move captures four?"]);
    assert_eq!(rig.solved(), [true]);

    rig.open_text(&FRIDAY.replace("\"B\"", "\"A\""));
    assert!(rig.banner().contains("Task 1: Hole A"));
    assert_eq!(rig.state.sets[0].tasks[0].answers.to_string(), "B");
}

#[test]
fn a_copy_that_only_adds_tasks_needs_no_question_and_the_older_one_does() {
    let mut rig = Rig::new();
    rig.open_text(FRIDAY);
    rig.solve_first_task();
    rig.open_text(&with_second_task(FRIDAY));
    assert_eq!(rig.solved(), [true, false]);

    rig.open_text(FRIDAY);
    assert_eq!(rig.losses(), [1]);
    rig.perform(Verb::Back);
    assert_eq!(rig.restart().solved(), [true, false]);
}

#[test]
fn someone_elses_set_with_the_same_title_is_kept_beside_ours_once() {
    let mut rig = Rig::new();
    rig.open_text(&with_id(FRIDAY));
    rig.solve_first_task();
    let theirs = with_id(FRIDAY).replace(BOARD, OTHER_BOARD);
    rig.open_text(&theirs);
    assert_eq!(rig.losses(), [0]);
    rig.perform(KEEP_BOTH);
    let mut rig = rig.restart();
    rig.open_text(&theirs);
    assert!(matches!(rig.state.nav.top(), Screen::LearnPage(_)));
    assert_eq!(rig.titles(), ["Friday", "Friday 2"]);
    assert_eq!(rig.solved(), [true, false]);
}

#[test]
fn two_teachers_sets_left_at_the_usual_title_are_two_sets() {
    let [mut mine, theirs] = [(); 2].map(|()| {
        let mut rig = Rig::new();
        rig.perform(Destination::Teachers);
        rig.perform(TeachCommand::NewSet);
        rig.perform(SetCommand::TakePuzzle(0, words::puzzle(&puzzles()[0])));
        rig
    });
    for _ in 0..2 {
        mine.open_text(&write_exercises(&theirs.state.sets[0]).unwrap());
        assert_eq!(mine.titles(), ["My exercises", "My exercises 2"]);
    }
}

#[test]
fn a_task_with_the_id_of_one_in_another_set_has_none_of_its_stars() {
    let mut rig = Rig::new();
    rig.open_text(&with_id(FRIDAY));
    rig.solve_first_task();
    rig.open_text(&with_id(FRIDAY).replace("Friday", "Monday"));
    assert_eq!(rig.restart().solved(), [true, false]);
}

#[test]
fn correcting_a_typed_set_in_the_folder_keeps_its_results() {
    let mut typed = with_second_task(FRIDAY);
    let mut rig = Rig::new().with_file("exercises/friday.ron", &typed);
    rig.solve_first_task();
    for (wrong, right) in [
        ("Friday", "Fridays"),
        ("Which move", "What"),
        ("\"B\"", "\"B D\""),
        ("in C.", "in hole C."),
    ] {
        typed = typed.replace(wrong, right);
        rig = rig.with_file("exercises/friday.ron", &typed);
        assert_eq!(rig.solved(), [true, false], "{right}");
    }
    // Under a new name, and then with the app running.
    let folder = rig.home.path().join("exercises");
    fs::remove_file(folder.join("friday.ron")).unwrap();
    let mut rig = rig.with_file("exercises/new.ron", &typed.replace("What", "Who"));
    typed = typed.replace("Fridays", "Week 1");
    fs::write(folder.join("new.ron"), &typed).unwrap();
    rig.look_for_sets();
    assert_eq!(
        (rig.titles(), rig.solved()),
        (vec!["Week 1"], vec![true, false])
    );
    assert_eq!(texts_in(&folder), [typed.clone()]);

    let rig = rig.with_file("exercises/new.ron", &typed.replace(BOARD, OTHER_BOARD));
    assert_eq!(rig.solved(), [false, false]);
}

#[test]
fn another_set_written_over_a_typed_one_has_none_of_its_results() {
    let mut rig = Rig::new().with_file("exercises/set.ron", &with_id(FRIDAY));
    rig.solve_first_task();
    let other = with_id(FRIDAY).replace("Friday", "Monday");
    let other = other.replace("four?", "none?").replace("\"B\"", "\"D\"");
    assert_eq!(rig.with_file("exercises/set.ron", &other).solved(), [false]);
}

#[test]
fn any_title_makes_a_plain_file_name() {
    let stems = ["../4/B: “ዓርብ”?", "NUL", "***", "Week 1."].map(words::file_stem);
    assert_eq!(
        stems,
        ["4 B “ዓርብ”", "My exercises NUL", "My exercises", "Week 1"]
    );
}

#[test]
fn a_second_file_in_the_folder_neither_hides_a_set_nor_takes_its_results() {
    let mut rig = Rig::new().with_file("exercises/b.ron", FRIDAY);
    rig.solve_first_task();
    let mut rig = rig.with_file("exercises/a.ron", &FRIDAY.replace("Which move", "What"));
    for _ in 0..2 {
        assert_eq!(rig.titles(), ["Friday", "Friday 2"]);
        assert_eq!(rig.solved(), [true, false]);
        rig = rig.restart();
    }
}

#[test]
fn sets_that_come_with_results_lose_no_task_and_change_nothing_twice() {
    let read = |text: &str| read_exercises("set.ron", text.as_bytes()).unwrap();
    let mut rig = Rig::new();
    rig.open_text(FRIDAY);
    let corrected = read(&with_second_task(FRIDAY).replace("Which move", "What"));
    let strangers = read(&FRIDAY.replace(BOARD, OTHER_BOARD).replace("four?", "4?"));
    for _ in 0..2 {
        let state = &mut rig.state;
        let renamed = state.sets.join(corrected.clone(), &mut state.out);
        let ours = state.sets[0].item(&state.sets[0].tasks[0]);
        assert_eq!(renamed, [(corrected.item(&corrected.tasks[0]), ours)]);
        state.sets.join(strangers.clone(), &mut state.out);
        assert_eq!(rig.titles(), ["Friday", "Friday 2"]);
        assert_eq!(
            rig.questions(),
            [
                "Which move captures four?",
                "Two?",
                "Which move captures 4?"
            ]
        );
    }
}

#[test]
fn a_set_typed_into_the_folder_is_kept_when_the_app_changes_it() {
    let typed = format!("// Mine\n{FRIDAY}");
    let mut rig = Rig::new().with_file("exercises/friday.ron", &typed);
    rig.solve_first_task();
    rig.open_first_set();
    for title in ["Mon", " ", "Monday"] {
        rig.perform(SetCommand::Title(title.into()));
    }
    assert_eq!(rig.deleted(), [typed]);
    rig.perform(SetCommand::Remove);
    assert!(rig.state.sets.is_empty() && texts_in(&rig.home.path().join("exercises")).is_empty());
    rig.perform(NoticeCommand::Undo);
    let rig = rig.restart();
    assert_eq!((rig.titles(), rig.solved()), (vec!["Monday"], vec![true]));
}

#[test]
fn a_set_that_cannot_be_replaced_stays_where_it_is_and_is_said_to_be_unsaved() {
    let rig = Rig::new().with_file("exercises/friday.ron", FRIDAY);
    let mut rig = rig.with_file("deleted", "a file in the way");
    rig.open_text(&FRIDAY.replace("Which move", "What"));
    rig.perform(REPLACE);
    assert!(rig.state.notices.unsaved.is_some());
    assert_eq!(texts_in(&rig.home.path().join("exercises")), [FRIDAY]);

    fs::remove_file(rig.home.path().join("deleted")).unwrap();
    rig.look_for_sets();
    assert!(rig.state.notices.unsaved.is_none());
    assert_eq!(rig.deleted(), [FRIDAY]);
    assert_eq!(rig.restart().questions(), ["What captures four?"]);
}

#[test]
fn a_puzzle_is_in_a_set_once_whatever_its_words_become() {
    let mut rig = Rig::new();
    rig.open_text(FRIDAY);
    rig.open_first_set();
    let take = |index: usize| SetCommand::TakePuzzle(index, words::puzzle(&puzzles()[index]));
    let last = puzzles().len() - 1;
    rig.perform(take(1));
    rig.perform(take(last));
    rig.perform(SetCommand::Move(0, 1));
    rig.perform(SetCommand::Edit(0));
    rig.perform(TaskCommand::Question("ጥያቄ?".into()));
    rig.perform(TaskCommand::AnswerBy(crate::learn::AnswerBy::Point));
    rig.perform(Verb::Back);
    rig.perform(take(1));
    rig.perform(take(last));
    let rig = rig.restart();
    let [first, second, third] = rig.questions()[..] else {
        panic!("{:?}", rig.questions())
    };
    assert_eq!([first, second], ["ጥያቄ?", "Which move captures four?"]);
    assert!(third.ends_with("Play the first move."));
}

#[test]
fn removed_tasks_come_back_one_by_one_in_their_places() {
    let mut rig = Rig::new();
    rig.send(Command::Paste(with_second_task(FRIDAY)));
    let before = rig.state.sets.to_vec();
    rig.open_first_set();
    (0..2).for_each(|_| rig.perform(SetCommand::RemoveTask(0)));
    assert!(rig.questions().is_empty());
    (0..2).for_each(|_| rig.perform(NoticeCommand::Undo));
    assert_eq!(rig.restart().state.sets[..], before);
}

#[test]
fn a_refused_title_leaves_the_one_from_before_the_typing() {
    let mut rig = Rig::new();
    rig.perform(Destination::Teachers);
    rig.send(Command::Paste(FRIDAY.into()));
    rig.perform(TeachCommand::NewSet);
    for refused in ["friday", "", "\u{200e}"] {
        rig.perform(SetCommand::Title("Fri".into()));
        assert_eq!(rig.titles(), ["Fri", "Friday"]);
        rig.perform(SetCommand::Title(refused.into()));
        assert_eq!(rig.titles(), ["Friday", "My exercises"]);
    }
    assert_eq!(rig.restart().titles(), ["Friday", "My exercises"]);
}
