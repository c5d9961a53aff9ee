//! Pupils down and tasks across. The names and the headings stay put while the marks scroll, which
//! egui's own grid cannot do.

use std::f32::consts::FRAC_PI_4;
use std::ops::RangeInclusive;

use eframe::egui::accesskit::Role;
use eframe::egui::epaint::TextShape;
use eframe::egui::{
    Align2, Area, CursorIcon, Frame, Key, Order, Painter, Rangef, Rect, ScrollArea, Sense, Stroke,
    StrokeKind, Ui, Vec2, pos2, vec2,
};

use super::{MARK, paint_mark};
use crate::state::teaching::results::{Attainment, ClassResults, Group, PupilRow};
use crate::text::{teaching, tr};
use crate::ui::{TIGHT, Text, Type, View, radius, scroll_by_keys};

const NAME_WIDTH: f32 = 160.0;
const TOTAL_WIDTH: f32 = 72.0;
/// The narrowest has room for a slanting heading of two lines.
const COLUMN_WIDTH: RangeInclusive<f32> = 42.0..=220.0;
/// Rows close up as far as the lowest, so that a class is seen whole.
const ROW_HEIGHT: RangeInclusive<f32> = MARK + 1.0..=36.0;
/// In a narrower column the heading slants.
const LEVEL_FROM: f32 = 120.0;
/// With the line that numbers them. They take what the rows leave.
const HEADINGS_HEIGHT: RangeInclusive<f32> = 104.0..=150.0;
const DETAILS_WIDTH: f32 = 380.0;

/// Where the parts are on the screen.
struct Grid {
    seen: Rect,
    marks: Rect,
    /// The top left of the first mark, which may have scrolled out of sight.
    origin: Vec2,
    cell: Vec2,
}

/// The mark or the heading that is told of in full.
#[derive(Clone, Copy, PartialEq)]
struct Picked {
    task: usize,
    pupil: Option<usize>,
}

impl Grid {
    fn cell(&self, task: usize, pupil: usize) -> Rect {
        let corner = self.origin + self.cell * vec2(task as f32, pupil as f32);
        Rect::from_min_size(corner.to_pos2(), self.cell)
    }

    /// What has just been clicked.
    fn clicked(&self, ui: &Ui, is_slanting: bool) -> Option<Picked> {
        let area = self.seen.with_min_x(self.marks.left());
        let area = ui.interact(area, ui.scope_id().with("marks"), Sense::CLICK);
        let area = area.on_hover_cursor(CursorIcon::PointingHand);
        let mut at = area.interact_pointer_pos().filter(|_| area.clicked())?;
        let is_heading = at.y < self.marks.top();
        if is_heading && is_slanting {
            at.x -= (self.marks.top() - MARK - at.y).max(0.0);
        }
        let place = (at.to_vec2() - self.origin) / self.cell;
        Some(Picked {
            task: place.x as usize,
            pupil: (!is_heading).then_some(place.y as usize),
        })
    }
}

pub fn show(view: &View, ui: &mut Ui, group: Group, results: &ClassResults) {
    let memo = ui.scope_id().with(group);
    let picked = ui.data(|data| data.get_temp(memo)).flatten();
    let clicked = view.card(ui, |ui| marks(view, ui, group, results, picked));
    if ui.input(|input| input.pointer.any_click()) {
        ui.data_mut(|data| data.insert_temp(memo, clicked.filter(|it| Some(*it) != picked)));
        ui.ctx().request_repaint();
    }
}

/// Beside what was picked, and in the way of no click.
fn details(view: &View, ui: &Ui, grid: &Grid, picked: Picked, words: String) {
    let mark = grid.cell(picked.task, picked.pupil.unwrap_or(0));
    let (pivot, at) = match picked.pupil {
        None => (Align2::CENTER_TOP, pos2(mark.center().x, grid.marks.top())),
        Some(_) if !grid.marks.contains(mark.center()) => return,
        Some(_) => (Align2::CENTER_BOTTOM, mark.center_top()),
    };
    let area = Area::new(ui.scope_id().with(&words)).order(Order::Tooltip);
    let area = area.pivot(pivot).fixed_pos(at).interactable(false);
    area.show(ui.ctx(), |ui| {
        ui.set_max_width(DETAILS_WIDTH);
        let frame = Frame::menu(ui.style());
        frame.show(ui, |ui| view.text(words, Type::Body).live().show(ui));
    });
}

fn in_full(results: &ClassResults, Picked { task, pupil }: Picked) -> Option<String> {
    let work = *results.works.get(task)?;
    let Some(pupil) = pupil else {
        return Some(teaching::numbered(work));
    };
    let row = results.rows.get(pupil)?;
    Some(teaching::cell(work, row, row.outcomes[task]))
}

/// Gives what was clicked.
fn marks(
    view: &View,
    ui: &mut Ui,
    group: Group,
    results: &ClassResults,
    picked: Option<Picked>,
) -> Option<Picked> {
    let count = vec2(results.works.len() as f32, results.rows.len() as f32);
    let left = NAME_WIDTH + TOTAL_WIDTH;
    let across = ui.available_width() - left - ui.spacing().scroll.allocated_width();
    let is_slanting = across / count.x < LEVEL_FROM;
    let spare = ui.available_height() - count.y * (MARK + TIGHT);
    let spare = if is_slanting { spare } else { 0.0 };
    let corner = vec2(left, Rangef::from(HEADINGS_HEIGHT).clamp(spare).floor());
    let room = vec2(across, ui.available_height() - corner.y);
    // The last slanting heading leans out over this.
    let overhang = if is_slanting { corner.y / 2.0 } else { 0.0 };
    let width = Rangef::from(COLUMN_WIDTH).clamp((room.x - overhang) / count.x);
    let cell = vec2(width, Rangef::from(ROW_HEIGHT).clamp(room.y / count.y)).floor();
    let scroll = ScrollArea::both().auto_shrink([false, true]).id_salt(group);
    let shown = scroll.show_viewport(ui, |ui, seen| {
        let (_, all) = ui.allocate_space(corner + cell * count + vec2(overhang, 0.0));
        let seen = seen.translate(all.min.to_vec2());
        let grid = Grid {
            seen,
            marks: Rect::from_min_max(seen.min + corner, seen.max.min(all.max)),
            origin: all.min.to_vec2() + corner,
            cell,
        };
        let clicked = grid.clicked(ui, is_slanting);
        if let Some((picked, words)) = picked.zip(picked.and_then(|it| in_full(results, it))) {
            light(view, ui, &grid, picked);
            details(view, ui, &grid, picked, words);
        }
        headings(view, ui, &grid, results, is_slanting);
        for (place, row) in results.rows.iter().enumerate() {
            pupil(view, ui, &grid, results, place, row);
        }
        scroll_by_keys(ui);
        let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
        let across = presses(Key::ArrowLeft) - presses(Key::ArrowRight);
        ui.scroll_with_delta(vec2(across * room.x / 2.0, 0.0));
        clicked
    });
    shown.inner
}

/// Tints the column, and rings the mark.
fn light(view: &View, ui: &Ui, grid: &Grid, Picked { task, pupil }: Picked) {
    let numbers = grid.marks.with_min_y(grid.marks.top() - MARK - TIGHT);
    let column = Rect::from_x_y_ranges(grid.cell(task, 0).x_range(), numbers.y_range());
    let painter = ui.painter_at(numbers);
    painter.rect_filled(column, radius::CHIP, view.colors.page);
    if let Some(pupil) = pupil {
        let (mark, ring) = (grid.cell(task, pupil), (2.0, view.colors.primary()));
        let painter = ui.painter_at(grid.marks);
        painter.rect_stroke(mark, radius::CHIP, ring, StrokeKind::Inside);
    }
}

/// All in one size. One that is cut short is given whole when it is clicked.
fn headings(view: &View, ui: &Ui, grid: &Grid, results: &ClassResults, is_slanting: bool) {
    let colors = view.colors;
    let strip = Rect::from_x_y_ranges(grid.marks.x_range(), grid.seen.top()..=grid.marks.top());
    let solved = view.label(tr!("class-solved"), Type::Caption);
    let above_totals = strip.with_max_x(strip.left());
    let above_totals = above_totals.with_min_x(strip.left() - TOTAL_WIDTH);
    solved.paint(
        ui.painter(),
        above_totals.shrink(TIGHT),
        Align2::LEFT_BOTTOM,
    );
    let over_names = above_totals.with_max_x(above_totals.left());
    let over_names = over_names.with_min_x(grid.seen.left()).shrink(TIGHT);
    let how = view.text(tr!("class-tap-a-mark"), Type::Small).rows(4);
    how.paint(ui.painter(), over_names, Align2::LEFT_TOP);
    let painter = ui.painter_at(strip.with_max_x(grid.seen.right()));
    for (task, &work) in results.works.iter().enumerate() {
        let column = Rect::from_x_y_ranges(grid.cell(task, 0).x_range(), strip.y_range());
        if !column.intersects(strip) {
            continue;
        }
        let (over, beneath) = column.split_top_bottom_at_y(column.bottom() - MARK - TIGHT);
        let mut title = teaching::numbered(work);
        let words = |words| {
            view.label(words, Type::Small)
                .color(colors.text)
                .keeping_size()
        };
        let mut foot = view.label("", Type::Caption);
        if is_slanting {
            slanting(&painter, words(teaching::title(work)), over);
            foot = view.label((work.place() + 1).to_string(), Type::Caption);
        } else {
            let room = over.shrink2(vec2(view.gap, 0.0));
            words(title.clone())
                .rows(4)
                .paint(&painter, room, Align2::CENTER_BOTTOM);
        }
        if results.is_hard(task) {
            foot = view
                .label(tr!("teach-hard"), Type::Caption)
                .color(colors.bad);
            title = format!("{title} ({})", tr!("teach-hard"));
        }
        foot.paint(&painter, beneath, Align2::CENTER_CENTER);
        let (id, seen) = (format!("task {task}"), column.intersect(strip));
        view.describe(ui, seen, &id, Role::Label, || title.clone());
    }
}

/// Rises to the right from the middle of the foot of `room`.
fn slanting(painter: &Painter, words: Text, room: Rect) {
    let galley = words.laid_out(painter, (room.height() - MARK * 0.7) / FRAC_PI_4.sin());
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
    view.describe(ui, seen, &id, Role::Label, spoken);
    if ui.rect_contains_pointer(seen) {
        painter.rect_filled(line, radius::CHIP / 2.0, colors.muted.gamma_multiply(0.1));
    }
    painter.hline(
        line.x_range(),
        line.top(),
        Stroke::new(1.0, colors.button_hover),
    );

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
    for (task, &outcome) in row.outcomes.iter().enumerate() {
        let cell = grid.cell(task, place);
        if cell.intersects(grid.marks) {
            paint_mark(view, &painter, cell.center(), outcome);
        }
    }
}
