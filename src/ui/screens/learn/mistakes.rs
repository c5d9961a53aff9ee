//! The player's own mistakes that are still to be solved unaided.

use eframe::egui::Ui;

use super::tiles::{Picture, pictures};
use crate::state::Destination;
use crate::text::tr;
use crate::ui::View;

pub fn show(view: &View, ui: &mut Ui) {
    let due = view.state.progress.learner().mistakes_due();
    view.paragraph(ui, tr!("mistakes-about"));
    let tiles = due.iter().enumerate().map(|(index, mistake)| Picture {
        board: *mistake.position.setup(),
        ringed: Some(mistake.played),
        title: tr!("mistakes-tile", hole = mistake.played),
        stars: None,
        is_next: index == 0,
        opens: Destination::Mistake(index).into(),
    });
    pictures(view, ui, &tiles.collect::<Vec<_>>(), f32::INFINITY);
}
