//! An exercise on the real board, with its question always in view beneath.

mod buttons;
mod marks;
mod words;

use eframe::egui::{Rect, Ui};

use crate::state::ExerciseScreen;
use crate::state::exercise::Kind;
use crate::state::teaching::NotePages;
use crate::ui::View;
use crate::ui::board::Overlay;
use crate::ui::stage::StageLayout;
use crate::ui::theme::{FINGER, Space};
use crate::ui::widgets::{cut_bottom, cut_right};

/// What a panel of the usual height holds in large type.
const USUAL_CHARS: usize = 240;

pub fn show(view: &View, ui: &mut Ui, area: Rect, exercise: &ExerciseScreen) {
    let (shown, upright) = (&exercise.attempt.stage, view.is_portrait());
    let roomy = upright || view.state.nav.is_projected();
    let chars = match &exercise.kind {
        Kind::Set(at) => {
            let most = if view.state.nav.is_projected() {
                NotePages::CHARS
            } else {
                usize::MAX
            };
            at.exercise().question.chars().count()
                + at.exercise().explanation.chars().take(most).count()
        }
        _ => 0,
    };
    let height = view.scaled(146.0, 188.0) * if roomy { 1.15 } else { 1.0 }
        + chars.saturating_sub(USUAL_CHARS) as f32 * if roomy { 0.3 } else { 0.11 }
        + if upright { 60.0 } else { 0.0 };
    let least = view.small_control_height()
        + view.control_height()
        + FINGER
        + 2.0 * view.space(Space::Margin);
    let stage = StageLayout::new(view, area, shown.game().rules(), height.max(least).round());
    let mut overlay = Overlay::default();
    if shown.is_at_rest() {
        marks::mark(view, &stage.geometry, exercise, &mut overlay);
    }
    let story = stage.show_table(view, ui, shown, overlay);

    let mut inner = view.card(ui, stage.panel);
    let buttons = match upright {
        true => cut_bottom(&mut inner, FINGER),
        false => cut_right(&mut inner, view.scaled(200.0, 230.0)),
    };
    let gap = view.space(Space::Wide);
    match upright {
        true => cut_bottom(&mut inner, gap),
        false => cut_right(&mut inner, 2.0 * gap),
    };
    words::show(view, ui, inner, exercise, &story);
    buttons::show(view, ui, buttons, exercise, &story);
}
