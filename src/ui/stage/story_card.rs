//! The card that says what just happened and why, with the controls for stepping.

use eframe::egui::accesskit::{Live, Role};
use eframe::egui::{Color32, Rect, Ui};

use super::{timeline, transport};
use crate::state::Destination;
use crate::text::story::{Story, Tone};
use crate::text::{rulebook, tr};
use crate::ui::View;
use crate::ui::theme::{self, Space, Type};
use crate::ui::widgets::{Button, Look, Text, column, cut_bottom, cut_top, flush_right, row};

pub fn show(view: &View, ui: &mut Ui, rect: Rect, story: &Story) {
    let mut inner = view.card(ui, rect);
    let controls = cut_bottom(&mut inner, view.control_height());
    cut_bottom(&mut inner, view.space(Space::Gap));
    let line = cut_bottom(&mut inner, view.scaled(20.0, 24.0));
    let mut caption = cut_top(&mut inner, view.scaled(18.0, 20.0));
    let link_height = if view.is_for_fingers() {
        theme::FINGER
    } else {
        caption.height() + 2.0
    };
    if let Some(topic) = story.topic {
        let room = caption.expand2([0.0, (link_height - caption.height()) / 2.0].into());
        caption.max.x = flush_right(
            ui,
            "rule link",
            room.with_max_x(room.right() + 10.0),
            |ui| {
                let link = Button::new(tr!("story-rule", rule = rulebook::heading(topic)))
                    .look(Look::Link)
                    .height(link_height);
                let width = link.natural_width(view, ui).min(room.width() / 2.0);
                if link.width(width).show(view, ui).clicked() {
                    view.send(Destination::Rule(topic));
                }
            },
        )
        .right();
    }
    let color = caption_color(view, story);
    let text = view
        .text(&story.caption, Type::Caption)
        .color(color)
        .rows(1);
    // Room for a second line, away from the headline.
    caption.min.y -= view.space(Space::Tight);
    text.show(&mut row(ui, "caption", caption));
    let size = view
        .font(Type::Headline)
        .size
        .max((inner.height() * 0.22).min(26.0).round());
    sentence(view, ui, inner, story, size);
    timeline(view, ui, line);
    transport(view, ui, controls, true);
}

/// In a game, the verdict on a guess is in the caption. In an exercise it is the headline.
pub fn caption_color(view: &View, story: &Story) -> Color32 {
    match story.tone {
        Tone::Good if view.state.nav.shows_play() => view.colors.good,
        Tone::Bad if view.state.nav.shows_play() => view.colors.bad,
        Tone::Remark => view.colors.capture,
        _ => view.colors.muted,
    }
}

/// The headline in type of `size`, and beneath it the reason, or a remark on what was just tried.
pub fn sentence(view: &View, ui: &mut Ui, rect: Rect, story: &Story, size: f32) {
    let (colors, state) = (view.colors, view.state);
    let ui = &mut column(ui, "sentence", rect);
    ui.spacing_mut().item_spacing.y = 0.0;
    let color = match story.tone {
        Tone::Good if !state.nav.shows_play() => colors.good,
        Tone::Bad if !state.nav.shows_play() => colors.bad,
        _ => colors.text,
    };
    let rows = if rect.height() > size * 5.5 { 2 } else { 1 };
    Text::new(&story.headline, theme::bold(size), color)
        .rows(rows)
        .show(ui);
    let (detail, color) = match &story.aside {
        Some(aside) => (aside, colors.capture),
        None => (&story.detail, colors.muted),
    };
    announce(view, ui, rect, story);
    let size = (size * 0.69).round().max(view.font(Type::Body).size);
    let rows = ((ui.available_height() + 4.0) / (size * 1.36)).max(1.0) as usize;
    Text::new(detail, theme::regular(size), color)
        .rows(rows)
        .show(ui);
}

/// As one announcement, because a screen reader says separate ones in any order.
pub fn announce(view: &View, ui: &Ui, rect: Rect, story: &Story) {
    let detail = story.aside.as_ref().unwrap_or(&story.detail);
    let at_rest = view
        .state
        .stage()
        .is_some_and(|(stage, _)| stage.is_at_rest());
    let caption = if at_rest || story.tone != Tone::Plain {
        story.caption.as_str()
    } else {
        ""
    };
    let spoken = || {
        [&story.headline, detail, caption]
            .join(" ")
            .trim()
            .to_owned()
    };
    let announcer = view.describe(ui, rect, "announcer", Role::Status, spoken);
    ui.ctx()
        .accesskit_node_builder(announcer.id, |node| node.set_live(Live::Polite));
}
