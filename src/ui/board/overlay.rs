//! Rings, arrows and badges: everything that points at the board.

use eframe::egui::epaint::{RoundedRect, tessellator::path};
use eframe::egui::{Color32, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::{Geometry, Scene};
use crate::playback::Place;
use crate::rules::{Hole, Rules, Side};
use crate::ui::{Facing, paint_marker, theme, theme::Palette};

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
    rings: Vec<(Hole, Color32)>,
    dashed_rings: Vec<(Hole, Color32)>,
    arrows: Vec<Shape>,
    /// On a hole's rim by the lane, clear of its seeds.
    words: Vec<(Hole, Chip)>,
    /// On its outer rim.
    numbers: Vec<(Hole, Chip)>,
}

/// A few characters on a coloured ground, with the marker of the player that they are about.
pub(super) struct Chip {
    text: String,
    pub side: Option<Side>,
    color: Color32,
}

impl Chip {
    pub fn new(text: String, side: Option<Side>, color: Color32) -> Self {
        Self { text, side, color }
    }
}

impl Overlay {
    pub fn ring(&mut self, hole: Hole, color: Color32) {
        self.rings.push((hole, color));
    }

    pub fn dashed_ring(&mut self, hole: Hole, color: Color32) {
        self.dashed_rings.push((hole, color));
    }

    /// A word at a hole. On `Palette::ink` it is a quiet one.
    pub fn badge(&mut self, hole: Hole, text: String, color: Color32) {
        self.words.push((hole, Chip::new(text, None, color)));
    }

    /// A ring with a word on it.
    pub fn tag(&mut self, hole: Hole, text: String, color: Color32) {
        self.ring(hole, color);
        self.badge(hole, text, color);
    }

    pub fn captured(&mut self, hole: Hole, side: Side, seeds: usize, colors: &Palette) {
        let chip = Chip::new(format!("+{seeds}"), Some(side), colors.wood_accent[side]);
        self.numbers.push((hole, chip));
    }

    /// Numbers the holes after `from`: 1, 2, 3. Past a full circle, a hole shows its latest number.
    pub fn count_lap(&mut self, rules: Rules, from: Hole, drops: usize, colors: &Palette) {
        for number in drops.saturating_sub(rules.hole_count()) + 1..=drops {
            let chip = Chip::new(number.to_string(), None, colors.on_wood);
            self.numbers.push((rules.hole_after(from, number), chip));
        }
    }

    /// An arrow along the track, of at most one circuit.
    pub fn arrow(&mut self, geometry: &Geometry, from: Hole, steps: usize, color: Color32) {
        let start = geometry.rules.index_of(from) as f32;
        let end = start + steps as f32;
        let start = start.max(end - geometry.rules.hole_count() as f32 + 0.3);
        self.arrows.extend(arrow(geometry, start, end, color));
    }

    /// Whether anything is said at a hole.
    pub fn has_badges(&self) -> bool {
        !self.words.is_empty() || !self.numbers.is_empty()
    }
}

/// Dots along the track, with a head. Its ends are given in holes from `A`.
pub(super) fn arrow(geometry: &Geometry, from: f32, to: f32, color: Color32) -> Vec<Shape> {
    let width = geometry.line_width();
    let mut dots = Shape::dotted_line(&geometry.trail(from, to), color, width * 3.4, width * 0.66);
    dots.extend((to - from > 0.02).then(|| arrow_head(geometry, to, width * 2.3, color)));
    dots
}

/// It lies on the track, and points the way of sowing.
pub(super) fn arrow_head(geometry: &Geometry, place: f32, size: f32, color: Color32) -> Shape {
    let at = geometry.track(place);
    let ahead = (at - geometry.track(place - 0.02)).normalized() * size;
    let (base, wing) = (at - ahead * 0.7, ahead.rot90() * 0.85);
    let corners = vec![at + ahead, base - wing, base + wing];
    Shape::convex_polygon(corners, color, Stroke::NONE)
}

impl Scene<'_> {
    /// A line round a hole or a store, `weight` times as thick as the board's other lines.
    pub(super) fn paint_rim(&self, hollow: Rect, weight: f32, color: Color32) {
        let radius = hollow.size().min_elem() / 2.0;
        let stroke = (self.geometry.line_width() * weight, color);
        let rim = Shape::rect_stroke(hollow, radius, stroke, StrokeKind::Middle);
        self.painter.add(rim);
    }

    pub(super) fn paint_dashed_rim(&self, hole: Hole, color: Color32) {
        let hollow = RoundedRect::new(self.geometry.hollow(hole), self.geometry.radius);
        let mut rim = Vec::new();
        path::rounded_rectangle(&mut rim, hollow);
        rim.extend(rim.first().copied());
        let width = self.geometry.line_width();
        let dashes = Shape::dashed_line(&rim, (width * 0.8, color), width * 2.4, width * 1.9);
        self.painter.extend(dashes);
    }

    /// A rim that spills its light into the hollow and onto the wood.
    pub fn paint_glow(&self, hollow: Rect, color: Color32) {
        for (weight, strength) in [(5.0, 0.1), (3.8, 0.12), (2.5, 0.16), (1.2, 1.0)] {
            self.paint_rim(hollow, weight, color.gamma_multiply(strength));
        }
    }

    pub(super) fn paint_lines(&self, overlay: &Overlay) {
        let (geometry, glow) = (&self.geometry, self.colors.glow);
        self.painter.extend(overlay.arrows.iter().cloned());
        for &(hole, color) in &overlay.dashed_rings {
            self.paint_dashed_rim(hole, color);
        }
        for &(hole, color) in &overlay.rings {
            self.paint_rim(geometry.hollow(hole), 1.1, color);
        }
        for &side in &overlay.stores {
            self.paint_rim(geometry.store(side), 1.1, glow);
        }
        match overlay.lit {
            Some(Place::Hole(hole)) => self.paint_glow(geometry.hollow(hole), glow),
            Some(Place::Store(side)) => self.paint_glow(geometry.store(side), glow),
            _ => {}
        }
    }

    /// Several at one rim stand in a column towards the lane.
    pub(super) fn paint_badges(&self, overlay: &Overlay) {
        let pitch = self.chip_height() / self.geometry.unit;
        for (badges, rim) in [(&overlay.words, -0.02), (&overlay.numbers, 0.95)] {
            for (index, (hole, chip)) in badges.iter().enumerate() {
                let before = badges[..index].iter().filter(|other| other.0 == *hole);
                let share = rim - pitch * before.count() as f32;
                let centre = self.geometry.across(*hole, share);
                self.paint_chip(chip, centre, 1.0, overlay.reader);
            }
        }
    }

    fn chip_height(&self) -> f32 {
        self.geometry.type_size(0.21, 18.0)
    }

    pub(super) fn paint_chip(&self, chip: &Chip, centre: Pos2, scale: f32, reader: Option<Side>) {
        let (painter, colors) = (&self.painter, self.colors);
        let upright = Facing::new(centre, false);
        let facing = reader.map_or(upright, |side| self.geometry.facing(side, centre));
        let height = self.chip_height() * scale;
        let (font, ink) = match chip.color == colors.ink {
            true => (theme::regular((height * 0.58).round()), colors.on_wood),
            false => (theme::bold((height * 0.64).round()), colors.ink),
        };
        let text = painter.layout_no_wrap(chip.text.clone(), font, ink);
        let marker = chip.side.map_or(0.0, |_| height * 0.5);
        let width = (text.size().x + marker + height * 0.6).max(height);
        let rect = Rect::from_center_size(centre, vec2(width, height));
        let shadow = rect.translate(vec2(0.04, 0.09) * height);
        painter.rect_filled(shadow, height / 2.0, colors.shadow);
        painter.rect_filled(rect, height / 2.0, chip.color);
        if let Some(side) = chip.side {
            let at = facing.place(rect.left_center() + vec2(height * 0.48, 0.0));
            paint_marker(painter, side, at, height * 0.17, ink);
        }
        let corner = centre + Vec2::X * marker / 2.0 - text.size() / 2.0;
        facing.paint(painter, corner, text);
    }
}
