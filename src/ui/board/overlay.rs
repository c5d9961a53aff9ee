//! Rings, trails and badges: everything that points at the board.

use eframe::egui::epaint::{RoundedRect, tessellator::path};
use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::Geometry;
use crate::playback::Frame;
use crate::rules::{CAPTURE_SEEDS, Event, Hole, Side};
use crate::ui::theme::{self, Palette};
use crate::ui::widgets::paint_marker;

#[derive(Default)]
pub struct Overlay {
    /// Whose holes can be played.
    pub playable: Option<Side>,
    pub rings: Vec<Ring>,
    pub trails: Vec<Trail>,
    pub badges: Vec<Badge>,
    pub stores: Vec<Side>,
    /// Leaves out where the lap under way will end.
    pub secret: bool,
}

pub struct Ring {
    pub hole: Hole,
    pub color: Color32,
    pub dashed: bool,
}

/// A stretch of the track, in holes from `A`. One that is still to come is dotted and has a head.
pub struct Trail {
    pub from: f32,
    pub to: f32,
    pub color: Color32,
    pub to_come: bool,
}

/// A few characters in the lane beside a hole, clear of its seeds, with the marker of the player they are about.
pub struct Badge {
    pub hole: Hole,
    pub text: String,
    pub side: Option<Side>,
    pub color: Color32,
}

impl Overlay {
    pub fn ring(&mut self, hole: Hole, color: Color32) {
        self.rings.push(Ring {
            hole,
            color,
            dashed: false,
        });
    }

    pub fn dashed_ring(&mut self, hole: Hole, color: Color32) {
        self.rings.push(Ring {
            hole,
            color,
            dashed: true,
        });
    }

    /// A ring with a word on it.
    pub fn tag(&mut self, hole: Hole, text: String, color: Color32) {
        self.ring(hole, color);
        self.badges.push(Badge {
            hole,
            text,
            side: None,
            color,
        });
    }

    /// An arrow along the track, of at most one circuit.
    pub fn arrow(&mut self, geometry: &Geometry, from: Hole, steps: usize, color: Color32) {
        let start = geometry.place_of(from);
        let to = start + steps as f32;
        let from = start.max(to - geometry.rules.hole_count() as f32 + 0.3);
        self.trails.push(Trail {
            from,
            to,
            color,
            to_come: true,
        });
    }

    /// Adds what the step on show is about, and returns how far along the track the hand is.
    pub(super) fn follow(
        &mut self,
        frame: &Frame,
        geometry: &Geometry,
        colors: &Palette,
    ) -> Option<f32> {
        match frame.event? {
            Event::Drop {
                hole,
                holds: CAPTURE_SEEDS,
                ..
            } if frame.progress >= 1.0 => self.ring(hole, colors.glow),
            Event::Capture { hole, .. }
            | Event::Endless { hole, .. }
            | Event::HoleWon { hole, .. } => {
                self.ring(hole, colors.glow);
            }
            Event::Drop { hole, .. } => self.ring(hole, colors.on_wood.gamma_multiply(0.75)),
            _ => {}
        }
        let sowing = frame.sowing?;
        let (start, color) = (
            geometry.place_of(sowing.lap.from),
            colors.wood_accent[sowing.mover],
        );
        let behind = if let Some(Event::Drop { .. }) = frame.event {
            1.0 - frame.progress
        } else {
            0.0
        };
        let (hand, end) = (
            start + sowing.dropped as f32 - behind,
            start + f32::from(sowing.lap.seeds),
        );
        let circuit = geometry.rules.hole_count() as f32;
        self.dashed_ring(sowing.lap.from, color);
        self.trails.push(Trail {
            from: start.max(hand - circuit),
            to: hand,
            color,
            to_come: false,
        });
        if !self.secret {
            self.trails.push(Trail {
                from: hand,
                to: end.min(hand + circuit),
                color,
                to_come: true,
            });
        }
        Some(hand)
    }

    pub(super) fn paint_lines(&self, painter: &Painter, geometry: &Geometry, colors: &Palette) {
        let width = (geometry.radius * 0.08).max(2.0);
        for trail in self
            .trails
            .iter()
            .filter(|trail| trail.to - trail.from > 0.02)
        {
            let points = geometry.trail(trail.from, trail.to);
            if trail.to_come {
                painter.extend(Shape::dotted_line(
                    &points,
                    trail.color,
                    width * 3.0,
                    width * 0.66,
                ));
                let tip = geometry.track(trail.to);
                arrow_head(
                    painter,
                    tip,
                    tip - geometry.track(trail.to - 0.02),
                    width * 2.3,
                    trail.color,
                );
            } else {
                painter.line(points, Stroke::new(width, trail.color));
            }
        }
        for ring in &self.rings {
            let (hollow, radius) = (geometry.hollow(ring.hole), geometry.radius);
            if ring.dashed {
                let (mut outline, out) = (Vec::new(), width * 0.3);
                path::rounded_rectangle(
                    &mut outline,
                    RoundedRect::new(hollow.expand(out), radius + out),
                );
                outline.extend(outline.first().copied());
                let stroke = Stroke::new(width * 0.8, ring.color);
                painter.extend(Shape::dashed_line(
                    &outline,
                    stroke,
                    radius * 0.18,
                    radius * 0.14,
                ));
            } else {
                let stroke = Stroke::new(width * 1.1, ring.color);
                painter.rect_stroke(hollow, radius, stroke, StrokeKind::Middle);
            }
        }
        for &side in &self.stores {
            let trough = geometry.stores[side];
            painter.rect_stroke(
                trough,
                trough.height() / 2.0,
                Stroke::new(width, colors.glow),
                StrokeKind::Inside,
            );
        }
    }

    pub(super) fn paint_badges(&self, painter: &Painter, geometry: &Geometry, colors: &Palette) {
        let height = (geometry.radius * 0.48).clamp(17.0, 30.0).round();
        for (index, badge) in self.badges.iter().enumerate() {
            let text = painter.layout_no_wrap(
                badge.text.clone(),
                theme::bold((height * 0.66).round()),
                colors.ink,
            );
            let marker = if badge.side.is_some() {
                height * 0.55
            } else {
                0.0
            };
            let stacked = self.badges[..index]
                .iter()
                .filter(|other| other.hole == badge.hole)
                .count();
            let out = geometry.lane / 2.0 + height * (stacked as f32 * 1.05 - 0.25);
            let centre = geometry.beside(badge.hole, out);
            let rect = Rect::from_center_size(
                centre,
                vec2(text.size().x + marker + height * 0.65, height),
            );
            painter.rect(
                rect,
                height / 2.0,
                badge.color,
                Stroke::new(1.0, colors.ink),
                StrokeKind::Outside,
            );
            if let Some(side) = badge.side {
                paint_marker(
                    painter,
                    side,
                    rect.left_center() + vec2(height * 0.5, 0.0),
                    height * 0.19,
                    colors.ink,
                );
            }
            painter.galley(
                centre + vec2(marker / 2.0, 0.0) - text.size() / 2.0,
                text,
                colors.ink,
            );
        }
    }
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
