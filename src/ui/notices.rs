//! Banners beneath the header. They take their own room, so that nothing covers the board.

use eframe::egui::{Color32, Rect, Stroke, StrokeKind, Ui, vec2};

use super::View;
use super::widgets::{Button, Icon, Look, cut_top, flush_right, row};
use crate::state::{NoticeCommand, Screen, ShareCommand};
use crate::text::story::notices;
use crate::text::tr;
use crate::ui::theme::{Type, radius};

pub fn show(view: &View, ui: &mut Ui, area: &mut Rect) {
    let (state, colors) = (view.state, view.colors);
    if let Some(problem) = &state.notices.unsaved {
        banner(
            view,
            ui,
            area,
            ("unsaved", &problem.to_string(), colors.bad),
            |ui| {
                Button::of(view, ShareCommand::SaveCopy)
                    .height(view.small_control_height())
                    .show(view, ui);
            },
        );
    }
    if let Some(notice) = state.notices.posted.last() {
        let color = if notice.is_trouble() {
            colors.bad
        } else {
            colors.good
        };
        banner(
            view,
            ui,
            area,
            ("notice", &notices::notice(notice), color),
            |ui| {
                let undo = Button::new(tr!("verb-undo"))
                    .name(tr!("notice-undo"))
                    .icon(Icon::Undo)
                    .height(view.small_control_height());
                if notice.can_be_undone() {
                    undo.sends(NoticeCommand::Undo).show(view, ui);
                }
                Button::new(tr!("notice-close"))
                    .icon(Icon::Cross)
                    .icon_only(true)
                    .sends(NoticeCommand::Dismiss)
                    .look(Look::Quiet)
                    .height(view.small_control_height())
                    .show(view, ui);
            },
        );
    }
    // The screens with a board say a remark beneath it.
    let has_board = state.stage().is_some() || matches!(state.nav.top(), Screen::SetUp(_));
    if let Some(remark) = notices::remark(state).filter(|_| !has_board) {
        banner(view, ui, area, ("remark", &remark, colors.muted), |_| {});
    }
}

fn banner(
    view: &View,
    ui: &mut Ui,
    area: &mut Rect,
    (name, text, color): (&str, &str, Color32),
    buttons: impl FnOnce(&mut Ui),
) {
    let text = view
        .text(text, Type::Aside)
        .color(view.colors.text)
        .rows(2)
        .live();
    let height = text.galley(ui, area.width() - 160.0).size().y + 17.0;
    let rect = cut_top(area, height.round());
    cut_top(area, view.scaled(6.0, 10.0));
    ui.painter().rect(
        rect,
        radius::CONTROL,
        view.colors.card,
        Stroke::new(1.5, color),
        StrokeKind::Inside,
    );
    let rest = flush_right(ui, name, rect.shrink2(vec2(6.0, 0.0)), buttons);
    text.show(&mut row(
        ui,
        &format!("{name} text"),
        rest.with_min_x(rect.left() + 16.0),
    ));
}
