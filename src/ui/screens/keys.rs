//! The list of keys.

use eframe::egui::{Rect, Ui, vec2};

use super::parts::{page, scrolling};
use crate::playback::Transport;
use crate::state::{StageCommand, Verb};
use crate::text::story::labels;
use crate::text::{list, tr};
use crate::ui::View;
use crate::ui::shortcuts::{SHORTCUTS, shortcut_name};
use crate::ui::theme::{Space, Type};
use crate::ui::widgets::{Button, cut_left};

pub fn show(view: &View, ui: &mut Ui, mut area: Rect) {
    let back = Button::of(view, Verb::Back);
    page(view, ui, &mut area, tr!("screen-keys"), vec![back]);
    let mut lines = vec![
        (tr!("keys-holes"), tr!("keys-holes-what")),
        (tr!("keys-other-row"), tr!("keys-other-row-what")),
        (tr!("keys-tab"), tr!("keys-tab-what")),
    ];
    lines.extend(SHORTCUTS.iter().map(|&(shortcuts, verbs)| {
        let keys: Vec<_> = shortcuts
            .iter()
            .map(|shortcut| shortcut_name(shortcut, ui.ctx()))
            .collect();
        let what = match &verbs[0] {
            Verb::Stage(StageCommand::Transport(Transport::PauseOrResume)) => {
                tr!("keys-pause-what")
            }
            Verb::Stage(StageCommand::Transport(Transport::Back)) => tr!("verb-back"),
            Verb::Back => tr!("keys-leave-what"),
            Verb::Exercise(_) => tr!("keys-continue-what"),
            verb => labels::label(verb, view.state).unwrap_or_default(),
        };
        (list(keys), what)
    }));
    scrolling(ui, area, |ui| {
        let count = if view.is_portrait() { 1 } else { 2 };
        ui.columns(count, |columns| {
            for (ui, lines) in columns
                .iter_mut()
                .zip(lines.chunks(lines.len().div_ceil(count)))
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
    cut_left(&mut rect, view.space(Space::Wide));
    let name = view.text(keys, Type::Strong).color(view.colors.primary());
    name.line(ui, keys, left);
    let what = view.text(what, Type::Body);
    what.line(ui, &format!("{keys} does"), rect);
}
