//! Each “+4” on the board gives its reason when it is pointed at or tapped.

use eframe::egui::accesskit::Role;
use eframe::egui::{CursorIcon, Event, Pos2, Rect, Ui, vec2};

use crate::playback::Place;
use crate::record::NodeId;
use crate::rules::{self, Hole};
use crate::state::Stage;
use crate::text::Names;
use crate::text::story::table;
use crate::ui::board::{Geometry, Touch};
use crate::ui::{FINGER, View};

/// The chip lies on the hole's outer rim. Its target reaches outwards from there, so that the hole
/// itself is as easy to play as any other.
fn target(geometry: &Geometry, hole: Hole) -> Rect {
    let chip = geometry.type_size(0.21, 18.0);
    let outwards = geometry.towards(hole.row());
    let inner_edge = geometry.across(hole, 0.95) - outwards * chip * 0.6;
    let size = vec2((chip * 2.2).max(FINGER).min(geometry.pitch), FINGER);
    Rect::from_center_size(inner_edge + outwards * FINGER / 2.0, size)
}

/// Where this frame’s click is. A finger clicks where it was put down.
fn released(ui: &Ui) -> Option<Pos2> {
    let end = |event: &Event| match *event {
        Event::PointerButton { pressed, pos, .. } => (!pressed).then_some(pos),
        _ => None,
    };
    ui.input(|input| input.events.iter().find_map(end))
}

/// The hole of the four that is asked about, and why it went where it did. A press on its chip is
/// taken out of `touch`, so that asking never plays the hole.
pub fn asked_about(
    view: &View,
    ui: &Ui,
    geometry: &Geometry,
    (stage, names): (&Stage, &Names),
    lit: Option<Place>,
    touch: &mut Touch,
) -> Option<(Hole, String)> {
    let (playback, script) = stage.playback().zip(stage.last_sowing())?;
    if playback.is_finished() && script.after.to_move().is_none() {
        return None;
    }
    let shown = &script.events[..playback.done()];
    let reasons_at = |hole: Hole| {
        let mut reasons = Vec::from_iter(shown.iter().filter_map(|event| match *event {
            rules::Event::Capture {
                hole: at,
                by,
                reason,
            } if at == hole => Some(table::why_a_four(geometry.rules, (hole, by, reason), names)),
            _ => None,
        }));
        reasons.sort();
        reasons.dedup();
        (!reasons.is_empty()).then(|| (hole, reasons.join(" ")))
    };
    // A hole that is to be clicked next takes its click anywhere.
    let is_free = |&hole: &Hole| lit != Some(Place::Hole(hole));
    let holes = geometry.rules.holes().filter(is_free);
    let fours = Vec::from_iter(holes.filter_map(reasons_at));
    for (hole, reason) in &fours {
        let name = format!("four {hole}");
        view.describe(ui, target(geometry, *hole), &name, Role::Image, || {
            reason.clone()
        });
    }
    let four_at = |pos: Pos2| {
        let is_covered = ui
            .ctx()
            .layer_id_at(pos)
            .is_some_and(|it| it != ui.layer_id());
        let mut holes = fours.iter().map(|&(hole, _)| hole);
        holes.find(|&hole| target(geometry, hole).contains(pos) && !is_covered)
    };

    // A finger is gone once it has tapped, so its question is remembered until the next tap or move.
    let (memo, moment) = (ui.scope_id().with("tapped four"), stage.game().cursor());
    if let Some(pos) = released(ui) {
        let tapped = four_at(pos);
        ui.data_mut(|data| data.insert_temp(memo, (moment, tapped)));
        if tapped.is_some() {
            (touch.pointed, touch.clicked) = (None, None);
        }
    }
    let remembered = ui.data(|data| data.get_temp::<(NodeId, Option<Hole>)>(memo));
    let tapped = remembered
        .filter(|&(when, _)| when == moment)
        .and_then(|(_, hole)| hole);
    let asked = match ui.input(|input| input.pointer.hover_pos()) {
        Some(pos) => {
            let pointed_at = four_at(pos);
            if pointed_at.is_some() {
                ui.ctx().set_cursor_icon(CursorIcon::Help);
                touch.hovered = None;
            }
            pointed_at.or(tapped.filter(|_| ui.input(|input| input.any_touches())))
        }
        None => tapped,
    };
    fours.into_iter().find(|&(hole, _)| Some(hole) == asked)
}
