//! Banners. They lie over the screen, so that nothing moves as they come and go.

use eframe::egui::{Align2, Area, Id, Order, Rect, Stroke, Ui, vec2};

use crate::state::{NoticeCommand, Screen, ShareCommand, Until};
use crate::text::story::notices;
use crate::ui::{Button, TIGHT, Type, View, tr};

pub fn show(view: &View, ui: &Ui, area: Rect) {
    let (state, colors) = (view.state, view.colors);
    // The screens with a board say a remark beneath it.
    let is_editing = matches!(state.nav.top(), Screen::SetUp(_) | Screen::OwnRules(_));
    let has_board = is_editing || state.stage().is_some();
    let remark = notices::remark(state).filter(|_| !has_board);
    let (mut words, mut color, mut buttons) = match state.notices.banner() {
        Some(banner) => {
            let undo = Button::of(view, NoticeCommand::Undo).name(tr!("notice-undo"));
            let undo = state.check(&NoticeCommand::Undo.into()).map(|()| undo);
            let close = Button::of(view, NoticeCommand::Dismiss).icon_only();
            let buttons = undo.into_iter().chain([close.quiet()]).collect();
            let is_bad = banner.until == Until::Dismissed;
            let color = if is_bad { colors.bad } else { colors.good };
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
    let page = area.with_max_x(area.left() + area.width().min(560.0));
    let (pivot, room) = match view.far_store.get() {
        Some(store) => (Align2::CENTER_TOP, store.expand(TIGHT)),
        // The way on is at the bottom right.
        None => (Align2::LEFT_BOTTOM, page),
    };
    let margin = vec2(view.wide, view.gap);
    let frame = view.card_frame(margin).stroke(Stroke::new(1.5, color));
    let banner = Area::new(Id::unique("notice")).order(Order::Middle);
    let banner = banner.pivot(pivot).fixed_pos(pivot.pos_in_rect(&room));
    banner.fade_in(false).show(ui.ctx(), |ui| {
        frame.show(ui, |ui| {
            ui.set_width(room.width() - frame.total_margin().sum().x);
            let words = view.text(words, Type::Aside).color(colors.text);
            view.bar(ui, buttons, |ui| words.rows(6).live().show(ui));
        });
    });
}
