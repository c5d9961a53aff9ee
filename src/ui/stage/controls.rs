//! The buttons that step through a move, and those that a story offers.

use eframe::egui::{Rect, Ui};

use crate::playback::Transport;
use crate::state::Verb;
use crate::ui::widgets::{Button, Look, flush_right, row};
use crate::ui::{View, verbs};

pub fn transport(view: &View, ui: &mut Ui, rect: Rect, with_switches: bool) {
    let (state, settings) = (view.state, &view.state.settings);
    let quiz =
        with_switches && settings.step_by_step && state.is_playing() && rect.width() >= 540.0;
    let switches = match (with_switches, quiz) {
        (false, _) => 0.0,
        (true, false) => 145.0,
        (true, true) => 235.0,
    };
    let room = rect.width() - switches;
    let button = |transport| Button::of(view, Verb::Transport(transport));
    let buttons = &mut row(ui, "transport", rect);
    buttons.spacing_mut().item_spacing.x = 6.0;
    // Labels give way to icons as the room shrinks, and nothing moves while a move is stepped.
    let (narrow, narrower) = (
        room < view.scaled(540.0, 575.0),
        room < view.scaled(410.0, 440.0),
    );
    button(Transport::Back)
        .icon_only(narrower)
        .show(view, buttons);
    let pause = button(Transport::PauseOrResume).icon_only(narrow);
    (if narrow {
        pause
    } else {
        pause.width(view.scaled(96.0, 104.0))
    })
    .show(view, buttons);
    let look = if state.is_paused() || settings.step_by_step {
        Look::Primary
    } else {
        Look::Plain
    };
    button(Transport::Forward)
        .look(look)
        .width(view.scaled(110.0, 120.0))
        .show(view, buttons);
    button(Transport::NextLap)
        .icon_only(narrower)
        .show(view, buttons);
    button(Transport::SkipToEnd)
        .icon_only(narrow)
        .show(view, buttons);

    if with_switches {
        flush_right(ui, "switches", rect, |ui| {
            let switches = [
                (Verb::Quiz, settings.quiz, quiz),
                (Verb::StepByStep, settings.step_by_step, true),
            ];
            for (verb, on, _) in switches.into_iter().filter(|(.., shown)| *shown) {
                if view.switch(ui, &verbs::label(verb, state), on) {
                    view.perform(verb);
                }
            }
        });
    }
}

/// Buttons that share the width of `rect`.
pub fn offers(view: &View, ui: &mut Ui, rect: Rect, offers: &[Verb]) {
    let ui = &mut row(ui, "offers", rect);
    let width = ((rect.width() + 8.0) / offers.len().max(1) as f32 - 8.0).floor();
    for (index, &verb) in offers.iter().enumerate() {
        let stands_out = index == 0
            && !matches!(
                verb,
                Verb::Guess(_) | Verb::Hint | Verb::Promote | Verb::StopReplay
            );
        Button::of(view, verb)
            .look(if stands_out {
                Look::Primary
            } else {
                Look::Plain
            })
            .width(width)
            .show(view, ui);
    }
}
