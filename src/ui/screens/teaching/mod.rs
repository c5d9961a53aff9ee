//! The screens behind "For teachers".

mod home;
mod set;
mod task;

use eframe::egui::{Rect, Ui};

use crate::state::Verb;
use crate::state::teaching::{Teaching, set_in_view};
use crate::ui::View;

pub fn show(view: &View, ui: &mut Ui, area: Rect, page: &Teaching) {
    let state = view.state;
    let set = set_in_view(state.nav.top(), &state.sets, &state.draft);
    match (page, set, &state.draft) {
        (Teaching::Home, ..) => home::show(view, ui),
        (Teaching::Set(page), Some(set), _) => set::show(view, ui, page, set),
        (Teaching::Puzzles(_), Some(set), _) => set::show_puzzles(view, ui, set),
        (Teaching::Copy(copy), ..) => set::show_copy(view, ui, copy),
        (Teaching::Task, _, Some(draft)) => task::show(view, ui, area, draft),
        _ => view.send(Verb::Back),
    }
}
