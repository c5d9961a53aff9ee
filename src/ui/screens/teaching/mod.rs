//! The screens behind "For teachers".

mod class;
mod home;
mod set;
mod table;
mod task;
pub mod tour;

use eframe::egui::{Rect, Ui};

use crate::state::teaching::Teaching;
use crate::ui::View;

pub fn show(view: &View, ui: &mut Ui, area: Rect, page: &Teaching) {
    match page {
        Teaching::Home => home::show(view, ui, area),
        Teaching::Set(page) => set::show(view, ui, area, page),
        Teaching::Puzzles(id) => set::show_puzzles(view, ui, area, *id),
        Teaching::Task(form) => task::show(view, ui, area, form),
        Teaching::Class => class::show(view, ui, area),
    }
}
