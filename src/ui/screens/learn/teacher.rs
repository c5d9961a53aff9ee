//! The sets of exercises that a teacher has given.

use eframe::egui::Ui;

use crate::state::ShareCommand;
use crate::text::tr;
use crate::ui::View;
use crate::ui::widgets::Button;

pub fn show(view: &View, ui: &mut Ui) {
    view.paragraph(ui, tr!("learn-teacher-none"));
    Button::of(view, ShareCommand::Open).show(view, ui);
}
