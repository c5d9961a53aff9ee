//! The version and the licences.

use eframe::egui::{Rect, Ui};

use super::parts::{page, scrolling};
use crate::state::Verb;
use crate::text::tr;
use crate::ui::View;
use crate::ui::widgets::Button;

pub fn show(view: &View, ui: &mut Ui, mut area: Rect) {
    let back = Button::of(view, Verb::Back);
    page(view, ui, &mut area, tr!("screen-about"), vec![back]);
    scrolling(ui, area, |ui| {
        view.flowing_card(ui, |ui| {
            view.heading(
                ui,
                tr!("about-version", version = env!("CARGO_PKG_VERSION")),
            );
            view.paragraph(ui, tr!("about-what"));
            view.language_note(ui);
        });
        let licences = [
            (tr!("about-licence"), include_str!("../../../LICENSE")),
            (
                tr!("about-fonts"),
                include_str!("../../../assets/fonts/OFL.txt"),
            ),
            (
                tr!("about-libraries"),
                include_str!("../../../assets/packaging/libraries.txt"),
            ),
        ];
        for (heading, licence) in licences {
            view.flowing_card(ui, |ui| {
                view.heading(ui, heading);
                for paragraph in licence
                    .replace('\r', "")
                    .split("\n\n")
                    .filter(|text| !text.trim().is_empty())
                {
                    view.aside(ui, paragraph.trim().replace('\n', " "));
                }
            });
        }
    });
}
