//! Rings, trails and badges: everything that points at the board.

use eframe::egui::epaint::{RoundedRect, tessellator::path};
use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::Geometry;
use crate::playback::Place;
use crate::rules::{Hole, Rules, Side};
use crate::ui::theme::{self, Palette};
use crate::ui::widgets::{Facing, paint_marker};

#[derive(Default)]
pub struct Overlay {
    /// Whose holes can be played.
    pub playable: Option<Side>,
    /// Where the next step is to be clicked.
    pub lit: Option<Place>,
    /// Stores to be ringed.
    pub stores: Vec<Side>,
    /// Leaves out where the lap under way will end.
    pub secret: bool,
    /// Whom the badges face, if not the near player.
    pub reader: Option<Side>,
    rings: Vec<Ring>,
    trails: Vec<Trail>,
    badges: Vec<(Hole, Rim, Chip)>,
}

struct Ring {
    hole: Hole,
    color: Color32,
    dashed: bool,
}

/// A stretch of the track, in holes from `A`. One that is still to come is dotted and has a head.
pub(super) struct Trail {
    pub from: f32,
    pub to: f32,
    pub color: Color32,
    pub to_come: bool,
}

/// Words go on a hole's rim by the lane, and numbers on the outer one. Both are clear of its seeds.
#[derive(Clone, Copy, PartialEq)]
enum Rim {
    Inner,
    Outer,
}

/// A few characters on a coloured ground, with the marker of the player that they are about.
pub struct Chip {
    pub text: String,
    pub side: Option<Side>,
    pub color: Color32,
}

impl Chip {
    /// Seeds that `side` wins.
    pub fn won(side: Side, text: String, colors: &Palette) -> Self {
        Self {
            text,
            side: Some(side),
            color: colors.wood_accent[side],
        }
    }

    pub fn height(geometry: &Geometry) -> f32 {
        geometry.type_size(0.21, 17.0)
    }

    pub fn paint(
        &self,
        painter: &Painter,
        centre: Pos2,
        height: f32,
        facing: Facing,
        colors: &Palette,
    ) {
        let ink = if self.color == colors.ink {
            colors.on_wood
        } else {
            colors.ink
        };
        let font = theme::bold((height * 0.64).round());
        let text = painter.layout_no_wrap(self.text.clone(), font, ink);
        let marker = self.side.map_or(0.0, |_| height * 0.5);
        let width = (text.size().x + marker + height * 0.6).max(height);
        let rect = Rect::from_center_size(centre, vec2(width, height));
        let shadow = rect.translate(vec2(0.04, 0.09) * height);
        painter.rect_filled(shadow, height / 2.0, Color32::from_black_alpha(90));
        painter.rect_filled(rect, height / 2.0, self.color);
        if let Some(side) = self.side {
            let at = facing.place(rect.left_center() + vec2(height * 0.48, 0.0));
            paint_marker(painter, side, at, height * 0.17, ink);
        }
        facing.paint(
            painter,
            centre + vec2(marker / 2.0, 0.0) - text.size() / 2.0,
            text,
        );
    }
}

impl Overlay {
    pub fn ring(&mut self, hole: Hole, color: Color32) {
        let dashed = false;
        self.rings.push(Ring {
            hole,
            color,
            dashed,
        });
    }

    pub fn dashed_ring(&mut self, hole: Hole, color: Color32) {
        let dashed = true;
        self.rings.push(Ring {
            hole,
            color,
            dashed,
        });
    }

    /// A word at a hole. On `Palette::ink` it is a quiet one.
    pub fn badge(&mut self, hole: Hole, text: String, color: Color32) {
        let side = None;
        self.badges
            .push((hole, Rim::Inner, Chip { text, side, color }));
    }

    /// A ring with a word on it.
    pub fn tag(&mut self, hole: Hole, text: String, color: Color32) {
        self.ring(hole, color);
        self.badge(hole, text, color);
    }

    pub fn captured(&mut self, hole: Hole, side: Side, seeds: usize, colors: &Palette) {
        let chip = Chip::won(side, format!("+{seeds}"), colors);
        self.badges.push((hole, Rim::Outer, chip));
    }

    /// Numbers the holes after `from`: 1, 2, 3. Past a full circle, a hole shows its latest number.
    pub fn count_lap(&mut self, rules: Rules, from: Hole, drops: usize, colors: &Palette) {
        for number in drops.saturating_sub(rules.hole_count()) + 1..=drops {
            let chip = Chip {
                text: number.to_string(),
                side: None,
                color: colors.on_wood,
            };
            self.badges
                .push((rules.hole_after(from, number), Rim::Outer, chip));
        }
    }

    /// An arrow along the track, of at most one circuit.
    pub fn arrow(&mut self, geometry: &Geometry, from: Hole, steps: usize, color: Color32) {
        let start = geometry.place_of(from);
        let to = start + steps as f32;
        self.trail(Trail {
            from: start.max(to - geometry.rules.hole_count() as f32 + 0.3),
            to,
            color,
            to_come: true,
        });
    }

    pub(super) fn trail(&mut self, trail: Trail) {
        self.trails
            .extend((trail.to - trail.from > 0.02).then_some(trail));
    }

    /// Whether anything is said at a hole.
    pub fn has_badges(&self) -> bool {
        !self.badges.is_empty()
    }

    pub(super) fn paint_lines(&self, painter: &Painter, geometry: &Geometry, colors: &Palette) {
        let width = (geometry.unit * 0.03).max(2.0);
        for trail in &self.trails {
            let points = geometry.trail(trail.from, trail.to);
            if trail.to_come {
                let dots = Shape::dotted_line(&points, trail.color, width * 3.4, width * 0.66);
                painter.extend(dots);
                let tip = geometry.track(trail.to);
                let heading = tip - geometry.track(trail.to - 0.02);
                arrow_head(painter, tip, heading, width * 2.3, trail.color);
            } else {
                painter.line(points, Stroke::new(width, trail.color));
            }
        }
        for ring in &self.rings {
            let hollow = geometry.hollow(ring.hole);
            if ring.dashed {
                let mut outline = Vec::new();
                path::rounded_rectangle(&mut outline, RoundedRect::new(hollow, geometry.radius));
                outline.extend(outline.first().copied());
                let stroke = Stroke::new(width * 0.8, ring.color);
                painter.extend(Shape::dashed_line(
                    &outline,
                    stroke,
                    width * 2.4,
                    width * 1.9,
                ));
            } else {
                paint_rim(painter, hollow, width * 1.1, ring.color);
            }
        }
        for &side in &self.stores {
            paint_rim(painter, geometry.store(side), width, colors.glow);
        }
        if let Some(hollow) = self.lit.and_then(|place| geometry.outline(place)) {
            paint_glow(painter, hollow, width * 1.3, colors.glow);
        }
    }

    pub(super) fn paint_badges(&self, painter: &Painter, geometry: &Geometry, colors: &Palette) {
        let height = Chip::height(geometry);
        for (index, (hole, rim, chip)) in self.badges.iter().enumerate() {
            let beneath = self.badges[..index].iter();
            let stacked = beneath
                .filter(|other| (other.0, other.1) == (*hole, *rim))
                .count();
            let inwards = height / geometry.unit * stacked as f32 * 1.08;
            let centre = match rim {
                Rim::Inner => geometry.across(*hole, inwards),
                Rim::Outer => geometry.across(*hole, 0.95 - inwards),
            };
            let facing = match self.reader {
                Some(reader) => geometry.facing(reader, centre),
                None => Facing::new(centre, false),
            };
            let height = if chip.color == colors.ink { height * 0.86 } else { height };
            chip.paint(painter, centre, height, facing, colors);
        }
    }
}

/// A line round a hole or a store.
pub fn paint_rim(painter: &Painter, hollow: Rect, width: f32, color: Color32) {
    let radius = hollow.size().min_elem() / 2.0;
    painter.rect_stroke(hollow, radius, (width, color), StrokeKind::Middle);
}

/// A rim that spills its light into the hollow and onto the wood.
pub fn paint_glow(painter: &Painter, hollow: Rect, width: f32, color: Color32) {
    painter.rect_filled(
        hollow,
        hollow.size().min_elem() / 2.0,
        color.gamma_multiply(0.1),
    );
    for spill in [4.0, 3.0, 2.0] {
        paint_rim(painter, hollow, width * spill, color.gamma_multiply(0.11));
    }
    paint_rim(painter, hollow, width, color);
}

pub fn arrow_head(painter: &Painter, at: Pos2, heading: Vec2, size: f32, color: Color32) {
    let ahead = heading.normalized() * size;
    let corners = vec![
        at + ahead,
        at - ahead * 0.7 - ahead.rot90() * 0.85,
        at - ahead * 0.7 + ahead.rot90() * 0.85,
    ];
    painter.add(Shape::convex_polygon(corners, color, Stroke::NONE));
}
