//! What was made of a class list, to be put right before anyone is added. What needs a decision
//! comes first.

use eframe::egui::{Checkbox, ScrollArea, Ui};

use crate::record::MAX_NAME_CHARS;
use crate::state::LearnersCommand;
use crate::state::teaching::class_list::{ClassList, Commas, Decision, Doubt, ListEdit, ListRow};
use crate::text::story::games::person;
use crate::text::tr;
use crate::ui::{TIGHT, Type, View, cell, grid, theme::at_every_moment};

const NAMES_ACROSS: usize = 4;
/// The columns are fixed, so that a tick moves nothing.
const NAME_WIDTH: f32 = 310.0;
const CELL_WIDTH: f32 = 120.0;
const TICK_SIZE: f32 = 20.0;
/// The rows that show what each column holds.
const SAMPLES: usize = 3;

pub fn show(view: &View, ui: &mut Ui, list: &ClassList) {
    ui.spacing_mut().item_spacing.y = view.gap;
    if let Some(commas) = list.commas {
        let options = [
            (Commas::PartPupils, tr!("register-commas-part-pupils")),
            (Commas::PartColumns, tr!("register-commas-part-columns")),
        ];
        let label = tr!("register-commas");
        let chosen = view.form_line(ui, &label, |ui| view.choose(ui, &label, commas, options));
        view.send_any(chosen.map(ListEdit::Commas).map(LearnersCommand::List));
    }
    if list.columns.len() > 1 {
        columns(view, ui, list);
    }
    let named = list.rows.iter().enumerate();
    let named = named.filter(|(_, row)| row.name.is_given());
    let (doubtful, plain): (Vec<_>, Vec<_>) = named.partition(|(_, row)| row.doubt.is_some());
    if !doubtful.is_empty() {
        let (words, color) = match list.undecided() {
            0 => (tr!("register-decided"), view.colors.text),
            rows => (tr!("register-to-decide", rows), view.colors.bad),
        };
        view.text(words, Type::Heading).color(color).live().show(ui);
    }
    for (place, row) in doubtful {
        ui.push_id(place, |ui| question(view, ui, list, place, row));
    }
    if !plain.is_empty() {
        view.paragraph(ui, tr!("register-untick"));
    }
    ui.spacing_mut().item_spacing.y = TIGHT;
    grid(ui, NAMES_ACROSS, plain, |ui, (place, row)| {
        ui.horizontal(|ui| pupil(view, ui, place, row));
    });
}

fn columns(view: &View, ui: &mut Ui, list: &ClassList) {
    view.paragraph(ui, tr!("refuse-no-column"));
    ScrollArea::horizontal().show(ui, |ui| {
        ui.horizontal_top(|ui| {
            for (column, &is_ticked) in list.columns.iter().enumerate() {
                ui.vertical(|ui| {
                    ui.set_width(CELL_WIDTH);
                    ui.spacing_mut().item_spacing.y = 0.0;
                    let label = tr!("class-list-column", number = column + 1);
                    tick_box(view, ui, label, is_ticked, ListEdit::TickColumn(column));
                    for row in list.rows.iter().take(SAMPLES) {
                        view.label(&row.cells[column], Type::Aside).show(ui);
                    }
                });
            }
        });
    });
}

fn question(view: &View, ui: &mut Ui, list: &ClassList, place: usize, row: &ListRow) {
    let number = place + 1;
    let decide = |decision| LearnersCommand::List(ListEdit::Decide(place, decision));
    let is_namesake = row.doubt == Some(Doubt::Namesake);
    let (why, [add, leave]) = match is_namesake {
        true => (
            tr!("register-namesake", here = row.is_known),
            [tr!("register-another-pupil"), tr!("register-same-pupil")],
        ),
        false => (
            tr!("register-unlike"),
            [tr!("register-a-pupil"), tr!("register-no-pupil")],
        ),
    };
    let whole = row.cells.join("  ");
    view.line(ui, |ui| {
        let third = (ui.available_width() - NAME_WIDTH) / 3.0 - view.gap;
        cell(ui, third, |ui| {
            view.label(whole.trim(), Type::Strong).show(ui)
        });
        cell(ui, third * 1.2, |ui| {
            view.text(why, Type::Aside).rows(2).show(ui)
        });
        cell(ui, NAME_WIDTH, |ui| {
            let is_added = row.decision.as_ref().map(|it| *it != Decision::LeaveOut);
            let options = [(Some(true), add), (Some(false), leave)];
            let group = tr!("class-list-row", number);
            let chosen = view.choose(ui, &group, is_added, options).flatten();
            view.send_any(chosen.map(|adds| match adds {
                false => decide(Decision::LeaveOut),
                true if is_namesake => decide(Decision::AddAs(list.free_name(&row.name))),
                true => decide(Decision::Add),
            }));
        });
        if let Some(Decision::AddAs(name)) = &row.decision {
            let label = tr!("learners-new-name");
            let (_, typed) = view.field(ui, (&label, &label), name, MAX_NAME_CHARS);
            view.send_any(typed.map(Decision::AddAs).map(decide));
        }
    });
}

fn pupil(view: &View, ui: &mut Ui, place: usize, row: &ListRow) {
    if row.is_known {
        let words = format!("{} · {}", person(&row.name), tr!("class-list-known"));
        view.label(words, Type::Aside).show(ui);
        return;
    }
    let is_ticked = row.adds().is_some();
    let other = match is_ticked {
        true => Decision::LeaveOut,
        false => Decision::Add,
    };
    let tick = ListEdit::Decide(place, other);
    tick_box(view, ui, person(&row.name), is_ticked, tick);
}

fn tick_box(view: &View, ui: &mut Ui, label: String, mut is_ticked: bool, tick: ListEdit) {
    ui.spacing_mut().icon_width = TICK_SIZE;
    ui.spacing_mut().icon_spacing = view.gap;
    let (on, off) = (view.colors.primary(), view.colors.page);
    for look in at_every_moment(&mut ui.visuals_mut().widgets) {
        look.bg_fill = if is_ticked { on } else { off };
        look.bg_stroke = (1.0, view.colors.muted).into();
        look.fg_stroke = (2.0, view.colors.on_accent).into();
    }
    let room = ui.available_width() - TICK_SIZE - view.gap;
    let label = view.label(label, Type::Body).galley(ui, room);
    let response = ui.add(Checkbox::new(&mut is_ticked, label));
    view.show_focus(ui, &response, TIGHT);
    view.send_any(response.clicked().then_some(LearnersCommand::List(tick)));
}
