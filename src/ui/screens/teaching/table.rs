//! Pupils across and tasks down, so that a whole class fits and a question can be read.

use std::f32::consts::FRAC_PI_2;

use eframe::egui::accesskit::Role;
use eframe::egui::epaint::TextShape;
use eframe::egui::{Align2, Painter, Rangef, Rect, ScrollArea, Stroke, Ui, Vec2, pos2, vec2};

use super::class::paint_mark;

use crate::state::teaching::results::{Attainment, ClassResults, Work, is_hard};
use crate::text::{shortened, teaching, tr};
use crate::ui::View;
use crate::ui::screens::parts::scroll_by_keys;
use crate::ui::theme::{Space, Type, radius};
use crate::ui::widgets::column;

pub const NARROWEST_COLUMN: f32 = 14.0;
/// From this width on, names lie level.
const LEVEL_NAMES_FROM: f32 = 72.0;
/// In characters, standing on end.
const LONGEST_NAME: usize = 16;
const WIDEST_COLUMN: f32 = 130.0;

/// Where the parts are on the screen. The names and the tasks stay put while the marks scroll.
struct Grid {
    seen: Rect,
    marks: Rect,
    /// The top left of the first mark, which may have scrolled out of sight.
    origin: Vec2,
    cell: Vec2,
}

impl Grid {
    fn column(&self, pupil: usize) -> Rangef {
        let left = self.origin.x + self.cell.x * pupil as f32;
        Rangef::new(left, left + self.cell.x)
    }

    fn line(&self, line: usize) -> Rangef {
        let top = self.origin.y + self.cell.y * line as f32;
        Rangef::new(top, top + self.cell.y)
    }
}

pub fn line_height(view: &View) -> f32 {
    view.scaled(22.0, 26.0)
}

/// An upright window has height to spare, and too little width for a question.
fn rows_of_a_task(view: &View) -> usize {
    1 + usize::from(view.is_portrait())
}

pub fn show(view: &View, ui: &mut Ui, area: Rect) {
    let state = view.state;
    let (table, pupils) = (
        ClassResults::new(&state.sets, &state.progress),
        state.progress.players.len(),
    );
    let groups = || table.rows.chunk_by(|one, next| one.0.goes_with(next.0));
    ui.painter()
        .rect_filled(area, radius::CARD, view.colors.card);
    let inner = area.shrink(view.space(Space::Gap));
    let room = inner.width() - ui.spacing().scroll.allocated_width() - view.space(Space::Tight);
    let share = if pupils > 12 { 0.7 } else { 0.55 };
    let width = (room * share / pupils as f32)
        .clamp(NARROWEST_COLUMN, WIDEST_COLUMN)
        .floor();
    let cell = vec2(
        width,
        line_height(view) + 14.0 * (rows_of_a_task(view) - 1) as f32,
    );
    let corner = vec2(
        (room - width * pupils as f32)
            .clamp(room * 0.28, room * 0.5)
            .floor(),
        if width < LEVEL_NAMES_FROM {
            view.scaled(84.0, 116.0)
        } else {
            2.0 * line_height(view)
        },
    );
    let size = corner + cell * vec2(pupils as f32, (table.rows.len() + groups().count()) as f32);
    ScrollArea::both().auto_shrink(false).show_viewport(
        &mut column(ui, "table", inner),
        |ui, seen| {
            let (_, all) = ui.allocate_space(size);
            let seen = seen.translate(all.min.to_vec2());
            let marks = Rect::from_min_max(seen.min + corner, seen.max.min(all.max));
            let grid = Grid {
                seen,
                marks,
                origin: all.min.to_vec2() + corner,
                cell,
            };
            names(view, ui, &grid, &table);
            let mut line = 0;
            for group in groups() {
                heading(view, ui, &grid, line, group[0].0);
                for (work, outcomes) in group {
                    line += 1;
                    task(view, ui, &grid, line, *work, outcomes);
                }
                line += 1;
            }
            scroll_by_keys(ui);
        },
    );
}

fn names(view: &View, ui: &Ui, grid: &Grid, table: &ClassResults) {
    let (colors, pad) = (view.colors, view.space(Space::Tight));
    let strip = Rect::from_x_y_ranges(grid.marks.x_range(), grid.seen.top()..=grid.marks.top());
    let painter = ui.painter().with_clip_rect(
        strip
            .with_max_y(grid.marks.bottom())
            .intersect(ui.clip_rect()),
    );
    for (pupil, name) in view.state.progress.players.keys().enumerate() {
        let rect = Rect::from_x_y_ranges(grid.column(pupil), strip.y_range());
        if !rect.intersects(strip) {
            continue;
        }
        let shown = teaching::pupil(name);
        let short = shortened(&shown, LONGEST_NAME);
        let id = format!("pupil {pupil}");
        let label = view.describe(ui, rect.intersect(strip), &id, Role::Label, || {
            shown.clone()
        });
        let whole = rect.with_max_y(grid.marks.bottom());
        if ui.rect_contains_pointer(whole) {
            painter.rect_filled(whole, radius::CHIP / 2.0, colors.button);
        }
        let text = match table.is_stuck(pupil) {
            true => view.text(&short, Type::Caption).color(colors.bad),
            false => view.text(&short, Type::Small).color(colors.text),
        };
        if grid.cell.x < LEVEL_NAMES_FROM {
            let galley = text.rows(1).galley(ui, rect.height() - pad);
            let foot = pos2(
                (rect.center().x - galley.size().y / 2.0).round(),
                rect.bottom() - pad,
            );
            painter.add(TextShape::new(foot, galley, colors.text).with_angle(-FRAC_PI_2));
        } else {
            text.rows(2)
                .paint(&painter, rect.shrink(pad), Align2::CENTER_BOTTOM);
        }
        label.on_hover_text(&shown);
    }
}

/// A line's whole width, and a painter that keeps beneath the names. `None` if it is out of sight.
fn line_in_view(ui: &Ui, grid: &Grid, line: usize) -> Option<(Rect, Painter)> {
    let body = grid.marks.with_min_x(grid.seen.left());
    let rect = Rect::from_x_y_ranges(body.x_range(), grid.line(line));
    rect.intersects(body).then(|| {
        (
            rect,
            ui.painter().with_clip_rect(body.intersect(ui.clip_rect())),
        )
    })
}

fn heading(view: &View, ui: &Ui, grid: &Grid, line: usize, work: Work) {
    if let Some((rect, painter)) = line_in_view(ui, grid, line) {
        let rect = rect.shrink2(vec2(view.space(Space::Gap), 0.0));
        let heading = view.text(teaching::heading(work), Type::Strong).rows(1);
        heading.paint(&painter, rect, Align2::LEFT_CENTER);
    }
}

fn task(view: &View, ui: &Ui, grid: &Grid, line: usize, work: Work, outcomes: &[Attainment]) {
    let Some((rect, painter)) = line_in_view(ui, grid, line) else {
        return;
    };
    let (colors, pad, title) = (
        view.colors,
        view.space(Space::Gap),
        teaching::numbered(work),
    );
    let (seen, said) = (rect.intersect(painter.clip_rect()), || {
        spoken(view, &title, outcomes)
    });
    let response = view.describe(ui, seen, &line.to_string(), Role::Label, said);
    painter.hline(
        rect.x_range().shrink(pad),
        rect.top(),
        Stroke::new(1.0, colors.button),
    );
    let mut label = rect.with_max_x(grid.marks.left()).shrink2(vec2(pad, 0.0));
    if is_hard(outcomes) {
        let hard = view
            .text(tr!("teach-hard"), Type::Caption)
            .color(colors.bad);
        let place = hard.rows(1).paint(&painter, label, Align2::RIGHT_CENTER);
        label.max.x = place.left() - pad;
    }
    let words = view.text(&title, Type::Small).color(colors.text);
    words
        .rows(rows_of_a_task(view))
        .paint(&painter, label, Align2::LEFT_CENTER);

    let (painter, mut tip) = (painter.with_clip_rect(grid.marks), title);
    for (pupil, (&outcome, (name, record))) in outcomes
        .iter()
        .zip(&view.state.progress.players)
        .enumerate()
    {
        let cell = Rect::from_x_y_ranges(grid.column(pupil), rect.y_range());
        paint_mark(view, &painter, cell, outcome);
        if response
            .hover_pos()
            .is_some_and(|at| grid.marks.contains(at) && cell.contains(at))
        {
            let efforts = work.efforts(&work.tasks(), record);
            let tries: u64 = efforts.iter().map(|effort| u64::from(effort.tries)).sum();
            let hints: u64 = efforts.iter().map(|effort| u64::from(effort.hints)).sum();
            let (name, outcome) = (teaching::pupil(name), teaching::outcome(outcome));
            tip = format!(
                "{tip}\n{}",
                tr!(
                    "teach-cell",
                    name = name,
                    outcome = outcome,
                    tries = tries,
                    hints = hints
                )
            );
        }
    }
    response.on_hover_text_at_pointer(tip);
}

fn spoken(view: &View, title: &str, outcomes: &[Attainment]) -> String {
    let pupils = view.state.progress.players.keys().zip(outcomes);
    let stuck = pupils.filter(|(_, outcome)| **outcome == Attainment::Stuck);
    let stuck: Vec<_> = stuck.map(|(name, _)| teaching::pupil(name)).collect();
    let stuck = if stuck.is_empty() {
        "–".to_owned()
    } else {
        crate::text::list(stuck)
    };
    let solved = outcomes
        .iter()
        .filter(|outcome| outcome.is_solved())
        .count();
    tr!("teach-row", task = title, solved = solved, stuck = stuck)
}
