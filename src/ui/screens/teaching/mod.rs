//! The screens behind "For teachers".

pub(super) mod class;
mod classes;
mod joining;
mod set;
mod task;

use eframe::egui::{Rect, Ui};

use crate::learn::Printout;
use crate::state::teaching::{TeachCommand, Teaching, set_in_view};
use crate::state::{Destination, PrintCommand, ShareCommand, Verb};
use crate::text::{one_line, tr};
use crate::ui::{Button, Emblem, HAIR, Icon, Look, TIGHT, Type, View, beside, fitted};

pub fn show(view: &View, ui: &mut Ui, area: Rect, page: &Teaching) {
    let state = view.state;
    let set = set_in_view(state.nav.top(), &state.sets, &state.draft);
    match (page, set, &state.draft) {
        (Teaching::Home, ..) => home(view, ui),
        (Teaching::Set(page), Some(set), _) => set::show(view, ui, page, set),
        (Teaching::Puzzles(_), Some(set), _) => set::show_puzzles(view, ui, set),
        (Teaching::Classes(page), ..) => classes::show(view, ui, page),
        (Teaching::Joining(it), ..) => joining::show(view, ui, it),
        (Teaching::Task, _, Some(draft)) => task::show(view, ui, area, draft),
        _ => view.send(Verb::Back),
    }
}

/// The teacher's jobs: exercises, results, classes, the projector and paper.
fn home(view: &View, ui: &mut Ui) {
    let back = Button::back(view);
    view.page(ui, tr!("teach-title"), vec![back], |ui| {
        ui.columns_const(|[left, right]| {
            sets(view, left);
            let pupils = view.state.progress.names().count();
            let class = (tr!("teach-class"), tr!("teach-class-about", pupils));
            job(view, right, Icon::People, class, Destination::Class);
            let classes = (tr!("classes-title"), tr!("classes-about"));
            job(view, right, Icon::Folder, classes, Destination::Classes);
            let projector = (tr!("teach-tour"), tr!("teach-tour-about"));
            job(view, right, Icon::Projector, projector, Destination::Tour);
            let rules = Printout::Rules(view.state.play.game().rules());
            let print = (tr!("teach-print"), tr!("teach-print-what"));
            job(
                view,
                right,
                Icon::Printer,
                print,
                PrintCommand::Open(Some(rules)),
            );
        });
    });
}

fn sets(view: &View, ui: &mut Ui) {
    let new = Button::to(tr!("teach-new-set"), TeachCommand::NewSet);
    let open = Button::of(view, ShareCommand::Open);
    let buttons = vec![new.primary(), open];
    view.card(ui, |ui| {
        beside_plaque(view, ui, Icon::Note, |ui| {
            view.label(tr!("teach-sets"), Type::Headline).show(ui);
            view.aside(ui, tr!("teach-sets-about"));
        });
        view.line(ui, |ui| fitted(view, ui, buttons, view.gap));
    });
    for set in view.state.sets.iter() {
        let pressed = view.tile(ui, &set.title, Look::Plain, |ui| {
            let title = one_line(&set.title, usize::MAX);
            view.text(title, Type::Heading).show_unspoken(ui);
            view.aside(ui, tr!("teach-tasks", tasks = set.tasks.len()));
        });
        view.send_any(pressed.then_some(TeachCommand::OpenSet(set.id)));
    }
}

fn job(view: &View, ui: &mut Ui, icon: Icon, words: (String, String), verb: impl Into<Verb>) {
    let (title, about) = words;
    let pressed = view.tile(ui, &title, Look::Plain, |ui| {
        ui.add_space(view.wide);
        beside_plaque(view, ui, icon, |ui| {
            view.label(&title, Type::Headline).show_unspoken(ui);
            view.aside(ui, about);
        });
        ui.add_space(view.wide);
    });
    view.send_any(pressed.then_some(verb));
}

fn beside_plaque(view: &View, ui: &mut Ui, icon: Icon, words: impl FnOnce(&mut Ui)) {
    let size = view.scaled(44.0, 56.0);
    let plaque = |ui: &mut Ui| view.plaque(ui, size, Emblem::Icon(icon));
    beside(ui, size + TIGHT, plaque, |ui| {
        ui.spacing_mut().item_spacing.y = HAIR;
        words(ui);
    });
}
