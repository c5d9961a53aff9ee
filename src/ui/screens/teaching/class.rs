//! Who did what: the table, with its tools above and its key beneath.

use eframe::egui::{Color32, Painter, Rect, Stroke, Ui, Vec2};

use super::table;
use crate::state::teaching::results::Attainment;
use crate::state::{TeachCommand, Verb};
use crate::text::{teaching, tr};
use crate::ui::View;
use crate::ui::screens::parts::page;
use crate::ui::theme::{Space, Type, radius};
use crate::ui::widgets::{Button, Icon, Look, column, cut_bottom, row};

pub fn show(view: &View, ui: &mut Ui, mut area: Rect) {
    let (title, back) = (tr!("teach-class"), Button::of(view, Verb::Back));
    let names = Button::new(tr!("learners-change")).sends(TeachCommand::EditClass);
    if view.state.progress.players.is_empty() {
        let add = names.label(tr!("teach-add-pupils")).look(Look::Primary);
        page(view, ui, &mut area, title, vec![add, back]);
        return view.paragraph(&mut column(ui, "empty", area), tr!("teach-class-empty"));
    }
    let export = Button::new(tr!("teach-export")).sends(TeachCommand::ExportResults);
    page(view, ui, &mut area, title, vec![names, export, back]);

    let keys = [
        Attainment::Solved,
        Attainment::SolvedWithSlips,
        Attainment::Begun,
        Attainment::Stuck,
    ];
    let lines = keys.chunks(if view.is_portrait() { 2 } else { 4 });
    for (line, keys) in lines.enumerate().rev() {
        key(
            view,
            &mut row(
                ui,
                &format!("key {line}"),
                cut_bottom(&mut area, table::line_height(view)),
            ),
            keys,
        );
    }
    cut_bottom(&mut area, view.space(Space::Tight));
    table::show(view, ui, area);
}

fn key(view: &View, ui: &mut Ui, outcomes: &[Attainment]) {
    ui.spacing_mut().item_spacing.x = view.space(Space::Tight);
    for &outcome in outcomes {
        let (_, cell) = ui.allocate_space(Vec2::splat(table::line_height(view)));
        paint_mark(view, ui.painter(), cell, outcome);
        view.text(teaching::outcome(outcome), Type::Small)
            .rows(1)
            .show(ui);
        ui.add_space(view.space(Space::Wide));
    }
}

/// Each has a shape of its own as well as a colour.
pub fn paint_mark(view: &View, painter: &Painter, cell: Rect, outcome: Attainment) {
    let (colors, centre) = (view.colors, cell.center());
    let size = (cell.size().min_elem() - 3.0).max(table::NARROWEST_COLUMN - 1.0);
    let disc = |radius, fill, edge| {
        painter.circle(centre, radius, fill, Stroke::new(1.5, edge));
    };
    match outcome {
        Attainment::NotBegun => disc(0.5, colors.button_hover, colors.button_hover),
        Attainment::Solved => Icon::Check.paint(painter, centre, colors.good),
        Attainment::SolvedWithSlips => disc(size * 0.26, colors.capture, colors.capture),
        Attainment::Begun => disc(size * 0.26, Color32::TRANSPARENT, colors.muted),
        Attainment::Stuck => {
            painter.rect_filled(
                Rect::from_center_size(centre, Vec2::splat(size)),
                radius::CHIP / 2.0,
                colors.bad,
            );
            Icon::Cross.paint(painter, centre, colors.card);
        }
    }
}
