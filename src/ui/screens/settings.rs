//! Every preference.

use eframe::egui::{Rect, Ui, vec2};

use super::parts::{page, scrolling};
use crate::playback::Speed;
use crate::state::{Destination, SettingsCommand};
use crate::storage::{Percent, Preview, Settings, ThemeChoice};
use crate::text::story::labels;
use crate::text::tr;
use crate::ui::View;
use crate::ui::theme::{Space, Type};
use crate::ui::widgets::{Button, Look, row};

const LABELS: f32 = 76.0;

pub fn show(view: &View, ui: &mut Ui, mut area: Rect) {
    let mut settings = view.state.settings;
    let pages = [Destination::Keys, Destination::About];
    let mut tools = Vec::from(pages.map(|page| Button::of(view, page).look(Look::Quiet)));
    tools.push(Button::of(view, SettingsCommand::Defaults));
    page(view, ui, &mut area, tr!("screen-settings"), tools);
    scrolling(ui, area, |ui| {
        if view.is_portrait() {
            first_column(view, ui, &mut settings);
            second_column(view, ui, &mut settings);
        } else {
            ui.columns_const(|[left, right]| {
                first_column(view, left, &mut settings);
                second_column(view, right, &mut settings);
            });
        }
    });
    if settings != view.state.settings {
        view.send(SettingsCommand::Set(settings));
    }
}

/// The language comes first, for whoever cannot read the rest.
fn first_column(view: &View, ui: &mut Ui, settings: &mut Settings) {
    view.flowing_card(ui, |ui| {
        view.heading(ui, tr!("settings-language"));
        view.language_list(ui);
    });
    view.flowing_card(ui, |ui| sowing(view, ui, settings));
}

fn second_column(view: &View, ui: &mut Ui, settings: &mut Settings) {
    view.flowing_card(ui, |ui| look(view, ui, settings));
    view.flowing_card(ui, |ui| sound(view, ui, settings));
    view.flowing_card(ui, |ui| {
        let words = (tr!("settings-letter"), tr!("settings-letter-about"));
        switch(view, ui, words, &mut settings.letter_paper);
    });
}

/// The room for a control, with its name at the left.
fn labelled(view: &View, ui: &mut Ui, label: &str) -> Rect {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), view.control_height()));
    let name = view.text(label, Type::Body).galley(ui, f32::INFINITY);
    let width =
        (name.size().x + view.space(Space::Wide)).clamp(LABELS, LABELS.max(rect.width() * 0.25));
    view.labelled(ui, label, width, rect)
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
    let rect = labelled(view, ui, label);
    *value = view
        .choice(ui, (label, rect), *value, options)
        .unwrap_or(*value);
}

fn percent(
    view: &View,
    ui: &mut Ui,
    label: &str,
    value: &mut Percent,
    range: std::ops::RangeInclusive<Percent>,
) {
    let (rect, shown) = (labelled(view, ui, label), tr!("percent", value = value.0));
    let range = range.start().0..=range.end().0;
    let wanted = view.stepper(
        &mut row(ui, label, rect),
        label,
        shown,
        (value.0, 10),
        range,
    );
    *value = wanted.map_or(*value, Percent);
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
