use super::*;
use crate::record::tests::ONE_MOVE_LEFT;
use crate::storage::GameId;

impl Rig {
    /// The headings that match `query`.
    fn search(&mut self, query: &str) -> Vec<String> {
        self.perform(Destination::Games);
        self.perform(GamesCommand::Search(query.into()));
        let mut found: Vec<_> = self.listed().into_iter().map(games::heading).collect();
        found.sort();
        found
    }

    fn id(&self) -> GameId {
        self.state.play.id.clone().unwrap()
    }
}

#[test]
fn games_are_renamed_duplicated_searched_and_resumed() {
    let mut rig = Rig::new();
    rig.play("A");
    let first = rig.id();
    rig.start(|form| form.rules = "ba-awa".parse().unwrap());
    assert_eq!(
        rig.search(""),
        ["South against North"],
        "a blank game gets no file"
    );
    rig.perform(Destination::Play);
    rig.play("B");
    rig.search("");
    for (id, title) in [(first.clone(), "Lesson ɔ̈"), (rig.id(), "In play")] {
        rig.perform(GamesCommand::TypeTitle(Some((id, title.into()))));
        rig.perform(GamesCommand::Rename);
    }
    rig.perform(GamesCommand::Duplicate(
        first.clone(),
        "Copy of Lesson ɔ̈".into(),
    ));
    assert_eq!(rig.search("LESSON"), ["Copy of Lesson ɔ̈", "Lesson ɔ̈"]);
    assert_eq!(rig.search("ba-awa"), ["In play"]);
    rig.perform(GamesCommand::Open(first, Intent::Resume));
    assert_eq!(rig.restart().moves(), "A");
}

#[test]
fn deleting_the_game_in_play_can_be_undone() {
    let mut rig = Rig::new();
    rig.play("A");
    rig.search("");
    rig.perform(GamesCommand::Delete(rig.id()));
    assert_eq!((rig.search("").len(), rig.moves().as_str()), (0, ""));
    rig.perform(NoticeCommand::Undo);
    assert_eq!(rig.search("after 1 move").len(), 1);
}

#[test]
fn a_deleted_variation_comes_back_with_its_note() {
    let mut rig = Rig::at("anywoli-short", ONE_MOVE_LEFT);
    rig.play("A");
    rig.perform(PlayCommand::Undo);
    rig.play("C");
    rig.perform(PlayCommand::Note);
    rig.perform(PlayCommand::WriteNote("Why not this?".into()));
    let before = rig.game().clone();
    rig.perform(PlayCommand::DeleteVariation);
    assert_eq!(rig.game().tree().entries(), 1);
    rig.perform(NoticeCommand::Undo);
    assert_eq!(*rig.game(), before);
    assert_eq!(rig.restart().game().tree(), before.tree());
}

#[test]
fn a_copy_opens_as_a_game_of_its_own_and_its_file_never_changes() {
    let mut rig = Rig::new();
    rig.play("A");
    let path = rig.home.path().join("ጨዋታ one.ron");
    let question = rig.ask_for_file(ShareCommand::SaveCopy);
    rig.send(Command::FileChosen(question, path.clone()));
    let bytes = std::fs::read(&path).unwrap();
    rig.start(|_| {});
    rig.send(Command::FileChosen(FileQuestion::Open, path.clone()));
    rig.play("a");
    assert_eq!(
        (rig.moves().as_str(), std::fs::read(&path).unwrap()),
        ("A a", bytes)
    );
}

#[test]
fn a_game_that_the_library_has_is_not_copied_in_again() {
    let mut rig = Rig::new();
    let outside = rig.home.path().join("from a friend.ron");
    let text = r#"(started: "2026-01-01T00:00Z", moves: "B") // typed by hand"#;
    std::fs::write(&outside, text).unwrap();
    let inside = rig.home.path().join("games/typed.ron");
    rig.send(Command::FileChosen(FileQuestion::Open, outside.clone()));
    std::fs::write(&inside, r#"(moves: "A")"#).unwrap();
    for (path, moves) in [(&inside, "A"), (&outside, "B"), (&outside, "B")] {
        rig.send(Command::FileChosen(FileQuestion::Open, path.clone()));
        assert_eq!(rig.moves(), moves);
    }
    rig.play("a");
    assert_eq!(rig.search("").len(), 2);
    // The game in the library has moved on, and the file's is another now.
    rig.send(Command::FileChosen(FileQuestion::Open, outside.clone()));
    assert_eq!((rig.moves().as_str(), rig.search("").len()), ("B", 3));
    assert_eq!(std::fs::read_to_string(outside).unwrap(), text);
}

#[test]
fn a_bad_file_is_reported_and_the_game_stays() {
    let mut rig = Rig::new();
    rig.play("A");
    let path = rig.home.path().join("broken.ron");
    std::fs::write(&path, "(moves: \"A A").unwrap();
    rig.send(Command::FileChosen(FileQuestion::Open, path));
    assert!(rig.banner().contains("broken.ron"));
    assert_eq!(rig.moves(), "A");
}

#[test]
fn a_name_is_found_by_its_plain_letters_and_a_deletion_is_undone_by_key() {
    let mut rig = Rig::new();
    rig.start(|form| form.players.south.name = "Ɔ̈bäŋ ኦባንግ Bartholomew Okello".into());
    for query in ["obang", "Ɔ̈BÄŊ", "ኦባ", "okello"] {
        assert_eq!(rig.search(query), ["Ɔ̈bäŋ ኦባንግ… Okello against North"]);
    }
    rig.perform(GamesCommand::Delete(rig.id()));
    assert!(rig.listed().is_empty());
    rig.perform(NoticeCommand::Undo);
    assert_eq!(rig.search("").len(), 1);
    assert!(rig.state.check(&NoticeCommand::Undo.into()).is_err());
}

#[test]
fn the_list_tells_of_a_match_and_of_a_resignation() {
    let mut rig = Rig::at("ba-awa", "4,4,4,4,4,4/4,4,4,4,4,4 0-0 N N 8");
    let result = |rig: &mut Rig| {
        rig.perform(Destination::Games);
        let result = games::result(rig.listed()[0]);
        rig.perform(Verb::Back);
        result
    };
    assert_eq!(
        result(&mut rig),
        "In round 1, with 8 holes against 4. North to move."
    );
    rig.perform(PlayCommand::End(crate::record::Ending::Resigned(
        Side::North,
    )));
    assert_eq!(result(&mut rig), "South wins. North resigned.");
}
