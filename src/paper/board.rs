//! Draws one board: holes, seeds, counts, letters and the players' stores.

use std::f32::consts::TAU;

use svg::Node;
use svg::node::element::{Group, Rectangle};

use super::figure::{Figure, Trace};
use super::ink::{self, LETTER_FONTS, Point, THICK, THIN};
use super::wrap;
use crate::rules::{Hole, Rules, Seeds, Setup, Side};
use crate::text::{Names, tr};

/// Where things lie, from the top left corner of the board and its labels.
pub struct Geometry {
    pub rules: Rules,
    /// From the middle of one hole to the next.
    pub pitch: f32,
    /// The size of the counts and letters.
    pub lettering: f32,
}

impl Geometry {
    /// The largest board that fits.
    pub fn new(rules: Rules, width: f32, largest_pitch: f32) -> Self {
        let pitch = largest_pitch.min(width / (f32::from(rules.holes_per_row()) + 0.5));
        let lettering = (0.28 * pitch).clamp(11.0, 17.0);
        Self {
            rules,
            pitch,
            lettering,
        }
    }

    pub fn height(&self) -> f32 {
        2.0 * (self.to_frame() + 3.0 * self.lettering)
    }

    pub fn lane(&self) -> f32 {
        2.1 * self.lettering
    }

    /// The point in a hole's column at this distance from the board's middle line.
    pub fn beside(&self, hole: Hole, distance: f32) -> Point {
        let middle = f32::from(self.rules.holes_per_row() - 1) / 2.0;
        self.seen_by(
            hole.row(),
            ((f32::from(hole.column()) - middle) * self.pitch, distance),
        )
    }

    /// A point given from the board's centre: to that player's right, and towards them.
    fn seen_by(&self, side: Side, (right, near): Point) -> Point {
        let (x, y) = (self.width() / 2.0, self.height() / 2.0);
        match side {
            Side::South => (x + right, y + near),
            Side::North => (x - right, y - near),
        }
    }

    fn diameter(&self) -> f32 {
        0.88 * self.pitch
    }

    fn to_frame(&self) -> f32 {
        self.lane() / 2.0 + self.diameter() + 1.6 * self.lettering
    }

    pub fn width(&self) -> f32 {
        (f32::from(self.rules.holes_per_row()) + 0.5) * self.pitch
    }

    pub fn draw(&self, figure: &Figure, names: &Names) -> Group {
        let (board, trace) = (&figure.board, figure.trace.as_ref());
        let centre = self.seen_by(Side::South, (0.0, 0.0));
        let size = (self.width(), 2.0 * self.to_frame());
        let mut group = Group::new()
            .set("class", "board")
            .add(ink::outline(centre, size, 0.3 * self.pitch, 1.5 * THIN))
            .add(self.track(trace));
        for hole in self.rules.holes() {
            group.append(self.hole(hole, board, trace));
        }
        for side in Side::BOTH {
            group.append(self.player(side, board, names));
        }
        group
    }

    /// Where holes change hands, North's are square.
    fn shape(&self, owner: Side, centre: Point, diameter: f32, weight: f32) -> Rectangle {
        let square = owner == Side::North && self.rules.holes_to_win().is_some();
        let corner = if square { 0.1 } else { 0.5 };
        ink::outline(centre, (diameter, diameter), corner * diameter, weight)
    }

    fn hole(&self, hole: Hole, board: &Setup, trace: Option<&Trace>) -> Group {
        let (diameter, seeds) = (self.diameter(), board.seeds(hole));
        let centre = self.beside(hole, (self.lane() + diameter) / 2.0);
        let count_at = self.beside(hole, self.to_frame() - 0.8 * self.lettering);
        let letter_at = self.beside(hole, self.to_frame() + 0.8 * self.lettering);

        let is_last = trace.is_some_and(|lap| self.rules.hole_after(lap.from, lap.dropped) == hole);
        let weight = if is_last { THICK } else { THIN };
        let mut rim = self.shape(board.owner(hole), centre, diameter, weight);
        if trace.is_some_and(|lap| lap.from == hole) {
            rim.assign("stroke-dasharray", "4 3");
        }
        let letter = ink::centred(&hole.to_string(), letter_at, 1.1 * self.lettering);
        let mut group = Group::new()
            .set("class", "hole")
            .add(rim)
            .add(
                letter
                    .set("font-family", LETTER_FONTS)
                    .set("font-weight", "bold"),
            )
            .add(ink::centred(&seeds.to_string(), count_at, self.lettering));
        if trace.is_some_and(|lap| lap.captures.contains(&hole)) {
            group.append(ink::cross(centre, 0.22 * diameter));
        }

        let fresh = trace.map_or(0, |lap| lap.fresh[self.rules.index_of(hole)]);
        let (radius, spots) = heap(seeds);
        for (number, (x, y)) in (1..).zip(spots) {
            let at = (centre.0 + x * diameter, centre.1 + y * diameter);
            let mut seed = ink::dot(at, radius * diameter);
            if number + fresh > seeds {
                seed = seed.set("fill", "white").set("stroke", "black");
            }
            group.append(seed);
        }
        group
    }

    /// The line by a player's row: who they are, and what is in their store.
    fn player(&self, side: Side, board: &Setup, names: &Names) -> Group {
        let (_, y) = self.seen_by(side, (0.0, self.to_frame() + 2.3 * self.lettering));
        let (mut left, right) = (0.0, self.width());
        let mut group = Group::new().set("class", "player");
        let mut name = names.of(side).to_owned();
        if self.rules.holes_to_win().is_some() {
            let owned = self.rules.holes().filter(|&hole| board.owner(hole) == side);
            name = tr!("paper-owner", name = name, holes = owned.count());
            let key = (left + self.lettering / 2.0, y);
            group.append(self.shape(side, key, self.lettering, THIN));
            left += 1.5 * self.lettering;
        }
        let store = tr!("paper-store", seeds = board.stores[side]);
        let room = right - left - (wrap::width(&store) + 1.0) * self.lettering;
        let size = self.lettering.min(room / wrap::width(&name));
        group
            .add(ink::text(&name, (left, y), size))
            .add(ink::text(&store, (right, y), self.lettering).set("text-anchor", "end"))
    }
}

/// The radius of a seed and the place of each, in a hole whose diameter is one.
fn heap(seeds: Seeds) -> (f32, Vec<Point>) {
    const RADIUS: f32 = 0.09;
    let polar = |distance: f32, turns: f32| {
        let (sin, cos) = (turns * TAU).sin_cos();
        (distance * sin, distance * cos)
    };
    let ring = |count: Seeds, distance: f32| {
        (0..count).map(move |seed| polar(distance, (f32::from(seed) + 0.5) / f32::from(count)))
    };
    // Small heaps are laid out like the spots of a die, to be counted at a glance.
    match seeds {
        0 | 1 => (RADIUS, ring(seeds, 0.0).collect()),
        2..=4 => (
            RADIUS,
            ring(seeds, 0.11 + 0.02 * f32::from(seeds)).collect(),
        ),
        5..=8 => (RADIUS, ring(1, 0.0).chain(ring(seeds - 1, 0.28)).collect()),
        _ => {
            const GOLDEN_TURN: f32 = 0.381_966;
            let spread = |seed: f32| 0.38 * ((seed + 0.5) / f32::from(seeds)).sqrt();
            let spiral = (0..seeds)
                .map(f32::from)
                .map(|seed| polar(spread(seed), seed * GOLDEN_TURN));
            (0.24 / f32::from(seeds).sqrt(), spiral.collect())
        }
    }
}
