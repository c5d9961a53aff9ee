//! Writes a document as PDF, with the parts of our fonts that it uses.

use std::collections::HashMap;

use krilla::color::luma;
use krilla::geom::{self, PathBuilder, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{GlyphId, KrillaGlyph};

use super::fonts::{self, Face, Font, Run};
use super::ink::{self, Anchor, DASH, MM, Mark, Pen, Point, Step, Style, THIN};
use super::layout::Document;

const POINTS_PER_UNIT: f32 = 72.0 / 25.4 / MM;

#[derive(Default)]
struct Writer<'a> {
    fonts: HashMap<Font, krilla::text::Font>,
    /// The same counts and letters stand on every board.
    shaped: HashMap<(&'a str, Face), Vec<Run>>,
}

pub fn write(document: &Document) -> Vec<u8> {
    let mut file = krilla::Document::new();
    let facts = Metadata::new()
        .title(ink::printable(&document.title))
        .language(document.language.clone());
    file.set_metadata(facts.creator("Anywoli".to_owned()));
    let (width, height) = document.size;
    let size = PageSettings::from_wh(width * POINTS_PER_UNIT, height * POINTS_PER_UNIT);
    let mut writer = Writer::default();
    for marks in &document.pages {
        let mut page = file.start_page_with(size.clone().unwrap_or_default());
        let mut surface = page.surface();
        surface.push_transform(&Transform::from_scale(POINTS_PER_UNIT, POINTS_PER_UNIT));
        for (origin, mark) in marks.flattened() {
            writer.mark(&mut surface, mark, origin);
        }
        surface.pop();
    }
    file.finish()
        .expect("only a font can fail, and tests use each of ours")
}

impl<'a> Writer<'a> {
    fn mark(&mut self, surface: &mut Surface, mark: &'a Mark, origin: Point) {
        if let Some((steps, pen)) = mark.outline() {
            draw(surface, &steps, origin, pen);
        } else if let Mark::Text {
            content,
            baseline: (x, y),
            style,
            anchor,
        } = mark
        {
            let at = (origin.0 + x, origin.1 + y);
            self.text(surface, content, at, *style, *anchor);
        }
    }

    fn text(&mut self, surface: &mut Surface, text: &'a str, at: Point, style: Style, by: Anchor) {
        let runs = self.shaped.entry((text, style.face));
        let runs = runs.or_insert_with(|| fonts::shape(text, style.face));
        let mut x = at.0 - by.share() * style.size * fonts::width(runs);
        for run in runs.iter() {
            let mut glyphs = Vec::new();
            let start = geom::Point::from_xy(x, at.1);
            let mut boxed = None;
            for glyph in &run.glyphs {
                let id = GlyphId::new(glyph.id);
                let source = glyph.source.clone();
                if glyph.is_missing() && boxed.replace(source.start) != Some(source.start) {
                    let (width, height) = (0.45 * style.size, 0.7 * style.size);
                    let centre = (0.3 * style.size, -height / 2.0);
                    let outline = ink::frame(centre, (width, height), 0.0);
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
