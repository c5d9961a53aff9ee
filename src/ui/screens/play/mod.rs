//! The game in play: the slab, the strip beneath it, and the moves beside it when wanted.

mod graph;
pub(in crate::ui) mod move_list;
mod side_card;
mod strip;

use eframe::egui::{Rect, Ui};

use crate::learn::quiz::Subject;
use crate::playback::Mark;
use crate::state::Advice;
use crate::ui::board::Overlay;
use crate::ui::stage::{StageLayout, Strip};
use crate::ui::{Look, View, row, tr};

/// On the projector too, where it has no side panel and fewer controls.
pub fn show(view: &View, ui: &mut Ui, area: Rect) {
    let (state, play) = (view.state, &view.state.play);
    let Some(shown) = state.stage() else {
        return;
    };
    let mut stage = StageLayout::new(view, area, shown.game().rules(), Strip::height(view));
    let has_side = play.moves_open && view.medium.is_at_hand;
    let side = has_side.then(|| stage.side_panel(view, view.scaled(250.0, 310.0)));
    let story = stage.show_table(view, ui, shown, advice(view));

    let mut strip = strip::of(view, shown, story);
    if let Some(across) = stage.across {
        strip.show_across(view, ui, across);
    }
    let spare = strip.show(view, ui, stage.panel);
    if strip::offers_first_choices(view, shown) {
        view.language_menu(&mut row(ui, "language", spare), Look::Quiet);
    }
    if let Some(side) = side {
        side_card::show(view, ui, side);
    }
}

/// The quiz's and the coach's marks on the board.
fn advice(view: &View) -> Overlay {
    let play = &view.state.play;
    let mut overlay = Overlay::default();
    overlay.lit = play.correction().map(|missed| missed.answer().place());
    if let Some(Subject::Landing(lap)) = play.correction().map(|missed| missed.subject) {
        overlay.count_lap(lap.from, lap.seeds.into());
        overlay.mark(lap.to, Mark::Flag);
    }
    if !play.stage.is_at_rest() || play.watching.is_some() {
        return overlay;
    }
    match &play.advice {
        Advice::Hint(hint) => overlay.mark(hint.values.best, Mark::Hand),
        Advice::Study(study) | Advice::Warning(study) => {
            let played = study.mistake.played.first();
            overlay.mark(played, Mark::Cross);
            overlay.word(played, tr!("tag-played"));
            if let Some(better) = study.better_hole() {
                overlay.mark(better, Mark::Tick);
                overlay.word(better, tr!("tag-better"));
            }
        }
        _ => {}
    }
    if let Some(hint) = play.advice.analysis().filter(|_| play.values) {
        for &(hole, margin) in &hint.values.margins {
            overlay.word(hole, margin.to_string().replace('-', "\u{2013}"));
        }
    }
    overlay
}
