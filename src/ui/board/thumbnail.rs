//! Boards too small for words, as in a list of games.

use eframe::egui::emath::Rot2;
use eframe::egui::{Align2, Painter, Pos2, Rect, vec2};

use super::art::LIGHT;
use super::{Geometry, Overlay, Scene, scatter, seeds};
use crate::learn::Sketch;
use crate::playback::{Arrangement, Frame};
use crate::rules::{BySide, Setup, Side};
use crate::ui::{Type, View, paint_marker};

/// In a hole of a smaller radius, seeds are drawn larger than life.
const TRUE_TO_SCALE_FROM: f32 = 12.0;
/// Past this, a heap only covers itself.
const MOST_IN_A_HOLE: usize = 14;
const ROWS_IN_A_STORE: u32 = 3;

fn scene<'a>(view: &'a View, painter: &Painter, room: Rect, setup: &Setup) -> Scene<'a> {
    let frame = Frame::at_rest(Arrangement::of(&setup.with_stores(0, 0)));
    Scene::new(view, painter, Geometry::bare(setup.rules, room), frame)
}

pub fn paint_thumbnail(view: &View, painter: &Painter, room: Rect, setup: &Setup) {
    let scene = scene(view, painter, room, setup);
    let geometry = scene.geometry;
    scene.paint_slab();
    if geometry.radius >= TRUE_TO_SCALE_FROM {
        return scene.paint_seeds(room.center());
    }
    for (hole, key) in setup.rules.holes().zip(0..) {
        let count = usize::from(setup.seeds(hole)).min(MOST_IN_A_HOLE);
        let size = geometry.radius * if count > 7 { 0.2 } else { 0.25 };
        let turn = Rot2::from_angle(scatter(key) * 1.2 - 0.6);
        for slot in 0..count {
            let centre = geometry.centre(hole) + turn * seeds::in_heap(slot, count) * size;
            scene.paint_small_seed(centre, size, key * 16 + slot as u32);
        }
    }
}

/// Marks over a thumbnail that has been painted in the same room.
pub fn mark_thumbnail(view: &View, painter: &Painter, room: Rect, setup: &Setup, sketch: &Sketch) {
    let scene = scene(view, painter, room, setup);
    let overlay = Overlay::of(sketch, &scene.geometry, view.colors);
    scene.paint_lines(&overlay);
    scene.paint_badges(&overlay);
}

/// A finished game's holes are empty, so its picture is the two stores with what each has won.
pub fn paint_result(view: &View, painter: &Painter, room: Rect, end: &Setup, won: BySide<u32>) {
    let mut scene = scene(view, painter, room, end);
    scene.geometry.board = room;
    let inside = room.shrink(room.height() * 0.13);
    let (height, margin) = (inside.height() * 0.44, room.height() * 0.3);
    let seats = BySide {
        north: inside.with_max_y(inside.top() + height),
        south: inside.with_min_y(inside.bottom() - height),
    };
    let store = |side| {
        let seat: Rect = seats[side];
        Rect::from_x_y_ranges(
            seat.left() + margin..=seat.right() - 1.8 * margin,
            seat.y_range(),
        )
    };
    scene.paint_plank(&Side::BOTH.map(store));
    // Of a match in rounds, the seeds show each player's share.
    let all = (won.south + won.north).max(1);
    let drawn = all.min(end.rules.total_seeds().into());
    for side in Side::BOTH {
        let (seat, floor) = (seats[side], store(side).shrink2(vec2(height * 0.4, 0.0)));
        let marker = seat.left_center() + vec2(margin * 0.35, 0.0);
        paint_marker(
            painter,
            side,
            marker,
            height * 0.24,
            view.colors.wood_accent[side],
        );
        let score = view.label(won[side].to_string(), Type::Strong);
        let room = seat.with_min_x(store(side).right());
        score
            .color(view.colors.on_wood)
            .paint(painter, room, Align2::CENTER_CENTER);

        let (count, size) = (won[side] * drawn / all, height * 0.125);
        let longest = (won.south.max(won.north) * drawn / all).div_ceil(ROWS_IN_A_STORE);
        let pitch = (floor.width() / longest.max(1) as f32).min(2.3 * size);
        for seed in 0..count {
            let (column, row) = (seed / ROWS_IN_A_STORE, seed % ROWS_IN_A_STORE);
            let along = (column as f32 + scatter(seed) * 0.6) * pitch;
            let across = (row as f32 - 1.0 + (scatter(seed + 200) - 0.5) * 0.4) * 1.9 * size;
            scene.paint_small_seed(floor.left_center() + vec2(along, across), size, seed);
        }
    }
}

impl Scene<'_> {
    /// Darker than a large one, which has its own shading, and parted from the next by a shadow.
    fn paint_small_seed(&self, centre: Pos2, size: f32, key: u32) {
        let tints = self.colors.seeds;
        let tint = tints[(scatter(key + 400) * tints.len() as f32) as usize];
        let shadow = self.colors.ink.gamma_multiply(0.6);
        self.painter
            .circle_filled(centre - LIGHT.flat * size * 0.4, size * 1.1, shadow);
        self.painter.circle_filled(
            centre,
            size * 0.92,
            tint.lerp_to_gamma(self.colors.wood, 0.14),
        );
    }
}
