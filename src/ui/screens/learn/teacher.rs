//! The sets of exercises that a teacher has given.

use eframe::egui::Ui;

use super::tiles::{Picture, pictures};
use crate::learn::exercises::Exercise;
use crate::learn::progress::Stars;
use crate::state::{ShareCommand, TeachCommand};
use crate::text::tr;
use crate::ui::View;
use crate::ui::widgets::Button;

pub fn show(view: &View, ui: &mut Ui) {
    let learner = view.state.progress.learner();
    let mut sets = view.state.sets.latest_first();
    sets.retain(|set| !set.tasks.is_empty());
    if sets.is_empty() {
        view.paragraph(ui, tr!("learn-teacher-none"));
    }
    for set in sets {
        let next = set
            .tasks
            .iter()
            .position(|task| !learner.has_solved(&set.item(task)));
        let tile = |(place, task): (usize, &Exercise)| Picture {
            board: *task.position.setup(),
            ringed: None,
            title: tr!("teach-task-number", number = place + 1),
            stars: Some(
                learner
                    .effort(&set.item(task))
                    .stars
                    .map_or(0, Stars::count),
            ),
            is_next: next == Some(place),
            opens: TeachCommand::Start(set.id, place).into(),
        };
        view.heading(ui, set.title.clone());
        pictures(
            view,
            ui,
            &set.tasks.iter().enumerate().map(tile).collect::<Vec<_>>(),
            f32::INFINITY,
        );
    }
    Button::new(tr!("teach-open-set"))
        .sends(ShareCommand::Open)
        .show(view, ui);
}
