//! Putting seeds where you like.

use eframe::egui::accesskit::Role;
use eframe::egui::{Rect, Sense, Ui, WidgetInfo};

use crate::playback::{Mark, Place};
use crate::rules::{Hole, Side};
use crate::state::{
    Destination, Edit, PrintCommand, Screen, SetUpCommand, SetUpScreen, ShareCommand,
};
use crate::text::story::notices;
use crate::text::{self, Names, Worded, tr};
use crate::ui::board::Overlay;
use crate::ui::screens::rules;
use crate::ui::stage::StageLayout;
use crate::ui::{Button, TIGHT, Type, View, cell, column, focus_at_first, is_entered, menu};

pub fn show(view: &View, ui: &mut Ui, area: Rect, set_up: &SetUpScreen) {
    let stage = StageLayout::new(view, area, set_up.setup.rules, panel_height(view));
    seeds(view, ui, &stage, set_up);
    panel(view, &mut column(ui, "panel", stage.panel), set_up);
}

fn seeds(view: &View, ui: &mut Ui, stage: &StageLayout, set_up: &SetUpScreen) {
    let (setup, names) = (&set_up.setup, Names::default());
    let (scene, touch) = stage.show_unplayed(view, ui, setup);
    // The other button does the opposite of what a plain click is set to do.
    let change = |place, by_other_button: bool| match by_other_button == set_up.removing {
        true => Edit::Add(place),
        false => Edit::Remove(place),
    };
    let place = |hole: Option<Hole>| hole.map(Place::Hole);
    view.send_any(place(touch.clicked).map(|place| change(place, false)));
    view.send_any(place(touch.right_clicked).map(|place| change(place, true)));
    view.send_any(place(touch.entered).map(Edit::Select));
    let mut overlay = Overlay::default();
    for side in Side::BOTH {
        let (place, id) = (Place::Store(side), ui.scope_id().with(("store", side)));
        let store = ui.interact(stage.geometry.store(side), id, Sense::click());
        let name = tr!("set-up-store", name = names.of(side));
        store.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
        view.show_focus(ui, &store, store.rect.height() / 2.0);
        view.send_any(store.gained_focus().then_some(Edit::Select(place)));
        view.send_any(store.clicked().then(|| change(place, false)));
        view.send_any(store.secondary_clicked().then(|| change(place, true)));
    }
    overlay.mark(set_up.selected, Mark::Focus);
    for hole in touch.hovered.into_iter().chain(touch.focused) {
        overlay.mark(hole, Mark::Focus);
    }
    scene.paint(&overlay);
}

/// More characters than any position has.
const LONGEST_TEXT: usize = 400;

/// Two lines of words, and two of controls.
fn panel_height(view: &View) -> f32 {
    3.2 * view.control_height() + 2.0 * view.gap
}

fn start(label: String, step_by_step: bool) -> Button {
    Button::to(label, SetUpCommand::Start { step_by_step })
}

fn panel(view: &View, ui: &mut Ui, set_up: &SetUpScreen) {
    ui.spacing_mut().item_spacing.y = 0.0;
    status(view, ui, set_up);
    ui.spacing_mut().item_spacing.y = view.gap;
    ui.add_space(TIGHT);
    match set_up.typing {
        true => text_field(view, ui, set_up),
        false => choices(view, ui, set_up),
    }
    let is_for_a_set = matches!(view.state.nav.came_from(), Some(Screen::Teaching(_)));
    let next = match set_up.can_fill_stores() {
        true => Button::to(tr!("set-up-fill"), Edit::FillStores),
        false if is_for_a_set => Button::make_exercise(view),
        false => start(tr!("verb-play-from-here"), false),
    };
    let back = is_for_a_set.then(|| Button::back(view).quiet());
    let buttons = back.into_iter().chain([next.primary()]);
    view.bar(ui, Vec::from_iter(buttons), |ui| tools(view, ui, set_up));
}

fn status(view: &View, ui: &mut Ui, set_up: &SetUpScreen) {
    let faults = set_up.faults();
    let (headline, color) = match faults.first() {
        Some(fault) => (fault.worded(), view.colors.bad),
        None => (tr!("set-up-valid"), view.colors.good),
    };
    let odd = set_up.seeds_to_even_out();
    let odd = odd.map(|(fewer, more)| match fewer {
        Some(fewer) => tr!("set-up-odd", seeds = fewer, more),
        None => tr!("set-up-odd-add", more),
    });
    let detail = notices::remark(view.state).or(odd);
    let detail = detail.or_else(|| faults.get(1).map(Worded::worded));
    let detail = detail.unwrap_or_else(|| tr!("set-up-how"));
    let headline = view.text(headline, Type::Heading).color(color);
    headline.rows(1).live().show(ui);
    view.label(detail, Type::Aside).show(ui);
}

fn choices(view: &View, ui: &mut Ui, set_up: &SetUpScreen) {
    let (setup, rules) = (&set_up.setup, set_up.setup.rules);
    let whose = |ui: &mut Ui, label: String, now: Option<Side>| {
        let sides = Side::BOTH.map(|side| (Some(side), text::side_name(side)));
        let chosen = view.form_line(ui, &label, |ui| view.choose(ui, &label, now, sides));
        chosen.flatten()
    };
    ui.columns_const(|[game, turn, starter]| {
        let own = Button::of(view, Destination::OwnRules(rules));
        rules::games_menu(view, rules, Edit::Rules)
            .groups([vec![own]])
            .fill(view, game);
        let chosen = whose(turn, tr!("status-to-move"), setup.to_move);
        view.send_any(chosen.map(Edit::Turn));
        if rules.starters_seeds() > 0 || rules.holes_to_win().is_some() {
            let chosen = whose(starter, tr!("set-up-starter"), Some(setup.starter));
            view.send_any(chosen.map(Edit::Starter));
        }
    });
}

fn text_field(view: &View, ui: &mut Ui, set_up: &SetUpScreen) {
    let done = Button::to(tr!("note-done"), Edit::Typing(false));
    view.bar(ui, vec![done], |ui| {
        let (field, typed) = view.field(ui, (&tr!("set-up-text"), ""), &set_up.text, LONGEST_TEXT);
        focus_at_first(&field, &set_up.text);
        view.send_any(typed.map(Edit::Text));
        if is_entered(&field) && set_up.position().is_ok() {
            view.send(Edit::Typing(false));
        }
    });
}

fn tools(view: &View, ui: &mut Ui, set_up: &SetUpScreen) {
    cell(ui, ui.available_width() * 0.3, |ui| {
        let modes = [(false, tr!("set-up-add")), (true, tr!("set-up-remove"))];
        let mode = view.choose(ui, &tr!("set-up-click"), set_up.removing, modes);
        view.send_any(mode.map(Edit::Removing));
    });
    let undo = Button::of(view, SetUpCommand::Undo);
    undo.quiet().show(view, ui);
    let more = Button::opener(tr!("menu-more"));
    menu(&more.quiet().show(view, ui), |ui| {
        let board = vec![
            Button::to(tr!("set-up-clear"), Edit::Clear),
            Button::to(tr!("set-up-opening"), Edit::Opening(set_up.setup.rules)),
            Button::to(tr!("set-up-type"), Edit::Typing(true)),
            Button::of(view, ShareCommand::Paste),
        ];
        let uses = vec![
            Button::of(view, ShareCommand::CopyPosition),
            Button::of(view, PrintCommand::Open(None)),
            Button::make_exercise(view),
            start(tr!("verb-step-from-here"), true),
        ];
        view.menu_items(ui, vec![board, uses]);
        ownership(view, ui, set_up);
    });
}

/// Only in a game of rounds.
fn ownership(view: &View, ui: &mut Ui, set_up: &SetUpScreen) {
    let (least, most) = set_up.setup.possible_ownership().into_inner();
    let (owns, name) = (set_up.setup.south_owns, tr!("set-up-owns"));
    if least < most {
        ui.horizontal(|ui| {
            ui.add_space(view.wide);
            view.text(&name, Type::Body).show(ui);
            let range = least.into()..=most.into();
            let wanted = view.stepper(ui, &name, owns.to_string(), (owns.into(), 1), range);
            let wanted = wanted.and_then(|holes| holes.try_into().ok());
            view.send_any(wanted.map(Edit::SouthOwns));
        });
    }
}
