//! What several screens are made of.

use eframe::egui::{Key, Rect, ScrollArea, Ui, vec2};

use crate::ui::View;
use crate::ui::theme::{Space, Type};
use crate::ui::widgets::{column, cut_left, cut_top, flush_right, narrowed, row};

pub const WIDEST_PAGE: f32 = 1216.0;
/// More points than any page is long.
const FURTHEST: f32 = 10_000_000.0;

/// Puts the screen's name and its tools at the top, and returns the room beneath, which is never
/// too wide to read.
pub fn page(
    view: &View,
    ui: &mut Ui,
    area: Rect,
    title: String,
    tools: impl FnOnce(&mut Ui),
) -> Rect {
    let mut area = narrowed(area, WIDEST_PAGE);
    let top = cut_top(&mut area, view.scaled(40.0, 54.0));
    cut_top(&mut area, view.space(Space::Wide));

    view.text(title, Type::Title)
        .live()
        .show(&mut row(ui, "title", top));
    flush_right(ui, "page tools", top, tools);
    area
}

/// Lets the keys scroll the area that `ui` is inside.
pub fn scroll_by_keys(ui: &Ui) {
    if ui.ctx().text_edit_focused() {
        return;
    }
    let (page, line) = (
        ui.clip_rect().height() * 0.85,
        if ui.memory(|memory| memory.focused().is_none()) {
            60.0
        } else {
            0.0
        },
    );
    let steps = [
        (Key::PageDown, -page),
        (Key::PageUp, page),
        (Key::End, -FURTHEST),
        (Key::Home, FURTHEST),
        (Key::ArrowDown, -line),
        (Key::ArrowUp, line),
    ];
    let distance: f32 = ui.input(|input| {
        steps
            .iter()
            .map(|&(key, step)| input.num_presses(key) as f32 * step)
            .sum()
    });
    if distance != 0.0 {
        ui.scroll_with_delta(vec2(0.0, distance));
    }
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
    pub(super) fn heading(&self, ui: &mut Ui, text: String) {
        self.text(text, Type::Heading).show(ui);
    }

    pub(super) fn paragraph(&self, ui: &mut Ui, text: String) {
        self.text(text, Type::Reading).show(ui);
    }

    pub(super) fn aside(&self, ui: &mut Ui, text: String) {
        self.text(text, Type::Aside).show(ui);
    }

    /// A control with its name at the left.
    pub(super) fn labelled(
        &self,
        ui: &mut Ui,
        label: &str,
        label_width: f32,
        control: impl FnOnce(&mut Ui),
    ) {
        let (_, mut rect) = ui.allocate_space(vec2(ui.available_width(), self.control_height()));
        let name = cut_left(&mut rect, label_width);
        let text = self
            .text(label, Type::Body)
            .color(self.colors.muted)
            .rows(1);
        text.show(&mut row(ui, &format!("{label} name"), name));
        let ui = &mut row(ui, label, rect);
        ui.spacing_mut().item_spacing.x = 6.0;
        control(ui);
    }
}
