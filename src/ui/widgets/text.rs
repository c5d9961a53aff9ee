use std::sync::Arc;

use eframe::egui::accesskit::Live;
use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{Align, Color32, FontId, Galley, Label, Response, TextFormat, Ui};

use crate::rules::Hole;
use crate::ui::theme;

/// A label that wraps, or shrinks to fit a set number of lines.
#[must_use]
pub struct Text {
    text: String,
    font: FontId,
    color: Color32,
    rows: usize,
    /// How small the type may get before the text is cut short.
    smallest: f32,
    live: bool,
}

impl Text {
    pub fn new(text: impl Into<String>, font: FontId, color: Color32) -> Self {
        Self {
            text: text.into(),
            smallest: font.size,
            font,
            color,
            rows: usize::MAX,
            live: false,
        }
    }

    pub fn rows(self, rows: usize) -> Self {
        Self { rows, ..self }
    }

    pub fn shrink_to(self, smallest: f32) -> Self {
        Self { smallest, ..self }
    }

    /// A screen reader says it whenever it changes.
    pub fn live(self) -> Self {
        Self { live: true, ..self }
    }

    /// Names of holes borrow the board's letters, or `l` would pass for `I` and `a` for a word.
    fn job(&self, font: &FontId) -> LayoutJob {
        let mut job = LayoutJob::default();
        // The two fonts reach equally far below the line, so their baselines then meet.
        let format = |font| TextFormat {
            valign: Align::BOTTOM,
            ..TextFormat::simple(font, self.color)
        };
        let mut done = 0;
        for at in hole_names(&self.text) {
            job.append(&self.text[done..at], 0.0, format(font.clone()));
            job.append(&self.text[at..=at], 0.0, format(theme::letters(font.size)));
            done = at + 1;
        }
        job.append(&self.text[done..], 0.0, format(font.clone()));
        job
    }

    pub fn galley(&self, ui: &Ui, width: f32) -> Arc<Galley> {
        let mut font = self.font.clone();
        loop {
            let mut job = self.job(&font);
            job.wrap = TextWrapping {
                max_width: width.max(1.0),
                max_rows: self.rows,
                break_anywhere: self.rows == 1,
                ..TextWrapping::default()
            };
            let galley = ui.painter().layout_job(job);
            if !galley.elided || font.size <= self.smallest {
                return galley;
            }
            font.size -= 1.0;
        }
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        let response = ui.add(Label::new(self.galley(ui, ui.available_width())));
        if self.live {
            ui.ctx()
                .accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
        }
        response
    }
}

/// Where a letter stands alone as a hole's name.
fn hole_names(text: &str) -> impl Iterator<Item = usize> {
    let letters = text
        .char_indices()
        .filter(|&(_, letter)| Hole::from_letter(letter).is_some());
    letters.filter_map(|(at, letter)| {
        let (before, after) = (&text[..at], text[at + 1..].chars().next());
        let ends_phrase = after.is_none_or(|next| ".,:;?!".contains(next));
        let could_be_a_word = "aAI".contains(letter) && !before.ends_with("ole ");
        (before.ends_with(' ') && (ends_phrase || (after == Some(' ') && !could_be_a_word)))
            .then_some(at)
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn holes_are_told_from_words() {
        let text = "A seed from hole a makes a four in l, so play I. Hole A is a trap.";
        let found: String = super::hole_names(text).map(|at| &text[at..=at]).collect();
        assert_eq!(found, "alIA");
    }
}
