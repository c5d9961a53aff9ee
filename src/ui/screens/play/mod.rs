//! The game in play: a calm table, with a panel for stepping and a card for the moves when wanted.

mod graph;
mod meter;
mod move_list;
mod result;
mod review;
mod side_card;
mod table_edge;

use eframe::egui::{Rect, Ui};

use crate::text::story;
use crate::ui::stage::{self, StageLayout};
use crate::ui::theme::Space;
use crate::ui::widgets::{cut_bottom, cut_right};
use crate::ui::{View, board};

pub fn show(view: &View, ui: &mut Ui, mut area: Rect) {
    let play = &view.state.play;
    let stepping = play.is_stepping(&view.state.settings);
    let wants_card =
        play.review.is_some() || (!stepping && (play.moves_open || play.note.is_some()));
    let gap = view.space(Space::Gap);
    // The foot keeps its place and its width, so that no control moves as a card opens.
    let foot = match (stepping, wants_card && view.is_portrait()) {
        (false, _) => table_edge::height(view),
        (true, false) => StageLayout::cards_height(view),
        (true, true) => StageLayout::cards_height(view) * 0.54,
    };
    let foot = cut_bottom(&mut area, foot);
    let mut card = None;
    if wants_card && view.is_portrait() {
        card = Some(cut_bottom(&mut area, 240.0).translate([0.0, -gap].into()));
        cut_bottom(&mut area, gap);
    } else if wants_card {
        let mut column = cut_right(&mut area, view.scaled(280.0, 340.0));
        cut_bottom(&mut column, gap);
        cut_right(&mut area, gap);
        card = Some(column);
    }

    let mut stage = StageLayout::new(view, area, play.game().rules(), 0.0);
    stage.panel = foot;
    let story = if play.shows_result() {
        let frame = stage.show_players(view, ui, &play.stage);
        board::paint_stores(view, ui.painter(), &stage.geometry, &frame);
        result::show(view, ui, stage.between_bars);
        story::story(view.state)
    } else {
        stage.show_table(view, ui, &play.stage)
    };
    match (stepping, card) {
        (false, _) => table_edge::show(view, ui, stage.panel, &story),
        (true, Some(_)) => stage::story_card(view, ui, stage.panel, &story),
        (true, None) => {
            let (wide, narrow) = stage.cards(view, 0.28);
            stage::story_card(view, ui, wide, &story);
            side_card::show(view, ui, narrow, Some(&story));
        }
    }
    match (card, &play.review) {
        (Some(card), Some(reviewing)) => review::show(view, ui, card, reviewing),
        (Some(card), None) => side_card::show(view, ui, card, None),
        (None, _) => {}
    }
}
