//! The result, over the board, with a moment of celebration.

use std::f32::consts::TAU;

use eframe::egui::emath::easing;
use eframe::egui::{Painter, Pos2, Rect, Shadow, StrokeKind, Vec2, vec2};

use crate::playback::{Finale, Frame};
use crate::rules::Side;
use crate::text::story::table::Announcement;
use crate::ui::View;
use crate::ui::board::{Geometry, paint_glow, ramp, scatter};
use crate::ui::theme;
use crate::ui::widgets::{Text, paint_marker};

pub fn paint(
    view: &View,
    painter: &Painter,
    geometry: &Geometry,
    frame: &Frame,
    result: &Announcement,
) {
    let (colors, unit, middle) = (view.colors, geometry.unit, geometry.board.center());
    let cheered = match frame.finale {
        Some(Finale::Cheering(progress)) if !view.state.settings.reduced_motion => progress,
        _ => 1.0,
    };
    let color = result
        .winner
        .map_or(colors.on_wood, |side| colors.wood_accent[side]);
    if let Some(winner) = result.winner {
        paint_glow(painter, geometry.store(winner), unit * 0.03, color);
        confetti(view, painter, geometry, winner, cheered);
    }

    let font = theme::bold(geometry.type_size(0.34, 20.0));
    let words = Text::new(&result.headline, font, color).rows(1);
    let words = words.laid_out(painter, geometry.board.width() - 1.4 * unit);
    // Face to face, each player gets a line of their own.
    let readers = &Side::BOTH[..1 + usize::from(geometry.face_to_face)];
    let size = words.size() * vec2(1.0, readers.len() as f32) + vec2(0.8, 0.36) * unit;
    let arrived = (cheered / 0.16).min(1.0);
    let plaque = Rect::from_center_size(middle, size * easing::back_out(arrived));
    let shadow = Shadow {
        offset: [3, 6],
        blur: 18,
        spread: 0,
        color: colors.shadow,
    };
    painter.add(shadow.as_shape(plaque, unit * 0.2));
    painter.rect(
        plaque,
        unit * 0.2,
        colors.ink,
        (unit * 0.022, color),
        StrokeKind::Inside,
    );
    let mut painter = painter.with_clip_rect(plaque);
    painter.set_opacity(ramp(0.3, 1.0, arrived));
    let top = middle.y - words.size().y * (2 - readers.len()) as f32 / 2.0;
    for &reader in readers {
        let corner = Pos2::new(middle.x - words.size().x / 2.0, top);
        geometry
            .facing(reader, middle)
            .paint(&painter, corner, words.clone());
    }
}

/// The winner's own marker, thrown out from behind the result.
fn confetti(view: &View, painter: &Painter, geometry: &Geometry, winner: Side, progress: f32) {
    let (colors, board) = (view.colors, geometry.board);
    let tints = [
        colors.wood_accent[winner],
        colors.wood_accent[winner],
        colors.on_wood,
        colors.glow,
    ];
    for piece in (0..120).filter(|_| progress < 1.0) {
        let chance = |salt: u32| scatter(piece * 5 + salt);
        let age = (progress / (0.65 + 0.35 * chance(0))).min(1.0);
        let throw = Vec2::angled(chance(1) * TAU) * board.size() * (0.14 + 0.4 * chance(2));
        let fall = vec2(0.0, 0.7 * geometry.unit * age * age);
        let at = board.center() + throw * easing::exponential_out(age) + fall;
        let size = geometry.unit * (0.03 + 0.045 * chance(3)) * ramp(1.0, 0.7, age);
        paint_marker(
            painter,
            winner,
            at,
            size,
            tints[piece as usize % tints.len()],
        );
    }
}
