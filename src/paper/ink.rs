//! Shapes and lettering in black and white, whatever file they end up in.

use unicode_normalization::UnicodeNormalization;

use super::fonts::{self, Face};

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

#[derive(Clone, Copy)]
pub enum Step {
    Move(Point),
    Line(Point),
    /// Two control points, and the end.
    Curve(Point, Point, Point),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

impl Anchor {
    /// The share of a line that lies to the left of it.
    pub fn share(self) -> f32 {
        match self {
            Self::Start => 0.0,
            Self::Middle => 0.5,
            Self::End => 1.0,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Style {
    pub face: Face,
    pub size: f32,
}

pub enum Mark {
    Group(Group),
    /// A square whose corners have half its side as their radius is a circle.
    Frame {
        centre: Point,
        size: Point,
        corner: f32,
        pen: Pen,
    },
    Dot {
        centre: Point,
        radius: f32,
        pen: Pen,
    },
    Path(Vec<Step>, Pen),
    Text {
        content: String,
        baseline: Point,
        style: Style,
        anchor: Anchor,
    },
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

    pub fn at(self, origin: Point) -> Mark {
        Mark::Group(Self { origin, ..self })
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

impl Mark {
    /// `None` for text and groups.
    pub fn outline(&self) -> Option<(Vec<Step>, Pen)> {
        match *self {
            Self::Frame {
                centre,
                size,
                corner,
                pen,
            } => Some((frame(centre, size, corner), pen)),
            Self::Dot {
                centre,
                radius,
                pen,
            } => Some((frame(centre, (2.0 * radius, 2.0 * radius), radius), pen)),
            Self::Path(ref steps, pen) => Some((steps.clone(), pen)),
            Self::Group(_) | Self::Text { .. } => None,
        }
    }
}

impl From<Group> for Mark {
    fn from(group: Group) -> Self {
        Self::Group(group)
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
        self.size * fonts::width(&fonts::shape(&printable(text), self.face))
    }

    /// Made smaller if the text would not fit on one line.
    pub fn within(self, text: &str, room: f32) -> Self {
        let size = self.size * (room / self.width(text)).min(1.0);
        Self { size, ..self }
    }

    /// A line whose capitals are centred on the height of the point.
    pub fn write(self, text: &str, (x, y): Point, anchor: Anchor) -> Mark {
        Mark::Text {
            content: printable(text),
            baseline: (x, y + 0.36 * self.size),
            style: self,
            anchor,
        }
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

pub fn line(from: Point, to: Point, pen: Pen) -> Mark {
    Mark::Path(vec![Step::Move(from), Step::Line(to)], pen)
}

pub fn frame((x, y): Point, (width, height): Point, radius: f32) -> Vec<Step> {
    let mut steps = Vec::new();
    // Clockwise: each corner, and the way along the side that leads to it.
    for ((right, down), (dx, dy)) in [
        ((1.0, -1.0), (radius, 0.0)),
        ((1.0, 1.0), (0.0, radius)),
        ((-1.0, 1.0), (-radius, 0.0)),
        ((-1.0, -1.0), (0.0, -radius)),
    ] {
        let corner = (x + right * width / 2.0, y + down * height / 2.0);
        let from = (corner.0 - dx, corner.1 - dy);
        if steps.is_empty() {
            steps.push(Step::Move((x - width / 2.0 + radius, corner.1)));
        }
        if width.max(height) > 2.0 * radius {
            steps.push(Step::Line(from));
        }
        steps.push(bend(from, corner, (corner.0 - dy, corner.1 + dx)));
    }
    steps
}

/// A quarter of a circle from `from` to `to`, in place of the corner between them.
fn bend(from: Point, corner: Point, to: Point) -> Step {
    const PULL: f32 = 0.552_285;
    let pulled = |(x, y): Point| (x + PULL * (corner.0 - x), y + PULL * (corner.1 - y));
    Step::Curve(pulled(from), pulled(to), to)
}

/// Half a circle from one height to another. It bulges right if `way` is 1, and left if it is -1.
pub fn turn(x: f32, (from, to): (f32, f32), way: f32) -> [Step; 2] {
    let tip = (x + way * (to - from).abs() / 2.0, f32::midpoint(from, to));
    [
        bend((x, from), (tip.0, from), tip),
        bend(tip, (tip.0, to), (x, to)),
    ]
}

pub fn cross((x, y): Point, reach: f32) -> Mark {
    let steps = vec![
        Step::Move((x - reach, y - reach)),
        Step::Line((x + reach, y + reach)),
        Step::Move((x - reach, y + reach)),
        Step::Line((x + reach, y - reach)),
    ];
    Mark::Path(steps, Pen::Solid(1.5 * THIN))
}

/// An arrowhead round a point. It points right if `length` is positive, and otherwise left.
pub fn arrowhead((x, y): Point, length: f32) -> Mark {
    let (tip, back) = (x + 0.6 * length, x - 0.4 * length);
    let steps = vec![
        Step::Move((tip, y)),
        Step::Line((back, y - 0.45 * length)),
        Step::Line((back, y + 0.45 * length)),
    ];
    Mark::Path(steps, Pen::Black)
}
