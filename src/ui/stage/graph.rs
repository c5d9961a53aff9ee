//! Who was ahead at each move of a reviewed game.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, Rect, Ui, WidgetInfo, vec2};
use egui_plot::{HLine, Line, Plot, Points, VLine};

use crate::record::NodeId;
use crate::rules::Side;
use crate::search::Review;
use crate::state::PlayCommand;
use crate::text::story;
use crate::text::tr;
use crate::ui::View;
use crate::ui::board::Geometry;
use crate::ui::theme::{Type, radius};
use crate::ui::widgets::column;

/// The strips at the top and bottom that hold the names, and that the line keeps out of.
const NAMES: f32 = 19.0;

/// Adds a point wherever the lead changes hands, so that each player's colour ends there.
fn with_crossings(points: &[[f64; 2]]) -> impl Iterator<Item = [f64; 2]> {
    points.iter().enumerate().flat_map(|(index, &[x, y])| {
        let across = points.get(index + 1).filter(|next| next[1] * y < 0.0);
        [
            Some([x, y]),
            across.map(|next| [x + y / (y - next[1]), 0.0]),
        ]
        .into_iter()
        .flatten()
    })
}

pub fn show(view: &View, ui: &mut Ui, rect: Rect, line: &[NodeId], review: &Review) {
    let (colors, names) = (view.colors, story::names(view.state));
    // The player at the bottom of the screen is ahead below the middle.
    let near = Geometry::near_side(view.flipped());
    let up = if near == Side::South { -1.0 } else { 1.0 };
    let point = |depth: usize| {
        [
            depth as f64,
            up * review
                .margins
                .get(depth)
                .map_or(0.0, |margin| f64::from(margin.0)),
        ]
    };
    let points: Vec<_> = (0..review.margins.len()).map(point).collect();
    let reach = points
        .iter()
        .map(|point| point[1].abs())
        .fold(8.0, f64::max)
        * f64::from(rect.height() / (rect.height() - 2.0 * NAMES).max(20.0));
    let cursor = line
        .iter()
        .position(|&id| id == view.state.play.game().cursor());
    ui.painter().rect_filled(rect, radius::CHIP, colors.page);
    let plot = Plot::new("review")
        .width(rect.width())
        .height(rect.height())
        .min_size(vec2(1.0, 1.0))
        .show_background(false)
        .show_axes(false)
        .show_grid(false)
        .show_x(false)
        .show_y(false)
        .allow_zoom(false)
        .allow_drag(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_double_click_reset(false);
    let shown = plot.show(&mut column(ui, "graph", rect), |plot| {
        let last = (line.len() - 1) as f64;
        plot.set_plot_bounds_x(-0.015 * last..=1.015 * last);
        plot.set_plot_bounds_y(-reach..=reach);
        for (side, keep) in [
            (near.other(), f64::max as fn(f64, f64) -> f64),
            (near, f64::min),
        ] {
            let ahead: Vec<_> = with_crossings(&points)
                .map(|[x, y]| [x, keep(y, 0.0)])
                .collect();
            plot.line(
                Line::new("", ahead)
                    .color(colors.accent[side])
                    .width(0.1)
                    .fill(0.0)
                    .fill_alpha(0.4),
            );
        }
        plot.hline(HLine::new("", 0.0).color(colors.muted.gamma_multiply(0.5)));
        plot.line(Line::new("", points.clone()).color(colors.text).width(1.5));
        if let Some(depth) = cursor {
            plot.vline(VLine::new("", depth as f64).color(colors.text));
        }
        let costly: Vec<_> = review
            .mistakes
            .iter()
            .map(|mistake| point(mistake.depth + 1))
            .collect();
        plot.points(Points::new("", costly).color(colors.bad).radius(4.0));
        plot.pointer_coordinate()
            .map(|pointer| pointer.x.round().clamp(0.0, last) as usize)
    });
    shown
        .response
        .widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("review-graph")));
    view.show_focus(ui, &shown.response, radius::CHIP);
    if let Some(depth) = shown
        .inner
        .filter(|&depth| shown.response.is_pointer_button_down_on() && Some(depth) != cursor)
    {
        view.send(PlayCommand::Visit(line[depth]));
    }
    let margin = cursor
        .and_then(|depth| review.margins.get(depth))
        .map_or(0, |margin| margin.0);
    let over = view
        .state
        .play
        .game()
        .standing()
        .position
        .to_move()
        .is_none();
    let inner = rect.shrink2(vec2(8.0, 2.0));
    for (side, anchor) in [
        (near.other(), Align2::LEFT_TOP),
        (near, Align2::LEFT_BOTTOM),
    ] {
        let lead = if side == Side::South { margin } else { -margin };
        let label = tr!(
            "review-ahead",
            name = names.of(side),
            seeds = lead.max(0),
            over = over
        );
        ui.painter().text(
            anchor.pos_in_rect(&inner),
            anchor,
            label,
            view.font(Type::Caption),
            colors.text,
        );
    }
}
