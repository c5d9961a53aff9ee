//! A file for each screen.

mod exercise;
mod games;
mod learn;
mod learners;
mod new_game;
mod newcomer;
mod own_rules;
pub(super) mod play;
mod print;
mod readings;
mod register;
mod rules;
mod set_up;
mod settings;
mod small_board;
mod teaching;
mod type_path;

use eframe::egui::{Rect, Ui};

use crate::state::Screen;
use crate::ui::{View, column};

/// Wider lines are hard to read.
const WIDEST_PAGE: f32 = 1216.0;

pub fn show(view: &View, ui: &mut Ui, area: Rect) {
    let nav = &view.state.nav;
    let spare = (area.width() - WIDEST_PAGE).max(0.0).floor();
    let area = area.shrink2([if view.has_board() { 0.0 } else { spare / 2.0 }, 0.0].into());
    // Named by the visit, so that egui keeps nothing from an earlier one.
    let ui = &mut column(ui, &format!("{:?}", nav.visit()), area);
    ui.spacing_mut().item_spacing = [view.wide; 2].into();
    match nav.top() {
        Screen::Play => play::show(view, ui, area),
        Screen::NewGame(form) => new_game::show(view, ui, form),
        Screen::OwnRules(own) => own_rules::show(view, ui, own),
        Screen::SetUp(set_up) => set_up::show(view, ui, area, set_up),
        Screen::Learn => learn::show(view, ui),
        Screen::LearnPage(page) => learn::show_page(view, ui, *page),
        Screen::Class(page) => teaching::class::show(view, ui, page),
        Screen::Learners(form) => learners::show(view, ui, form),
        Screen::Newcomer(newcomer) => newcomer::show(view, ui, newcomer),
        Screen::Exercise(exercise) => exercise::show(view, ui, area, exercise),
        Screen::Games(games) => games::show(view, ui, games),
        Screen::Rules(page) if !view.medium.is_at_hand => rules::show_projected(view, ui, page),
        Screen::Rules(page) => rules::show(view, ui, page),
        Screen::Teaching(page) => teaching::show(view, ui, area, page),
        Screen::Settings => settings::show(view, ui),
        Screen::Keys => settings::show_keys(view, ui),
        Screen::About => settings::show_about(view, ui),
        Screen::Print(screen) => print::show(view, ui, screen),
        Screen::Readings(found) => readings::show(view, ui, found),
        Screen::TypePath(form) => type_path::show(view, ui, form),
    }
}
