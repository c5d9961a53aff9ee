//! The bar at the top: where to go, New game and the Menu.

use eframe::egui::{Rect, Ui};

use crate::state::{Destination, PlayCommand, PrintCommand, Screen, SettingsCommand, ShareCommand};
use crate::ui::{Button, HAIR, Icon, Look, Type, View, fitted, row, tr};

pub fn show(view: &View, ui: &mut Ui, rect: Rect) {
    use Destination::{Games, Learn, Play, Rules};
    let here = section(view.state.nav.top());
    let tab = |place| Button::of(view, place).look(Look::Tab(Some(place) == here));
    let menu = Button::new(tr!("menu")).icon(Icon::Menu).quiet();
    let tools = [
        Button::of(view, Destination::NewGame),
        menu.groups(menu_groups(view)),
    ];
    view.bar(&mut row(ui, "header", rect), tools, |ui| {
        view.label(tr!("family-anywoli-name"), Type::Headline)
            .show(ui);
        ui.add_space(view.gap);
        fitted(view, ui, [Play, Learn, Games, Rules].map(tab).into(), HAIR);
    });
}

fn section(screen: &Screen) -> Option<Destination> {
    use Screen::*;

    Some(match screen {
        Play | SetUp(_) => Destination::Play,
        Learn | Class(_) | Teaching(_) | LearnPage(_) | Learners(_) | Exercise(_) => {
            Destination::Learn
        }
        Games(_) => Destination::Games,
        Rules(_) => Destination::Rules,
        _ => return None,
    })
}

fn menu_groups(view: &View) -> Vec<Vec<Button>> {
    let (open, settings) = (
        Button::of(view, ShareCommand::Open),
        Button::of(view, Destination::Settings),
    );
    if !view.state.nav.shows_play() {
        return vec![vec![open, settings]];
    }
    vec![
        vec![
            Button::of(view, Destination::Players),
            Button::of(view, PlayCommand::Values),
            Button::of(view, PlayCommand::AskHowToEnd),
        ],
        vec![
            Button::of(view, SettingsCommand::Flip),
            Button::of(view, SettingsCommand::FaceToFace),
            Button::of(view, Destination::Projector),
            Button::of(view, Destination::SetUp),
            Button::make_exercise(view),
        ],
        vec![
            open,
            Button::of(view, ShareCommand::SaveCopy),
            Button::of(view, PlayCommand::CopyMoves),
            Button::of(view, ShareCommand::Paste),
            Button::of(view, PrintCommand::Open(None)),
        ],
        vec![settings],
    ]
}
