//! The pages behind Learn: a chapter and its celebration, the puzzles, one's mistakes, a teacher's sets.

use eframe::egui::Ui;

use super::stars::light_up;
use super::tiles::{Banner, Chip, Picture, pictures, start_button};
use crate::learn::Sketch;
use crate::learn::course::{Chapter, LEARNER};
use crate::learn::progress::{Item, Stars};
use crate::learn::puzzles::{Grade, puzzles};
use crate::playback::Mark;
use crate::state::{Destination, LearnPage, ShareCommand};
use crate::text::story::games::person;
use crate::text::{Names, coach, lessons, tr};
use crate::ui::{Button, Emblem, Icon, Type, View, grid};

const PUZZLES_ACROSS: usize = 12;

pub fn show_page(view: &View, ui: &mut Ui, page: LearnPage) {
    let mut tools = vec![Button::back(view)];
    if view.state.progress.names().next().is_some() {
        tools.insert(0, who(view));
    }
    view.page(ui, name(page), tools, |ui| match page {
        LearnPage::Chapter(chapter) => {
            Banner::after(view, chapter).show(view, ui, None);
            path(view, ui, chapter);
        }
        LearnPage::Finished(chapter) => celebration(view, ui, chapter),
        LearnPage::Puzzles => all_puzzles(view, ui),
        LearnPage::Mistakes => mistakes(view, ui),
        LearnPage::Teacher => sets(view, ui),
    });
}

pub fn name(page: LearnPage) -> String {
    match page {
        LearnPage::Chapter(chapter) | LearnPage::Finished(chapter) => {
            lessons::chapter_name(chapter)
        }
        LearnPage::Puzzles => tr!("learn-puzzles"),
        LearnPage::Mistakes => tr!("learn-mistakes"),
        LearnPage::Teacher => tr!("learn-teacher"),
    }
}

/// Who is learning. It opens the list of names.
pub fn who(view: &View) -> Button {
    let progress = &view.state.progress;
    let button = match progress.current_name().is_given() {
        true => Button::opener(person(progress.current_name())),
        false => Button::opener(tr!("learners-title")),
    };
    button.sends(Destination::Learners)
}

pub fn path(view: &View, ui: &mut Ui, chapter: Chapter) {
    let learner = view.state.progress.learner();
    let next = learner.next_lesson(Some(chapter));
    let lessons = chapter.lessons().map(|(index, lesson)| {
        let (board, sketch) = lesson.picture();
        Picture {
            board,
            sketch,
            title: lessons::title(lesson),
            stars: Some(learner.stars(lesson).map_or(0, Stars::count)),
            is_next: next == Some(index),
            opens: Destination::Lesson(index),
        }
    });
    pictures(view, ui, lessons);
}

fn celebration(view: &View, ui: &mut Ui, chapter: Chapter) {
    let learner = view.state.progress.learner();
    let stars = |(_, lesson)| learner.stars(lesson).map_or(0, Stars::count);
    let earned = Vec::from_iter(chapter.lessons().map(stars));
    let sum: u8 = earned.iter().sum();
    view.card(ui, |ui| {
        ui.vertical_centered(|ui| {
            let title = view.text(lessons::chapter_finished(chapter), Type::Display);
            title.color(view.colors.primary()).rows(1).live().show(ui);
            light_up(view, ui, &earned);
            let count = tr!("finished-stars", stars = sum, total = 3 * earned.len());
            view.text(count, Type::Headline).show(ui);
        });
    });
    Banner::after(view, chapter).show(view, ui, None);
}

fn all_puzzles(view: &View, ui: &mut Ui) {
    let learner = view.state.progress.learner();
    let best = tr!("learn-drill-best", streak = learner.best_streak);
    let drill = Banner {
        title: tr!("learn-drill"),
        blurb: format!("{} {best}", tr!("learn-drill-blurb")),
        button: start_button(false).sends(Destination::Drill),
    };
    drill.show(view, ui, None);

    let solved = |index: usize| learner.has_solved(&Item::puzzle(&puzzles()[index]));
    let next = (0..puzzles().len()).find(|&index| !solved(index));
    for grade in Grade::ALL {
        let graded = (0..puzzles().len()).filter(|&index| puzzles()[index].grade == grade);
        view.heading(ui, coach::grade_name(grade));
        grid(ui, PUZZLES_ACROSS, graded, |ui, index| {
            let title = lessons::puzzle_title(index);
            let chip = Chip {
                label: (index + 1).to_string(),
                name: match solved(index) {
                    true => tr!("learn-tile-solved", title),
                    false => title,
                },
                is_done: solved(index),
                stars: None,
                is_next: next == Some(index),
                emblem: None,
                opens: Destination::Puzzle(index),
            };
            chip.show(view, ui);
        });
    }
}

fn mistakes(view: &View, ui: &mut Ui) {
    let due = view.state.progress.learner().mistakes_due();
    if due.is_empty() {
        return view.nothing_yet(ui, Emblem::Icon(Icon::Undo), tr!("mistakes-about"), None);
    }
    view.paragraph(ui, tr!("mistakes-about"));
    let names = Names::default().with_you(Some(LEARNER));
    let you = names.who(LEARNER);
    let tiles = due.iter().enumerate().map(|(index, mistake)| Picture {
        board: mistake.position,
        sketch: Sketch {
            marks: vec![(mistake.played.into(), Mark::Cross)],
            ..Sketch::default()
        },
        title: tr!("line-played", name = you, hole = mistake.played),
        stars: None,
        is_next: index == 0,
        opens: Destination::Mistake(index),
    });
    pictures(view, ui, tiles);
}

fn sets(view: &View, ui: &mut Ui) {
    let learner = view.state.progress.learner();
    let sets = view.state.sets.latest_first();
    let sets = Vec::from_iter(sets.filter(|set| !set.tasks.is_empty()));
    let open = Button::of(view, ShareCommand::Open);
    if sets.is_empty() {
        let words = tr!("learn-teacher-none");
        return view.nothing_yet(ui, Emblem::Icon(Icon::Note), words, Some(open));
    }
    for set in sets {
        let next = set.first_unsolved(learner);
        let tiles = set.tasks.iter().enumerate().map(|(place, task)| {
            let stars = learner.effort(&set.item(task)).stars;
            Picture {
                board: task.position,
                sketch: Sketch::default(),
                title: tr!("teach-task-number", number = place + 1),
                stars: Some(stars.map_or(0, Stars::count)),
                is_next: next == Some(place),
                opens: Destination::AskWhoDoes(set.id, Some(place)),
            }
        });
        view.heading(ui, set.title.clone());
        pictures(view, ui, tiles);
    }
    open.show(view, ui);
}
