//! Buttons side by side.

use eframe::egui::{Response, Ui};

use super::Button;
use crate::ui::View;
use crate::ui::theme::Space;

/// The width that buttons side by side would like.
pub fn row_width(view: &View, ui: &Ui, buttons: &[Button], gap: Space) -> f32 {
    let widths = buttons
        .iter()
        .map(|button| button.natural_width(view, ui) + view.space(gap));
    (widths.sum::<f32>() - view.space(gap)).max(0.0)
}

/// Shows buttons in a row, with their words made smaller if the row is too short for them.
pub fn fitted(view: &View, row: &mut Ui, buttons: Vec<Button>, gap: Space) -> Vec<Response> {
    row.spacing_mut().item_spacing.x = view.space(gap);
    let worded = buttons.iter().filter(|button| !button.icon_only);
    let flexible: f32 = worded.map(|button| button.natural_width(view, row)).sum();
    let excess = (row_width(view, row, &buttons, gap) - row.available_width()).max(0.0);
    let show = |button: Button| {
        let share = if button.icon_only {
            1.0
        } else {
            1.0 - excess / flexible
        };
        let width = (button.natural_width(view, row) * share).floor();
        button.width(width).show(view, row)
    };
    buttons.into_iter().map(show).collect()
}
