//! Every screen, in the smallest window and others.

use eframe::egui::accesskit::Role;
use eframe::egui::{Rect, vec2};
use egui_kittest::kittest::NodeT;

use super::*;
use crate::learn::course::course;
use crate::record::{Level, MAX_NAME_CHARS};

impl Driver {
    /// Controls stay inside the window and off each other.
    fn check_controls(&self, scrolls: bool) {
        let window = self.0.ctx.content_rect();
        let roles = [
            Role::Button,
            Role::RadioButton,
            Role::CheckBox,
            Role::TextInput,
        ];
        let controls: Vec<(Rect, _)> = self
            .0
            .query_all_by(|node| roles.contains(&node.role()))
            .map(|node| (node.rect(), node.accesskit_node().label()))
            .collect();
        // In a debug build, egui writes on the screen where two widgets share an id.
        for shape in &self.0.output().shapes {
            if let eframe::egui::Shape::Text(text) = &shape.shape {
                assert!(
                    !text.galley.job.text.contains(" ID "),
                    "{}",
                    text.galley.job.text
                );
            }
        }
        let place = (self.state().nav.visit(), window.size());
        for (index, (rect, label)) in controls.iter().enumerate() {
            let inside =
                window.x_range().contains(rect.right()) && (scrolls || window.contains_rect(*rect));
            assert!(inside, "{label:?} is cut off in {place:?}");
            let covered = controls[..index]
                .iter()
                .find(|other| other.0.shrink(1.0).intersects(*rect));
            assert!(
                covered.is_none(),
                "{label:?} is on {covered:?} in {place:?}"
            );
        }
    }

    /// No sentence ends in an ellipsis for want of room.
    fn check_sentence(&self) {
        let story = story::story(self.state());
        for shape in &self.0.output().shapes {
            if let eframe::egui::Shape::Text(text) = &shape.shape
                && [&story.headline, &story.detail].contains(&&text.galley.job.text)
            {
                assert!(!text.galley.elided, "cut short: {}", text.galley.job.text);
            }
        }
    }
}

#[test]
fn no_control_is_cut_off_or_covered_on_any_screen() {
    for size in [
        ui::SMALLEST,
        vec2(1024.0, 640.0),
        vec2(960.0, 1000.0),
        vec2(1100.0, 800.0),
        ui::USUAL,
        vec2(2000.0, 560.0),
    ] {
        let home = tempfile::tempdir().unwrap();
        let mut app = Driver::open(home.path(), size);
        app.perform(Destination::NewGame);
        let mut form = app.form();
        (form.players.south.name, form.players.north.name) =
            ("W".repeat(MAX_NAME_CHARS), "M".repeat(MAX_NAME_CHARS));
        app.perform(NewGameCommand::Edit(form.clone().into()));
        app.perform(NewGameCommand::Start);
        app.perform(SettingsCommand::Quiz);
        app.key(Key::A);
        for screen in [
            Destination::Play,
            Destination::Projector,
            Destination::Projector,
            Destination::SetUp,
            Destination::NewGame,
        ] {
            app.perform(screen);
            app.check_controls(false);
        }
        app.perform(Destination::Play);
        app.key(Key::End);
        app.perform(PlayCommand::Review);
        app.until(|state| {
            matches!(
                state.play.review,
                Some(Reviewing {
                    findings: Findings::Done(_),
                    ..
                })
            )
        });
        app.check_controls(false);
        app.perform(Destination::NewGame);
        (form.players.south.computer, form.players.north.computer) =
            (Some(Level::Easy), Some(Level::Easy));
        app.perform(NewGameCommand::Edit(form.into()));
        app.check_controls(false);
        app.perform(Destination::SetUp);
        app.perform(SetUpCommand::Edit(Edit::Opening("ba-awa".parse().unwrap())));
        app.check_controls(false);
        for screen in [
            Destination::Learn,
            Destination::Games,
            Destination::Rules,
            Destination::Settings,
            Destination::Keys,
            Destination::About,
        ] {
            app.perform(screen);
            app.until(|state| screen != Destination::Games || Driver::listed(state).is_some());
            app.check_controls(true);
        }
    }
}

#[test]
fn every_lessons_words_fit_the_smallest_window() {
    let home = tempfile::tempdir().unwrap();
    let mut app = Driver::open(home.path(), ui::SMALLEST);
    app.perform(SettingsCommand::Set(crate::storage::Settings {
        speed: crate::playback::Speed::Instant,
        ..Default::default()
    }));
    for (lesson, data) in course()
        .iter()
        .enumerate()
        .filter(|(_, data)| !data.is_game())
    {
        app.perform(Destination::Lesson(lesson));
        for _ in &data.tasks {
            app.check_controls(false);
            let solved = (0..100).any(|_| {
                app.check_sentence();
                if app.exercise().attempt.help == exercise::Help::None {
                    app.key(Key::T);
                }
                app.check_sentence();
                match (app.exercise().attempt.phase(), app.exercise().good_hole()) {
                    (exercise::Phase::Asking, Some(hole)) => app.click_hole(hole),
                    (exercise::Phase::Solved, _) => {}
                    _ => app.perform(ExerciseCommand::Continue),
                }
                app.0.run_steps(2);
                app.exercise().attempt.phase() == exercise::Phase::Solved
            });
            assert!(solved, "{}", data.id);
            app.check_sentence();
            app.perform(ExerciseCommand::Continue);
        }
    }
    let learner = app.state().progress.learner();
    assert!(
        course()
            .iter()
            .all(|lesson| lesson.is_game() || learner.stars(lesson).is_some())
    );
}

#[test]
fn zoom_fills_a_large_window_and_never_cuts_a_small_one() {
    assert_eq!(ui::zoom_for(vec2(3840.0, 2160.0), 1.0), 2.7);
    assert_eq!(ui::zoom_for(vec2(1280.0, 800.0), 1.2), 1.2);
    assert_eq!(ui::zoom_for(vec2(1280.0, 800.0), 2.0), 1.3);
    assert_eq!(ui::zoom_for(ui::SMALLEST, 2.0), 1.0);
    assert_eq!(ui::zoom_for(vec2(910.0, 480.0), 1.0), 0.85);
}

#[test]
fn house_rules_are_chosen_and_set_up_by_pressing_in_any_window() {
    for size in [ui::SMALLEST, ui::SMALLEST.yx(), ui::USUAL] {
        let home = tempfile::tempdir().unwrap();
        let mut app = Driver::open(home.path(), size);
        app.perform(Destination::SetUp);
        app.click("Game: Anywoli");
        app.click("Our own rules");
        for answer in ["Obridjie", "8", "5", "The owner", "Yes", "Keep your row"] {
            app.click(answer);
            app.check_controls(false);
            if app.shows("Next question") {
                app.click("Next question");
            }
        }
        app.click("Use these rules");
        app.check_controls(false);
        app.click("Play from here");
        let house = "holes=8,seeds=5,fours=owner,again=yes,ending=own-row";
        assert_eq!(app.state().play.game().rules().house(), house);
        app.perform(Destination::Rules);
        assert!(app.shows("not the usual way in Obridjie") && !app.shows("The last eight"));
    }
}
