//! Who sits at each side: the computer at some level, or a person, picked or typed.

use eframe::egui::{Rect, Ui, Vec2};

use crate::record::{Level, MAX_NAME_CHARS};
use crate::rules::Side;
use crate::state::{Identity, NewGame, NewGameCommand, Purpose, SeatQuestion};
use crate::text::story::games::person;
use crate::text::{self, tr};
use crate::ui::{Button, Icon, Look, Type, View, cell, grid, row};

/// Whether a name's field has just been left. The fields are made last, one after the other, so
/// that Tab goes from one name to the next.
pub fn show(view: &View, ui: &mut Ui, form: &mut NewGame) -> bool {
    let mut rooms = Vec::new();
    grid(ui, 2, Side::BOTH, |ui, side| {
        let room = view.card(ui, |ui| seat(view, ui, form, side));
        rooms.extend(room.map(|room| (side, room)));
    });
    let mut was_left = false;
    for (side, room) in rooms {
        let label = tr!("new-name", side);
        let (name, ui) = (&mut form.players[side].name, &mut row(ui, &label, room));
        let (field, typed) = view.field(ui, (&label, &tr!("new-name-hint")), name, MAX_NAME_CHARS);
        *name = typed.unwrap_or(name.clone());
        was_left |= field.lost_focus();
    }
    if form.purpose != Purpose::Begin {
        grid(ui, 2, Side::BOTH, |ui, side| question(view, ui, form, side));
    }
    was_left
}

/// A person or the computer. For a person, it gives the room for their name.
fn seat(view: &View, ui: &mut Ui, form: &mut NewGame, side: Side) -> Option<Rect> {
    let (seat, may_change) = (text::side_name(side), form.purpose != Purpose::ChangeNames);
    ui.spacing_mut().item_spacing.y = view.gap;
    view.line(ui, |ui| {
        cell(ui, ui.available_width() / 3.0, |ui| {
            let (_, marker) = ui.allocate_space(Vec2::splat(Icon::SIZE));
            view.marker(ui, side, marker.center(), Icon::SIZE / 2.0);
            view.label(&seat, Type::Heading).show(ui);
        });
        let is_computer = form.players[side].computer.is_some();
        let options = [(false, tr!("new-person")), (true, tr!("new-computer"))];
        if may_change && view.choose(ui, &seat, is_computer, options).is_some() {
            form.change_seat(side);
        }
    });
    match &mut form.players[side].computer {
        Some(level) if may_change => {
            let options = Level::ALL.map(|level| (level, text::level_name(level)));
            let chosen = view.choose(ui, &tr!("new-level", side = seat), *level, options);
            *level = chosen.unwrap_or(*level);
        }
        Some(level) => {
            let who = tr!("standings-level", level = *level);
            view.line(ui, |ui| view.text(who, Type::Body).show(ui));
        }
        None => return Some(known_names(view, ui, form, side)),
    }
    None
}

/// A menu of the names that the app remembers. Gives the rest of its line.
fn known_names(view: &View, ui: &mut Ui, form: &NewGame, side: Side) -> Rect {
    let opponent = form.person(side.other());
    let known = view.state.progress.names();
    let known = known.filter(|&name| Some(name) != opponent.as_ref());
    let items = Vec::from_iter(known.map(|name| {
        let mut form = form.clone();
        form.pick(side, name);
        Button::to(person(name), NewGameCommand::Edit(form.into()))
    }));
    view.line(ui, |ui| {
        if !items.is_empty() {
            let pick = Button::menu(tr!("new-pick"), items);
            pick.name(tr!("new-pick-name", side)).show(view, ui);
        }
        ui.available_rect_before_wrap()
    })
}

/// Each answer says what it would do.
fn question(view: &View, ui: &mut Ui, form: &mut NewGame, side: Side) {
    let known = &view.state.progress;
    let Some(typed) = form.person(side).filter(|name| name.is_given()) else {
        return;
    };
    let name = person(known.named(&typed).map_or(&typed, |it| it.name()));
    let (asked, same, other) = match form.question(side, known) {
        None if form.will_add(side, known) => return view.aside(ui, tr!("seat-will-add", name)),
        None => return,
        Some(SeatQuestion::Namesake) => (
            tr!("seat-namesake", name),
            [tr!("seat-same"), tr!("seat-namesake-same", name)],
            [tr!("seat-other"), tr!("seat-namesake-other", name)],
        ),
        Some(SeatQuestion::Retyped { was, is_taken }) => {
            let was = person(&was);
            let same = match is_taken {
                true => [tr!("learners-join"), tr!("seat-join-means", was, name)],
                false => [tr!("seat-correct"), tr!("seat-correct-means", was, name)],
            };
            let other = [tr!("seat-other"), tr!("seat-other-means", was, name)];
            (tr!("seat-retyped", was, name), same, other)
        }
    };
    ui.spacing_mut().item_spacing.y = view.gap;
    view.text(asked, Type::Heading).rows(2).live().show(ui);
    for (answer, [label, means]) in [(Identity::SamePerson, same), (Identity::SomeoneElse, other)] {
        let look = Look::Tab(form.answers[side] == Some(answer));
        let spoken = text::labelled(text::side_name(side), &label);
        let pressed = view.tile(ui, &spoken, look, |ui| {
            view.label(&label, Type::Strong).show_unspoken(ui);
            view.text(means, Type::Aside).rows(2).show(ui);
        });
        if pressed {
            form.answers[side] = Some(answer);
        }
    }
}
