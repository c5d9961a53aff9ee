//! The wheel goes through the moves while they are listed.

use eframe::egui::{Event, MouseWheelUnit, Ui};

use crate::record::NodeId;
use crate::state::{Play, PlayCommand};
use crate::ui::View;

/// How far a touchpad scrolls for one move.
const POINTS_A_MOVE: f32 = 40.0;

/// Shows the board after a move, or before it if it is a mistake that the review found.
pub fn going_to(play: &Play, id: NodeId) -> Option<PlayCommand> {
    (id != play.selected()).then(|| match play.mistake_at(id) {
        Some(_) => PlayCommand::Study(id),
        None => PlayCommand::Visit(id),
    })
}

pub fn follow(view: &View, ui: &Ui) {
    let turn = |event: &Event| match *event {
        Event::MouseWheel {
            unit,
            delta,
            modifiers,
            ..
        } if modifiers.is_none() => match unit {
            MouseWheelUnit::Point => -delta.y / POINTS_A_MOVE,
            MouseWheelUnit::Line | MouseWheelUnit::Page => -delta.y,
        },
        _ => 0.0,
    };
    let turned: f32 = ui.input(|input| input.events.iter().map(turn).sum());
    // Some systems report a notch twice, and some speed a wheel up.
    let turned = turned.clamp(-1.0, 1.0);
    // What does not make a whole move is kept for the next frame.
    let id = ui.scope_id().with("wheel");
    let moves = ui.data_mut(|data| {
        let unspent = data.get_temp_mut_or(id, 0.0_f32);
        let total = *unspent + turned;
        *unspent = total.fract();
        total as isize
    });
    let play = &view.state.play;
    let line = play.game().line();
    if let Some(depth) = line.iter().position(|&id| id == play.selected()) {
        let depth = depth.saturating_add_signed(moves).min(line.len() - 1);
        view.send_any(going_to(play, line[depth]));
    }
}
