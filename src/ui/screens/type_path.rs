//! Asks for a file's path in words, where the desktop has no dialog.

use eframe::egui::{Key, Rect, Ui};

use super::parts::page;
use crate::state::{TypePath, TypePathCommand, Verb};
use crate::text::tr;
use crate::ui::View;
use crate::ui::widgets::{Button, Look, column, left_by};

const LONGEST_PATH: usize = 4096;

pub fn show(view: &View, ui: &mut Ui, area: Rect, form: &TypePath) {
    let area = page(view, ui, area, tr!("screen-type-path"), |_| {});
    view.flowing_card(&mut column(ui, "path", area), |ui| {
        view.paragraph(ui, tr!("path-why", open = form.question.opens()));
        let (field, typed) = view.field(
            ui,
            (&tr!("path-name"), ""),
            &form.typed,
            ui.available_width(),
            LONGEST_PATH,
        );

        if let Some(typed) = typed {
            view.send(TypePathCommand::Type(typed));
        }
        if left_by(&field, Key::Enter) {
            view.send(TypePathCommand::Use);
        } else if left_by(&field, Key::Escape) {
            view.send(Verb::Back);
        } else if ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
        }
        ui.horizontal(|ui| {
            Button::new(tr!("verb-use-path", open = form.question.opens()))
                .sends(TypePathCommand::Use)
                .look(Look::Primary)
                .width(120.0)
                .show(view, ui);
            Button::new(tr!("verb-cancel"))
                .sends(Verb::Back)
                .look(Look::Quiet)
                .show(view, ui);
        });
    });
}
