//! Marks, arrows and words: everything that points at the board.

use std::f32::consts::PI;

use eframe::egui::epaint::{RoundedRect, tessellator::path};
use eframe::egui::{Color32, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::{Geometry, Scene, Sign};
use crate::learn::Sketch;
use crate::playback::{Mark, Place};
use crate::rules::{Hole, Seeds, Side};
use crate::state::{Notice, Refusal};
use crate::ui::{Facing, paint_marker, theme, theme::Palette};

// Across a hole, as in `Geometry::across`.
const LANE_RIM: f32 = -0.02;
const OUTER_RIM: f32 = 0.95;
/// How far before its hole a drop's number lies, in holes. There it cannot pass for a count.
const STEP_BEHIND: f32 = 0.3;

#[derive(Default)]
pub struct Overlay {
    /// Whose holes can be played.
    pub playable: Option<Side>,
    /// Where the next step is to be clicked.
    pub lit: Option<Place>,
    /// Leaves out where the lap under way will end.
    pub secret: bool,
    /// Whom the marks and words face, if not the near player.
    pub reader: Option<Side>,
    marks: Vec<(Place, Mark)>,
    arrows: Vec<Shape>,
    words: Vec<(Hole, String)>,
    /// A lap's first hole, and how many of its drops are numbered.
    counted: Option<(Hole, usize)>,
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
    pub fn of(sketch: &Sketch, geometry: &Geometry, colors: &Palette) -> Self {
        let mut overlay = Self {
            counted: sketch.steps,
            ..Self::default()
        };
        for &(place, mark) in &sketch.marks {
            overlay.mark(place, mark);
        }
        if let Some((from, steps)) = sketch.way {
            overlay.arrow(geometry, from, steps, colors.wood_accent[from.row()]);
        }
        overlay
    }

    pub fn mark(&mut self, place: impl Into<Place>, mark: Mark) {
        let marked = (place.into(), mark);
        if !self.marks.contains(&marked) {
            self.marks.push(marked);
        }
    }

    /// A quiet label on a hole.
    pub fn word(&mut self, hole: Hole, text: String) {
        self.words.push((hole, text));
    }

    /// Numbers the steps from `from`: 1, 2, 3. Past a full circle, a step shows its latest number.
    pub fn count_lap(&mut self, from: Hole, drops: usize) {
        self.counted.get_or_insert((from, drops));
    }

    /// An arrow along the track, of at most one circuit.
    pub fn arrow(&mut self, geometry: &Geometry, from: Hole, steps: usize, color: Color32) {
        let start = geometry.rules.index_of(from) as f32;
        let end = start + steps as f32;
        let start = start.max(end - geometry.rules.hole_count() as f32 + 0.3);
        self.arrows.extend(arrow(geometry, start, end, color));
    }

    /// Whether the screen points at nothing of its own.
    pub fn is_quiet(&self) -> bool {
        self.marks.is_empty() && self.words.is_empty() && self.counted.is_none()
    }

    fn marks(&self) -> impl Iterator<Item = (Place, Mark)> {
        let lit = self.lit.map(|place| (place, Mark::Hand));
        self.marks.iter().copied().chain(lit)
    }

    fn marks_at(&self, hole: Hole) -> impl Iterator<Item = Mark> {
        let here = self.marks().filter(move |&(place, _)| place == hole.into());
        here.map(|(_, mark)| mark)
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

    fn hollow_of(&self, place: Place) -> Option<Rect> {
        match place {
            Place::Hole(hole) => Some(self.geometry.hollow(hole)),
            Place::Store(side) => Some(self.geometry.store(side)),
            Place::Hand => None,
        }
    }

    /// What lies beneath the seeds.
    pub(super) fn paint_lines(&self, overlay: &Overlay) {
        let colors = self.colors;
        self.painter.extend(overlay.arrows.iter().cloned());
        for (place, mark) in overlay.marks() {
            match (mark, self.hollow_of(place)) {
                (Mark::Hand, Some(hollow)) => self.paint_glow(hollow, colors.glow),
                (Mark::Focus, Some(hollow)) => self.paint_rim(hollow, 1.1, colors.on_wood),
                (Mark::Row, _) if let Place::Store(side) = place => self.paint_row(side),
                (Mark::Seed, _) if let Place::Hole(hole) = place => self.paint_seed_to_come(hole),
                (Mark::Start, _) if let Place::Hole(hole) = place => {
                    self.paint_dashed_rim(hole, colors.wood_accent[self.frame.owner(hole)]);
                }
                _ => {}
            }
        }
        if let Some((from, drops)) = overlay.counted {
            self.paint_steps(from, drops, overlay.reader);
        }
    }

    /// One band takes in a player's holes and their seat.
    fn paint_row(&self, side: Side) {
        let (geometry, color) = (&self.geometry, self.colors.wood_accent[side]);
        let holes = geometry.rules.holes().filter(|hole| hole.row() == side);
        let band = holes.fold(geometry.seat(side), |band, hole| {
            band | geometry.hollow(hole)
        });
        let (band, corner) = (band.expand(0.07 * geometry.unit), 0.25 * geometry.unit);
        let (fill, edge) = (color.gamma_multiply(0.14), (geometry.line_width(), color));
        self.painter
            .rect(band, corner, fill, edge, StrokeKind::Middle);
    }

    /// Each drop's number, on an arrow that leads to its hole.
    fn paint_steps(&self, from: Hole, drops: usize, reader: Option<Side>) {
        let (geometry, colors, rules) = (&self.geometry, self.colors, self.geometry.rules);
        let height = geometry.type_size(0.17, 15.0);
        for number in drops.saturating_sub(rules.hole_count()) + 1..=drops {
            let hole = rules.hole_after(from, number);
            let forwards = geometry.towards(hole.row()).y;
            let track = geometry.track(rules.index_of(hole) as f32);
            let at = track - Vec2::X * forwards * STEP_BEHIND * geometry.pitch;
            let sign = Sign::new(&self.painter, colors, at, height);
            sign.turned(if forwards > 0.0 { 0.0 } else { PI })
                .step(colors.on_wood);
            let font = theme::bold((height * 0.74).round());
            let number = number.to_string();
            let digits = self.painter.layout_no_wrap(number, font, colors.ink);
            let corner = at - digits.size() / 2.0;
            self.facing(reader, at).paint(&self.painter, corner, digits);
        }
    }

    /// What lies over the seeds.
    pub(super) fn paint_badges(&self, overlay: &Overlay) {
        for hole in self.geometry.rules.holes() {
            self.paint_badges_at(hole, overlay);
        }
        // After a click in the wrong place, the hand grows.
        let hand = match self.view.state.notices.remark() {
            Some(Notice::Refused(Refusal::NotThere(_))) => 0.8,
            _ => 0.5,
        };
        for (place, mark) in overlay.marks() {
            let Some(hollow) = self.hollow_of(place) else {
                continue;
            };
            let sign = |at, size| self.sign(at, size, overlay.reader);
            let turned = |offset| {
                self.facing(overlay.reader, hollow.center())
                    .place(hollow.center() + offset)
            };
            // A store's seeds lie at its other end.
            let end = hollow.right_center() - Vec2::X * 0.8 * hollow.height();
            match (mark, place) {
                (Mark::Hand, Place::Hole(_)) => {
                    sign(turned(hollow.size() * vec2(0.28, 0.21)), hand).hand()
                }
                (Mark::Hand, _) => sign(end, hand).moved(0.0, -0.2).hand(),
                (Mark::Tick, Place::Store(_)) => sign(end, 0.5).tick(),
                (Mark::Pass, Place::Store(side)) => {
                    let row = self.geometry.centre(Hole::new(side, 0)).y;
                    let middle = Pos2::new(self.geometry.board.center().x, row);
                    sign(middle, 0.46).pass(side);
                }
                _ => {}
            }
        }
    }

    /// Pictures stand side by side on the rim by the lane, and fours in a column from the outer
    /// rim. Words take the first rim if it is free.
    fn paint_badges_at(&self, hole: Hole, overlay: &Overlay) {
        let (geometry, reader) = (&self.geometry, overlay.reader);
        let is_picture = |mark: &Mark| {
            matches!(
                mark,
                Mark::Flag | Mark::NoEntry | Mark::Cross | Mark::Tick | Mark::Question
            )
        };
        let pictures = Vec::from_iter(overlay.marks_at(hole).filter(is_picture));
        for (index, mark) in pictures.iter().enumerate() {
            let along = index as f32 - (pictures.len() - 1) as f32 / 2.0;
            let sign = self.sign(geometry.across(hole, 0.09), 0.42, reader);
            match mark {
                Mark::Flag => sign.moved(0.9 * along + 0.1, 0.0).flag(),
                Mark::Cross => sign.moved(0.9 * along, 0.0).cross(),
                Mark::NoEntry => sign.moved(0.9 * along, 0.0).no_entry(),
                Mark::Question => sign.moved(0.9 * along, 0.0).question(),
                _ => sign.moved(0.9 * along, 0.0).tick(),
            }
        }
        let four = |mark| match mark {
            Mark::Four { by, seeds } => Some(self.four_chip(by, seeds)),
            _ => None,
        };
        let mut outer = Vec::from_iter(overlay.marks_at(hole).filter_map(four));
        let words = overlay.words.iter().filter(|word| word.0 == hole);
        let mut inner =
            Vec::from_iter(words.map(|it| Chip::new(it.1.clone(), None, self.colors.ink)));
        if !pictures.is_empty() {
            outer.append(&mut inner);
        }
        let pitch = self.chip_height() / geometry.unit;
        for (chips, rim) in [(inner, LANE_RIM), (outer, OUTER_RIM)] {
            for (index, chip) in chips.iter().enumerate() {
                let centre = geometry.across(hole, rim - pitch * index as f32);
                self.paint_chip(chip, centre, 1.0, reader);
            }
        }
    }

    pub(super) fn four_chip(&self, by: Side, seeds: Seeds) -> Chip {
        Chip::new(format!("+{seeds}"), Some(by), self.colors.wood_accent[by])
    }

    /// `size` is in units.
    fn sign(&self, at: Pos2, size: f32, reader: Option<Side>) -> Sign<'_> {
        let below = self.facing(reader, at).place(at + Vec2::DOWN);
        let sign = Sign::new(&self.painter, self.colors, at, size * self.geometry.unit);
        sign.turned(if below.y < at.y { PI } else { 0.0 })
    }

    fn facing(&self, reader: Option<Side>, pivot: Pos2) -> Facing {
        let upright = Facing::new(pivot, false);
        reader.map_or(upright, |side| self.geometry.facing(side, pivot))
    }

    fn chip_height(&self) -> f32 {
        self.geometry.type_size(0.21, 18.0)
    }

    pub(super) fn paint_chip(&self, chip: &Chip, centre: Pos2, scale: f32, reader: Option<Side>) {
        let (painter, colors) = (&self.painter, self.colors);
        let facing = self.facing(reader, centre);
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
