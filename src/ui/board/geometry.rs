//! Where everything on the board lies.

use std::f32::consts::PI;

use eframe::egui::{Pos2, Rect, Vec2, vec2};

use crate::rules::{BySide, Hole, Rules, Side};

#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    pub rules: Rules,
    pub board: Rect,
    /// Of a hole.
    pub radius: f32,
    /// How much longer than wide a hole is. Holes grow long to fill a tall board.
    pub stretch: f32,
    /// The breadth of the strip between the rows, along which the hand travels.
    pub lane: f32,
    pub stores: BySide<Rect>,
    /// From one hole's centre to the next.
    pub pitch: f32,
    /// The breadth of the strip outside each row, which holds the names and counts.
    margin: f32,
    flipped: bool,
    /// Whether the rows run up and down, with the near row at the right.
    turned: bool,
    /// Whether the far player's words are upright for them.
    pub face_to_face: bool,
}

// Lengths in radii of a hole.
const PITCH: std::ops::RangeInclusive<f32> = 2.24..=3.1;
const ENDS: f32 = 0.9;
const ROUND_HEIGHT: std::ops::RangeInclusive<f32> = 6.75..=7.7;
const MOST_STRETCH: f32 = 2.6;

impl Geometry {
    fn widest_radius(rules: Rules, width: f32) -> f32 {
        width / (PITCH.start() * f32::from(rules.holes_per_row()) + ENDS)
    }

    /// The length of a board with this much room for each hole.
    pub fn length(rules: Rules, pitch: f32) -> f32 {
        pitch * (f32::from(rules.holes_per_row()) + ENDS / PITCH.start())
    }

    /// The most height that a board of this width can use.
    pub fn tallest(rules: Rules, width: f32) -> f32 {
        Self::widest_radius(rules, width) * (ROUND_HEIGHT.end() + 2.0 * MOST_STRETCH)
    }

    /// The largest board with round holes that fits in the middle of `room`.
    pub fn new(rules: Rules, room: Rect, stores: BySide<Rect>, flipped: bool) -> Self {
        let holes = f32::from(rules.holes_per_row());
        let radius = Self::widest_radius(rules, room.width())
            .min(room.height() / ROUND_HEIGHT.start())
            .max(1.0);
        let pitch = ((room.width() - ENDS * radius) / holes).min(PITCH.end() * radius);
        let size = vec2(
            pitch * holes + ENDS * radius,
            room.height().min(ROUND_HEIGHT.end() * radius),
        );
        let between = size.y - 4.0 * radius;
        Self {
            rules,
            board: Rect::from_center_size(room.center(), size),
            radius,
            stretch: 0.0,
            lane: between * 0.32,
            stores,
            pitch,
            margin: between * 0.34,
            flipped,
            turned: false,
            face_to_face: false,
        }
    }

    /// Like `new`, with holes long enough to fill the room, and perhaps `turned` to stand on end.
    pub fn filling(
        rules: Rules,
        room: Rect,
        stores: BySide<Rect>,
        flipped: bool,
        turned: bool,
    ) -> Self {
        let lying = if turned {
            Rect::from_center_size(room.center(), room.size().yx())
        } else {
            room
        };
        let mut board = Self::new(rules, lying, stores, flipped);
        if turned {
            // The hand and the labels stay upright, and so need their width across the board.
            (board.lane, board.margin) = (room.width() * 0.21, room.width() * 0.15);
            board.radius = board.radius.min(room.width() * 0.12);
            board.lane = board.lane.min(board.radius * 5.5);
        }
        let longest = if turned {
            2.0 * MOST_STRETCH
        } else {
            MOST_STRETCH
        };
        let round = 4.0 * board.radius + board.lane + 2.0 * board.margin;
        board.stretch = ((lying.height() - round) / 2.0).clamp(0.0, longest * board.radius);
        board.turned = turned;
        let size = board
            .oriented(vec2(board.board.width(), round + 2.0 * board.stretch))
            .abs();
        Self {
            board: Rect::from_center_size(room.center(), size),
            ..board
        }
    }

    /// From along the near row and out towards its player, to the screen's own directions.
    fn oriented(&self, offset: Vec2) -> Vec2 {
        if self.turned { offset.rot90() } else { offset }
    }

    /// A point given as the player at `row` sees it, from the middle of the board.
    fn seen_from(&self, row: Side, along: f32, out: f32) -> Pos2 {
        let sign = if row == Self::near_side(self.flipped) {
            1.0
        } else {
            -1.0
        };
        self.board.center() + self.oriented(vec2(along, out)) * sign
    }

    /// Whether this player's words are upside down, for someone across the table.
    pub fn faces_away(&self, side: Side) -> bool {
        self.face_to_face && side != Self::near_side(self.flipped)
    }

    /// The player at the bottom of the screen.
    pub fn near_side(flipped: bool) -> Side {
        if flipped { Side::North } else { Side::South }
    }

    fn along(&self, column: f32) -> f32 {
        (column - f32::from(self.rules.holes_per_row() - 1) / 2.0) * self.pitch
    }

    /// A point in line with a hole, `out` from the middle of the lane.
    pub fn beside(&self, hole: Hole, out: f32) -> Pos2 {
        self.seen_from(hole.row(), self.along(hole.column().into()), out)
    }

    pub fn centre(&self, hole: Hole) -> Pos2 {
        self.beside(hole, (self.lane + self.stretch) / 2.0 + self.radius)
    }

    /// Its corners are rounded by `radius`.
    pub fn hollow(&self, hole: Hole) -> Rect {
        let size = self.oriented(vec2(0.0, self.stretch)).abs() + Vec2::splat(2.0 * self.radius);
        Rect::from_center_size(self.centre(hole), size)
    }

    /// The middle of a hole's name and count.
    pub fn label(&self, hole: Hole) -> Pos2 {
        self.beside(
            hole,
            self.lane / 2.0 + 2.0 * self.radius + self.stretch + self.margin * 0.47,
        )
    }

    /// The radius of the shape behind a hole's name.
    pub fn tag(&self) -> f32 {
        if self.turned {
            (self.margin * 0.16).min(self.pitch * 0.3)
        } else {
            (self.radius * 0.28).max(8.5).min(self.pitch * 0.2)
        }
    }

    /// A hole with its label.
    pub fn cell(&self, hole: Hole) -> Rect {
        let label = self.oriented(vec2(self.pitch, self.margin * 0.8)).abs();
        self.hollow(hole) | Rect::from_center_size(self.label(hole), label)
    }

    /// A point on the loop that sowing follows, `place` holes on from `A`.
    pub fn track(&self, place: f32) -> Pos2 {
        let holes = f32::from(self.rules.holes_per_row());
        let place = place.rem_euclid(2.0 * holes);
        let (row, column) = if place < holes {
            (Side::South, place)
        } else {
            (Side::North, place - holes)
        };
        let (last, half_gap) = (holes - 1.0, self.lane.min(self.radius * 1.2) * 0.2);
        let offset = if column <= last {
            vec2(self.along(column), half_gap)
        } else {
            // Straight on for a little, round the end, and back.
            let (turn, run) = (column - last, self.radius * 0.55);
            let angle = ((turn - 0.3) / 0.4).clamp(0.0, 1.0) * PI;
            let out = run * (turn.min(1.0 - turn) / 0.3).min(1.0);
            vec2(
                self.along(last) + out + half_gap * angle.sin(),
                half_gap * angle.cos(),
            )
        };
        self.seen_from(row, offset.x, offset.y)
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
        let mut points: Vec<_> = [from]
            .into_iter()
            .chain(between.filter(on_a_bend))
            .chain([to])
            .map(|place| self.track(place))
            .collect();
        points.dedup_by(|a, b| a.distance(*b) < 0.2);
        points
    }

    pub fn place_of(&self, hole: Hole) -> f32 {
        self.rules.index_of(hole) as f32
    }

    /// The hand, when it has come `place` holes on from `A`.
    pub fn hand(&self, place: f32) -> Rect {
        let height = if self.turned {
            self.lane / 3.5
        } else {
            (self.lane * 1.02).min(self.radius * 1.05)
        };
        let (size, middle) = (vec2(height * 3.35, height), self.board.center());
        let along = self.oriented(Vec2::X).abs();
        let centre = middle + (self.track(place) - middle) * along;
        let room = self.board.shrink2(size / 2.0 + along * self.radius * 0.12);
        Rect::from_center_size(centre.max(room.min).min(room.max), size)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tests::every_game_and_size;

    #[test]
    fn holes_lie_apart_inside_the_board_and_sowing_runs_counterclockwise() {
        for rules in every_game_and_size() {
            for (size, flipped) in [
                (vec2(928.0, 200.0), false),
                (vec2(1216.0, 330.0), true),
                (vec2(900.0, 700.0), false),
                (vec2(508.0, 620.0), false),
            ] {
                let room = Rect::from_min_size(Pos2::ZERO, size);
                let geometry = Geometry::filling(
                    rules,
                    room,
                    BySide::from_fn(|_| room),
                    flipped,
                    size.y > size.x,
                );
                assert!(room.expand(0.01).contains_rect(geometry.board));
                for hole in rules.holes() {
                    let (here, next) = (
                        geometry.centre(hole),
                        geometry.centre(rules.hole_after(hole, 1)),
                    );
                    assert!(geometry.board.contains_rect(geometry.cell(hole)));
                    assert!(here.distance(next) > 2.0 * geometry.radius);
                    let (out, on) = (here - room.center(), next - here);
                    assert!(
                        out.x * on.y - out.y * on.x < 0.0,
                        "y points down, so this is counterclockwise"
                    );
                }
            }
        }
    }
}
