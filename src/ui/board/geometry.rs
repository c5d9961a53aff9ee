//! Where everything on the board lies.

use std::f32::consts::PI;

use eframe::egui::{Pos2, Rect, Vec2, vec2};

use crate::rules::{Hole, Rules, Side};
use crate::ui::Facing;

#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    pub rules: Rules,
    pub board: Rect,
    /// The length of a hole, which sets the scale of everything.
    pub unit: f32,
    /// Half the width of a hole.
    pub radius: f32,
    /// From one hole's centre to the next.
    pub pitch: f32,
    /// The unit of the bands, which grow to fill a tall room.
    band: f32,
    pub has_stores: bool,
    flipped: bool,
    /// Whether the far player's words are upright for them.
    pub face_to_face: bool,
}

// Lengths in units. The first four are the bands that lie beside a row of holes.
/// Half of the lane between the rows, along which the seeds are carried.
const LANE: f32 = 0.23;
const LABEL: f32 = 0.34;
const STORE: f32 = 0.54;
const EDGE: f32 = 0.14;
const NARROWEST_HOLE: f32 = 1.0 / 1.29;
const BETWEEN_HOLES: f32 = 0.1;
const WIDEST_PITCH: f32 = 1.4;
const END: f32 = 0.2;
const SCORE_ROOM: f32 = 0.85;
/// How much the bands may grow to fill a tall room.
const LOOSEST: f32 = 1.26;

impl Geometry {
    /// The largest slab that fits in the middle of `room`.
    pub fn new(rules: Rules, room: Rect, flipped: bool) -> Self {
        Self::fitted(rules, room, true, flipped)
    }

    /// A slab with nothing but its holes.
    pub fn bare(rules: Rules, room: Rect) -> Self {
        Self::fitted(rules, room, false, false)
    }

    fn fitted(rules: Rules, room: Rect, has_stores: bool, flipped: bool) -> Self {
        let bands = LANE + EDGE + if has_stores { LABEL + STORE } else { 0.0 };
        let holes = f32::from(rules.holes_per_row());
        let width = holes * (NARROWEST_HOLE + BETWEEN_HOLES) + 2.0 * END;
        let least = vec2(width, 2.0 * (1.0 + bands));
        let unit = (room.size() / least).min_elem().max(1.0);
        let space = (room.size() / unit).max(least);
        let pitch = ((space.x - 2.0 * END) / holes).min(WIDEST_PITCH);
        let loose = ((space.y / 2.0 - 1.0) / bands).min(LOOSEST);
        let size = vec2(holes * pitch + 2.0 * END, 2.0 * (1.0 + bands * loose));
        Self {
            rules,
            board: Rect::from_center_size(room.center(), size * unit),
            unit,
            radius: (pitch - BETWEEN_HOLES).min(1.0) * unit / 2.0,
            pitch: pitch * unit,
            band: loose * unit,
            has_stores,
            flipped,
            face_to_face: false,
        }
    }

    /// The same shape in the middle of `room`, and smaller if it has to be.
    pub fn scaled_into(self, room: Rect) -> Self {
        let scale = (room.size() / self.board.size()).min_elem().min(1.0);
        Self {
            board: Rect::from_center_size(room.center(), self.board.size() * scale),
            unit: self.unit * scale,
            radius: self.radius * scale,
            pitch: self.pitch * scale,
            band: self.band * scale,
            ..self
        }
    }

    /// A size of type that is `share` of a unit, and never too small to read.
    pub fn type_size(&self, share: f32, least: f32) -> f32 {
        (self.unit * share).round().max(least)
    }

    /// Of rims and trails.
    pub fn line_width(&self) -> f32 {
        (self.unit * 0.03).max(2.2)
    }

    /// The player at the bottom of the screen.
    pub fn near_side(flipped: bool) -> Side {
        if flipped { Side::North } else { Side::South }
    }

    /// The direction from the middle of the slab to a player.
    pub fn towards(&self, side: Side) -> Vec2 {
        let is_near = side == Self::near_side(self.flipped);
        if is_near { Vec2::DOWN } else { Vec2::UP }
    }

    /// A point given as the player at `row` sees it, from the middle of the slab.
    fn seen_from(&self, row: Side, along: f32, out: f32) -> Pos2 {
        self.board.center() + vec2(along, out) * self.towards(row).y
    }

    /// Turns words about `pivot`, if they are for a player across the table.
    pub fn facing(&self, side: Side, pivot: Pos2) -> Facing {
        Facing::new(pivot, self.face_to_face && self.towards(side) == Vec2::UP)
    }

    fn along(&self, column: f32) -> f32 {
        (column - f32::from(self.rules.holes_per_row() - 1) / 2.0) * self.pitch
    }

    /// A point in line with a hole, from 0 at its rim by the lane to 1 at its outer rim.
    pub fn across(&self, hole: Hole, share: f32) -> Pos2 {
        let out = LANE * self.band + share * self.unit;
        self.seen_from(hole.row(), self.along(hole.column().into()), out)
    }

    pub fn centre(&self, hole: Hole) -> Pos2 {
        self.across(hole, 0.5)
    }

    /// Its ends are half circles.
    pub fn hollow(&self, hole: Hole) -> Rect {
        Rect::from_center_size(self.centre(hole), vec2(2.0 * self.radius, self.unit))
    }

    /// Between the two rows, where no seed lies at rest.
    pub fn lane(&self) -> Rect {
        let size = vec2(
            self.board.width() - 4.0 * END * self.unit,
            2.0 * LANE * self.band,
        );
        Rect::from_center_size(self.board.center(), size)
    }

    /// The room for a hole's name and count.
    pub fn label(&self, hole: Hole) -> Rect {
        let middle = self.across(hole, 1.0 + LABEL * 0.52 * self.band / self.unit);
        Rect::from_center_size(middle, vec2(self.pitch, self.unit * 0.25))
    }

    /// A hole with its label.
    pub fn cell(&self, hole: Hole) -> Rect {
        self.hollow(hole) | self.label(hole)
    }

    /// A player's edge of the slab: their name, their store and their score.
    pub fn seat(&self, side: Side) -> Rect {
        let out = self.board.height() / 2.0 - (EDGE + STORE / 2.0) * self.band;
        let width = self.board.width() - (2.0 * END + BETWEEN_HOLES) * self.unit;
        let size = vec2(width, STORE * self.band);
        Rect::from_center_size(self.seen_from(side, 0.0, out), size)
    }

    /// The seat's room for the name, the store and the score, before `facing` turns them.
    pub fn seat_parts(&self, side: Side) -> [Rect; 3] {
        let seat = self.seat(side);
        let name_width = (seat.width() * 0.2).max(1.85 * self.unit);
        let (name, rest) = seat.split_left_right_at_x(seat.left() + name_width);
        let (store, score) = rest.split_left_right_at_x(seat.right() - SCORE_ROOM * self.unit);
        [name, store, score]
    }

    pub fn store(&self, side: Side) -> Rect {
        let [_, store, _] = self.seat_parts(side);
        let facing = self.facing(side, self.seat(side).center());
        Rect::from_center_size(facing.place(store.center()), store.size())
    }

    /// A point on the loop that sowing follows, `place` holes on from `A`.
    pub fn track(&self, place: f32) -> Pos2 {
        let holes = f32::from(self.rules.holes_per_row());
        let row = Side::BOTH[usize::from(place.rem_euclid(2.0 * holes) >= holes)];
        let column = place.rem_euclid(holes);
        let last = holes - 1.0;
        let half_gap = LANE * self.band * 0.36;
        if column <= last {
            return self.seen_from(row, self.along(column), half_gap);
        }
        // Straight on for a little, round the end, and back.
        let turn = column - last;
        let angle = ((turn - 0.25) / 0.5).clamp(0.0, 1.0) * PI;
        let run = self.radius * 0.4 * (turn.min(1.0 - turn) / 0.25).min(1.0);
        let along = self.along(last) + run + half_gap * angle.sin();
        self.seen_from(row, along, half_gap * angle.cos())
    }

    /// The track from one place to a later one.
    pub fn trail(&self, from: f32, to: f32) -> Vec<Pos2> {
        const STEPS: f32 = 20.0;
        let holes = f32::from(self.rules.holes_per_row());
        let on_a_bend = |place: &f32| {
            (place + 0.01).rem_euclid(holes) >= holes - 1.0 || place.rem_euclid(holes) < 0.01
        };
        let between =
            ((from * STEPS) as i32 + 1..(to * STEPS).ceil() as i32).map(|step| step as f32 / STEPS);
        let places = [from].into_iter().chain(between.filter(on_a_bend));
        let mut points = Vec::from_iter(places.chain([to]).map(|place| self.track(place)));
        points.dedup_by(|a, b| a.distance(*b) < 0.2);
        points
    }
}
