//! One choice among a few, or one name among many.

use eframe::egui::{Rect, Response, ScrollArea, StrokeKind, Ui, vec2};

use crate::learn::progress::Name;
use crate::text::story::games::person;
use crate::ui::View;
use crate::ui::widgets::{Button, Look, menu, row};

/// Two equal parts with a gap between, side by side or else one above the other.
pub fn halves(rect: Rect, gap: f32, side_by_side: bool) -> [Rect; 2] {
    let size = match side_by_side {
        true => vec2((rect.width() - gap) / 2.0, rect.height()),
        false => vec2(rect.width(), (rect.height() - gap) / 2.0),
    };
    let size = size.floor();
    [rect.min, rect.max - size].map(|corner| Rect::from_min_size(corner, size))
}

impl View<'_> {
    /// Options of equal width that fill `rect`, however long their words. `group` names them for a
    /// screen reader. Says whether `chosen` changed.
    pub fn segments<T: PartialEq, const N: usize>(
        &self,
        ui: &mut Ui,
        rect: Rect,
        group: &str,
        chosen: &mut T,
        options: [(T, String); N],
    ) -> bool {
        ui.painter().rect(
            rect,
            rect.height() / 2.0,
            self.colors.page,
            (1.0, self.colors.edge),
            StrokeKind::Inside,
        );
        let ui = &mut row(ui, group, rect);
        ui.spacing_mut().item_spacing.x = 0.0;
        let mut pressed = None;
        for (value, label) in options {
            let button = Button::new(label.clone()).name(format!("{group}: {label}"));
            let button = button
                .width((rect.width() / N as f32).floor())
                .height(rect.height());
            let is_chosen = value == *chosen;
            if button.look(Look::Tab(is_chosen)).show(self, ui).clicked() && !is_chosen {
                pressed = Some(value);
            }
        }
        pressed.map(|value| *chosen = value).is_some()
    }

    /// The menu that `button` opens, and the name that was picked in it.
    pub fn name_menu<'n>(
        &self,
        button: &Response,
        names: impl IntoIterator<Item = &'n Name>,
    ) -> Option<&'n Name> {
        let mut picked = None;
        menu(button, |ui| {
            // Half a name at the bottom shows that there are more.
            ScrollArea::vertical()
                .max_height(8.5 * self.control_height())
                .show(ui, |ui| {
                    for name in names {
                        let item = Button::new(person(name)).in_menu(320.0);
                        if item.show(self, ui).clicked() {
                            picked = Some(name);
                        }
                    }
                });
        });
        picked
    }
}
