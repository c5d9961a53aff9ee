//! Round trips, and files as people really keep them.

use fastrand::Rng;
use jiff::Timestamp;

use super::samples::{GAME_1, SETTINGS_1};
use super::*;
use crate::playback::Speed;
use crate::record::tests::random_action;
use crate::record::{Level, MAX_NAME_CHARS};
use crate::rules::tests::{every_game_and_size, random_position};

fn random_text(rng: &mut Rng) -> String {
    const AWKWARD: &[&str] = &[
        "\"",
        "\\",
        "\n",
        "\r\n",
        "\t",
        "\0",
        "'",
        "//",
        "/*",
        "*/",
        "r#\"",
        ")",
        "(",
        ",",
        ":",
        "“",
        "”",
        "\u{a0}",
        "\u{feff}",
        "\u{202e}",
        "\u{1a}",
        "\u{85}",
        "\u{fffd}",
        "ɔ̈",
        "ጨዋታ",
        "لعبة",
        "🌱",
        " ",
        "{ $x }",
        "version: 9",
    ];
    let piece = |rng: &mut Rng| match rng.u8(..4) {
        0 => rng.char(..).to_string(),
        _ => AWKWARD[rng.usize(..AWKWARD.len())].to_owned(),
    };
    (0..rng.usize(..8)).map(|_| piece(rng)).collect()
}

fn random_game(rules: Rules, rng: &mut Rng) -> Game {
    let mut game = Game::new(match rng.bool() {
        true => Position::opening(rules, Side::BOTH[rng.usize(..2)]),
        false => random_position(rules, rng),
    });
    for _ in 0..rng.usize(..400) {
        match (rng.u8(..40), random_action(game.standing(), rng)) {
            (0, _) => game.promote(),
            (1, _) => game.delete_variation(),
            (2..=4, _) => game.set_note(random_text(rng)).unwrap(),
            (5, _) => game.go_to_depth(game.depth().saturating_sub(1)),
            (6, _) | (_, None) => game.go_to_depth(rng.usize(..game.line().len())),
            (_, Some(action)) => game.play(action).unwrap(),
        }
    }
    game.title = random_text(rng);
    for side in Side::BOTH {
        game.players[side].name = random_text(rng);
        game.players[side].computer = Level::ALL.get(rng.usize(..8)).copied();
        game.tally.wins[side] = rng.u32(..) >> rng.u32(..32);
    }
    let some_time = Timestamp::from_nanosecond(rng.i128(0..1 << 62)).unwrap();
    let times = [some_time, Timestamp::MIN, Timestamp::MAX];
    game.started = times.get(rng.usize(..4)).copied();

    game
}

#[test]
fn every_game_reads_back_equal() {
    let mut rng = Rng::with_seed(1);
    for rules in every_game_and_size() {
        for _ in 0..60 {
            let game = random_game(rules, &mut rng);
            let text = write_game(&game).unwrap();
            assert!(read(&text) == game, "{text}");
            ron::from_str::<ron::Value>(&text).unwrap();
        }
    }
}

#[test]
fn every_setting_and_any_progress_reads_back_equal() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..200 {
        let settings = Settings {
            theme: [ThemeChoice::System, ThemeChoice::Dark, ThemeChoice::Light][rng.usize(..3)],
            speed: rng.choice(Speed::ALL).unwrap(),
            step_by_step: rng.bool(),
            quiz: rng.bool(),
            preview: [Preview::Off, Preview::FirstLap, Preview::WholeMove][rng.usize(..3)],
            flipped: rng.bool(),
            face_to_face: rng.bool(),
            letter_paper: rng.bool(),
            language: crate::storage::LanguageCode::new(["", "am", "pt-BR"][rng.usize(..3)]),
            zoom: Percent(rng.u16(70..=200)),
            reduced_motion: rng.bool(),
            high_contrast: rng.bool(),
            volume: Percent(rng.u16(..=100)),
            muted: rng.bool(),
            coach: rng.bool(),
        };
        let text = settings.write().unwrap();
        ron::from_str::<ron::Value>(&text).unwrap();
        assert_eq!(read_settings(text.as_bytes()), Ok((settings, vec![])));
        let mut progress = Progress::default();
        for _ in 0..rng.u8(..4) {
            let player = crate::record::PersonId::fresh(&mut rng);
            let name = Name::new(&random_text(&mut rng));
            progress.apply(ProgressChange::Add(vec![(player, name)]));
            progress.apply(lesson_done(&random_text(&mut rng)));
            progress.apply(ProgressChange::Streak(player, rng.u32(..)));
            progress.apply(ProgressChange::Choose(player));
        }
        assert_eq!(
            read_shared(progress.write().unwrap()),
            Ok((progress, vec![]))
        );
    }
}

#[test]
fn names_stay_legible_in_the_file() {
    let mut game = game("");
    game.title = "ɔ̈ ɛ̈ ŋ ጨዋታ it's".into();
    assert_says(write_game(&game).unwrap(), &["title: \"ɔ̈ ɛ̈ ŋ ጨዋታ it's\","]);
}

#[test]
fn what_would_be_refused_is_not_written() {
    let mut game = game("A");
    game.title = "ጨ".repeat(MAX_NAME_CHARS);
    assert_eq!(read(write_game(&game).unwrap()), game);
    let longest = game.clone();
    game.title.push('x');
    assert_says(write_game(&game).unwrap_err(), &["title", "200"]);

    let place = Place::new();
    quietly(&mut place.launch().0, save("long.ron", &game));
    assert_eq!(place.game("long.ron"), longest);
}

/// The same text as editors, word processors and people leave it.
fn disguises(text: &str) -> Vec<Vec<u8>> {
    let text = text.replace('\r', "");
    let marked = format!("\u{feff}{text}");
    let mut files: Vec<Vec<u8>> = vec![
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    let texts = [
        format!("\u{feff}{marked}"),
        marked,
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace("    ", "\t"),
        text.replace("    ", "\u{a0}\u{202f}\u{200b}"),
        text.replace("version: ", "version\u{a0}:\u{a0}"),
        text.replace('\n', "\n\n  \n"),
        text.replace('\n', " // a \"remark, (it's open\n"),
        text.replace("    ", "/* a /* nested */ \"one) */"),
        text.replace(",\n)", "\n)").trim_end().to_owned(),
        text.replace("    version: 3,\n", ""),
        text[text.find('(').unwrap()..].to_owned(),
        format!("#![enable(implicit_some)]\n{text}// the end"),
        format!("{text}\u{1a}"),
        format!("Our \"best Game (so far)\n\n{text}"),
        format!("```ron\n{text}```\n"),
        text.replace("\"Feeding the other row\"", "“Feeding the other row”"),
    ];
    files.extend(texts.map(String::into_bytes));
    files
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let text = GAME_1.replace("Class 4", "Café\u{a0}“€” // 4");
    let game = read(&text);
    assert_eq!(game.players.south.name, "Café\u{a0}“€” // 4");
    for bytes in disguises(&text) {
        assert!(read(&bytes) == game, "{}", String::from_utf8_lossy(&bytes));
    }
    for bytes in disguises(SETTINGS_1) {
        assert_eq!(read_settings(&bytes), read_settings(SETTINGS_1.as_bytes()));
    }
}

#[test]
fn a_typed_game_needs_only_its_moves() {
    for text in [
        "Game(moves: \"A f B\")",
        "(moves: \"1. A, f\u{a0}2. B\")",
        "Game(moves: “A f B”)",
        "Game(moves: r#\"A f\nB\"#, ending: None, rules: Some(\"Anywoli\"))",
        "Game(moves: \"A f B\", place: (line: 7, after: 1))",
        "Game(moves: \"A f B\", place: (after: 90))",
    ] {
        assert_eq!(read(text), game("A f B"), "{text}");
    }
    let sized = read("Game(holes: 8, starter: North, started: \"2026-03-21\u{a0}09:30\")");
    let rules = Rules::default().with_holes_per_row(8).unwrap();
    assert_eq!(*sized.start(), Position::opening(rules, Side::North));
    let local = jiff::tz::TimeZone::system().to_datetime(sized.started.unwrap());
    assert_eq!(local.to_string(), "2026-03-21T09:30:00");
}

#[test]
fn dates_are_read_as_people_type_them() {
    let started = |date: &str| read(format!("Game(started: {date:?})")).started;
    for (clean, typed) in [
        (
            "2026-03-21",
            "2026-3-21|2026/3/21|21.03.2026|3/21/2026|21 March 2026|Mar 21, 2026",
        ),
        ("2026-04-04", "4/4/2026|2026.4.4"),
        (
            "2026-03-21T09:30",
            "2026-03-21 9:30|2026-3-21T9:30:00|21/3/2026, 9:30 am",
        ),
        ("2026-03-21T21:30", "2026-3-21 9:30 PM"),
        (
            "2026-03-21T06:30Z",
            "2026-3-21 6:30Z|2026-03-21 06:30 UTC|2026-3-21 9:30 +03:00",
        ),
    ] {
        for date in typed.split('|') {
            assert_eq!(started(date), started(clean), "{date}");
        }
    }
    for date in [
        "26-3-21",
        "2026-2-30",
        "2026-21-3",
        "2026 311",
        "2026-3-21 25:00",
        "2026-3-21 9",
    ] {
        let text = format!("Game(started: {date:?})");
        assert_says(
            read_game("a.ron".as_ref(), text.as_bytes()).unwrap_err(),
            &["not a date"],
        );
    }
}

#[test]
fn a_game_opens_from_a_finished_position_that_play_cannot_reach() {
    let start = "4,4,4,4/4,4,4,4 0-0 - S";
    let game = read(format!("Game(position: {start:?})"));
    assert_eq!(game.start().to_string(), start);
    assert_eq!(read(write_game(&game).unwrap()), game);
}

#[test]
fn a_typed_game_that_north_began_keeps_its_sides() {
    let start = Position::opening(Rules::default(), Side::North);
    assert_eq!(read("Game(moves: \"a F b\")"), game_with(start, "a F b"));
}

#[test]
fn one_bad_setting_is_named_and_falls_back_alone() {
    let sample = SETTINGS_1.replace('\r', "");
    let others = Settings {
        zoom: Settings::default().zoom,
        ..read_settings(sample.as_bytes()).unwrap().0
    };
    for (line, named) in [
        ("zoom: 900,", "70 to 200"),
        ("zoom: -1,", "“zoom”"),
        ("zoom: very big,", "whole number"),
        ("zoom: [1, (a: 2)],", "“zoom”"),
        ("zoom: 1],", "“zoom”"),
        ("zoom: ,", "“zoom”"),
        ("zoom:", "“zoom”"),
        ("zoom = 120,", "“zoom = 120”"),
        ("zoom = 120", "“zoom = 120”"),
        ("zom: 120,", "“zom”"),
        ("zom: 120", "“zom”"),
    ] {
        let text = sample.replace("zoom: 120,", line);
        let (settings, faults) = read_settings(text.as_bytes()).unwrap();
        assert_eq!((settings, faults.len()), (others, 1), "{line}");
        assert_says(&faults[0], &["Line 9, column 5", named]);
    }
}

#[test]
fn settings_forgive_case_quotes_and_a_missing_comma() {
    let text = "(theme: \"dark\"\n zoom:\n 120%, muted: True, volume: 1, volume: 2)";
    let (settings, faults) = read_settings(text.as_bytes()).unwrap();
    let meant = Settings {
        theme: ThemeChoice::Dark,
        zoom: Percent(120),
        muted: true,
        volume: Percent(2),
        ..Settings::default()
    };
    assert_eq!((settings, faults.len()), (meant, 1));
    assert_says(&faults[0], &["“volume”", "twice"]);
}

#[test]
fn whatever_is_read_from_a_mangled_file_can_be_saved_again() {
    let mut rng = Rng::with_seed(3);
    let mut accepted = 0;
    for round in 0..10_000 {
        let mut bytes = Vec::from([GAME_1, SETTINGS_1][round % 2]);
        for _ in 0..rng.usize(1..4) {
            let at = rng.usize(..bytes.len());
            match rng.u8(..4) {
                0 => bytes[at] = rng.u8(..),
                1 => bytes[at] = bytes[rng.usize(..bytes.len())],
                2 => drop(bytes.remove(at)),
                _ => drop(bytes.splice(at..at, random_text(&mut rng).into_bytes())),
            }
        }
        if let Ok(game) = read_game("test.ron".as_ref(), &bytes) {
            assert_eq!(read(write_game(&game).unwrap()), game);
            accepted += 1;
        }
        if let Ok((settings, _)) = read_settings(&bytes) {
            let again = read_settings(settings.write().unwrap().as_bytes());
            assert_eq!(again, Ok((settings, vec![])));
        }
    }
    assert!(accepted > 100, "only {accepted} games got past the syntax");
}
