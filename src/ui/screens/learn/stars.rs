use std::f32::consts::TAU;

use eframe::egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};

use crate::ui::View;

pub fn paint_star(painter: &Painter, centre: Pos2, radius: f32, color: Color32) {
    let point =
        |turns: f32, reach: f32| centre + Vec2::angled((turns - 0.25) * TAU) * radius * reach;
    // Only convex shapes can be filled, so each arm is a kite that overlaps the others.
    for arm in (0..5_u8).map(|arm| f32::from(arm) / 5.0) {
        let kite = [(0.0, 1.0), (0.1, 0.48), (0.5, 0.3), (0.9, 0.48)];
        let kite = kite.map(|(turns, reach)| point(arm + turns, reach));
        painter.add(Shape::convex_polygon(kite.to_vec(), color, Stroke::NONE));
    }
}

/// Gold, with an edge that stands out on a light page.
pub fn paint_earned(view: &View, painter: &Painter, centre: Pos2, radius: f32) {
    paint_star(painter, centre, radius, view.colors.capture);
    paint_star(painter, centre, radius * 0.92 - 1.5, view.colors.glow);
}

/// Three stars of this size, from `left`. Those not earned are smaller as well as dull.
pub fn paint_stars(view: &View, painter: &Painter, left: Pos2, size: f32, earned: u8) {
    for star in 0..3_u8 {
        let centre = left + vec2(size * (0.5 + 1.15 * f32::from(star)), 0.0);
        match star < earned {
            true => paint_earned(view, painter, centre, size * 0.58),
            false => paint_star(painter, centre, size * 0.44, view.colors.button_hover),
        }
    }
}
