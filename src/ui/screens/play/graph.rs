//! Who was ahead at each move.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, Mesh, Pos2, Rect, Sense, Ui, WidgetInfo, lerp, pos2, vec2};

use crate::rules::{CAPTURE_SEEDS, Side};
use crate::search::Review;
use crate::text::story;
use crate::ui::board::Geometry;
use crate::ui::{TIGHT, Type, View, cut_bottom, cut_left, cut_top, radius, tr};

/// A smaller lead than this does not fill the graph.
const LEAST_REACH: u16 = 8;

/// Gives the depth that the pointer is pressed on.
pub fn show(view: &View, ui: &Ui, rect: Rect, review: &Review, at: Option<usize>) -> Option<usize> {
    let colors = view.colors;
    let painter = ui.painter();
    painter.rect_filled(rect, radius::CHIP, colors.page);
    let mut plot = rect.shrink2(vec2(view.gap, TIGHT));
    let caption = view.font(Type::Small).size + TIGHT;
    let captions = [cut_top(&mut plot, caption), cut_bottom(&mut plot, caption)];
    let figures = cut_left(&mut plot, view.margin);
    let level = plot.center().y;
    // The player at the bottom of the screen is ahead below the middle.
    let near = Geometry::near_side(view.flipped());
    let leads = review.margins.iter().map(|margin| f32::from(margin.0));
    let sizes = review.margins.iter().map(|margin| margin.0.unsigned_abs());
    let most = sizes.fold(LEAST_REACH, u16::max);
    let most = most.next_multiple_of(CAPTURE_SEEDS.into());
    let reach = f32::from(most);
    let scale = plot.height() / 2.0 / if near == Side::South { reach } else { -reach };
    let last = review.margins.len().max(2) as f32 - 1.0;
    let x_of = |depth: usize| lerp(plot.x_range(), depth as f32 / last);
    let point = |(depth, lead): (usize, f32)| pos2(x_of(depth), level + lead * scale);
    let points: Vec<Pos2> = leads.enumerate().map(point).collect();

    painter.add(shading(view, &points, level, near));
    for (y, seeds) in [(plot.top(), most), (level, 0), (plot.bottom(), most)] {
        painter.hline(plot.x_range(), y, (1.0, colors.muted.gamma_multiply(0.4)));
        let at = pos2(figures.right() - TIGHT, y);
        let font = view.font(Type::Small);
        painter.text(at, Align2::RIGHT_CENTER, seeds, font, colors.muted);
    }
    painter.line(points.clone(), (1.5, colors.text));
    if let Some(depth) = at {
        painter.vline(x_of(depth), plot.y_range(), (1.0, colors.text));
    }
    for depth in review.mistakes.keys() {
        painter.circle(points[depth + 1], TIGHT, colors.bad, (1.0, colors.page));
    }

    let names = story::names(view.state);
    for (side, caption) in [near.other(), near].into_iter().zip(captions) {
        let words = tr!("review-seeds-ahead", name = names.who(side));
        let words = view.label(words, Type::Small).color(colors.accent[side]);
        words.paint(
            painter,
            caption.with_min_x(plot.left()),
            Align2::CENTER_CENTER,
        );
    }

    let id = ui.scope_id().with("graph");
    let response = ui.interact(rect, id, Sense::CLICK | Sense::DRAG);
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
