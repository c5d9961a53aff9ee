//! Pupils down and tasks across. The names and the headings stay put while the marks scroll, which
//! egui's own grid cannot do.

use std::f32::consts::FRAC_PI_4;
use std::ops::RangeInclusive;

use eframe::egui::accesskit::Role;
use eframe::egui::epaint::TextShape;
use eframe::egui::{Align2, Key, Painter, Rangef, Rect, ScrollArea, Stroke, Ui, Vec2, vec2};

use super::{MARK, paint_mark};
use crate::state::teaching::results::{Attainment, ClassResults, Group, PupilRow};
use crate::text::{teaching, tr};
use crate::ui::{TIGHT, Text, Type, View, radius, scroll_by_keys};

const NAME_WIDTH: f32 = 170.0;
const TOTAL_WIDTH: f32 = 72.0;
const COLUMN_WIDTH: RangeInclusive<f32> = 33.0..=220.0;
/// Rows close up as far as this, so that a class is seen whole.
const LOWEST_ROW: f32 = MARK + 2.0;
/// In a narrower column the heading slants.
const LEVEL_FROM: f32 = 96.0;
/// The lines that the headings take, the last of which marks a hard task.
const HEADING_LINES: f32 = 4.5;

/// Where the parts are on the screen.
struct Grid {
    seen: Rect,
    marks: Rect,
    /// The top left of the first mark, which may have scrolled out of sight.
    origin: Vec2,
    cell: Vec2,
}

impl Grid {
    fn cell(&self, task: usize, pupil: usize) -> Rect {
        let corner = self.origin + self.cell * vec2(task as f32, pupil as f32);
        Rect::from_min_size(corner.to_pos2(), self.cell)
    }
}

pub fn show(view: &View, ui: &mut Ui, group: Group, results: &ClassResults) {
    view.card(ui, |ui| {
        let line = MARK + TIGHT;
        let corner = vec2(NAME_WIDTH + TOTAL_WIDTH, HEADING_LINES * line);
        let count = vec2(results.works.len() as f32, results.rows.len() as f32);
        // The last slanting heading leans out over this.
        let overhang = corner.y - line;
        let room = ui.available_width() - ui.spacing().scroll.allocated_width() - corner.x;
        let share = vec2(room - overhang, ui.available_height() - corner.y) / count;
        let width = Rangef::from(COLUMN_WIDTH).clamp(share.x);
        let cell = vec2(width, share.y.min(line).max(LOWEST_ROW)).floor();
        let scroll = ScrollArea::both().auto_shrink([false, true]);
        scroll.id_salt(group).show_viewport(ui, |ui, seen| {
            let (_, all) = ui.allocate_space(corner + cell * count + vec2(overhang, 0.0));
            let seen = seen.translate(all.min.to_vec2());
            let grid = Grid {
                seen,
                marks: Rect::from_min_max(seen.min + corner, seen.max.min(all.max)),
                origin: all.min.to_vec2() + corner,
                cell,
            };
            headings(view, ui, &grid, results);
            for (place, row) in results.rows.iter().enumerate() {
                pupil(view, ui, &grid, results, place, row);
            }
            scroll_by_keys(ui);
            let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
            let across = presses(Key::ArrowLeft) - presses(Key::ArrowRight);
            ui.scroll_with_delta(vec2(across * room / 2.0, 0.0));
        });
    });
}

fn headings(view: &View, ui: &Ui, grid: &Grid, results: &ClassResults) {
    let (colors, pad) = (view.colors, TIGHT);
    let strip = Rect::from_x_y_ranges(grid.marks.x_range(), grid.seen.top()..=grid.marks.top());
    let solved = view.label(tr!("class-solved"), Type::Caption);
    let above_totals = strip.with_max_x(strip.left());
    let above_totals = above_totals.with_min_x(strip.left() - TOTAL_WIDTH);
    solved.paint(ui.painter(), above_totals.shrink(pad), Align2::LEFT_BOTTOM);
    let painter = ui.painter_at(strip);
    for (task, &work) in results.works.iter().enumerate() {
        let column = Rect::from_x_y_ranges(grid.cell(task, 0).x_range(), strip.y_range());
        if !column.intersects(strip) {
            continue;
        }
        let (above, beneath) = column.split_top_bottom_at_y(column.bottom() - MARK);
        let mut title = teaching::numbered(work);
        let words = view.text(&title, Type::Small).color(colors.text);
        if column.width() < LEVEL_FROM {
            slanting(&painter, words.rows(1), above);
        } else {
            let room = above.shrink2(vec2(view.wide, 0.0));
            words.rows(4).paint(&painter, room, Align2::CENTER_BOTTOM);
        }
        if results.is_hard(task) {
            let hard = view.label(tr!("teach-hard"), Type::Caption);
            let hard = hard.color(colors.bad);
            hard.paint(&painter, beneath, Align2::CENTER_CENTER);
            title = format!("{title} ({})", tr!("teach-hard"));
        }
        let (id, seen) = (format!("task {task}"), column.intersect(strip));
        let label = view.describe(ui, seen, &id, Role::Label, || title.clone());
        label.on_hover_text(&title);
    }
}

/// Rises to the right from the middle of the foot of `room`.
fn slanting(painter: &Painter, words: Text, room: Rect) {
    let galley = words.laid_out(painter, (room.height() - MARK / 2.0) / FRAC_PI_4.sin());
    let corner = room.center_bottom() - Vec2::angled(FRAC_PI_4) * galley.size().y;
    let text = TextShape::new(corner, galley, Default::default());
    painter.add(text.with_angle(-FRAC_PI_4));
}

fn pupil(view: &View, ui: &Ui, grid: &Grid, results: &ClassResults, place: usize, row: &PupilRow) {
    let body = grid.marks.with_min_x(grid.seen.left());
    let line = Rect::from_x_y_ranges(body.x_range(), grid.cell(0, place).y_range());
    if !line.intersects(body) {
        return;
    }
    let (colors, painter) = (view.colors, ui.painter_at(body));
    let (id, seen) = (format!("pupil {place}"), line.intersect(body));
    let spoken = || teaching::spoken(results, row);
    let label = view.describe(ui, seen, &id, Role::Label, spoken);
    if label.hovered() {
        painter.rect_filled(line, radius::CHIP / 2.0, colors.page);
    }
    painter.hline(line.x_range(), line.top(), Stroke::new(1.0, colors.button));

    let left = line.with_max_x(grid.marks.left());
    let (name, total) = left.split_left_right_at_x(left.right() - TOTAL_WIDTH);
    let inside = |rect: Rect| rect.shrink2(vec2(TIGHT, 0.0));
    let pupil = |role| view.label(teaching::pupil(row.name), role);
    let words = match row.outcomes.contains(&Attainment::Stuck) {
        true => pupil(Type::Strong).color(colors.bad),
        false => pupil(Type::Body),
    };
    words.paint(&painter, inside(name), Align2::LEFT_CENTER);
    let words = view.label(teaching::total(row), Type::Body);
    words.paint(&painter, inside(total), Align2::LEFT_CENTER);

    let painter = painter.with_clip_rect(grid.marks);
    let pointer = label.hover_pos().filter(|&at| grid.marks.contains(at));
    for (task, &outcome) in row.outcomes.iter().enumerate() {
        let cell = grid.cell(task, place);
        if cell.intersects(grid.marks) {
            paint_mark(view, &painter, cell.center(), outcome);
        }
        if pointer.is_some_and(|at| cell.contains(at)) {
            let tip = teaching::cell(results.works[task], row, outcome);
            label.clone().on_hover_text_at_pointer(tip);
        }
    }
}
