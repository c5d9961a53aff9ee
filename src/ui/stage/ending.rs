//! The result, in the lane between the rows, and the cheer for whoever wins.

use std::f32::consts::TAU;

use eframe::egui::emath::easing;
use eframe::egui::{Pos2, Rect, StrokeKind, Vec2, pos2, vec2};

use crate::playback::Finale;
use crate::rules::Side;
use crate::text::story::table::Announcement;
use crate::ui::board::{Scene, ramp, scatter};
use crate::ui::{Text, paint_marker, theme};

/// How far the cheer has come. It is 1 when there is none.
fn cheered(scene: &Scene) -> f32 {
    match scene.frame.finale {
        Some(Finale::Cheering(progress)) if !scene.is_still => progress,
        _ => 1.0,
    }
}

/// The game may go on, so nothing of this stays to cover the board.
pub fn paint_passing(scene: &Scene, winner: Side) {
    let (geometry, progress) = (&scene.geometry, cheered(scene));
    let color = scene.colors.wood_accent[winner].gamma_multiply(ramp(1.0, 0.6, progress));
    scene.paint_glow(geometry.store(winner), color);
    let [one, other] = scene.half_way_line(winner);
    confetti(
        scene,
        winner,
        one.lerp(other, 0.5),
        vec2(6.0, 3.0) * geometry.unit,
    );
}

pub fn paint(scene: &Scene, result: &Announcement) {
    let (colors, geometry, painter) = (scene.colors, &scene.geometry, &scene.painter);
    let (unit, lane) = (geometry.unit, geometry.lane());
    let middle = lane.center();
    let mut color = colors.on_wood;
    if let Some(winner) = result.winner {
        color = colors.wood_accent[winner];
        scene.paint_glow(geometry.store(winner), color);
        confetti(scene, winner, middle, geometry.board.size());
    }

    // Face to face, each player gets half of the plaque.
    let readers: &[Side] = match geometry.face_to_face {
        true => &Side::BOTH,
        false => &[Side::South],
    };
    let font = theme::bold(geometry.type_size(0.27, 18.0));
    let words = Text::new(&result.headline, font, color).rows(1);
    let margin = 0.5 * unit;
    let words = words.laid_out(painter, lane.width() / readers.len() as f32 - 2.0 * margin);
    let width = (words.size().x + 2.0 * margin) * readers.len() as f32;
    // A stopped game has seeds in its holes, so the plaque keeps to the lane.
    let size = vec2(width, lane.height() * 0.9);
    let grown = easing::back_out((cheered(scene) / 0.16).min(1.0));
    let plaque = Rect::from_center_size(middle, size * grown);
    let (edge, corner) = ((geometry.line_width() * 0.7, color), size.y / 2.0);
    painter.rect(plaque, corner, colors.ink, edge, StrokeKind::Inside);
    // The winner's shape at each end tells the result to someone who cannot read it.
    if let Some(winner) = result.winner {
        for x in [plaque.left() + margin / 2.0, plaque.right() - margin / 2.0] {
            paint_marker(
                painter,
                winner,
                pos2(x, middle.y),
                0.18 * margin * grown,
                color,
            );
        }
    }
    let start = pos2(
        middle.x - width / 2.0 + margin,
        middle.y - words.size().y / 2.0,
    );
    for facing in readers.iter().map(|&side| geometry.facing(side, middle)) {
        facing.paint(&painter.with_clip_rect(plaque), start, words.clone());
    }
}

/// The winner's own marker, thrown out from `origin` over an area of this size.
fn confetti(scene: &Scene, winner: Side, origin: Pos2, area: Vec2) {
    let (unit, colors, progress) = (scene.geometry.unit, scene.colors, cheered(scene));
    for piece in (0..120).filter(|_| progress < 1.0) {
        let chance = |salt: u32| scatter(piece * 5 + salt);
        let age = (progress / (0.65 + 0.35 * chance(0))).min(1.0);
        let throw = Vec2::angled(chance(1) * TAU) * area * (0.12 + 0.34 * chance(2));
        let rise_and_fall = Vec2::UP * unit * (age - age * age) * 1.2;
        let at = origin + throw * easing::exponential_out(age) + rise_and_fall;
        let size = unit * (0.03 + 0.045 * chance(3)) * ramp(1.0, 0.7, age);
        let color = colors.wood_accent[winner].lerp_to_gamma(colors.glow, chance(4).powi(3));
        paint_marker(&scene.painter, winner, at, size, color);
    }
}
