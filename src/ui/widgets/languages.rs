//! The menu of languages, on the first screen and in Settings.

use eframe::egui::{Frame, Ui, vec2};

use crate::state::SettingsCommand;
use crate::text::{labelled, language};
use crate::ui::{Button, HAIR, Icon, Look, Type, View, menu, tr};

const MENU_WIDTH: f32 = 280.0;

impl View<'_> {
    pub fn language_menu(&self, ui: &mut Ui, look: Look) {
        let name = tr!("language-name");
        let name = language::spoken().map_or(name, |spoken| spoken.listed.name.clone());
        let spoken = labelled(tr!("settings-language"), &name);
        let opener = Button::new(name).name(spoken);
        let opener = opener.icon(Icon::Globe).height(self.small_control_height());
        menu(&opener.look(look).show(self, ui), |ui| {
            ui.set_width(MENU_WIDTH);
            for listed in language::offered() {
                let mut settings = self.state.settings;
                settings.language = language::setting_for(listed.code);
                let item = Button::to(listed.name, SettingsCommand::Set(settings));
                item.look(Look::MenuItem).fill(self, ui);
                if let Some(note) = listed.note {
                    let margin = vec2(self.wide, HAIR);
                    let frame = Frame::new().inner_margin(margin);
                    frame.show(ui, |ui| self.text(note, Type::Small).show(ui));
                }
            }
        });
    }

    pub fn language_note(&self, ui: &mut Ui) {
        if let Some(note) = language::spoken().and_then(|spoken| spoken.listed.note.clone()) {
            self.aside(ui, note);
        }
    }
}
