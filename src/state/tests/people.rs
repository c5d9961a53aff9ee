//! One person has one record.

use super::*;
use crate::learn::progress::{Item, Name, Stars, TaskEvent};
use crate::record::Level;

pub fn puzzle(id: &str) -> Item {
    Item::Puzzle(id.to_owned())
}

impl Rig {
    /// As whoever is learning.
    pub(super) fn did(&mut self, item: &Item, events: &[TaskEvent]) {
        for &event in events {
            self.state.out.did(item.clone(), event);
        }
        self.send(Command::Tick(Duration::ZERO));
    }

    pub(super) fn solve_puzzle(&mut self, id: &str) {
        self.did(&puzzle(id), &[TaskEvent::Solved(Stars::Three)]);
    }

    pub(super) fn type_names(&mut self, typed: &str) {
        self.perform(Destination::Learners);
        self.perform(LearnersCommand::Type(typed.into()));
        self.perform(LearnersCommand::Add);
    }

    pub(super) fn open_pupils(&mut self) {
        self.perform(Destination::Class);
        self.perform(ClassCommand::Pupils);
    }

    /// Each player with the puzzles that they have solved, and a star on whoever is learning.
    pub(super) fn records(&self) -> String {
        let progress = &self.state.progress;
        let records = progress.people().into_iter().map(|person| {
            let (name, record) = (person.name(), &person.record);
            let solved = ["a", "b", "c"].into_iter();
            let solved: String = solved.filter(|id| record.has_solved(&puzzle(id))).collect();
            let star = if person.id == progress.current {
                "*"
            } else {
                ""
            };
            format!("{star}{}:{solved}", name.as_str())
        });
        Vec::from_iter(records).join(" ")
    }

    pub(super) fn play_the_computer_as(&mut self, name: &str) {
        self.start(|form| {
            form.players.north = Default::default();
            form.players.north.computer = Some(Level::Beginner);
            form.players.south.name = name.into();
        });
    }

    pub(super) fn type_new_name(&mut self, from: &str, to: &str) {
        self.perform(LearnersCommand::TypeName(Name::new(from), to.into()));
        self.perform(LearnersCommand::Rename);
    }

    fn names_offered(&mut self, form: Destination) -> [String; 2] {
        self.perform(Destination::Play);
        self.perform(form);
        let Screen::NewGame(form) = self.state.nav.top() else {
            panic!("New game is not in view")
        };
        Side::BOTH.map(|side| form.players[side].name.clone())
    }
}

#[test]
fn a_newcomer_is_asked_whose_the_nameless_record_is() {
    for give_name in [Rig::type_names, Rig::play_the_computer_as] {
        let mut rig = Rig::new();
        rig.solve_puzzle("a");
        give_name(&mut rig, "Omot");
        assert_eq!(rig.records(), ":a *Omot:");
        rig.perform(NewcomerCommand::NotMine);
        give_name(&mut rig, "Ariet");
        rig.perform(NewcomerCommand::Mine);
        assert_eq!(rig.records(), "*Ariet:a Omot:");
        assert!(rig.banner().contains("now belongs to Ariet"));
        rig.solve_puzzle("b");
        rig.perform(NoticeCommand::Undo);
        assert_eq!(rig.restart().records(), ":a *Ariet:b Omot:");
    }
}

#[test]
fn a_class_list_and_two_friends_take_nothing() {
    let mut rig = Rig::new();
    rig.solve_puzzle("a");
    rig.start(|form| form.players.south.name = "A".into());
    rig.start(|form| form.players.north.name = "B".into());
    rig.type_names("C\nD");
    rig.open_pupils();
    rig.perform(LearnersCommand::Type("E".into()));
    rig.perform(LearnersCommand::Add);
    assert_eq!(rig.records(), "*:a A: B: C: D: E:");
    rig.play_the_computer_as("c");
    assert_eq!(rig.records(), ":a A: B: *C: D: E:");
}

#[test]
fn renaming_to_a_name_that_is_taken_offers_to_join_the_two() {
    for (from, before) in [("Ariett", "Ariet:b *Ariett:a"), ("", "*:a Ariet:b")] {
        let mut rig = Rig::new();
        rig.type_names("Ariet");
        rig.solve_puzzle("b");
        rig.perform(Destination::Learners);
        rig.perform(LearnersCommand::Choose(Name::new(from)));
        rig.solve_puzzle("a");
        rig.perform(Destination::Learners);
        rig.type_new_name(from, "ariet");
        assert_eq!(rig.refusal(), Some(&Refusal::NameTaken));
        rig.perform(LearnersCommand::Join);
        assert_eq!(rig.records(), "*Ariet:ab");
        rig.perform(NoticeCommand::Undo);
        assert_eq!(rig.restart().records(), before);
    }
}

#[test]
fn a_change_of_letter_case_is_saved() {
    let mut rig = Rig::new();
    rig.type_names("ariet");
    rig.perform(Destination::Learners);
    rig.type_new_name("ariet", "Ariet");
    assert_eq!(rig.restart().records(), "*Ariet:");
}

#[test]
fn a_review_neither_changes_who_is_learning_nor_brings_anyone_back() {
    for is_removed in [false, true] {
        let mut rig = Rig::new();
        rig.type_names("Ariet\nOmot");
        rig.perform(LearnersCommand::Choose(Name::new("Omot")));
        let ariet = rig.state.progress.named(&Name::new("Ariet")).unwrap().id;
        if is_removed {
            rig.open_pupils();
            rig.perform(LearnersCommand::Remove(Name::new("Ariet")));
        }
        let before = rig.records();
        rig.open_text(&format!(
            r#"Game(rules: "anywoli-short", south: "Ariet", south_id: "{ariet}", moves: "F",
                north_computer: Easy, position: "1,3,0,0,0,2/3,0,0,1,1,1 16-20 S S")"#,
        ));
        rig.perform(PlayCommand::Review);
        rig.think();
        rig.perform(Destination::Players);
        rig.perform(NewGameCommand::Start);
        assert_eq!(rig.records(), before);
        let records = rig.state.progress.people().into_iter().map(|it| &it.record);
        let mistakes: usize = records.map(|record| record.mistakes.len()).sum();
        assert_eq!(mistakes, usize::from(!is_removed));
    }
}

#[test]
fn only_a_teacher_removes_and_undo_makes_the_pupil_current_again() {
    let mut rig = Rig::new();
    rig.type_names("Ariet");
    rig.solve_puzzle("a");
    let remove = LearnersCommand::Remove(Name::new("Ariet"));
    rig.perform(Destination::Learners);
    rig.perform(remove.clone());
    assert_eq!(rig.records(), "*Ariet:a");
    rig.open_pupils();
    rig.perform(remove);
    assert_eq!(rig.records(), "");
    rig.perform(NoticeCommand::Undo);
    assert_eq!(rig.restart().records(), "*Ariet:a");
}

#[test]
fn new_game_offers_whoever_is_chosen_under_learn() {
    let mut rig = Rig::new();
    rig.type_names("Ariet");
    assert_eq!(rig.names_offered(Destination::NewGame), ["Ariet", ""]);
    rig.play_the_computer_as("Ariet");
    rig.type_names("Omot");
    for form in [
        Destination::NewGame,
        Destination::PlayComputer,
        Destination::PlayFriend,
    ] {
        assert_eq!(rig.names_offered(form), ["Omot", ""]);
    }
    rig.perform(Destination::Learners);
    rig.perform(LearnersCommand::Choose(Name::default()));
    assert_eq!(rig.names_offered(Destination::NewGame), ["", ""]);
}

#[test]
fn a_second_copy_catches_up_and_its_undo_loses_nothing_of_the_first() {
    let mut first = Rig::new();
    first.type_names("Ariet\nOmot");
    first.perform(LearnersCommand::Choose(Name::new("Omot")));
    let mut second = first.second_window();
    first.type_names("Ariet");
    first.solve_puzzle("a");
    second.send(Command::WindowFocused);
    assert_eq!(second.records(), "Ariet:a *Omot:");
    first.solve_puzzle("b");
    second.open_pupils();
    assert_eq!(second.records(), "Ariet:ab *Omot:");
    first.solve_puzzle("c");
    second.perform(LearnersCommand::Remove(Name::new("Ariet")));
    second.perform(NoticeCommand::Undo);
    assert_eq!(second.records(), "Ariet:abc *Omot:");
    assert!(first.restart().records().contains("Ariet:abc"));
}

#[test]
fn progress_that_was_read_before_a_change_does_not_take_that_back() {
    let mut rig = Rig::new();
    rig.solve_puzzle("a");
    let mut late = Vec::new();
    for effect in rig.state.apply(Command::WindowFocused) {
        if let Effect::Store(request) = effect {
            late.extend(rig.store.handle(request));
        }
    }
    rig.solve_puzzle("b");
    late.into_iter()
        .for_each(|report| rig.send(Command::Stored(report)));
    assert_eq!(rig.records(), "*:ab");
}

#[test]
fn a_name_given_before_a_set_keeps_its_undo_and_gets_the_result() {
    let mut rig = Rig::new();
    rig.open_text(super::sets::FRIDAY);
    rig.solve_puzzle("a");
    rig.type_names("Ariet\nOmot");
    rig.perform(Destination::AskWhoDoes(rig.state.sets[0].id, None));
    rig.perform(LearnersCommand::Type("Obang".into()));
    rig.perform(LearnersCommand::Add);
    rig.perform(NewcomerCommand::Mine);
    rig.perform(NoticeCommand::Undo);
    rig.play("B");
    assert_eq!(rig.records(), ":a Ariet: *Obang: Omot:");
    assert_eq!(rig.solved(), [true]);
}
