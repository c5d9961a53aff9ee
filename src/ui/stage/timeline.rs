//! A move from its first step to its last, to be dragged along.

use eframe::egui::accesskit::{Action, Role};
use eframe::egui::{CursorIcon, Rect, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2};

use crate::playback::Transport;
use crate::rules::Event;
use crate::state::StageCommand;
use crate::text::tr;
use crate::ui::View;
use crate::ui::theme::radius;

pub fn show(view: &View, ui: &Ui, rect: Rect) {
    let (colors, painter, y) = (view.colors, ui.painter(), rect.center().y);
    let bar = |from: f32, to: f32, color| {
        painter.rect_filled(
            Rect::from_x_y_ranges(from..=to, y - 3.0..=y + 3.0),
            3.0,
            color,
        )
    };
    bar(rect.left(), rect.right(), colors.button_hover);
    // Even the place of the knob would tell how long the move is.
    let shown = view
        .state
        .stage()
        .and_then(|(stage, _)| stage.playback())
        .filter(|_| !view.keeps_secrets());
    let Some(playback) = shown.filter(|playback| playback.steps() > 0) else {
        return;
    };
    let (script, steps) = (playback.script(), playback.steps() as f32);
    let span = rect.x_range().shrink(8.0);
    let x_of = |place: f32| span.min + span.span() * place / steps;
    let accent = script
        .mover()
        .map_or(colors.primary(), |mover| colors.accent[mover]);
    let knob = pos2(x_of(playback.place()), y);
    bar(
        rect.left(),
        knob.x,
        if playback.is_finished() {
            accent.gamma_multiply(0.55)
        } else {
            accent
        },
    );

    let crowded = script.laps.len() as f32 * 8.0 > span.span();
    let (reach, tick) = if crowded {
        (5.0, Stroke::new(0.6, colors.muted))
    } else {
        (8.0, Stroke::new(2.0, colors.muted))
    };
    for lap in script.laps.iter().skip(1) {
        painter.vline(x_of(lap.lift as f32 + 1.0), y - reach..=y + reach, tick);
    }
    for (index, event) in script.events.iter().enumerate() {
        if let Event::Capture { .. } | Event::LastSeeds { .. } = event {
            let at = pos2(x_of(index as f32 + 1.0), y);
            let corners = [
                vec2(0.0, -7.5),
                vec2(7.5, 0.0),
                vec2(0.0, 7.5),
                vec2(-7.5, 0.0),
            ];
            painter.add(Shape::convex_polygon(
                corners.map(|corner| at + corner).to_vec(),
                colors.capture,
                Stroke::new(1.5, colors.card),
            ));
        }
    }
    painter.circle(knob, 8.5, colors.text, Stroke::new(2.0, colors.card));

    let response = ui.interact(
        rect,
        ui.scope_id().with("timeline"),
        Sense::click_and_drag(),
    );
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
    let dragged_to = response.interact_pointer_pos().map(|pointer| {
        ((pointer.x - span.min) / span.span() * steps)
            .round()
            .clamp(0.0, steps) as usize
    });
    let wanted = dragged_to
        .or(asked(Action::Increment).then_some(done + 1))
        .or(asked(Action::Decrement).then(|| done.saturating_sub(1)));
    if let Some(step) = wanted.filter(|&step| step != done || playback.is_moving()) {
        view.send(StageCommand::Transport(Transport::Seek(step)));
    }
    response.on_hover_cursor(CursorIcon::Grab);
}
