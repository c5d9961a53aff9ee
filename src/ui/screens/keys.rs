//! The list of keys.

use eframe::egui::{Rect, Ui, vec2};

use super::parts::{page, scrolling};
use crate::playback::Transport;
use crate::state::Verb;
use crate::text::tr;
use crate::ui::shortcuts::{SHORTCUTS, shortcut_name};
use crate::ui::widgets::{Button, Text, cut_left, row};
use crate::ui::{View, theme, verbs};

pub fn show(view: &View, ui: &mut Ui, area: Rect) {
    let area = page(view, ui, area, |ui| {
        drop(Button::of(view, Verb::Leave).show(view, ui))
    });
    let mut lines = vec![
        (tr!("keys-holes"), tr!("keys-holes-what")),
        (tr!("keys-other-row"), tr!("keys-other-row-what")),
        (tr!("keys-capital"), tr!("keys-capital-what")),
        (tr!("keys-tab"), tr!("keys-tab-what")),
    ];
    lines.extend(SHORTCUTS.iter().map(|&(verb, shortcuts)| {
        let keys: Vec<_> = shortcuts
            .iter()
            .map(|shortcut| shortcut_name(shortcut, ui.ctx()))
            .collect();
        let what = match verb {
            Verb::Transport(Transport::PauseOrResume) => tr!("keys-pause-what"),
            Verb::Transport(Transport::Back) => tr!("keys-back-what"),
            Verb::Leave => tr!("keys-leave-what"),
            Verb::Continue => tr!("keys-continue-what"),
            Verb::NextPreview => tr!("settings-preview"),
            _ => verbs::label(verb, view.state),
        };
        (keys.join(", "), what)
    }));
    scrolling(ui, area, |ui| {
        ui.columns(2, |columns| {
            for (ui, lines) in columns
                .iter_mut()
                .zip(lines.chunks(lines.len().div_ceil(2)))
            {
                view.flowing_card(ui, |ui| {
                    lines
                        .iter()
                        .for_each(|(keys, what)| line(view, ui, keys, what))
                });
            }
        });
    });
}

fn line(view: &View, ui: &mut Ui, keys: &str, what: &str) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let (_, mut rect) = ui.allocate_space(vec2(ui.available_width(), view.scaled(24.0, 31.0)));
    let share = rect.width() * 0.42;
    let left = cut_left(&mut rect, share);
    cut_left(&mut rect, 12.0);
    Text::new(keys, theme::bold(15.0), view.colors.primary())
        .rows(1)
        .shrink_to(11.0)
        .show(&mut row(ui, keys, left));
    Text::new(what, theme::regular(15.0), view.colors.text)
        .rows(1)
        .shrink_to(11.0)
        .show(&mut row(ui, &format!("{keys} does"), rect));
}
