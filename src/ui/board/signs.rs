//! The pictures of the marks, in any size. They look the same on the wood and off it.

use eframe::egui::emath::Rot2;
use eframe::egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};

use crate::rules::Side;
use crate::ui::{paint_marker, theme::Palette};

/// A line with round ends, as from where, to where, and half its width.
type Limb = ([f32; 2], [f32; 2], f32);

/// With the tip of its finger at zero.
const HAND: &[Limb] = &[
    ([0.0, 0.08], [0.0, 0.6], 0.085),
    ([0.165, 0.41], [0.165, 0.6], 0.082),
    ([0.32, 0.45], [0.32, 0.6], 0.08),
    ([0.465, 0.51], [0.455, 0.7], 0.072),
    ([-0.22, 0.55], [0.02, 0.82], 0.085),
    ([0.13, 0.75], [0.31, 0.75], 0.215),
];
const BETWEEN_FINGERS: [[f32; 2]; 3] = [[0.083, 0.38], [0.243, 0.42], [0.397, 0.48]];
/// In radians. It comes from the lower right, like a right hand.
const HAND_SLANT: f32 = -0.5;
/// Of the dark edge round each picture, as a share of its size.
const EDGE: f32 = 0.04;

/// Where a picture goes, and how tall it is.
#[derive(Clone, Copy)]
pub struct Sign<'a> {
    painter: &'a Painter,
    colors: &'a Palette,
    at: Pos2,
    size: f32,
    turn: Rot2,
}

impl<'a> Sign<'a> {
    pub fn new(painter: &'a Painter, colors: &'a Palette, at: Pos2, size: f32) -> Self {
        Self {
            painter,
            colors,
            at,
            size,
            turn: Rot2::IDENTITY,
        }
    }

    #[must_use]
    pub fn turned(self, radians: f32) -> Self {
        let turn = self.turn * Rot2::from_angle(radians);
        Self { turn, ..self }
    }

    fn place(&self, point: [f32; 2]) -> Pos2 {
        self.at + self.turn * Vec2::from(point) * self.size
    }

    fn limbs(&self, limbs: &[Limb], wider: f32, color: Color32) {
        for &(from, to, half) in limbs {
            let (ends, radius) = ([from, to].map(|end| self.place(end)), half + wider);
            let radius = radius * self.size;
            self.painter.line_segment(ends, (2.0 * radius, color));
            for end in ends {
                self.painter.circle_filled(end, radius, color);
            }
        }
    }

    /// The tip of its finger is at the sign's place. The others have their middle there.
    pub fn hand(self) {
        let (hand, colors) = (self.turned(HAND_SLANT), self.colors);
        hand.limbs(HAND, EDGE, colors.ink);
        hand.limbs(HAND, 0.0, colors.glow);
        let creases = BETWEEN_FINGERS.map(|[x, y]| ([x, y], [x, 0.57], EDGE * 0.35));
        hand.limbs(&creases, 0.0, colors.ink);
    }

    pub fn flag(self) {
        let (colors, pole) = (self.colors, [([-0.22, -0.48], [-0.22, 0.48], 0.04)]);
        let cloth = [[-0.22, -0.47], [0.52, -0.2], [-0.22, 0.07]].map(|at| self.place(at));
        let edge = Stroke::new(2.0 * EDGE * self.size, colors.ink);
        self.limbs(&pole, EDGE, colors.ink);
        self.painter.add(Shape::closed_line(cloth.to_vec(), edge));
        let cloth = Shape::convex_polygon(cloth.to_vec(), colors.on_wood, Stroke::NONE);
        self.painter.add(cloth);
        self.limbs(&pole, 0.0, colors.on_wood);
    }

    pub fn cross(self) {
        let arms = [0.3, -0.3].map(|y| ([-0.3, -y], [0.3, y], 0.1));
        self.limbs(&arms, EDGE * 1.3, self.colors.ink);
        self.limbs(&arms, 0.0, self.colors.wood_bad);
    }

    pub fn no_entry(self) {
        let (painter, colors) = (self.painter, self.colors);
        let edge = Stroke::new(EDGE * 1.3 * self.size, colors.ink);
        painter.circle(self.at, 0.4 * self.size, colors.wood_bad, edge);
        self.limbs(&[([-0.2, 0.0], [0.2, 0.0], 0.08)], 0.0, colors.ink);
    }

    pub fn tick(self) {
        let arms = [[-0.36, 0.04], [0.4, -0.32]].map(|end| ([-0.1, 0.3], end, 0.1));
        self.limbs(&arms, EDGE * 1.3, self.colors.ink);
        self.limbs(&arms, 0.0, self.colors.wood_good);
    }

    pub fn question(self) {
        let hook = [
            [-0.2, -0.24],
            [-0.13, -0.36],
            [0.02, -0.41],
            [0.16, -0.35],
            [0.21, -0.22],
            [0.14, -0.09],
            [0.02, 0.0],
            [0.0, 0.1],
        ];
        let strokes = hook.windows(2).map(|ends| (ends[0], ends[1], 0.065));
        let strokes = Vec::from_iter(strokes.chain([([0.0, 0.36], [0.0, 0.37], 0.08)]));
        self.limbs(&strokes, EDGE * 1.3, self.colors.ink);
        self.limbs(&strokes, 0.0, self.colors.on_wood);
    }

    /// On a plaque, one player's marker is crossed out, and an arrow leads to the other's.
    pub fn pass(self, side: Side) {
        let (painter, colors) = (self.painter, self.colors);
        self.limbs(&[([-1.3, 0.0], [1.3, 0.0], 0.7)], 0.0, colors.ink);
        for (player, along) in [(side, -1.25), (side.other(), 1.25)] {
            let (at, color) = (self.place([along, 0.0]), colors.wood_accent[player]);
            paint_marker(painter, player, at, 0.48 * self.size, color);
        }
        let size = 0.7 * self.size;
        Self {
            size,
            ..self.moved(-1.25, 0.0)
        }
        .cross();
        let arrow = [[-0.4, 0.0], [0.18, -0.24], [0.18, 0.24]].map(|end| (end, [0.42, 0.0], 0.06));
        self.limbs(&arrow, 0.0, colors.on_wood);
    }

    /// An arrow with room for a number, pointing to the right.
    pub fn step(self, color: Color32) {
        let corners = [
            [-0.62, -0.5],
            [0.42, -0.5],
            [0.95, 0.0],
            [0.42, 0.5],
            [-0.62, 0.5],
        ];
        let corners = corners.map(|corner| self.place(corner)).to_vec();
        let edge = Stroke::new(1.0, self.colors.ink);
        self.painter
            .add(Shape::convex_polygon(corners, color, edge));
    }

    /// The same sign, so many of its own heights further right and down.
    #[must_use]
    pub fn moved(self, right: f32, down: f32) -> Self {
        let at = self.at + self.turn * vec2(right, down) * self.size;
        Self { at, ..self }
    }
}
