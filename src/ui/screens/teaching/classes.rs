//! The class in use, and those that have been put away.

use eframe::egui::Ui;

use crate::learn::progress::Person;
use crate::record::MAX_NAME_CHARS;
use crate::state::ShareCommand;
use crate::state::teaching::{ClassesCommand, ClassesPage};
use crate::text::teaching::joining::class_name;
use crate::text::tr;
use crate::ui::{Button, Type, View, fitted, focus_at_first, stacked};

pub fn show(view: &View, ui: &mut Ui, page: &ClassesPage) {
    view.page(ui, tr!("classes-title"), vec![Button::back(view)], |ui| {
        ui.columns_const(|[left, right]| {
            in_use(view, left, page);
            put_away(view, right, page);
        });
    });
}

fn in_use(view: &View, ui: &mut Ui, page: &ClassesPage) {
    let progress = &view.state.progress;
    view.section(ui, tr!("classes-in-use"), |ui| {
        let (name, typed) = (tr!("classes-name"), page.typed(progress));
        let (field, new) = view.field(ui, (&name, &name), &typed, MAX_NAME_CHARS);
        if typed.is_empty() {
            focus_at_first(&field, "");
        }
        view.send_any(new.map(ClassesCommand::Name));
        let (pupils, sets) = (progress.pupils().len(), view.state.sets.len());
        view.paragraph(ui, tr!("classes-holds", pupils, sets));
        view.aside(ui, tr!("classes-how"));
        let save = Button::to(tr!("classes-save"), ClassesCommand::Save).primary();
        let mut tools = vec![save, Button::of(view, ShareCommand::Open)];
        if progress.has_class() {
            tools.push(Button::to(tr!("class-put-away"), ClassesCommand::PutAway));
        }
        view.line(ui, |ui| fitted(view, ui, tools, view.gap));
    });
    let is_removed = |person: &&Person| person.is_of_the_class() && !person.is_present();
    let mut removed = Vec::from_iter(progress.everyone.values().filter(is_removed));
    removed.sort_by_key(|person| person.name());
    if !removed.is_empty() {
        let item =
            |it: &Person| Button::to(it.name().to_string(), ClassesCommand::BringPupilBack(it.id));
        let menu = Button::menu(tr!("classes-pupil-back"), removed.into_iter().map(item));
        view.line(ui, |ui| fitted(view, ui, vec![menu.quiet()], view.gap));
    }
}

fn put_away(view: &View, ui: &mut Ui, page: &ClassesPage) {
    let in_use = view.state.progress.class.as_ref();
    let mut kept = Vec::from_iter(&page.kept);
    kept.retain(|kept| !in_use.is_some_and(|class| class.is(&kept.class)));
    view.section(ui, tr!("classes-kept"), |ui| {
        if kept.is_empty() {
            view.aside(ui, tr!("classes-none-kept"));
        }
        for kept in kept {
            let name = class_name(&kept.class.name.value);
            let back = ClassesCommand::BringBack(kept.class.clone());
            let back = Button::to(tr!("classes-bring-back"), back).about(&name);
            let pupils = view.label(tr!("classes-pupils", pupils = kept.pupils), Type::Aside);
            let lines = [view.label(name, Type::Strong), pupils];
            view.bar(ui, vec![back], |ui| stacked(ui, lines));
        }
    });
}
