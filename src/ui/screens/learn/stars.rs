//! The stars of a lesson, and of a whole chapter.

use std::f32::consts::TAU;

use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, emath::easing, vec2};

use crate::ui::{Type, View};

/// For all of a chapter's stars to light.
const SECONDS: f32 = 1.8;

fn paint_star(painter: &Painter, centre: Pos2, radius: f32, color: Color32) {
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
fn paint_earned(view: &View, painter: &Painter, centre: Pos2, radius: f32) {
    paint_star(painter, centre, radius, view.colors.capture);
    paint_star(painter, centre, radius * 0.92 - 1.5, view.colors.glow);
}

/// Three stars of this size. Those not earned are smaller as well as dull.
pub fn show_stars(view: &View, ui: &mut Ui, size: f32, earned: u8) -> Rect {
    let (_, rect) = ui.allocate_space(vec2(3.3, 1.15) * size);
    for star in 0..3_u8 {
        let centre = rect.left_center() + vec2(size * (0.5 + 1.15 * f32::from(star)), 0.0);
        match star < earned {
            true => paint_earned(view, ui.painter(), centre, size * 0.58),
            false => paint_star(ui.painter(), centre, size * 0.44, view.colors.button_hover),
        }
    }
    rect
}

/// A column of three for each lesson, which light up one by one.
pub fn light_up(view: &View, ui: &mut Ui, earned: &[u8]) {
    let size = 1.7 * view.font(Type::Display).size;
    let (_, sky) = ui.allocate_space(vec2(earned.len() as f32, 3.0) * size);
    let now = ui.input(|input| input.time);
    let began = ui.data_mut(|data| *data.get_temp_mut_or(ui.scope_id().with("began"), now));
    let time = match view.state.settings.reduced_motion {
        true => 1.0,
        false => ((now - began) as f32 / SECONDS).min(1.0),
    };
    if time < 1.0 {
        ui.ctx().request_repaint();
    }
    let count = 3.0 * earned.len() as f32;
    for (column, &stars) in earned.iter().enumerate() {
        for star in 0..3_u8 {
            let centre =
                sky.left_bottom() + vec2(column as f32 + 0.5, -0.5 - f32::from(star)) * size;
            let due = 0.75 * (3.0 * column as f32 + f32::from(star)) / count;
            let grown = easing::back_out(((time - due) / 0.25).clamp(0.0, 1.0));
            paint_star(ui.painter(), centre, size * 0.34, view.colors.button_hover);
            if star < stars && grown > 0.1 {
                paint_earned(view, ui.painter(), centre, size * 0.46 * grown);
            }
        }
    }
}
