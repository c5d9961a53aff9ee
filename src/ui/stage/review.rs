//! A game's review: its progress, and then the moves that cost most.

use eframe::egui::accesskit::Role;
use eframe::egui::{Rect, Sense, Ui, WidgetInfo, vec2};

use super::graph;
use crate::search::Mistake;
use crate::state::{Command, Kind, Reviewing, Verb};
use crate::text::tr;
use crate::ui::widgets::{Button, Look, Text, column, cut_bottom, flush_right, row};
use crate::ui::{View, theme};

pub fn show(view: &View, ui: &mut Ui, (top, mut rect): (Rect, Rect), reviewing: &Reviewing) {
    let (line, review) = match reviewing {
        Reviewing::Running { fraction, .. } => return progress(view, ui, rect, *fraction),
        Reviewing::Done { line, review } => (line, review),
    };
    let game = view.state.play.game();
    let after = |mistake: &Mistake| line.get(mistake.depth + 1).copied();
    let chosen = review
        .mistakes
        .iter()
        .find(|mistake| after(mistake) == Some(game.cursor()));
    let strip = cut_bottom(&mut rect, 30.0);
    cut_bottom(&mut rect, 4.0);
    graph::show(view, ui, rect, line, review);

    let strip = &mut row(ui, "mistakes", strip);
    strip.spacing_mut().item_spacing.x = 4.0;
    let heading = if review.mistakes.is_empty() {
        tr!("review-no-mistakes")
    } else {
        tr!("review-costly")
    };
    Text::new(heading, theme::regular(13.0), view.colors.muted)
        .rows(1)
        .show(strip);
    strip.add_space(4.0);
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
        if chip.width(60.0).height(28.0).show(view, strip).clicked() {
            view.send(Command::VisitMove(id));
        }
    }

    if let Some(mistake) = chosen {
        let (from, better) = (
            game.tree()[line[mistake.depth]].standing.position,
            &mistake.better,
        );
        flush_right(ui, "mistake tools", top, |ui| {
            if Button::new(tr!("continue-try-again"))
                .height(28.0)
                .show(view, ui)
                .clicked()
            {
                view.send(Command::Begin(Kind::Retry {
                    from,
                    better: better.clone(),
                }));
            }
            if Button::new(tr!("verb-show-line"))
                .height(28.0)
                .show(view, ui)
                .clicked()
            {
                view.send(Command::Begin(Kind::Line {
                    from,
                    hint: better.clone(),
                }));
            }
        });
    }
}

fn progress(view: &View, ui: &mut Ui, rect: Rect, fraction: f32) {
    let ui = &mut column(ui, "reviewing", rect);
    Text::new(
        tr!("review-running"),
        theme::regular(15.0),
        view.colors.text,
    )
    .show(ui);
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
    Button::of(view, Verb::CloseReview)
        .label(tr!("verb-cancel"))
        .show(view, ui);
}
