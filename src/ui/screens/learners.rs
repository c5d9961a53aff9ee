//! The list of names: everyone so far, and a box for new ones.

use eframe::egui::{Align, Event, Key, Ui};

use super::register;
use crate::learn::progress::Name;
use crate::state::{ClassList, Learners, LearnersCommand, Refusal, Verb};
use crate::text::story::games::person;
use crate::text::story::notices;
use crate::text::{one_line, tr};
use crate::ui::{
    BoxFor, Button, FINGER, Look, Type, View, beside, focus_at_first, grid, has_just_appeared,
};

const NAMES_ACROSS: usize = 4;
const PUPILS_ACROSS: usize = 3;
const NAME_CHARS: usize = 60;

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
        ui.spacing_mut().item_spacing = [view.gap; 2].into();
        match &form.renaming {
            Some((name, typed)) => view.card(ui, |ui| renaming(view, ui, form, name, typed)),
            None if form.for_a_class => view.card(ui, |ui| adding(view, ui, form)),
            None => {
                choices(view, ui);
                ui.add_space(view.gap);
                return view.card(ui, |ui| adding(view, ui, form));
            }
        }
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
    let how = match form.for_a_class || view.state.progress.names().next().is_none() {
        true => tr!("learners-how", teacher = form.for_a_class),
        false => tr!("learners-not-listed"),
    };
    view.paragraph(ui, how);
    let label = match list.names().len() {
        0 | 1 => tr!("learners-add"),
        pupils => tr!("teach-list-add", pupils),
    };
    let add = Button::to(label, LearnersCommand::Add);
    let add = add.primary();
    let rest = ui.available_width() - add.natural_width(view, ui) - ui.spacing().item_spacing.x;
    // Whoever may be on the list looks there first, and does not type a second spelling.
    let takes_focus = form.for_a_class || view.state.progress.names().next().is_none();
    let field = |ui: &mut Ui| name_box(view, ui, list, takes_focus);
    beside(ui, rest, field, |ui| add.show(view, ui));
    match &list.rows[..] {
        [] if list.check() == Err(Refusal::ListTooLong) => {
            view.paragraph(ui, notices::refusal(&Refusal::ListTooLong, view.state));
        }
        [] => {}
        [_] if form.own_name().is_some() && list.commas.is_none() && list.columns.len() == 1 => {}
        [only]
            if only.doubt.is_none()
                && only.name == Name::new(&list.typed)
                && list.commas.is_none() => {}
        _ => register::show(view, ui, list),
    }
}

fn name_box(view: &View, ui: &mut Ui, list: &ClassList, takes_focus: bool) {
    let rows = if list.typed.contains('\n') { 3 } else { 1 };
    let words = (&tr!("learners-names")[..], "");
    let (field, typed) = view.text_box(ui, words, &list.typed, (BoxFor::List, Some(rows)));
    if takes_focus {
        focus_at_first(&field, "");
    }
    view.send_any(typed.map(LearnersCommand::Type));
    // By the end of a slow frame Shift may be up again, so the event's own modifiers count.
    let is_enter = |event: &Event| matches!(event, Event::Key { key: Key::Enter, pressed: true, modifiers, .. } if !modifiers.shift);
    let is_entered = ui.input(|input| input.events.iter().any(is_enter));
    view.send_any((field.has_focus() && is_entered).then_some(LearnersCommand::Add));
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
