//! The calm table.

use eframe::egui::accesskit::Role;
use eframe::egui::{Event, PointerButton, Pos2, Rect, vec2};
use egui_kittest::kittest::NodeT;

use super::*;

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

    /// Both clicks come within a tenth of a second.
    fn double_click(&mut self, pos: Pos2) {
        let mut time = self.0.ctx.input(|input| input.time) + 1.0;
        for pressed in [None, Some(true), Some(false), Some(true), Some(false)] {
            time += 0.03;
            let input = self.0.input_mut();
            input.time = Some(time);
            input
                .events
                .push(
                    pressed.map_or(Event::PointerMoved(pos), |pressed| Event::PointerButton {
                        pos,
                        button: PointerButton::Primary,
                        pressed,
                        modifiers: Modifiers::NONE,
                    }),
                );
            self.0.step();
        }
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
        vec2(540.0, 960.0),
        vec2(768.0, 1024.0),
    ] {
        let home = tempfile::tempdir().unwrap();
        let mut app = Driver::open(home.path(), size);
        app.send(Command::Paste(
            "1,0,1,0,4,0,0,0,0,0,0,0/1,0,1,0,4,0,0,0,0,0,0,0 60-24 S S".into(),
        ));
        app.perform(EditorCommand::Start {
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
    for size in [vec2(1024.0, 600.0), vec2(600.0, 1024.0)] {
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
