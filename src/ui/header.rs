//! The bar at the top: where to go, New game and the Menu.

use eframe::egui::{Rect, Ui};

use crate::state::{
    Destination, PlayCommand, PrintCommand, Screen, SettingsCommand, ShareCommand, TeachCommand,
    Verb,
};
use crate::ui::{Button, HAIR, Icon, Look, Type, View, fitted, row, tr};

pub fn show(view: &View, ui: &mut Ui, rect: Rect) {
    use Destination::{Games, Learn, Play, Rules};
    let here = section(view.state.nav.top());
    let tab = |place| Button::of(view, place).look(Look::Tab(Some(place) == here));
    let group = |verbs: Vec<Verb>| Vec::from_iter(verbs.into_iter().map(|it| Button::of(view, it)));
    let groups = menu_groups(view.state.nav.shows_play()).into_iter();
    let menu = Button::new(tr!("menu")).icon(Icon::Menu).quiet();
    let tools = [
        Button::of(view, Destination::NewGame),
        menu.groups(groups.map(group)),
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

fn menu_groups(at_the_table: bool) -> Vec<Vec<Verb>> {
    let (open, settings) = (ShareCommand::Open.into(), Destination::Settings.into());
    if !at_the_table {
        return vec![vec![open, settings]];
    }
    vec![
        vec![
            Destination::Players.into(),
            PlayCommand::Values.into(),
            PlayCommand::AskHowToEnd.into(),
        ],
        vec![
            SettingsCommand::Flip.into(),
            SettingsCommand::FaceToFace.into(),
            Destination::Classroom.into(),
            Destination::SetUp.into(),
            TeachCommand::MakeExercise.into(),
        ],
        vec![
            open,
            ShareCommand::SaveCopy.into(),
            PlayCommand::CopyMoves.into(),
            ShareCommand::Paste.into(),
            PrintCommand::Open(None).into(),
        ],
        vec![settings],
    ]
}
