//! The bar at the top: where to go, New game and the Menu.

use eframe::egui::{Rect, Ui, Vec2, vec2};
use eframe::epaint::EllipseShape;

use crate::state::{Destination, PlayCommand, PrintCommand, Screen, SettingsCommand, ShareCommand};
use crate::ui::{Button, HAIR, Icon, Look, Type, View, cut_top, fitted, row, tr};

/// Each seed's place from the emblem's middle, as a share of its size, and how it is turned.
const EMBLEM_SEEDS: [(Vec2, f32); 4] = [
    (vec2(-0.11, -0.16), -25.0),
    (vec2(0.17, -0.07), 70.0),
    (vec2(-0.17, 0.1), 10.0),
    (vec2(0.1, 0.19), -18.0),
];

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
        emblem(view, ui);
        view.label(tr!("family-anywoli-name"), Type::Heading)
            .show(ui);
        ui.add_space(view.wide);
        fitted(view, ui, [Play, Learn, Games, Rules].map(tab).into(), HAIR);
    });
}

/// The app's icon: a hole with four seeds.
fn emblem(view: &View, ui: &mut Ui) {
    let (colors, size) = (view.colors, view.scaled(26.0, 30.0));
    let (_, rect) = ui.allocate_space(Vec2::splat(size));
    let (painter, side) = (ui.painter(), rect.translate(vec2(0.0, HAIR)));
    painter.rect_filled(side, size * 0.24, colors.wood_side);
    painter.rect_filled(rect, size * 0.24, colors.wood);
    painter.circle_filled(rect.center(), size * 0.4, colors.ink);
    for ((place, degrees), color) in EMBLEM_SEEDS.into_iter().zip(colors.seeds) {
        let centre = rect.center() + place * size;
        let seed = EllipseShape::filled(centre, vec2(0.135, 0.1) * size, color);
        painter.add(seed.with_angle(degrees.to_radians()));
    }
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
