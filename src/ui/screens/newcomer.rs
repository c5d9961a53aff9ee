//! What was done here without a name, and the question whose it is.

use eframe::egui::Ui;

use super::learn::show_stars;
use crate::learn::progress::Item;
use crate::state::{Newcomer, NewcomerCommand};
use crate::text::story::games::person;
use crate::text::{level_name, list, tr};
use crate::ui::{Button, FINGER, Type, View, column};

const WIDEST: f32 = 620.0;
const STAR: f32 = 44.0;

pub fn show(view: &View, ui: &mut Ui, newcomer: &Newcomer) {
    let progress = &view.state.progress;
    let nameless = progress.person(progress.nameless());
    let Some((nameless, name)) = nameless.zip(progress.name_of(newcomer.person)) else {
        return view.send(NewcomerCommand::NotMine);
    };
    let record = &nameless.record;
    // A lesson's stars stand for those of its tasks.
    let earned = record.efforts.iter();
    let earned = earned.filter(|(item, _)| !matches!(item, Item::Task(_)));
    let earned = earned.filter_map(|(_, effort)| effort.stars);
    let stars: u32 = earned.map(|stars| u32::from(stars.count())).sum();
    let games = view.state.library.games_of(nameless.id);
    let levels = Vec::from_iter(record.beaten.keys().copied().map(level_name));
    let mut facts = Vec::new();
    facts.extend((stars > 0).then(|| tr!("newcomer-stars", stars)));
    facts.extend((games > 0).then(|| tr!("newcomer-games", games)));
    facts.extend((!levels.is_empty()).then(|| tr!("newcomer-levels", levels = list(&levels))));
    if facts.is_empty() {
        facts.push(tr!("newcomer-begun"));
    }

    let area = ui.max_rect();
    let area = area.shrink2([(area.width() - WIDEST).max(0.0) / 2.0, area.height() / 10.0].into());
    view.card(&mut column(ui, "newcomer", area), |ui| {
        ui.spacing_mut().item_spacing = [view.wide; 2].into();
        let title = tr!("newcomer-title", name = person(name));
        view.text(title, Type::Title).rows(2).live().show(ui);
        view.paragraph(ui, tr!("newcomer-what"));
        ui.horizontal(|ui| {
            if stars > 0 {
                show_stars(view, ui, STAR, 3);
            }
            view.text(facts.join("\n"), Type::Heading).show(ui);
        });
        let answers = [
            (
                tr!("newcomer-mine"),
                NewcomerCommand::Mine,
                tr!("newcomer-mine-means"),
            ),
            (
                tr!("newcomer-not-mine"),
                NewcomerCommand::NotMine,
                tr!("newcomer-not-mine-means"),
            ),
        ];
        ui.columns(2, |columns| {
            for (ui, (label, command, means)) in columns.iter_mut().zip(answers) {
                Button::to(label, command)
                    .large()
                    .height(FINGER * 1.2)
                    .fill(view, ui);
                ui.vertical(|ui| view.aside(ui, means));
            }
        });
    });
}
