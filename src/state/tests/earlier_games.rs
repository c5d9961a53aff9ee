//! Games that an earlier release knew only by names and scores.

use std::fs;

use super::*;
use crate::record::Level;
use crate::storage::tests::id;

const TYPED: &str = "Our final\nGame(south: \"ARIET\", north: \"Omot\", // at school\n moves: \"A f\", ending: Resigned(South))";

fn game(day: u8, fields: &str) -> String {
    format!("Game(version: 2, started: \"2026-03-{day:02}T09:00:00Z\", {fields})")
}

fn earlier_home(players: &str) -> TempDir {
    let home = tempfile::tempdir().unwrap();
    let (won, pair) = (
        "ending: Resigned(North)",
        r#"south: "Ariet", north: "Omot""#,
    );
    let stopped = format!(r#"{pair}, match_game: First, moves: "A", ending: Agreed"#);
    let first = crate::storage::read_game("".as_ref(), game(4, &stopped).as_bytes()).unwrap();
    let score = first.standing().outcome().unwrap().score;
    let second = format!(
        "match_game: Second(south: {}, north: {})",
        score.south, score.north
    );
    let easy = format!(r#"south: "ariet", north_computer: Easy, {won}"#);
    fs::create_dir(home.path().join("games")).unwrap();
    for (name, text) in [
        (
            "nameless",
            game(1, &format!("north_computer: Beginner, {won}")),
        ),
        ("easy", game(2, &easy)),
        ("duplicate", game(2, &easy)),
        ("pasted", format!("Game({easy})")),
        ("friends", game(3, won)),
        ("first", game(4, &stopped)),
        ("second", game(5, &format!("{pair}, {second}, {won}"))),
        ("rematch", game(6, &format!("{pair}, {won}"))),
        ("typed", TYPED.into()),
    ] {
        fs::write(home.path().join(format!("games/{name}.ron")), text).unwrap();
    }
    let progress = format!("Progress(version: 2, current: \"Ariet\", players: [{players}])");
    fs::write(home.path().join("progress.ron"), progress).unwrap();
    fs::write(home.path().join("session.ron"), "Session(version: 1)").unwrap();
    home
}

const ARIET: &str = r#"(name: "Ariet")"#;
const SCORES: [&str; 4] = [
    "Ariet 3–1 Omot",
    "South 1–0 North",
    "Ariet 1–0 Computer (Easy)",
    "No name 1–0 Computer (Beginner)",
];

#[test]
fn they_open_with_the_same_people_levels_standings_and_matches() {
    let mut rig = Rig::open(earlier_home(ARIET));
    for _ in 0..2 {
        assert_eq!(rig.state.progress.names().count(), 1);
        // The only person with a name had the levels that were beaten with none.
        assert_eq!(rig.levels_of("Ariet"), [Level::Beginner, Level::Easy]);
        assert_eq!(rig.levels_of(""), [Level::Beginner]);
        assert_eq!(rig.scores(), SCORES);
        rig.perform(Destination::Games);
        rig.perform(GamesCommand::Open(id("first.ron"), Intent::Resume));
        assert_eq!(rig.state.play.second_game, Some(id("second.ron")));
        rig = rig.restart();
    }
    let rig = Rig::open(earlier_home(&format!("{ARIET}, (name: \"Omot\")")));
    assert_eq!(rig.levels_of("Ariet"), [Level::Easy]);
}

#[test]
fn names_are_matched_only_once_and_no_file_is_changed() {
    let mut rig = Rig::open(earlier_home(ARIET));
    rig.perform(Destination::Learners);
    rig.type_new_name("Ariet", "Ariet Omod");
    rig.perform(Destination::Games);
    rig.perform(GamesCommand::Open(id("typed.ron"), Intent::Resume));
    assert_eq!(rig.game().players.south.name, "Ariet Omod");
    rig.perform(PlayCommand::Visit(rig.game().line()[1]));
    let games = rig.home.path().join("games");
    let later = r#"south: "Ariet Omod", north_computer: Master, ending: Resigned(North)"#;
    fs::write(games.join("later.ron"), game(9, later)).unwrap();

    let mut rig = rig.restart();
    assert_eq!(
        rig.scores(),
        SCORES.map(|it| it.replace("Ariet", "Ariet Omod"))
    );
    assert_eq!(rig.levels_of("Ariet Omod"), [Level::Beginner, Level::Easy]);
    assert_eq!(fs::read_to_string(games.join("typed.ron")).unwrap(), TYPED);
}

#[test]
fn a_class_that_was_put_away_has_its_games_and_levels_when_it_is_brought_back() {
    let mut rig = Rig::open(earlier_home(""));
    rig.open_text(&format!("Results(version: 1, players: [{ARIET}])"));
    rig.finish_with(crate::learn::class::Answer::Same);
    rig.perform(Destination::Learners);
    rig.type_new_name("Ariet", "Ariet Omod");
    let mut rig = rig.restart();
    assert_eq!(
        rig.scores(),
        SCORES.map(|it| it.replace("Ariet", "Ariet Omod"))
    );
    assert_eq!(rig.levels_of("Ariet Omod"), [Level::Easy]);
}

#[test]
fn the_ids_that_were_given_to_them_stay_readable() {
    let home = earlier_home(ARIET);
    let sample = include_str!("../../../tests/samples/earlier-games-1.ron");
    fs::write(home.path().join("earlier-games.ron"), sample).unwrap();
    let mut rig = Rig::open(home);
    assert_eq!(rig.scores(), ["Ariet 2–0 Omot"]);
    rig.perform(Destination::Games);
    rig.perform(GamesCommand::Open(id("first.ron"), Intent::Resume));
    assert_eq!(rig.state.play.second_game, Some(id("second.ron")));
}
