//! The bar at the top: where to go, and the menus of the game in play.

use eframe::egui::{Rect, Ui};

use super::View;
use super::theme::{Space, Type};
use super::widgets::{
    Button, Look, cut_left, cut_right, cut_top, fitted, menu_bar, row, row_width,
};
use crate::record::Ending;
use crate::rules::Side;
use crate::state::{Destination, PlayCommand, Screen, SettingsCommand, ShareCommand, Verb};
use crate::text::tr;

/// Takes its room from the top of `area`: one row, or two in a portrait window.
pub fn show(view: &View, ui: &mut Ui, area: &mut Rect) {
    let height = view.scaled(46.0, 64.0);
    let tab =
        |place| Button::of(view, place).look(Look::Tab(place == section(view.state.nav.top())));
    let mut places = Vec::from(
        [
            Destination::Play,
            Destination::Learn,
            Destination::Games,
            Destination::Rules,
        ]
        .map(tab),
    );
    let menus = if view.state.nav.shows_play() {
        menus(view)
    } else {
        Vec::new()
    };
    let opener = |(title, _): &(String, _)| Button::opener(title.clone()).look(Look::Quiet);
    let mut tools: Vec<_> = menus.iter().map(opener).collect();
    let new_game = Button::of(view, Destination::NewGame);

    let mut places_room = cut_top(area, height);
    let tools_room = if view.is_portrait() {
        places.push(tab(Destination::Settings));
        match menus.is_empty() {
            true => places.push(new_game),
            false => tools.push(new_game),
        }
        cut_top(area, if menus.is_empty() { 0.0 } else { height })
    } else {
        tools.extend([new_game, tab(Destination::Settings)]);
        let (left, right) = (
            row_width(view, ui, &places, Space::Hair),
            row_width(view, ui, &tools, Space::Hair),
        );
        let name = view.text(tr!("app-name"), Type::Headline);
        let name_width = name.galley(ui, f32::INFINITY).size().x + view.space(Space::Wide);
        if name_width + left + right < places_room.width() {
            name.show(&mut row(ui, "name", cut_left(&mut places_room, name_width)));
        }
        let share = places_room.width() * right / (left + right);
        cut_right(&mut places_room, right.min(share))
    };
    fitted(
        view,
        &mut row(ui, "places", places_room),
        places,
        Space::Hair,
    );
    let openers = fitted(view, &mut row(ui, "tools", tools_room), tools, Space::Hair);
    menu_bar(view, &openers[..menus.len()], |index| {
        let verbs = menus[index].1.iter().cloned();
        verbs.map(|verb| Button::of(view, verb)).collect()
    });
}

fn section(screen: &Screen) -> Destination {
    match screen {
        Screen::Exercise(exercise) if exercise.kind.is_from_the_game() => Destination::Play,
        Screen::Learn
        | Screen::Teaching(_)
        | Screen::LearnPage(_)
        | Screen::Learners(_)
        | Screen::Exercise(_) => Destination::Learn,
        Screen::Games(_) => Destination::Games,
        Screen::Rules(_) => Destination::Rules,
        Screen::Settings | Screen::Keys | Screen::About => Destination::Settings,
        Screen::Play | Screen::SetUp(_) => Destination::Play,
        _ => Destination::NewGame,
    }
}

fn menus(view: &View) -> Vec<(String, Vec<Verb>)> {
    let players = &view.state.play.game().players;
    let people = Side::BOTH
        .into_iter()
        .filter(|&side| players[side].computer.is_none());
    let mut game = vec![
        Destination::Players.into(),
        PlayCommand::Review.into(),
        PlayCommand::ReplayGame.into(),
        PlayCommand::Note.into(),
        PlayCommand::Finish.into(),
    ];
    game.extend(people.map(|side| PlayCommand::End(Ending::Resigned(side)).into()));
    let board = vec![
        Destination::SetUp.into(),
        crate::state::TeachCommand::MakeExercise.into(),
        Destination::Classroom.into(),
        SettingsCommand::FaceToFace.into(),
        SettingsCommand::Flip.into(),
        PlayCommand::Values.into(),
    ];
    let share = vec![
        ShareCommand::Open.into(),
        ShareCommand::SaveCopy.into(),
        PlayCommand::CopyMoves.into(),
        ShareCommand::CopyPosition.into(),
        ShareCommand::Paste.into(),
        ShareCommand::Diagram.into(),
        ShareCommand::Sheet.into(),
        ShareCommand::PrintGame.into(),
    ];
    vec![
        (tr!("menu-game"), game),
        (tr!("menu-board"), board),
        (tr!("menu-share"), share),
    ]
}
