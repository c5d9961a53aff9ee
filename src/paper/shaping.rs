//! The glyphs that the fonts make of a line, from left to right.

use std::ops::Range;

use harfrust::{Buffer, Direction, ShapeOptions, ShaperFont};
use krilla::text::{GlyphId, KrillaGlyph};
use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

use super::fonts::{Face, Font};

/// Whether it is the blank that a font gives for a letter that it lacks.
pub fn is_missing(glyph: &KrillaGlyph) -> bool {
    glyph.glyph_id.to_u32() == 0
}

pub struct Run {
    pub font: &'static Font,
    /// Their lengths are multiples of the font's size. A letter and its accents share their text.
    pub glyphs: Vec<KrillaGlyph>,
}

pub fn width(runs: &[Run]) -> f32 {
    let glyphs = runs.iter().flat_map(|run| &run.glyphs);
    glyphs.map(|glyph| glyph.x_advance).sum()
}

pub fn shape(text: &str, face: Face) -> Vec<Run> {
    if text.is_empty() {
        return Vec::new();
    }
    let bidi = ParagraphBidiInfo::new(text, Some(Level::ltr()));
    let (levels, stretches) = bidi.visual_runs(0..text.len());
    let mut runs = Vec::new();
    for stretch in stretches {
        let level = levels[stretch.start];
        let mut spans = by_font(text, stretch, face);
        if level.is_rtl() {
            spans.reverse();
        }
        for (font, span) in spans {
            runs.push(run(text, span, font, level));
        }
    }
    runs
}

/// Leaves out the marks of direction, which have done their work.
fn by_font(text: &str, stretch: Range<usize>, face: Face) -> Vec<(&'static Font, Range<usize>)> {
    use BidiClass::{BN, FSI, LRI, NSM, PDI, RLI};

    let ours = face.fonts();
    let mut spans: Vec<(&Font, Range<usize>)> = Vec::new();
    for (offset, letter) in text[stretch.clone()].char_indices() {
        let start = stretch.start + offset;
        let end = start + letter.len_utf8();
        let current = spans.last().map_or(ours[0], |(font, _)| *font);
        let font = match bidi_class(letter) {
            FSI | LRI | RLI | PDI => continue,
            // A joiner, or an accent, stays in the font of its letter.
            BN => current,
            NSM if current.has(letter) => current,
            _ => match ours.iter().find(|font| font.has(letter)) {
                Some(font) => font,
                None => Font::of_the_computer(letter).unwrap_or(current),
            },
        };
        match spans.last_mut() {
            Some((last, span)) if last.name == font.name && span.end == start => span.end = end,
            _ => spans.push((font, start..end)),
        }
    }
    spans
}

fn run(text: &str, span: Range<usize>, font: &'static Font, level: Level) -> Run {
    let mut buffer = Buffer::new();
    buffer.push_str(&text[span.clone()]);
    buffer.set_direction(match level.is_rtl() {
        true => Direction::RightToLeft,
        false => Direction::LeftToRight,
    });
    buffer.guess_segment_properties();
    let shaper = ShaperFont::new(&font.parsed);
    let shaped = harfrust::shape(&shaper, &mut buffer, ShapeOptions::new());
    debug_assert!(shaped.is_ok(), "{shaped:?}");

    // A glyph's text ends where the next one's begins, so they are taken from the text's end.
    if level.is_ltr() {
        buffer.reverse();
    }
    let em = |units: i32| units as f32 / f32::from(font.parsed.units_per_em());
    let mut source = span.end..span.end;
    let mut glyphs = Vec::new();
    for (info, place) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
        let start = span.start + info.cluster as usize;
        if start < source.start {
            source = start..source.start;
        }
        let id = GlyphId::new(info.glyph_id);
        let [advance, right, up] = [place.x_advance, place.x_offset, place.y_offset].map(em);
        glyphs.push(KrillaGlyph::new(
            id,
            advance,
            right,
            up,
            0.0,
            source.clone(),
            None,
        ));
    }
    if level.is_ltr() {
        glyphs.reverse();
    }
    Run { font, glyphs }
}
