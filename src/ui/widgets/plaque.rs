//! A small square of the board's wood, as the picture of something that has no board to show.

use std::f32::consts::TAU;

use eframe::egui::{RichText, Ui, Vec2, vec2};
use eframe::epaint::EllipseShape;

use crate::ui::{Button, HAIR, Icon, Type, View};

/// In degrees. Seeds that all lay one way round would look like a wheel.
const SEED_TURNS: [f32; 5] = [-18.0, 10.0, -25.0, 70.0, 35.0];

#[derive(Clone, Copy)]
pub enum Emblem {
    /// A hole with up to five seeds. With four, it is the app's icon.
    Hole(u8),
    Icon(Icon),
}

impl View<'_> {
    /// In place of a list that is empty: what would be here, and perhaps how to begin.
    pub fn nothing_yet(&self, ui: &mut Ui, emblem: Emblem, words: String, begin: Option<Button>) {
        self.card(ui, |ui| {
            ui.vertical_centered(|ui| {
                ui.set_max_width(ui.available_width() * 0.6);
                ui.add_space(self.margin);
                self.plaque(ui, self.scaled(52.0, 72.0), emblem);
                ui.label(RichText::new(words).font(self.font(Type::Reading)));
                if let Some(button) = begin {
                    button.primary().show(self, ui);
                }
                ui.add_space(self.margin);
            });
        });
    }

    pub fn plaque(&self, ui: &mut Ui, size: f32, emblem: Emblem) {
        let (_, rect) = ui.allocate_space(Vec2::splat(size));
        let (colors, painter, round) = (self.colors, ui.painter(), size * 0.24);
        let rect = rect.translate(vec2(0.0, -HAIR / 2.0));
        painter.rect_filled(rect.translate(vec2(0.0, HAIR)), round, colors.wood_side);
        painter.rect_filled(rect, round, colors.wood);
        let seeds = match emblem {
            Emblem::Hole(seeds) => seeds,
            Emblem::Icon(icon) => {
                return icon.paint_sized(painter, rect.center(), size * 0.52, colors.on_wood);
            }
        };
        painter.circle_filled(rect.center(), size * 0.4, colors.ink);
        let spread = match seeds {
            1 => 0.0,
            _ => size * (0.06 + 0.035 * f32::from(seeds)),
        };
        for ((place, color), turn) in (0..seeds).zip(colors.seeds).zip(SEED_TURNS) {
            let way = Vec2::angled(1.05 + TAU * f32::from(place) / f32::from(seeds));
            let radii = vec2(0.125, 0.095) * size;
            let seed = EllipseShape::filled(rect.center() + way * spread, radii, color);
            painter.add(seed.with_angle(turn.to_radians()));
        }
    }
}
