//! The preferences that have no control at the table, and the pages behind them: Keys and About.

use std::ops::RangeInclusive;

use eframe::egui::{Frame, Ui, vec2};

use crate::playback::{Speed, Transport};
use crate::state::{Destination, SettingsCommand, Verb};
use crate::storage::{Percent, Preview, Settings, ThemeChoice};
use crate::text::{language, tr};
use crate::ui::shortcuts::{SHORTCUTS, shortcut_name};
use crate::ui::{Button, HAIR, Look, SWITCH_WIDTH, TIGHT, Type, View, beside, grid, radius};

const PERCENT_STEP: u16 = 10;
/// Of a translation. More would push the other settings out of sight.
const MOST_FAULTS: usize = 5;

pub fn show(view: &View, ui: &mut Ui) {
    let mut settings = view.state.settings;
    let pages = [Destination::Keys, Destination::About];
    let mut tools = Vec::from(pages.map(|page| Button::of(view, page).quiet()));
    tools.push(Button::of(view, SettingsCommand::Defaults).quiet());
    tools.push(Button::back(view));
    view.page(ui, tr!("screen-settings"), tools, |ui| {
        ui.columns_const(|[left, right]| {
            // The language comes first, for whoever cannot read the rest.
            view.section(left, tr!("settings-language"), |ui| {
                view.line(ui, |ui| view.language_menu(ui, Look::Plain));
                view.language_note(ui);
                let spoken = language::spoken();
                let faults = spoken.iter().flat_map(|spoken| &spoken.faults);
                for fault in faults.take(MOST_FAULTS) {
                    view.aside(ui, fault.briefly());
                }
            });
            view.card(left, |ui| sowing(view, ui, &mut settings));
            view.card(right, |ui| look(view, ui, &mut settings));
            view.card(right, |ui| sound(view, ui, &mut settings));
        });
    });
    if settings != view.state.settings {
        view.send(SettingsCommand::Set(settings));
    }
}

fn switch(view: &View, ui: &mut Ui, (label, about): (String, String), on: &mut bool) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        *on ^= view.switch(ui, label, *on);
        ui.horizontal_top(|ui| {
            ui.add_space(SWITCH_WIDTH);
            view.aside(ui, about);
        });
    });
}

fn percent(
    view: &View,
    ui: &mut Ui,
    (label, value): (String, &mut Percent),
    range: RangeInclusive<Percent>,
) {
    let shown = tr!("percent", value = value.0);
    let range = range.start().0..=range.end().0;
    let wanted = view.form_line(ui, &label, |ui| {
        view.stepper(ui, &label, shown, (value.0, PERCENT_STEP), range)
    });
    *value = wanted.map_or(*value, Percent);
}

fn sowing(view: &View, ui: &mut Ui, settings: &mut Settings) {
    view.heading(ui, tr!("settings-sowing"));
    let speeds = [
        (Speed::Slow, tr!("speed-slow")),
        (Speed::Normal, tr!("speed-normal")),
        (Speed::Fast, tr!("speed-fast")),
        (Speed::Faster, tr!("speed-faster")),
        (Speed::Instant, tr!("speed-instant")),
    ];
    view.form_choice(ui, tr!("settings-speed"), &mut settings.speed, speeds);
    view.heading(ui, tr!("settings-help"));
    let previews = [
        (Preview::Off, tr!("preview-off")),
        (Preview::FirstLap, tr!("preview-first-lap")),
        (Preview::WholeMove, tr!("preview-whole-move")),
    ];
    view.form_choice(ui, tr!("settings-preview"), &mut settings.preview, previews);
    view.aside(ui, tr!("settings-preview-about"));
    let coach = (tr!("exercise-coach"), tr!("settings-coach-about"));
    switch(view, ui, coach, &mut settings.coach);
}

fn look(view: &View, ui: &mut Ui, settings: &mut Settings) {
    view.heading(ui, tr!("settings-look"));
    let themes = [
        (ThemeChoice::System, tr!("theme-system")),
        (ThemeChoice::Light, tr!("theme-light")),
        (ThemeChoice::Dark, tr!("theme-dark")),
    ];
    view.form_choice(ui, tr!("settings-theme"), &mut settings.theme, themes);
    let zoom = (tr!("settings-zoom"), &mut settings.zoom);
    percent(view, ui, zoom, Settings::ZOOMS);
    if settings.zoom > Settings::default().zoom {
        view.aside(ui, tr!("settings-zoom-about"));
    }
    let contrast = (tr!("settings-contrast"), tr!("settings-contrast-about"));
    switch(view, ui, contrast, &mut settings.high_contrast);
    let motion = (tr!("settings-motion"), tr!("settings-motion-about"));
    switch(view, ui, motion, &mut settings.reduced_motion);
}

fn sound(view: &View, ui: &mut Ui, settings: &mut Settings) {
    view.heading(ui, tr!("settings-sound"));
    let volume = (tr!("settings-volume"), &mut settings.volume);
    percent(view, ui, volume, Settings::VOLUMES);
    settings.muted ^= view.switch(ui, tr!("settings-mute"), settings.muted);
}

pub fn show_keys(view: &View, ui: &mut Ui) {
    let mut lines = vec![
        (vec![tr!("keys-holes")], tr!("keys-holes-what")),
        (vec![tr!("keys-other-row")], tr!("keys-other-row-what")),
        (vec![tr!("keys-tab")], tr!("keys-tab-what")),
    ];
    for (place, (command, keys)) in SHORTCUTS.iter().enumerate() {
        let what = match command.verb() {
            _ if SHORTCUTS[..place].iter().any(|(_, same)| same == keys) => continue,
            verb if verb == Transport::PauseOrResume.into() => {
                tr!("keys-pause-what")
            }
            Verb::Exercise(_) => tr!("keys-continue-what"),
            _ => command.label(view.state).words,
        };
        let keys = keys.iter().map(|key| shortcut_name(key, ui.ctx()));
        lines.push((keys.collect(), what));
    }
    let thirds = lines.chunks(lines.len().div_ceil(3));
    let back = Button::back(view);
    view.page(ui, tr!("screen-keys"), vec![back], |ui| {
        grid(ui, 3, thirds, |ui, third| {
            view.card(ui, |ui| {
                ui.spacing_mut().item_spacing = vec2(TIGHT, view.gap);
                for (keys, what) in third {
                    let caps = |ui: &mut Ui| key_caps(view, ui, keys);
                    beside(ui, ui.available_width() * 0.4, caps, |ui| {
                        ui.add_space(HAIR);
                        view.text(what, Type::Body).show(ui);
                    });
                }
            });
        });
    });
}

fn key_caps(view: &View, ui: &mut Ui, keys: &[String]) {
    let cap = Frame::new()
        .fill(view.colors.button)
        .stroke((1.0, view.colors.button_edge))
        .corner_radius(radius::CHIP)
        .inner_margin(vec2(view.gap, HAIR));
    ui.spacing_mut().item_spacing.y = HAIR;
    for key in keys {
        let key = view.label(key, Type::Caption).color(view.colors.text);
        cap.show(ui, |ui| key.show(ui));
    }
}

pub fn show_about(view: &View, ui: &mut Ui) {
    let fonts = include_str!("../../../assets/fonts/OFL.txt");
    let libraries = include_str!("../../../assets/packaging/libraries.txt");
    let licences = [
        (tr!("about-licence"), include_str!("../../../LICENSE")),
        (tr!("about-fonts"), fonts),
        (tr!("about-libraries"), libraries),
    ];
    let back = Button::back(view);
    view.page(ui, tr!("screen-about"), vec![back], |ui| {
        let version = env!("CARGO_PKG_VERSION");
        view.section(ui, tr!("about-version", version), |ui| {
            view.paragraph(ui, tr!("about-what"));
            view.language_note(ui);
        });
        for (heading, licence) in licences {
            view.section(ui, heading, |ui| {
                for paragraph in licence.replace('\r', "").trim().split("\n\n") {
                    view.aside(ui, paragraph.trim().replace('\n', " "));
                }
            });
        }
    });
}
