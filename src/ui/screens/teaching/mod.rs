//! The screens behind "For teachers".

mod class;
mod class_list;
mod home;
mod set;
mod table;
mod task;
pub mod tour;

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{Margin, Rect, Response, ScrollArea, TextEdit, Ui};

use crate::state::Verb;
use crate::state::teaching::Teaching;
use crate::text::tr;
use crate::ui::View;
use crate::ui::theme::{Space, Type};
use crate::ui::widgets::{
    Button, Icon, Look, column, cut_top, fitted, menu, narrowed, row, row_width,
};

pub fn show(view: &View, ui: &mut Ui, area: Rect, page: &Teaching) {
    match page {
        Teaching::Home => home::show(view, ui, area),
        Teaching::Set(page) => set::show(view, ui, area, page),
        Teaching::Puzzles(id) => set::show_puzzles(view, ui, area, *id),
        Teaching::Task(form) => task::show(view, ui, area, form),
        Teaching::Class => class::show(view, ui, area),
        Teaching::AddPupils(list) => class_list::show(view, ui, area, list),
    }
}

fn readable(area: Rect) -> Rect {
    narrowed(area, 1100.0)
}

fn back() -> Button {
    let back = Button::new(tr!("verb-leave")).sends(Verb::Back);
    back.icon(Icon::StepBack).icon_only(true).look(Look::Quiet)
}

/// Takes the page's top off `area`: the way back, its title, and tools that go beneath it in a narrow window.
fn top(
    view: &View,
    ui: &mut Ui,
    area: &mut Rect,
    title: impl FnOnce(&mut Ui),
    tools: Vec<Button>,
) -> Vec<Response> {
    let line = cut_top(area, view.control_height());
    let width = row_width(view, ui, &tools, Space::Gap);
    let (left, right) = if view.is_portrait() && !tools.is_empty() {
        cut_top(area, view.space(Space::Gap));
        (line, cut_top(area, view.control_height()))
    } else {
        line.split_left_right_at_x((line.right() - width).max(line.left() + line.width() * 0.3))
    };
    cut_top(area, view.space(Space::Wide));
    let heading = &mut row(
        ui,
        "title",
        left.with_max_x(left.right() - view.space(Space::Gap)),
    );
    back().show(view, heading);
    title(heading);
    fitted(view, &mut row(ui, "tools", right), tools, Space::Gap)
}

fn titled<'a>(view: &'a View, title: String) -> impl FnOnce(&mut Ui) + 'a {
    move |ui| drop(view.text(title, Type::Title).rows(1).live().show(ui))
}

fn opener(label: String) -> Button {
    Button::new(label).icon(Icon::Down)
}

fn more() -> Button {
    opener(tr!("menu-more"))
}

/// The menu of `button`, as wide as its widest item. It scrolls if it is long.
fn menu_of(view: &View, button: &Response, items: impl FnOnce() -> Vec<Button>) {
    menu(button, |ui| {
        let window = ui.ctx().content_rect().size();
        let items: Vec<_> = items()
            .into_iter()
            .map(|item| item.look(Look::MenuItem))
            .collect();
        let widest = items
            .iter()
            .map(|item| item.natural_width(view, ui))
            .fold(0.0, f32::max);
        ScrollArea::vertical()
            .max_height(window.y * 0.6)
            .show(ui, |ui| {
                for item in items {
                    let item = item.in_menu(widest.min(window.x * 0.8)).show(view, ui);
                    if item.gained_focus() {
                        item.scroll_to_me(None);
                    }
                }
            });
    });
}

/// Several lines to type in, which scroll within `rect`. Gives the text if it changed.
fn text_box(
    view: &View,
    ui: &mut Ui,
    rect: Rect,
    (name, hint): (&str, &str),
    text: &str,
    kind: BoxFor,
) -> (Response, Option<String>) {
    let mut typed = text.to_owned();
    let mut field = TextEdit::multiline(&mut typed)
        .id_salt(name)
        .hint_text(hint.to_owned())
        .font(view.font(Type::Body))
        .margin(Margin::symmetric(10, 4))
        .desired_rows(1)
        .min_size(rect.size());
    field = match kind {
        // Past the limit there is still room, so that a long paste is told of rather than cut.
        BoxFor::Sentences { limit } => field.char_limit(4 * limit).return_key(None),
        BoxFor::Lines => field,
    };
    let scrolled = ScrollArea::vertical()
        .min_scrolled_height(0.0)
        .max_height(rect.height());
    let shown = scrolled.show(&mut column(ui, name, rect), |ui| {
        ui.add(field.desired_width(ui.available_width()))
            .accessible_name(name)
    });
    (shown.inner, (typed != text).then_some(typed))
}

#[derive(Clone, Copy)]
enum BoxFor {
    Sentences { limit: usize },
    Lines,
}

/// Puts the keyboard in a field when its screen opens, with all of `text` ready to be typed over.
fn focus_at_first(field: &Response, text: &str) {
    let ctx = &field.ctx;
    if ctx.data_mut(|data| {
        std::mem::replace(data.get_temp_mut_or(field.id.with("begun"), false), true)
    }) {
        return;
    }
    field.request_focus();
    let mut state = TextEdit::load_state(ctx, field.id).unwrap_or_default();
    let [start, end] = [0, text.chars().count()].map(CCursor::new);
    state
        .cursor
        .set_char_range(Some(CCursorRange::two(start, end)));
    state.store(ctx, field.id);
}
