//! The slab: one mesh of wood, carved and lit once for each size, with its groove and its inlay.

use std::f32::consts::FRAC_PI_2;

use eframe::egui::epaint::{RectShape, Vertex};
use eframe::egui::{
    Color32, Mesh, Painter, Pos2, Rect, Shadow, Stroke, StrokeKind, Vec2, util, vec2,
};

use super::Geometry;
use super::art::{Direction, LIGHT, MIRROR, Picture, noise, ramp};
use super::overlay::arrow_head;
use crate::rules::{Hole, Side};
use crate::ui::View;
use crate::ui::theme::Palette;

/// One line of equal height round a shape.
struct Contour {
    /// From the middle, as a share of the corner's radius.
    reach: f32,
    /// In radians, down towards the middle.
    slope: f32,
    /// From 0 on top of the slab to 1 on a floor.
    depth: f32,
}

const fn contour(reach: f32, slope: f32, depth: f32) -> Contour {
    Contour {
        reach,
        slope,
        depth,
    }
}

/// A bowl whose rim has been worn round.
const HOLLOW: &[Contour] = &[
    contour(1.11, 0.0, 0.0),
    contour(1.055, 0.14, 0.0),
    contour(1.01, 0.36, 0.0),
    contour(0.98, 0.9, 0.2),
    contour(0.92, 1.0, 0.42),
    contour(0.82, 0.85, 0.62),
    contour(0.68, 0.6, 0.79),
    contour(0.5, 0.38, 0.9),
    contour(0.27, 0.18, 0.97),
    contour(0.0, 0.0, 1.0),
];
/// A flat top with a rounded edge.
const TOP: &[Contour] = &[
    contour(1.0, -1.1, 0.0),
    contour(0.96, -0.75, 0.0),
    contour(0.9, -0.38, 0.0),
    contour(0.82, -0.13, 0.0),
    contour(0.7, 0.0, 0.0),
    contour(0.0, 0.0, 0.0),
];

// In units.
const CORNER: f32 = 0.36;
const THICKNESS: f32 = 0.075;

/// Dragging the window's edge would otherwise keep a slab for every size on the way.
const MOST_SLABS: usize = 32;

/// The bare wood, which everything else is drawn over.
pub fn paint(view: &View, painter: &Painter, geometry: &Geometry) {
    let (board, colors) = (geometry.board, view.colors);
    let thickness = THICKNESS * geometry.unit;
    let shadow = Shadow {
        offset: [(thickness * 0.3) as i8, (thickness * 1.6) as i8],
        blur: (thickness * 2.2) as u8,
        spread: 0,
        color: colors.shadow,
    };
    painter.add(shadow.as_shape(foot(geometry), CORNER * geometry.unit));

    let texture = view.art.texture(painter, Picture::Grain, board.height());
    let far_store = geometry.store(Side::North).min - board.min;
    let lengths = [board.width(), board.height(), far_store.x, far_store.y];
    let key = util::hash((
        lengths.map(|length| (length * 8.0).round() as i32),
        geometry.rules.holes_per_row(),
        colors.wood,
        colors.wood_side,
        texture,
    ));
    let mut slabs = view.art.slabs.borrow_mut();
    if slabs.len() > MOST_SLABS {
        slabs.clear();
    }
    let mut mesh = slabs
        .entry(key)
        .or_insert_with(|| carved(geometry, colors))
        .clone();
    mesh.texture_id = texture;
    mesh.translate(board.min.to_vec2());
    painter.add(mesh);
    if geometry.has_stores() {
        paint_groove(painter, geometry, colors);
    }
}

/// Only the lower edge of the slab's side shows, and a software renderer pays for every pixel.
fn foot(geometry: &Geometry) -> Rect {
    let board = geometry.board;
    board.with_min_y(board.bottom() - 2.0 * CORNER * geometry.unit)
}

/// With its top left corner at zero.
fn carved(geometry: &Geometry, colors: &Palette) -> Mesh {
    let (board, corner) = (geometry.board, CORNER * geometry.unit);
    let mut mesh = Mesh::default();
    let mut carve = |shape, radius, contours, wood| {
        add_shape(&mut mesh, board, shape, radius, contours, wood);
    };
    let side = foot(geometry).translate(Vec2::DOWN * THICKNESS * geometry.unit);
    carve(side, corner, TOP, colors.wood_side);
    carve(board, corner, TOP, colors.wood);
    let holes = geometry.rules.holes().map(|hole| geometry.hollow(hole));
    let stores = Side::BOTH.map(|side| geometry.store(side));
    for hollow in holes.chain(stores.into_iter().filter(|_| geometry.has_stores())) {
        carve(hollow, hollow.size().min_elem() / 2.0, HOLLOW, colors.wood);
    }
    mesh.translate(-board.min.to_vec2());
    mesh
}

/// Adds a rectangle with round corners as rings of vertices, each in the light that falls there.
fn add_shape(
    mesh: &mut Mesh,
    board: Rect,
    shape: Rect,
    radius: f32,
    contours: &[Contour],
    wood: Color32,
) {
    let core = Rect::from_center_size(
        shape.center(),
        (shape.shrink(radius).size()).max(Vec2::ZERO),
    );
    let corners = [core.max, core.left_bottom(), core.min, core.right_top()];
    let steps = (radius / 4.0).clamp(2.0, 9.0) as u32;
    let around = 4 * (steps + 1);
    // The outermost ring is there twice, once clear, which smooths the edge.
    let rings = [(&contours[0], true)].into_iter();
    let rings = rings.chain(contours.iter().map(|contour| (contour, false)));
    for (ring, (contour, is_fringe)) in rings.enumerate() {
        let first = mesh.vertices.len() as u32;
        for index in 0..around {
            let corner = index / (steps + 1);
            let quarters = corner as f32 + (index % (steps + 1)) as f32 / steps as f32;
            let out = Vec2::angled(quarters * FRAC_PI_2);
            let pos =
                corners[corner as usize] + out * (contour.reach * radius + f32::from(is_fringe));
            // Towards the light from here, how far out the ray is when it reaches the top.
            let ray = pos + LIGHT.flat / LIGHT.up * contour.depth * radius * 0.8;
            let sunlit = ramp(1.2, 0.7, core.distance_to_pos(ray) / radius);
            let wear = noise(pos.x / radius * 1.3, pos.y / radius * 1.3);
            // A cut goes down through the rings of the tree, and so bends the grain.
            let in_plank = pos + vec2(0.0, contour.depth * radius * 0.55);
            mesh.vertices.push(Vertex {
                pos,
                uv: uv(board, in_plank),
                color: match is_fringe {
                    true => Color32::TRANSPARENT,
                    false => lit(wood, contour, out, sunlit, wear),
                },
            });
            if ring > 0 {
                let (here, next) = (first + index, first + (index + 1) % around);
                mesh.add_triangle(here, next, here - around);
                mesh.add_triangle(next, next - around, here - around);
            }
        }
    }
    let innermost = mesh.vertices.len() as u32 - around;
    let [a, b, c, d] = [0, 1, 2, 3].map(|corner| innermost + corner * (steps + 1));
    mesh.add_triangle(a, b, c);
    mesh.add_triangle(a, c, d);
}

fn uv(board: Rect, pos: Pos2) -> Pos2 {
    ((pos - board.min) / board.size()).to_pos2()
}

/// The colour of wood on a contour, at the place where `out` points away from the middle.
fn lit(wood: Color32, contour: &Contour, out: Vec2, sunlit: f32, wear: f32) -> Color32 {
    let surface = Direction {
        flat: -out * contour.slope.sin(),
        up: contour.slope.cos(),
    };
    let sunlit = 1.0 - (1.0 - sunlit) * ramp(0.0, 0.3, contour.depth);
    let direct = surface.likeness(LIGHT) / LIGHT.up * sunlit;
    let light = (0.5 + 0.5 * direct) * (1.0 - 0.46 * contour.depth.sqrt());
    // Fingers polish an edge, and some stretches of it more than others.
    let is_edge = ramp(0.0, 0.2, contour.slope.abs()) * ramp(0.3, 0.0, contour.depth);
    let polish = is_edge * (0.25 + wear) * ramp(1.0, 0.5, contour.slope.abs());
    let light = light + 0.17 * polish;
    let gloss = 44.0 * polish * surface.likeness(MIRROR).powi(14);
    let channel = |value: u8, warmth: f32| (f32::from(value) * light.powf(warmth) + gloss) as u8;
    Color32::from_rgb(
        channel(wood.r(), 1.0),
        channel(wood.g(), 1.12),
        channel(wood.b(), 1.15),
    )
}

/// A line cut round the lane, with arrows for the way that seeds go.
fn paint_groove(painter: &Painter, geometry: &Geometry, colors: &Palette) {
    let width = (geometry.unit * 0.014).max(1.0);
    let line = geometry.trail(0.0, geometry.rules.hole_count() as f32);
    let lip = line.iter().map(|&at| at + vec2(0.0, width)).collect();
    painter.line(lip, Stroke::new(width, colors.on_wood.gamma_multiply(0.1)));
    painter.line(line, Stroke::new(width, colors.ink.gamma_multiply(0.35)));
    let row = geometry.rules.hole_count() / 2;
    let color = colors.on_wood.lerp_to_gamma(colors.wood, 0.45);
    for column in (0..row - 1).step_by(2) {
        for place in [column, row + column].map(|place| place as f32 + 0.5) {
            let at = geometry.track(place);
            let heading = geometry.track(place + 0.1) - at;
            arrow_head(painter, at, heading, geometry.unit * 0.05, color);
        }
    }
}

/// Where holes change hands: a strip of each owner's wood, let in along the labels of their holes.
pub fn paint_inlay(
    view: &View,
    painter: &Painter,
    geometry: &Geometry,
    owner: impl Fn(Hole) -> Side,
) {
    let (board, colors) = (geometry.board, view.colors);
    let texture = view.art.texture(painter, Picture::Grain, board.height());
    let holes = Vec::from_iter(geometry.rules.holes());
    for run in holes.chunk_by(|&a, &b| a.row() == b.row() && owner(a) == owner(b)) {
        let side = owner(run[0]);
        let strip = geometry.label(run[0]) | geometry.label(run[run.len() - 1]);
        let strip = strip.shrink2(vec2(geometry.unit * 0.03, 0.0));
        let corner = match side {
            Side::South => strip.height() / 2.0,
            Side::North => 2.0,
        };
        let grain = Rect::from_min_max(uv(board, strip.min), uv(board, strip.max));
        painter
            .add(RectShape::filled(strip, corner, colors.inlay[side]).with_texture(texture, grain));
        let stringing = colors.wood_accent[side].gamma_multiply(0.55);
        painter.rect_stroke(strip, corner, (1.0, stringing), StrokeKind::Inside);
        let seam = colors.ink.gamma_multiply(0.6);
        painter.rect_stroke(strip, corner, (1.0, seam), StrokeKind::Outside);
    }
}
