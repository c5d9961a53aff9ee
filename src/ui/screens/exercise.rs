//! A lesson, a puzzle, the drill or a line of play, on the real board.

use eframe::egui::{Rect, Ui, vec2};

use crate::learn::course::course;
use crate::learn::puzzles::puzzles;
use crate::state::exercise::{Kind, Phase};
use crate::state::{Exercise, Verb};
use crate::text::{self, coach, lessons, tr};
use crate::ui::View;
use crate::ui::stage::{self, Stage};
use crate::ui::theme::{Space, Type};
use crate::ui::widgets::{Button, Icon, Look, column, cut_bottom, cut_top, flush_right, row};

pub fn show(view: &View, ui: &mut Ui, area: Rect, exercise: &Exercise) {
    let rules = exercise.attempt.stage.game().rules();
    let stage = Stage::new(view, area, rules, Stage::cards_height(view));
    let story = stage.show_table(view, ui, &exercise.attempt.stage);
    let (wide, narrow) = stage.cards(view, 0.26);
    stage::story_card(view, ui, wide, &story);

    let mut inner = view.card(ui, narrow);
    let (place, title) = headings(view, exercise);
    let top = cut_top(&mut inner, view.scaled(20.0, 24.0));
    let top = flush_right(ui, "leave", top.with_max_x(top.right() + 8.0), |ui| {
        let label = if exercise.kind.is_from_the_game() {
            tr!("continue-game")
        } else {
            tr!("exercise-all")
        };
        Button::of(view, Verb::Back)
            .label(label)
            .look(Look::Quiet)
            .height(view.small_control_height())
            .show(view, ui);
    });
    view.text(place, Type::Caption)
        .rows(1)
        .show(&mut row(ui, "place", top));
    cut_top(&mut inner, view.space(Space::Tight));
    let offered = cut_bottom(&mut inner, view.control_height());
    let body = &mut column(ui, "about", inner);
    body.spacing_mut().item_spacing.y = view.space(Space::Tight);
    view.text(title, Type::Headline).rows(1).show(body);
    view.aside(body, text::game_name(rules));
    if let Kind::Lesson(at) = exercise.kind {
        tasks(
            view,
            body,
            at.lesson().tasks.len(),
            at.task,
            exercise.attempt.phase() == Phase::Solved,
        );
    }
    stage::offers(view, ui, offered, &story.offers);
}

/// Where this exercise stands among its kind, and its title.
fn headings(view: &View, exercise: &Exercise) -> (String, String) {
    match exercise.kind {
        Kind::Lesson(at) => (
            tr!(
                "exercise-lesson",
                number = at.index + 1,
                total = course().len()
            ),
            lessons::title(at.lesson()),
        ),
        Kind::Puzzle(at) => (
            tr!(
                "exercise-puzzle",
                number = at.0 + 1,
                total = puzzles().len()
            ),
            coach::grade_name(at.puzzle().grade),
        ),
        Kind::Drill(drill) => {
            let streak = drill.streak + u32::from(exercise.attempt.phase() == Phase::Solved);
            (
                tr!(
                    "exercise-streak",
                    streak = streak,
                    best = view.state.progress.learner().best_streak
                ),
                tr!("learn-drill"),
            )
        }
        Kind::Retry(_) => (tr!("exercise-coach"), tr!("exercise-retry")),
        Kind::Line(_) => (tr!("exercise-coach"), tr!("exercise-line")),
    }
}

/// A dot for each task: ticked when done, ringed for this one.
fn tasks(view: &View, ui: &mut Ui, count: usize, current: usize, solved: bool) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 24.0));
    for task in 0..count {
        let (centre, colors) = (
            rect.left_center() + vec2(10.0 + 26.0 * task as f32, 0.0),
            view.colors,
        );
        if task < current || (task == current && solved) {
            ui.painter().circle_filled(centre, 10.0, colors.good);
            Icon::Check.paint(ui.painter(), centre, colors.on_accent);
        } else {
            let ring = if task == current {
                (2.5, colors.primary())
            } else {
                (1.0, colors.muted)
            };
            ui.painter().circle_stroke(centre, 8.5, ring);
        }
    }
}
