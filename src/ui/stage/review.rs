//! A game's review: its progress, and then the moves that cost most.

use eframe::egui::accesskit::Role;
use eframe::egui::{Rect, Sense, Ui, WidgetInfo, vec2};

use super::graph;
use crate::search::Mistake;
use crate::state::{PlayCommand, Reviewing};
use crate::text::tr;
use crate::ui::View;
use crate::ui::theme::{Space, Type};
use crate::ui::widgets::{Button, Look, column, cut_bottom, flush_right, row};

pub fn show(view: &View, ui: &mut Ui, (top, mut rect): (Rect, Rect), reviewing: &Reviewing) {
    let (line, review) = match reviewing {
        Reviewing::Running { fraction, .. } => return progress(view, ui, rect, *fraction),
        Reviewing::Done { line, review } => (line, review),
    };
    let game = view.state.play.game();
    let after = |mistake: &Mistake| line.get(mistake.depth + 1).copied();
    let strip = cut_bottom(&mut rect, 30.0);
    cut_bottom(&mut rect, view.space(Space::Tight));
    graph::show(view, ui, rect, line, review);

    let strip = &mut row(ui, "mistakes", strip);
    strip.spacing_mut().item_spacing.x = view.space(Space::Tight);
    let heading = if review.mistakes.is_empty() {
        tr!("review-no-mistakes")
    } else {
        tr!("review-costly")
    };
    view.text(heading, Type::Small).rows(1).show(strip);
    strip.add_space(view.space(Space::Tight));
    for (mistake, id) in review
        .mistakes
        .iter()
        .filter_map(|mistake| Some((mistake, after(mistake)?)))
    {
        let number = game.tree()[id].standing.moves;
        let chip = Button::new(tr!("review-chip", number = number, hole = mistake.played))
            .name(tr!(
                "review-chip-spoken",
                number = number,
                hole = mistake.played,
                seeds = mistake.cost.0
            ))
            .look(if id == game.cursor() {
                Look::Primary
            } else {
                Look::Plain
            });
        if chip
            .width(60.0)
            .height(view.small_control_height())
            .show(view, strip)
            .clicked()
        {
            view.send(PlayCommand::Visit(id));
        }
    }

    if view.state.play.mistake_in_view().is_some() {
        flush_right(ui, "mistake tools", top, |ui| {
            for command in [PlayCommand::Retry, PlayCommand::ShowLine] {
                Button::of(view, command)
                    .height(view.small_control_height())
                    .show(view, ui);
            }
        });
    }
}

fn progress(view: &View, ui: &mut Ui, rect: Rect, fraction: f32) {
    let ui = &mut column(ui, "reviewing", rect);
    view.text(tr!("review-running"), Type::Body).show(ui);
    let (bar, response) = ui.allocate_exact_size(vec2(rect.width(), 10.0), Sense::hover());
    let info = || WidgetInfo::labeled(Role::ProgressIndicator, true, tr!("review-running"));
    response.widget_info(|| WidgetInfo {
        value: Some(f64::from(fraction) * 100.0),
        ..info()
    });
    ui.painter().rect_filled(bar, 5.0, view.colors.button_hover);
    ui.painter().rect_filled(
        bar.with_max_x(bar.left() + bar.width() * fraction),
        5.0,
        view.colors.primary(),
    );
    Button::of(view, PlayCommand::CloseReview)
        .label(tr!("verb-cancel"))
        .show(view, ui);
}
