//! The bundled fonts, and the glyphs that they make of a text.

use std::ops::Range;
use std::sync::LazyLock;

use harfrust::font::Blob;
use harfrust::{Buffer, Direction, Script, ShapeOptions, ShaperFont};
use krilla::text::{GlyphId, KrillaGlyph};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Font {
    Sans,
    SansBold,
    Ethiopic,
    EthiopicBold,
    Mono,
    /// Arrows, ticks and the signs of arithmetic.
    Signs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Regular,
    Bold,
    /// For the names of holes: `I`, `l` and `1` cannot be mixed up in it.
    Letters,
}

static FILES: [&[u8]; 6] = [
    include_bytes!("../../assets/fonts/NotoSans-Regular.ttf"),
    include_bytes!("../../assets/fonts/NotoSans-Bold.ttf"),
    include_bytes!("../../assets/fonts/NotoSansEthiopic-Regular.ttf"),
    include_bytes!("../../assets/fonts/NotoSansEthiopic-Bold.ttf"),
    include_bytes!("../../assets/fonts/JetBrainsMono-Bold.ttf"),
    include_bytes!("../../assets/fonts/Signs.ttf"),
];

impl Font {
    pub fn file(self) -> &'static [u8] {
        FILES[self as usize]
    }

    fn parsed(self) -> &'static harfrust::Font {
        static PARSED: LazyLock<[harfrust::Font; 6]> = LazyLock::new(|| {
            FILES.map(|file| harfrust::Font::new(Blob::from(file), 0).expect("tests use each font"))
        });
        &PARSED[self as usize]
    }

    pub fn has(self, letter: char) -> bool {
        self.parsed().charmap().map_unicode(letter).is_some()
    }
}

impl Face {
    /// In the order in which they are asked for a letter.
    pub fn fonts(self) -> &'static [Font] {
        match self {
            Self::Regular => &[Font::Sans, Font::Ethiopic, Font::Signs],
            Self::Bold => &[Font::SansBold, Font::EthiopicBold, Font::Signs],
            Self::Letters => &[Font::Mono, Font::SansBold, Font::EthiopicBold, Font::Signs],
        }
    }
}

/// Whether it is the blank that a font gives for a letter that it lacks.
pub fn is_missing(glyph: &KrillaGlyph) -> bool {
    glyph.glyph_id.to_u32() == 0
}

pub struct Run {
    pub font: Font,
    /// Their lengths are multiples of the font's size. A letter and its accents share their text.
    pub glyphs: Vec<KrillaGlyph>,
}

pub fn width(runs: &[Run]) -> f32 {
    let glyphs = runs.iter().flat_map(|run| &run.glyphs);
    glyphs.map(|glyph| glyph.x_advance).sum()
}

pub fn shape(text: &str, face: Face) -> Vec<Run> {
    let fonts = face.fonts();
    let mut spans: Vec<(Font, Range<usize>)> = Vec::new();
    for (start, letter) in text.char_indices() {
        let end = start + letter.len_utf8();
        // An accent stays in the font of its letter, if that font has it.
        let current = spans.last().map_or(fonts[0], |(font, _)| *font);
        let mut choices = [current].into_iter().chain(fonts.iter().copied());
        let font = choices.find(|font| font.has(letter)).unwrap_or(current);
        match spans.last_mut() {
            Some((last, span)) if *last == font => span.end = end,
            _ => spans.push((font, start..end)),
        }
    }
    let runs = spans.into_iter();
    runs.map(|(font, span)| run(text, span, font)).collect()
}

fn run(text: &str, span: Range<usize>, font: Font) -> Run {
    let mut buffer = Buffer::new();
    buffer.push_str(&text[span.clone()]);
    // Left to guess, the shaper would turn a whole line round for one Arabic name in it.
    buffer.set_direction(Direction::LeftToRight);
    buffer.set_script(Some(match font {
        Font::Ethiopic | Font::EthiopicBold => Script::ETHIOPIC,
        _ => Script::LATIN,
    }));
    let shaper = ShaperFont::new(font.parsed());
    let shaped = harfrust::shape(&shaper, &mut buffer, ShapeOptions::new());
    debug_assert!(shaped.is_ok(), "{shaped:?}");

    let em = |units: i32| units as f32 / f32::from(font.parsed().units_per_em());
    let mut source = span.end..span.end;
    let placed = buffer.glyph_infos().iter().zip(buffer.glyph_positions());
    let backwards = placed.rev().map(|(info, place)| {
        let start = span.start + info.cluster as usize;
        if start < source.start {
            source = start..source.start;
        }
        let id = GlyphId::new(info.glyph_id);
        let [advance, right, up] = [place.x_advance, place.x_offset, place.y_offset].map(em);
        KrillaGlyph::new(id, advance, right, up, 0.0, source.clone(), None)
    });
    let mut glyphs: Vec<_> = backwards.collect();
    glyphs.reverse();
    Run { font, glyphs }
}
