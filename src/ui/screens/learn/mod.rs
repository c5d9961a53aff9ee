//! A chapter as a path of pictures with one next step, and the pages that stand behind the first.

mod banner;
mod finished;
mod mistakes;
mod puzzles;
mod stars;
mod teacher;
mod tiles;

use eframe::egui::{Align2, Rect, Ui, vec2};

pub use stars::paint_stars;

use super::parts::{WIDEST_PAGE, page, scrolling};
use crate::learn::course::Chapter;
use crate::learn::progress::Stars;
use crate::state::{Destination, LearnPage, Verb};
use crate::text::story::games::person;
use crate::text::{lessons, tr};
use crate::ui::View;
use crate::ui::theme::{Space, Type};
use crate::ui::widgets::{Button, flush_right, narrowed, row};
use banner::{banner, next_lesson};
use tiles::Picture;

pub fn show(view: &View, ui: &mut Ui, area: Rect) {
    scrolling(ui, narrowed(area, WIDEST_PAGE), |ui| {
        ui.spacing_mut().item_spacing = [view.space(Space::Wide); 2].into();
        let top = ui.cursor().top();
        players(view, ui);
        next_lesson(view, ui, None);
        heading(view, ui, Chapter::Basics);
        let behind = view.scaled(48.0, 68.0);
        let rows = if view.is_portrait() { 2.0 } else { 1.0 };
        let left = area.height() - (ui.cursor().top() - top);
        path(
            view,
            ui,
            Chapter::Basics,
            left - rows * (behind + view.space(Space::Wide)),
        );
        pages(view, ui, behind);
    });
}

pub fn show_page(view: &View, ui: &mut Ui, mut area: Rect, which: LearnPage) {
    let contents = |ui: &mut Ui| match which {
        LearnPage::Chapter(chapter) => {
            next_lesson(view, ui, Some(chapter));
            path(view, ui, chapter, f32::INFINITY);
        }
        LearnPage::Puzzles => puzzles::show(view, ui),
        LearnPage::Mistakes => {
            players(view, ui);
            mistakes::show(view, ui);
        }
        LearnPage::Teacher => {
            players(view, ui);
            teacher::show(view, ui);
        }
        LearnPage::Finished(_) => {}
    };
    if let LearnPage::Finished(chapter) = which {
        return finished::show(view, ui, area, chapter);
    }
    let back = Button::of(view, Verb::Back).label(tr!("learn-back"));
    page(view, ui, &mut area, page_name(which), vec![back]);
    scrolling(ui, area, contents);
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

/// Who is learning, which opens the list of names.
fn players(view: &View, ui: &mut Ui) {
    let progress = &view.state.progress;
    if progress.names().next().is_some() {
        let name = Button::opener(person(&progress.current));
        name.sends(Destination::Learners).show(view, ui);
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
                let room = rect.shrink2(vec2(8.0, 0.0));
                view.text(name, *role)
                    .rows(1)
                    .paint(ui.painter(), room, Align2::CENTER_CENTER);
            }
        });
    }
}
