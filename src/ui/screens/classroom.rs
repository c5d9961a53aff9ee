//! Only the board, the sentence in large type, and the step controls.

use eframe::egui::{Rect, Ui};

use crate::record::Ending;
use crate::state::Verb;
use crate::text::{self, tr};
use crate::ui::stage::{self, Stage};
use crate::ui::widgets::{Button, Look, Text, cut_bottom, cut_right, cut_top, flush_right, row};
use crate::ui::{View, theme};

pub fn show(view: &View, ui: &mut Ui, area: Rect) {
    let play = &view.state.play;
    let stage = Stage::new(view, area, play.game().rules(), view.scaled(176.0, 230.0));
    let mut story = stage.show_table(view, ui, &play.table);
    let mut panel = stage.panel.shrink2([8.0, 0.0].into());
    let controls = cut_bottom(&mut panel, view.control_height());
    cut_bottom(&mut panel, 4.0);
    let line = cut_bottom(&mut panel, 22.0);
    let caption = [text::game_name(play.game().rules()), story.caption.clone()].join("  ·  ");
    let color = stage::caption_color(view, &story);
    let caption = Text::new(caption, theme::bold(view.scaled(14.0, 18.0)), color)
        .rows(1)
        .shrink_to(12.0);
    caption.show(&mut row(
        ui,
        "caption",
        cut_top(&mut panel, view.scaled(20.0, 28.0)),
    ));
    stage::sentence(view, ui, panel, &story, view.scaled(28.0, 40.0));
    stage::timeline(view, ui, line);

    let mut rest = flush_right(ui, "leave", controls, |ui| {
        Button::of(view, Verb::Leave)
            .label(tr!("classroom-leave"))
            .look(Look::Quiet)
            .show(view, ui);
    });
    story.offers.retain(|verb| {
        matches!(
            verb,
            Verb::Guess(_)
                | Verb::NextRound
                | Verb::Rematch
                | Verb::KeepMove
                | Verb::TakeBack
                | Verb::End(Ending::Agreed)
                | Verb::PlayOn
        )
    });
    let offered = cut_right(&mut rest, 130.0 * story.offers.len() as f32);
    cut_right(&mut rest, 12.0);
    stage::transport(view, ui, rest, story.offers.is_empty());
    stage::offers(view, ui, offered, &story.offers);
}
