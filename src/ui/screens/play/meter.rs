//! What each player has, and what is still to win.

use eframe::egui::{Rect, Stroke, Ui};

use crate::playback::Place;
use crate::rules::Side;
use crate::text::story::table;
use crate::ui::View;
use crate::ui::theme::{Space, Type};
use crate::ui::widgets::{cut_top, row};

const LONGEST: f32 = 460.0;
const THICKNESS: f32 = 8.0;

pub fn show(view: &View, ui: &mut Ui, mut rect: Rect) {
    let (play, colors, painter) = (&view.state.play, view.colors, ui.painter());
    let (frame, standing) = (play.stage.frame(), play.stage.shown_standing());
    let (rules, starter) = (standing.position.rules(), standing.position.starter());
    cut_top(&mut rect, view.space(Space::Tight));
    let mut bar = cut_top(&mut rect, THICKNESS);
    bar.set_width(bar.width().min(LONGEST));
    painter.rect_filled(bar, THICKNESS / 2.0, colors.button_hover);
    let per_seed = bar.width() / f32::from(rules.total_seeds());
    for side in Side::BOTH {
        let held = frame.count(Place::Store(side)) as f32;
        let to_come = if side == starter && standing.to_move().is_some() {
            rules.starters_seeds()
        } else {
            0
        };
        for (seeds, strength) in [(held + f32::from(to_come), 0.4), (held, 1.0)] {
            let length = (seeds * per_seed).min(bar.width());
            let part = match side {
                Side::South => bar.with_max_x(bar.left() + length),
                Side::North => bar.with_min_x(bar.right() - length),
            };
            painter.rect_filled(
                part,
                THICKNESS / 2.0,
                colors.accent[side].gamma_multiply(strength),
            );
        }
    }
    painter.vline(
        bar.center().x,
        bar.y_range().expand(3.0),
        Stroke::new(1.5, colors.text),
    );
    let words = view
        .text(table::stakes(view.state, &frame), Type::Small)
        .rows(2);
    words.show(&mut row(ui, "stakes", rect));
}

/// For where there is room for one short line.
pub fn show_words(view: &View, ui: &mut Ui, rect: Rect) {
    let play = &view.state.play;
    let words = table::still_to_win(play, &play.stage.frame()).unwrap_or_default();
    view.text(words, Type::Small).line(ui, "stakes", rect);
}
