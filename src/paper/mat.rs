//! An empty board to play on with beans, on one sheet or on two that are joined.

use std::ops::Range;

use super::board::heading;
use super::ink::{self, Anchor, Group, MM, Mark, Pen, Point, Shape, Style, THIN};
use super::layout::{BODY, Block, Document, HEADING, TITLE, wrap};
use crate::learn::PrintJob;
use crate::rules::{Hole, Rules, Side};
use crate::text::tr;

/// Few printers reach nearer to the edge.
const EDGE: f32 = 7.0 * MM;
/// So many holes of 35 mm fit along a Letter sheet.
const MOST_ON_A_SHEET: u8 = 7;
const LARGEST_PITCH: f32 = 45.0 * MM;
const BETWEEN_HOLES: f32 = 2.5 * MM;
const LANE: f32 = 14.0 * MM;
const STORE: Point = (125.0 * MM, 36.0 * MM);
const RIM: Pen = Pen::Solid(2.5 * THIN);

/// The part of the board that is on one sheet.
struct Sheet {
    rules: Rules,
    /// Counted from South's left.
    columns: Range<u8>,
    pitch: f32,
    /// Where the first column begins, and the height of the line between the rows.
    origin: Point,
}

pub fn pages(rules: Rules, job: &PrintJob) -> Document {
    let (height, width) = job.paper.size();
    let name = job.name_of(rules);
    let holes = rules.holes_per_row();
    let split = holes.div_ceil(holes.div_ceil(MOST_ON_A_SHEET));
    let pitch = LARGEST_PITCH.min((width - 2.0 * EDGE) / f32::from(split));
    let page = |columns: Range<u8>| {
        let left = (width - columns.len() as f32 * pitch) / 2.0;
        let sheet = Sheet {
            rules,
            columns,
            pitch,
            origin: (left, height / 2.0),
        };
        sheet.draw(&name)
    };
    let parts = [0..split, split..holes].into_iter();
    let pages = parts.filter(|part| !part.is_empty()).map(page).collect();
    Document {
        title: name,
        description: None,
        size: (width, height),
        pages,
    }
}

impl Sheet {
    fn draw(&self, name: &str) -> Group {
        let mut page = Group::named("page");
        for side in Side::BOTH {
            self.row(side, &mut page);
            if self.has_end_of(side) {
                self.store(side, &mut page);
            } else {
                let (x, bottom) = (self.edge(side), 2.0 * self.origin.1 - EDGE);
                page.add(ink::path([(x, EDGE), (x, bottom)], Pen::Dashed(THIN)));
            }
        }
        self.words(name, &mut page);
        page
    }

    /// Whether the right-hand end of that player's row is on this sheet.
    fn has_end_of(&self, side: Side) -> bool {
        match side {
            Side::South => self.columns.end == self.rules.holes_per_row(),
            Side::North => self.columns.start == 0,
        }
    }

    /// Where the sheet's holes end, on that player's right.
    fn edge(&self, side: Side) -> f32 {
        match side {
            Side::South => self.origin.0 + self.columns.len() as f32 * self.pitch,
            Side::North => self.origin.0,
        }
    }

    /// The height at that distance from the middle line, towards a player.
    fn towards(&self, side: Side, distance: f32) -> f32 {
        self.origin.1 + heading(side) * distance
    }

    /// How far from the middle line the stores begin.
    fn beyond_letters(&self) -> f32 {
        LANE / 2.0 + self.pitch + 8.0 * MM
    }

    fn row(&self, side: Side, page: &mut Group) {
        let way = heading(side);
        let diameter = self.pitch - BETWEEN_HOLES;
        let lane = self.towards(side, 0.22 * LANE);
        for (before, column) in (0_u8..).zip(self.columns.clone()) {
            let x = self.origin.0 + (f32::from(before) + 0.5) * self.pitch;
            let hole = match side {
                Side::South => Hole::new(side, column),
                Side::North => Hole::new(side, self.rules.holes_per_row() - 1 - column),
            };
            let mut group = Group::named("hole");
            let centre = (x, self.towards(side, (LANE + diameter) / 2.0));
            group.add(ink::dot(centre, diameter / 2.0, RIM));
            let at = (x, self.towards(side, LANE / 2.0 + diameter + 5.0 * MM));
            group.add(Style::letters(7.0 * MM).write(&hole.to_string(), at, Anchor::Middle));
            page.add(Mark::Group(group));
            page.add(ink::arrowhead((x, lane), way * 4.0 * MM));
        }
        // At a join the track runs to the edge. At an end it turns to the other row.
        let reach = |end: Side| {
            let short = if self.has_end_of(end) { 0.3 } else { 0.0 };
            self.edge(end) - heading(end) * short * self.pitch
        };
        let mut track = vec![(reach(side.other()), lane), (reach(side), lane)];
        if self.has_end_of(side) {
            let other = self.towards(side.other(), 0.22 * LANE);
            track.extend(ink::turn(reach(side), lane, other).skip(1));
        }
        page.add(ink::path(track, Pen::Solid(THIN)));
    }

    fn store(&self, side: Side, page: &mut Group) {
        let width = STORE.0.min(self.columns.len() as f32 * self.pitch / 2.0);
        let x = self.edge(side) - heading(side) * (width + BETWEEN_HOLES) / 2.0;
        let centre = (x, self.towards(side, self.beyond_letters() + STORE.1 / 2.0));
        let mut group = Group::named("store");
        let frame = Shape::Frame(centre, (width, STORE.1), STORE.1 / 2.0);
        group.add(Mark::Shape(frame, RIM));
        let name = tr!("set-up-store", name = side);
        let style = Style::regular(5.0 * MM).within(&name, 0.8 * width);
        group.add(style.write(&name, centre, Anchor::Middle));
        page.add(Mark::Group(group));
    }

    /// In the corner that South's store leaves free.
    fn words(&self, name: &str, page: &mut Group) {
        let inset = 5.0 * MM;
        let mut block = Block::new(self.columns.len() as f32 * self.pitch / 2.0 - 2.0 * inset);
        if self.has_end_of(Side::North) {
            let is_short = wrap(name, TITLE, block.width).len() == 1;
            block.write(name, if is_short { TITLE } else { HEADING });
            let (seeds, total) = (self.rules.seeds_per_hole(), self.rules.total_seeds());
            block.write(&tr!("paper-mat-start", seeds, total), BODY);
        } else {
            block.write(&tr!("paper-mat-join"), BODY);
        }
        let top = self.towards(Side::South, self.beyond_letters());
        let at = (self.origin.0 + inset, top + (STORE.1 - block.height) / 2.0);
        page.place(block.group, at);
    }
}
