//! A chapter as a path of pictures with one next step, and the pages that stand behind the first.

mod finished;
mod mistakes;
mod puzzles;
mod stars;
mod teacher;
mod tiles;

use eframe::egui::{Rect, Ui, vec2};

pub use stars::paint_stars;

use super::learners::shown_name;
use super::parts::{page, scrolling};
use crate::learn::course::{Chapter, course};
use crate::learn::progress::{Name, Stars};
use crate::state::{Destination, LearnCommand, LearnPage, Verb};
use crate::text::{lessons, tr};
use crate::ui::View;
use crate::ui::theme::{Space, Type};
use crate::ui::widgets::{Button, Icon, Look, column, cut_right, flush_right, row};
use tiles::Picture;

pub fn show(view: &View, ui: &mut Ui, area: Rect) {
    let area = area.shrink2(vec2(((area.width() - 1216.0) / 2.0).max(0.0).floor(), 0.0));
    scrolling(ui, area, |ui| {
        ui.spacing_mut().item_spacing = [view.space(Space::Wide); 2].into();
        let top = ui.cursor().top();
        if view.state.progress.names().next().is_some() {
            players(view, ui);
        }
        next_lesson(view, ui, None);
        heading(view, ui, Chapter::Basics);
        let behind = view.scaled(48.0, 68.0);
        let left = area.height() - (ui.cursor().top() - top);
        path(
            view,
            ui,
            Chapter::Basics,
            left - behind - view.space(Space::Wide),
        );
        pages(view, ui, behind);
    });
}

pub fn show_page(view: &View, ui: &mut Ui, area: Rect, which: LearnPage) {
    let contents = |ui: &mut Ui| match which {
        LearnPage::Chapter(chapter) => {
            next_lesson(view, ui, Some(chapter));
            path(view, ui, chapter, f32::INFINITY);
        }
        LearnPage::Puzzles => puzzles::show(view, ui),
        LearnPage::Mistakes => mistakes::show(view, ui),
        LearnPage::Teacher => teacher::show(view, ui),
        LearnPage::Finished(_) => {}
    };
    if let LearnPage::Finished(chapter) = which {
        return finished::show(view, ui, area, chapter);
    }
    let area = page(view, ui, area, page_name(which), |ui| back(view, ui));
    scrolling(ui, area, contents);
}

pub(super) fn back(view: &View, ui: &mut Ui) {
    Button::of(view, Verb::Back)
        .label(tr!("learn-back"))
        .show(view, ui);
}

fn page_name(which: LearnPage) -> String {
    match which {
        LearnPage::Chapter(chapter) | LearnPage::Finished(chapter) => {
            lessons::chapter_name(chapter)
        }
        LearnPage::Puzzles => tr!("learn-puzzles"),
        LearnPage::Mistakes => tr!("learn-mistakes"),
        LearnPage::Teacher => tr!("learn-teacher"),
    }
}

/// Everyone's name, so that a change of learner is one click.
fn players(view: &View, ui: &mut Ui) {
    let progress = &view.state.progress;
    let nameless = Name::default();
    let in_use = progress.current == nameless || progress.players.contains_key(&nameless);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = [view.space(Space::Tight); 2].into();
        ui.set_row_height(view.control_height());
        view.text(tr!("learners-title"), Type::Strong).show(ui);
        ui.add_space(view.space(Space::Gap));
        for name in in_use
            .then_some(&nameless)
            .into_iter()
            .chain(progress.names())
        {
            let chosen = *name == progress.current;
            let chip = Button::new(shown_name(name)).sends(LearnCommand::Choose(name.clone()));
            let chip = if chosen { chip.icon(Icon::Check) } else { chip };
            chip.look(Look::Tab(chosen)).show(view, ui);
        }
        Button::new(tr!("learners-change"))
            .sends(Destination::Learners)
            .look(Look::Link)
            .show(view, ui);
    });
}

/// The first lesson that is not done, in this chapter or in the whole course.
fn next_lesson(view: &View, ui: &mut Ui, chapter: Option<Chapter>) {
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
fn banner(view: &View, ui: &mut Ui, words: [String; 3], button: Button, aside: Option<Button>) {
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
    let height: f32 = lines
        .iter()
        .map(|line| line.galley(ui, inner.width()).size().y)
        .sum();
    let ui = &mut column(
        ui,
        "banner",
        inner.with_min_y((inner.center().y - height / 2.0).round()),
    );
    ui.spacing_mut().item_spacing.y = 0.0;
    for line in lines {
        line.show(ui);
    }
}

fn heading(view: &View, ui: &mut Ui, chapter: Chapter) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), view.scaled(18.0, 26.0)));
    view.heading(
        &mut row(ui, "chapter", rect),
        lessons::chapter_name(chapter),
    );
    flush_right(ui, "count", rect, |ui| {
        view.aside(ui, lessons_done(view, chapter))
    });
}

fn lessons_done(view: &View, chapter: Chapter) -> String {
    let learner = view.state.progress.learner();
    let done = chapter
        .lessons()
        .filter(|(_, lesson)| learner.stars(lesson).is_some());
    tr!(
        "learn-count",
        done = done.count(),
        total = chapter.lessons().count()
    )
}

fn path(view: &View, ui: &mut Ui, chapter: Chapter, room: f32) {
    let learner = view.state.progress.learner();
    let next = learner.next_lesson(Some(chapter));
    let pictures = chapter.lessons().map(|(index, lesson)| {
        let (board, ringed) = lesson.picture();
        Picture {
            board,
            ringed,
            title: lessons::title(lesson),
            stars: Some(learner.stars(lesson).map_or(0, Stars::count)),
            is_next: next == Some(index),
            opens: Destination::Lesson(index).into(),
        }
    });
    tiles::pictures(view, ui, &pictures.collect::<Vec<_>>(), room);
}

fn pages(view: &View, ui: &mut Ui, height: f32) {
    let learner = view.state.progress.learner();
    let pages = [
        LearnPage::Chapter(Chapter::Tactics),
        LearnPage::Puzzles,
        LearnPage::Mistakes,
        LearnPage::Chapter(Chapter::Family),
        LearnPage::Teacher,
    ];
    let entry = |which| {
        let name = match (which, learner.mistakes_due().len()) {
            (LearnPage::Mistakes, due @ 1..) => tr!("learn-mistakes-due", mistakes = due),
            _ => page_name(which),
        };
        (name, Destination::LearnPage(which), Type::Heading)
    };
    let mut entries = Vec::from(pages.map(entry));
    entries.push((tr!("teach-title"), Destination::Teachers, Type::Aside));
    let across = if view.is_portrait() { 3 } else { entries.len() };
    let gap = ui.spacing().item_spacing.x;
    let size = vec2(
        ((ui.available_width() + gap) / across as f32 - gap).floor(),
        height,
    );
    for entries in entries.chunks(across) {
        ui.horizontal(|ui| {
            for (name, opens, role) in entries {
                let rect = tiles::tile(view, ui, size, name, false, *opens);
                let label = view.text(name, *role).rows(1).galley(ui, size.x - 16.0);
                ui.painter()
                    .galley(rect.center() - label.size() / 2.0, label, view.colors.text);
            }
        });
    }
}
