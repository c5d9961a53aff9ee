//! The list of names: a box for new ones, what was found in it, and everyone so far.

use eframe::egui::{Align, Checkbox, Event, Key, ScrollArea, Ui};

use crate::learn::progress::Name;
use crate::state::{ClassList, Learners, LearnersCommand, Refusal, Verb};
use crate::text::story::games::person;
use crate::text::story::notices;
use crate::text::{one_line, tr};
use crate::ui::{
    BoxFor, Button, FINGER, Look, TIGHT, Type, View, beside, cell, focus_at_first, grid,
    has_just_appeared, theme::at_every_moment,
};

const NAMES_ACROSS: usize = 4;
const PUPILS_ACROSS: usize = 3;
const NAME_CHARS: usize = 60;
/// The columns of a list's preview are fixed, so that a tick moves nothing.
const NAME_WIDTH: f32 = 310.0;
const CELL_WIDTH: f32 = 120.0;
const TICK_SIZE: f32 = 20.0;

pub fn show(view: &View, ui: &mut Ui, form: &Learners) {
    let progress = &view.state.progress;
    let mut tools = vec![Button::back(view)];
    if !form.for_a_class && progress.people().iter().any(|it| it.id == progress.current) {
        tools.insert(0, rename(progress.current_name(), true));
    }
    let title = match form.for_a_class {
        true => tr!("class-pupils"),
        false => tr!("learners-title"),
    };
    view.page(ui, title, tools, |ui| {
        view.card(ui, |ui| match &form.renaming {
            Some((name, typed)) => renaming(view, ui, form, name, typed),
            None => adding(view, ui, form),
        });
        ui.spacing_mut().item_spacing = [view.gap; 2].into();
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
    button.sends(begin).quiet()
}

fn renaming(view: &View, ui: &mut Ui, form: &Learners, name: &Name, typed: &str) {
    // The pupil's own button may be far down the list.
    if has_just_appeared(ui.ctx(), ui.scope_id().with(name.as_str())) {
        ui.scroll_to_cursor(Some(Align::Center));
    }
    view.paragraph(ui, tr!("learners-rename-who", name = person(name)));
    let label = tr!("learners-new-name");
    let ends = [LearnersCommand::Rename, LearnersCommand::KeepName].map(Verb::from);
    let retype = |typed| LearnersCommand::TypeName(name.clone(), typed).into();
    ui.push_id(name.as_str(), |ui| {
        view.renaming(ui, (&label, &label), typed, ends, retype)
    });
    if let Some(other) = form.namesake(&view.state.progress) {
        let offer = tr!("learners-join-offer", name = other.as_str());
        let offer = view.text(offer, Type::Body).rows(2).live();
        let join = Button::to(tr!("learners-join"), LearnersCommand::Join);
        view.bar(ui, vec![join], |ui| offer.show(ui));
    }
}

fn adding(view: &View, ui: &mut Ui, form: &Learners) {
    let list = &form.list;
    view.paragraph(ui, tr!("learners-how", teacher = form.for_a_class));
    let label = match list.names().len() {
        0 | 1 => tr!("learners-add"),
        pupils => tr!("teach-list-add", pupils),
    };
    let add = Button::to(label, LearnersCommand::Add);
    let add = add.primary();
    let rest = ui.available_width() - add.natural_width(view, ui) - ui.spacing().item_spacing.x;
    let field = |ui: &mut Ui| name_box(view, ui, list);
    beside(ui, rest, field, |ui| add.show(view, ui));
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
    let (field, typed) = view.text_box(ui, words, &list.typed, (BoxFor::List, Some(rows)));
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
        ui.spacing_mut().item_spacing.y = TIGHT;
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
        view.warning(ui, tr!("class-list-repeats"));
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
        let tick = LearnersCommand::TickRow(place);
        tick_box(view, ui, label, row.is_ticked, tick);
        if row.is_repeated {
            say(ui, tr!("class-list-repeat"), colors.bad);
        } else if row.name.is_given() && view.state.progress.named(&row.name).is_some() {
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
    ui.spacing_mut().icon_spacing = view.gap;
    let (on, off) = (view.colors.primary(), view.colors.page);
    for look in at_every_moment(&mut ui.visuals_mut().widgets) {
        look.bg_fill = if is_ticked { on } else { off };
        look.bg_stroke = (1.0, view.colors.muted).into();
        look.fg_stroke = (2.0, view.colors.on_accent).into();
    }
    // The rest is for a word on the name.
    let room = NAME_WIDTH - CELL_WIDTH;
    let label = view.label(label, Type::Body).galley(ui, room);
    let response = ui.add(Checkbox::new(&mut is_ticked, label));
    view.show_focus(ui, &response, TIGHT);
    view.send_any(response.clicked().then_some(tick));
}

fn choices(view: &View, ui: &mut Ui) {
    let (progress, nameless) = (&view.state.progress, Name::default());
    let mut names = Vec::from_iter(progress.names());
    names.extend(names.first().map(|_| &nameless));
    grid(ui, NAMES_ACROSS, names, |ui, name| {
        let look = Look::primary_if(name == progress.current_name());
        let button = Button::to(person(name), LearnersCommand::Choose(name.clone()));
        button.look(look).height(FINGER).fill(view, ui);
    });
}

fn pupils(view: &View, ui: &mut Ui) {
    let names = view.state.progress.people().into_iter().map(|it| it.name());
    grid(ui, PUPILS_ACROSS, names, |ui, name| {
        let spoken = tr!("learners-remove-who", name = person(name));
        let remove = Button::new(tr!("learners-remove")).name(spoken).quiet();
        let remove = remove.sends(LearnersCommand::Remove(name.clone()));
        let tools = [rename(name, false), remove];
        let shown = view.label(person(name), Type::Strong);
        view.card(ui, |ui| view.bar(ui, tools, |ui| shown.show(ui)));
    });
}
