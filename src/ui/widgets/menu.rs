//! Menus, for the pointer and the arrow keys.

use eframe::egui::{
    Context, FocusDirection, Id, Key, Popup, PopupCloseBehavior, Response, ScrollArea,
    SetOpenCommand, Ui,
};

use super::focus::return_focus;
use crate::ui::{Button, Look, View, is_second_click};

fn items_id() -> Id {
    Id::unique("menu items")
}

/// Makes a widget one of the open menu's items, which closes the menu when it is pressed.
pub(super) fn enlist(ui: &Ui, item: &Response) {
    ui.data_mut(|data| (data.get_temp_mut_or_default::<Vec<Id>>(items_id())).push(item.id));
    if item.clicked() {
        ui.close();
    }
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
    let is_repeat = is_second_click(ctx);
    let toggle = (button.clicked() && !is_repeat).then_some(SetOpenCommand::Toggle);
    let popup = Popup::menu(button).open_memory(toggle);
    let popup = popup.close_behavior(match is_repeat {
        true => PopupCloseBehavior::IgnoreClicks,
        false => PopupCloseBehavior::CloseOnClickOutside,
    });
    let shown = popup.show(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        items(ui);
    });
    let Some(shown) = shown else {
        return return_focus(button, false);
    };
    let items = ctx.data_mut(|data| data.remove_temp(items_id()));
    let items: Vec<Id> = items.unwrap_or_default();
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
    /// The down arrow opens one that comes in groups. From any other it goes on down the page.
    pub(super) fn menu(&self, button: &Response, groups: Vec<Vec<Button>>) {
        let (ctx, id) = (&button.ctx, Popup::default_response_id(button));
        let is_waiting = button.has_focus() && !Popup::is_id_open(ctx, id);
        if groups.len() > 1 && is_waiting && take(ctx, Key::ArrowDown) {
            Popup::open_id(ctx, id);
        }
        menu(button, |ui| self.menu_items(ui, groups));
    }

    /// All as wide as the widest. They scroll if they are many.
    pub fn menu_items(&self, ui: &mut Ui, groups: Vec<Vec<Button>>) {
        let room = ui.ctx().content_rect().size() * 0.85;
        let height = (self.control_height() - 4.0).max(self.small_control_height());
        let (mut items, mut width) = (Vec::new(), 0.0_f32);
        for group in groups {
            for (place, item) in group.into_iter().enumerate() {
                let item = item.look(Look::MenuItem).height(height);
                width = width.max(item.natural_width(self, ui));
                items.push((item, place == 0 && !items.is_empty()));
            }
        }
        let list = ScrollArea::vertical().min_scrolled_height(room.y);
        list.max_height(room.y).show(ui, |ui| {
            ui.set_width(width.min(room.x));
            for (place, (item, begins_group)) in items.into_iter().enumerate() {
                if begins_group {
                    ui.separator();
                }
                let item = item.width(width.min(room.x));
                ui.push_id(place, |ui| item.show(self, ui));
            }
        });
    }
}
