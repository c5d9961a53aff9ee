//! A teacher's sets: opened, typed into the folder, and on a disk that refuses them.

use std::fs;
use std::path::Path;

use super::*;
use crate::learn::class::Answer;
use crate::learn::exercises::Whose;
use crate::learn::puzzles::puzzles;
use crate::state::teaching::*;
use crate::storage::{Request, write_exercises};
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

pub fn with_second_task(set: &str) -> String {
    let task = format!(
        "(rules: \"anywoli-short\", position: {BOARD:?}, question: \"Two?\", answers: \"C\")"
    );
    set.replace("    ],", &format!("{task}],"))
}

fn texts_in(folder: &Path) -> Vec<String> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    files
        .filter_map(|file| fs::read_to_string(file.path()).ok())
        .collect()
}

impl Rig {
    pub(super) fn open_text(&mut self, text: &str) {
        let path = self.home.path().join("stick.ron");
        fs::write(&path, text).unwrap();
        self.send(Command::FileChosen(FileQuestion::Open, path));
    }

    /// Writes a file in the home folder while the app is closed.
    pub(super) fn with_file(self, name: &str, text: &str) -> Self {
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

    pub(super) fn titles(&self) -> Vec<&str> {
        self.state.sets.iter().map(|set| &*set.title).collect()
    }

    /// For each task of each set.
    pub(super) fn solved(&self) -> Vec<bool> {
        let sets = self.state.sets.iter();
        let items = sets.flat_map(|set| set.tasks.iter().map(|task| set.item(task)));
        let learner = self.state.progress.learner();
        items.map(|item| learner.has_solved(&item)).collect()
    }

    fn deleted(&self) -> Vec<String> {
        texts_in(&self.home.path().join("deleted"))
    }
}

const THE_FILES: Answer = Answer::Take(Whose::Theirs);

#[test]
fn a_corrected_copy_replaces_a_set_when_asked_to_and_keeps_its_results_and_the_old_file() {
    let mut rig = Rig::new();
    rig.open_text(FRIDAY);
    rig.solve_first_task();
    rig.open_text(FRIDAY);
    assert!(rig.deleted().is_empty());

    rig.open_text(&FRIDAY.replace("Which move", "What"));
    assert_eq!(rig.asked(), ["Which is right for task 1 of “Friday”?"]);
    assert_eq!(rig.questions(), ["Which move captures four?"]);
    rig.finish_with(THE_FILES);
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
    assert!(rig.asked()[0].contains("Task 2"));
    rig.perform(Verb::Back);
    assert_eq!(rig.restart().solved(), [true, false]);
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
        mine.open_text(&write_exercises(&theirs.state.sets[0].recorded()).unwrap());
        assert_eq!(mine.titles(), ["My exercises"; 2]);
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
fn any_title_makes_a_plain_file_name() {
    let stems = ["../4/B: “ዓርብ”?", "NUL", "***", "Week 1."].map(words::file_stem);
    assert_eq!(
        stems,
        ["4 B “ዓርብ”", "My exercises NUL", "My exercises", "Week 1"]
    );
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

impl Rig {
    /// Writes a file in the folder of sets while the app runs.
    fn put_in_folder(&mut self, name: &str, text: &str) {
        fs::write(self.home.path().join("exercises").join(name), text).unwrap();
        self.send(Command::WindowFocused);
    }

    /// The name and the text of the file that the only set is kept in.
    fn set_file(&self) -> (String, String) {
        let files = fs::read_dir(self.home.path().join("exercises")).unwrap();
        let mut paths = files.map(|file| file.unwrap().path());
        let path = paths.find(|path| path.is_file()).unwrap();
        let name = path.file_name().unwrap().to_string_lossy().into_owned();
        (name, fs::read_to_string(path).unwrap())
    }

    fn as_typed(&self) -> Vec<String> {
        texts_in(&self.home.path().join("exercises/as-typed"))
    }
}

#[test]
fn a_typed_set_gets_its_ids_when_first_read_and_is_kept_as_typed() {
    let typed = format!("// Mine\n{FRIDAY}");
    let mut rig = Rig::new().with_file("exercises/friday.ron", &typed);
    rig.solve_first_task();
    assert_eq!(rig.as_typed(), [typed.as_str()]);
    assert!(rig.set_file().1.contains(&rig.state.sets[0].tasks[0].id));

    // The editor still has the typed file open, and saves it again.
    let corrected = with_second_task(&typed).replace("Which move", "What");
    let mut rig = rig.with_file("exercises/friday.ron", &corrected);
    rig.finish_with(THE_FILES);
    let rig = rig.restart();
    assert_eq!(rig.questions(), ["What captures four?", "Two?"]);
    assert_eq!((rig.solved(), rig.as_typed().len()), (vec![true, false], 2));
    assert!(rig.joining().is_none());
}

#[test]
fn a_set_with_ids_is_corrected_in_place_and_a_new_answer_is_told_of() {
    let mut rig = Rig::new().with_file("exercises/friday.ron", FRIDAY);
    rig.solve_first_task();
    let (name, text) = rig.set_file();
    let text = text.replace("Friday", "Monday").replace("four?", "4?");
    rig.put_in_folder(&name, &text);
    assert_eq!((rig.titles(), rig.solved()), (vec!["Monday"], vec![true]));
    rig.put_in_folder(&name, &text.replace("\"B\"", "\"D\""));
    assert!(rig.banner().contains("no longer count") && rig.solved() == [false]);
    rig.perform(NoticeCommand::Undo);
    assert_eq!(rig.restart().solved(), [true]);
}

#[test]
fn a_file_copied_to_begin_another_set_takes_none_of_the_marks() {
    let mut rig = Rig::new().with_file("exercises/friday.ron", FRIDAY);
    rig.solve_first_task();
    rig.put_in_folder("copy.ron", &rig.set_file().1.replace("Friday", "Monday"));
    let rig = rig.restart();
    assert_eq!(rig.titles(), ["Friday", "Monday"]);
    assert_eq!(rig.solved(), [true, false]);
}

#[test]
fn a_fault_made_while_the_app_runs_is_told_once_and_the_set_stays() {
    let mut rig = Rig::new().with_file("exercises/friday.ron", FRIDAY);
    let (name, text) = rig.set_file();
    for name in [&*name, "new.ron"] {
        rig.put_in_folder(name, &text.replace("question", "qestion"));
        assert!(rig.banner().contains(name) && rig.banner().contains("qestion"));
        rig.perform(NoticeCommand::Dismiss);
        rig.send(Command::WindowFocused);
        assert!(rig.state.notices.banner().is_none() && rig.titles() == ["Friday"]);
    }
}

#[test]
fn a_set_that_is_removed_in_one_window_goes_from_the_other_and_comes_back_with_undo() {
    let mut first = Rig::new().with_file("exercises/friday.ron", FRIDAY);
    let mut second = first.second_window();
    first.open_first_set();
    first.perform(SetCommand::Remove);
    second.send(Command::WindowFocused);
    assert!(second.state.sets.is_empty());
    first.perform(NoticeCommand::Undo);
    second.perform(Destination::LearnPage(LearnPage::Teacher));
    assert_eq!(second.titles(), ["Friday"]);
}

#[test]
fn sets_and_marks_are_written_again_if_the_home_folder_is_deleted() {
    let mut rig = Rig::new().with_file("exercises/friday.ron", FRIDAY);
    rig.solve_first_task();
    crate::storage::tests::obstacles::delete_home(rig.home.path());
    rig.send(Command::WindowFocused);
    assert_eq!(rig.titles(), ["Friday"]);
    assert_eq!(rig.restart().solved(), [true]);
}

#[test]
fn a_set_that_cannot_be_replaced_stays_where_it_is_and_is_said_to_be_unsaved() {
    let rig = Rig::new().with_file("exercises/friday.ron", FRIDAY);
    let mut rig = rig.with_file("deleted", "a file in the way");
    let (_, before) = rig.set_file();
    rig.open_text(&FRIDAY.replace("Which move", "What"));
    rig.finish_with(THE_FILES);
    assert!(rig.state.notices.unsaved.is_some() && rig.set_file().1 == before);

    fs::remove_file(rig.home.path().join("deleted")).unwrap();
    rig.look_for_sets();
    assert!(rig.state.notices.unsaved.is_none());
    assert_eq!(rig.deleted(), [before]);
    assert_eq!(rig.restart().questions(), ["What captures four?"]);
}

#[test]
fn house_rules_that_are_named_in_one_window_reach_the_other() {
    let mut rig = Rig::new();
    let text = include_str!("../../../tests/samples/house-rules-1.ron");
    fs::write(rig.home.path().join("house-rules.ron"), text).unwrap();
    rig.send(Command::WindowFocused);
    assert_ne!(rig.state.rule_sets, Default::default());
    assert_eq!(rig.state.rule_sets, rig.second_window().state.rule_sets);
}
