//! The bar at the top: where to go, New game and the Menu.

use eframe::egui::{Rect, Ui};

use crate::rules::CAPTURE_SEEDS;
use crate::state::{Destination, PlayCommand, PrintCommand, Screen, SettingsCommand, ShareCommand};
use crate::ui::{Button, Emblem, HAIR, Icon, Look, Type, View, cut_top, fitted, row, tr};

/// Takes its room off the top of `area`.
pub fn show(view: &View, ui: &mut Ui, area: &mut Rect) {
    use Destination::{Games, Learn, Play, Rules};
    let rect = cut_top(area, view.scaled(46.0, 60.0));
    // A slab sets itself off from the header, where a page needs a line and some air.
    if !view.has_board() {
        let across = ui.ctx().content_rect().x_range();
        let line = (1.0, view.colors.button_edge.gamma_multiply(0.45));
        ui.painter().hline(across, rect.bottom(), line);
        cut_top(area, view.scaled(10.0, 18.0));
    }
    let here = section(view.state.nav.top());
    let tab = |place| Button::of(view, place).look(Look::Tab(Some(place) == here));
    let menu = Button::new(tr!("menu")).icon(Icon::Menu).quiet();
    let tools = [
        Button::of(view, Destination::NewGame),
        menu.groups(menu_groups(view)),
    ];
    view.bar(&mut row(ui, "header", rect), tools, |ui| {
        view.plaque(ui, view.scaled(26.0, 30.0), Emblem::Hole(CAPTURE_SEEDS));
        view.label(tr!("family-anywoli-name"), Type::Heading)
            .show(ui);
        ui.add_space(view.wide);
        fitted(view, ui, [Play, Learn, Games, Rules].map(tab).into(), HAIR);
    });
}

fn section(screen: &Screen) -> Option<Destination> {
    use Screen::*;

    Some(match screen {
        Play | SetUp(_) => Destination::Play,
        Learn | Class(_) | Teaching(_) | LearnPage(_) | Learners(_) | Newcomer(_) | Exercise(_) => {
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
