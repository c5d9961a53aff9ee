//! Only the board, the sentence in large type, and the step controls.

use eframe::egui::{Rect, Ui};

use crate::state::{PlayCommand, Verb};
use crate::text::{self, tr};
use crate::ui::View;
use crate::ui::stage::{self, Stage};
use crate::ui::theme::{Space, Type};
use crate::ui::widgets::{Button, Look, cut_bottom, cut_right, cut_top, flush_right, row};

pub fn show(view: &View, ui: &mut Ui, area: Rect) {
    let Some((shown, _)) = view.state.stage() else {
        return;
    };
    let stage = Stage::new(view, area, shown.game().rules(), view.scaled(176.0, 230.0));
    let mut story = stage.show_table(view, ui, shown);
    let mut panel = stage.panel.shrink2([8.0, 0.0].into());
    let controls = cut_bottom(&mut panel, view.control_height());
    cut_bottom(&mut panel, view.space(Space::Tight));
    let line = cut_bottom(&mut panel, 22.0);
    let caption = [text::game_name(shown.game().rules()), story.caption.clone()].join("  ·  ");
    let color = stage::caption_color(view, &story);
    let caption = view.text(caption, Type::Heading).color(color).rows(1);
    caption.show(&mut row(
        ui,
        "caption",
        cut_top(&mut panel, view.scaled(20.0, 28.0)),
    ));
    stage::sentence(view, ui, panel, &story, view.font(Type::Display).size);
    stage::timeline(view, ui, line);

    let mut rest = flush_right(ui, "leave", controls, |ui| {
        Button::of(view, Verb::Back)
            .label(tr!("classroom-leave"))
            .look(Look::Quiet)
            .show(view, ui);
    });
    story.offers.retain(|verb| {
        use PlayCommand::*;
        matches!(
            verb,
            Verb::Exercise(_) | Verb::Play(Guess(_) | NextRound | Rematch | KeepMove | TakeBack)
        )
    });
    let offered = cut_right(&mut rest, 130.0 * story.offers.len() as f32);
    cut_right(&mut rest, view.space(Space::Wide));
    stage::transport(view, ui, rest, story.offers.is_empty());
    stage::offers(view, ui, offered, &story.offers);
}
