//! A class list to paste or type, beside the names that were found in it.

use eframe::egui::{Rect, ScrollArea, Ui};

use super::{BoxFor, focus_at_first, text_box, titled, top};
use crate::learn::progress::MAX_PLAYERS;
use crate::state::teaching::{ClassCommand, ClassList};
use crate::text::story::notices;
use crate::text::{one_line, tr};
use crate::ui::View;
use crate::ui::theme::{Space, Type};
use crate::ui::widgets::{Button, Look, column, cut_left, cut_top};

/// Remarks of one kind that are shown together.
const MOST_REMARKS: usize = 3;

pub fn show(view: &View, ui: &mut Ui, mut area: Rect, list: &ClassList) {
    let add =
        Button::new(tr!("teach-list-add", pupils = list.names.len())).sends(ClassCommand::Add);
    top(
        view,
        ui,
        &mut area,
        titled(view, tr!("teach-add-pupils")),
        vec![add.look(Look::Primary)],
    );
    let (share, gap) = (area.size() * 0.4, view.space(Space::Wide));
    let typing = match view.is_portrait() {
        true => cut_top(&mut area, share.y.round()).with_max_y(area.top() - gap),
        false => cut_left(&mut area, share.x.round()).with_max_x(area.left() - gap),
    };
    let (name, hint) = (tr!("teach-list"), tr!("teach-list-hint"));
    let (field, typed) = text_box(view, ui, typing, (&name, &hint), &list.typed, BoxFor::Lines);
    if list.typed.is_empty() {
        focus_at_first(&field, "");
    }
    if let Some(typed) = typed {
        view.send(ClassCommand::Type(typed));
    }
    if !list.names.is_empty() {
        let inner = view.card(ui, area);
        ScrollArea::vertical()
            .auto_shrink(false)
            .show(&mut column(ui, "names", inner), |ui| found(view, ui, list));
    }
}

fn found(view: &View, ui: &mut Ui, list: &ClassList) {
    ui.spacing_mut().item_spacing.y = view.space(Space::Tight);
    if let Err(refusal) = view.state.check(&ClassCommand::Add.into()) {
        view.text(notices::refusal(&refusal, view.state), Type::Strong)
            .color(view.colors.bad)
            .live()
            .show(ui);
    }
    for line in &list.headings {
        view.text(
            tr!("teach-list-heading", line = one_line(line, 40)),
            Type::Aside,
        )
        .show(ui);
    }
    for name in list.repeated.iter().take(MOST_REMARKS) {
        view.text(
            tr!("teach-list-repeated", name = name.as_str()),
            Type::Aside,
        )
        .color(view.colors.bad)
        .show(ui);
    }
    let names = &list.names[..list.names.len().min(MAX_PLAYERS)];
    ui.columns_const(|columns: &mut [Ui; 2]| {
        for (place, name) in names.iter().enumerate() {
            let words = tr!("teach-numbered", number = place + 1, words = name.as_str());
            view.text(words, Type::Body)
                .rows(1)
                .show(&mut columns[2 * place / names.len()]);
        }
    });
}
