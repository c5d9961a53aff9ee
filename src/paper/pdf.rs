//! Writes a document as PDF, with the parts of our fonts that it uses.

use std::collections::{BTreeSet, HashMap};

use krilla::color::luma;
use krilla::geom::{self, PathBuilder, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{GlyphId, KrillaGlyph};

use super::fonts::{self, Face, Font, Run};
use super::ink::{self, Anchor, DASH, Group, MM, Mark, Pen, Point, Step, Style, THIN};
use super::layout::Document;
use crate::learn::Printed;

const POINTS_PER_UNIT: f32 = 72.0 / 25.4 / MM;

#[derive(Default)]
struct Writer<'a> {
    fonts: HashMap<Font, krilla::text::Font>,
    /// The same counts and letters stand on every board.
    shaped: HashMap<(&'a str, Face), Vec<Run>>,
    missing: BTreeSet<char>,
}

pub fn write(document: &Document) -> Printed {
    let mut file = krilla::Document::new();
    let facts = Metadata::new().title(ink::printable(&document.title));
    file.set_metadata(facts.creator("Anywoli".to_owned()));
    let (width, height) = document.size;
    let size = PageSettings::from_wh(width * POINTS_PER_UNIT, height * POINTS_PER_UNIT);
    let mut writer = Writer::default();
    for marks in &document.pages {
        let mut page = file.start_page_with(size.clone().unwrap_or_default());
        let mut surface = page.surface();
        surface.push_transform(&Transform::from_scale(POINTS_PER_UNIT, POINTS_PER_UNIT));
        writer.group(&mut surface, marks, (0.0, 0.0));
        surface.pop();
    }
    Printed {
        bytes: file
            .finish()
            .expect("only a font can fail, and tests use each of ours"),
        missing: writer.missing.into_iter().collect(),
    }
}

impl<'a> Writer<'a> {
    fn group(&mut self, surface: &mut Surface, group: &'a Group, (x, y): Point) {
        let origin = (x + group.origin.0, y + group.origin.1);
        for mark in &group.marks {
            match *mark {
                Mark::Group(ref inner) => self.group(surface, inner, origin),
                Mark::Frame {
                    centre,
                    size,
                    corner,
                    pen,
                } => draw(surface, &frame(centre, size, corner), origin, pen),
                Mark::Dot {
                    centre,
                    radius,
                    pen,
                } => {
                    let circle = frame(centre, (2.0 * radius, 2.0 * radius), radius);
                    draw(surface, &circle, origin, pen);
                }
                Mark::Path(ref steps, pen) => draw(surface, steps, origin, pen),
                Mark::Text {
                    ref content,
                    baseline: (x, y),
                    style,
                    anchor,
                } => {
                    let at = (origin.0 + x, origin.1 + y);
                    self.text(surface, content, at, style, anchor);
                }
            }
        }
    }

    fn text(&mut self, surface: &mut Surface, text: &'a str, at: Point, style: Style, by: Anchor) {
        let runs = self.shaped.entry((text, style.face));
        let runs = runs.or_insert_with(|| fonts::shape(text, style.face));
        let share = match by {
            Anchor::Start => 0.0,
            Anchor::Middle => 0.5,
            Anchor::End => 1.0,
        };
        let mut x = at.0 - share * style.size * fonts::width(runs);
        for run in runs.iter() {
            let mut glyphs = Vec::new();
            let start = geom::Point::from_xy(x, at.1);
            let mut boxed = None;
            for glyph in &run.glyphs {
                let (id, source) = (GlyphId::new(glyph.id), glyph.source.clone());
                if glyph.is_missing() && boxed.replace(source.start) != Some(source.start) {
                    let letters = text[source.clone()].chars();
                    self.missing.extend(letters.filter(|&c| !run.font.has(c)));
                    let (width, height) = (0.45 * style.size, 0.7 * style.size);
                    let centre = (0.3 * style.size, -height / 2.0);
                    let outline = frame(centre, (width, height), 0.0);
                    draw(surface, &outline, (x, at.1), Pen::Solid(THIN / 2.0));
                }
                let ((right, up), advance) = (glyph.offset, glyph.advance);
                glyphs.push(KrillaGlyph::new(id, advance, right, up, 0.0, source, None));
                x += advance * style.size;
            }
            let font = self.fonts.entry(run.font).or_insert_with(|| {
                krilla::text::Font::new(run.font.file().into(), 0).expect("tests use each font")
            });
            surface.set_fill(Some(Fill::default()));
            surface.set_stroke(None);
            surface.draw_glyphs(start, &glyphs, font.clone(), text, style.size, false);
        }
    }
}

fn frame((x, y): Point, (width, height): Point, radius: f32) -> Vec<Step> {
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
        steps.push(ink::bend(from, corner, (corner.0 - dy, corner.1 + dx)));
    }
    steps
}

fn draw(surface: &mut Surface, steps: &[Step], origin: Point, pen: Pen) {
    // Sixteenths of a unit are finer than any printer, and short to write.
    let exact = |length: f32| (length * 16.0).round() / 16.0;
    let placed = |(x, y): Point| (exact(origin.0 + x), exact(origin.1 + y));
    let mut path = PathBuilder::new();
    for step in steps {
        match *step {
            Step::Move(to) => path.move_to(placed(to).0, placed(to).1),
            Step::Line(to) => path.line_to(placed(to).0, placed(to).1),
            Step::Curve(first, second, to) => {
                let [first, second, to] = [first, second, to].map(placed);
                path.cubic_to(first.0, first.1, second.0, second.1, to.0, to.1);
            }
        }
    }
    let (fill, weight) = match pen {
        Pen::Black => (Some(luma::Color::black()), None),
        Pen::White => (Some(luma::Color::white()), Some(THIN)),
        Pen::Solid(weight) | Pen::Dashed(weight) => (None, Some(weight)),
    };
    surface.set_fill(fill.map(|colour| Fill {
        paint: colour.into(),
        ..Fill::default()
    }));
    surface.set_stroke(weight.map(|width| Stroke {
        width,
        dash: matches!(pen, Pen::Dashed(_)).then(|| StrokeDash {
            array: DASH.to_vec(),
            offset: 0.0,
        }),
        ..Stroke::default()
    }));
    if let Some(path) = path.finish() {
        surface.draw_path(&path);
    }
}
