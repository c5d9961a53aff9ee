//! The holes as controls, for the pointer, the keyboard and screen readers.

use eframe::egui::accesskit::Role;
use eframe::egui::{Context, CursorIcon, Id, Sense, Ui, WidgetInfo};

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

/// `inviting` tells which holes get the pointing hand.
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
    for hole in geometry.rules.holes() {
        let response = ui.interact(
            geometry.cell(hole),
            ui.scope_id().with(hole),
            Sense::click(),
        );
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
