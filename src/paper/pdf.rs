//! Writes a document as PDF, with the parts of the fonts that it uses.

use std::collections::HashMap;
use std::sync::Arc;

use krilla::color::luma;
use krilla::geom::{self, PathBuilder, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{GlyphId, KrillaGlyph};

use super::fonts::{Face, Font};
use super::ink::{self, DASH, MM, Mark, Pen, Point, Shape, THIN, Text};
use super::layout::Document;
use super::shaping::{self, Run};
use crate::text::language;

const POINTS_PER_UNIT: f32 = 72.0 / 25.4 / MM;

#[derive(Default)]
struct Writer<'a> {
    fonts: HashMap<&'static str, krilla::text::Font>,
    /// The same counts and letters stand on every board.
    shaped: HashMap<(&'a str, Face), Vec<Run>>,
}

pub fn write(document: &Document) -> Vec<u8> {
    let mut file = krilla::Document::new();
    let facts = Metadata::new()
        .title(ink::printable(&document.title))
        .language(language::tag());
    file.set_metadata(facts.creator("Anywoli".to_owned()));
    let (width, height) = document.size;
    let size = PageSettings::from_wh(width * POINTS_PER_UNIT, height * POINTS_PER_UNIT);
    let mut writer = Writer::default();
    for marks in &document.pages {
        let mut page = file.start_page_with(size.clone().unwrap_or_default());
        let mut surface = page.surface();
        surface.push_transform(&Transform::from_scale(POINTS_PER_UNIT, POINTS_PER_UNIT));
        for (origin, mark) in marks.flattened() {
            match mark {
                Mark::Shape(shape, pen) => draw(&mut surface, shape, origin, *pen),
                Mark::Text(text) => writer.text(&mut surface, text, origin),
                Mark::Group(_) => {}
            }
        }
        surface.pop();
    }
    file.finish()
        .expect("only a font can fail, and each has been tried")
}

fn opened(font: &Font) -> Option<krilla::text::Font> {
    krilla::text::Font::new(Arc::clone(&font.file).into(), font.index)
}

/// A computer may have any font, so each is tried on a page of its own first.
pub fn can_embed(font: &Font, letter: char) -> bool {
    let (Some(embedded), Some(id)) = (opened(font), font.parsed.charmap().map_unicode(letter))
    else {
        return false;
    };
    let text = letter.to_string();
    let id = GlyphId::new(id.to_u32());
    let glyph = KrillaGlyph::new(id, 1.0, 0.0, 0.0, 0.0, 0..text.len(), None);
    let mut file = krilla::Document::new();
    let mut page = file.start_page();
    let start = geom::Point::from_xy(0.0, 0.0);
    page.surface()
        .draw_glyphs(start, &[glyph], embedded, &text, 10.0, false);
    page.finish();
    file.finish().is_ok()
}

impl<'a> Writer<'a> {
    fn text(&mut self, surface: &mut Surface, text: &'a Text, origin: Point) {
        let Text { content, style, .. } = text;
        let runs = self.shaped.entry((content, style.face));
        let runs = runs.or_insert_with(|| shaping::shape(content, style.face));
        let mut x = origin.0 + text.left(style.size * shaping::width(runs));
        let y = origin.1 + text.baseline.1;
        for run in runs.iter() {
            let start = geom::Point::from_xy(x, y);
            for letter in run.glyphs.chunk_by(|a, b| a.text_range == b.text_range) {
                if letter.iter().any(shaping::is_missing) {
                    let size = (0.45 * style.size, 0.7 * style.size);
                    let blank = Shape::Frame((0.3 * style.size, -size.1 / 2.0), size, 0.0);
                    draw(surface, &blank, (x, y), Pen::Solid(THIN / 2.0));
                }
                x += style.size * letter.iter().map(|glyph| glyph.x_advance).sum::<f32>();
            }
            let font = self.fonts.entry(&run.font.name);
            let font = font.or_insert_with(|| opened(run.font).expect("each has been tried"));
            surface.set_fill(Some(Fill::default()));
            surface.set_stroke(None);
            surface.draw_glyphs(start, &run.glyphs, font.clone(), content, style.size, false);
        }
    }
}

fn draw(surface: &mut Surface, shape: &Shape, origin: Point, pen: Pen) {
    // Sixteenths of a unit are finer than any printer, and short to write.
    let exact = |length: f32| (length * 16.0).round() / 16.0;
    let points = shape.points();
    let mut path = PathBuilder::new();
    for (place, &(x, y)) in points.iter().enumerate() {
        match place {
            0 => path.move_to(exact(origin.0 + x), exact(origin.1 + y)),
            _ if (x, y) == points[0] => path.close(),
            _ => path.line_to(exact(origin.0 + x), exact(origin.1 + y)),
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
