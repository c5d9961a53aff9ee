//! The board as a picture. It knows no rules: it draws a frame, and what it is told to point at.

mod art;
mod geometry;
mod overlay;
pub(super) mod seeds;
mod signs;
mod slab;
mod store;
mod thumbnail;
mod touch;

use eframe::egui::{Painter, Pos2, vec2};

pub use art::{Art, ramp, scatter};
pub use geometry::Geometry;
pub use overlay::Overlay;
pub use signs::Sign;
pub use thumbnail::{mark_thumbnail, paint_result, paint_thumbnail};
pub use touch::{Touch, hole_has_focus, touch};

use crate::playback::{Frame, Place};
use crate::rules::{CAPTURE_SEEDS, Event, Hole};
use overlay::Chip;

use crate::ui::{View, paint_marker, theme, theme::Palette, tr};

/// One moment of one board, and what it is painted with.
pub struct Scene<'a> {
    pub view: &'a View<'a>,
    pub colors: &'static Palette,
    pub painter: Painter,
    pub geometry: Geometry,
    pub frame: Frame,
    /// Under reduced motion, nothing is carried, gathered or thrown.
    pub is_still: bool,
}

impl<'a> Scene<'a> {
    pub fn new(view: &'a View, painter: &Painter, geometry: Geometry, frame: Frame) -> Self {
        let is_still = view.state.settings.reduced_motion;
        Self {
            view,
            colors: view.colors,
            painter: painter.clone(),
            geometry,
            frame: if is_still { frame.steadied() } else { frame },
            is_still,
        }
    }

    /// Everything that lies on the slab.
    pub fn paint(&self, overlay: &Overlay) {
        let (geometry, frame) = (&self.geometry, &self.frame);
        if geometry.rules.holes_to_win().is_some() {
            self.paint_inlay();
        }
        for hole in geometry.rules.holes() {
            self.paint_label(hole);
            let owner = frame.owner(hole);
            if overlay.playable == Some(owner) && frame.count(Place::Hole(hole)) > 0 {
                self.paint_rim(geometry.hollow(hole), 0.6, self.colors.wood_accent[owner]);
            }
        }
        let hand = self.paint_lap(overlay.secret);
        self.paint_lines(overlay);
        let won = self.light_step();
        self.paint_seeds(hand);
        self.paint_badges(overlay);
        if let Some((chip, centre)) = won {
            self.paint_chip(&chip, centre, 1.4, chip.side);
        }
    }

    /// Marks the lap under way, and returns where its seeds are carried.
    fn paint_lap(&self, secret: bool) -> Pos2 {
        let geometry = &self.geometry;
        let Some(sowing) = self.frame.sowing else {
            return geometry.board.center();
        };
        let color = self.colors.wood_accent[sowing.mover];
        let circuit = geometry.rules.hole_count() as f32;
        let start = geometry.rules.index_of(sowing.lap.from) as f32;
        let hand = start + sowing.travelled;
        self.paint_dashed_rim(sowing.lap.from, color);
        let behind = geometry.trail(start.max(hand - circuit), hand);
        self.painter.line(behind, (geometry.line_width(), color));
        if !secret {
            let end = (start + f32::from(sowing.lap.seeds)).min(hand + circuit);
            let ahead = overlay::arrow(geometry, hand, end, color);
            self.painter.extend(ahead);
        }
        match self.is_still {
            true => geometry.board.center(),
            false => geometry.track(hand),
        }
    }

    /// Lights the places that this step is about. Seeds that are being won light theirs in the
    /// taker's colour, and a word goes along with them.
    fn light_step(&self) -> Option<(Chip, Pos2)> {
        let (geometry, frame, colors) = (&self.geometry, &self.frame, self.colors);
        let accent = |side, strength: f32| colors.wood_accent[side].gamma_multiply(strength);
        let (taker, words) = match frame.event? {
            Event::Capture { hole, by, .. } => {
                self.paint_glow(geometry.hollow(hole), accent(by, 1.0 - self.flown()));
                (by, format!("+{CAPTURE_SEEDS}"))
            }
            Event::LastSeeds { by, seeds } => (by, tr!("board-last-seeds", seeds)),
            Event::Drop { hole, holds, .. } if holds == CAPTURE_SEEDS && frame.has_landed() => {
                self.paint_glow(geometry.hollow(hole), colors.on_wood);
                return None;
            }
            Event::Endless { hole, .. } | Event::HoleWon { hole, .. } => {
                self.paint_glow(geometry.hollow(hole), colors.on_wood);
                return None;
            }
            _ => return None,
        };
        // It is out again once they arrive, or it would pass for the next place to click.
        let welcome = (8.0 * self.flown() * (1.0 - self.flown())).min(1.0);
        self.paint_glow(geometry.store(taker), accent(taker, welcome));
        let chip = Chip::new(words, Some(taker), accent(taker, 1.0));
        // Until a four sets off, its word would hide the seeds that wait in the lane.
        let is_named = frame.progress > frame.sets_off() || frame.sowing.is_none();
        Some(chip).zip(self.convoy(taker)).filter(|_| is_named)
    }

    /// A hole's name and how many seeds it holds.
    fn paint_label(&self, hole: Hole) {
        let (geometry, painter, colors) = (&self.geometry, &self.painter, self.colors);
        let middle = geometry.label(hole).center();
        let facing = geometry.facing(hole.row(), middle);
        let size = geometry.type_size(0.19, 13.0);
        let name_at = middle - vec2(size * 0.62, 0.0);
        let mut ink = colors.on_wood;
        if geometry.rules.holes_to_win().is_some() {
            let owner = self.frame.owner(hole);
            let color = colors.wood_accent[owner];
            paint_marker(painter, owner, facing.place(name_at), size * 0.47, color);
            ink = colors.ink;
        }
        let letters = theme::letters(geometry.type_size(0.145, 11.0));
        let name = painter.layout_no_wrap(hole.to_string(), letters, ink);
        facing.paint(painter, name_at - name.size() / 2.0, name);

        let seeds = self.frame.count(Place::Hole(hole));
        let (digits, font) = match seeds {
            0 => (seeds.to_string(), theme::regular(size)),
            // Each reads the other's row upside down, where 6 would pass for 9.
            6 | 9 if geometry.face_to_face => (format!("{seeds}."), theme::bold(size)),
            _ => (seeds.to_string(), theme::bold(size)),
        };
        let count = painter.layout_no_wrap(digits, font, colors.on_wood);
        let corner = middle + vec2(size * 0.05, -size * 0.03 - count.size().y / 2.0);
        facing.paint(painter, corner, count);
    }
}
