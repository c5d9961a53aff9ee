//! The result, over the board, with a moment of celebration.

use std::f32::consts::TAU;

use eframe::egui::emath::easing;
use eframe::egui::{Rect, StrokeKind, Vec2, pos2, vec2};

use crate::playback::Finale;
use crate::rules::Side;
use crate::text::story::table::Announcement;
use crate::ui::board::{Scene, ramp, scatter};
use crate::ui::{Text, paint_marker, theme};

pub fn paint(scene: &Scene, result: &Announcement) {
    let (colors, geometry, painter) = (scene.colors, &scene.geometry, &scene.painter);
    let (unit, middle) = (geometry.unit, geometry.board.center());
    let cheered = match scene.frame.finale {
        Some(Finale::Cheering(progress)) if !scene.is_still => progress,
        _ => 1.0,
    };
    let mut color = colors.on_wood;
    if let Some(winner) = result.winner {
        color = colors.wood_accent[winner];
        scene.paint_glow(geometry.store(winner), color);
        confetti(scene, winner, cheered);
    }

    let font = theme::bold(geometry.type_size(0.34, 20.0));
    let words = Text::new(&result.headline, font, color).rows(1);
    let words = words.laid_out(painter, geometry.board.width() - 1.4 * unit);
    // Face to face, each player gets a line of their own.
    let readers = &Side::BOTH[..1 + usize::from(geometry.face_to_face)];
    let size = words.size() * vec2(1.0, readers.len() as f32) + vec2(0.8, 0.3) * unit;
    let plaque = Rect::from_center_size(middle, size * easing::back_out((cheered / 0.16).min(1.0)));
    let edge = (geometry.line_width() * 0.7, color);
    scene.paint_shadow(plaque, unit * 0.2);
    painter.rect(plaque, unit * 0.2, colors.ink, edge, StrokeKind::Inside);
    let top = middle.y - words.size().y * (2 - readers.len()) as f32 / 2.0;
    for facing in readers.iter().map(|&side| geometry.facing(side, middle)) {
        let corner = pos2(middle.x - words.size().x / 2.0, top);
        facing.paint(&painter.with_clip_rect(plaque), corner, words.clone());
    }
}

/// The winner's own marker, thrown out from behind the result.
fn confetti(scene: &Scene, winner: Side, progress: f32) {
    let (board, unit, colors) = (scene.geometry.board, scene.geometry.unit, scene.colors);
    for piece in (0..120).filter(|_| progress < 1.0) {
        let chance = |salt: u32| scatter(piece * 5 + salt);
        let age = (progress / (0.65 + 0.35 * chance(0))).min(1.0);
        let throw = Vec2::angled(chance(1) * TAU) * board.size() * (0.12 + 0.34 * chance(2));
        let rise_and_fall = Vec2::UP * unit * (age - age * age) * 1.2;
        let at = board.center() + throw * easing::exponential_out(age) + rise_and_fall;
        let size = unit * (0.03 + 0.045 * chance(3)) * ramp(1.0, 0.7, age);
        let color = colors.wood_accent[winner].lerp_to_gamma(colors.glow, chance(4).powi(3));
        paint_marker(&scene.painter, winner, at, size, color);
    }
}
