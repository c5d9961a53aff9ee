//! The end of a chapter: its stars light up one by one, and the next step is offered.

use eframe::egui::{Align, Layout, Rect, Ui, UiBuilder, emath::easing, vec2};

use super::stars::{paint_earned, paint_star};
use crate::learn::course::Chapter;
use crate::learn::progress::Stars;
use crate::state::{Destination, Verb};
use crate::text::{lessons, tr};
use crate::ui::View;
use crate::ui::theme::{Space, Type};
use crate::ui::widgets::{Button, Look, row};

/// For all the stars to light.
const SECONDS: f32 = 1.8;

pub fn show(view: &View, ui: &mut Ui, area: Rect, chapter: Chapter) {
    let learner = view.state.progress.learner();
    let stars = |(_, lesson)| learner.stars(lesson).map_or(0, Stars::count);
    let earned: Vec<_> = chapter.lessons().map(stars).collect();
    let inner = view.card(ui, area);
    let size = (inner.width() / 11.5).min(inner.height() / 8.5);
    let height = 3.0 * size + view.scaled(160.0, 210.0);
    let middle = Rect::from_center_size(inner.center(), vec2(inner.width(), height));
    let ui = &mut ui.new_child(
        UiBuilder::new()
            .max_rect(middle)
            .layout(Layout::top_down(Align::Center)),
    );
    ui.spacing_mut().item_spacing.y = view.space(Space::Margin);

    let title = view.text(lessons::chapter_finished(chapter), Type::Display);
    title.color(view.colors.primary()).rows(1).live().show(ui);
    let (_, sky) = ui.allocate_space(vec2(size * earned.len() as f32, 3.0 * size));
    light(view, ui, sky, &earned);
    let sum: u8 = earned.iter().sum();
    view.text(
        tr!("finished-stars", stars = sum, total = 3 * earned.len()),
        Type::Headline,
    )
    .show(ui);

    let (width, gap) = (view.scaled(190.0, 230.0), view.space(Space::Wide));
    let (_, rect) = ui.allocate_space(vec2(2.0 * width + gap, view.scaled(44.0, 56.0)));
    let buttons = &mut row(ui, "next", rect);
    buttons.spacing_mut().item_spacing.x = gap;
    let play = Button::of(view, Destination::FirstGame).look(Look::Primary);
    for button in [play, Button::of(view, Verb::Back).label(tr!("learn-back"))] {
        button
            .width(width)
            .height(rect.height())
            .show(view, buttons);
    }
}

/// A column of three for each lesson.
fn light(view: &View, ui: &Ui, sky: Rect, earned: &[u8]) {
    let now = ui.input(|input| input.time);
    let began = ui.data_mut(|data| *data.get_temp_mut_or(ui.scope_id().with("began"), now));
    let time = match view.state.settings.reduced_motion {
        true => 1.0,
        false => ((now - began) as f32 / SECONDS).min(1.0),
    };
    if time < 1.0 {
        ui.ctx().request_repaint();
    }
    let (size, count) = (sky.height() / 3.0, 3.0 * earned.len() as f32);
    for (column, &stars) in earned.iter().enumerate() {
        for star in 0..3_u8 {
            let centre =
                sky.left_bottom() + vec2(column as f32 + 0.5, -0.5 - f32::from(star)) * size;
            let due = 0.75 * (3.0 * column as f32 + f32::from(star)) / count;
            let grown = easing::back_out(((time - due) / 0.25).clamp(0.0, 1.0));
            paint_star(ui.painter(), centre, size * 0.34, view.colors.button_hover);
            if star < stars && grown > 0.1 {
                paint_earned(view, ui.painter(), centre, size * 0.46 * grown);
            }
        }
    }
}
