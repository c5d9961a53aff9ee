//! The path through the first chapter and on to the computer's levels, with one next step.

mod pages;
mod stars;
mod tiles;

use eframe::egui::Ui;

pub use pages::show_page;
pub use stars::show_stars;

use crate::learn::course::{Chapter, course, last_capture};
use crate::learn::progress::Stars;
use crate::record::Level;
use crate::state::{Destination, LearnPage};
use crate::text::{labelled, lessons, level_name, tr};
use tiles::{ACROSS, Banner, Chip, ending_is_next};

use crate::ui::{Button, Emblem, Icon, View, beside, grid, scrolled};

pub fn show(view: &View, ui: &mut Ui) {
    scrolled(ui, |ui| {
        ui.spacing_mut().item_spacing.y = view.gap;
        let next = Banner::of_a_set(view).unwrap_or_else(|| Banner::after(view, Chapter::Basics));
        next.show(view, ui, Some(pages::who(view)));
        let learner = view.state.progress.learner();
        let is_done = |(_, lesson)| learner.stars(lesson).is_some();
        let done = Vec::from_iter(Chapter::Basics.lessons().map(is_done));
        heading(view, ui, lessons::chapter_name(Chapter::Basics), &done);
        pages::path(view, ui, Chapter::Basics);
        levels(view, ui, !done.contains(&false));
        more(view, ui);
    });
}

fn heading(view: &View, ui: &mut Ui, name: String, done: &[bool]) {
    let count = done.iter().filter(|&&is_done| is_done).count();
    ui.add_space(view.scaled(0.0, 6.0));
    ui.horizontal(|ui| {
        view.heading(ui, name);
        view.aside(ui, tr!("learn-count", done = count, total = done.len()));
    });
}

fn levels(view: &View, ui: &mut Ui, are_next: bool) {
    let state = view.state;
    let beaten = Level::ALL.map(|level| state.progress.learner().beaten.contains_key(&level));
    heading(view, ui, tr!("learn-levels"), &beaten);
    let levels = Level::ALL.into_iter().zip(beaten).zip(1..);
    let is_ending_next = ending_is_next(view);
    let are_next = are_next && !is_ending_next;
    let level = |ui: &mut Ui, ((level, is_done), rank)| {
        let chip = Chip {
            label: level_name(level),
            name: match is_done {
                true => tr!("learn-level-beaten", level),
                false => labelled(tr!("learn-levels"), level),
            },
            is_done,
            stars: None,
            is_next: are_next && state.progress.learner().next_level() == Some(level),
            emblem: Some(Emblem::Hole(rank)),
            opens: Destination::Level(level),
        };
        chip.show(view, ui);
    };
    let gaps = (ACROSS - 1) as f32 * ui.spacing().item_spacing.x;
    let width = (ui.available_width() - gaps) / ACROSS as f32;
    let ending = |ui: &mut Ui| ending(view, is_ending_next).show(view, ui);
    beside(ui, width, ending, |ui| grid(ui, ACROSS, levels, level));
}

/// The lesson that leads to the levels.
fn ending(view: &View, is_next: bool) -> Chip {
    let lesson = &course()[last_capture()];
    let earned = view.state.progress.learner().stars(lesson);
    let (title, stars) = (lessons::title(lesson), earned.map_or(0, Stars::count));
    Chip {
        name: tr!("learn-tile", title = title.as_str(), stars),
        label: title,
        is_done: earned.is_some(),
        stars: Some(stars),
        is_next,
        emblem: None,
        opens: Destination::Lesson(last_capture()),
    }
}

fn more(view: &View, ui: &mut Ui) {
    let pages = [
        (LearnPage::Chapter(Chapter::Tactics), Icon::Bulb),
        (LearnPage::Puzzles, Icon::Target),
        (LearnPage::Mistakes, Icon::Undo),
        (LearnPage::Chapter(Chapter::Family), Icon::Globe),
        (LearnPage::Teacher, Icon::Note),
    ];
    let teachers = Button::of(view, Destination::Teachers).quiet();
    view.bar(ui, vec![teachers], |ui| view.heading(ui, tr!("learn-more")));
    let due = view.state.progress.learner().mistakes_due().len();
    grid(ui, ACROSS, pages, |ui, (page, icon)| {
        let name = match page {
            LearnPage::Mistakes if due > 0 => tr!("learn-mistakes-due", mistakes = due),
            page => pages::name(page),
        };
        let chip = Chip {
            label: name.clone(),
            name,
            is_done: false,
            stars: None,
            is_next: false,
            emblem: Some(Emblem::Icon(icon)),
            opens: Destination::LearnPage(page),
        };
        chip.show(view, ui);
    });
}
