//! A class is one file, which goes to the laptops and back.

use std::fs;
use std::path::{Path, PathBuf};

use super::sets::{FRIDAY, with_second_task};
use super::*;
use crate::learn::class::{Answer, Question};
use crate::learn::exercises::Whose;
use crate::learn::progress::TaskEvent::{Missed, Solved};
use crate::learn::progress::{MAX_PLAYERS, Name, ProgressChange, Stars, TaskEvent};
use crate::record::PersonId;
use crate::state::teaching::*;

const RESULTS_1: &str = include_str!("../../../tests/samples/results-1.ron");
const SOLVED: TaskEvent = Solved(Stars::Three);

impl Rig {
    pub(super) fn change_progress(&mut self, change: ProgressChange) {
        self.state.out.progress(change);
        self.send(Command::Tick(Duration::ZERO));
    }

    pub(super) fn add_pupil(&mut self, name: &str) -> PersonId {
        let id = self.state.out.fresh_person_id();
        self.change_progress(ProgressChange::Add(vec![(id, Name::new(name))]));
        id
    }

    fn id_of(&self, name: &str) -> PersonId {
        self.state.progress.named(&Name::new(name)).unwrap().id
    }

    pub(super) fn name_class(&mut self, name: &str) {
        self.perform(Destination::Classes);
        self.perform(ClassesCommand::Name(name.into()));
    }

    /// With two pupils, and a set of two tasks.
    fn teacher_of(class: &str) -> Self {
        let mut rig = Self::new();
        rig.open_text(&with_second_task(FRIDAY));
        rig.add_pupil("Ariet");
        rig.add_pupil("Omot");
        rig.name_class(class);
        rig
    }

    fn laptop_of(teacher: &mut Self) -> Self {
        let mut laptop = Self::new();
        laptop.open_path(&teacher.saved());
        laptop
    }

    pub(super) fn save_class_as(&mut self, path: &Path) {
        self.perform(ClassesCommand::Save);
        let Some(Effect::ChooseFile(question)) = self.others.pop() else {
            panic!("no file was asked for")
        };
        self.send(Command::FileChosen(question, path.into()));
    }

    /// The class, in a new file.
    pub(super) fn saved(&mut self) -> PathBuf {
        let name = format!("{}.stick", self.state.out.fresh_person_id());
        let path = self.home.path().join(name);
        self.save_class_as(&path);
        path
    }

    pub(super) fn open_path(&mut self, path: &Path) {
        self.send(Command::FileChosen(FileQuestion::Open, path.into()));
    }

    pub(super) fn joining(&self) -> Option<&Joining> {
        match self.state.nav.top() {
            Screen::Teaching(Teaching::Joining(joining)) => Some(joining),
            _ => None,
        }
    }

    pub(super) fn asked(&self) -> Vec<String> {
        let questions = self.joining().expect("a join waits").plan.questions.iter();
        let worded = |(it, _): &(Question, _)| crate::text::teaching::joining::question(it);
        questions.map(worded).collect()
    }

    pub(super) fn finish_with(&mut self, answer: Answer) {
        self.perform(JoinCommand::AnswerAll(answer));
        self.perform(JoinCommand::Finish);
        assert!(self.joining().is_none());
    }

    fn answer_as(&mut self, name: &str, task: usize, event: TaskEvent) {
        let set = &self.state.sets[0];
        let (item, at) = (set.item(&set.tasks[task]), Timestamp::UNIX_EPOCH);
        self.change_progress(ProgressChange::Did(self.id_of(name), item, event, at));
    }

    fn edit_task(&mut self, place: usize, commands: impl IntoIterator<Item = TaskCommand>) {
        self.open_first_set();
        self.perform(SetCommand::Edit(place));
        commands.into_iter().for_each(|it| self.perform(it));
        self.perform(Verb::Back);
    }

    fn correct_answer_to_d(&mut self) {
        self.edit_task(0, ["D", "B"].map(|name| TaskCommand::Mark(hole(name))));
    }

    /// Each pupil, with `+` for a task that is solved, `x` for one that is missed, and `.`.
    pub(super) fn class_marks(&self) -> String {
        let row = |pupil: &crate::learn::progress::Person| {
            let items = self.state.sets.iter().flat_map(|set| set.items());
            let mark = |item| match pupil.record.efforts.get(&item) {
                Some(effort) if effort.is_solved() => '+',
                Some(_) => 'x',
                None => '.',
            };
            format!("{}:{}", pupil.name(), String::from_iter(items.map(mark)))
        };
        Vec::from_iter(self.state.progress.pupils().into_iter().map(row)).join(" ")
    }

    fn kept_classes(&mut self) -> Vec<crate::storage::KeptClass> {
        self.perform(Destination::Classes);
        let Screen::Teaching(Teaching::Classes(page)) = self.state.nav.top() else {
            panic!("the classes are not in view")
        };
        page.kept.clone()
    }

    fn bring_back(&mut self, name: &str) {
        let mut kept = self.kept_classes().into_iter();
        let kept = kept.find(|it| it.class.name.value.as_str() == name);
        self.perform(ClassesCommand::BringBack(kept.unwrap().class));
    }
}

#[test]
fn laptops_come_back_in_any_order_and_any_number_of_times() {
    let mut teacher = Rig::teacher_of("4B");
    let start = teacher.saved();
    let laptops = [
        ("Ariet", 0, SOLVED),
        ("Ariet", 1, Missed),
        ("Omot", 0, Missed),
    ];
    let laptops = laptops.map(|(name, task, event)| {
        let mut laptop = Rig::laptop_of(&mut teacher);
        laptop.answer_as(name, task, event);
        (laptop.saved(), laptop)
    });
    let together = |order: &[usize]| {
        let mut rig = Rig::new();
        rig.open_path(&start);
        order.iter().for_each(|&at| rig.open_path(&laptops[at].0));
        assert_eq!(rig.class_marks(), "Ariet:+x Omot:x.");
        fs::read_to_string(rig.restart().saved()).unwrap()
    };
    assert_eq!(together(&[0, 1, 2]), together(&[2, 2, 1, 0, 1]));
    teacher.open_path(&laptops[0].0);
    assert_eq!(teacher.banner(), "The file brought: 1 result.");
    teacher.open_path(&laptops[0].0);
    assert_eq!(teacher.banner(), "The file has nothing new.");
}

#[test]
fn laptops_save_to_one_file_and_no_other_class_can() {
    let mut teacher = Rig::teacher_of("4B");
    let stick = teacher.saved();
    let laptops = [(); 2].map(|()| Rig::laptop_of(&mut teacher));
    for (mut laptop, name) in laptops.into_iter().zip(["Ariet", "Omot"]) {
        laptop.answer_as(name, 0, SOLVED);
        laptop.save_class_as(&stick);
    }
    let mut other = Rig::teacher_of("4A");
    other.save_class_as(&stick);
    assert!(other.banner().contains("another class"));
    other.saved();
    other.perform(Destination::Play);
    assert!(other.state.notices.banner().is_none());
    teacher.open_path(&stick);
    assert_eq!(teacher.class_marks(), "Ariet:+. Omot:+.");
}

#[test]
fn a_mark_is_earned_under_one_answer_on_every_computer() {
    let mut teacher = Rig::teacher_of("4B");
    teacher.answer_as("Ariet", 0, SOLVED);
    let mut laptop = Rig::laptop_of(&mut teacher);
    laptop.answer_as("Omot", 0, Missed);
    teacher.edit_task(0, [TaskCommand::Question("In new words?".into())]);
    assert_eq!(teacher.class_marks(), "Ariet:+. Omot:..");
    teacher.correct_answer_to_d();
    assert!(teacher.banner().contains("no longer count"));
    assert_eq!(teacher.class_marks(), "Ariet:.. Omot:..");
    teacher.perform(NoticeCommand::Undo);
    assert_eq!(teacher.class_marks(), "Ariet:+. Omot:..");

    teacher.correct_answer_to_d();
    teacher.open_path(&laptop.saved());
    assert!(teacher.banner().contains("1 mark was made under another"));
    laptop.open_path(&teacher.saved());
    assert!(laptop.banner().contains("2 marks were made under another"));
    assert_eq!(
        [teacher.class_marks(), laptop.class_marks()],
        ["Ariet:.. Omot:.."; 2]
    );
    laptop.perform(NoticeCommand::Undo);
    assert_eq!(laptop.restart().class_marks(), "Ariet:+. Omot:x.");
}

#[test]
fn what_was_removed_or_joined_stays_so_and_a_correction_arrives() {
    let mut teacher = Rig::teacher_of("4B");
    let from = teacher.add_pupil("Ariett");
    let mut laptop = Rig::laptop_of(&mut teacher);
    laptop.answer_as("Ariett", 1, SOLVED);
    let (into, omot) = (teacher.id_of("Ariet"), teacher.id_of("Omot"));
    teacher.change_progress(ProgressChange::Join { from, into });
    teacher.change_progress(ProgressChange::Rename(omot, Name::new("OMOT")));
    teacher.open_first_set();
    teacher.perform(SetCommand::RemoveTask(0));
    teacher.perform(SetCommand::Title("Week 1".into()));
    teacher.edit_task(0, [TaskCommand::Question("Second?".into())]);
    teacher.open_path(&laptop.saved());
    laptop.open_path(&teacher.saved());
    for rig in [teacher, laptop] {
        assert!(rig.joining().is_none());
        let rig = rig.restart();
        assert_eq!(rig.class_marks(), "Ariet:+ OMOT:.");
        assert_eq!(
            (rig.titles(), rig.questions()),
            (vec!["Week 1"], vec!["Second?"])
        );
    }
}

#[test]
fn what_was_changed_on_both_computers_is_asked_once() {
    let mut teacher = Rig::teacher_of("4B");
    let mut laptop = Rig::laptop_of(&mut teacher);
    for (rig, word) in [(&mut teacher, "Here"), (&mut laptop, "There")] {
        rig.edit_task(0, [TaskCommand::Question(word.into())]);
        rig.change_progress(ProgressChange::Rename(rig.id_of("Omot"), Name::new(word)));
    }
    laptop.edit_task(1, [TaskCommand::Question("Only there".into())]);
    let file = laptop.saved();
    teacher.open_path(&file);
    assert_eq!(teacher.asked().len(), 2);
    teacher.perform(JoinCommand::Finish);
    assert_eq!(teacher.refusal(), Some(&Refusal::Unanswered));
    teacher.perform(JoinCommand::Answer(0, Answer::Take(Whose::Theirs)));
    teacher.perform(JoinCommand::Answer(1, Answer::Take(Whose::Ours)));
    teacher.perform(JoinCommand::Finish);
    teacher.open_path(&file);
    laptop.open_path(&teacher.saved());
    for rig in [teacher, laptop] {
        assert!(rig.joining().is_none());
        assert_eq!(rig.questions(), ["Here", "Only there"]);
        assert_eq!(rig.class_marks(), "Ariet:.. There:..");
    }
}

#[test]
fn a_pupil_added_on_a_laptop_is_shown_and_a_namesake_is_asked_about() {
    for (answer, marks) in [
        (Answer::Same, "Ariet:.. Obang:+x Omot:.. Ujulu:.."),
        (
            Answer::Different,
            "Ariet:.. Obang:+. Obang 2:.x Omot:.. Ujulu:..",
        ),
    ] {
        let mut teacher = Rig::teacher_of("4B");
        let mut laptop = Rig::laptop_of(&mut teacher);
        teacher.add_pupil("Obang");
        teacher.answer_as("Obang", 0, SOLVED);
        laptop.add_pupil("Obang");
        laptop.add_pupil("Ujulu");
        laptop.answer_as("Obang", 1, Missed);
        let (file, before) = (laptop.saved(), teacher.state.progress.clone());
        for is_undone in [true, false] {
            teacher.open_path(&file);
            assert_eq!(teacher.joining().unwrap().new_pupils, [Name::new("Ujulu")]);
            assert!(teacher.asked()[0].contains("the same Obang"));
            teacher.finish_with(answer);
            assert_eq!(teacher.class_marks(), marks);
            if is_undone {
                teacher.perform(NoticeCommand::Undo);
                assert_eq!(teacher.second_window().state.progress, before);
            }
        }
        teacher.open_path(&file);
        assert_eq!(teacher.banner(), "The file has nothing new.");
    }
}

#[test]
fn a_removal_on_a_laptop_is_asked_about_and_loses_no_mark() {
    for (answer, marks) in [
        (Answer::Keep, "Ariet:+. Omot:.."),
        (Answer::Remove, "Omot:"),
    ] {
        let mut teacher = Rig::teacher_of("4B");
        let mut laptop = Rig::laptop_of(&mut teacher);
        teacher.answer_as("Ariet", 0, SOLVED);
        let (before, ariet) = (teacher.saved(), teacher.id_of("Ariet"));
        laptop.change_progress(ProgressChange::Remove(ariet));
        laptop.open_first_set();
        laptop.perform(SetCommand::Remove);
        teacher.open_path(&laptop.saved());
        assert_eq!(teacher.asked().len(), 2);
        teacher.finish_with(answer);
        teacher.open_path(&before);
        assert!(teacher.joining().is_none());
        assert_eq!(teacher.class_marks(), marks);
        if answer == Answer::Remove {
            teacher.perform(ClassesCommand::BringPupilBack(ariet));
            teacher.open_text(&with_second_task(FRIDAY));
            assert_eq!(teacher.restart().class_marks(), "Ariet:+. Omot:..");
        }
    }
}

#[test]
fn another_class_is_never_mixed_in_and_each_is_kept_under_its_name() {
    let (mut teacher, mut other) = (Rig::teacher_of("4A"), Rig::teacher_of("4B"));
    teacher.answer_as("Ariet", 0, SOLVED);
    other.answer_as("Ariet", 0, Missed);
    let first_file = other.saved();
    teacher.open_path(&first_file);
    assert!(teacher.joining().unwrap().is_other_class);
    teacher.perform(JoinCommand::Finish);
    assert_eq!(teacher.class_marks(), "Ariet:+. Omot:..");
    teacher.perform(JoinCommand::ChangeClass);
    assert_eq!(teacher.class_marks(), "Ariet:x. Omot:..");
    assert_eq!(teacher.banner(), "The class is now “4B”. “4A” is put away.");
    teacher.answer_as("Omot", 1, SOLVED);
    teacher.perform(NoticeCommand::Undo);
    assert_eq!(teacher.class_marks(), "Ariet:+. Omot:..");

    // A file of a class that is put away brings back all that was kept of it.
    teacher.perform(ClassesCommand::PutAway);
    let mut teacher = teacher.restart();
    assert_eq!(
        (teacher.class_marks(), teacher.kept_classes().len()),
        (String::new(), 2)
    );
    teacher.open_path(&first_file);
    assert_eq!(teacher.class_marks(), "Ariet:x. Omot:.+");
    teacher.bring_back("4A");
    assert_eq!(teacher.restart().class_marks(), "Ariet:+. Omot:..");
}

#[test]
fn classes_that_were_begun_apart_can_be_made_one() {
    let (mut teacher, mut laptop) = (Rig::teacher_of("4B"), Rig::teacher_of("4B"));
    laptop.answer_as("Omot", 0, SOLVED);
    teacher.open_path(&laptop.saved());
    teacher.perform(JoinCommand::SameClass);
    teacher.finish_with(Answer::Same);
    laptop.open_path(&teacher.saved());
    assert!(laptop.joining().is_none());
    assert_eq!(
        [teacher.class_marks(), laptop.class_marks()],
        ["Ariet:.. Omot:+."; 2]
    );
}

#[test]
fn a_class_is_cleared_only_once_it_is_kept_and_another_window_loses_nothing() {
    let mut teacher = Rig::teacher_of("4B");
    fs::write(teacher.home.path().join("classes"), "a file in the way").unwrap();
    teacher.perform(ClassesCommand::PutAway);
    assert!(teacher.banner().contains("Cannot save"));
    assert_eq!(teacher.class_marks(), "Ariet:.. Omot:..");

    fs::remove_file(teacher.home.path().join("classes")).unwrap();
    let mut second = teacher.second_window();
    second.answer_as("Ariet", 0, SOLVED);
    teacher.perform(ClassesCommand::PutAway);
    second.answer_as("Omot", 1, Missed);
    let mut teacher = teacher.restart();
    assert_eq!(teacher.class_marks(), "");
    teacher.bring_back("4B");
    assert_eq!(teacher.class_marks(), "Ariet:+. Omot:.x");
}

#[test]
fn results_of_an_earlier_release_are_shown_first_and_join_once() {
    let mut teacher = Rig::new();
    teacher.add_pupil("Pupil 2");
    teacher.open_text(RESULTS_1);
    assert_eq!(
        teacher.joining().unwrap().new_pupils,
        [Name::new("Pupil 1")]
    );
    teacher.finish_with(Answer::Same);
    assert_eq!(teacher.class_marks(), "Pupil 1:. Pupil 2:x");
    let mut teacher = teacher.restart();
    teacher.open_text(RESULTS_1);
    assert_eq!(teacher.banner(), "The file has nothing new.");

    teacher.correct_answer_to_d();
    teacher.open_text(&RESULTS_1.replace("Pupil 1", "Pupil 3"));
    teacher.finish_with(Answer::Same);
    assert_eq!(teacher.class_marks(), "Pupil 1:. Pupil 2:. Pupil 3:.");
    assert_eq!(teacher.state.sets[0].tasks[0].answers.to_string(), "D");
}

#[test]
fn files_that_are_dropped_together_wait_their_turn() {
    let mut teacher = Rig::teacher_of("4B");
    let laptops = [(); 2].map(|()| {
        let mut laptop = Rig::laptop_of(&mut teacher);
        laptop.add_pupil("Obang");
        (laptop.saved(), laptop)
    });
    laptops.iter().for_each(|(file, _)| teacher.open_path(file));
    assert!(teacher.asked().is_empty());
    teacher.perform(JoinCommand::Finish);
    assert_eq!(teacher.asked().len(), 1);
    teacher.finish_with(Answer::Same);
    assert_eq!(teacher.class_marks(), "Ariet:.. Obang:.. Omot:..");
}

#[test]
fn a_class_that_there_is_no_room_for_is_refused_whole() {
    let mut laptop = Rig::teacher_of("4B");
    let mut rig = Rig::new();
    let pupil = |number| {
        (
            rig.state.out.fresh_person_id(),
            Name::new(&format!("P{number}")),
        )
    };
    let pupils = (0..MAX_PLAYERS).map(pupil).collect();
    rig.change_progress(ProgressChange::Add(pupils));
    rig.open_path(&laptop.saved());
    rig.perform(JoinCommand::Finish);
    assert_eq!(rig.refusal(), Some(&Refusal::TooManyPlayers));
    assert!(rig.state.sets.is_empty() && rig.state.progress.pupils().len() == MAX_PLAYERS);
}

#[test]
fn a_file_over_its_limit_is_told_its_own_limit() {
    for (start, limit) in [(RESULTS_1, "64 MB"), (FRIDAY, "16 MB")] {
        let mut rig = Rig::new();
        let path = rig.home.path().join("big.ron");
        fs::write(&path, format!("{start}{}", " ".repeat(5000))).unwrap();
        let file = fs::File::options().write(true).open(&path);
        file.unwrap().set_len(65 << 20).unwrap();
        rig.open_path(&path);
        assert!(rig.banner().contains(limit), "{}", rig.banner());
    }
}

#[test]
fn joins_are_undone_one_by_one_from_any_screen_until_a_set_is_changed() {
    let mut teacher = Rig::teacher_of("4B");
    let mut laptop = Rig::laptop_of(&mut teacher);
    let mut join = |teacher: &mut Rig, name| {
        laptop.answer_as(name, 0, SOLVED);
        teacher.open_path(&laptop.saved());
        teacher.perform(Destination::Teachers);
    };
    join(&mut teacher, "Ariet");
    join(&mut teacher, "Omot");
    teacher.answer_as("Omot", 1, Missed);
    for marks in ["Ariet:+. Omot:.x", "Ariet:.. Omot:.x"] {
        teacher.perform(TeachCommand::UndoJoin);
        assert_eq!(teacher.class_marks(), marks);
    }
    join(&mut teacher, "Omot");
    teacher.correct_answer_to_d();
    assert!(!teacher.state.allows(TeachCommand::UndoJoin));
}

#[test]
fn joining_a_file_of_a_class_that_is_put_away_brings_back_what_was_kept() {
    let mut teacher = Rig::teacher_of("4B");
    let older = teacher.saved();
    teacher.answer_as("Ariet", 0, SOLVED);
    teacher.perform(ClassesCommand::PutAway);
    teacher.add_pupil("Ujulu");
    teacher.open_path(&older);
    teacher.perform(JoinCommand::Finish);
    assert_eq!(teacher.class_marks(), "Ariet:+. Omot:.. Ujulu:..");
}

#[test]
fn a_file_that_waits_while_the_class_is_changed_is_not_mixed_into_the_new_one() {
    let (mut teacher, mut other) = (Rig::teacher_of("4A"), Rig::teacher_of("4B"));
    let mut laptop = Rig::laptop_of(&mut teacher);
    laptop.add_pupil("Obang");
    teacher.open_path(&laptop.saved());
    teacher.open_path(&other.saved());
    teacher.perform(JoinCommand::ChangeClass);
    teacher.perform(JoinCommand::Finish);
    assert!(teacher.joining().unwrap().is_other_class);
    assert_eq!(teacher.class_marks(), "Ariet:.. Omot:..");
}

#[test]
fn a_typed_copy_does_not_take_back_a_correction_to_a_task_that_it_left_alone() {
    let mut teacher = Rig::teacher_of("4B");
    teacher.correct_answer_to_d();
    teacher.open_text(&with_second_task(FRIDAY).replace("Two?", "Second?"));
    assert!(teacher.asked()[0].contains("is newer"));
    teacher.perform(JoinCommand::Finish);
    assert_eq!(teacher.questions()[1], "Second?");
    assert_eq!(teacher.state.sets[0].tasks[0].answers.to_string(), "D");
}

#[test]
fn saving_over_a_newer_file_says_what_it_brought_and_can_be_undone() {
    let mut teacher = Rig::teacher_of("4B");
    let mut laptop = Rig::laptop_of(&mut teacher);
    laptop.answer_as("Ariet", 0, SOLVED);
    let omot = teacher.id_of("Omot");
    teacher.change_progress(ProgressChange::Rename(omot, Name::new("Ujulu")));
    teacher.correct_answer_to_d();
    laptop.save_class_as(&teacher.saved());
    for part in ["“Ujulu” for “Omot”", "1 mark was made", "Saved as"] {
        assert!(laptop.banner().contains(part), "{}", laptop.banner());
    }
    laptop.perform(TeachCommand::UndoJoin);
    assert!(laptop.state.notices.banner().is_none());
    assert_eq!(laptop.class_marks(), "Ariet:+. Omot:..");
}
