//! The list of names: a box for new ones, what was found in it, and everyone so far.

use eframe::egui::{Align, Checkbox, Event, Key, ScrollArea, Ui};

use crate::learn::progress::Name;
use crate::state::{ClassList, Learners, LearnersCommand, Refusal, Verb};
use crate::text::story::games::person;
use crate::text::story::notices;
use crate::text::{one_line, tr};
use crate::ui::View;
use crate::ui::theme::{FINGER, Space, Type};
use crate::ui::widgets::{BoxFor, Button, Look, cell, focus_at_first, grid, has_just_appeared};

const NAMES_ACROSS: usize = 4;
const PUPILS_ACROSS: usize = 3;
const NAME_CHARS: usize = 60;
/// The columns of a list's preview are fixed, so that a tick moves nothing.
const NAME_WIDTH: f32 = 310.0;
const CELL_WIDTH: f32 = 120.0;
const TICK_SIZE: f32 = 20.0;

pub fn show(view: &View, ui: &mut Ui, form: &Learners) {
    let progress = &view.state.progress;
    let mut tools = vec![Button::of(view, Verb::Back)];
    if !form.for_a_class && progress.players.contains_key(&progress.current) {
        tools.insert(0, rename(&progress.current, true));
    }
    let title = match form.for_a_class {
        true => tr!("class-pupils"),
        false => tr!("learners-title"),
    };
    view.page(ui, title, tools, |ui| {
        view.flowing_card(ui, |ui| match &form.renaming {
            Some((name, typed)) => renaming(view, ui, form, name, typed),
            None => adding(view, ui, form),
        });
        ui.spacing_mut().item_spacing = [view.space(Space::Gap); 2].into();
        match form.for_a_class {
            true => pupils(view, ui),
            false => choices(view, ui),
        }
    });
}

fn rename(name: &Name, says_who: bool) -> Button {
    let who = tr!("learners-rename-who", name = person(name));
    let button = match (name.is_given(), says_who) {
        (false, _) => Button::new(tr!("learners-give-name")),
        (true, true) => Button::new(one_line(&who, NAME_CHARS)),
        (true, false) => Button::new(tr!("games-rename")).name(who),
    };
    let begin = LearnersCommand::TypeName(name.clone(), name.as_str().to_owned());
    button.sends(begin).look(Look::Quiet)
}

fn renaming(view: &View, ui: &mut Ui, form: &Learners, name: &Name, typed: &str) {
    // The pupil's own button may be far down the list.
    if has_just_appeared(ui.ctx(), ui.scope_id().with(name.as_str())) {
        ui.scroll_to_cursor(Some(Align::Center));
    }
    view.paragraph(ui, tr!("learners-rename-who", name = person(name)));
    let label = tr!("learners-new-name");
    let ends = [LearnersCommand::Rename, LearnersCommand::KeepName].map(Verb::from);
    let typed = ui.push_id(name.as_str(), |ui| {
        view.line(ui, |ui| view.renaming(ui, (&label, &label), typed, ends))
    });
    let retype = |typed| LearnersCommand::TypeName(name.clone(), typed);
    view.send_any(typed.inner.map(retype));
    if let Some(other) = form.namesake(&view.state.progress) {
        let offer = tr!("learners-join-offer", name = other.as_str());
        let offer = view.text(offer, Type::Body).rows(2).live();
        let join = Button::new(tr!("learners-join")).sends(LearnersCommand::Join);
        view.bar(ui, vec![join], |ui| drop(offer.show(ui)));
    }
}

fn adding(view: &View, ui: &mut Ui, form: &Learners) {
    let list = &form.list;
    view.paragraph(ui, tr!("learners-how", teacher = form.for_a_class));
    let label = match list.names().len() {
        0 | 1 => tr!("learners-add"),
        pupils => tr!("teach-list-add", pupils = pupils),
    };
    let add = Button::new(label).sends(LearnersCommand::Add);
    let add = add.look(Look::Primary);
    ui.horizontal_top(|ui| {
        let taken = add.natural_width(view, ui) + ui.spacing().item_spacing.x;
        ui.vertical(|ui| {
            ui.set_width(ui.available_width() - taken);
            name_box(view, ui, list);
        });
        add.show(view, ui);
    });
    match &list.rows[..] {
        [] if list.check() == Err(Refusal::ListTooLong) => {
            view.paragraph(ui, notices::refusal(&Refusal::ListTooLong, view.state));
        }
        [] => {}
        [only] if only.name == Name::new(&list.typed) => {}
        _ => preview(view, ui, list),
    }
}

fn name_box(view: &View, ui: &mut Ui, list: &ClassList) {
    let rows = if list.typed.contains('\n') { 3 } else { 1 };
    let words = (&tr!("learners-names")[..], "");
    let (field, typed) = view.text_area(ui, words, &list.typed, (BoxFor::List, rows));
    focus_at_first(&field, "");
    view.send_any(typed.map(LearnersCommand::Type));
    // By the end of a slow frame Shift may be up again, so the event's own modifiers count.
    let is_enter = |event: &Event| matches!(event, Event::Key { key: Key::Enter, pressed: true, modifiers, .. } if !modifiers.shift);
    let is_entered = ui.input(|input| input.events.iter().any(is_enter));
    view.send_any((field.has_focus() && is_entered).then_some(LearnersCommand::Add));
}

/// What was made of a list, to be put right before anyone is added.
fn preview(view: &View, ui: &mut Ui, list: &ClassList) {
    let has_columns = list.columns.len() > 1;
    view.paragraph(ui, tr!("class-list-how", columns = has_columns));
    ScrollArea::horizontal().show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = view.space(Space::Tight);
        if has_columns {
            ui.horizontal(|ui| {
                cell(ui, NAME_WIDTH, |_| {});
                for (column, &is_ticked) in list.columns.iter().enumerate() {
                    let label = tr!("class-list-column", number = column + 1);
                    let tick = LearnersCommand::TickColumn(column);
                    cell(ui, CELL_WIDTH, |ui| {
                        tick_box(view, ui, label, is_ticked, tick)
                    });
                }
            });
        }
        for place in 0..list.rows.len() {
            ui.horizontal(|ui| preview_row(view, ui, list, place));
        }
    });
    if list.rows.iter().any(|row| row.is_repeated) {
        let warning = view.text(tr!("class-list-repeats"), Type::Body);
        warning.color(view.colors.bad).show(ui);
    }
}

fn preview_row(view: &View, ui: &mut Ui, list: &ClassList, place: usize) {
    let (row, colors) = (&list.rows[place], view.colors);
    let say =
        |ui: &mut Ui, words, color| view.text(words, Type::Body).color(color).rows(1).show(ui);
    cell(ui, NAME_WIDTH, |ui| {
        let label = match row.name.is_given() {
            true => person(&row.name),
            false => tr!("class-list-row", number = place + 1),
        };
        tick_box(
            view,
            ui,
            label,
            row.is_ticked,
            LearnersCommand::TickRow(place),
        );
        if row.is_repeated {
            say(ui, tr!("class-list-repeat"), colors.bad);
        } else if row.name.is_given() && view.state.progress.players.contains_key(&row.name) {
            say(ui, tr!("class-list-known"), colors.capture);
        }
    });
    if list.columns.len() > 1 {
        for (words, &is_ticked) in row.cells.iter().zip(&list.columns) {
            let is_used = is_ticked && row.is_ticked;
            let color = if is_used { colors.text } else { colors.muted };
            cell(ui, CELL_WIDTH, |ui| say(ui, words.clone(), color));
        }
    }
}

fn tick_box(view: &View, ui: &mut Ui, label: String, mut is_ticked: bool, tick: LearnersCommand) {
    ui.spacing_mut().icon_width = TICK_SIZE;
    ui.spacing_mut().icon_spacing = view.space(Space::Gap);
    let widgets = &mut ui.visuals_mut().widgets;
    for look in [
        &mut widgets.inactive,
        &mut widgets.hovered,
        &mut widgets.active,
    ] {
        look.bg_fill = if is_ticked {
            view.colors.primary()
        } else {
            view.colors.page
        };
        look.bg_stroke = (1.0, view.colors.muted).into();
        look.fg_stroke = (2.0, view.colors.on_accent).into();
    }
    // The rest is for a word on the name.
    let room = NAME_WIDTH - CELL_WIDTH;
    let label = view.text(label, Type::Body).rows(1).galley(ui, room);
    let response = ui.add(Checkbox::new(&mut is_ticked, label));
    view.show_focus(ui, &response, view.space(Space::Tight));
    view.send_any(response.clicked().then_some(tick));
}

fn choices(view: &View, ui: &mut Ui) {
    let (progress, nameless) = (&view.state.progress, Name::default());
    let mut names = Vec::from_iter(progress.names());
    names.extend(names.first().map(|_| &nameless));
    grid(ui, NAMES_ACROSS, names.len(), |ui, place| {
        let name = names[place];
        let look = match *name == progress.current {
            true => Look::Primary,
            false => Look::Plain,
        };
        let button = Button::new(person(name)).sends(LearnersCommand::Choose(name.clone()));
        let button = button.look(look).width(ui.available_width().floor());
        button.height(FINGER).show(view, ui);
    });
}

fn pupils(view: &View, ui: &mut Ui) {
    let names = Vec::from_iter(view.state.progress.players.keys());
    grid(ui, PUPILS_ACROSS, names.len(), |ui, place| {
        let name = names[place];
        let remove = Button::new(tr!("learners-remove"))
            .name(tr!("learners-remove-who", name = person(name)))
            .sends(LearnersCommand::Remove(name.clone()))
            .look(Look::Quiet);
        let shown = view.text(person(name), Type::Strong).rows(1);
        view.flowing_card(ui, |ui| {
            let tools = vec![rename(name, false), remove];
            view.bar(ui, tools, |ui| drop(shown.show(ui)));
        });
    });
}
