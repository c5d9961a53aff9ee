//! Keeps the keyboard's place: in sight, and where it was after a menu or another screen.

use eframe::egui::style::ScrollAnimation;
use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{Context, Id, Key, Response, Stroke, StrokeKind, TextEdit, Ui, vec2};

use crate::ui::View;

/// Whether a text field has just been left by pressing `key`.
pub fn left_by(field: &Response, key: Key) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(key))
}

/// Whether Enter was pressed in a field. It keeps the keyboard, as its text may be refused.
pub fn is_entered(field: &Response) -> bool {
    let entered = left_by(field, Key::Enter);
    if entered {
        field.request_focus();
    }
    entered
}

/// Whether the last frame did without what has this id.
pub fn has_just_appeared(ctx: &Context, id: Id) -> bool {
    let (frame, memo) = (ctx.cumulative_frame_nr(), id.with("drawn"));
    let last = ctx.data_mut(|data| data.get_temp_mut_or(memo, None).replace(frame));
    last.is_none_or(|last: u64| last + 1 < frame)
}

/// Gives a field the keyboard as it appears, with its text ready to be typed over if it is `offered`.
pub fn focus_at_first(field: &Response, offered: &str) {
    if !has_just_appeared(&field.ctx, field.id) {
        return;
    }
    field.request_focus();
    if !offered.is_empty() {
        let mut state = TextEdit::load_state(&field.ctx, field.id).unwrap_or_default();
        let [start, end] = [0, offered.chars().count()].map(CCursor::new);
        let all = CCursorRange::two(start, end);
        state.cursor.set_char_range(Some(all));
        state.store(&field.ctx, field.id);
    }
}

fn last_focused() -> Id {
    Id::unique("last focused")
}

/// For a page that is scrolling to the widget already, and would go twice as far.
pub fn focus_without_scrolling(ui: &Ui, id: Id) {
    ui.memory_mut(|memory| memory.request_focus(id));
    ui.data_mut(|data| data.insert_temp(last_focused(), Some(id)));
}

/// egui's own `gained_focus` misses a focus that came by an arrow key.
pub fn newly_focused(response: &Response) -> bool {
    let (id, focused) = (response.id, response.has_focus());
    response.ctx.data_mut(|data| {
        let last = data.get_temp_mut_or(last_focused(), None);
        let was = *last == Some(id);
        if focused != was {
            *last = focused.then_some(id);
        }
        focused && !was
    })
}

/// Gives a widget the focus the first time that it is drawn after the keyboard was `away` from it.
pub fn return_focus(response: &Response, away: bool) {
    let (ctx, memo) = (&response.ctx, response.id.with("away"));
    if away {
        ctx.data_mut(|data| data.insert_temp(memo, ()));
        return;
    }
    let was_away = ctx.data_mut(|data| data.remove_temp::<()>(memo)).is_some();
    // A field that has just opened keeps it.
    if was_away && !ctx.text_edit_focused() {
        response.request_focus();
    }
}

impl View<'_> {
    pub fn show_focus(&self, ui: &Ui, response: &Response, radius: f32) {
        if response.has_focus() {
            let ring = Stroke::new(2.0, self.colors.text);
            // Whole even at the edge of a list or a menu.
            let room = ui
                .clip_rect()
                .shrink(ring.width)
                .union(response.rect.shrink(ring.width));
            let rect = response.rect.expand(1.0).intersect(room);
            ui.painter()
                .rect_stroke(rect, radius + 1.0, ring, StrokeKind::Outside);
        }
        if newly_focused(response) {
            // With its neighbours in sight, or an arrow key would find the header nearer.
            let spare = (ui.clip_rect().height() - response.rect.height()) / 2.0 - 12.0;
            let around = response.rect.expand2(vec2(0.0, spare.clamp(0.0, 100.0)));
            ui.scroll_to_rect_animation(around, None, ScrollAnimation::none());
        }
    }
}
