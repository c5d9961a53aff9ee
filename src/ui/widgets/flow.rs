//! Forms, lists and grids of tiles, on egui's own flow layout.

use eframe::egui::{
    Align, CursorIcon, Frame, Key, Layout, Response, ScrollArea, Sense, Shape, Stroke, StrokeKind,
    Ui, UiBuilder, Vec2, vec2,
};
use eframe::epaint::RectShape;

use super::focus::return_focus;
use crate::ui::{Button, HAIR, Look, Type, View, fitted, radius, row_width};

/// More points than any page is long.
const FURTHEST: f32 = 10_000_000.0;
/// What an arrow key scrolls by.
const LINE: f32 = 60.0;

/// A part of a row, `width` wide and as high as the row, whose widgets flow from its left.
pub fn cell<R>(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    sized(ui, vec2(width.max(0.0), ui.available_height()), contents)
}

/// Exactly `size`, with widgets that flow from its left.
pub fn sized<R>(ui: &mut Ui, size: Vec2, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let cell = ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_size(size);
        contents(ui)
    });
    cell.inner
}

/// All the rest of `ui` but `foot` points at its bottom, which are left for what follows.
pub fn above(ui: &mut Ui, foot: f32, contents: impl FnOnce(&mut Ui)) {
    let (id, rect) = ui.allocate_space((ui.available_size() - vec2(0.0, foot)).max(Vec2::ZERO));
    contents(&mut super::column(ui, &format!("{id:?}"), rect));
}

/// A column `width` wide, and beside it another in the rest of `ui`.
pub fn beside<R>(
    ui: &mut Ui,
    width: f32,
    left: impl FnOnce(&mut Ui),
    right: impl FnOnce(&mut Ui) -> R,
) -> R {
    let columns = ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(width);
            left(ui);
        });
        ui.vertical(right).inner
    });
    columns.inner
}

/// Lets the keys scroll the area that `ui` is inside.
pub fn scroll_by_keys(ui: &Ui) {
    if ui.ctx().text_edit_focused() {
        return;
    }
    let page = ui.clip_rect().height() * 0.85;
    let has_focus = ui.memory(|memory| memory.focused().is_some());
    let line = if has_focus { 0.0 } else { LINE };
    let steps = [
        (Key::PageDown, -page),
        (Key::PageUp, page),
        (Key::End, -FURTHEST),
        (Key::Home, FURTHEST),
        (Key::ArrowDown, -line),
        (Key::ArrowUp, line),
    ];
    let pressed = |(key, step)| ui.input(|input| input.num_presses(key)) as f32 * step;
    let distance: f32 = steps.into_iter().map(pressed).sum();
    if distance != 0.0 {
        ui.scroll_with_delta(vec2(0.0, distance));
    }
}

/// The rest of `ui`, which scrolls if `contents` need more.
pub fn scrolled(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        contents(ui);
        scroll_by_keys(ui);
    });
}

/// Rows of `across` equal columns, with one item in each place.
pub fn grid<T>(
    ui: &mut Ui,
    across: usize,
    items: impl IntoIterator<Item = T>,
    mut show: impl FnMut(&mut Ui, T),
) {
    let mut items = items.into_iter().peekable();
    while items.peek().is_some() {
        ui.columns(across, |columns| {
            for (ui, item) in columns.iter_mut().zip(&mut items) {
                ui.with_layout(Layout::top_down(Align::Min), |ui| show(ui, item));
            }
        });
    }
}

impl View<'_> {
    /// The height that so many lines take in `ui`.
    pub fn lines(&self, ui: &Ui, count: u8) -> f32 {
        f32::from(count) * (self.control_height() + ui.spacing().item_spacing.y)
    }

    /// A line as high as a button, whose widgets flow from its left.
    pub fn line<R>(&self, ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
        let height = match ui.layout().is_horizontal() {
            true => ui.available_height(),
            false => self.control_height(),
        };
        sized(ui, vec2(ui.available_width(), height), |ui| {
            ui.spacing_mut().item_spacing.x = self.gap;
            contents(ui)
        })
    }

    /// A line with `buttons` at its right end, and `left` in the rest. Tab goes from left to right.
    pub fn bar<R>(
        &self,
        ui: &mut Ui,
        buttons: impl Into<Vec<Button>>,
        left: impl FnOnce(&mut Ui) -> R,
    ) -> Vec<Response> {
        let buttons = buttons.into();
        self.line(ui, |ui| {
            let gap = buttons.first().map_or(0.0, |_| self.gap);
            let whole = ui.available_width() - gap;
            let taken = row_width(self, ui, &buttons, self.gap).min(whole * 0.8);
            cell(ui, whole - taken, left);
            fitted(self, ui, buttons, self.gap)
        })
    }

    /// A screen's name, with its tools at the right.
    pub fn page_top(&self, ui: &mut Ui, title: String, tools: Vec<Button>) -> Vec<Response> {
        self.page_bar(ui, tools, |ui| {
            self.label(title, Type::Title).live().show(ui);
        })
    }

    /// The first line of a page. Of the tools, Back stands before the title, on every page alike.
    pub fn page_bar(
        &self,
        ui: &mut Ui,
        tools: Vec<Button>,
        title: impl FnOnce(&mut Ui),
    ) -> Vec<Response> {
        let (back, tools): (Vec<_>, Vec<_>) = tools.into_iter().partition(Button::is_back);
        self.bar(ui, tools, |ui| {
            for back in back {
                back.quiet().show(self, ui);
                ui.add_space(self.gap);
            }
            title(ui);
        })
    }

    /// A screen's name and tools, over contents that scroll.
    pub fn page(&self, ui: &mut Ui, title: String, tools: Vec<Button>, body: impl FnOnce(&mut Ui)) {
        self.page_top(ui, title, tools);
        scrolled(ui, body);
    }

    /// A line of a form: a control, with its name at the left.
    pub fn form_line<R>(&self, ui: &mut Ui, label: &str, control: impl FnOnce(&mut Ui) -> R) -> R {
        let label = self.text(label, Type::Body).color(self.colors.muted);
        self.line(ui, |ui| {
            let width = (ui.available_width() * 0.2).floor();
            cell(ui, width, |ui| label.rows(1).show(ui));
            control(ui)
        })
    }

    /// Fills the rest of `ui` with cards that each hold one line, `height` high inside. Only those
    /// in view are drawn.
    pub fn list(
        &self,
        ui: &mut Ui,
        (count, height): (usize, f32),
        mut show: impl FnMut(&mut Ui, usize),
    ) {
        let frame = self.card_frame(vec2(self.margin, self.gap));
        let whole = height + frame.total_margin().sum().y;
        ui.spacing_mut().item_spacing = Vec2::splat(self.gap);
        let scroll = ScrollArea::vertical().auto_shrink(false);
        scroll.show_rows(ui, whole, count, |ui, seen| {
            for place in seen {
                let (_, rect) = ui.allocate_space(vec2(ui.available_width(), whole));
                let inside = rect - frame.total_margin();
                ui.painter().add(frame.paint(inside));
                show(&mut super::row(ui, &place.to_string(), inside), place);
            }
            scroll_by_keys(ui);
        });
    }

    pub fn card_frame(&self, margin: Vec2) -> Frame {
        Frame::new()
            .fill(self.colors.card)
            .stroke(Stroke::new(1.0, self.colors.edge))
            .corner_radius(radius::CARD)
            .shadow(self.colors.lifted())
            .inner_margin(margin)
    }

    /// A card that is as tall as what it holds.
    pub fn card<R>(&self, ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
        let frame = self.card_frame(vec2(self.margin, self.wide));
        let card = frame.show(ui, |ui| {
            ui.set_width(ui.available_width());
            contents(ui)
        });
        card.inner
    }

    /// A card that begins with its heading.
    pub fn section(&self, ui: &mut Ui, heading: String, contents: impl FnOnce(&mut Ui)) {
        self.card(ui, |ui| {
            self.heading(ui, heading);
            contents(ui);
        });
    }

    /// A card that is pressed as a whole, and whether it was. A screen reader calls it `name`.
    /// `Look::Primary` and `Look::Tab(true)` ring it.
    pub fn tile(
        &self,
        ui: &mut Ui,
        name: &str,
        look: Look,
        contents: impl FnOnce(&mut Ui),
    ) -> bool {
        let background = ui.painter().add(Shape::Noop);
        let margin = vec2(self.wide, self.gap);
        let tile = ui.scope_builder(UiBuilder::new().sense(Sense::click()), |ui| {
            Frame::new().inner_margin(margin).show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.spacing_mut().item_spacing.y = HAIR;
                contents(ui);
            });
        });
        let (colors, tile) = (self.colors, tile.response);
        tile.widget_info(|| look.described(name, true));
        let edge = match look {
            Look::Primary | Look::Tab(true) => Stroke::new(2.0, colors.primary()),
            _ if tile.hovered() => Stroke::new(1.0, colors.muted),
            _ => Stroke::new(1.0, colors.button_edge.gamma_multiply(0.6)),
        };
        let is_lit = tile.hovered();
        let fill = if is_lit { colors.button } else { colors.card };
        let shape = RectShape::new(tile.rect, radius::CARD, fill, edge, StrokeKind::Inside);
        let shadow = colors.lifted().as_shape(tile.rect, radius::CARD);
        let shapes = Shape::Vec(vec![shadow.into(), shape.into()]);
        ui.painter().set(background, shapes);
        self.show_focus(ui, &tile, radius::CARD);
        let leads_away = !matches!(look, Look::Tab(_));
        return_focus(&tile, leads_away && tile.clicked() && tile.has_focus());
        tile.on_hover_cursor(CursorIcon::PointingHand).clicked()
    }

    pub fn heading(&self, ui: &mut Ui, text: String) {
        self.text(text, Type::Heading).show(ui);
    }

    pub fn paragraph(&self, ui: &mut Ui, text: String) {
        self.text(text, Type::Reading).show(ui);
    }

    /// Of something that has gone wrong. A screen reader says it.
    pub fn warning(&self, ui: &mut Ui, text: String) {
        let text = self.text(text, Type::Body).color(self.colors.bad);
        text.live().show(ui);
    }

    pub fn aside(&self, ui: &mut Ui, text: String) {
        self.text(text, Type::Aside).show(ui);
    }
}
