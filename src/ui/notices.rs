//! Banners. They lie over the screen, so that nothing moves as they come and go.

use eframe::egui::{Align2, Area, Id, Order, Rect, Sense, Stroke, StrokeKind, Ui, vec2};

use super::View;
use super::theme::{Space, Type, radius};
use super::widgets::{Button, Look, cut_right, fitted, row, row_width};
use crate::state::{NoticeCommand, Screen, ShareCommand, Until};
use crate::text::story::notices;
use crate::text::tr;

pub fn show(view: &View, ui: &Ui, area: Rect) {
    let (state, colors) = (view.state, view.colors);
    // The screens with a board say a remark beneath it.
    let has_board = match state.nav.top() {
        Screen::SetUp(_) | Screen::OwnRules(_) => true,
        _ => state.stage().is_some(),
    };
    let remark = notices::remark(state).filter(|_| !has_board);
    let (mut words, mut color, mut buttons) = match state.notices.banner() {
        Some(banner) => {
            let undo = Button::of(view, NoticeCommand::Undo).name(tr!("notice-undo"));
            let undo = state.check(&NoticeCommand::Undo.into()).map(|()| undo);
            let close = Button::of(view, NoticeCommand::Dismiss).icon_only(true);
            let buttons = undo.into_iter().chain([close.look(Look::Quiet)]).collect();
            let color = match banner.until {
                Until::Dismissed => colors.bad,
                _ => colors.good,
            };
            (notices::notice(&banner.notice, state), color, buttons)
        }
        None => (remark.unwrap_or_default(), colors.muted, Vec::new()),
    };
    // No news hides this, or a change that is not on the disk would seem saved.
    if let Some(problem) = &state.notices.unsaved {
        words = format!("{problem}\n{words}").trim_end().to_owned();
        color = colors.bad;
        let rescue = Button::of(view, ShareCommand::SaveCopy);
        buttons.insert(0, rescue.sends(ShareCommand::CopyUnsaved));
    }
    if words.is_empty() {
        return;
    }
    // Over the far player's store, where it hides no hole, name, score or control.
    let (pivot, room) = match view.far_store.get() {
        Some(store) => (Align2::CENTER_TOP, store.expand(view.space(Space::Tight))),
        // The way on is at the bottom right.
        None => (
            Align2::LEFT_BOTTOM,
            area.with_max_x(area.left() + area.width().min(560.0)),
        ),
    };
    let (margin, buttons_width) = (
        view.space(Space::Gap),
        row_width(view, ui, &buttons, Space::Hair),
    );
    let text = view
        .text(words, Type::Aside)
        .color(colors.text)
        .rows(6)
        .live();
    let text_height = text
        .galley(ui, room.width() - buttons_width - 4.0 * margin)
        .size()
        .y;
    let height = text_height.max(view.control_height()) + 1.5 * margin;
    let rect = pivot.align_size_within_rect(vec2(room.width(), height), room);
    let banner = Area::new(Id::unique("notice"))
        .order(Order::Middle)
        .fade_in(false)
        .constrain(false);
    banner.fixed_pos(rect.min).show(ui.ctx(), |ui| {
        ui.allocate_rect(rect, Sense::CLICK);
        ui.painter().rect(
            rect,
            radius::CONTROL,
            colors.card,
            Stroke::new(1.5, color),
            StrokeKind::Inside,
        );
        let mut inner = rect.shrink2(vec2(margin, 0.0));
        fitted(
            view,
            &mut row(ui, "buttons", cut_right(&mut inner, buttons_width)),
            buttons,
            Space::Hair,
        );
        let mut words = row(ui, "words", inner.shrink2(vec2(margin, 0.0)));
        text.show(&mut words);
    });
}
