//! Who was ahead at each move.

use eframe::egui::accesskit::Role;
use eframe::egui::{Mesh, Pos2, Rect, Sense, Stroke, Ui, WidgetInfo, lerp, pos2};

use crate::rules::Side;
use crate::search::Review;
use crate::text::tr;
use crate::ui::View;
use crate::ui::board::Geometry;
use crate::ui::theme::{Space, radius};
use crate::ui::widgets::{cut_left, paint_marker};

/// A smaller lead than this does not fill the graph.
const LEAST_REACH: f32 = 8.0;

/// Gives the depth that the pointer is pressed on.
pub fn show(
    view: &View,
    ui: &Ui,
    rect: Rect,
    review: &Review,
    cursor: Option<usize>,
) -> Option<usize> {
    let colors = view.colors;
    let painter = ui.painter();
    painter.rect_filled(rect, radius::CHIP, colors.page);
    let mut plot = rect.shrink(view.space(Space::Gap));
    let key = cut_left(&mut plot, view.space(Space::Wide));
    let level = plot.center().y;
    // The player at the bottom of the screen is ahead below the middle.
    let near = Geometry::near_side(view.flipped());
    let leads = review.margins.iter().map(|margin| f32::from(margin.0));
    let reach = leads.clone().map(f32::abs).fold(LEAST_REACH, f32::max);
    let scale = plot.height() / 2.0 / if near == Side::South { reach } else { -reach };
    let last = review.margins.len().max(2) as f32 - 1.0;
    let point = |(depth, lead): (usize, f32)| {
        pos2(
            lerp(plot.x_range(), depth as f32 / last),
            level + lead * scale,
        )
    };
    let points: Vec<Pos2> = leads.enumerate().map(point).collect();

    painter.add(shading(view, &points, level, near));
    painter.hline(
        plot.x_range(),
        level,
        Stroke::new(1.0, colors.muted.gamma_multiply(0.5)),
    );
    painter.line(points.clone(), Stroke::new(1.5, colors.text));
    if let Some(depth) = cursor {
        painter.vline(
            points[depth].x,
            plot.y_range(),
            Stroke::new(1.0, colors.text),
        );
    }
    for depth in review.mistakes.keys() {
        let edge = Stroke::new(1.0, colors.page);
        painter.circle(
            points[depth + 1],
            view.space(Space::Tight),
            colors.bad,
            edge,
        );
    }
    // The list's headings say whose shape is whose.
    let size = view.space(Space::Tight);
    for (side, y) in [
        (near.other(), key.top() + size),
        (near, key.bottom() - size),
    ] {
        paint_marker(
            painter,
            side,
            pos2(key.left() + size, y),
            size,
            colors.accent[side],
        );
    }

    let response = ui.interact(
        rect,
        ui.scope_id().with("graph"),
        Sense::CLICK | Sense::DRAG,
    );
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("review-graph")));
    let share = (response.interact_pointer_pos()?.x - plot.left()) / plot.width();
    Some(((share * last).round() as usize).min(points.len() - 1))
}

/// Fills the space between the line and the level in the colour of whoever is ahead.
fn shading(view: &View, points: &[Pos2], level: f32, near: Side) -> Mesh {
    let mut fill = Mesh::default();
    let mut shade = |from: Pos2, to: Pos2| {
        let is_below = from.y + to.y > 2.0 * level;
        let ahead = if is_below { near } else { near.other() };
        let first = fill.vertices.len() as u32;
        for corner in [from, to, pos2(from.x, level), pos2(to.x, level)] {
            fill.colored_vertex(corner, view.colors.accent[ahead].gamma_multiply(0.4));
        }
        fill.add_triangle(first, first + 1, first + 2);
        fill.add_triangle(first + 1, first + 2, first + 3);
    };
    for &[from, to] in points.array_windows() {
        // Where the lead changes hands, each player's colour ends.
        let turn = match (from.y - level) * (to.y - level) < 0.0 {
            true => from.lerp(to, (level - from.y) / (to.y - from.y)),
            false => to,
        };
        shade(from, turn);
        shade(turn, to);
    }
    fill
}
