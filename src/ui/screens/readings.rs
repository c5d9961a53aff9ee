//! Each way to read a pasted text, with the board that it leads to.

use eframe::egui::{Ui, vec2};

use crate::state::{Readings, TakeReading};
use crate::text::sharing;
use crate::ui::theme::letters;
use crate::ui::{Button, Look, Text, Type, View, board, grid, tr};

/// Of the picture's width.
const BOARD_HEIGHT: f32 = 0.26;

pub fn show(view: &View, ui: &mut Ui, readings: &Readings) {
    view.page(ui, tr!("screen-readings"), vec![Button::cancel()], |ui| {
        view.paragraph(ui, tr!("readings-why"));
        grid(ui, 2, readings.0.iter().enumerate(), |ui, (place, it)| {
            let (heading, moves) = sharing::reading(it);
            let name = format!("{heading}: {moves}");
            let is_chosen = view.tile(ui, &name, Look::Plain, |ui| {
                ui.spacing_mut().item_spacing.y = view.gap;
                ui.add_space(view.gap);
                let width = ui.available_width();
                let (_, room) = ui.allocate_space(vec2(width, BOARD_HEIGHT * width));
                board::paint_thumbnail(
                    view,
                    ui.painter(),
                    room,
                    it.game.standing().position.setup(),
                );
                view.label(&heading, Type::Heading).show_unspoken(ui);
                let font = letters(view.font(Type::Reading).size);
                Text::new(&moves, font, view.colors.text).show_unspoken(ui);
            });
            view.send_any(is_chosen.then_some(TakeReading(place)));
        });
    });
}
