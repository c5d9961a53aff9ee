//! A file for each screen.

mod about;
mod classroom;
mod exercise;
mod games;
mod keys;
mod learn;
mod new_game;
mod parts;
mod play;
mod rules;
mod set_up;
mod settings;
mod type_path;

use eframe::egui::{Rect, Ui};

use super::View;
use super::widgets::column;
use crate::state::Screen;

pub fn show(view: &View, ui: &mut Ui, area: Rect) {
    let screen = view.state.screen;
    let ui = &mut column(ui, &format!("{screen:?}"), area);
    match screen {
        Screen::Play => play::show(view, ui, area),
        Screen::Classroom => classroom::show(view, ui, area),
        Screen::NewGame => new_game::show(view, ui, area),
        Screen::SetUp => set_up::show(view, ui, area),
        Screen::Learn => learn::show(view, ui, area),
        Screen::Exercise => exercise::show(view, ui, area),
        Screen::Games => games::show(view, ui, area),
        Screen::Rules => rules::show(view, ui, area),
        Screen::Settings => settings::show(view, ui, area),
        Screen::Keys => keys::show(view, ui, area),
        Screen::About => about::show(view, ui, area),
        Screen::TypePath => type_path::show(view, ui, area),
    }
}
