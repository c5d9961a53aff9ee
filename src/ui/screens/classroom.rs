//! Only the board, the sentence or a note in large type, and the step controls.

use eframe::egui::{Rect, Ui};

use crate::state::{PlayCommand, Verb};
use crate::text::story::Story;
use crate::text::{self, tr};
use crate::ui::View;
use crate::ui::stage::{self, StageLayout};
use crate::ui::theme::{self, Space, Type};
use crate::ui::widgets::{Button, Look, Text, cut_bottom, cut_right, cut_top, flush_right, row};

pub fn show(view: &View, ui: &mut Ui, area: Rect) {
    let Some((shown, _)) = view.state.stage() else {
        return;
    };
    let stage = StageLayout::new(view, area, shown.game().rules(), panel_height(view));
    let mut story = stage.show_table(view, ui, shown);
    let mut panel = stage.panel.shrink2([view.space(Space::Gap), 0.0].into());
    story.offers.retain(|verb| {
        use PlayCommand::*;
        matches!(
            verb,
            Verb::Exercise(_) | Verb::Play(Guess(_) | NextRound | Rematch | KeepMove | TakeBack)
        )
    });
    controls(view, ui, &mut panel, &story.offers);
    let top = &mut row(ui, "caption", cut_top(&mut panel, view.scaled(22.0, 30.0)));
    let caption = |words: String| {
        view.text(words, Type::Heading)
            .color(stage::caption_color(view, &story))
            .rows(1)
    };
    if let Some(page) = view.state.note_pages.text() {
        caption(above_a_note(view, &story)).show(top);
        return large_type(view, ui, panel, &page);
    }
    stage::timeline(view, ui, cut_bottom(&mut panel, view.scaled(20.0, 24.0)));
    let parts = [text::game_name(shown.game().rules()), story.caption.clone()];
    let parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    caption(parts.join("  ·  ")).show(top);
    stage::sentence(view, ui, panel, &story, view.font(Type::Display).size);
}

pub fn panel_height(view: &View) -> f32 {
    view.scaled(196.0, 270.0) * if view.is_portrait() { 1.8 } else { 1.0 }
}

/// What the note would otherwise hide.
fn above_a_note(view: &View, story: &Story) -> String {
    let said = story.aside.as_ref().unwrap_or(&story.headline);
    match view.state.note_pages.place() {
        (_, 1) => said.clone(),
        (number, total) => format!(
            "{}  ·  {said}",
            tr!("teach-note-page", number = number, total = total)
        ),
    }
}

/// Takes their room from the bottom of `panel`.
fn controls(view: &View, ui: &mut Ui, panel: &mut Rect, offers: &[Verb]) {
    let mut line = || {
        let line = cut_bottom(panel, view.control_height());
        cut_bottom(panel, view.space(Space::Tight));
        line
    };
    let last = flush_right(ui, "leave", line(), |ui| {
        let leave = Button::of(view, Verb::Back).label(tr!("exercise-leave"));
        leave.look(Look::Quiet).show(view, ui);
    });
    let (stepping, offered) = if view.is_portrait() {
        (line(), last)
    } else {
        let mut rest = last;
        let offered = cut_right(
            &mut rest,
            (150.0 * offers.len() as f32).min(last.width() / 2.0),
        );
        (
            rest.with_max_x(rest.right() - view.space(Space::Wide)),
            offered,
        )
    };
    stage::transport(view, ui, stepping, offers.is_empty());
    stage::offers(view, ui, offered, offers);
}

pub fn large_type(view: &View, ui: &mut Ui, rect: Rect, words: &str) {
    let font = theme::regular(view.font(Type::Display).size);
    let text = Text::new(words, font, view.colors.text).live();
    text.fill(ui, "large", rect);
}
