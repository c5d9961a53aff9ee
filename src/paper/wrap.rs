//! Breaks text into lines.

use unicode_linebreak::linebreaks;

use super::fonts;
use super::ink::{Style, printable};

/// Keeps the writer's own line breaks, and at most one empty line in a row.
pub fn lines(text: &str, style: Style, width: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let text = text.trim().replace("\r\n", "\n");
    for paragraph in text.split(['\n', '\r', '\u{2028}', '\u{2029}']) {
        let paragraph = printable(paragraph);
        if !paragraph.trim().is_empty() {
            fill(paragraph.trim(), style, width, &mut lines);
        } else if lines.last().is_some_and(|line| !line.is_empty()) {
            lines.push(String::new());
        }
    }
    lines
}

/// Breaks where Unicode allows, as after `፡`, and within a word only if it is wider than a line.
fn fill(text: &str, style: Style, width: f32, lines: &mut Vec<String>) {
    let mut chances = linebreaks(text).map(|(at, _)| at).peekable();
    let mut start = 0;
    // The last place where the line could end, and the width that has been set since.
    let (mut chance, mut since) = (0, 0.0);
    let mut used = 0.0;
    let runs = fonts::shape(text, style.face);
    for glyph in runs.iter().flat_map(|run| &run.glyphs) {
        let (at, advance) = (glyph.source.start, glyph.advance * style.size);
        while let Some(next) = chances.next_if(|&next| next <= at) {
            (chance, since) = (next, 0.0);
        }
        // Spaces hang over the edge.
        while used + advance > width && at > start && !text[at..].starts_with(' ') {
            let end = if chance > start { chance } else { at };
            lines.push(text[start..end].trim_end().to_owned());
            used = if end == at { 0.0 } else { since };
            start = end;
        }
        used += advance;
        since += advance;
    }
    lines.push(text[start..].to_owned());
}
