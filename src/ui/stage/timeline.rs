//! A move from its first step to its last, to be dragged along.

use eframe::egui::accesskit::{Action, Role};
use eframe::egui::{CursorIcon, Rect, Sense, Stroke, Ui, WidgetInfo, pos2};

use crate::playback::Transport;
use crate::rules::{Event, Side};
use crate::ui::{View, paint_marker, radius, tr};

pub fn show(view: &View, ui: &Ui, rect: Rect) {
    let (colors, painter, y) = (view.colors, ui.painter(), rect.center().y);
    let bar = |to: f32, color| {
        let bar = Rect::from_x_y_ranges(rect.left()..=to, y - 3.0..=y + 3.0);
        painter.rect_filled(bar, 3.0, color);
    };
    bar(rect.right(), colors.button_hover);
    // Even the place of the knob would tell how long the move is.
    let shown = view.state.stage().and_then(|stage| stage.showing());
    let Some(playback) = shown.filter(|_| !view.keeps_secrets()) else {
        return;
    };
    let (script, steps) = (playback.script(), playback.steps() as f32);
    let span = rect.x_range().shrink(8.0);
    let x_of = |place: f32| span.min + span.span() * place / steps;
    let knob = pos2(x_of(playback.place()), y);
    bar(knob.x, colors.accent[script.mover().unwrap_or(Side::South)]);

    let crowded = script.laps.len() as f32 * 8.0 > span.span();
    let (reach, width) = if crowded { (5.0, 0.6) } else { (8.0, 2.0) };
    let tick = Stroke::new(width, colors.muted);
    for lap in script.laps.iter().skip(1) {
        painter.vline(x_of(lap.lift as f32 + 1.0), y - reach..=y + reach, tick);
    }
    for (index, event) in script.events.iter().enumerate() {
        if let Event::Capture { by, .. } | Event::LastSeeds { by, .. } = *event {
            let at = pos2(x_of(index as f32 + 1.0), y);
            paint_marker(painter, by, at, 7.5, colors.page);
            view.marker(ui, by, at, 6.0);
        }
    }
    painter.circle(knob, 8.5, colors.text, Stroke::new(2.0, colors.page));

    let id = ui.scope_id().with("timeline");
    let response = ui.interact(rect, id, Sense::click_and_drag());
    let done = playback.done();
    response.widget_info(|| WidgetInfo {
        value: Some(done as f64),
        ..WidgetInfo::labeled(Role::Slider, true, tr!("verb-timeline"))
    });
    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_min_numeric_value(0.0);
        node.set_max_numeric_value(steps.into());
    });
    view.show_focus(ui, &response, radius::CHIP);
    let asked = |action| ui.input(|input| input.has_accesskit_action_request(response.id, action));
    let step_at = |x: f32| ((x - span.min) / span.span() * steps).round().min(steps) as usize;
    let dragged_to = response.interact_pointer_pos().map(|at| step_at(at.x));
    let wanted = dragged_to
        .or(asked(Action::Increment).then_some(done + 1))
        .or(asked(Action::Decrement).then(|| done.saturating_sub(1)));
    if let Some(step) = wanted.filter(|&step| step != done || playback.is_moving()) {
        view.send(Transport::Seek(step));
    }
    response.on_hover_cursor(CursorIcon::Grab);
}
