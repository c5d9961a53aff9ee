//! The slab: one mesh of wood, carved and lit once for each size, with its groove and its inlay.

use std::f32::consts::FRAC_PI_2;

use eframe::egui::epaint::{RectShape, Vertex};
use eframe::egui::{Color32, Mesh, Pos2, Rect, StrokeKind, TextureId, Vec2, util, vec2};

use super::Scene;
use super::art::{Direction, LIGHT, MIRROR, Picture, noise, ramp};
use super::overlay::arrow_head;
use crate::rules::Side;

/// A line of equal height round a shape: its distance from the middle, as a share of the corner's
/// radius; its slope in radians, down towards the middle; and its depth, which is 1 on a floor.
type Contour = [f32; 3];

/// A bowl whose rim has been worn round.
const HOLLOW: &[Contour] = &[
    [1.11, 0.0, 0.0],
    [1.055, 0.14, 0.0],
    [1.01, 0.36, 0.0],
    [0.98, 0.9, 0.2],
    [0.92, 1.0, 0.42],
    [0.8, 0.82, 0.64],
    [0.62, 0.52, 0.83],
    [0.35, 0.25, 0.95],
    [0.0, 0.0, 1.0],
];
/// A flat top with a rounded edge.
const TOP: &[Contour] = &[
    [1.0, -1.1, 0.0],
    [0.96, -0.75, 0.0],
    [0.9, -0.38, 0.0],
    [0.82, -0.13, 0.0],
    [0.7, 0.0, 0.0],
    [0.0, 0.0, 0.0],
];

// In units.
const CORNER: f32 = 0.36;
const THICKNESS: f32 = 0.075;

/// Dragging the window's edge would otherwise keep a slab for every size on the way.
const MOST_SLABS: usize = 32;

impl Scene<'_> {
    /// The bare wood, which everything else is drawn over.
    pub fn paint_slab(&self) {
        let (geometry, board) = (&self.geometry, self.geometry.board);
        self.paint_shadow(self.foot(), CORNER * geometry.unit);
        let far_store = geometry.store(Side::North).min - board.min;
        let lengths = [board.width(), board.height(), far_store.x, far_store.y];
        let shape = lengths.map(|length| (length * 8.0).round() as i32);
        let woods = [self.colors.wood, self.colors.wood_side];
        let key = util::hash((shape, geometry.rules.holes_per_row(), woods));
        let mut slabs = self.view.art.slabs.borrow_mut();
        if slabs.len() > MOST_SLABS {
            slabs.clear();
        }
        let mut mesh = slabs.entry(key).or_insert_with(|| self.carved()).clone();
        mesh.texture_id = self.grain();
        mesh.translate(board.min.to_vec2());
        self.painter.add(mesh);
        if geometry.has_stores {
            self.paint_groove();
        }
    }

    /// A small piece of the same wood, with these hollows and no holes.
    pub(super) fn paint_plank(&self, hollows: &[Rect]) {
        self.paint_shadow(self.foot(), CORNER * self.geometry.unit);
        let mut mesh = self.with_hollows(hollows.iter().copied());
        mesh.texture_id = self.grain();
        self.painter.add(mesh);
    }

    pub fn paint_shadow(&self, rect: Rect, corner: f32) {
        let blur = 0.15 * self.geometry.unit;
        let cast = rect.translate(-LIGHT.flat * blur * 0.6);
        let shadow = RectShape::filled(cast, corner + blur / 2.0, self.colors.shadow);
        self.painter.add(shadow.with_blur_width(blur));
    }

    fn grain(&self) -> TextureId {
        let height = self.geometry.board.height();
        self.view.art.texture(&self.painter, Picture::Grain, height)
    }

    /// Where a point of the slab is in the picture of its grain.
    fn uv(&self, pos: Pos2) -> Pos2 {
        let board = self.geometry.board;
        ((pos - board.min) / board.size()).to_pos2()
    }

    /// Only the lower edge of the slab's side shows, and a software renderer pays for every pixel.
    fn foot(&self) -> Rect {
        let (board, unit) = (self.geometry.board, self.geometry.unit);
        let foot = board.with_min_y(board.bottom() - 2.0 * CORNER * unit);
        foot.translate(Vec2::DOWN * THICKNESS * unit)
    }

    /// With its top left corner at zero.
    fn carved(&self) -> Mesh {
        let geometry = &self.geometry;
        let holes = geometry.rules.holes().map(|hole| geometry.hollow(hole));
        let stores = Side::BOTH.into_iter().filter(|_| geometry.has_stores);
        let mut mesh = self.with_hollows(holes.chain(stores.map(|side| geometry.store(side))));
        mesh.translate(-geometry.board.min.to_vec2());
        mesh
    }

    fn with_hollows(&self, hollows: impl Iterator<Item = Rect>) -> Mesh {
        let (geometry, colors) = (&self.geometry, self.colors);
        let corner = CORNER * geometry.unit;
        let mut mesh = self.shape(self.foot(), corner, TOP, colors.wood_side);
        mesh.append(self.shape(geometry.board, corner, TOP, colors.wood));
        for hollow in hollows {
            mesh.append(self.shape(hollow, hollow.size().min_elem() / 2.0, HOLLOW, colors.wood));
        }
        mesh
    }

    /// A rectangle with round corners as rings of vertices, each in the light that falls there.
    fn shape(&self, outline: Rect, radius: f32, contours: &[Contour], wood: Color32) -> Mesh {
        let inside = outline.shrink(radius).size().max(Vec2::ZERO);
        let core = Rect::from_center_size(outline.center(), inside);
        let corners = [core.max, core.left_bottom(), core.min, core.right_top()];
        let per_corner = (radius / 4.0).clamp(4.0, 10.0) as u32;
        let around = 4 * per_corner;
        // One more ring, a point further out and clear, smooths the edge.
        let fringe = [contours[0][0] + 1.0 / radius, 0.0, 0.0];
        let mut mesh = Mesh::default();
        for (ring, &[reach, slope, depth]) in (0..).zip([fringe].iter().chain(contours)) {
            for index in 0..around {
                let corner = index / per_corner;
                let turned = (index % per_corner) as f32 / (per_corner - 1) as f32;
                let out = Vec2::angled((corner as f32 + turned) * FRAC_PI_2);
                let pos = corners[corner as usize] + out * reach * radius;
                // A ray from here to the light must clear the rim.
                let ray = pos + LIGHT.flat / LIGHT.up * depth * radius * 0.8;
                let shaded = ramp(0.7, 1.2, core.distance_to_pos(ray) / radius);
                let wear = noise(pos.x / radius * 1.3, pos.y / radius * 1.3);
                let color = match ring {
                    0 => Color32::TRANSPARENT,
                    _ => lit(wood, [slope, depth], out, shaded, wear),
                };
                // A cut goes down through the rings of the tree, and so bends the grain.
                let uv = self.uv(pos + Vec2::DOWN * depth * radius * 0.55);
                mesh.vertices.push(Vertex { pos, uv, color });
                if ring > 0 {
                    let [here, next] = [index, (index + 1) % around].map(|at| ring * around + at);
                    mesh.add_triangle(here, next, here - around);
                    mesh.add_triangle(next, next - around, here - around);
                }
            }
        }
        let innermost = mesh.vertices.len() as u32 - around;
        let [a, b, c, d] = [0, 1, 2, 3].map(|corner| innermost + corner * per_corner);
        mesh.indices.extend([a, b, c, a, c, d]);
        mesh
    }

    /// A line cut round the lane, with arrows for the way that seeds go.
    fn paint_groove(&self) {
        let (geometry, painter, colors) = (&self.geometry, &self.painter, self.colors);
        let (width, holes) = (geometry.line_width() / 2.0, geometry.rules.hole_count());
        let line = geometry.trail(0.0, holes as f32);
        let lip = line.iter().map(|&at| at + Vec2::DOWN * width).collect();
        painter.line(lip, (width, colors.on_wood.gamma_multiply(0.1)));
        painter.line(line, (width, colors.ink.gamma_multiply(0.35)));
        let color = colors.on_wood.lerp_to_gamma(colors.wood, 0.45);
        for column in (0..holes / 2 - 1).step_by(2) {
            for place in [column, holes / 2 + column] {
                painter.add(arrow_head(geometry, place as f32 + 0.5, width * 3.3, color));
            }
        }
    }

    /// Where holes change hands: a strip of each owner's wood, let in along their holes' labels.
    pub(super) fn paint_inlay(&self) {
        let (geometry, painter, colors) = (&self.geometry, &self.painter, self.colors);
        let owner = |hole| self.frame.owner(hole);
        let holes = Vec::from_iter(geometry.rules.holes());
        for run in holes.chunk_by(|&a, &b| a.row() == b.row() && owner(a) == owner(b)) {
            let side = owner(run[0]);
            let strip = geometry.label(run[0]) | geometry.label(run[run.len() - 1]);
            let strip = strip.shrink2(vec2(geometry.line_width(), 0.0));
            let corner = match side {
                Side::South => strip.height() / 2.0,
                Side::North => 2.0,
            };
            let grain = Rect::from_min_max(self.uv(strip.min), self.uv(strip.max));
            let wood = RectShape::filled(strip, corner, colors.inlay[side]);
            painter.add(wood.with_texture(self.grain(), grain));
            let stringing = colors.wood_accent[side].gamma_multiply(0.55);
            painter.rect_stroke(strip, corner, (1.0, stringing), StrokeKind::Inside);
            let seam = colors.ink.gamma_multiply(0.6);
            painter.rect_stroke(strip, corner, (1.0, seam), StrokeKind::Outside);
        }
    }
}

/// The colour of wood on a contour, at the place where `out` points away from the middle.
fn lit(wood: Color32, [slope, depth]: [f32; 2], out: Vec2, shaded: f32, wear: f32) -> Color32 {
    let surface = Direction::new(-out * slope.sin());
    let direct = surface.likeness(LIGHT) / LIGHT.up * (1.0 - shaded * ramp(0.0, 0.3, depth));
    // Fingers polish an edge, and some stretches of it more than others.
    let is_edge = ramp(0.0, 0.2, slope.abs()) * ramp(1.0, 0.5, slope.abs()) * ramp(0.3, 0.0, depth);
    let polish = is_edge * (0.25 + wear);
    let light = (0.5 + 0.5 * direct) * (1.0 - 0.46 * depth.sqrt()) + 0.17 * polish;
    let gloss = 44.0 * polish * surface.likeness(MIRROR).powi(14);
    let tint = |value: u8, warmth: f32| (f32::from(value) * light.powf(warmth) + gloss) as u8;
    let [red, green, blue, _] = wood.to_array();
    Color32::from_rgb(tint(red, 1.0), tint(green, 1.12), tint(blue, 1.15))
}
