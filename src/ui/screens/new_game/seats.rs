//! Who sits on one side: a person with a name, or the computer at a level.

use eframe::egui::{Rect, Ui, vec2};

use crate::record::{Level, MAX_NAME_CHARS};
use crate::rules::Side;
use crate::state::{NewGame, Purpose};
use crate::text::{self, tr};
use crate::ui::View;
use crate::ui::theme::{Space, Type};
use crate::ui::widgets::{
    Button, column, cut_bottom, cut_left, cut_right, cut_top, paint_marker, row,
};

pub fn height(view: &View) -> f32 {
    2.0 * view.control_height() + view.space(Space::Gap) + 2.0 * view.space(Space::Wide)
}

/// Whether the name's field has just been left.
pub fn show(view: &View, ui: &mut Ui, rect: Rect, form: &mut NewGame, side: Side) -> bool {
    let seat = text::side_name(side);
    view.card(ui, rect);
    let ui = &mut column(ui, &seat, rect);
    let mut inner = rect.shrink(view.space(Space::Wide));
    let mut top = cut_top(&mut inner, view.control_height());
    let bottom = cut_bottom(&mut inner, view.control_height());

    let marker = cut_left(&mut top, 28.0).left_center() + vec2(11.0, 0.0);
    paint_marker(ui.painter(), side, marker, 8.0, view.colors.accent[side]);
    let width = (top.width() * 0.72).min(340.0).round();
    let kinds = cut_right(&mut top, width);
    view.text(&seat, Type::Heading).line(ui, "seat", top);
    let may_change = form.purpose != Purpose::ChangeNames;
    let is_computer = form.players[side].computer.is_some();
    let options = [(false, tr!("new-person")), (true, tr!("new-computer"))];
    if may_change
        && view
            .choice(ui, (&seat, kinds), is_computer, options)
            .is_some()
    {
        form.change_seat(side);
    }

    match &mut form.players[side].computer {
        Some(level) if may_change => {
            let options = Level::ALL.map(|level| (level, text::level_name(level)));
            let group = tr!("new-level", side = &seat);
            *level = view
                .choice(ui, (&group, bottom), *level, options)
                .unwrap_or(*level);
        }
        Some(level) => {
            let who = tr!("standings-computer", level = text::level_name(*level));
            view.text(who, Type::Body).line(ui, "level", bottom);
        }
        None => return name(view, ui, bottom, form, side),
    }
    false
}

/// Typed, or picked from those that the app remembers.
fn name(view: &View, ui: &mut Ui, mut rect: Rect, form: &mut NewGame, side: Side) -> bool {
    let (seat, opponent) = (text::side_name(side), form.person(side.other()));
    let mut known = Vec::from_iter(view.state.progress.names());
    known.retain(|&name| Some(name) != opponent.as_ref());
    let pick = known.first().map(|_| cut_right(&mut rect, 120.0));
    if pick.is_some() {
        cut_right(&mut rect, view.space(Space::Gap));
    }
    let name = &mut form.players[side].name;
    let (label, hint) = (tr!("new-name", side = &seat), tr!("new-name-hint"));
    let field = &mut row(ui, "name", rect);
    let (field, typed) = view.field(field, (&label, &hint), name, MAX_NAME_CHARS);
    let picked = pick.and_then(|rect| {
        let button = Button::opener(tr!("new-pick")).name(tr!("new-pick-name", side = &seat));
        let button = button.width(rect.width());
        view.name_menu(&button.show(view, &mut row(ui, "pick", rect)), &known)
    });
    if let Some(new) = picked.map(|name| name.as_str().to_owned()).or(typed) {
        *name = new;
    }
    field.lost_focus()
}
