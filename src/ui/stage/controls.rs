//! The buttons that step through a move, and those that a story offers.

use eframe::egui::{Rect, Ui};

use crate::playback::Transport;
use crate::state::{ExerciseCommand, PlayCommand, SettingsCommand, StageCommand, Verb};
use crate::text::tr;
use crate::ui::View;
use crate::ui::theme::Space;
use crate::ui::widgets::{Button, Look, flush_right, row};

pub fn transport(view: &View, ui: &mut Ui, rect: Rect, with_switches: bool) {
    let (state, settings) = (view.state, &view.state.settings);
    let quiz =
        with_switches && settings.step_by_step && state.nav.shows_play() && rect.width() >= 540.0;
    let switches = match (with_switches, quiz) {
        (false, _) => 0.0,
        (true, false) => 145.0,
        (true, true) => 235.0,
    };
    let room = rect.width() - switches;
    let button = |transport| Button::of(view, StageCommand::Transport(transport));
    let buttons = &mut row(ui, "transport", rect);
    buttons.spacing_mut().item_spacing.x = view.space(Space::Gap);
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
    let look = if state.stage().is_some_and(|(stage, _)| stage.is_paused()) || settings.step_by_step
    {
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
            if quiz && view.switch(ui, &tr!("verb-quiz"), settings.quiz) {
                view.send(SettingsCommand::Quiz);
            }
            if view.switch(ui, &tr!("verb-step-by-step"), settings.step_by_step) {
                view.send(SettingsCommand::StepByStep);
            }
        });
    }
}

/// Buttons that share the width of `rect`.
pub fn offers(view: &View, ui: &mut Ui, rect: Rect, offers: &[Verb]) {
    let ui = &mut row(ui, "offers", rect);
    let width = ((rect.width() + 8.0) / offers.len().max(1) as f32 - 8.0).floor();
    for (index, verb) in offers.iter().enumerate() {
        let stands_out = index == 0
            && !matches!(
                verb,
                Verb::Play(PlayCommand::Guess(_) | PlayCommand::Promote | PlayCommand::StopReplay)
                    | Verb::Exercise(ExerciseCommand::Hint)
            );
        Button::of(view, verb.clone())
            .look(if stands_out {
                Look::Primary
            } else {
                Look::Plain
            })
            .width(width)
            .show(view, ui);
    }
}
