//! Who is learning: a field for new names, and everyone so far.

use eframe::egui::{Key, KeyboardShortcut, Margin, Modifiers, Rect, Response, TextEdit, Ui, vec2};

use super::learn::back;
use super::parts::{page, scrolling};
use crate::learn::course::course;
use crate::learn::progress::{Learner, Name, Stars};
use crate::record::MAX_NAME_CHARS;
use crate::state::{Learners, LearnersCommand};
use crate::text::story::notices;
use crate::text::{one_line, tr};
use crate::ui::View;
use crate::ui::theme::{Space, Type};
use crate::ui::widgets::{Button, Look, flush_right, left_by, narrowed, row};

/// Far more than the longest class list that there is room for.
const MOST_TYPED: usize = 50_000;
const WIDEST: f32 = 720.0;

pub(super) fn shown_name(name: &Name) -> String {
    match name.is_given() {
        true => one_line(name.as_str(), 40),
        false => tr!("learners-nameless"),
    }
}

pub fn show(view: &View, ui: &mut Ui, area: Rect, form: &Learners) {
    let area = narrowed(area, WIDEST);
    let area = page(view, ui, area, tr!("learners-title"), |ui| back(view, ui));
    let players = &view.state.progress.players;
    scrolling(ui, area, |ui| {
        view.flowing_card(ui, |ui| adding(view, ui, form));
        if let Some(remark) = notices::remark(view.state) {
            view.text(remark, Type::Body)
                .color(view.colors.bad)
                .live()
                .show(ui);
        }
        ui.spacing_mut().item_spacing.y = view.space(Space::Gap);
        for (name, learner) in players {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), view.scaled(50.0, 58.0)));
            let inner = view.card(ui, rect);
            let ui = &mut row(ui, &format!("player {}", name.as_str()), inner);
            match &form.renaming {
                Some((who, typed)) if who == name => renaming(view, ui, name, typed),
                _ => player(view, ui, name, learner),
            }
        }
        if players.len() > 1 {
            Button::new(tr!("learners-remove-all"))
                .sends(LearnersCommand::RemoveAll)
                .show(view, ui);
        }
    });
}

fn adding(view: &View, ui: &mut Ui, form: &Learners) {
    view.paragraph(ui, tr!("learners-type"));
    ui.horizontal_top(|ui| {
        let (mut typed, button) = (form.list.typed.clone(), view.scaled(100.0, 120.0));
        let field = TextEdit::multiline(&mut typed)
            .id_salt("names")
            .char_limit(MOST_TYPED)
            .desired_rows(1)
            .desired_width(ui.available_width() - button - view.space(Space::Margin))
            .margin(Margin::symmetric(10, 9))
            .return_key(KeyboardShortcut::new(Modifiers::SHIFT, Key::Enter));
        let field = ui.add(field).accessible_name(tr!("learners-names"));
        focus_once(ui, &field);
        let entered = ui.input(|input| input.key_pressed(Key::Enter) && !input.modifiers.shift);
        if typed != form.list.typed {
            view.send(LearnersCommand::Type(typed));
        }
        if entered && field.has_focus() {
            view.send(LearnersCommand::Add);
        }
        Button::new(tr!("learners-add"))
            .sends(LearnersCommand::Add)
            .look(Look::Primary)
            .width(button)
            .show(view, ui);
    });
    for line in &form.list.headings {
        view.aside(ui, tr!("teach-list-heading", line = one_line(line, 40)));
    }
    if let Some(name) = form.list.repeated.first() {
        view.aside(ui, tr!("teach-list-repeated", name = shown_name(name)));
    }
}

/// Gives a field the keyboard when it appears.
fn focus_once(ui: &Ui, field: &Response) {
    let pass = ui.ctx().cumulative_pass_nr();
    let last: Option<u64> = ui.data_mut(|data| {
        data.get_temp_mut_or(field.id.with("drawn"), None)
            .replace(pass)
    });
    if last.is_none_or(|last| last + 1 < pass) {
        field.request_focus();
    }
}

fn player(view: &View, ui: &mut Ui, name: &Name, learner: &Learner) {
    let (shown, rect) = (shown_name(name), ui.max_rect());
    let rest = flush_right(ui, "tools", rect, |ui| {
        let rename = match name.is_given() {
            true => Button::new(tr!("games-rename"))
                .name(tr!("learners-rename-who", name = &shown))
                .look(Look::Quiet),
            false => Button::new(tr!("learners-give-name")),
        };
        rename
            .sends(LearnersCommand::TypeName(
                name.clone(),
                name.as_str().to_owned(),
            ))
            .show(view, ui);
        Button::new(tr!("learners-remove"))
            .name(tr!("learners-remove-who", name = &shown))
            .sends(LearnersCommand::Remove(name.clone()))
            .look(Look::Quiet)
            .show(view, ui);
    });
    let stars: u8 = course()
        .iter()
        .filter_map(|lesson| learner.stars(lesson))
        .map(Stars::count)
        .sum();
    view.text(
        tr!("learn-tile", title = shown, stars = stars),
        Type::Strong,
    )
    .rows(1)
    .show(&mut row(ui, "name", rest));
}

fn renaming(view: &View, ui: &mut Ui, name: &Name, typed: &str) {
    let (label, button) = (tr!("learners-new-name"), view.scaled(100.0, 120.0));
    let width = ui.available_width() - button - view.space(Space::Margin);
    let (field, changed) = view.field(ui, (&label, &label), typed, width, MAX_NAME_CHARS);
    focus_once(ui, &field);
    if let Some(typed) = changed {
        view.send(LearnersCommand::TypeName(name.clone(), typed));
    }
    if left_by(&field, Key::Enter) {
        view.send(LearnersCommand::Rename);
    } else if left_by(&field, Key::Escape) {
        view.send(LearnersCommand::KeepName);
    }
    Button::new(tr!("learners-save"))
        .sends(LearnersCommand::Rename)
        .look(Look::Primary)
        .width(button)
        .show(view, ui);
}
