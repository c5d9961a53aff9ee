//! The holes as controls, for the pointer, the keyboard and screen readers.

use eframe::egui::accesskit::{Action, Role};
use eframe::egui::{Context, CursorIcon, FocusDirection, Id, Key, Sense, Ui, Vec2, WidgetInfo};

use super::Geometry;
use crate::playback::{Frame, Place};
use crate::rules::Hole;
use crate::text::{Names, tr};
use crate::ui::widgets::newly_focused;

#[derive(Default)]
pub struct Touch {
    pub focused: Option<Hole>,
    /// The hole that the focus has just come to.
    pub entered: Option<Hole>,
    pub hovered: Option<Hole>,
    pub clicked: Option<Hole>,
    pub right_clicked: Option<Hole>,
    pub clicked_wood: bool,
}

fn memo() -> Id {
    Id::unique("focused hole")
}

/// Whether the widget with the focus is a hole.
pub fn hole_has_focus(ctx: &Context) -> bool {
    let hole = ctx.data(|data| data.get_temp(memo()));
    hole.is_some_and(|id| ctx.memory(|memory| memory.has_focus(id)))
}

/// The hole that an arrow key leads to. At the end of a row, that is round the corner.
fn neighbour(ui: &Ui, geometry: &Geometry, hole: Hole) -> Option<Hole> {
    let ways = [
        (Key::ArrowLeft, Vec2::LEFT),
        (Key::ArrowRight, Vec2::RIGHT),
        (Key::ArrowUp, Vec2::UP),
        (Key::ArrowDown, Vec2::DOWN),
    ];
    let (_, way) = ways
        .into_iter()
        .find(|&(key, _)| ui.input(|input| input.key_pressed(key)))?;
    let (rules, column) = (geometry.rules, hole.column());
    let opposite = Hole::new(hole.row().other(), rules.holes_per_row() - 1 - column);
    let towards = |other: Hole| {
        (geometry.centre(other) - geometry.centre(hole))
            .normalized()
            .dot(way)
    };
    let around = [
        rules.hole_after(hole, 1),
        rules.hole_after(hole, rules.hole_count() - 1),
        opposite,
    ];
    let ahead = around.into_iter().find(|&other| towards(other) > 0.9);
    ahead.or((towards(opposite).abs() < 0.1).then_some(opposite))
}

/// `inviting` tells which holes get the pointing hand. The board is one stop for Tab, and the
/// arrows go from hole to hole.
pub fn touch(
    ui: &Ui,
    geometry: &Geometry,
    frame: &Frame,
    names: &Names,
    inviting: impl Fn(Hole) -> bool,
) -> Touch {
    let wood = ui.interact(geometry.board, ui.scope_id().with("board"), Sense::CLICK);
    wood.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("board-name")));
    let mut touch = Touch {
        clicked_wood: wood.clicked(),
        ..Touch::default()
    };
    let (holes, id) = (geometry.rules.holes(), |hole: Hole| {
        ui.scope_id().with(hole)
    });
    let asked_for = |&hole: &Hole| {
        ui.input(|input| input.has_accesskit_action_request(id(hole), Action::Focus))
    };
    let focused = holes
        .clone()
        .find(|&hole| ui.memory(|memory| memory.has_focus(id(hole))));
    let moved_to = holes
        .clone()
        .find(asked_for)
        .or(focused.and_then(|hole| neighbour(ui, geometry, hole)));
    if let Some(next) = moved_to {
        ui.input_mut(|input| {
            input
                .events
                .retain(|event| !matches!(event, eframe::egui::Event::Key { .. }))
        });
        ui.memory_mut(|memory| {
            memory.move_focus(FocusDirection::None);
            memory.request_focus(id(next));
        });
    }
    let stop = moved_to.or(focused);
    let stop = stop
        .or(holes.clone().find(|&hole| inviting(hole)))
        .unwrap_or(geometry.rules.hole_at(0));
    for hole in holes {
        let sense = if hole == stop {
            Sense::click()
        } else {
            Sense::CLICK
        };
        let response = ui.interact(geometry.cell(hole), id(hole), sense);
        response.widget_info(|| {
            let (owner, seeds) = (
                names.of(frame.to.owner(hole)),
                frame.count(Place::Hole(hole)),
            );
            WidgetInfo::labeled(
                Role::Button,
                true,
                tr!("board-hole", hole = hole, owner = owner, seeds = seeds),
            )
        });
        // A screen reader may go to any of them.
        ui.ctx()
            .accesskit_node_builder(response.id, |node| node.add_action(Action::Focus));
        let if_so = |so: bool| so.then_some(hole);
        touch.focused = touch.focused.or(if_so(response.has_focus()));
        touch.entered = touch.entered.or(if_so(newly_focused(&response)));
        if response.has_focus() {
            ui.data_mut(|data| data.insert_temp(memo(), response.id));
        }
        touch.hovered = touch.hovered.or(if_so(response.hovered()));
        touch.clicked = touch.clicked.or(if_so(response.clicked()));
        touch.right_clicked = touch.right_clicked.or(if_so(response.secondary_clicked()));
        if inviting(hole) {
            response.on_hover_cursor(CursorIcon::PointingHand);
        }
    }
    touch
}
