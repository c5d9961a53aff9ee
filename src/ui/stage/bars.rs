//! A player's name, what they are doing, their store and their score.

use eframe::egui::accesskit::Role;
use eframe::egui::{Rect, Stroke, StrokeKind, Ui, pos2, vec2};

use super::StageLayout;
use crate::playback::{Frame, Place};
use crate::record::Level;
use crate::rules::{Setup, Side};
use crate::text::{self, tr};
use crate::ui::View;
use crate::ui::theme::{Space, Type, radius};
use crate::ui::widgets::{Facing, paint_marker};

pub struct Bar {
    pub name: String,
    pub computer: Option<Level>,
    pub status: String,
    /// Whether it is this player's turn, or they have won.
    pub active: bool,
}

/// Where the store lies in a bar that faces the near player.
pub fn trough(bar: Rect) -> Rect {
    let left = bar.left() + (bar.width() * 0.42).max(250.0);
    let right = bar.right() - bar.height() * 0.6 - 48.0;
    Rect::from_x_y_ranges(
        left.round()..=right.round(),
        bar.y_range().shrink((bar.height() * 0.12).round()),
    )
}

pub fn show_bars(
    view: &View,
    ui: &Ui,
    stage: &StageLayout,
    (setup, frame): (&Setup, &Frame),
    bar: impl Fn(Side) -> Bar,
) {
    let (colors, painter) = (view.colors, ui.painter());
    for side in Side::BOTH {
        let (rect, bar, accent) = (stage.bars[side], bar(side), colors.accent[side]);
        let facing = Facing::new(rect.center(), stage.geometry.faces_away(side));
        let edge = if bar.active {
            Stroke::new(2.0, accent)
        } else {
            Stroke::new(1.0, colors.edge)
        };
        painter.rect(
            rect,
            radius::CARD.min(rect.height() * 0.3),
            colors.card,
            edge,
            StrokeKind::Inside,
        );
        let marker = rect.left_center() + vec2(view.scaled(24.0, 31.0), 0.0);
        paint_marker(
            painter,
            side,
            facing.place(marker),
            view.scaled(8.0, 10.0),
            accent,
        );

        let (left, gap) = (
            marker.x + view.space(Space::Margin),
            view.space(Space::Wide),
        );
        let width = trough(rect).left() - left - gap;
        let facts = facts(setup, frame, side, bar.computer);
        let name = view
            .text(&bar.name, Type::Heading)
            .rows(1)
            .galley(ui, width * 0.68);
        let status = match bar.active {
            true => view.text(&bar.status, Type::Strong).color(accent),
            false => view.text(&bar.status, Type::Body).color(colors.muted),
        };
        let mut line = rect.center().y;
        if !facts.is_empty() {
            let small = view.text(&facts, Type::Small).rows(1).galley(ui, width);
            line -= small.size().y / 2.0;
            facing.paint(painter, pos2(left, line + name.size().y / 2.0 - 1.0), small);
        }
        let status_left = left + name.size().x + gap;
        let status = status.rows(1).galley(ui, left + width - status_left);
        facing.paint(painter, pos2(left, line - name.size().y / 2.0), name);
        facing.paint(
            painter,
            pos2(status_left, line + 1.0 - status.size().y / 2.0),
            status,
        );

        let score = frame.count(Place::Store(side));
        let digits = painter.layout_no_wrap(score.to_string(), view.font(Type::Score), accent);
        let middle = pos2((trough(rect).right() + rect.right()) / 2.0, rect.center().y);
        facing.paint(painter, middle - digits.size() / 2.0, digits);
        view.describe(ui, rect, &format!("{side:?}"), Role::Label, || {
            tr!(
                "bar-spoken",
                name = &bar.name,
                seeds = score,
                status = &bar.status,
                facts = &facts
            )
        });
    }
}

/// What stays true of a player all through a game or round.
fn facts(setup: &Setup, frame: &Frame, side: Side, computer: Option<Level>) -> String {
    let level = computer.map(|level| tr!("bar-computer", level = text::level_name(level)));
    let owned = setup
        .rules
        .holes()
        .filter(|&hole| frame.to.owner(hole) == side);
    // Once a round is over, what counts is the holes that it has won.
    let over = setup.to_move.is_none() && frame.event.is_none();
    let won = setup
        .validate()
        .ok()
        .filter(|_| over)
        .map(|end| end.holes_next_round()[side].into());
    let holes = setup
        .rules
        .holes_to_win()
        .map(|_| tr!("bar-owns", holes = won.unwrap_or(owned.count())));
    Vec::from_iter(level.into_iter().chain(holes)).join(" · ")
}
