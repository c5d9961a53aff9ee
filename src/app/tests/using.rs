use eframe::egui::accesskit::Role;
use eframe::egui::{Event, ViewportEvent, ViewportId};

use super::*;

#[test]
fn two_people_play_a_whole_game_and_find_it_again() {
    let home = tempfile::tempdir().unwrap();
    let mut app = Driver::open(home.path(), ui::USUAL);
    assert!(app.shows("Play a friend"));
    while app.state().play.game().standing().to_move().is_some() {
        let standing = *app.state().play.game().standing();
        let greediest = |&hole: &_| standing.position.play(hole).unwrap().in_play();
        let mut moves: Vec<_> = standing.position.moves().collect();
        fastrand::Rng::with_seed(standing.moves.into()).shuffle(&mut moves);
        app.click_hole(moves.into_iter().min_by_key(greediest).unwrap());
        app.key(Key::End);
    }
    assert!(app.shows("and gets the last 8 for moving first"));
    let game = app.state().play.game().clone();
    assert_eq!(game.standing().position.in_play(), 0);
    drop(app);
    let mut app = Driver::open(home.path(), ui::USUAL);
    assert_eq!(*app.state().play.game(), game);
    app.click("Play again: North starts");
    assert!(app.shows("North begins."));
}

#[test]
fn keys_play_pause_step_undo_and_redo() {
    let home = tempfile::tempdir().unwrap();
    let mut app = Driver::open(home.path(), ui::USUAL);
    app.key(Key::A);
    app.key(Key::Space);
    assert!(!app.state().is_animating());
    (0..30).for_each(|_| app.key(Key::ArrowLeft));
    app.key(Key::ArrowRight);
    assert!(app.shows("South lifts the 4 seeds from hole A."));
    app.key(Key::End);
    app.key(Key::B);
    app.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(app.moves(), "A");
    app.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    assert_eq!(app.moves(), "A b");
    app.click("Moves");
    app.click("Move 1: South plays A");
    assert!(app.state().play.stage.showing().is_some() && app.moves() == "A");
}

#[test]
fn a_held_key_plays_one_move() {
    let home = tempfile::tempdir().unwrap();
    let mut app = Driver::open(home.path(), ui::USUAL);
    for _ in 0..6 {
        app.0.key_down(Key::A);
        app.0.step();
    }
    assert_eq!(app.moves(), "A");
}

#[test]
fn typing_a_name_or_a_note_plays_no_move() {
    let home = tempfile::tempdir().unwrap();
    let mut app = Driver::open(home.path(), ui::USUAL);
    app.press(Modifiers::COMMAND, Key::N);
    // The harness fails on any letter that the bundled fonts lack.
    app.0
        .get_by_role_and_label(Role::TextInput, "North’s name")
        .click();
    app.0.run_steps(2);
    app.key(Key::B);
    app.0.event(Event::Text("ɔ̈ ɛ̈ ŋ ጋምቤላ".into()));
    app.0.run_steps(2);
    app.click("North: The computer");
    assert_eq!(app.form().players.north.name, "");
    app.click("North: A person");
    app.click("Play a match, or choose who starts");
    app.click("Who starts: ɔ̈ ɛ̈ ŋ ጋምቤላ starts");
    app.click("Start the game");
    assert!(app.shows("ɔ̈ ɛ̈ ŋ ጋምቤላ begins."));
    app.click("Moves");
    app.click("Note on this move");
    app.key(Key::B);
    app.0.event(Event::Text("bad".into()));
    app.key(Key::Escape);
    assert!(app.shows("Note: bad") && app.shows("The moves will be listed here"));
    assert_eq!(
        (
            app.moves().as_str(),
            app.state().play.game().here().note.as_str()
        ),
        ("", "bad")
    );
}

#[test]
fn undoing_in_a_note_never_brings_another_games_note() {
    let home = tempfile::tempdir().unwrap();
    let mut app = Driver::open(home.path(), ui::USUAL);
    for note in ["The first game", ""] {
        app.perform(Destination::NewGame);
        app.perform(NewGameCommand::Start);
        app.key(Key::A);
        app.perform(PlayCommand::Note);
        app.0.event(Event::Text(note.into()));
        app.0.run_steps(8);
    }
    app.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(
        (
            app.moves().as_str(),
            app.state().play.game().here().note.as_str()
        ),
        ("A", "")
    );
}

#[test]
fn the_key_for_undo_brings_the_settings_back() {
    let home = tempfile::tempdir().unwrap();
    let mut app = Driver::open(home.path(), ui::USUAL);
    app.key(Key::X);
    app.click("Menu");
    app.click("Settings");
    app.perform(SettingsCommand::Defaults);
    app.press(Modifiers::COMMAND, Key::Z);
    drop(app);
    assert!(
        Driver::open(home.path(), ui::USUAL)
            .state()
            .settings
            .flipped
    );
}

#[test]
fn a_very_long_note_is_laid_out_only_as_far_as_it_is_seen() {
    let home = tempfile::tempdir().unwrap();
    let mut app = Driver::open(home.path(), ui::USUAL);
    app.perform(PlayCommand::Note);
    let note = PlayCommand::WriteNote("seed ".repeat(200_000));
    app.0
        .state_mut()
        .as_mut()
        .unwrap()
        .apply([Command::Do(note.into())]);
    app.perform(PlayCommand::Note);
    let texts = app
        .0
        .output()
        .shapes
        .iter()
        .filter_map(|shape| match &shape.shape {
            eframe::egui::Shape::Text(text) => Some(text.galley.job.text.len()),
            _ => None,
        });
    assert!((100..5000).contains(&texts.max().unwrap()));
}

#[test]
fn a_steps_sentence_leads_to_its_rule_and_back() {
    let home = tempfile::tempdir().unwrap();
    let mut app = Driver::open(home.path(), ui::USUAL);
    app.click("Step by step");
    app.key(Key::A);
    app.0.get_by_label_contains("Rule: ").click();
    app.0.run_steps(3);
    assert!(matches!(app.state().nav.top(), Screen::Rules(_)));
    app.key(Key::Escape);
    assert!(app.shows("South lifts the 4 seeds"));
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl eframe::egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        Err("the app reads files by their paths".into())
    }
}

#[test]
fn a_dropped_file_opens_and_a_second_copy_starts_a_new_game() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("typed game.ron");
    std::fs::write(&file, r#"Game(moves: "A f")"#).unwrap();
    let mut app = Driver::open(home.path(), ui::USUAL);
    app.0
        .input_mut()
        .dropped_files
        .push(std::sync::Arc::new(Dropped(file)));
    app.until(|state| state.play.game().depth() == 2);
    app.press(Modifiers::COMMAND, Key::Num3);
    app.until(|state| Driver::listed(state) == Some(1));
    assert_eq!(Driver::open(home.path(), ui::USUAL).moves(), "");
    drop(app);
    assert_eq!(Driver::open(home.path(), ui::USUAL).moves(), "A f");
}

#[test]
fn no_frame_is_asked_for_while_waiting_or_paused() {
    let home = tempfile::tempdir().unwrap();
    let mut app = Driver::open(home.path(), ui::USUAL);
    assert!(app.0.run_ok().is_some());
    app.key(Key::A);
    assert!(app.0.run_ok().is_none(), "a sowing asks for frames");
    app.key(Key::Space);
    assert!(app.0.run_ok().is_some());
}

#[test]
fn play_goes_on_with_a_notice_while_the_game_cannot_be_saved() {
    let home = tempfile::tempdir().unwrap();
    let obstacle = home.path().join("games");
    std::fs::write(&obstacle, "").unwrap();
    let mut app = Driver::open(home.path(), ui::USUAL);
    app.key(Key::A);
    app.until(|state| state.notices.unsaved.is_some());
    assert!(app.shows(&app.state().notices.unsaved.as_ref().unwrap().to_string()));
    app.key(Key::End);
    app.key(Key::A);
    let window = app
        .0
        .input_mut()
        .viewports
        .entry(ViewportId::ROOT)
        .or_default();
    window.events.push(ViewportEvent::Close);
    app.0.step();
    assert!(
        app.0.output().viewport_output[&ViewportId::ROOT]
            .commands
            .contains(&ViewportCommand::CancelClose)
    );
    std::fs::remove_file(&obstacle).unwrap();
    app.until(|state| state.notices.unsaved.is_none());
    drop(app);
    assert_eq!(Driver::open(home.path(), ui::USUAL).moves(), "A a");
}

#[test]
fn the_wheel_goes_through_the_moves_only_while_they_are_listed() {
    use eframe::egui::{Event, MouseWheelSource, MouseWheelUnit, TouchPhase, pos2, vec2};
    let home = tempfile::tempdir().unwrap();
    let mut app = Driver::open(home.path(), crate::ui::USUAL);
    for hole in ["J", "f", "B"] {
        app.perform(StageCommand::Hole(hole.parse().unwrap()));
        app.perform(crate::playback::Transport::SkipToEnd);
    }
    let turn = |app: &mut Driver, unit, up| {
        app.0.event(Event::PointerMoved(pos2(300.0, 300.0)));
        app.0.event(Event::MouseWheel {
            unit,
            delta: vec2(0.0, up),
            phase: TouchPhase::Move,
            source: MouseWheelSource::Unknown,
            modifiers: Modifiers::NONE,
        });
        app.0.run_steps(2);
        app.moves()
    };
    assert_eq!(turn(&mut app, MouseWheelUnit::Line, 1.0), "J f B");
    app.perform(PlayCommand::Moves);
    assert_eq!(turn(&mut app, MouseWheelUnit::Line, 1.0), "J f");
    assert_eq!(turn(&mut app, MouseWheelUnit::Line, 2.0), "J");
    assert_eq!(turn(&mut app, MouseWheelUnit::Point, -30.0), "J");
    assert_eq!(turn(&mut app, MouseWheelUnit::Point, -30.0), "J f");
    assert_eq!(turn(&mut app, MouseWheelUnit::Line, -5.0), "J f B");
}

#[test]
fn closing_just_after_typing_waits_to_hear_that_the_disk_is_full() {
    use crate::state::teaching::{TaskCommand, TeachCommand};
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("exercises"), "a file in the way").unwrap();
    let mut app = Driver::open(home.path(), ui::USUAL);
    app.perform(TeachCommand::MakeExercise);
    let typed = [
        TaskCommand::Mark("A".parse().unwrap()),
        TaskCommand::Question("Which?".into()),
    ];
    let commands = typed.map(|command| Command::Do(command.into()));
    app.0.state_mut().as_mut().unwrap().apply(commands);
    assert!(app.state().sets.is_empty());
    let window = app.0.input_mut().viewports.entry(ViewportId::ROOT);
    window.or_default().events.push(ViewportEvent::Close);
    app.0.step();
    let sent = &app.0.output().viewport_output[&ViewportId::ROOT].commands;
    assert!(sent.contains(&ViewportCommand::CancelClose));
    assert!(app.state().notices.unsaved.is_some());
}
