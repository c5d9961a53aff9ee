//! A small board that plays an example, with its buttons and a sentence on each step.

use eframe::egui::{Id, Pos2, Rect, Ui, vec2};

use crate::playback::{Playback, Transport};
use crate::rules::Rules;
use crate::state::Verb;
use crate::text::story::Story;
use crate::text::{Names, tr};
use crate::ui::board::{Geometry, Scene};
use crate::ui::stage::{Seat, Stores, marks_of_example, show_slab};
use crate::ui::{Button, Icon, TIGHT, Type, View, cut_bottom, row};

/// Room for a button, or for two lines of a sentence.
fn strip_height(view: &View) -> f32 {
    view.control_height().max(40.0)
}

/// The most height that it can use.
pub fn height(view: &View, rules: Rules, width: f32) -> f32 {
    let room = Rect::from_min_size(Pos2::ZERO, vec2(width, view.scaled(290.0, 350.0)));
    let board = Geometry::new(rules, room, false).board.height();
    (board + view.wide + strip_height(view)).round()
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
    cut_bottom(&mut rect, view.wide);
    if ui.is_rect_visible(rect) {
        let ui = &row(ui, &format!("{name} board"), rect);
        table(view, ui, rect, playback);
    }
    strip.spacing_mut().item_spacing.x = view.gap;
    let run = match playback.is_moving() {
        true => Button::new(tr!("verb-pause")).icon(Icon::Pause),
        false => Button::new(tr!("rules-watch")).icon(Icon::Resume),
    };
    let run = run.width(100.0).sends(command(Transport::PauseOrResume));
    let first = run.about(name).show(view, strip).id;
    for step in [Transport::Back, Transport::Forward] {
        let button = Button::of(view, step).icon_only().sends(command(step));
        view.count_each_click(button.about(name).show(view, strip).clicked());
    }
    strip.add_space(TIGHT);
    let sentence = Story::of_step(playback, &Names::default(), false).headline;
    view.text(sentence, Type::Body).rows(2).show(strip);
    first
}

/// The slab alone.
pub fn table(view: &View, ui: &Ui, rect: Rect, playback: &Playback) {
    let (script, frame) = (playback.script(), playback.frame());
    let geometry = Geometry::new(frame.to.rules(), rect, false);
    let scene = Scene::new(view, ui.painter(), geometry, frame);
    let is_over = playback.is_finished();
    let shown = if is_over { script.after } else { script.before };
    let setup = shown.position.setup().with_turn(shown.to_move());
    show_slab(&scene, ui, Stores::Race, |side| {
        Seat::at(&scene, &setup, side)
    });
    scene.paint(&marks_of_example(playback, &scene.frame));
}
