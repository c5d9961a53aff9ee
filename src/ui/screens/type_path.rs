//! Asks for a file's path in words, where the desktop has no dialog.

use eframe::egui::{Key, Rect, Ui};

use super::parts::page;
use crate::state::{Command, FileTask, Verb};
use crate::text::tr;
use crate::ui::View;
use crate::ui::widgets::{Button, Look, column, left_by};

const LONGEST_PATH: usize = 4096;

pub fn show(view: &View, ui: &mut Ui, area: Rect) {
    let Some(request) = &view.state.file_request else {
        return;
    };
    let area = page(view, ui, area, |_| {});
    view.flowing_card(&mut column(ui, "path", area), |ui| {
        view.paragraph(ui, tr!("path-why", open = request.task == FileTask::Open));
        let (field, typed) = view.field(
            ui,
            (&tr!("path-name"), ""),
            &request.typed,
            ui.available_width(),
            LONGEST_PATH,
        );

        if let Some(typed) = typed {
            view.send(Command::TypePath(typed));
        }
        if left_by(&field, Key::Enter) {
            view.perform(Verb::UseTypedPath);
        } else if left_by(&field, Key::Escape) {
            view.perform(Verb::Leave);
        } else if ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
        }
        ui.horizontal(|ui| {
            Button::of(view, Verb::UseTypedPath)
                .look(Look::Primary)
                .width(120.0)
                .show(view, ui);
            Button::of(view, Verb::Leave)
                .label(tr!("verb-cancel"))
                .look(Look::Quiet)
                .show(view, ui);
        });
    });
}
