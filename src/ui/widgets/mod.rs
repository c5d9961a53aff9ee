//! The app's own controls and text.

mod button;
mod controls;
mod fields;
mod flow;
mod focus;
mod icons;
mod languages;
mod menu;
mod text;

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align, Context, Layout, PointerButton, Rect, Response, Sense, Ui, UiBuilder, WidgetInfo,
};

pub use button::{Button, Look, fitted, row_width};
pub use fields::BoxFor;
pub use flow::{above, cell, grid, scroll_by_keys, scrolled, split};
pub use focus::{
    focus_at_first, focus_without_scrolling, has_just_appeared, is_entered, left_by, newly_focused,
};
pub use icons::{Icon, paint_marker};
pub use menu::menu;
pub use text::{Facing, Text, stacked};

use super::View;
use crate::ui::theme::{Space, radius};

/// Whether this frame's click repeats the one before, as in a double click.
pub fn is_second_click(ctx: &Context) -> bool {
    ctx.input(|input| {
        let (pointer, button) = (&input.pointer, PointerButton::Primary);
        pointer.button_double_clicked(button) || pointer.button_triple_clicked(button)
    })
}

/// Takes a strip off `area` and returns it.
pub fn cut_top(area: &mut Rect, height: f32) -> Rect {
    let (strip, rest) = area.split_top_bottom_at_y(area.top() + height);
    *area = rest;
    strip
}

pub fn cut_bottom(area: &mut Rect, height: f32) -> Rect {
    let (rest, strip) = area.split_top_bottom_at_y(area.bottom() - height);
    *area = rest;
    strip
}

pub fn cut_left(area: &mut Rect, width: f32) -> Rect {
    let (strip, rest) = area.split_left_right_at_x(area.left() + width);
    *area = rest;
    strip
}

pub fn cut_right(area: &mut Rect, width: f32) -> Rect {
    let (rest, strip) = area.split_left_right_at_x(area.right() - width);
    *area = rest;
    strip
}

fn child(ui: &mut Ui, name: &str, rect: Rect, layout: Layout) -> Ui {
    // With a mere salt, the ids inside would change whenever something came or went before it.
    let id = ui.scope_id().with(name);
    ui.new_child(UiBuilder::new().scope_id(id).max_rect(rect).layout(layout))
}

/// Widgets side by side in `rect`, from its left. `name` keeps their ids, and so the focus, steady.
pub fn row(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    child(ui, name, rect, Layout::left_to_right(Align::Center))
}

/// A row that ends at the right of `rect`, and returns what is left of it. It is still laid out
/// from the left, which is the order that Tab follows, using the width that it last had.
pub fn flush_right(
    ui: &mut Ui,
    name: &str,
    mut rect: Rect,
    contents: impl FnOnce(&mut Ui),
) -> Rect {
    let id = ui.scope_id().with(name);
    let known = ui.data(|data| data.get_temp::<f32>(id)).unwrap_or(0.0);
    let start = rect.right() - known;
    let row = &mut row(
        ui,
        name,
        rect.with_min_x(start).with_max_x(start + rect.width()),
    );
    contents(row);
    let width = row.min_rect().right() - start;
    if (width - known).abs() > 0.5 {
        ui.data_mut(|data| data.insert_temp(id, width));
        ui.ctx().request_discard("a row changed its width");
    }
    cut_right(&mut rect, width + 8.0);
    rect
}

pub fn column(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    child(ui, name, rect, Layout::top_down(Align::Min))
}

impl View<'_> {
    /// Paints a card and returns the room inside it.
    pub fn card(&self, ui: &Ui, rect: Rect) -> Rect {
        let frame = self.card_frame([self.space(Space::Margin), self.space(Space::Wide)].into());
        let inside = rect - frame.total_margin();
        ui.painter().add(frame.paint(inside));
        inside
    }

    /// Tells a screen reader what has been painted in `rect`.
    pub fn describe(
        &self,
        ui: &Ui,
        rect: Rect,
        name: &str,
        role: Role,
        said: impl Fn() -> String,
    ) -> Response {
        let response = ui.interact(rect, ui.scope_id().with(name), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(role, true, said()));
        response
    }

    /// A bar that is filled from the left.
    pub fn share_bar(&self, ui: &Ui, bar: Rect, share: f32) {
        let filled = bar.with_max_x(bar.left() + bar.width() * share);
        (ui.painter()).rect_filled(bar, radius::CHIP, self.colors.button_hover);
        if share > 0.0 {
            (ui.painter()).rect_filled(filled, radius::CHIP, self.colors.primary());
        }
    }
}
