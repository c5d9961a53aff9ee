//! Asks for a file's path in words, where the desktop has no dialog.

use eframe::egui::{Key, Ui};

use crate::state::{TypePath, TypePathCommand, Verb};
use crate::ui::{Button, View, fitted, focus_at_first, is_entered, left_by, tr};

const LONGEST_PATH: usize = 4096;

pub fn show(view: &View, ui: &mut Ui, form: &TypePath) {
    view.page_top(ui, tr!("screen-type-path"), Vec::new());
    view.card(ui, |ui| {
        view.paragraph(ui, tr!("path-why", open = form.question.opens()));
        let (field, typed) = view.field(ui, (&tr!("path-name"), ""), &form.typed, LONGEST_PATH);
        focus_at_first(&field, "");
        view.send_any(typed.map(TypePathCommand::Type));
        view.send_any(is_entered(&field).then_some(TypePathCommand::Use));
        view.send_any(left_by(&field, Key::Escape).then_some(Verb::Back));
        ui.horizontal(|ui| {
            let label = tr!("verb-use-path", open = form.question.opens());
            let go = Button::to(label, TypePathCommand::Use).primary();
            fitted(view, ui, vec![go, Button::cancel()], view.wide);
        });
    });
}
