//! Switches, choices, steppers and text fields. Each returns the new value, and changes nothing.

use std::ops::RangeInclusive;

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align2, CursorIcon, Label, Margin, Rect, Response, RichText, Sense, Shape, Stroke, StrokeKind,
    TextEdit, Ui, WidgetInfo, WidgetText, pos2, vec2,
};

use super::{Button, Icon, Look, row_width};
use crate::text::tr;
use crate::ui::View;
use crate::ui::theme::{Space, Type};

impl View<'_> {
    /// A little lower than a button, unless it must take a finger.
    fn inset_height(&self, inset: f32) -> f32 {
        (self.control_height() - inset).max(self.small_control_height())
    }

    /// Whether it was pressed.
    pub fn switch(&self, ui: &mut Ui, label: &str, on: bool) -> bool {
        let colors = self.colors;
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
            true => (
                colors.primary(),
                colors.primary(),
                colors.on_accent,
                track.right() - 11.0,
            ),
            false => (
                colors.button,
                colors.muted,
                colors.muted,
                track.left() + 11.0,
            ),
        };
        ui.painter().rect(
            track,
            11.0,
            fill,
            Stroke::new(1.0, edge),
            StrokeKind::Inside,
        );
        ui.painter()
            .circle_filled(pos2(x, track.center().y), if on { 8.0 } else { 6.5 }, knob);
        ui.painter().galley(
            pos2(track.right() + 8.0, rect.center().y - text.size().y / 2.0),
            text,
            colors.text,
        );
        self.show_focus(ui, &response, 12.0);
        response.on_hover_cursor(CursorIcon::PointingHand).clicked()
    }

    /// A row of options in one groove, for a left-to-right layout. `group` names it for a screen reader.
    pub fn choice<T: PartialEq>(
        &self,
        ui: &mut Ui,
        group: &str,
        current: &T,
        options: impl IntoIterator<Item = (T, String)>,
    ) -> Option<T> {
        let groove = ui.painter().add(Shape::Noop);
        let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 0.0);
        let (mut chosen, mut extent) = (None, Rect::NOTHING);
        ui.add_space(self.space(Space::Hair));
        let tab = |(value, label): (T, String)| {
            let name = format!("{group}: {label}");
            let button = Button::new(label)
                .name(name)
                .look(Look::Tab(value == *current));
            (value, button.height(self.inset_height(6.0)))
        };
        let (values, tabs): (Vec<_>, Vec<_>) = options.into_iter().map(tab).unzip();
        // The words shrink together where the row is too short for them.
        let share = (ui.available_width() / row_width(self, ui, &tabs, Space::Hair)).min(1.0);
        for (value, tab) in values.into_iter().zip(tabs) {
            let width = (tab.natural_width(self, ui) * share).floor();
            let response = tab.width(width).show(self, ui);
            extent |= response.rect;
            if response.clicked() {
                chosen = Some(value);
            }
        }
        ui.add_space(3.0 + spacing);
        ui.spacing_mut().item_spacing.x = spacing;
        ui.painter().set(
            groove,
            Shape::rect_filled(extent.expand(3.0), extent.height(), self.colors.page),
        );
        chosen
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
        let height = self.inset_height(4.0);
        let press = |ui: &mut Ui, icon, label| {
            Button::new(label)
                .icon(icon)
                .icon_only(true)
                .height(height)
                .show(self, ui)
                .clicked()
        };
        let less = press(ui, Icon::Minus, tr!("stepper-less", name = name));
        ui.add_sized(
            [52.0, height],
            Label::new(RichText::new(shown).font(self.font(Type::Heading))),
        );
        let more = press(ui, Icon::Plus, tr!("stepper-more", name = name));
        let wanted = if more {
            value + step
        } else {
            value.saturating_sub(step)
        };
        self.count_each_click(less || more);
        (less || more).then(|| wanted.clamp(*range.start(), *range.end()))
    }

    /// A line of text to type in. Gives the text if it changed.
    pub fn field(
        &self,
        ui: &mut Ui,
        (name, hint): (&str, &str),
        text: &str,
        width: f32,
        limit: usize,
    ) -> (Response, Option<String>) {
        let mut typed = text.to_owned();
        let hint = self
            .text(hint, Type::Body)
            .color(ui.visuals().weak_text_color());
        let hint = hint.rows(1).galley(ui, width - 24.0);
        let field = TextEdit::singleline(&mut typed)
            .id_salt(name)
            .hint_text(WidgetText::from(hint))
            .char_limit(limit)
            .margin(Margin::symmetric(10, 4))
            .align(Align2::LEFT_CENTER);
        let response = ui
            .add_sized([width, self.control_height()], field)
            .accessible_name(name);
        (response, (typed != text).then_some(typed))
    }
}
