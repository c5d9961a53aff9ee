//! Puts right-to-left text in reading order, wherever it is on the screen.
//!
//! egui shapes each Arabic or Hebrew word rightly, but sets the words from left to right. Once a
//! frame is drawn, this moves them within their rows. So lines break where they should, and screen
//! readers get the text as it was written.

use std::ops::Range;
use std::sync::Arc;

use eframe::egui::epaint::text::Row;
use eframe::egui::{Context, FullOutput, Galley, Plugin, Shape};
use unicode_bidi::{BidiInfo, Level};

use crate::text::language::{direction, is_right_to_left};

/// These face the other way in right-to-left text.
const MIRRORED: &str = "()[]{}<>«»‹›";

pub struct RightToLeft;

impl Plugin for RightToLeft {
    fn debug_name(&self) -> &'static str {
        "right to left"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        for clipped in &mut output.shapes {
            order_shape(&mut clipped.shape);
        }
    }
}

fn order_shape(shape: &mut Shape) {
    match shape {
        Shape::Vec(shapes) => shapes.iter_mut().for_each(order_shape),
        Shape::Text(text) if text.galley.text().chars().any(is_right_to_left) => {
            order(Arc::make_mut(&mut text.galley));
        }
        _ => {}
    }
}

pub fn order(galley: &mut Galley) {
    let scale = galley.pixels_per_point;
    for paragraph in galley.rows.split_inclusive_mut(|row| row.ends_with_newline) {
        let glyphs = paragraph.iter().flat_map(|row| &row.glyphs);
        let text = String::from_iter(glyphs.map(|glyph| glyph.chr));
        let bidi = BidiInfo::new(&text, Some(direction(&text)));
        let mut levels = text.char_indices().map(|(at, _)| bidi.levels[at]);
        for placed in paragraph {
            let levels = Vec::from_iter(levels.by_ref().take(placed.glyphs.len()));
            order_row(Arc::make_mut(&mut placed.row), &levels, scale);
        }
    }
}

/// Whether a font for a right-to-left script draws it, and so has put it in order already.
fn is_shaped(letter: char) -> bool {
    is_right_to_left(letter) || matches!(letter, '\u{590}'..='\u{8ff}' | '\u{200c}' | '\u{200d}')
}

fn order_row(row: &mut Row, levels: &[Level], pixels_per_point: f32) {
    let mut pieces: Vec<Range<usize>> = Vec::new();
    for word in row
        .glyphs
        .chunk_by(|a, b| is_shaped(a.chr) && is_shaped(b.chr))
    {
        let start = pieces.last().map_or(0, |piece| piece.end);
        pieces.push(start..start + word.len());
    }
    let mut edges = vec![row.glyphs.first().map_or(0.0, |glyph| glyph.pos.x)];
    for (index, glyph) in row.glyphs.iter().enumerate() {
        edges.push(edges[index] + glyph.advance_width);
    }
    let levels = Vec::from_iter(pieces.iter().map(|piece| levels[piece.start]));
    let mut left = edges[0];
    for index in BidiInfo::reorder_visual(&levels) {
        let piece = pieces[index].clone();
        let shift = ((left - edges[piece.start]) * pixels_per_point).round() / pixels_per_point;
        left += edges[piece.end] - edges[piece.start];
        for glyph in &mut row.glyphs[piece] {
            glyph.pos.x += shift;
            let corners = row.visuals.mesh.vertices.iter_mut();
            let count = if glyph.uv_rect.is_nothing() { 0 } else { 4 };
            for corner in corners.skip(glyph.first_vertex as usize).take(count) {
                corner.pos.x += shift;
                if levels[index].is_rtl() && MIRRORED.contains(glyph.chr) {
                    corner.pos.x = glyph.pos.x + glyph.max_x() - corner.pos.x;
                }
            }
        }
    }
}
