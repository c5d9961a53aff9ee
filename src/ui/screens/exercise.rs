//! A lesson, a puzzle, the drill or a line of play, on the real board.

use eframe::egui::{Rect, Ui, vec2};

use crate::learn::course::course;
use crate::learn::puzzles::puzzles;
use crate::state::{Exercise, Kind, Phase, Screen, Verb};
use crate::text::{self, coach, lessons, tr};
use crate::ui::stage::{self, Stage};
use crate::ui::widgets::{Button, Icon, Look, Text, column, cut_bottom, cut_top, flush_right, row};
use crate::ui::{View, theme};

pub fn show(view: &View, ui: &mut Ui, area: Rect) {
    let Some(exercise) = view.state.active_exercise() else {
        return;
    };
    let rules = exercise.table.game().rules();
    let stage = Stage::new(view, area, rules, Stage::cards_height(view));
    let story = stage.show_table(view, ui, &exercise.table);
    let (wide, narrow) = stage.cards(view, 0.26);
    stage::story_card(view, ui, wide, &story);

    let mut inner = view.card(ui, narrow);
    let (place, title) = headings(view, exercise);
    let top = cut_top(&mut inner, view.scaled(20.0, 24.0));
    let top = flush_right(ui, "leave", top.with_max_x(top.right() + 8.0), |ui| {
        let label = if exercise.home() == Screen::Play {
            tr!("continue-game")
        } else {
            tr!("exercise-all")
        };
        Button::of(view, Verb::Leave)
            .label(label)
            .look(Look::Quiet)
            .height(26.0)
            .show(view, ui);
    });
    Text::new(place, theme::bold(13.0), view.colors.muted)
        .rows(1)
        .shrink_to(10.0)
        .show(&mut row(ui, "place", top));
    cut_top(&mut inner, 4.0);
    let offered = cut_bottom(&mut inner, view.control_height());
    let body = &mut column(ui, "about", inner);
    body.spacing_mut().item_spacing.y = view.scaled(2.0, 4.0);
    Text::new(
        title,
        theme::bold(view.scaled(18.0, 21.0)),
        view.colors.text,
    )
    .rows(1)
    .shrink_to(13.0)
    .show(body);
    view.aside(body, text::game_name(rules));
    if let Some((lesson, task)) = exercise.lesson() {
        tasks(
            view,
            body,
            lesson.tasks.len(),
            task,
            exercise.phase == Phase::Solved,
        );
    }
    stage::offers(view, ui, offered, &story.offers);
}

/// Where this exercise stands among its kind, and its title.
fn headings(view: &View, exercise: &Exercise) -> (String, String) {
    match exercise.kind {
        Kind::Lesson { lesson, .. } => (
            tr!(
                "exercise-lesson",
                number = lesson + 1,
                total = course().len()
            ),
            lessons::title(&course()[lesson]),
        ),
        Kind::Puzzle(index) => (
            tr!(
                "exercise-puzzle",
                number = index + 1,
                total = puzzles().len()
            ),
            coach::grade_name(puzzles()[index].grade),
        ),
        Kind::Drill { streak } => {
            let streak = streak + u32::from(exercise.phase == Phase::Solved);
            (
                tr!(
                    "exercise-streak",
                    streak = streak,
                    best = view.state.progress.best_streak
                ),
                tr!("learn-drill"),
            )
        }
        Kind::Retry { .. } => (tr!("exercise-coach"), tr!("exercise-retry")),
        Kind::Line { .. } => (tr!("exercise-coach"), tr!("exercise-line")),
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
