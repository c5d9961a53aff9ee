//! The board as a picture. It knows no rules: it draws a frame, and what it is told to point at.

mod art;
mod geometry;
mod overlay;
pub(super) mod seeds;
mod slab;
mod touch;

use eframe::egui::{Painter, Pos2, Rect, vec2};

pub use art::{Art, ramp, scatter};
pub use geometry::Geometry;
pub use overlay::{Chip, Overlay, paint_glow};
pub use slab::paint as paint_slab;
pub use touch::{Touch, hole_has_focus, touch};

use super::View;
use super::theme;
use super::widgets::paint_marker;
use crate::playback::{Arrangement, Frame, Place};
use crate::rules::{BySide, CAPTURE_SEEDS, Event, Hole, Setup, Side};
use crate::text::tr;
use overlay::{Trail, paint_rim};

/// The frame as it is to be drawn: with reduced motion, each step is simply there.
pub fn steadied(view: &View, mut frame: Frame) -> Frame {
    if view.state.settings.reduced_motion {
        let is_four = matches!(frame.event, Some(Event::Capture { .. }));
        let lies_still = is_four && frame.progress < frame.sets_off();
        frame.progress = if lies_still { 0.0 } else { 1.0 };
    }
    frame
}

/// Everything that lies on the slab.
pub fn paint(
    view: &View,
    painter: &Painter,
    geometry: &Geometry,
    frame: &Frame,
    mut overlay: Overlay,
) {
    let colors = view.colors;
    if geometry.rules.holes_to_win().is_some() {
        slab::paint_inlay(view, painter, geometry, |hole| frame.owner(hole));
    }
    for hole in geometry.rules.holes() {
        paint_label(view, painter, geometry, frame, hole);
        let owner = frame.owner(hole);
        if overlay.playable == Some(owner) && frame.count(Place::Hole(hole)) > 0 {
            let width = (geometry.unit * 0.018).max(1.5);
            paint_rim(
                painter,
                geometry.hollow(hole),
                width,
                colors.wood_accent[owner],
            );
        }
    }
    let hand = follow(view, geometry, frame, &mut overlay);
    overlay.paint_lines(painter, geometry, colors);
    let winnings = winnings(view, painter, geometry, frame);
    seeds::paint(view, painter, geometry, frame, hand);
    overlay.paint_badges(painter, geometry, colors);
    if let Some((taker, text)) = winnings
        && let Some(seeds) = seeds::convoy(geometry, frame, taker)
    {
        let centre = seeds - geometry.towards(taker) * geometry.unit * 0.44;
        let facing = geometry.facing(taker, centre);
        let height = Chip::height(geometry) * 1.4;
        Chip::won(taker, text, colors).paint(painter, centre, height, facing, colors);
    }
}

/// A board too small for words, as in a list of games.
pub fn paint_thumbnail(view: &View, painter: &Painter, room: Rect, setup: &Setup) {
    let geometry = &Geometry::bare(setup.rules, room);
    paint_slab(view, painter, geometry);
    if geometry.radius >= 11.0 {
        let on_board = Setup {
            stores: BySide::default(),
            ..*setup
        };
        let frame = Frame::at_rest(Arrangement::of(&on_board));
        return seeds::paint(view, painter, geometry, &frame, room.center());
    }
    // Single seeds would be too small to see, so each heap is one spot.
    for hole in geometry.rules.holes() {
        let seeds = setup.seeds(hole);
        if seeds > 0 {
            let radius = geometry.radius * (0.2 * f32::from(seeds).sqrt()).min(0.85);
            painter.circle_filled(geometry.centre(hole), radius.max(1.5), view.colors.seeds[0]);
        }
    }
}

/// Marks the lap under way, and returns where its seeds are carried.
fn follow(view: &View, geometry: &Geometry, frame: &Frame, overlay: &mut Overlay) -> Pos2 {
    let colors = view.colors;
    let behind = match frame.event {
        Some(Event::Drop { hole, holds, .. }) => {
            if holds == CAPTURE_SEEDS && frame.progress >= Frame::LANDS {
                overlay.ring(hole, colors.on_wood);
            }
            1.0 - frame.progress
        }
        Some(Event::Endless { hole, .. } | Event::HoleWon { hole, .. }) => {
            overlay.ring(hole, colors.glow);
            0.0
        }
        _ => 0.0,
    };
    let Some(sowing) = frame.sowing else {
        return geometry.board.center();
    };
    let color = colors.wood_accent[sowing.mover];
    let circuit = geometry.rules.hole_count() as f32;
    let start = geometry.place_of(sowing.lap.from);
    let hand = start + sowing.dropped as f32 - behind;
    overlay.dashed_ring(sowing.lap.from, color);
    overlay.trail(Trail {
        from: start.max(hand - circuit),
        to: hand,
        color,
        to_come: false,
    });
    if !overlay.secret {
        overlay.trail(Trail {
            from: hand,
            to: (start + f32::from(sowing.lap.seeds)).min(hand + circuit),
            color,
            to_come: true,
        });
    }
    match view.state.settings.reduced_motion {
        true => geometry.board.center(),
        false => geometry.track(hand),
    }
}

/// Lights the hole and the store of seeds that are being won, in their taker's colour. Returns the
/// taker, and the words that go along with the seeds.
fn winnings(
    view: &View,
    painter: &Painter,
    geometry: &Geometry,
    frame: &Frame,
) -> Option<(Side, String)> {
    let glow = |hollow, side, strength: f32| {
        let color = view.colors.wood_accent[side].gamma_multiply(strength);
        paint_glow(painter, hollow, geometry.unit * 0.03, color);
    };
    let gone = ramp(frame.sets_off(), 1.0, frame.progress);
    let (taker, words) = match frame.event? {
        Event::Capture { hole, by, .. } => {
            glow(geometry.hollow(hole), by, 1.0 - gone);
            (by, format!("+{CAPTURE_SEEDS}"))
        }
        Event::LastSeeds { by, seeds } => (by, tr!("board-last-seeds", seeds = seeds)),
        _ => return None,
    };
    glow(geometry.store(taker), taker, gone);
    Some((taker, words))
}

/// A hole's name and how many seeds it holds.
fn paint_label(view: &View, painter: &Painter, geometry: &Geometry, frame: &Frame, hole: Hole) {
    let (colors, middle) = (view.colors, geometry.label(hole).center());
    let facing = geometry.facing(hole.row(), middle);
    let size = geometry.type_size(0.19, 13.0);
    let name_at = middle - vec2(size * 0.62, 0.0);
    let mut ink = colors.on_wood;
    if geometry.rules.holes_to_win().is_some() {
        let owner = frame.owner(hole);
        let color = colors.wood_accent[owner];
        paint_marker(painter, owner, facing.place(name_at), size * 0.47, color);
        ink = colors.ink;
    }
    let letters = theme::letters(geometry.type_size(0.145, 11.0));
    let name = painter.layout_no_wrap(hole.to_string(), letters, ink);
    facing.paint(painter, name_at - name.size() / 2.0, name);

    let seeds = frame.count(Place::Hole(hole));
    // Each reads the other's row upside down, where 6 would pass for 9.
    let is_ambiguous = geometry.face_to_face && matches!(seeds, 6 | 9);
    let digits = format!("{seeds}{}", if is_ambiguous { "." } else { "" });
    let font = if seeds == 0 {
        theme::regular(size)
    } else {
        theme::bold(size)
    };
    let count = painter.layout_no_wrap(digits, font, colors.on_wood);
    let corner = middle + vec2(size * 0.05, -size * 0.03 - count.size().y / 2.0);
    facing.paint(painter, corner, count);
}
