//! The one obvious next step, at the top of a page.

use eframe::egui::{Align, Ui, vec2};

use crate::learn::course::{Chapter, course};
use crate::state::Destination;
use crate::text::{lessons, tr};
use crate::ui::View;
use crate::ui::theme::{Space, Type};
use crate::ui::widgets::{Button, Look, cut_right, flush_right, row, stacked};

/// The first lesson that is not done, in this chapter or in the whole course.
pub fn next_lesson(view: &View, ui: &mut Ui, chapter: Option<Chapter>) {
    let (progress, learner) = (&view.state.progress, view.state.progress.learner());
    let (words, button) = match learner.next_lesson(chapter) {
        Some(index) => {
            let lesson = &course()[index];
            let label = match course()
                .iter()
                .any(|lesson| learner.stars(lesson).is_some())
            {
                true => tr!("learn-go-on"),
                false => tr!("learn-start"),
            };
            let words = [
                tr!("learn-next"),
                lessons::title(lesson),
                lessons::blurb(lesson),
            ];
            (words, Button::new(label).sends(Destination::Lesson(index)))
        }
        None => (
            [
                String::new(),
                tr!("learn-all-done"),
                tr!("learn-all-done-blurb"),
            ],
            Button::of(view, Destination::FirstGame),
        ),
    };
    let asks_name = chapter.is_none() && progress.names().next().is_none();
    let beside = asks_name && ui.available_width() > 700.0;
    let who = || {
        Button::new(tr!("learners-title"))
            .sends(Destination::Learners)
            .look(Look::Quiet)
    };
    if asks_name && !beside {
        who().show(view, ui);
    }
    banner(view, ui, words, button, beside.then(who));
}

/// A wide card with a caption, a title, a line about it, and the button that begins it.
pub fn banner(view: &View, ui: &mut Ui, words: [String; 3], button: Button, aside: Option<Button>) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), view.scaled(84.0, 122.0)));
    let mut inner = view.card(ui, rect);
    let place = cut_right(&mut inner, view.scaled(150.0, 200.0));
    let button = button
        .look(Look::Primary)
        .width(place.width())
        .height(view.scaled(44.0, 56.0));
    button.show(view, &mut row(ui, "begin", place));
    cut_right(&mut inner, view.space(Space::Wide));
    if let Some(aside) = aside {
        inner = flush_right(ui, "aside", inner, |ui| drop(aside.show(view, ui)));
    }
    let roles = [Type::Caption, Type::Title, Type::Reading];
    let lines = words
        .into_iter()
        .zip(roles)
        .filter(|(line, _)| !line.is_empty());
    let lines: Vec<_> = lines
        .map(|(line, role)| match role {
            Type::Title => view.text(line, role).rows(1),
            _ => view.text(line, role).color(view.colors.muted).rows(1),
        })
        .collect();
    stacked(ui, "banner", inner, Align::LEFT, lines);
}
