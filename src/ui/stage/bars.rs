//! A player's name, what they are doing, their store and their score.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use super::Stage;
use crate::playback::{Frame, Place};
use crate::record::Level;
use crate::rules::{BySide, Setup, Side};
use crate::text::{self, tr};
use crate::ui::View;
use crate::ui::theme::{Type, radius};
use crate::ui::widgets::{Text, paint_marker};

pub struct Bar {
    pub name: String,
    pub computer: Option<Level>,
    pub status: String,
    /// Whether it is this player's turn, or they have won.
    pub active: bool,
}

pub fn troughs(bars: BySide<Rect>) -> BySide<Rect> {
    BySide::from_fn(|side| {
        let (bar, inset) = (bars[side], (bars[side].height() * 0.12).round());
        let (left, right) = (
            bar.left() + bar.width() * 0.42,
            bar.right() - bar.height() * 0.6 - 48.0,
        );
        Rect::from_x_y_ranges(left.round()..=right.round(), bar.y_range().shrink(inset))
    })
}

pub fn show_bars(
    view: &View,
    ui: &Ui,
    stage: &Stage,
    (setup, frame): (&Setup, &Frame),
    bar: impl Fn(Side) -> Bar,
) {
    let (colors, painter) = (view.colors, ui.painter());
    for side in Side::BOTH {
        let (rect, bar, accent) = (stage.bars[side], bar(side), colors.accent[side]);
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
        paint_marker(painter, side, marker, view.scaled(8.0, 10.0), accent);

        let left = marker.x + view.scaled(18.0, 24.0);
        let width = stage.geometry.stores[side].left() - left - 12.0;
        let name = view
            .text(&bar.name, Type::Heading)
            .rows(1)
            .galley(ui, width * 0.68);
        let name_at = pos2(
            left,
            rect.center().y - name.size().y + view.scaled(2.0, 3.0),
        );
        let status_at = pos2(
            name.size().x + left + 10.0,
            name_at.y + name.size().y * 0.55,
        );
        let (font, color) = match bar.active {
            true => (view.font(Type::Strong), accent),
            false => (view.font(Type::Body), colors.muted),
        };
        let status = Text::new(&bar.status, font, color)
            .rows(1)
            .galley(ui, left + width - status_at.x);
        painter.galley(name_at, name, colors.text);
        painter.galley(status_at - vec2(0.0, status.size().y / 2.0), status, color);
        let facts = facts(setup, frame, side, bar.computer);
        let small = view.text(&facts, Type::Small).rows(1);
        painter.galley(
            pos2(left, rect.center().y + view.scaled(1.0, 3.0)),
            small.galley(ui, width),
            colors.muted,
        );

        let score = frame.count(Place::Store(side));
        let score_at = pos2(
            (stage.geometry.stores[side].right() + rect.right()) / 2.0,
            rect.center().y,
        );
        painter.text(
            score_at,
            Align2::CENTER_CENTER,
            score,
            view.font(Type::Score),
            accent,
        );
        ui.interact(rect, ui.scope_id().with(side), Sense::hover())
            .widget_info(|| {
                let said = tr!(
                    "bar-spoken",
                    name = &bar.name,
                    seeds = score,
                    status = &bar.status,
                    facts = &facts
                );
                WidgetInfo::labeled(Role::Label, true, said)
            });
    }
}

/// What stays true of a player all through a game or round.
fn facts(setup: &Setup, frame: &Frame, side: Side, computer: Option<Level>) -> String {
    let rules = setup.rules;
    let mut facts: Vec<_> = computer
        .map(|level| tr!("bar-computer", level = text::level_name(level)))
        .into_iter()
        .collect();
    if rules.holes_to_win().is_some() {
        let owned = rules
            .holes()
            .filter(|&hole| frame.to.owner(hole) == side)
            .count();
        facts.push(tr!("bar-owns", holes = owned));
    }
    facts.push(match (side == setup.starter, rules.starters_seeds()) {
        (false, _) => tr!("bar-second"),
        (true, 0) => tr!("bar-first"),
        (true, last) => tr!("bar-first-takes", seeds = last),
    });
    facts.join(" · ")
}
