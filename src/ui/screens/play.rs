use eframe::egui::{Rect, Ui};

use crate::ui::View;
use crate::ui::stage::{self, Stage};

pub fn show(view: &View, ui: &mut Ui, area: Rect) {
    let play = &view.state.play;
    let stage = Stage::new(view, area, play.game().rules(), Stage::cards_height(view));
    let story = stage.show_table(view, ui, &play.stage);
    let (wide, narrow) = stage.cards(view, if play.review.is_some() { 0.48 } else { 0.28 });
    stage::story_card(view, ui, wide, &story);
    stage::side_card(view, ui, narrow, &story);
}
