//! What several screens are made of.

use eframe::egui::{Rect, Response, ScrollArea, Ui, vec2};

use crate::learn::progress::Name;
use crate::text::story::games::person;
use crate::ui::View;
use crate::ui::theme::{Space, Type};
pub use crate::ui::widgets::scroll_by_keys;
use crate::ui::widgets::{
    Button, column, cut_left, cut_right, cut_top, fitted, narrowed, row, row_width,
};

pub const WIDEST_PAGE: f32 = 1216.0;
/// In less, things stand one above another.
pub const SIDE_BY_SIDE: f32 = 760.0;

/// Takes the top off `area` for the screen's name and its tools, and leaves the rest never too wide to read.
pub fn page(
    view: &View,
    ui: &mut Ui,
    area: &mut Rect,
    title: String,
    tools: Vec<Button>,
) -> Vec<Response> {
    let title = view.text(title, Type::Title).rows(1).live();
    page_with(view, ui, area, |ui| drop(title.show(ui)), tools)
}

/// Like `page`, with any widget for a name.
pub fn page_with(
    view: &View,
    ui: &mut Ui,
    area: &mut Rect,
    title: impl FnOnce(&mut Ui),
    tools: Vec<Button>,
) -> Vec<Response> {
    *area = narrowed(*area, WIDEST_PAGE);
    let mut top = cut_top(area, view.scaled(40.0, 54.0).max(view.control_height()));
    let (width, gap) = (
        row_width(view, ui, &tools, Space::Gap),
        view.space(Space::Wide),
    );
    let room = if view.is_portrait() && width > top.width() * 0.4 {
        cut_top(area, view.control_height() + gap).with_min_y(top.bottom() + gap)
    } else {
        cut_right(&mut top, width.min(area.width() * 0.7))
    };
    cut_top(area, gap);
    title(&mut row(ui, "title", top.with_max_x(top.right() - gap)));
    fitted(view, &mut row(ui, "page tools", room), tools, Space::Gap)
}

/// Rows of one height, of which only those in view are drawn.
pub fn list(
    ui: &mut Ui,
    area: Rect,
    (rows, height): (usize, f32),
    mut show_row: impl FnMut(&mut Ui, Rect, usize),
) {
    let scroll = ScrollArea::vertical().auto_shrink(false);
    scroll.show_rows(&mut column(ui, "list", area), height, rows, |ui, seen| {
        for place in seen {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
            show_row(&mut column(ui, &place.to_string(), rect), rect, place);
        }
        scroll_by_keys(ui);
    });
}

/// Two equal parts with a gap between, side by side or else one above the other.
pub fn halves(rect: Rect, gap: f32, side_by_side: bool) -> [Rect; 2] {
    let size = match side_by_side {
        true => vec2((rect.width() - gap) / 2.0, rect.height()),
        false => vec2(rect.width(), (rect.height() - gap) / 2.0),
    };
    let size = size.floor();
    [rect.min, rect.max - size].map(|corner| Rect::from_min_size(corner, size))
}

pub fn scrolling(ui: &mut Ui, area: Rect, contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical()
        .auto_shrink(false)
        .show(&mut column(ui, "page", area), |ui| {
            ui.spacing_mut().item_spacing = vec2(12.0, 12.0);
            contents(ui);
            scroll_by_keys(ui);
        });
}

impl View<'_> {
    /// Writes a control's name at the left of `rect`, and gives the rest.
    pub(super) fn labelled(&self, ui: &mut Ui, label: &str, width: f32, mut rect: Rect) -> Rect {
        let words = self.text(label, Type::Body).color(self.colors.muted);
        let name = cut_left(&mut rect, width);
        words.line(
            ui,
            &format!("{label} name"),
            name.with_max_x(name.right() - self.space(Space::Gap)),
        );
        rect
    }

    /// The menu that `button` opens, and the name that was picked in it.
    pub(super) fn name_menu<'n>(&self, button: &Response, names: &[&'n Name]) -> Option<&'n Name> {
        let items = || names.iter().map(|name| Button::new(person(name))).collect();
        self.menu(button, items).map(|place| names[place])
    }
}
