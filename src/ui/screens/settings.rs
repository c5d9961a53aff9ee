//! Every preference.

use eframe::egui::{Rect, Ui};

use super::parts::{page, scrolling};
use crate::playback::Speed;
use crate::state::{Destination, SettingsCommand};
use crate::storage::{Percent, Preview, Settings, ThemeChoice};
use crate::text::story::labels;
use crate::text::tr;
use crate::ui::View;
use crate::ui::theme::Space;
use crate::ui::widgets::{Button, Look};

const LABELS: f32 = 76.0;

pub fn show(view: &View, ui: &mut Ui, area: Rect) {
    let mut settings = view.state.settings;
    let area = page(view, ui, area, tr!("screen-settings"), |ui| {
        for verb in [Destination::Keys, Destination::About] {
            Button::of(view, verb).look(Look::Quiet).show(view, ui);
        }
        Button::of(view, SettingsCommand::Defaults).show(view, ui);
    });
    scrolling(ui, area, |ui| {
        ui.columns_const(|[left, right]| {
            view.flowing_card(left, |ui| sowing(view, ui, &mut settings));
            view.flowing_card(right, |ui| look(view, ui, &mut settings));
            view.flowing_card(right, |ui| sound(view, ui, &mut settings));
        });
    });
    if settings != view.state.settings {
        view.send(SettingsCommand::Set(settings));
    }
}

fn switch(view: &View, ui: &mut Ui, (label, about): (String, String), on: &mut bool) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        *on ^= view.switch(ui, &label, *on);
        ui.horizontal_top(|ui| {
            ui.add_space(48.0);
            view.aside(ui, about);
        });
    });
}

fn choose<T: Copy + PartialEq>(
    view: &View,
    ui: &mut Ui,
    label: &str,
    value: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) {
    view.labelled(
        ui,
        label,
        LABELS - 22.0 * f32::from(ui.available_width() < 440.0),
        |ui| {
            *value = view.choice(ui, label, value, options).unwrap_or(*value);
        },
    );
}

fn percent(
    view: &View,
    ui: &mut Ui,
    label: &str,
    value: &mut Percent,
    range: std::ops::RangeInclusive<Percent>,
) {
    view.labelled(ui, label, LABELS, |ui| {
        let wanted = view.stepper(
            ui,
            label,
            tr!("percent", value = value.0),
            (value.0, 10),
            range.start().0..=range.end().0,
        );
        *value = wanted.map_or(*value, Percent);
    });
}

fn sowing(view: &View, ui: &mut Ui, settings: &mut Settings) {
    view.heading(ui, tr!("settings-sowing"));
    choose(
        view,
        ui,
        &tr!("settings-speed"),
        &mut settings.speed,
        Speed::ALL.map(|speed| (speed, labels::speed_name(speed))),
    );
    switch(
        view,
        ui,
        (tr!("verb-step-by-step"), tr!("settings-step-about")),
        &mut settings.step_by_step,
    );
    switch(
        view,
        ui,
        (tr!("verb-quiz"), tr!("settings-quiz-about")),
        &mut settings.quiz,
    );
    ui.add_space(view.space(Space::Gap));
    view.heading(ui, tr!("settings-help"));
    choose(
        view,
        ui,
        &tr!("settings-preview"),
        &mut settings.preview,
        Preview::ALL.map(|preview| (preview, labels::preview_name(preview))),
    );
    view.aside(ui, tr!("settings-preview-about"));
    switch(
        view,
        ui,
        (tr!("exercise-coach"), tr!("settings-coach-about")),
        &mut settings.coach,
    );
}

fn look(view: &View, ui: &mut Ui, settings: &mut Settings) {
    view.heading(ui, tr!("settings-look"));
    let themes = [
        (ThemeChoice::System, tr!("theme-system")),
        (ThemeChoice::Light, tr!("theme-light")),
        (ThemeChoice::Dark, tr!("theme-dark")),
    ];
    choose(
        view,
        ui,
        &tr!("settings-theme"),
        &mut settings.theme,
        themes,
    );
    percent(
        view,
        ui,
        &tr!("settings-zoom"),
        &mut settings.zoom,
        Settings::ZOOMS,
    );
    if settings.zoom > Settings::default().zoom {
        view.aside(ui, tr!("settings-zoom-about"));
    }
    switch(
        view,
        ui,
        (tr!("verb-flip"), tr!("settings-flip-about")),
        &mut settings.flipped,
    );
    switch(
        view,
        ui,
        (tr!("settings-contrast"), tr!("settings-contrast-about")),
        &mut settings.high_contrast,
    );
    switch(
        view,
        ui,
        (tr!("settings-motion"), tr!("settings-motion-about")),
        &mut settings.reduced_motion,
    );
}

fn sound(view: &View, ui: &mut Ui, settings: &mut Settings) {
    view.heading(ui, tr!("settings-sound"));
    percent(
        view,
        ui,
        &tr!("settings-volume"),
        &mut settings.volume,
        Settings::VOLUMES,
    );
    settings.muted ^= view.switch(ui, &tr!("settings-mute"), settings.muted);
}
