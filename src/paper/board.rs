//! Draws one board: holes, seeds, counts, letters and the players' stores.

use std::f32::consts::TAU;

use super::ink::{self, Anchor, Group, Mark, Pen, Point, Shape, Style, THICK, THIN};
use super::layout::Block;
use super::trace::Trace;
use crate::rules::{CAPTURE_SEEDS, Hole, Rules, Seeds, Setup, Side};
use crate::text::{Names, tr};

/// Where things lie, from the top left corner of the board and its labels.
pub struct Geometry {
    rules: Rules,
    /// From the middle of one hole to the next.
    pitch: f32,
    /// The size of the counts and letters.
    lettering: f32,
    /// Whether it has counts, letters and stores.
    labelled: bool,
}

impl Block {
    /// Adds the largest labelled board that fits.
    pub fn board(&mut self, board: &Setup, trace: Option<&Trace>, names: &Names, pitch: f32) {
        let bare = Geometry::bare(board.rules, self.width, pitch);
        let geometry = Geometry {
            lettering: (0.28 * bare.pitch).clamp(11.0, 17.0),
            labelled: true,
            ..bare
        };
        let mut group = geometry.draw(board, trace);
        for side in Side::BOTH {
            group.add(Mark::Group(geometry.player(side, board, names)));
        }
        self.show(group, geometry.size());
    }
}

impl Geometry {
    /// The largest board of only holes and seeds that fits.
    pub fn bare(rules: Rules, width: f32, largest_pitch: f32) -> Self {
        let pitch = largest_pitch.min(width / (f32::from(rules.holes_per_row()) + 0.5));
        Self {
            rules,
            pitch,
            lettering: 0.24 * pitch,
            labelled: false,
        }
    }

    pub fn size(&self) -> Point {
        let labels = if self.labelled { 3.0 } else { 0.0 };
        let width = (f32::from(self.rules.holes_per_row()) + 0.5) * self.pitch;
        (width, 2.0 * (self.to_frame() + labels * self.lettering))
    }

    fn lane(&self) -> f32 {
        2.1 * self.lettering
    }

    fn thick(&self) -> f32 {
        THICK.min(0.28 * self.lettering)
    }

    /// The point in a hole's column at this distance from the board's middle line.
    pub fn beside(&self, hole: Hole, distance: f32) -> Point {
        let middle = f32::from(self.rules.holes_per_row() - 1) / 2.0;
        let right = (f32::from(hole.column()) - middle) * self.pitch;
        self.seen_by(hole.row(), (right, distance))
    }

    /// A point given from the board's centre: to that player's right, and towards them.
    fn seen_by(&self, side: Side, (right, near): Point) -> Point {
        let (x, y) = (self.size().0 / 2.0, self.size().1 / 2.0);
        (x + heading(side) * right, y + heading(side) * near)
    }

    fn diameter(&self) -> f32 {
        0.88 * self.pitch
    }

    fn to_frame(&self) -> f32 {
        let counts = if self.labelled { 1.6 } else { 0.5 };
        self.lane() / 2.0 + self.diameter() + counts * self.lettering
    }

    pub fn draw(&self, board: &Setup, trace: Option<&Trace>) -> Group {
        let mut group = Group::named("board");
        let centre = self.seen_by(Side::South, (0.0, 0.0));
        let size = (self.size().0, 2.0 * self.to_frame());
        let frame = Shape::Frame(centre, size, 0.3 * self.pitch);
        group.add(Mark::Shape(frame, Pen::Solid(self.thick() / 2.0)));
        self.track(trace, &mut group);
        for hole in self.rules.holes() {
            group.add(Mark::Group(self.hole(hole, board, trace)));
        }
        group
    }

    /// Where holes change hands, North's are square, as the labels explain.
    fn shape(&self, owner: Side, centre: Point, diameter: f32, pen: Pen) -> Mark {
        let square = self.labelled && owner == Side::North && self.rules.holes_to_win().is_some();
        let corner = if square { 0.1 } else { 0.5 } * diameter;
        Mark::Shape(Shape::Frame(centre, (diameter, diameter), corner), pen)
    }

    fn hole(&self, hole: Hole, board: &Setup, trace: Option<&Trace>) -> Group {
        let diameter = self.diameter();
        let seeds = board.seeds(hole);
        let centre = self.beside(hole, (self.lane() + diameter) / 2.0);
        let is_last = trace.is_some_and(|lap| lap.last(self.rules) == Some(hole));
        let captures = trace.map_or(&[][..], |lap| &lap.captures);
        // A bare board rings the fours that are captured, where a labelled one says "+4".
        let is_ringed = match self.labelled || captures.is_empty() {
            true => is_last,
            false => captures.contains(&hole),
        };
        let weight = if is_ringed { self.thick() } else { THIN };
        let pen = match trace.is_some_and(|lap| lap.lifted.contains(&hole)) {
            true => Pen::Dashed(weight),
            false => Pen::Solid(weight),
        };
        let mut group = Group::named("hole");
        group.add(self.shape(board.owner(hole), centre, diameter, pen));
        if self.labelled {
            let size = self.lettering;
            let letter_at = self.beside(hole, self.to_frame() + 0.8 * size);
            let count_at = self.beside(hole, self.to_frame() - 0.8 * size);
            let letter = Style::letters(1.1 * size);
            let count = Style::regular(size);
            group.add(letter.write(&hole.to_string(), letter_at, Anchor::Middle));
            group.add(count.write(&seeds.to_string(), count_at, Anchor::Middle));
        }
        if self.labelled && captures.contains(&hole) {
            let (four, style) = (format!("+{CAPTURE_SEEDS}"), Style::letters(0.4 * diameter));
            group.add(style.write(&four, centre, Anchor::Middle));
        }

        let old = seeds - trace.map_or(0, |lap| lap.fresh[self.rules.index_of(hole)]);
        // Without a count beside it, a hole's seeds must be large enough to count.
        let (radius, spots) = heap(seeds, if self.labelled { 0.09 } else { 0.125 });
        for (number, (x, y)) in (1..).zip(spots) {
            let at = (centre.0 + x * diameter, centre.1 + y * diameter);
            let pen = if number > old { Pen::White } else { Pen::Black };
            group.add(ink::dot(at, radius * diameter, pen));
        }
        group
    }

    /// The loop between the rows, which shows the direction of sowing or the way that a lap went.
    fn track(&self, trace: Option<&Trace>, group: &mut Group) {
        let rules = self.rules;
        let stop = |hole| self.beside(hole, 0.26 * self.lane());
        let route = |from, holes, weight| {
            let mut points = vec![stop(from)];
            for hole in (1..=holes).map(|step| rules.hole_after(from, step)) {
                let (x, y) = stop(hole);
                if hole.column() == 0 {
                    // The bend lies beyond the last holes, so that an arrowhead there is on the straight.
                    let bend = x - heading(hole.row()) * 0.3 * self.pitch;
                    points.extend(ink::turn(bend, points[points.len() - 1].1, y));
                }
                points.push((x, y));
            }
            ink::path(points, Pen::Solid(weight))
        };
        let arrow = |hole: Hole, scale: f32| {
            ink::arrowhead(stop(hole), heading(hole.row()) * scale * self.lettering)
        };
        group.add(route(rules.hole_at(0), rules.hole_count(), THIN / 2.0));
        let Some(trace) = trace else {
            let holes = rules.holes().filter(|hole| hole.column() % 3 == 1);
            return group.marks.extend(holes.map(|hole| arrow(hole, 0.9)));
        };
        if let Some((&from, last)) = trace.lifted.first().zip(trace.last(rules)) {
            let holes = trace.dropped.min(rules.hole_count());
            group.add(route(from, holes, self.thick()));
            group.add(ink::dot(stop(from), 0.38 * self.lettering, Pen::Black));
            group.add(arrow(last, 1.1));
        }
    }

    /// The line by a player's row: who they are, and what is in their store.
    fn player(&self, side: Side, board: &Setup, names: &Names) -> Group {
        let (_, y) = self.seen_by(side, (0.0, self.to_frame() + 2.3 * self.lettering));
        let mut left = 0.0;
        let right = self.size().0;
        let mut group = Group::named("player");
        let mut name = names.of(side).to_owned();
        if self.rules.holes_to_win().is_some() {
            let owned = self.rules.holes().filter(|&hole| board.owner(hole) == side);
            name = tr!("paper-owner", name, holes = owned.count());
            let key = (left + self.lettering / 2.0, y);
            group.add(self.shape(side, key, self.lettering, Pen::Solid(THIN)));
            left += 1.5 * self.lettering;
        }
        let store = tr!("paper-store", seeds = board.stores[side]);
        let style = Style::regular(self.lettering);
        let of_store = style.within(&store, right / 2.0);
        let room = right - left - of_store.width(&store) - self.lettering;
        let of_name = style.within(&name, room);
        group.add(of_name.write(&name, (left, y), Anchor::Start));
        group.add(of_store.write(&store, (right, y), Anchor::End));
        group
    }
}

/// The radius of a seed and the place of each, in a hole whose diameter is one.
fn heap(seeds: Seeds, radius: f32) -> (f32, Vec<Point>) {
    let polar = |distance: f32, turns: f32| {
        let (sin, cos) = (turns * TAU).sin_cos();
        (distance * sin, distance * cos)
    };
    let ring = |count: Seeds, distance: f32| {
        (0..count).map(move |seed| polar(distance, (f32::from(seed) + 0.5) / f32::from(count)))
    };
    const GOLDEN_TURN: f32 = 0.381_966;
    let count = f32::from(seeds);
    let spiral = |seed: f32| polar(0.38 * ((seed + 0.5) / count).sqrt(), seed * GOLDEN_TURN);
    if seeds > 8 {
        let spots = (0..seeds).map(f32::from).map(spiral);
        return (0.24 / count.sqrt(), spots.collect());
    }
    // Small heaps are laid out like the spots of a die, to be counted at a glance.
    let spots = match seeds {
        0 | 1 => ring(seeds, 0.0).collect(),
        2..=4 => ring(seeds, radius + 0.02 + 0.02 * count).collect(),
        _ => ring(1, 0.0).chain(ring(seeds - 1, radius + 0.19)).collect(),
    };
    (radius, spots)
}

/// Positive where sowing goes to the right.
pub fn heading(row: Side) -> f32 {
    if row == Side::South { 1.0 } else { -1.0 }
}
