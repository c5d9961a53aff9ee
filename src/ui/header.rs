//! The bar at the top: where to go, and the tools of the game in play.

use eframe::egui::{Rect, Ui};

use super::widgets::{Button, Icon, Look, Text, flush_right, menu, row};
use super::{View, theme};
use crate::record::Ending;
use crate::rules::Side;
use crate::state::{FileTask, Screen, Verb};
use crate::text::tr;

/// The width from which every tool has its own button.
const WIDE: f32 = 1180.0;

pub fn show(view: &View, ui: &mut Ui, rect: Rect) {
    let state = view.state;
    let section = match (state.screen, state.active_exercise()) {
        (_, Some(exercise)) => exercise.home(),
        (Screen::SetUp, _) => Screen::Play,
        (Screen::Keys | Screen::About, _) => Screen::Settings,
        (screen, _) => screen,
    };
    let tab = |screen| Button::of(view, Verb::Show(screen)).look(Look::Tab(screen == section));

    let left = &mut row(ui, "places", rect);
    left.spacing_mut().item_spacing.x = 2.0;
    Text::new(
        tr!("app-name"),
        theme::bold(view.scaled(20.0, 23.0)),
        view.colors.text,
    )
    .show(left);
    left.add_space(view.scaled(10.0, 18.0));
    for screen in [Screen::Play, Screen::Learn, Screen::Games, Screen::Rules] {
        tab(screen).show(view, left);
    }

    let tools = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        if state.screen == Screen::Play {
            let tool = |verb| Button::of(view, verb).look(Look::Quiet);
            tool(Verb::Hint).show(view, ui);
            tool(Verb::NextPreview).show(view, ui);
            if rect.width() >= WIDE {
                tool(Verb::NextSpeed).show(view, ui);
            }
            let more = Button::new(tr!("menu-more"))
                .icon(Icon::Down)
                .look(Look::Quiet)
                .show(view, ui);
            menu(&more, |ui| items(view, ui));
            ui.add_space(8.0);
        }
        Button::of(view, Verb::Show(Screen::NewGame)).show(view, ui);
        ui.add_space(4.0);
        tab(Screen::Settings).show(view, ui);
    };
    flush_right(ui, "tools", rect, tools);
}

fn items(view: &View, ui: &mut Ui) {
    let groups: [(String, &[Verb]); 3] = [
        (
            tr!("menu-game"),
            &[
                Verb::ReplayGame,
                Verb::Review,
                Verb::Note,
                Verb::Promote,
                Verb::DeleteVariation,
                Verb::End(Ending::Agreed),
                Verb::End(Ending::Called),
                Verb::End(Ending::Resigned(Side::South)),
                Verb::End(Ending::Resigned(Side::North)),
            ],
        ),
        (
            tr!("menu-board"),
            &[
                Verb::Flip,
                Verb::NextSpeed,
                Verb::Values,
                Verb::Show(Screen::SetUp),
                Verb::Show(Screen::Classroom),
                Verb::Show(Screen::Keys),
            ],
        ),
        (
            tr!("menu-share"),
            &[
                Verb::File(FileTask::Open),
                Verb::File(FileTask::SaveCopy),
                Verb::CopyMoves,
                Verb::CopyPosition,
                Verb::Paste,
                Verb::File(FileTask::Diagram),
                Verb::File(FileTask::Sheet),
            ],
        ),
    ];
    ui.horizontal_top(|ui| {
        for (heading, verbs) in groups {
            ui.vertical(|ui| {
                ui.set_width(226.0);
                ui.horizontal(|ui| {
                    ui.add_space(10.0);
                    Text::new(heading, theme::bold(13.0), view.colors.muted).show(ui);
                });
                ui.add_space(4.0);
                for &verb in verbs {
                    Button::of(view, verb).in_menu(226.0).show(view, ui);
                }
            });
        }
    });
}
