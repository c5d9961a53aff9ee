//! The holes as controls, for the pointer, the keyboard and screen readers.

use eframe::egui::accesskit::{Action, Role};
use eframe::egui::{
    Context, CursorIcon, Event, FocusDirection, Id, Key, PointerButton, Pos2, Rect, Sense, Ui,
    Vec2, WidgetInfo,
};

use super::{Geometry, Scene};
use crate::playback::Place;
use crate::rules::{Hole, Side};
use crate::text::{Names, tr};
use crate::ui::{newly_focused, presses};

#[derive(Default)]
pub struct Touch {
    pub focused: Option<Hole>,
    /// The hole that the focus has just come to.
    pub entered: Option<Hole>,
    /// Under the mouse, or under a finger that would play it by lifting.
    pub hovered: Option<Hole>,
    pub clicked: Option<Hole>,
    pub right_clicked: Option<Hole>,
    /// Where a mouse or a finger, and not a key, has clicked. `Some(None)` is the wood.
    pub pointed: Option<Option<Place>>,
    /// What a drag has passed over since the last frame.
    pub swept: Option<Rect>,
}

fn place_at(geometry: &Geometry, pos: Pos2) -> Option<Place> {
    let hole = |hole| (Place::Hole(hole), geometry.cell(hole));
    let stores = Side::BOTH.map(|side| (Place::Store(side), geometry.store(side)));
    let mut places = geometry.rules.holes().map(hole).chain(stores);
    Some(places.find(|(_, rect)| rect.contains(pos))?.0)
}

/// When the places that invite a click became those that they are now.
fn inviting_since(ui: &Ui, geometry: &Geometry, inviting: impl Fn(Place) -> bool) -> f64 {
    let holes = geometry.rules.holes().map(Place::Hole);
    let places = holes.chain(Side::BOTH.map(Place::Store));
    let places = Vec::from_iter(places.filter(|&place| inviting(place)));
    let (now, memo) = (ui.input(|input| input.time), ui.scope_id().with("inviting"));
    ui.data_mut(|data| {
        let (before, since) = data.get_temp_mut_or_default::<(Vec<Place>, f64)>(memo);
        if *before != places {
            (*before, *since) = (places, now);
        }
        *since
    })
}

fn swept(ui: &Ui, board: Rect) -> Option<Rect> {
    let pointer = ui.input(|input| input.pointer.clone());
    let is_moving = pointer.primary_down() && pointer.delta() != Vec2::ZERO;
    let is_drag =
        is_moving && pointer.is_decidedly_dragging() && board.contains(pointer.press_origin()?);
    let pos = pointer.latest_pos().filter(|_| is_drag)?;
    Some(Rect::from_two_pos(pos - pointer.delta(), pos))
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
    let is_pressed = |&(key, _): &(Key, Vec2)| ui.input(|input| input.key_pressed(key));
    let (_, way) = ways.into_iter().find(is_pressed)?;
    let rules = geometry.rules;
    let opposite = rules.hole_at(rules.hole_count() - 1 - rules.index_of(hole));
    let here = geometry.centre(hole);
    let towards = |other: Hole| (geometry.centre(other) - here).normalized().dot(way);
    let [next, previous] = [1, rules.hole_count() - 1].map(|steps| rules.hole_after(hole, steps));
    let around = [next, previous, opposite];
    let ahead = around.into_iter().find(|&other| towards(other) > 0.9);
    ahead.or((towards(opposite).abs() < 0.1).then_some(opposite))
}

/// `inviting` tells which places get the pointing hand. The board is one stop for Tab, and the
/// arrows go from hole to hole.
pub fn touch(ui: &Ui, scene: &Scene, names: &Names, inviting: impl Fn(Place) -> bool) -> Touch {
    let (geometry, frame) = (&scene.geometry, &scene.frame);
    let wood = ui.interact(geometry.board, ui.scope_id().with("board"), Sense::CLICK);
    wood.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("board-name")));
    let under_pointer = wood.hover_pos().or(wood.interact_pointer_pos());
    let under_pointer = under_pointer.and_then(|pos| place_at(geometry, pos));
    let since = inviting_since(ui, geometry, &inviting);
    let mut touch = Touch {
        pointed: wood.clicked().then_some(under_pointer),
        swept: swept(ui, geometry.board),
        ..Touch::default()
    };
    let mut is_invited = under_pointer.is_some_and(&inviting);
    if is_invited {
        wood.on_hover_cursor(CursorIcon::PointingHand);
    }
    let inviting = |hole| inviting(Place::Hole(hole));
    let holes = geometry.rules.holes();
    let id = |hole: Hole| ui.scope_id().with(hole);
    let focus =
        |hole| ui.input(|input| input.has_accesskit_action_request(id(hole), Action::Focus));
    let has_focus = |&hole: &Hole| ui.memory(|memory| memory.has_focus(id(hole)));
    let focused = holes.clone().find(has_focus);
    let asked_for = holes.clone().find(|&hole| focus(hole));
    let moved_to = asked_for.or(focused.and_then(|hole| neighbour(ui, geometry, hole)));
    if let Some(next) = moved_to {
        let is_key = |event: &Event| matches!(event, Event::Key { .. });
        ui.input_mut(|input| input.events.retain(|event| !is_key(event)));
        ui.memory_mut(|memory| {
            memory.move_focus(FocusDirection::None);
            memory.request_focus(id(next));
        });
    }
    let first = holes.clone().min_by_key(|&hole| !inviting(hole));
    let stop = moved_to.or(focused).or(first);
    for hole in holes.clone() {
        let mut sense = Sense::CLICK;
        sense.set(Sense::FOCUSABLE, Some(hole) == stop);
        let response = ui.interact(geometry.cell(hole), id(hole), sense);
        response.widget_info(|| {
            let owner = names.of(frame.owner(hole));
            let seeds = frame.count(Place::Hole(hole));
            let name = tr!("board-hole", hole, owner, seeds);
            WidgetInfo::labeled(Role::Button, true, name)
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
        if response.clicked_by(PointerButton::Primary) {
            touch.pointed.get_or_insert(Some(Place::Hole(hole)));
            is_invited = inviting(hole);
        }
        if inviting(hole) {
            response.on_hover_cursor(CursorIcon::PointingHand);
        }
    }
    // A press that lingers is a hand lying on the board, unless the place invited it all along.
    let held = presses::held(ui.ctx());
    if !held.is_empty() {
        let newest_first = held.iter().rev().filter(|press| press.began > since);
        let hole_of = |widget| holes.clone().find(|&hole| Some(id(hole)) == widget);
        let mut pressed = newest_first.filter_map(|press| hole_of(press.on));
        touch.hovered = pressed.find(|&hole| inviting(hole));
    }
    let lingering = presses::click(ui.ctx()).filter(|click| click.is_lingering);
    if lingering.is_some_and(|click| !is_invited || click.began <= since) {
        (touch.pointed, touch.clicked) = (None, None);
    }
    touch
}
