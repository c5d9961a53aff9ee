//! The path through the first chapter and on to the computer's levels, with one next step.

mod pages;
mod stars;
mod tiles;

use eframe::egui::Ui;

pub use pages::show_page;
pub use stars::show_stars;

use crate::learn::course::Chapter;
use crate::record::Level;
use crate::state::{Destination, LearnPage};
use crate::text::{lessons, level_name, tr};
use crate::ui::View;
use crate::ui::theme::{Space, Type};
use crate::ui::widgets::{Button, Look, grid, scrolled};
use tiles::{ACROSS, Banner, chip};

pub fn show(view: &View, ui: &mut Ui) {
    scrolled(ui, |ui| {
        ui.spacing_mut().item_spacing.y = view.space(Space::Gap);
        next_step(view).show(view, ui, Some(pages::who(view)));
        let learner = view.state.progress.learner();
        let chapter = Chapter::Basics.lessons();
        let total = chapter.clone().count();
        let done = chapter.filter(|(_, lesson)| learner.stars(lesson).is_some());
        let count = tr!("learn-count", done = done.count(), total = total);
        heading(view, ui, lessons::chapter_name(Chapter::Basics), count);
        pages::path(view, ui, Chapter::Basics);
        levels(view, ui);
        more(view, ui);
    });
}

/// A teacher's set that is unfinished, or else the first place on the path that is not done.
fn next_step(view: &View) -> Banner {
    let learner = view.state.progress.learner();
    let mut sets = view.state.sets.latest_first().into_iter();
    let set = sets.find(|set| set.first_unsolved(learner).is_some());
    (set.map(|set| Banner::of_set(view, set)))
        .or_else(|| Banner::of_lesson(view, Some(Chapter::Basics)))
        .or_else(|| Banner::of_level(view))
        .or_else(|| Banner::of_lesson(view, None))
        .unwrap_or_else(|| Banner::all_done(view))
}

fn heading(view: &View, ui: &mut Ui, name: String, beside: String) {
    ui.horizontal(|ui| {
        view.heading(ui, name);
        view.aside(ui, beside);
    });
}

fn levels(view: &View, ui: &mut Ui) {
    let (victories, progress) = (&view.state.victories, &view.state.progress);
    let is_beaten = |level| victories.has_beaten(level, progress);
    let done = Level::ALL.into_iter().filter(|&level| is_beaten(level));
    let count = tr!("learn-count", done = done.count(), total = Level::ALL.len());
    heading(view, ui, tr!("learn-levels"), count);
    let knows_rules = progress.learner().next_lesson(Some(Chapter::Basics));
    let next = victories
        .next_level(progress)
        .filter(|_| knows_rules.is_none());
    grid(ui, ACROSS, Level::ALL.len(), |ui, place| {
        let level = Level::ALL[place];
        let name = match is_beaten(level) {
            true => tr!("learn-level-beaten", level = level_name(level)),
            false => tr!("learn-level", level = level_name(level)),
        };
        let label = view.text(level_name(level), Type::Heading);
        if chip(
            view,
            ui,
            (&name, label),
            is_beaten(level),
            next == Some(level),
        ) {
            view.send(Destination::Level(level));
        }
    });
}

fn more(view: &View, ui: &mut Ui) {
    let pages = [
        LearnPage::Chapter(Chapter::Tactics),
        LearnPage::Puzzles,
        LearnPage::Mistakes,
        LearnPage::Chapter(Chapter::Family),
        LearnPage::Teacher,
    ];
    let teachers = Button::of(view, Destination::Teachers).look(Look::Quiet);
    view.bar(ui, vec![teachers], |ui| view.heading(ui, tr!("learn-more")));
    let due = view.state.progress.learner().mistakes_due().len();
    grid(ui, ACROSS, pages.len(), |ui, place| {
        let name = match pages[place] {
            LearnPage::Mistakes if due > 0 => tr!("learn-mistakes-due", mistakes = due),
            page => pages::name(page),
        };
        if chip(
            view,
            ui,
            (&name, view.text(&name, Type::Heading)),
            false,
            false,
        ) {
            view.send(Destination::LearnPage(pages[place]));
        }
    });
}
