//! The two ways to choose a language: a menu for the first screen, and a list for Settings.

use eframe::egui::{Frame, Ui, vec2};

use crate::state::SettingsCommand;
use crate::text::language::{self, Listed};
use crate::ui::{Button, HAIR, Icon, Look, Type, View, menu, tr};

const MENU_WIDTH: f32 = 280.0;

/// More would push the other settings out of sight.
const MOST_FAULTS: usize = 5;

fn button(view: &View, listed: &Listed) -> Button {
    let mut settings = view.state.settings;
    settings.language = language::setting_for(listed.code);
    Button::to(listed.name.clone(), SettingsCommand::Set(settings))
}

impl View<'_> {
    pub fn language_menu(&self, ui: &mut Ui) {
        let name = tr!("language-name");
        let name = language::spoken().map_or(name, |spoken| spoken.listed.name.clone());
        let opener = Button::new(name).name(tr!("settings-language"));
        let opener = opener
            .icon(Icon::Globe)
            .quiet()
            .height(self.small_control_height());
        menu(&opener.show(self, ui), |ui| {
            ui.set_width(MENU_WIDTH);
            for listed in language::offered() {
                let item = button(self, &listed).look(Look::MenuItem);
                item.width(MENU_WIDTH).show(self, ui);
                if let Some(note) = listed.note {
                    let margin = vec2(self.wide, HAIR);
                    let frame = Frame::new().inner_margin(margin);
                    frame.show(ui, |ui| self.text(note, Type::Small).show(ui));
                }
            }
        });
    }

    pub fn language_list(&self, ui: &mut Ui) {
        let spoken = language::spoken();
        let code = spoken.as_ref().map(|spoken| spoken.listed.code);
        ui.horizontal_wrapped(|ui| {
            for (index, listed) in language::offered().iter().enumerate() {
                let chosen = code.map_or(index == 0, |code| code == listed.code);
                button(self, listed).look(Look::Tab(chosen)).show(self, ui);
            }
        });
        self.language_note(ui);
        let faults = spoken.iter().flat_map(|spoken| &spoken.faults);
        faults
            .take(MOST_FAULTS)
            .for_each(|fault| self.aside(ui, fault.briefly()));
    }

    pub fn language_note(&self, ui: &mut Ui) {
        if let Some(note) = language::spoken().and_then(|spoken| spoken.listed.note.clone()) {
            self.aside(ui, note);
        }
    }
}
