//! The buttons that step through a move, and those that a story offers.

use eframe::egui::{Rect, Ui};

use crate::playback::Transport;
use crate::state::{ExerciseCommand, PlayCommand, SettingsCommand, StageCommand, Verb};
use crate::text::tr;
use crate::ui::View;
use crate::ui::theme::Space;
use crate::ui::widgets::{Button, Look, fitted, flush_right, row, row_width};

pub fn transport(view: &View, ui: &mut Ui, mut rect: Rect, with_switches: bool) {
    let (state, settings) = (view.state, &view.state.settings);
    let showing_how = state.nav.shows_play() && state.play.showing_how;
    let switches = |ui: &mut Ui| {
        let offers_quiz = settings.step_by_step && state.nav.shows_play() && rect.width() >= 520.0;
        if offers_quiz && view.switch(ui, &tr!("verb-quiz"), settings.quiz) {
            view.send(SettingsCommand::Quiz);
        }
        if showing_how {
            Button::of(view, PlayCommand::ShowHow).show(view, ui);
        } else if view.switch(ui, &tr!("verb-step-by-step"), settings.step_by_step) {
            view.send(SettingsCommand::StepByStep);
        }
    };
    if with_switches {
        rect = flush_right(ui, "switches", rect, switches);
    }
    let waiting =
        state.stage().is_some_and(|(stage, _)| stage.is_paused()) || settings.step_by_step;
    // Labels give way to icons as the room shrinks, and nothing moves while a move is stepped.
    let buttons = |icons: usize| {
        let button = |transport| Button::of(view, StageCommand::Transport(transport));
        let pause = button(Transport::PauseOrResume);
        let forward = button(Transport::Forward).look(Look::Primary);
        let forward_width = forward
            .natural_width(view, ui)
            .max(view.scaled(116.0, 128.0));
        vec![
            button(Transport::Back).icon_only(icons > 1),
            if icons > 0 {
                pause.icon_only(true)
            } else {
                pause.width(112.0)
            },
            forward
                .look(if waiting || showing_how {
                    Look::Primary
                } else {
                    Look::Plain
                })
                .width(forward_width),
            button(Transport::NextLap).icon_only(icons > 1),
            button(Transport::SkipToEnd).icon_only(icons > 0),
        ]
    };
    let fit = |buttons: &Vec<Button>| row_width(view, ui, buttons, Space::Gap) <= rect.width();
    let buttons = (0..2).map(buttons).find(fit).unwrap_or_else(|| buttons(2));
    fitted(view, &mut row(ui, "transport", rect), buttons, Space::Gap);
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
