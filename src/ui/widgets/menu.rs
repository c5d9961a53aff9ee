//! Menus, for the pointer and the arrow keys.

use eframe::egui::{
    Context, FocusDirection, Id, Key, Popup, PopupCloseBehavior, Response, ScrollArea,
    SetOpenCommand, Ui,
};

use super::focus::return_focus;
use super::{Button, Look, is_second_click};
use crate::ui::View;

fn items_id() -> Id {
    Id::unique("menu items")
}

/// Makes a widget one of the open menu's items.
pub(super) fn enlist(item: &Response) {
    item.ctx.data_mut(|data| {
        data.get_temp_mut_or_default::<Vec<Id>>(items_id())
            .push(item.id)
    });
}

/// Whether `key` was pressed. It then moves the focus no further by itself.
fn take(ctx: &Context, key: Key) -> bool {
    let pressed = ctx.input_mut(|input| input.consume_key(Default::default(), key));
    if pressed {
        ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    pressed
}

/// The menu that `button` opens. Its items close it.
pub fn menu(button: &Response, items: impl FnOnce(&mut Ui)) {
    let (ctx, id) = (&button.ctx, Popup::default_response_id(button));
    let (toggle, closing) = match is_second_click(ctx) {
        true => (None, PopupCloseBehavior::IgnoreClicks),
        false => (
            button.clicked().then_some(SetOpenCommand::Toggle),
            PopupCloseBehavior::CloseOnClickOutside,
        ),
    };
    let shown = Popup::menu(button)
        .open_memory(toggle)
        .close_behavior(closing)
        .show(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            items(ui);
        });
    let Some(shown) = shown else {
        return return_focus(button, false);
    };
    let items: Vec<Id> = ctx
        .data_mut(|data| data.remove_temp(items_id()))
        .unwrap_or_default();
    let (focused, count) = (ctx.memory(|memory| memory.focused()), items.len().max(1));
    let place = items.iter().position(|&item| Some(item) == focused);
    let steps = [
        (Key::ArrowDown, place.map_or(0, |place| place + 1)),
        (Key::ArrowUp, place.unwrap_or(0) + count - 1),
        (Key::Home, 0),
        (Key::End, count - 1),
    ];
    let wanted = steps.into_iter().find(|&(key, _)| take(ctx, key));
    if let Some(&item) = wanted.and_then(|(_, place)| items.get(place % count)) {
        ctx.memory_mut(|memory| memory.request_focus(item));
    } else if ctx.input(|input| input.pointer.any_click()) {
        // The pointer has taken over.
        return_focus(button, false);
        button.surrender_focus();
    } else if let Some(focused) = focused {
        return_focus(button, true);
        // Tab has left the menu, for something that may be hidden beneath it.
        let layer = ctx.read_response(focused).map(|widget| widget.layer_id);
        if focused != button.id && layer.is_some_and(|layer| layer != shown.response.layer_id) {
            Popup::close_id(ctx, id);
            button.request_focus();
        }
    }
}

impl View<'_> {
    /// The menu that `button` opens, and the place of the item that was pressed in it.
    pub fn menu(&self, button: &Response, items: impl FnOnce() -> Vec<Button>) -> Option<usize> {
        let mut pressed = None;
        menu(button, |ui| pressed = self.menu_items(ui, items()));
        pressed
    }

    /// All as wide as the widest. They scroll if they are many.
    pub fn menu_items(&self, ui: &mut Ui, items: Vec<Button>) -> Option<usize> {
        let room = ui.ctx().content_rect().size() * 0.75;
        let items = Vec::from_iter(items.into_iter().map(|item| item.look(Look::MenuItem)));
        let widths = items.iter().map(|item| item.natural_width(self, ui));
        let width = widths.fold(0.0, f32::max).min(room.x);
        let list = ScrollArea::vertical()
            .min_scrolled_height(room.y)
            .max_height(room.y)
            .show(ui, |ui| {
                let shown = items.into_iter().enumerate().filter_map(|(place, item)| {
                    let shown = ui.push_id(place, |ui| item.width(width).show(self, ui));
                    shown.inner.clicked().then_some(place)
                });
                shown.last()
            });
        list.inner
    }
}

/// Menus side by side. The arrows go from one to the next, and Down opens one.
pub fn menu_bar(view: &View, buttons: &[Response], items: impl Fn(usize) -> Vec<Button>) {
    for (index, button) in buttons.iter().enumerate() {
        let ctx = &button.ctx;
        let step = match Popup::is_id_open(ctx, Popup::default_response_id(button)) {
            true if take(ctx, Key::ArrowRight) => Some(1),
            true if take(ctx, Key::ArrowLeft) => Some(buttons.len() - 1),
            false if button.has_focus() && take(ctx, Key::ArrowDown) => Some(0),
            _ => None,
        };
        if let Some(next) = step.map(|step| &buttons[(index + step) % buttons.len()]) {
            return_focus(button, false);
            Popup::open_id(ctx, Popup::default_response_id(next));
            next.request_focus();
            ctx.request_repaint();
        }
    }
    for (index, button) in buttons.iter().enumerate() {
        view.menu(button, || items(index));
    }
}
