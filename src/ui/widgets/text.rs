use std::sync::Arc;

use eframe::egui::accesskit::Live;
use eframe::egui::epaint::TextShape;
use eframe::egui::text::{ByteIndex, LayoutJob, LayoutSection};
use eframe::egui::{
    Align, Align2, Color32, FontId, Galley, Label, Painter, Pos2, Rect, Response, TextFormat, Ui,
};

use crate::ui::{Type, View, theme};

/// The least height of a line, as a multiple of the size of its type.
const SQUEEZED_LINE: f32 = 1.1;

/// A label that wraps, or shrinks to fit a set number of lines.
#[must_use]
pub struct Text {
    text: String,
    font: FontId,
    color: Color32,
    rows: usize,
    live: bool,
    may_shrink: bool,
}

impl View<'_> {
    pub fn text(&self, text: impl Into<String>, role: Type) -> Text {
        let is_small = matches!(role, Type::Small | Type::Caption | Type::Aside);
        let colors = self.colors;
        let ink = if is_small { colors.muted } else { colors.text };
        Text::new(text, self.font(role), ink)
    }

    /// On one line.
    pub fn label(&self, text: impl Into<String>, role: Type) -> Text {
        self.text(text, role).rows(1)
    }
}

impl Text {
    pub fn new(text: impl Into<String>, font: FontId, color: Color32) -> Self {
        Self {
            text: text.into(),
            font,
            color,
            rows: usize::MAX,
            live: false,
            may_shrink: true,
        }
    }

    pub fn rows(self, rows: usize) -> Self {
        Self { rows, ..self }
    }

    pub fn color(self, color: Color32) -> Self {
        Self { color, ..self }
    }

    /// It closes up for one more line, or is cut short, rather than be smaller than its neighbours.
    pub fn keeping_size(mut self) -> Self {
        self.may_shrink = false;
        self
    }

    /// A screen reader says it whenever it changes.
    pub fn live(self) -> Self {
        Self { live: true, ..self }
    }

    /// A lone `l` borrows the board's letter, or it would pass for a bar or a one.
    fn job(&self, font: &FontId) -> LayoutJob {
        let mut job = LayoutJob::default();
        // The two fonts reach equally far below the line, so their baselines then meet.
        let format = |font| TextFormat {
            valign: Align::BOTTOM,
            ..TextFormat::simple(font, self.color)
        };
        let mut done = 0;
        let in_word = |c: Option<char>| c.is_some_and(char::is_alphanumeric);
        let alone = |&at: &usize| {
            !in_word(self.text[..at].chars().next_back())
                && !in_word(self.text[at + 1..].chars().next())
        };
        for at in self.text.match_indices('l').map(|(at, _)| at).filter(alone) {
            job.append(&self.text[done..at], 0.0, format(font.clone()));
            job.append(&self.text[at..=at], 0.0, format(theme::letters(font.size)));
            done = at + 1;
        }
        job.append(&self.text[done..], 0.0, format(font.clone()));
        let apart = |section| apart_at_isolates(&job.text, section);
        job.sections = job.sections.iter().flat_map(apart).collect();
        job
    }

    fn lay_out(&self, painter: &Painter, font: &FontId, width: f32, squeezed: bool) -> Arc<Galley> {
        let mut job = self.job(font);
        let rows = self.rows.saturating_add(squeezed.into());
        job.wrap.max_width = width.max(1.0);
        job.wrap.max_rows = rows;
        job.wrap.break_anywhere = rows == 1;
        for section in &mut job.sections {
            section.format.line_height = squeezed.then_some(font.size * SQUEEZED_LINE);
        }
        painter.layout_job(job)
    }

    pub fn galley(&self, ui: &Ui, width: f32) -> Arc<Galley> {
        self.laid_out(ui.painter(), width)
    }

    pub fn laid_out(&self, painter: &Painter, width: f32) -> Arc<Galley> {
        let mut font = self.font.clone();
        let smallest = (font.size * theme::SHRINKS_TO).max(theme::SMALLEST_TYPE);
        loop {
            let galley = self.lay_out(painter, &font, width, false);
            if !galley.elided {
                return galley;
            }
            if !self.may_shrink {
                return self.lay_out(painter, &font, width, true);
            }
            if font.size - 1.0 < smallest {
                // Type this small has room for one more line in about the same height.
                let squeezed = self.lay_out(painter, &font, width, true);
                return if squeezed.elided { galley } else { squeezed };
            }
            font.size -= 1.0;
        }
    }

    /// Paints it in `rect` with no widget, so a screen reader is not told of it.
    pub fn paint(&self, painter: &Painter, rect: Rect, align: Align2) -> Rect {
        let galley = self.laid_out(painter, rect.width());
        let place = align.anchor_size(align.pos_in_rect(&rect), galley.size());
        painter.galley(place.min, galley, self.color);
        place
    }

    /// All of it, in type as near to its own as `rect` has room for.
    pub fn fill(mut self, ui: &mut Ui, name: &str, rect: Rect) -> Response {
        while self.font.size > theme::SMALLEST_TYPE
            && self.galley(ui, rect.width()).size().y > rect.height()
        {
            self.font.size -= 1.0;
        }
        // Only a text of many line breaks can still be too tall.
        let rows = (rect.height() / self.font.size / 1.3).max(1.0) as usize;
        self.rows(rows + 1).show(&mut super::column(ui, name, rect))
    }

    /// On a control that has told a screen reader its name already.
    pub fn show_unspoken(self, ui: &mut Ui) {
        let galley = self.galley(ui, ui.available_width());
        let (_, room) = ui.allocate_space(galley.size());
        let place = ui.layout().align_size_within_rect(galley.size(), room);
        ui.painter().galley(place.min, galley, self.color);
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        let response = ui.add(Label::new(self.galley(ui, ui.available_width())));
        if self.live {
            say_changes(&response);
        }
        response
    }
}

/// A screen reader says the widget's name whenever it changes.
pub fn say_changes(widget: &Response) {
    widget
        .ctx
        .accesskit_node_builder(widget.id, |node| node.set_live(Live::Polite));
}

/// Texts one above another, halfway up the rest of a row.
pub fn stacked(ui: &mut Ui, lines: impl Into<Vec<Text>>) {
    let (lines, rect) = (lines.into(), ui.available_rect_before_wrap());
    let height = |line: &Text| line.galley(ui, rect.width()).size().y;
    let top = rect.center().y - lines.iter().map(height).sum::<f32>() / 2.0;
    let ui = &mut super::column(ui, "stacked", rect.with_min_y(top.round()));
    ui.spacing_mut().item_spacing.y = 0.0;
    for line in lines {
        line.show(ui);
    }
}

/// On a computer with no Arabic font, egui would shape an Arabic name and the sentence round it as
/// one, and write all of it backwards.
fn apart_at_isolates(text: &str, section: &LayoutSection) -> Vec<LayoutSection> {
    let (start, end) = (section.byte_range.start, section.byte_range.end);
    let marks = text[start.0..end.0].match_indices(['\u{2068}', '\u{2069}']);
    let marks = marks.map(|(at, _)| ByteIndex(start.0 + at));
    let mut cuts = vec![start];
    cuts.extend(marks.filter(|&cut| cut != start).chain([end]));
    let part = |ends: &[ByteIndex]| LayoutSection {
        byte_range: ends[0]..ends[1],
        ..section.clone()
    };
    cuts.windows(2).map(part).collect()
}

/// Lays things out for the near player, and turns them about a point for one across the table.
#[derive(Clone, Copy)]
pub struct Facing {
    pivot: Pos2,
    away: bool,
}

impl Facing {
    pub fn new(pivot: Pos2, away: bool) -> Self {
        Self { pivot, away }
    }
    pub fn place(self, at: Pos2) -> Pos2 {
        let turned = self.pivot - (at - self.pivot);
        if self.away { turned } else { at }
    }

    pub fn paint(self, painter: &Painter, top_left: Pos2, galley: Arc<Galley>) {
        let angle = if self.away { std::f32::consts::PI } else { 0.0 };
        painter.add(TextShape::new(self.place(top_left), galley, Color32::WHITE).with_angle(angle));
    }
}
