//! Menus, for the pointer and the arrow keys.

use eframe::egui::{
    Context, FocusDirection, Id, Key, Popup, PopupCloseBehavior, Response, ScrollArea,
    SetOpenCommand, Ui,
};

use super::focus::return_focus;
use super::{Button, Look, is_second_click};
use crate::learn::progress::Name;
use crate::text::story::games::person;
use crate::ui::View;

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
        menu(button, |ui| pressed = self.menu_items(ui, vec![items()]));
        pressed
    }

    /// The menu that `button` opens, and the name that was picked in it.
    pub fn name_menu<'n>(&self, button: &Response, names: &[&'n Name]) -> Option<&'n Name> {
        let items = || names.iter().map(|name| Button::new(person(name))).collect();
        self.menu(button, items).map(|place| names[place])
    }

    /// Like `menu`, with a line between the groups. The down arrow opens it too.
    pub fn grouped_menu(&self, button: &Response, groups: impl FnOnce() -> Vec<Vec<Button>>) {
        let (ctx, id) = (&button.ctx, Popup::default_response_id(button));
        if button.has_focus() && !Popup::is_id_open(ctx, id) && take(ctx, Key::ArrowDown) {
            Popup::open_id(ctx, id);
        }
        menu(button, |ui| {
            self.menu_items(ui, groups());
        });
    }

    /// All as wide as the widest. They scroll if they are many.
    pub fn menu_items(&self, ui: &mut Ui, groups: Vec<Vec<Button>>) -> Option<usize> {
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
        let mut pressed = None;
        list.max_height(room.y).show(ui, |ui| {
            ui.set_width(width.min(room.x));
            for (place, (item, begins_group)) in items.into_iter().enumerate() {
                if begins_group {
                    ui.separator();
                }
                let item = item.width(width.min(room.x));
                let shown = ui.push_id(place, |ui| item.show(self, ui));
                pressed = pressed.or(shown.inner.clicked().then_some(place));
            }
        });
        pressed
    }
}
