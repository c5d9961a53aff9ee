//! Drives the whole app through its widgets and keys, with no display.

mod failures;
mod keyboard;
mod languages;
mod launch;
mod layout;
mod players;
mod printing;
mod right_to_left;
mod table;
mod touch;
mod using;

use std::path::Path;

use eframe::egui::{Key, Modifiers, Vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use super::*;
use crate::record::write_moves;
use crate::state::*;
use crate::storage::Home;

/// The app is made in the first frame, since it needs the harness's context.
struct Driver(Harness<'static, Option<App>>);

impl Driver {
    fn open(home: &Path, size: Vec2) -> Self {
        let mut opened = Some(Store::open(Home::at(home)));
        let frame = move |ui: &mut Ui, app: &mut Option<App>| match (opened.take(), app) {
            // Fonts arrive a frame after they are installed.
            (Some((store, startup)), app) => *app = Some(App::new(ui.ctx(), store, startup, None)),
            (None, app) => {
                ui.set_clip_rect(ui.ctx().content_rect());
                app.as_mut().unwrap().frame(ui);
            }
        };
        let mut driver = Self(
            Harness::builder()
                .with_size(size)
                .build_ui_state(frame, None),
        );
        driver.0.run_steps(3);
        driver
    }

    fn state(&self) -> &State {
        &self.0.state().as_ref().unwrap().state
    }

    fn listed(state: &State) -> Option<usize> {
        match state.nav.top() {
            Screen::Games(games) => games.entries.as_ref().map(Vec::len),
            _ => None,
        }
    }

    fn form(&self) -> NewGame {
        let Screen::NewGame(form) = self.state().nav.top() else {
            panic!("New game is not in view")
        };
        form.clone()
    }

    fn exercise(&self) -> &ExerciseScreen {
        let Screen::Exercise(exercise) = self.state().nav.top() else {
            panic!("no exercise is in view")
        };
        exercise
    }

    fn perform(&mut self, verb: impl Into<Verb>) {
        self.send(Command::Do(verb.into()));
    }

    fn send(&mut self, command: Command) {
        self.0.state_mut().as_mut().unwrap().apply([command]);
        self.0.run_steps(3);
    }

    fn click(&mut self, label: &str) {
        self.0.get_by_label(label).click();
        self.0.run_steps(2);
    }

    fn click_hole(&mut self, hole: impl std::fmt::Display) {
        self.0
            .get_by_label_contains(&format!("Hole {hole}, "))
            .click();
        self.0.step();
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.0.key_press_modifiers(modifiers, key);
        self.0.run_steps(2);
    }

    fn key(&mut self, key: Key) {
        self.press(Modifiers::NONE, key);
    }

    fn shows(&self, text: &str) -> bool {
        self.0.query_all_by_label_contains(text).next().is_some()
    }

    /// Draws frames until another thread has brought about `wanted`.
    fn until(&mut self, wanted: impl Fn(&State) -> bool) {
        for _ in 0..6000 {
            if wanted(self.state()) {
                return self.0.run_steps(2);
            }
            std::thread::sleep(Duration::from_millis(10));
            self.0.step();
        }
        panic!("it never came about");
    }

    fn moves(&self) -> String {
        let game = self.state().play.game();
        write_moves(game.actions().take(game.depth()))
    }
}
