//! Shapes and lettering in black and white, whatever file they end up in.

use std::f32::consts::TAU;

use unicode_normalization::UnicodeNormalization;

use super::fonts::Face;
use super::shaping;
use crate::text::language::{direction, running};

/// A unit is a quarter of a millimetre.
pub const MM: f32 = 4.0;
pub const THIN: f32 = 1.0;
pub const THICK: f32 = 3.0;
/// The ink and the gap of a dashed line.
pub const DASH: [f32; 2] = [4.0, 3.0];

pub type Point = (f32, f32);

#[derive(Clone, Copy, PartialEq)]
pub enum Pen {
    Solid(f32),
    Dashed(f32),
    /// Fills the shape.
    Black,
    /// Fills the shape with white, inside a thin line.
    White,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Copy)]
pub struct Style {
    pub face: Face,
    pub size: f32,
}

pub enum Mark {
    Group(Group),
    Shape(Shape, Pen),
    Text(Text),
}

pub enum Shape {
    /// Its centre, its size and the radius of its corners, which may make it a circle.
    Frame(Point, Point, f32),
    /// Its centre and its radius.
    Dot(Point, f32),
    /// It is closed if it ends where it began.
    Path(Vec<Point>),
}

pub struct Text {
    pub content: String,
    pub baseline: Point,
    pub style: Style,
    pub anchor: Anchor,
}

/// Marks that are placed together.
#[derive(Default)]
pub struct Group {
    /// Names the group for whoever edits or restyles an SVG.
    pub class: Option<&'static str>,
    pub origin: Point,
    pub marks: Vec<Mark>,
}

impl Group {
    pub fn named(class: &'static str) -> Self {
        Self {
            class: Some(class),
            ..Self::default()
        }
    }

    pub fn add(&mut self, mark: Mark) {
        self.marks.push(mark);
    }

    pub fn place(&mut self, group: Self, origin: Point) {
        self.add(Mark::Group(Self { origin, ..group }));
    }

    /// Every mark but the groups, in order, each with the point that it is measured from.
    pub fn flattened(&self) -> Vec<(Point, &Mark)> {
        let (x, y) = self.origin;
        let mut flat = Vec::new();
        for mark in &self.marks {
            if let Mark::Group(inner) = mark {
                let inner = inner.flattened().into_iter();
                flat.extend(inner.map(|((right, down), mark)| ((x + right, y + down), mark)));
            } else {
                flat.push((self.origin, mark));
            }
        }
        flat
    }
}

impl Shape {
    /// As a path, in pieces too short to be seen.
    pub fn points(&self) -> Vec<Point> {
        let ((x, y), (width, height), radius) = match *self {
            Self::Frame(centre, size, radius) => (centre, size, radius),
            Self::Dot(centre, radius) => (centre, (2.0 * radius, 2.0 * radius), radius),
            Self::Path(ref points) => return points.clone(),
        };
        let (right, down) = (width / 2.0 - radius, height / 2.0 - radius);
        let corners = [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)];
        let mut points = Vec::new();
        for (quarter, (across, along)) in (0_u8..).zip(corners) {
            let centre = (x + across * right, y + along * down);
            points.extend(arc(centre, radius, f32::from(quarter) / 4.0, 0.25));
        }
        points.dedup_by(|one, other| (one.0 - other.0).hypot(one.1 - other.1) < 0.01);
        if down < 0.01 {
            points.pop();
        }
        points.push(points[0]);
        points
    }
}

impl Text {
    /// Where it begins, if it is so wide.
    pub fn left(&self, width: f32) -> f32 {
        match self.anchor {
            Anchor::Start => self.baseline.0,
            Anchor::Middle => self.baseline.0 - width / 2.0,
            Anchor::End => self.baseline.0 - width,
        }
    }
}

impl Style {
    pub const fn regular(size: f32) -> Self {
        let face = Face::Regular;
        Self { face, size }
    }

    pub const fn bold(size: f32) -> Self {
        let face = Face::Bold;
        Self { face, size }
    }

    pub const fn letters(size: f32) -> Self {
        let face = Face::Letters;
        Self { face, size }
    }

    pub fn width(self, text: &str) -> f32 {
        self.size * shaping::width(&shaping::shape(&printable(text), self.face))
    }

    /// Made smaller if the text would not fit on one line.
    pub fn within(self, text: &str, room: f32) -> Self {
        let size = self.size * (room / self.width(text)).min(1.0);
        Self { size, ..self }
    }

    /// A line whose capitals are centred on the height of the point.
    pub fn write(self, text: &str, (x, y): Point, anchor: Anchor) -> Mark {
        Mark::Text(Text {
            content: running(printable(text), direction(text)),
            baseline: (x, y + 0.36 * self.size),
            style: self,
            anchor,
        })
    }
}

/// Without the characters that no font has and XML cannot write. A sign that was typed in two
/// parts, as `≠` can be, becomes one.
pub fn printable(text: &str) -> String {
    let shown = |letter: char| match letter {
        _ if letter.is_control() => ' ',
        '\u{fffe}' | '\u{ffff}' => '\u{fffd}',
        _ => letter,
    };
    text.nfc().map(shown).collect()
}

pub fn path(points: impl Into<Vec<Point>>, pen: Pen) -> Mark {
    Mark::Shape(Shape::Path(points.into()), pen)
}

pub fn dot(centre: Point, radius: f32, pen: Pen) -> Mark {
    Mark::Shape(Shape::Dot(centre, radius), pen)
}

/// Angles are in whole turns, clockwise from the right.
fn arc((x, y): Point, radius: f32, from: f32, sweep: f32) -> impl Iterator<Item = Point> {
    let pieces = (sweep.abs() * (12.0 + 6.0 * radius.sqrt())).ceil();
    (0..=pieces as u16).map(move |piece| {
        let (sin, cos) = (TAU * (from + sweep * f32::from(piece) / pieces)).sin_cos();
        (x + radius * cos, y + radius * sin)
    })
}

/// Half a circle from one height to another, the way that seeds are sown.
pub fn turn(x: f32, from: f32, to: f32) -> impl Iterator<Item = Point> {
    let start = if from > to { 0.25 } else { 0.75 };
    arc((x, from.midpoint(to)), (to - from).abs() / 2.0, start, -0.5)
}

/// An arrowhead round a point. It points right if `length` is positive, and otherwise left.
pub fn arrowhead((x, y): Point, length: f32) -> Mark {
    let tip = (x + 0.6 * length, y);
    let barb = |down: f32| (x - 0.4 * length, y + down * length);
    path([tip, barb(-0.45), barb(0.45), tip], Pen::Black)
}
