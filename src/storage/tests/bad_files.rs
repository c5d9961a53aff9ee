//! Each bad file gets a message with its name and the cause, and stays as it is.

use super::samples::{GAME_1, SETTINGS_1};
use super::*;

#[track_caller]
fn refused(bytes: impl AsRef<[u8]>, parts: &[&str]) {
    let problem = read_game("bad.ron".as_ref(), bytes.as_ref()).unwrap_err();
    assert_says(&problem, &["“bad.ron”"]);
    assert_says(&problem, parts);
    let message = problem.to_string();
    assert!(message.len() < 500 && !message.contains(char::is_control));
}

#[test]
fn what_is_no_game_at_all_is_called_that() {
    refused("", &["is empty"]);
    refused("\u{feff} \n// nothing\n", &["is empty"]);
    refused([0; 4096], &["NUL"]);
    refused("Game(\n  moves: \"A\0\0\0", &["NUL"]);
    refused(b"G\0a\0m\0e\0(\0)\0", &["Save As", "UTF-8"]);
    for other in [
        "Dear class, (please) bring seeds.",
        "{\"moves\": [1, 2]}",
        SETTINGS_1,
    ] {
        refused(other, &["not an Anywoli game"]);
    }
    assert_says(
        read_settings(GAME_1.as_bytes()).unwrap_err(),
        &["Settings("],
    );
}

#[test]
fn a_file_cut_anywhere_is_called_cut_short() {
    let text = GAME_1.trim_end().replace("Class 4", "ጨዋታ");
    for length in 1..text.len() {
        refused(&text.as_bytes()[..length], &["cut short"]);
    }
    for length in 1..SETTINGS_1.trim_end().len() {
        let cause = read_settings(&SETTINGS_1.as_bytes()[..length]).unwrap_err();
        assert_says(cause, &["cut short"]);
    }
}

#[test]
fn a_fault_of_syntax_is_given_with_its_line_and_column() {
    for (field, place, cause) in [
        ("mvoes: \"A\"", "column 3", "no field called “mvoes”"),
        ("tally: (suoth: 1)", "column 11", "no field called “suoth”"),
        ("ending: Resign", "column 11", "“Resign” cannot go here"),
        ("moves: A", "column 10", "quotation marks"),
        ("moves: \"A\" south: \"\"", "column 14", "comma"),
        ("moves = \"A\"", "column 9", "“:” is missing"),
        ("holes: many", "column 10", "whole number"),
        ("title: \"C:\\games\"", "column 15", "backslash"),
        ("rules: \"ba-awa\"", "column 3", "“rules” is there twice"),
        ("version: \"1\"", "column 3", "In “version”"),
    ] {
        let text = format!("Game(\n  rules: \"anywoli\",\n  {field},\n)");
        refused(text, &[&format!("Line 3, {place}:"), cause]);
    }
    refused(
        "Game(notes: [Café])",
        &["column 14", "“Café” does not belong"],
    );
    refused("Game()\nGame()", &["Line 2, column 1", "more text"]);
    refused(b"Game(south: \x93Caf\xe9\x94)", &["Save As", "UTF-8"]);
}

#[test]
fn a_fault_of_meaning_is_given_with_its_field_or_move() {
    let opening = "position: \"4,4,4,4/4,4,4,4 0-0 S S\"";
    let variation = |fields| format!("moves: \"A f\", variations: [({fields})]");
    for (fields, cause) in [
        (
            "moves: \"A f B g C\"".into(),
            "Move 5 (“C”): Hole C is empty",
        ),
        ("moves: \"A Z\"".into(), "Move 2 (“Z”)"),
        ("moves: \"A B\"".into(), "Move 2 (“B”)"),
        ("moves: \"1 5 3\"".into(), "letters of holes"),
        ("moves: \"A\", ending: Called".into(), "In “ending”"),
        ("rules: \"chess\"".into(), "no game called “chess”"),
        ("holes: 13".into(), "In “holes”"),
        ("started: \"01/02/2026\"".into(), "either way round"),
        (
            opening.replace("4 0", "3 0"),
            "“position”: One seed is missing",
        ),
        (format!("{opening}, holes: 6"), "In “holes”"),
        (format!("{opening}, starter: North"), "In “starter”"),
        (format!("south: \"{}\"", "x".repeat(201)), "In “south”"),
        ("notes: [(after: 1, text: \"x\")]".into(), "no move 1"),
        (
            "notes: [(after: 0, text: \"x\"), (after: 0, text: \"y\")]".into(),
            "two notes",
        ),
        (
            variation("after: 1, moves: \"c\""),
            "Variation 1: Move 2 (“c”)",
        ),
        (variation("after: 3, moves: \"a\""), "no move 3"),
        (variation("from: 1, after: 1, moves: \"a\""), "No line 1"),
        (variation("line: 0, after: 1, moves: \"a\""), "Another line"),
        (variation("moves: \"a\""), "“after” is missing"),
    ] {
        refused(format!("Game({fields})"), &[cause]);
    }
}

#[test]
fn a_newer_version_is_reported_before_anything_that_it_added() {
    let newer = "(clock: 5 min, moves: [A], version: 20)";
    refused(format!("Game{newer}"), &["newer"]);
    refused("Game(version: 99999999999999999999999)", &["newer"]);
    assert_says(read_settings(newer.as_bytes()).unwrap_err(), &["newer"]);
}

#[test]
fn a_bad_last_game_is_reported_listed_and_left_alone() {
    let place = Place::new();
    quietly(&mut place.launch().0, save("a.ron", &game("A")));
    place.put("games/a.ron", "Game(moves: \"A c\")");
    let (mut store, startup) = place.launch();
    assert_eq!((startup.game, startup.problems.len()), (None, 1));
    assert_says(&startup.problems[0], &["“a.ron”", "Move 2"]);
    quietly(&mut store, save("b.ron", &game("B")));
    let entries = listed(store.handle(Request::List));
    let problems: Vec<_> = entries
        .into_iter()
        .filter_map(|entry| entry.summary.err())
        .collect();
    assert_eq!(problems, startup.problems);
    failure(&store.handle(Request::Open(id("a.ron"), Intent::Resume)));
    failure(&store.handle(Request::Rename(id("a.ron"), "x".into())));
    assert_eq!(place.text("games/a.ron"), "Game(moves: \"A c\")");
}

#[test]
fn a_shared_file_with_a_fault_is_left_until_it_must_be_written_and_then_set_aside() {
    let lesson = Request::ChangeProgress(lesson_done("relay"));
    let mute = changing(|settings| settings.muted = true);
    for (name, request) in [
        ("settings", mute),
        ("progress", lesson),
        ("session", save("a.ron", &game("A"))),
    ] {
        let (place, file) = (Place::new(), format!("{name}.ron"));
        for (text, aside) in [
            ("(version: 0)", "unreadable"),
            ("\0\0", "unreadable-2"),
            ("(misspelt: 1)", "unreadable-3"),
        ] {
            let aside = format!("{name}.{aside}.ron");
            place.put(&file, text);
            let (mut store, startup) = place.launch();
            assert_says(&startup.problems[0], &[&file]);
            listed(store.handle(Request::List));
            assert_eq!(place.text(&file), text);
            assert_says(failure(&store.handle(request.clone())), &[&aside]);
            assert_eq!(place.text(&aside), text);
            assert_eq!(place.launch().1.problems, []);
        }
    }
}

#[test]
fn a_newer_shared_file_stays_as_it_is_and_is_told_of_once() {
    const NEWER: &str = "(version: 99, stars: {\"relay\": 3})";
    let names = ["settings.ron", "progress.ron", "session.ron"];
    for from_the_start in [true, false] {
        let place = Place::new();
        let put = || names.map(|name| place.put(name, NEWER));
        from_the_start.then(put);
        let (mut store, Startup { mut problems, .. }) = place.launch();
        put();
        for moves in ["A", "A f"] {
            store.accept(changing(|settings| settings.muted = true));
            store.accept(Request::ChangeProgress(ProgressChange::CourseOffered));
            for report in store.handle(save("a.ron", &game(moves))) {
                problems.push(failure(&[report]).clone());
            }
        }
        assert!(store.close().is_empty());
        for name in names {
            assert_eq!(place.text(name), NEWER);
            let notice = FileError::LeftToNewer(name.into());
            assert_eq!(problems.iter().filter(|told| **told == notice).count(), 1);
        }
    }
}

#[test]
fn a_file_that_is_not_utf8_opens_with_a_notice_and_is_never_written_over() {
    let bytes = b"Game(south: \"\xcf\xe5\xf2\xff\", moves: \"A\")";
    let place = Place::new();
    place.put("games/a.ron", bytes);
    place.put("outside.ron", [&bytes[..], b"\n"].concat());
    let (mut store, startup) = place.launch();
    assert_says(&startup.problems[0], &["a.ron", "Save As", "UTF-8"]);
    assert_eq!(startup.game.unwrap().1.players.south.name, "����");
    for request in [
        Request::Open(id("a.ron"), Intent::Resume),
        Request::Import(place.path("outside.ron")),
    ] {
        let reports = store.handle(request);
        assert!(matches!(reports[0], Report::Opened(..)));
        assert_says(failure(&reports[1..]), &["UTF-8"]);
    }
    let reports = store.handle(save("a.ron", &game("A f")));
    assert_says(failure(&reports), &["a-2.ron", "UTF-8"]);
    assert_eq!(fs::read(place.path("games/a.ron")).unwrap(), bytes);
    let copy = write_game(&game("A")).unwrap().into_bytes();
    failure(&store.handle(Request::Export(place.path("outside.ron"), copy)));
}

#[test]
fn good_settings_outlive_a_bad_one() {
    let place = Place::new();
    place.put("settings.ron", "(theme: Dark, zoom: 5)");
    place
        .launch()
        .0
        .handle(changing(|settings| settings.muted = true));
    let settings = place.launch().1.settings;
    assert_eq!((settings.theme, settings.muted), (ThemeChoice::Dark, true));
}

#[test]
fn the_session_cannot_point_out_of_the_library() {
    let place = Place::new();
    place.put("outside.ron", GAME_1);
    place.put("games/notes.txt", "");
    place.put("session.ron", "Session(last_game: \"../outside.ron\")");
    let startup = place.launch().1;
    assert_eq!(startup.game, None);
    assert_says(&startup.problems[0], &["last_game"]);
}
