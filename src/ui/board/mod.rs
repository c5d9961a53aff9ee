//! The board as a picture. It knows no rules: it draws a frame, and what it is told to point at.

mod art;
mod geometry;
mod overlay;
mod seeds;
mod touch;

use eframe::egui::epaint::RectShape;
use eframe::egui::{Color32, Painter, Rect, Shadow, Stroke, StrokeKind, pos2, vec2};

pub use art::Art;
use art::Picture;
pub use geometry::Geometry;
pub use overlay::{Badge, Overlay};
pub use touch::{Touch, hole_has_focus, touch};

use super::View;
use super::widgets::{Facing, Text, paint_marker};
use crate::playback::{Arrangement, Frame, Place};
use crate::rules::{BySide, Event, Hole, Setup, Side};
use crate::text::tr;
use crate::ui::theme::{self, Type};

const WHOLE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));

/// The frame as it is to be drawn: with reduced motion, each step is simply there.
pub fn steadied(view: &View, mut frame: Frame) -> Frame {
    if view.state.settings.reduced_motion {
        frame.progress = 1.0;
    }
    frame
}

pub fn paint(
    view: &View,
    painter: &Painter,
    geometry: &Geometry,
    frame: &Frame,
    mut overlay: Overlay,
) {
    let colors = view.colors;
    let hand_place = overlay.follow(frame, geometry, colors);
    paint_slab(view, painter, geometry);
    paint_troughs(view, painter, geometry, frame);
    paint_direction(view, painter, geometry, !overlay.trails.is_empty());
    for hole in geometry.rules.holes() {
        paint_hole(view, painter, geometry, frame, hole, overlay.playable);
    }
    overlay.paint_lines(painter, geometry, colors);
    let hand = geometry.hand(hand_place.unwrap_or(0.0));
    let holding = frame.from.count(Place::Hand) + frame.to.count(Place::Hand) > 0;
    if let Some(sowing) = frame.sowing.filter(|_| holding) {
        let edge = Stroke::new(
            (hand.height() * 0.055).max(1.5),
            colors.wood_accent[sowing.mover],
        );
        painter.rect(
            hand,
            hand.height() / 2.0,
            colors.ink,
            edge,
            StrokeKind::Outside,
        );
        let words = tr!("board-in-hand", seeds = frame.in_hand());
        let middle = hand.center() + vec2(hand.height() * 0.42, 0.0);
        let words = Text::new(
            words,
            theme::bold((hand.height() * 0.41).round()),
            colors.on_wood,
        )
        .rows(1)
        .laid_out(painter, hand.height() * 2.25);
        Facing::new(middle, geometry.faces_away(sowing.mover)).paint(
            painter,
            middle - words.size() / 2.0,
            words,
        );
    }
    seeds::paint(view, painter, geometry, frame, hand);
    overlay.paint_badges(painter, geometry, colors);
}

/// The stores alone, with their seeds.
pub fn paint_stores(view: &View, painter: &Painter, geometry: &Geometry, frame: &Frame) {
    paint_troughs(view, painter, geometry, frame);
    for store in Side::BOTH.map(|side| geometry.stores[side]) {
        seeds::paint(view, &painter.with_clip_rect(store), geometry, frame, store);
    }
}

fn paint_troughs(view: &View, painter: &Painter, geometry: &Geometry, frame: &Frame) {
    let colors = view.colors;
    for side in Side::BOTH {
        let trough = geometry.stores[side];
        painter.rect_filled(trough, trough.height() / 2.0, colors.trough);
        paint_hollow(view, painter, trough);
        if frame.to.count(Place::Store(side)) == 0 && trough.width() > 240.0 {
            let faint = colors.on_wood.gamma_multiply(0.62);
            let words = painter.layout_no_wrap(tr!("board-store"), view.font(Type::Small), faint);
            let facing = Facing::new(trough.center(), geometry.faces_away(side));
            facing.paint(painter, trough.center() - words.size() / 2.0, words);
        }
    }
}

/// A board too small for words, as in a list of games.
pub fn paint_thumbnail(view: &View, painter: &Painter, room: Rect, setup: &Setup) {
    let geometry = &Geometry::new(setup.rules, room, BySide::from_fn(|_| room), false);
    paint_slab(view, painter, geometry);
    for hole in geometry.rules.holes() {
        paint_hollow(view, painter, geometry.hollow(hole));
    }
    if geometry.radius >= 11.0 {
        let on_board = Setup {
            stores: BySide::default(),
            ..*setup
        };
        let frame = Frame::at_rest(Arrangement::of(&on_board));
        return seeds::paint(view, painter, geometry, &frame, room);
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

fn paint_slab(view: &View, painter: &Painter, geometry: &Geometry) {
    let (colors, board, radius) = (view.colors, geometry.board, geometry.radius);
    let (corner, thickness) = (radius * 0.85, (radius * 0.1).min(5.0));
    let shadow = Shadow {
        offset: [0, thickness as i8 + 1],
        blur: (thickness * 2.5) as u8,
        spread: 0,
        color: colors.shadow,
    };
    // Only their lower edges show, and a software renderer pays for every pixel painted over.
    let foot = board.with_min_y(board.bottom() - 2.0 * corner);
    painter.add(shadow.as_shape(foot.shrink2(vec2(thickness, 0.0)), corner));
    painter.rect_filled(
        foot.translate(vec2(0.0, thickness)),
        corner,
        colors.wood_side,
    );
    painter.add(
        RectShape::filled(board, corner, colors.wood).with_texture(
            view.art
                .texture(painter, Picture::Grain, board.size().min_elem()),
            WHOLE,
        ),
    );
    painter.rect_stroke(
        board,
        corner,
        Stroke::new(1.5, colors.on_wood.gamma_multiply(0.13)),
        StrokeKind::Inside,
    );
}

/// The two halves of a round hollow, with its middle drawn out between them.
fn paint_hollow(view: &View, painter: &Painter, hollow: Rect) {
    let outer = hollow.expand(hollow.size().min_elem() / 2.0 * (art::HOLLOW_REACH - 1.0));
    let (cap, long) = (
        outer.size().min_elem() / 2.0,
        usize::from(outer.height() > outer.width()),
    );
    let texture = view.art.texture(painter, Picture::Hollow, 2.0 * cap);
    let cuts = [
        outer.min[long],
        outer.min[long] + cap,
        outer.max[long] - cap,
        outer.max[long],
    ];
    for (cut, part) in cuts.windows(2).zip([(0.0, 0.5), (0.5, 0.5), (0.5, 1.0)]) {
        let (mut piece, mut source) = (outer, WHOLE);
        (piece.min[long], piece.max[long]) = (cut[0], cut[1]);
        (source.min[long], source.max[long]) = part;
        painter.image(texture, piece, source, Color32::WHITE);
    }
}

/// A groove round the lane, with arrows for the way that seeds go.
fn paint_direction(view: &View, painter: &Painter, geometry: &Geometry, faint: bool) {
    let holes = geometry.rules.hole_count();
    let groove = Stroke::new(
        (geometry.radius * 0.04).max(1.0),
        view.colors.ink.gamma_multiply(0.25),
    );
    painter.line(geometry.trail(0.0, holes as f32), groove);
    let color = view
        .colors
        .on_wood
        .gamma_multiply(if faint { 0.2 } else { 0.6 });
    let row = holes / 2;
    for place in (0..row - 1)
        .step_by(2)
        .flat_map(|column| [column, row + column])
    {
        let at = geometry.track(place as f32 + 0.5);
        let heading = geometry.track(place as f32 + 0.6) - at;
        overlay::arrow_head(painter, at, heading, geometry.radius * 0.115, color);
    }
}

fn paint_hole(
    view: &View,
    painter: &Painter,
    geometry: &Geometry,
    frame: &Frame,
    hole: Hole,
    playable: Option<Side>,
) {
    let (colors, radius, hollow) = (view.colors, geometry.radius, geometry.hollow(hole));
    let changing = matches!(frame.event, Some(Event::HoleWon { hole: won, .. }) if won == hole);
    let owner = if changing && frame.progress < 0.5 {
        &frame.from
    } else {
        &frame.to
    }
    .owner(hole);
    // A hole that changes hands shrinks its old owner's shape away and grows the new one.
    let grown = if changing {
        (2.0 * frame.progress - 1.0).abs()
    } else {
        1.0
    };
    let (seeds, accent) = (frame.count(Place::Hole(hole)), colors.wood_accent[owner]);
    if geometry.rules.holes_to_win().is_some() {
        let (rim, corner) = match owner {
            Side::South => (0.17, 1.17),
            Side::North => (0.08, 0.35),
        };
        let frame = hollow.expand(radius * rim).scale_from_center(grown);
        painter.rect_filled(
            frame,
            radius * corner,
            accent.lerp_to_gamma(colors.ink, 0.44),
        );
        painter.rect_filled(hollow, radius, colors.wood);
    }
    paint_hollow(view, painter, geometry.hollow(hole));
    let lit = playable == Some(owner) && seeds > 0;
    if lit {
        let rim = Stroke::new((radius * 0.045).max(1.5), accent);
        painter.rect_stroke(hollow, radius, rim, StrokeKind::Middle);
    }

    let (label, tag) = (geometry.label(hole), geometry.tag());
    let facing = Facing::new(label, geometry.faces_away(hole.row()));
    let name_at = label - vec2(tag * 1.25, 0.0);
    let (fill, letter) = if lit {
        (accent, colors.ink)
    } else {
        (colors.ink.gamma_multiply(0.5), colors.on_wood)
    };
    paint_marker(painter, owner, facing.place(name_at), tag * grown, fill);
    let name = painter.layout_no_wrap(
        hole.to_string(),
        theme::letters((tag * 1.38).round()),
        letter,
    );
    facing.paint(painter, name_at - name.size() / 2.0, name);
    // Each reads the other's row upside down, where 6 would pass for 9.
    let dot = if geometry.face_to_face && matches!(seeds, 6 | 9) {
        "."
    } else {
        ""
    };
    let count = painter.layout_no_wrap(
        format!("{seeds}{dot}"),
        theme::bold((tag * 1.75).round()),
        colors.on_wood,
    );
    facing.paint(
        painter,
        label + vec2(tag * 0.25, -tag * 0.05 - count.size().y / 2.0),
        count,
    );
}
