//! The app's own controls and text.

mod button;
mod controls;
mod fields;
mod flow;
mod focus;
mod icons;
mod languages;
mod menu;
mod plaque;
mod text;

use eframe::egui::accesskit::Role;
use eframe::egui::{Align, Layout, Pos2, Rect, Response, Sense, Ui, UiBuilder, WidgetInfo};

pub use button::{Button, Look, SWITCH_WIDTH, fitted, row_width};
pub use fields::BoxFor;
pub use flow::{above, beside, cell, grid, scroll_by_keys, scrolled, sized};
pub use focus::{
    focus_at_first, focus_without_scrolling, has_just_appeared, is_entered, left_by, newly_focused,
};
pub use icons::{Icon, paint_marker};
pub use menu::menu;
pub use plaque::Emblem;
pub use text::{Facing, Text, say_changes, stacked};

use crate::rules::Side;
use crate::ui::{View, radius};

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

pub fn column(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    child(ui, name, rect, Layout::top_down(Align::Min))
}

impl View<'_> {
    /// Paints a card and returns the room inside it.
    pub fn paint_card(&self, ui: &Ui, rect: Rect) -> Rect {
        let frame = self.card_frame([self.margin, self.wide].into());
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

    /// A player's shape, in their colour.
    pub fn marker(&self, ui: &Ui, side: Side, centre: Pos2, radius: f32) {
        paint_marker(ui.painter(), side, centre, radius, self.colors.accent[side]);
    }

    /// A bar that is filled from the left.
    pub fn share_bar(&self, ui: &Ui, bar: Rect, share: f32) {
        let filled = bar.with_max_x(bar.left() + bar.width() * share);
        ui.painter()
            .rect_filled(bar, radius::CHIP, self.colors.button_hover);
        if share > 0.0 {
            ui.painter()
                .rect_filled(filled, radius::CHIP, self.colors.primary());
        }
    }
}
