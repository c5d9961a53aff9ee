//! Switches, choices and steppers. Each returns the new value, and changes nothing.

use std::ops::RangeInclusive;

use eframe::egui::accesskit::Role;
use eframe::egui::{
    CursorIcon, Label, Rect, RichText, Sense, StrokeKind, Ui, WidgetInfo, pos2, vec2,
};

use super::{Button, Icon, Look, row};
use crate::text::tr;
use crate::ui::View;
use crate::ui::theme::Type;

impl View<'_> {
    /// The room that a switch takes before its label.
    pub const SWITCH_WIDTH: f32 = 48.0;

    /// Whether it was pressed.
    pub fn switch(&self, ui: &mut Ui, label: &str, on: bool) -> bool {
        let (colors, accent, muted) = (self.colors, self.colors.primary(), self.colors.muted);
        let track = vec2(38.0, 22.0);
        let room = ui.available_width() - track.x - 12.0;
        let text = self.text(label, Type::Body).rows(1).galley(ui, room);
        let (_, rect) = ui.allocate_space(vec2(
            track.x + 12.0 + text.size().x,
            self.small_control_height(),
        ));
        let response = ui.interact(rect, ui.scope_id().with(label), Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, on, label));
        let track = Rect::from_min_size(
            pos2(rect.left() + 2.0, rect.center().y - track.y / 2.0),
            track,
        );
        let (fill, edge, knob, x) = match on {
            true => (accent, accent, colors.on_accent, track.right() - 11.0),
            false => (colors.button, muted, muted, track.left() + 11.0),
        };
        let painter = ui.painter();
        painter.rect(track, 11.0, fill, (1.0, edge), StrokeKind::Inside);
        painter.circle_filled(pos2(x, track.center().y), if on { 8.0 } else { 6.5 }, knob);
        let words = pos2(track.right() + 8.0, rect.center().y - text.size().y / 2.0);
        painter.galley(words, text, colors.text);
        self.show_focus(ui, &response, 12.0);
        response.on_hover_cursor(CursorIcon::PointingHand).clicked()
    }

    /// Options in one groove, as wide as `ui` has room for. `group` names them for a screen reader.
    pub fn choose<T: PartialEq>(
        &self,
        ui: &mut Ui,
        group: &str,
        current: T,
        options: impl IntoIterator<Item = (T, String)>,
    ) -> Option<T> {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), self.control_height()));
        let (colors, ui) = (self.colors, &mut row(ui, group, rect));
        let (round, edge) = (rect.height() / 2.0, (1.0, colors.button_hover));
        ui.painter()
            .rect(rect, round, colors.page, edge, StrokeKind::Inside);
        ui.spacing_mut().item_spacing.x = 0.0;
        let tab = |(value, label): (T, String)| {
            let button = Button::new(label.clone()).name(format!("{group}: {label}"));
            let button = button.look(Look::Tab(value == current));
            (button.natural_width(self, ui), button, value)
        };
        let tabs = Vec::from_iter(options.into_iter().map(tab));
        let wanted: f32 = tabs.iter().map(|tab| tab.0).sum();
        let spare = (rect.width() - wanted).max(0.0) / tabs.len() as f32;
        let pressed = tabs.into_iter().filter_map(|(width, tab, value)| {
            let width = width * (rect.width() / wanted).min(1.0) + spare;
            tab.width(width.floor())
                .show(self, ui)
                .clicked()
                .then_some(value)
        });
        pressed.last().filter(|value| *value != current)
    }

    /// A number between a minus and a plus.
    pub fn stepper(
        &self,
        ui: &mut Ui,
        name: &str,
        shown: String,
        (value, step): (u16, u16),
        range: RangeInclusive<u16>,
    ) -> Option<u16> {
        let press = |ui: &mut Ui, icon, label| {
            let button = Button::new(label).icon(icon).icon_only(true);
            button.show(self, ui).clicked()
        };
        let less = press(ui, Icon::Minus, tr!("stepper-less", name = name));
        let shown = Label::new(RichText::new(shown).font(self.font(Type::Heading)));
        ui.add_sized(vec2(1.4, 1.0) * self.control_height(), shown);
        let more = press(ui, Icon::Plus, tr!("stepper-more", name = name));
        let wanted = if more {
            value + step
        } else {
            value.saturating_sub(step)
        };
        self.count_each_click(less || more);
        (less || more).then(|| wanted.clamp(*range.start(), *range.end()))
    }
}
