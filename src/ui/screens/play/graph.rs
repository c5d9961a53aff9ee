//! Who was ahead at each move.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, Mesh, Pos2, Rect, Sense, Stroke, Ui, WidgetInfo, lerp, pos2, vec2};

use crate::rules::Side;
use crate::text::{story, tr};
use crate::ui::View;
use crate::ui::board::Geometry;
use crate::ui::theme::{Space, Type, radius};

/// A smaller lead than this does not fill the graph.
const LEAST_REACH: f32 = 8.0;

pub struct Graph<'a> {
    /// South's lead at each depth of the line.
    pub leads: &'a [i16],
    pub marked: Vec<usize>,
    pub cursor: Option<usize>,
}

impl Graph<'_> {
    /// Gives the depth that the pointer is pressed on.
    pub fn show(&self, view: &View, ui: &Ui, rect: Rect) -> Option<usize> {
        let (colors, painter, names) = (view.colors, ui.painter(), story::names(view.state));
        painter.rect_filled(rect, radius::CHIP, colors.page);
        let plot = rect.shrink2(vec2(
            view.space(Space::Wide),
            view.font(Type::Caption).size * 2.0,
        ));
        // The player at the bottom of the screen is ahead below the middle.
        let near = Geometry::near_side(view.flipped());
        let reach = self
            .leads
            .iter()
            .map(|&lead| f32::from(lead).abs())
            .fold(LEAST_REACH, f32::max);
        let scale = plot.height() / 2.0 / if near == Side::South { reach } else { -reach };
        let (last, level) = (self.leads.len().max(2) as f32 - 1.0, plot.center().y);
        let point = |depth: usize| {
            let lead = self.leads.get(depth).copied().unwrap_or(0);
            pos2(
                lerp(plot.x_range(), depth as f32 / last),
                level + f32::from(lead) * scale,
            )
        };
        let points: Vec<Pos2> = (0..self.leads.len()).map(point).collect();
        let mut fill = Mesh::default();
        let mut shade = |from: Pos2, to: Pos2| {
            let ahead = if from.y + to.y > 2.0 * level {
                near
            } else {
                near.other()
            };
            let first = fill.vertices.len() as u32;
            for corner in [from, to, pos2(from.x, level), pos2(to.x, level)] {
                fill.colored_vertex(corner, colors.accent[ahead].gamma_multiply(0.4));
            }
            fill.add_triangle(first, first + 1, first + 2);
            fill.add_triangle(first + 1, first + 2, first + 3);
        };
        for &[from, to] in points.array_windows() {
            // Where the lead changes hands, each player's colour ends.
            let crosses = (from.y - level) * (to.y - level) < 0.0;
            let turn = if crosses {
                from.lerp(to, (level - from.y) / (to.y - from.y))
            } else {
                to
            };
            shade(from, turn);
            shade(turn, to);
        }
        painter.add(fill);
        painter.hline(
            plot.x_range(),
            level,
            Stroke::new(1.0, colors.muted.gamma_multiply(0.5)),
        );
        painter.line(points, Stroke::new(1.5, colors.text));
        if let Some(depth) = self.cursor {
            painter.vline(
                point(depth).x,
                plot.y_range(),
                Stroke::new(1.0, colors.text),
            );
        }
        for &depth in &self.marked {
            painter.circle(
                point(depth),
                4.5,
                colors.capture,
                Stroke::new(1.0, colors.page),
            );
        }
        for (side, corner) in [
            (near.other(), Align2::LEFT_TOP),
            (near, Align2::LEFT_BOTTOM),
        ] {
            let name = view
                .text(names.of(side), Type::Caption)
                .color(colors.accent[side])
                .rows(1);
            name.paint(
                painter,
                rect.shrink2(vec2(view.space(Space::Gap), 1.0)),
                corner,
            );
        }
        let response = ui.interact(
            rect,
            ui.scope_id().with("graph"),
            Sense::CLICK | Sense::DRAG,
        );
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("review-graph")));
        let pressed = response.interact_pointer_pos()?;
        let depth = ((pressed.x - plot.left()) / plot.width() * last)
            .round()
            .max(0.0) as usize;
        Some(depth.min(self.leads.len() - 1))
    }
}
