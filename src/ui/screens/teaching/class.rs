//! Who did what: the table, with its tools above and its key beneath.

use eframe::egui::{Rect, Ui, Vec2};

use super::{menu_of, more, table, titled, top};
use crate::state::teaching::ClassCommand;
use crate::state::teaching::results::Outcome;
use crate::text::{teaching, tr};
use crate::ui::View;
use crate::ui::theme::{Space, Type};
use crate::ui::widgets::{Button, Look, column, cut_bottom, row};

pub fn show(view: &View, ui: &mut Ui, mut area: Rect) {
    let title = titled(view, tr!("teach-class"));
    let add = Button::new(tr!("teach-add-pupils")).sends(ClassCommand::OpenList);
    if view.state.progress.players.is_empty() {
        top(view, ui, &mut area, title, vec![add.look(Look::Primary)]);
        return view.paragraph(&mut column(ui, "empty", area), tr!("teach-class-empty"));
    }
    let export = Button::new(tr!("teach-export")).sends(ClassCommand::Export);
    let tools = top(view, ui, &mut area, title, vec![add, export, more()]);
    menu_of(view, &tools[2], || {
        vec![Button::new(tr!("teach-remove-class")).sends(ClassCommand::RemoveAll)]
    });

    let keys = [
        Outcome::Solved,
        Outcome::SolvedWithSlips,
        Outcome::Begun,
        Outcome::Stuck,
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

fn key(view: &View, ui: &mut Ui, outcomes: &[Outcome]) {
    ui.spacing_mut().item_spacing.x = view.space(Space::Tight);
    for &outcome in outcomes {
        let (_, cell) = ui.allocate_space(Vec2::splat(table::line_height(view)));
        table::paint_mark(view, ui.painter(), cell, outcome);
        view.text(teaching::outcome(outcome), Type::Small)
            .rows(1)
            .show(ui);
        ui.add_space(view.space(Space::Wide));
    }
}
