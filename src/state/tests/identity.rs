//! Games, levels and matches belong to people, whatever they are called.

use super::players::named;
use super::*;
use crate::learn::course::course;
use crate::learn::progress::Name;
use crate::record::Level;

impl Rig {
    /// Each pair's score, as the page has it.
    pub(super) fn scores(&mut self) -> Vec<String> {
        self.perform(Destination::Games);
        let pairs = self.state.nav.games().unwrap().standings.pairs().iter();
        let plain = |score: String| score.replace(['\u{2068}', '\u{2069}'], "");
        let scores = pairs.map(story::standings::score).map(plain).collect();
        self.perform(Destination::Play);
        scores
    }

    pub(super) fn levels_of(&self, name: &str) -> Vec<Level> {
        let person = self.state.progress.named(&Name::new(name)).unwrap();
        person.record.beaten.keys().copied().collect()
    }

    fn beat(&mut self, level: Level) {
        self.perform(Destination::Level(level));
        let resigned = crate::record::Action::End(crate::record::Ending::Resigned(Side::North));
        self.state
            .play
            .stage
            .edit(|game| game.play(resigned).unwrap());
        self.send(Command::Tick(Duration::ZERO));
    }

    fn choose(&mut self, name: &str) {
        self.perform(Destination::Learners);
        self.perform(LearnersCommand::Choose(Name::new(name)));
    }

    fn retype_south(&mut self, name: &str, answer: Option<Identity>) {
        self.change_players(|form| {
            form.players.south.name = name.into();
            form.answers.south = answer;
        });
    }
}

#[test]
fn a_name_is_corrected_once_from_learn_or_from_players() {
    for from_learn in [true, false] {
        let mut rig = Rig::new();
        rig.type_names("Arit");
        rig.beat(Level::Easy);
        rig.start(|form| {
            form.change_seat(Side::North);
            named("Arit", "Omot")(form);
            form.two_games = true;
        });
        rig.play("A");
        rig.perform(PlayCommand::End(crate::record::Ending::Agreed));
        let first = rig.state.play.id.clone().unwrap();
        rig.perform(SKIP);
        rig.perform(PlayCommand::Rematch);
        rig.resign(Side::North);
        let second = rig.state.play.id.clone();
        let before = rig.scores();
        assert_eq!(before.len(), 2);

        if from_learn {
            rig.perform(Destination::Learners);
            rig.type_new_name("Arit", "Ariet");
        } else {
            rig.retype_south("Ariet", None);
            assert_eq!(rig.refusal(), Some(&Refusal::WhoIsIt));
            rig.retype_south("Ariet", Some(Identity::SamePerson));
        }
        assert_eq!(rig.game().players.south.name, "Ariet");
        let mut rig = rig.restart();
        assert_eq!(rig.game().players.south.name, "Ariet");
        assert_eq!(
            rig.scores().join(";"),
            before.join(";").replace("Arit", "Ariet")
        );
        assert_eq!(rig.levels_of("Ariet"), [Level::Easy]);
        rig.perform(Destination::Games);
        rig.perform(GamesCommand::Open(first, Intent::Resume));
        assert_eq!(rig.game().players.south.name, "Ariet");
        assert_eq!(rig.state.play.second_game, second);
    }
}

#[test]
fn seating_someone_else_moves_only_this_game_and_its_level() {
    let mut rig = Rig::new();
    rig.type_names("Ariet");
    rig.beat(Level::Beginner);
    rig.beat(Level::Easy);
    rig.retype_south("Omot", Some(Identity::SomeoneElse));
    assert_eq!(
        rig.scores(),
        ["Omot 1–0 Computer (Easy)", "Ariet 1–0 Computer (Beginner)"]
    );
    assert_eq!(rig.levels_of("Ariet"), [Level::Beginner]);
    assert_eq!(rig.levels_of("Omot"), [Level::Easy]);

    rig.retype_south("Ariet", Some(Identity::SamePerson));
    assert_eq!(rig.records(), "*Ariet:");
    assert_eq!(rig.levels_of("Ariet"), [Level::Beginner, Level::Easy]);
    rig.perform(NoticeCommand::Undo);
    assert_eq!(rig.game().players.south.name, "Omot");
    assert_eq!(rig.levels_of("Ariet"), [Level::Beginner]);
}

#[test]
fn a_nameless_level_outlasts_its_game_and_goes_with_the_games_to_whoever_claims_it() {
    let mut rig = Rig::new();
    rig.beat(Level::Beginner);
    let won = rig.state.play.id.clone().unwrap();
    rig.perform(Destination::Games);
    rig.perform(GamesCommand::Delete(won));
    rig.beat(Level::Easy);
    let mut rig = rig.restart();
    for other in ["Omot", "Cham"] {
        rig.type_names(other);
        rig.perform(NewcomerCommand::NotMine);
        assert_eq!(rig.levels_of(other), []);
    }
    assert_eq!(rig.scores(), ["No name 1–0 Computer (Easy)"]);
    rig.type_names("Ariet");
    rig.perform(NewcomerCommand::Mine);
    let mut rig = rig.restart();
    assert_eq!(rig.scores(), ["Ariet 1–0 Computer (Easy)"]);
    assert_eq!(rig.levels_of("Ariet"), [Level::Beginner, Level::Easy]);
    assert_eq!(rig.levels_of(""), []);
}

#[test]
fn next_years_namesake_inherits_nothing() {
    let mut rig = Rig::new();
    rig.type_names("Ariet");
    rig.beat(Level::Easy);
    rig.open_pupils();
    rig.perform(LearnersCommand::Remove(Name::new("Ariet")));
    rig.type_names("Ariet");
    rig.beat(Level::Hard);
    rig.perform(Destination::Level(Level::Easy));
    rig.resign(Side::South);
    assert_eq!(rig.levels_of("Ariet"), [Level::Hard]);
    let mut scores = rig.scores();
    scores.sort();
    let apart = [
        "Ariet 1–0 Computer (Easy)",
        "Ariet 1–0 Computer (Hard)",
        "Computer (Easy) 1–0 Ariet",
    ];
    assert_eq!(scores, apart);
}

#[test]
fn the_lessons_game_is_no_game_against_beginner() {
    let mut rig = Rig::new();
    let lesson = course().iter().position(|it| it.is_game()).unwrap();
    rig.perform(Destination::Lesson(lesson));
    for _ in 0..1000 {
        let now = *rig.exercise().attempt.stage.game().standing();
        if let Some(hole) = now.position.moves().next() {
            rig.perform(StageCommand::Hole(hole));
        }
        rig.perform(SKIP);
        rig.wait();
    }
    rig.perform(Destination::Games);
    let file = rig.listed()[0].id.clone();
    rig.perform(GamesCommand::Open(file, Intent::Resume));
    assert_eq!((rig.scores(), rig.wins()), (vec![], None));
}

#[test]
fn a_game_that_only_has_names_counts_once_somebody_has_said_who_played() {
    for (answer, levels) in [(Identity::SamePerson, 1), (Identity::SomeoneElse, 0)] {
        let mut rig = Rig::new();
        rig.type_names("Ariet");
        rig.open_text(r#"Game(south: "ariet", north_computer: Easy, ending: Resigned(North))"#);
        assert_eq!((rig.scores(), rig.levels_of("Ariet")), (vec![], vec![]));
        assert!(
            story::standings::so_far(&rig.state)
                .unwrap()
                .contains("say who")
        );
        rig.change_players(|_| {});
        assert_eq!(rig.refusal(), Some(&Refusal::WhoIsIt));
        rig.change_players(|form| form.answers.south = Some(answer));
        assert_eq!(
            (rig.scores().len(), rig.levels_of("Ariet").len()),
            (1, levels)
        );
        assert_eq!(rig.records(), "*Ariet:");
    }
}

#[test]
fn each_child_goes_on_with_their_own_game_against_a_level() {
    let mut rig = Rig::new();
    rig.type_names("Ariet\nOmot");
    for (name, hole) in [("Ariet", "A"), ("Omot", "C")] {
        rig.choose(name);
        assert_eq!(rig.game().players, Default::default());
        rig.perform(Destination::Level(Level::Easy));
        assert_eq!(rig.moves(), "");
        rig.play(hole);
    }
    let mut rig = rig.restart();
    assert_eq!(rig.moves(), "C");
    rig.choose("Ariet");
    assert_eq!(rig.moves(), "");
    rig.perform(Destination::Level(Level::Easy));
    assert!(rig.state.nav.shows_play() && rig.state.play.computer_is_thinking());
    assert_eq!(rig.moves(), "A");
    rig.beat(Level::Beginner);
    rig.perform(PlayCommand::RematchAt(Level::Easy));
    assert_eq!(rig.moves(), "A");
    rig.resign(Side::South);
    rig.perform(Destination::Level(Level::Easy));
    assert_eq!(rig.moves(), "");
}

/// An earlier release knew only Ojulu. Beginner was beaten with no name, and Medium by Ariet.
fn family_of_an_earlier_release() -> Rig {
    let home = TempDir::new().unwrap();
    let write = |name: &str, text: &str| std::fs::write(home.path().join(name), text).unwrap();
    std::fs::create_dir(home.path().join("games")).unwrap();
    let players = r#"players: [(name: "Ojulu")]"#;
    write("progress.ron", &format!("Progress(version: 2, {players})"));
    for (name, level) in [("", "Beginner"), ("Ariet", "Medium")] {
        let seats = format!(r#"south: "{name}", north_computer: {level}"#);
        let game = format!(r#"Game({seats}, moves: "A", ending: Resigned(North))"#);
        write(&format!("games/{level}.ron"), &game);
    }
    Rig::open(home)
}

#[test]
fn a_new_name_that_is_in_saved_games_is_asked_whether_they_are_its_own() {
    for is_hers in [true, false] {
        let mut rig = family_of_an_earlier_release();
        rig.type_names("ariet");
        rig.perform(match is_hers {
            true => NewcomerCommand::Mine,
            false => NewcomerCommand::NotMine,
        });
        rig.perform(NewcomerCommand::NotMine);
        let mut rig = rig.restart();
        assert_eq!(rig.levels_of("Ariet").contains(&Level::Medium), is_hers);
        rig.perform(Destination::Learners);
        rig.type_new_name("Ariet", "Arietta");
        let renamed = "Arietta 1–0 Computer (Medium)".to_owned();
        assert_eq!(rig.scores().contains(&renamed), is_hers);
    }
}

#[test]
fn a_nameless_win_of_an_earlier_release_never_counts_for_two_children() {
    let mut rig = family_of_an_earlier_release();
    assert_eq!(rig.levels_of("Ojulu"), [Level::Beginner]);
    rig.type_names("Cham");
    rig.perform(NewcomerCommand::Mine);
    assert_eq!(rig.levels_of("Cham"), [Level::Beginner]);
    assert_eq!(rig.levels_of("Ojulu"), []);
    rig.perform(NoticeCommand::Undo);
    assert_eq!(rig.levels_of("Ojulu"), [Level::Beginner]);
    assert_eq!(rig.levels_of("Cham"), []);
}
