//! The bar at the top: where to go, and the tools of the game in play.

use eframe::egui::{Rect, Ui};

use super::View;
use super::widgets::{Button, Icon, Look, flush_right, menu, row};
use crate::record::Ending;
use crate::rules::Side;
use crate::state::{Destination, PlayCommand, Screen, SettingsCommand, ShareCommand, Verb};
use crate::text::tr;
use crate::ui::theme::{Space, Type};

/// The width from which every tool has its own button.
const WIDE: f32 = 1180.0;

pub fn show(view: &View, ui: &mut Ui, rect: Rect) {
    let state = view.state;
    let section = match state.nav.top() {
        Screen::Exercise(exercise) if exercise.kind.is_from_the_game() => Destination::Play,
        Screen::Play | Screen::Classroom | Screen::SetUp(_) | Screen::TypePath(_) => {
            Destination::Play
        }
        Screen::Learn | Screen::Exercise(_) => Destination::Learn,
        Screen::Games(_) => Destination::Games,
        Screen::Rules(_) => Destination::Rules,
        Screen::NewGame(_) => Destination::NewGame,
        Screen::Settings | Screen::Keys | Screen::About => Destination::Settings,
    };
    let tab = |place| Button::of(view, place).look(Look::Tab(place == section));
    let left = &mut row(ui, "places", rect);
    left.spacing_mut().item_spacing.x = view.space(Space::Hair);
    view.text(tr!("app-name"), Type::Headline).show(left);
    left.add_space(view.space(Space::Wide));
    for screen in [
        Destination::Play,
        Destination::Learn,
        Destination::Games,
        Destination::Rules,
    ] {
        tab(screen).show(view, left);
    }

    let tools = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = view.space(Space::Hair);
        if state.nav.shows_play() {
            let tool = |verb: Verb| Button::of(view, verb).look(Look::Quiet);
            tool(PlayCommand::Hint.into()).show(view, ui);
            tool(SettingsCommand::NextPreview.into()).show(view, ui);
            if rect.width() >= WIDE {
                tool(SettingsCommand::NextSpeed.into()).show(view, ui);
            }
            let more = Button::new(tr!("menu-more"))
                .icon(Icon::Down)
                .look(Look::Quiet)
                .show(view, ui);
            menu(&more, |ui| items(view, ui));
            ui.add_space(view.space(Space::Gap));
        }
        Button::of(view, Destination::NewGame).show(view, ui);
        ui.add_space(view.space(Space::Tight));
        tab(Destination::Settings).show(view, ui);
    };
    flush_right(ui, "tools", rect, tools);
}

fn items(view: &View, ui: &mut Ui) {
    let groups: [(String, &[Verb]); 3] = [
        (
            tr!("menu-game"),
            &[
                PlayCommand::ReplayGame.into(),
                PlayCommand::Review.into(),
                PlayCommand::Note.into(),
                PlayCommand::Promote.into(),
                PlayCommand::DeleteVariation.into(),
                PlayCommand::End(Ending::Agreed).into(),
                PlayCommand::End(Ending::Called).into(),
                PlayCommand::End(Ending::Resigned(Side::South)).into(),
                PlayCommand::End(Ending::Resigned(Side::North)).into(),
            ],
        ),
        (
            tr!("menu-board"),
            &[
                SettingsCommand::Flip.into(),
                SettingsCommand::NextSpeed.into(),
                PlayCommand::Values.into(),
                Destination::SetUp.into(),
                Destination::Classroom.into(),
                Destination::Keys.into(),
            ],
        ),
        (
            tr!("menu-share"),
            &[
                ShareCommand::Open.into(),
                ShareCommand::SaveCopy.into(),
                PlayCommand::CopyMoves.into(),
                ShareCommand::CopyPosition.into(),
                ShareCommand::Paste.into(),
                ShareCommand::Diagram.into(),
                ShareCommand::Sheet.into(),
            ],
        ),
    ];
    ui.horizontal_top(|ui| {
        for (heading, verbs) in groups {
            ui.vertical(|ui| {
                ui.set_width(226.0);
                ui.horizontal(|ui| {
                    ui.add_space(view.space(Space::Wide));
                    view.text(heading, Type::Caption).show(ui);
                });
                ui.add_space(view.space(Space::Tight));
                for verb in verbs {
                    Button::of(view, verb.clone()).in_menu(226.0).show(view, ui);
                }
            });
        }
    });
}
