//! Files of every released version stay readable. Never edit a sample: add one.

use super::*;
use crate::learn::progress::{Effort, Learner};
use crate::playback::Speed;
use crate::record::tests::play;
use crate::record::{Ending, Leg, Level};
use crate::rules::BySide;

pub const GAME_1: &str = include_str!("../../../tests/samples/game-1.ron");
pub const SETTINGS_1: &str = include_str!("../../../tests/samples/settings-1.ron");
const PROGRESS_1: &str = include_str!("../../../tests/samples/progress-1.ron");
const PROGRESS_2: &str = include_str!("../../../tests/samples/progress-2.ron");
const SESSION_1: &str = include_str!("../../../tests/samples/session-1.ron");
const SESSION_2: &str = include_str!("../../../tests/samples/session-2.ron");
const BLANK_SESSION_1: &str = include_str!("../../../tests/samples/session-1-blank.ron");

#[test]
fn a_game_of_version_1_opens() {
    let start = Position::opening("anywoli-short".parse().unwrap(), Side::South);
    let mut game = game_with(start, "A d B a south-resigns");
    game.go_to_depth(0);
    game.set_note("Watch who gets each four.".into()).unwrap();
    game.go_to_depth(3);
    game.set_note("South takes eight.\nIs \"C\" better?".into())
        .unwrap();
    game.go_to_depth(2);
    play(&mut game, "C");
    game.set_note("No: North gets twelve more.".into()).unwrap();
    for reply in ["b", "agreed", "b"] {
        play(&mut game, reply);
        game.go_to_depth(3);
    }
    game.title = "Feeding the other row".into();
    game.players.south.name = "Class 4".into();
    game.players.north.computer = Some(Level::Easy);
    game.started = Some("2026-03-21T09:30:00Z".parse().unwrap());
    game.tally.wins = BySide { south: 2, north: 1 };

    assert_eq!(read(GAME_1), game);
}

#[test]
fn matches_of_version_2_open() {
    const MATCH: &str = include_str!("../../../tests/samples/game-2-match.ron");
    const HOLES: &str = include_str!("../../../tests/samples/game-2-holes.ron");
    let (second, stopped) = (read(MATCH), read(HOLES));
    let first_score = BySide {
        south: 20,
        north: 28,
    };
    assert_eq!(second.leg, Some(Leg::Second { first_score }));
    assert!(second.opponents_changed);
    assert_eq!(stopped.standing().ending, Some(Ending::OnHoles));
    for game in [&second, &stopped] {
        let text = write_game(game).unwrap();
        assert_says(&text, &["version: 3"]);
        assert_eq!(read(text), *game);
    }

    let refusal = |text: String| read_game("x.ron".as_ref(), text.as_bytes()).unwrap_err();
    assert_says(
        refusal(MATCH.replace("28", "255")),
        &["match_game", "48 seeds"],
    );
    assert_says(
        refusal(HOLES.replace("moves", "match_game: First, moves")),
        &["rounds"],
    );
}

#[test]
fn house_rules_are_saved_in_full() {
    const HOUSE: &str = include_str!("../../../tests/samples/game-2-house.ron");
    let opening = |id: &str, house| {
        let rules = id.parse::<crate::rules::Rules>().unwrap().with_house(house);
        Position::opening(rules.unwrap(), Side::South)
    };
    let ours = opening("obridjie", "holes=4,seeds=5,fours=owner,ending=own-row");
    assert_eq!(read(HOUSE), game_with(ours, "A"));
    for (id, house) in [
        ("anywoli", "holes=7"),
        ("yit-nuri", ""),
        ("anywoli", "holes=8,seeds=3"),
        ("obridjie", "holes=7"),
        ("ba-awa", "again=yes"),
    ] {
        let game = game_with(opening(id, house), "A");
        assert_eq!(read(write_game(&game).unwrap()), game);
    }
}

#[test]
fn a_game_of_version_3_opens_with_its_ids_and_a_mistyped_id_is_refused() {
    const GAME_3: &str = include_str!("../../../tests/samples/game-3.ron");
    let game = read(GAME_3);
    let people = Side::BOTH.map(|side| game.players[side].person.unwrap().to_string());
    assert_eq!(people, ["0b7e41d25f3a9c01", "e3906a1c44d8b7f2"]);
    let games = [game.id, game.first_game].map(|id| id.unwrap().to_string());
    assert_eq!(games, ["7c1e52b09a4fd366", "19d4c7a0f85e2b63"]);
    assert!(game.is_lesson);
    assert_eq!(read(write_game(&game).unwrap()), game);
    let short = GAME_3.replace("0b7e41", "0b7e4");
    let refusal = read_game("x.ron".as_ref(), short.as_bytes()).unwrap_err();
    assert_says(refusal, &["Line 7", "16 hexadecimal digits"]);
}

#[test]
fn settings_of_version_1_open() {
    let settings = Settings {
        theme: ThemeChoice::Dark,
        speed: Speed::Fast,
        step_by_step: true,
        quiz: true,
        preview: Preview::WholeMove,
        flipped: true,
        face_to_face: false,
        language: None,
        letter_paper: false,
        zoom: Percent(120),
        reduced_motion: true,
        high_contrast: true,
        volume: Percent(35),
        muted: true,
        coach: true,
    };
    assert_eq!(read_settings(SETTINGS_1.as_bytes()), Ok((settings, vec![])));
}

#[test]
fn progress_and_sessions_of_version_1_open() {
    let place = Place::new();
    place.put("progress.ron", PROGRESS_1);
    place.put("session.ron", SESSION_1);
    place.put("games/2026-03-21-093000-5f3a9c01.ron", GAME_1);
    place.put("games/later.ron", "Game()");
    let startup = place.launch().1;
    let done = Effort {
        stars: Some(Stars::One),
        ..Effort::default()
    };
    let items = [
        Item::Lesson("board".into()),
        Item::Lesson("relay".into()),
        Item::Puzzle("first".into()),
    ];
    let first_player = Learner {
        efforts: items.map(|item| (item, done)).into(),
        best_streak: 7,
        ..Learner::default()
    };
    let mut progress = Progress::new(startup.progress.nameless);
    progress.person_mut(progress.nameless).record = first_player;
    progress.course_offered = true;
    assert_eq!(
        read_shared(progress.write().unwrap()),
        Ok((progress.clone(), vec![]))
    );
    let window = WindowShape {
        width: 1280,
        height: 720,
        maximized: false,
    };
    assert_eq!((startup.progress, startup.window), (progress, Some(window)));
    assert_eq!(startup.game.unwrap().1.tree(), read(GAME_1).tree());

    place.put("session.ron", BLANK_SESSION_1);
    let mut blank = Game::new(Position::opening("ba-awa".parse().unwrap(), Side::North));
    blank.players.north.computer = Some(Level::Hard);
    blank.tally.draws = 1;
    assert_eq!(place.launch().1.game, Some((None, blank)));
}

#[test]
fn progress_of_version_2_opens_and_a_bad_row_costs_only_itself() {
    let (progress, faults) = read_shared::<Progress>(PROGRESS_2).unwrap();
    assert_eq!(
        (progress.current_name().as_str(), faults),
        ("Pupil 1", vec![])
    );
    let at = "2026-03-21T09:30:00Z".parse().ok();
    let effort = Effort {
        tries: 3,
        hints: 1,
        shown: 0,
        stars: Some(Stars::Two),
        solved_at: at,
        last_at: at,
    };
    let pupil = progress.learner();
    assert_eq!(pupil.effort(&Item::Task("relay/far".into())), effort);
    assert_eq!(pupil.mistakes_due()[0].good.to_string(), "B");
    assert_eq!(progress.people()[0].record.best_streak, 7);

    let (rest, faults) = read_shared::<Progress>(PROGRESS_2.replace("12-12", "12")).unwrap();
    assert_eq!((&rest.learner().efforts, faults.len()), (&pupil.efforts, 1));
}

#[test]
fn a_session_of_version_2_gives_the_last_folder() {
    let place = Place::new();
    place.put("session.ron", SESSION_2);
    assert_eq!(place.launch().1.last_folder, Some(r"E:\Class 4".into()));
}

#[test]
fn the_examples_in_the_manual_are_what_the_app_reads_and_writes() {
    let manual = include_str!("../../../docs/file-formats.md").replace('\r', "");
    let blocks = manual.split("```ron\n").skip(1);
    let examples: Vec<_> = blocks
        .map(|rest| rest.split_once("```").unwrap().0)
        .filter(|example| !example.starts_with("HouseRules"))
        .collect();
    let [typed, full, settings, progress, session, exercises] = examples[..] else {
        panic!("the manual has {} examples", examples.len());
    };
    assert_eq!(exercises, super::exercises::TYPED);
    let mut short = game("A f B g");
    short.players.south.name = "Class 4".into();
    short.players.north.name = "Teacher".into();
    assert_eq!(read(typed), short);
    assert_eq!(write_game(&read(full)).unwrap(), full);
    assert_eq!(Settings::default().write().unwrap(), settings);
    assert_eq!(read(full).tree(), read(GAME_1).tree());
    let (read_back, _) = read_shared::<Progress>(progress).unwrap();
    assert_eq!(read_back.write().unwrap(), progress);
    let (read_back, _) = read_shared::<Session>(session).unwrap();
    assert_eq!(read_back.write().unwrap(), session);
}
