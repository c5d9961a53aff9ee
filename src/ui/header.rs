//! The bar at the top: where to go, New game and the Menu.

use eframe::egui::{Rect, Ui};

use super::View;
use super::theme::{Space, Type};
use super::widgets::{Button, Icon, Look, fitted, row};
use crate::state::{
    Destination, PlayCommand, PrintCommand, Screen, SettingsCommand, ShareCommand, TeachCommand,
    Verb,
};
use crate::text::tr;

const PLACES: [Destination; 4] = [
    Destination::Play,
    Destination::Learn,
    Destination::Games,
    Destination::Rules,
];

pub fn show(view: &View, ui: &mut Ui, rect: Rect) {
    let here = section(view.state.nav.top());
    let tab = |place| Button::of(view, place).look(Look::Tab(Some(place) == here));
    let menu = Button::new(tr!("menu")).icon(Icon::Menu).look(Look::Quiet);
    let tools = vec![Button::of(view, Destination::NewGame), menu];
    let tools = view.bar(&mut row(ui, "header", rect), tools, |ui| {
        view.text(tr!("app-name"), Type::Headline).rows(1).show(ui);
        ui.add_space(view.space(Space::Gap));
        fitted(view, ui, PLACES.map(tab).into(), Space::Hair);
    });
    view.grouped_menu(&tools[1], || {
        let buttons = |group: Vec<Verb>| group.into_iter().map(|verb| Button::of(view, verb));
        let groups = menu_groups(view.state.nav.shows_play()).into_iter();
        groups.map(|group| buttons(group).collect()).collect()
    });
}

fn section(screen: &Screen) -> Option<Destination> {
    Some(match screen {
        Screen::Play | Screen::SetUp(_) => Destination::Play,
        Screen::Learn
        | Screen::Class(_)
        | Screen::Teaching(_)
        | Screen::LearnPage(_)
        | Screen::Learners(_)
        | Screen::Exercise(_) => Destination::Learn,
        Screen::Games(_) => Destination::Games,
        Screen::Rules(_) => Destination::Rules,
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
