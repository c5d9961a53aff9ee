//! A game that somebody typed, and put among the saved ones.

use std::fs;

use super::*;
use crate::record::{Ending, Tree};
use crate::storage::tests::id;

const TYPED: &str = "For Friday\r\nGame(\r\n  // Who gets the four?\r\n  moves: \"A f B g\",\r\n  \
    variations: [(after: 2, moves: \"C\")],\r\n)";

impl Rig {
    fn with_game_file(text: &str) -> Self {
        let home = tempfile::tempdir().unwrap();
        fs::create_dir(home.path().join("games")).unwrap();
        fs::write(home.path().join("games/friday.ron"), text).unwrap();
        Self::open(home)
    }

    fn texts_in(&self, folder: &str) -> Vec<String> {
        let files = fs::read_dir(self.home.path().join(folder));
        let read = |file: fs::DirEntry| fs::read_to_string(file.path()).unwrap();
        files.into_iter().flatten().flatten().map(read).collect()
    }

    fn play_on(&mut self) {
        let hole = self.game().standing().position.moves().next().unwrap();
        self.perform(StageCommand::Hole(hole));
    }

    fn look_through(&mut self) {
        for command in [PlayCommand::Undo, PlayCommand::Undo, PlayCommand::Redo] {
            self.perform(command);
            self.wait();
        }
        assert_eq!(self.moves(), "A f B");
        let tree = self.game().tree();
        let fork = tree.onwards(Tree::ROOT).nth(2).unwrap();
        self.perform(PlayCommand::Visit(tree[fork].children[1]));
        assert_eq!(self.moves(), "A f C");
        for intent in [Intent::Review, Intent::Replay, Intent::Resume] {
            self.perform(Destination::Games);
            self.perform(GamesCommand::Open(id("friday.ron"), intent));
            self.wait();
        }
    }
}

#[test]
fn looking_through_it_changes_no_file() {
    let mut rig = Rig::with_game_file(TYPED);
    for command in [PlayCommand::Undo, PlayCommand::Undo, PlayCommand::Redo] {
        rig.perform(command);
        rig.wait();
        assert_eq!(rig.texts_in("games"), [TYPED]);
    }
    let mut rig = rig.restart();
    rig.look_through();
    assert_eq!(rig.texts_in("games"), [TYPED]);
    assert!(rig.texts_in("originals").is_empty() && rig.state.notices.banner().is_none());
}

#[test]
fn what_was_typed_is_kept_once_before_the_first_real_change() {
    let changes: [fn(&mut Rig); 3] = [
        Rig::play_on,
        |rig| rig.perform(PlayCommand::End(Ending::Agreed)),
        |rig| {
            rig.perform(Destination::Games);
            let title = Some((id("friday.ron"), "Saturday".into()));
            rig.perform(GamesCommand::TypeTitle(title));
            rig.perform(GamesCommand::Rename);
        },
    ];
    for change in changes {
        let mut rig = Rig::with_game_file(TYPED);
        change(&mut rig);
        assert!(rig.banner().contains("originals"), "{}", rig.banner());
        let changed = crate::storage::write_game(rig.game()).unwrap();
        assert_eq!(rig.texts_in("games"), [changed]);
        let mut rig = rig.restart();
        rig.perform(PlayCommand::Undo);
        assert_eq!(rig.texts_in("originals"), [TYPED]);
    }
}

#[test]
fn it_is_not_written_over_until_its_copy_is_safe() {
    let mut rig = Rig::with_game_file(TYPED);
    let in_the_way = rig.home.path().join("originals");
    fs::write(&in_the_way, "").unwrap();
    rig.play_on();
    assert!(rig.state.notices.unsaved.is_some());
    assert_eq!(rig.texts_in("games"), [TYPED]);
    fs::remove_file(in_the_way).unwrap();
    rig.store.flush();
    assert_eq!(rig.texts_in("originals"), [TYPED]);
    assert_eq!(rig.restart().game().depth(), 5);
}

#[test]
fn if_its_folder_is_deleted_it_comes_back_as_it_was_typed() {
    let mut rig = Rig::with_game_file(TYPED);
    fs::remove_dir_all(rig.home.path().join("games")).unwrap();
    rig.perform(PlayCommand::Undo);
    assert_eq!(rig.texts_in("games"), [TYPED]);
}

#[test]
fn a_file_of_an_earlier_release_is_not_taken_for_a_typed_one() {
    let mut rig = Rig::with_game_file(include_str!("../../../tests/samples/game-2-house.ron"));
    rig.perform(Destination::Games);
    let title = Some((id("friday.ron"), "Saturday".into()));
    rig.perform(GamesCommand::TypeTitle(title));
    rig.perform(GamesCommand::Rename);
    assert!(rig.texts_in("games")[0].contains("Saturday") && rig.texts_in("originals").is_empty());
}
