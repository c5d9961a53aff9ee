//! The game in play: the slab, the strip beneath it, and the moves beside it when wanted.

mod advice;
mod graph;
pub(in crate::ui) mod move_list;
mod side_card;
mod strip;
mod wheel;

use eframe::egui::{Rect, Ui};

use crate::learn::quiz::Subject;
use crate::playback::Mark;
use crate::ui::board::Overlay;
use crate::ui::stage::{StageLayout, Strip};
use crate::ui::{Look, View, row};

/// On the projector too, where it has no side panel and fewer controls.
pub fn show(view: &View, ui: &mut Ui, area: Rect) {
    let (state, play) = (view.state, &view.state.play);
    let Some(shown) = state.stage() else {
        return;
    };
    let mut stage = StageLayout::new(view, area, shown.game().rules(), Strip::height(view));
    let has_side = play.moves_open && view.medium.is_at_hand;
    let side = has_side.then(|| stage.side_panel(view, view.scaled(250.0, 310.0)));
    let story = stage.show_table(view, ui, shown, marks(view));

    let mut strip = strip::of(view, shown, story);
    if let Some(across) = stage.across {
        strip.show_across(view, ui, across);
    }
    let spare = strip.show(view, ui, stage.panel);
    if strip::offers_first_choices(view, shown) {
        view.language_menu(&mut row(ui, "language", spare), Look::Quiet);
    }
    if let Some(side) = side {
        let scrolls = side_card::show(view, ui, side);
        if !scrolls && ui.rect_contains_pointer(area) {
            wheel::follow(view, ui);
        }
    }
}

/// The quiz's and the coach's marks on the board.
fn marks(view: &View) -> Overlay {
    let play = &view.state.play;
    let mut overlay = Overlay::default();
    overlay.lit = play.correction().map(|missed| missed.answer().place());
    if let Some(Subject::Landing(lap)) = play.correction().map(|missed| missed.subject) {
        overlay.count_lap(lap.from, lap.seeds.into());
        overlay.mark(lap.to, Mark::Flag);
    }
    advice::mark(play, &mut overlay);
    overlay
}
