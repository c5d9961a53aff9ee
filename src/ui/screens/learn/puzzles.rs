//! The drill, and the puzzles by grade.

use eframe::egui::{Align2, Ui, Vec2, vec2};

use super::banner;
use super::tiles::tile;
use crate::learn::progress::Item;
use crate::learn::puzzles::{Grade, puzzles};
use crate::state::Destination;
use crate::text::{coach, tr};
use crate::ui::View;
use crate::ui::theme::{FINGER, Space, Type};
use crate::ui::widgets::{Button, Icon};

pub fn show(view: &View, ui: &mut Ui) {
    let learner = view.state.progress.learner();
    let words = [
        tr!("learn-drill-best", streak = learner.best_streak),
        tr!("learn-drill"),
        tr!("learn-drill-blurb"),
    ];
    banner(
        view,
        ui,
        words,
        Button::new(tr!("learn-start")).sends(Destination::Drill),
        None,
    );

    let solved = |index: usize| learner.has_solved(&Item::puzzle(&puzzles()[index]));
    let next = (0..puzzles().len()).find(|&index| !solved(index));
    let (gap, room) = (view.space(Space::Tight), ui.available_width());
    let across = if room < 12.0 * (FINGER + gap) {
        8.0
    } else {
        12.0
    };
    let size = vec2(((room + gap) / across - gap).floor(), FINGER);
    for grade in Grade::ALL {
        let graded = (0..puzzles().len()).filter(|&index| puzzles()[index].grade == grade);
        view.heading(ui, coach::grade_name(grade));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = [gap; 2].into();
            for index in graded {
                chip(view, ui, size, index, solved(index), next == Some(index));
            }
        });
    }
}

fn chip(view: &View, ui: &mut Ui, size: Vec2, index: usize, solved: bool, is_next: bool) {
    let title = tr!(
        "exercise-puzzle",
        number = index + 1,
        total = puzzles().len()
    );
    let name = if solved {
        tr!("learn-tile-solved", title = title)
    } else {
        title
    };
    let rect = tile(view, ui, size, &name, is_next, Destination::Puzzle(index));
    let (painter, colors) = (ui.painter(), view.colors);
    if solved {
        Icon::Check.paint(painter, rect.center(), colors.good);
    } else {
        painter.text(
            rect.center(),
            Align2::CENTER_CENTER,
            index + 1,
            view.font(Type::Body),
            colors.text,
        );
    }
}
