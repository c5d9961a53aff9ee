//! The table: its controls, presses on the board, and sowing by hand.

use eframe::egui::accesskit::Role;
use eframe::egui::{Event, PointerButton, Pos2, Rect, TouchDeviceId, TouchId, TouchPhase, vec2};
use egui_kittest::kittest::NodeT;

use super::*;
use crate::playback::Place;
use crate::rules::Side;

impl Driver {
    /// Beneath the header, and apart from the holes.
    fn table_controls(&self) -> Vec<(String, Rect)> {
        let header = self.0.get_by_label("New game").rect().bottom();
        let controls = self
            .0
            .query_all_by(|node| [Role::Button, Role::CheckBox].contains(&node.role()));
        let labelled = controls.map(|node| (node.accesskit_node().label().unwrap(), node.rect()));
        labelled
            .filter(|(label, rect)| rect.top() > header && !label.starts_with("Hole "))
            .collect()
    }

    fn hole_at(&self, hole: &str) -> Pos2 {
        self.0
            .get_by_label_contains(&format!("Hole {hole}, "))
            .rect()
            .center()
    }

    /// One frame, `seconds` after the last.
    fn after(&mut self, seconds: f64, event: Event) {
        let time = self.0.ctx.input(|input| input.time) + seconds;
        self.0.input_mut().time = Some(time);
        self.0.input_mut().events.push(event);
        self.0.step();
    }

    /// Presses at the first point, goes over the others, and lets go `seconds` later.
    fn press_along(&mut self, way: &[Pos2], seconds: f64) {
        self.after(1.0, Event::PointerMoved(way[0]));
        self.after(0.03, button(way[0], true));
        for &pos in &way[1..] {
            self.after(0.03, Event::PointerMoved(pos));
        }
        self.after(seconds, button(way[way.len() - 1], false));
        self.0.run_steps(2);
    }

    /// Afterwards the clock runs by itself again, for long enough to show a step.
    fn tap_and_wait(&mut self, pos: Pos2) {
        self.press_along(&[pos], 0.03);
        self.0.input_mut().time = None;
        self.0.run_steps(6);
    }

    /// Both clicks come within a tenth of a second.
    fn double_click(&mut self, pos: Pos2) {
        self.after(1.0, Event::PointerMoved(pos));
        for pressed in [true, false, true, false] {
            self.after(0.03, button(pos, pressed));
        }
    }

    fn steps_begun(&self) -> usize {
        self.state().play.stage.playback().unwrap().begun()
    }

    fn lit(&self) -> Option<Place> {
        self.state().play.stage.showing()?.next_place()
    }
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}

fn finger(id: u64, phase: TouchPhase, pos: Pos2) -> Event {
    Event::Touch {
        device_id: TouchDeviceId(0),
        id: TouchId(id),
        phase,
        pos,
        force: None,
    }
}

#[test]
fn the_board_has_most_of_the_window_and_few_controls_beside_it() {
    for size in [
        ui::SMALLEST,
        vec2(1024.0, 600.0),
        vec2(1024.0, 768.0),
        vec2(1366.0, 768.0),
        ui::USUAL,
    ] {
        let home = tempfile::tempdir().unwrap();
        let mut app = Driver::open(home.path(), size);
        app.send(Command::Paste(
            "1,0,1,0,4,0,0,0,0,0,0,0/1,0,1,0,4,0,0,0,0,0,0,0 60-24 S S".into(),
        ));
        app.perform(SetUpCommand::Start {
            step_by_step: false,
        });
        app.key(Key::A);
        app.key(Key::End);
        let board = app.0.get_by_label_contains("The board.").rect();
        assert!(board.height() >= 0.55 * size.y, "{board} in {size}");
        let controls = app.table_controls();
        assert_eq!(controls.len(), 6, "{controls:?}");
    }
}

#[test]
fn face_to_face_every_target_takes_a_finger() {
    for size in [vec2(1024.0, 600.0), ui::USUAL] {
        let home = tempfile::tempdir().unwrap();
        let mut app = Driver::open(home.path(), size);
        app.perform(SettingsCommand::FaceToFace);
        app.key(Key::A);
        app.key(Key::End);
        for verb in [
            PlayCommand::Moves.into(),
            Verb::Back,
            SettingsCommand::StepByStep.into(),
        ] {
            app.perform(verb);
            for node in app.0.query_all_by(|node| {
                [Role::Button, Role::RadioButton, Role::CheckBox].contains(&node.role())
            }) {
                let label = node.accesskit_node().label().unwrap();

                assert!(
                    node.rect().size().min_elem() >= 44.0,
                    "{label} {} in {size}",
                    node.rect().size()
                );
            }
        }
    }
}

#[test]
fn a_double_click_is_one_click() {
    let home = tempfile::tempdir().unwrap();
    let mut app = Driver::open(home.path(), ui::USUAL);
    app.double_click(app.0.get_by_label_contains("Hole A, ").rect().center());
    assert!(
        !app.state().play.stage.is_at_rest(),
        "the sowing was skipped"
    );
    app.double_click(app.0.get_by_label("Step by step").rect().center());
    assert!(app.state().settings.step_by_step);
    app.double_click(app.0.get_by_label("Menu").rect().center());
    assert!(app.shows("Save a copy"));
}

#[test]
fn a_notice_moves_nothing_and_covers_no_control() {
    let home = tempfile::tempdir().unwrap();
    let mut app = Driver::open(home.path(), ui::SMALLEST);
    let places = |app: &Driver| {
        (
            app.0.get_by_label_contains("Hole a, ").rect(),
            app.0.get_by_label("Step by step").rect(),
        )
    };
    let before = places(&app);
    app.send(Command::Warn(Notice::ClosingUnsaved));
    assert_eq!(places(&app), before);
    let notice = app.0.get_by_label_contains("not saved").rect();
    assert!(!notice.intersects(before.0));
}

#[test]
fn the_board_holds_still_and_a_side_panel_only_scales_it() {
    for size in [ui::SMALLEST, vec2(1366.0, 768.0)] {
        let home = tempfile::tempdir().unwrap();
        let mut app = Driver::open(home.path(), size);
        let board = |app: &Driver| app.0.get_by_label_contains("The board.").rect();
        let at_first = board(&app);
        for key in [Key::A, Key::S, Key::Q, Key::End, Key::T, Key::S] {
            app.key(key);
            assert_eq!(board(&app), at_first, "after {key:?}");
        }
        app.perform(PlayCommand::Finish);
        assert_eq!(board(&app), at_first);
        app.perform(PlayCommand::AgreeToStop);
        app.key(Key::End);
        assert!(app.state().play.has_result());
        assert_eq!(board(&app), at_first);
        app.perform(PlayCommand::Moves);
        assert!(board(&app).width() < at_first.width());
        assert!((board(&app).aspect_ratio() - at_first.aspect_ratio()).abs() < 0.01);
    }
}

#[test]
fn a_seat_is_spoken_with_what_is_still_to_come_and_no_stray_stops() {
    let home = tempfile::tempdir().unwrap();
    let app = Driver::open(home.path(), ui::USUAL);
    app.0
        .get_by_label("North: 0 captured, 52 more to pass the line");
    app.0
        .get_by_label("South: 0 captured, gets the last 8, 44 more to pass the line, Your turn");
}

#[test]
fn a_long_press_plays_a_hole_only_if_it_begins_and_ends_there_in_turn() {
    let home = tempfile::tempdir().unwrap();
    let mut app = Driver::open(home.path(), ui::USUAL);
    app.press_along(&[app.hole_at("A"), app.hole_at("B")], 3.0);
    assert_eq!(app.moves(), "");
    app.press_along(&[app.hole_at("A")], 3.0);
    assert_eq!(app.moves(), "A");

    // This one begins while the seeds are still travelling.
    let north = app.hole_at("a");
    app.after(0.03, Event::PointerMoved(north));
    app.after(0.03, button(north, true));
    app.perform(StageCommand::Transport(
        crate::playback::Transport::SkipToEnd,
    ));
    app.after(3.0, button(north, false));
    assert_eq!(app.moves(), "A");
}

#[test]
fn a_resting_finger_does_not_block_the_other_players_tap() {
    let home = tempfile::tempdir().unwrap();
    let mut app = Driver::open(home.path(), ui::USUAL);
    let (resting, tapped) = (app.hole_at("c"), app.hole_at("B"));
    app.after(1.0, Event::PointerMoved(resting));
    app.0
        .input_mut()
        .events
        .push(finger(1, TouchPhase::Start, resting));
    app.after(0.03, button(resting, true));
    app.after(1.0, finger(2, TouchPhase::Start, tapped));
    app.after(0.1, finger(2, TouchPhase::End, tapped));
    assert_eq!(app.moves(), "B");
    app.key(Key::End);
    app.0
        .input_mut()
        .events
        .push(finger(1, TouchPhase::End, resting));
    app.after(1.0, button(resting, false));
    assert_eq!(app.moves(), "B");
}

#[test]
fn by_hand_only_the_lit_place_takes_a_step_and_a_miss_says_where() {
    let home = tempfile::tempdir().unwrap();
    let mut app = Driver::open(home.path(), ui::USUAL);
    app.send(Command::Paste(
        "2,3,1,0,0,0,0,0,0,0,0,2/4,4,4,4,0,0,0,0,0,0,0,0 36-36 S S".into(),
    ));
    app.perform(SetUpCommand::Start { step_by_step: true });
    app.press_along(&[app.hole_at("A")], 0.03);
    app.press_along(&[app.hole_at("C")], 0.03);
    assert!(app.steps_begun() == 1 && app.shows("This seed goes in hole B."));
    app.press_along(&[app.hole_at("B")], 0.03);
    assert_eq!(app.lit(), Some(Place::Store(Side::South)));

    let stores = ["North", "South"].map(|name| {
        app.0
            .get_by_label_contains(&format!("{name}: 36"))
            .rect()
            .center()
    });
    app.press_along(&[stores[0]], 0.03);
    assert!(app.steps_begun() == 2 && app.shows("they are South’s"));
    app.press_along(&[stores[1]], 0.03);
    assert_eq!(app.steps_begun(), 3);
    // The last seed and the relay are at one hole, and the second click is not lost.
    app.double_click(app.hole_at("C"));
    assert_eq!(app.steps_begun(), 5);

    app.0.get_by_label_contains("Hole k, ").click_accesskit();
    app.0.run_steps(2);
    assert_eq!(app.steps_begun(), 6);
    app.0.get_by_label_contains("Hole k, ").focus();
    app.0.run_steps(2);
    app.key(Key::Enter);
    assert_eq!(app.steps_begun(), 7);
}

#[test]
fn a_drag_along_the_row_drops_seed_after_seed_and_stops_at_the_relay() {
    let home = tempfile::tempdir().unwrap();
    let mut app = Driver::open(home.path(), ui::USUAL);
    app.key(Key::S);
    app.key(Key::A);
    app.press_along(&["D", "H"].map(|hole| app.hole_at(hole)), 0.03);
    assert_eq!(app.steps_begun(), 1);
    app.press_along(&["A", "B", "H"].map(|hole| app.hole_at(hole)), 0.03);
    assert_eq!(app.steps_begun(), 5);
}

#[test]
fn nothing_is_lit_while_a_question_is_open() {
    let home = tempfile::tempdir().unwrap();
    let mut app = Driver::open(home.path(), ui::USUAL);
    app.perform(SettingsCommand::Quiz);
    app.key(Key::A);
    app.0.run_steps(4);
    assert!(app.state().play.question().is_some());
    assert_eq!(app.lit(), None);
}

#[test]
fn a_click_too_many_on_skip_does_not_replay_the_computers_move() {
    let home = tempfile::tempdir().unwrap();
    let mut app = Driver::open(home.path(), ui::USUAL);
    let mut lessons = crate::learn::course::course().iter();
    let first_game = lessons.position(|lesson| lesson.id == "first-game");
    app.perform(Destination::Lesson(first_game.unwrap()));
    app.key(Key::C);
    let mut skip = Pos2::ZERO;
    for _ in 0..50 {
        let attempt = &app.exercise().attempt;
        if attempt.played.len() == 2 && attempt.phase() == exercise::Phase::Asking {
            break;
        } else if app.shows("Next step") {
            app.click("Next step");
        } else if let Some(button) = app.0.query_by_label("Skip") {
            skip = button.rect().center();
            app.click("Skip");
        }
        app.0.run_steps(2);
    }
    assert!(app.shows("Watch again"));
    app.press_along(&[skip], 0.03);
    assert!(app.exercise().attempt.stage.is_at_rest());
    assert!(app.0.get_by_label("Skip").rect().contains(skip));
}

#[test]
fn a_four_gives_its_reason_to_a_pointer_or_a_finger_and_plays_nothing() {
    let home = tempfile::tempdir().unwrap();
    let mut app = Driver::open(home.path(), ui::USUAL);
    app.send(Command::Paste("1. J f 2. B g 3. E j 4. C c 5. G".into()));
    app.key(Key::End);
    let (before, reason) = (app.moves(), "Hole g reached four");
    let told = |app: &Driver| app.0.query_all_by_label_contains(reason).count();
    let chip = |app: &Driver, hole| {
        let mut nodes = app.0.query_all_by_role(Role::Image);
        let label = format!("Hole {hole} reached four");
        let is_it = |node: &egui_kittest::Node| {
            let name = node.accesskit_node().label();
            name.is_some_and(|name| name.starts_with(&label))
        };
        nodes.find(is_it).unwrap().rect().center()
    };
    let unasked = told(&app);
    app.after(1.0, Event::PointerMoved(chip(&app, "g")));
    app.0.run_steps(2);
    assert!(told(&app) > unasked);
    app.after(0.1, Event::PointerGone);
    app.0.run_steps(2);
    assert_eq!(told(&app), unasked);

    // Hole f has a seed in it, and North is to move.
    for hole in ["f", "g"] {
        let at = chip(&app, hole);
        app.after(1.0, finger(1, TouchPhase::Start, at));
        app.after(0.1, finger(1, TouchPhase::End, at));
        app.0.run_steps(2);
    }
    assert!(told(&app) > unasked);
    assert_eq!(app.moves(), before);
    app.press_along(&[app.hole_at("f")], 0.03);
    assert_eq!(app.moves(), format!("{before} f"));
}

#[test]
fn face_to_face_the_far_player_undoes_steps_and_answers_from_their_own_side() {
    let home = tempfile::tempdir().unwrap();
    let mut app = Driver::open(home.path(), vec2(1024.0, 600.0));
    app.perform(SettingsCommand::FaceToFace);
    app.send(Command::Paste("1,3,0,0,0,2/3,0,0,1,1,1 16-20 S S".into()));
    app.perform(SetUpCommand::Start {
        step_by_step: false,
    });
    let far = |app: &mut Driver, label: &str| {
        let button = app.0.get_by_label(&format!("{label}: North")).rect();
        assert!(button.bottom() <= app.0.get_by_label_contains("The board.").rect().top());
        app.tap_and_wait(button.center());
    };
    far(&mut app, "Hint");
    assert!(!matches!(app.state().play.advice, Advice::None));

    // North stands to lose, so South cannot agree for them.
    app.perform(PlayCommand::Finish);
    assert!(app.0.query_by_label("Yes, stop").is_none());
    far(&mut app, "Yes, stop");
    assert!(app.state().play.game().is_over());
    app.perform(PlayCommand::Undo);

    app.perform(SettingsCommand::Quiz);
    for hole in ["A", "B"] {
        app.tap_and_wait(app.hole_at(hole));
    }
    far(&mut app, "North");
    assert!(app.state().play.correction().is_some());
    far(&mut app, "Next step");
    assert_eq!(app.steps_begun(), 3);
    app.key(Key::End);
    far(&mut app, "Undo");
    assert_eq!(app.moves(), "");
}

#[test]
fn the_final_move_has_few_controls_and_can_be_stepped_back_from_the_result() {
    let home = tempfile::tempdir().unwrap();
    let mut app = Driver::open(home.path(), ui::USUAL);
    app.send(Command::Paste("1,3,0,0,0,2/3,0,0,1,1,1 24-12 S S".into()));
    app.perform(SetUpCommand::Start { step_by_step: true });
    app.perform(SettingsCommand::Quiz);
    app.key(Key::A);
    while !app.state().play.has_result() {
        let controls = app.table_controls();
        assert!(controls.len() <= 7, "{controls:?}");
        match app.state().play.question().map(|it| it.answer().place()) {
            Some(Place::Hole(hole)) => app.click_hole(hole),
            Some(_) => app.click("South"),
            None => app.0.step(),
        }
    }
    app.key(Key::End);
    app.click("Step back");
    assert_eq!(app.steps_begun(), 3);
}
