//! A small board that plays an example, with its buttons and a sentence on each step.

use eframe::egui::{Align2, Id, Pos2, Rect, Ui, vec2};

use crate::playback::{Place, Playback, Transport};
use crate::rules::{BySide, Rules};
use crate::state::Verb;
use crate::text::story::Story;
use crate::text::{self, Names, tr};
use crate::ui::View;
use crate::ui::board::{self, Geometry, Overlay};
use crate::ui::theme::{Space, Type};
use crate::ui::widgets::{
    Button, Icon, cut_bottom, cut_left, cut_right, cut_top, paint_marker, row,
};

const BAR: f32 = 26.0;
/// From one hole to the next.
const CROWDED: f32 = 46.0;

/// Room for a button, or for two lines of a sentence.
fn strip_height(view: &View) -> f32 {
    view.control_height().max(40.0)
}

/// The most height that it can use. A board whose labels would crowd each other stands on end.
pub fn height(view: &View, rules: Rules, width: f32) -> f32 {
    let room = Rect::from_min_size(Pos2::ZERO, vec2(width, view.scaled(210.0, 280.0)));
    let lying = Geometry::new(rules, room, BySide::from_fn(|_| room), false);
    let board = if lying.pitch < CROWDED {
        width
    } else {
        lying.board.height()
    };
    (board + 2.0 * BAR + strip_height(view) + 4.0 * view.space(Space::Gap)).round()
}

/// `name` tells its buttons from another board's. Returns the id of the first.
pub fn show(
    view: &View,
    ui: &mut Ui,
    mut rect: Rect,
    (name, playback): (&str, &Playback),
    command: impl Fn(Transport) -> Verb,
) -> Id {
    let strip = &mut row(ui, name, cut_bottom(&mut rect, strip_height(view)));
    cut_bottom(&mut rect, view.space(Space::Gap));
    if ui.is_rect_visible(rect) {
        table(view, ui, rect, playback);
    }
    strip.spacing_mut().item_spacing.x = view.space(Space::Gap);
    let (run, icon) = match playback.is_moving() {
        true => (tr!("verb-pause"), Icon::Pause),
        false => (tr!("rules-watch"), Icon::Resume),
    };
    let buttons = [
        (run, icon, Transport::PauseOrResume),
        (tr!("verb-back"), Icon::StepBack, Transport::Back),
        (tr!("verb-forward"), Icon::StepForward, Transport::Forward),
    ];
    let [first, ..] = buttons.map(|(label, icon, transport)| {
        let spoken = tr!("rules-button", button = &label, rule = name);
        let button = Button::new(label).name(spoken).icon(icon);
        let button = match transport {
            Transport::PauseOrResume => button.width(100.0),
            _ => button.icon_only(true),
        };
        let response = button.sends(command(transport)).show(view, strip);
        view.count_each_click(response.clicked() && transport != Transport::PauseOrResume);
        response.id
    });
    strip.add_space(view.space(Space::Tight));
    let sentence = Story::of_step(playback, &Names::default(), false).headline;
    view.text(sentence, Type::Body).rows(2).show(strip);
    first
}

fn table(view: &View, ui: &Ui, mut rect: Rect, playback: &Playback) {
    let (colors, painter, gap) = (view.colors, ui.painter(), view.space(Space::Gap));
    let bars = BySide {
        north: cut_top(&mut rect, BAR),
        south: cut_bottom(&mut rect, BAR),
    };
    cut_top(&mut rect, gap);
    cut_bottom(&mut rect, 2.0 * gap);
    let frame = board::steadied(view, playback.frame());
    let stores = BySide::from_fn(|side| {
        let (mut bar, accent) = (bars[side], colors.accent[side]);
        let marker = cut_left(&mut bar, 22.0).left_center() + vec2(8.0, 0.0);
        paint_marker(painter, side, marker, 7.0, accent);
        let name = view.text(text::side_name(side), Type::Strong).rows(1);
        name.paint(painter, cut_left(&mut bar, 58.0), Align2::LEFT_CENTER);
        cut_left(&mut bar, view.space(Space::Tight));
        painter.text(
            cut_right(&mut bar, 38.0).right_center(),
            Align2::RIGHT_CENTER,
            frame.count(Place::Store(side)),
            view.font(Type::Heading),
            accent,
        );
        bar
    });
    let geometry = match rect.height() > rect.width() * 0.95 {
        true => Geometry::filling(
            frame.to.rules(),
            rect,
            stores,
            false,
            rect.height() > rect.width() * 0.9,
        ),
        false => Geometry::new(frame.to.rules(), rect, stores, false),
    };
    board::paint(view, painter, &geometry, &frame, Overlay::default());
}
