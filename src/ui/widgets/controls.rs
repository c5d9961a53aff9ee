//! Switches, choices and steppers. Each returns the new value, and changes nothing.

use std::ops::RangeInclusive;

use eframe::egui::{Label, RichText, StrokeKind, Ui, vec2};
use eframe::epaint::RectShape;

use crate::text::labelled;
use crate::ui::{Button, Icon, Look, Type, View, fitted, row, tr};

impl View<'_> {
    /// Whether it was pressed.
    pub fn switch(&self, ui: &mut Ui, label: String, on: bool) -> bool {
        let switch = Button::new(label).look(Look::Switch(on));
        let switch = switch.height(self.small_control_height());
        fitted(self, ui, vec![switch], 0.0)[0].clicked()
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
        let (round, edge) = (
            rect.height() / 2.0,
            (1.0, colors.button_edge.gamma_multiply(0.6)),
        );
        let groove = RectShape::new(rect, round, colors.page, edge, StrokeKind::Inside);
        ui.painter().add(groove);
        ui.spacing_mut().item_spacing.x = 0.0;
        let tab = |(value, label): (T, String)| {
            let button = Button::new(label.clone()).name(labelled(group, label));
            let button = button.look(Look::Tab(value == current));
            (button.natural_width(self, ui), button, value)
        };
        let tabs = Vec::from_iter(options.into_iter().map(tab));
        let wanted: f32 = tabs.iter().map(|tab| tab.0).sum();
        let spare = (rect.width() - wanted).max(0.0) / tabs.len() as f32;
        let pressed = tabs.into_iter().filter_map(|(width, tab, value)| {
            let width = width * (rect.width() / wanted).min(1.0) + spare;
            let tab = tab.width(width.floor()).show(self, ui);
            tab.clicked().then_some(value)
        });
        pressed.last().filter(|value| *value != current)
    }

    /// A line of a form whose options are in a groove.
    pub fn form_choice<T: Copy + PartialEq>(
        &self,
        ui: &mut Ui,
        label: String,
        value: &mut T,
        options: impl IntoIterator<Item = (T, String)>,
    ) {
        let chosen = self.form_line(ui, &label, |ui| self.choose(ui, &label, *value, options));
        *value = chosen.unwrap_or(*value);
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
            let button = Button::new(label).icon(icon).icon_only();
            button.show(self, ui).clicked()
        };
        let less = press(ui, Icon::Minus, tr!("stepper-less", name));
        let shown = Label::new(RichText::new(shown).font(self.font(Type::Heading)));
        ui.add_sized(vec2(1.4, 1.0) * self.control_height(), shown);
        let more = press(ui, Icon::Plus, tr!("stepper-more", name));
        let (lower, higher) = (value.saturating_sub(step), value + step);
        let wanted = if more { higher } else { lower };
        self.count_each_click(less || more);
        (less || more).then(|| wanted.clamp(*range.start(), *range.end()))
    }
}
