//! The words and controls of a player across the table, the right way up for them.

use std::f32::consts::PI;

use eframe::egui::layers::ShapeIdx;
use eframe::egui::{Align2, Pos2, Rect, Shape, Ui};

use crate::ui::{Button, Text, View, cut_left, cut_right, cut_top, row, row_width};

/// The most of the width that the buttons may take.
const MOST_FOR_BUTTONS: f32 = 0.55;

/// That player's buttons, from their left to their right. The words go between the two.
#[derive(Default)]
pub struct Across {
    pub steps: Vec<Button>,
    pub buttons: Vec<Button>,
}

/// Each line has its height. The buttons keep to the two ends, so that none moves under a finger.
pub fn show(view: &View, ui: &mut Ui, mut rect: Rect, lines: Vec<(Text, f32)>, controls: Across) {
    let Across { steps, buttons } = controls;
    let room = |buttons: &[Button]| match buttons {
        [] => 0.0,
        _ => row_width(view, ui, buttons, view.gap) + view.wide,
    };
    let (for_steps, for_buttons) = (room(&steps), room(&buttons));
    let squeeze = ((rect.width() * MOST_FOR_BUTTONS - for_steps) / for_buttons).clamp(0.3, 1.0);
    let their_left = cut_right(&mut rect, for_steps);
    let their_left = their_left.with_min_x(their_left.left() + view.wide);
    let their_right = cut_left(&mut rect, for_buttons * squeeze);
    show_buttons(view, &mut row(ui, "far steps", their_left), steps, 1.0);
    show_buttons(
        view,
        &mut row(ui, "far buttons", their_right),
        buttons,
        squeeze,
    );
    turned(ui, |ui| {
        let mut rest = rect;
        for (text, height) in lines {
            let room = cut_top(&mut rest, height);
            text.rows(1).paint(ui.painter(), room, Align2::LEFT_TOP);
        }
        rect
    });
}

fn show_buttons(view: &View, row: &mut Ui, buttons: Vec<Button>, squeeze: f32) {
    row.spacing_mut().item_spacing.x = view.gap * squeeze;
    for button in buttons.into_iter().rev() {
        let width = button.natural_width(view, row) * squeeze;
        turned(row, |ui| button.width(width).show(view, ui).rect);
    }
}

/// Turns all that `paint` draws upside down, within the rectangle that it returns.
fn turned(ui: &mut Ui, paint: impl FnOnce(&mut Ui) -> Rect) {
    let layer = ui.layer_id();
    let first = ui.ctx().graphics_mut(|all| all.entry(layer).next_idx());
    let pivot = paint(ui).center();
    ui.ctx().graphics_mut(|all| {
        let shapes = all.entry(layer);
        for index in first.0..shapes.next_idx().0 {
            shapes.mutate_shape(ShapeIdx(index), |it| turn(&mut it.shape, pivot));
        }
    });
}

fn turn(shape: &mut Shape, pivot: Pos2) {
    let opposite = |at: Pos2| pivot - (at - pivot);
    match shape {
        Shape::Rect(it) => {
            it.rect = Rect::from_two_pos(opposite(it.rect.min), opposite(it.rect.max))
        }
        Shape::Circle(it) => it.center = opposite(it.center),
        Shape::Path(it) => it.points.iter_mut().for_each(|at| *at = opposite(*at)),
        Shape::Text(it) => (it.pos, it.angle) = (opposite(it.pos), it.angle + PI),
        // Words and buttons are drawn with no others.
        _ => {}
    }
}
