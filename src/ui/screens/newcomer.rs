//! What was done here without a name, or by a namesake, and the question whose it is.

use std::collections::BTreeMap;

use eframe::egui::Ui;

use super::learn::show_stars;
use crate::learn::progress::Item;
use crate::record::{Level, RecordId};
use crate::state::{Doer, Newcomer, NewcomerCommand};
use crate::text::story::games::person;
use crate::text::{level_name, list, tr};
use crate::ui::{Button, FINGER, Type, View, column};

const WIDEST: f32 = 620.0;
const STAR: f32 = 44.0;

/// What the question is about, in words.
struct Work {
    what: String,
    facts: Vec<String>,
    stars: u32,
    if_mine: String,
    if_not: String,
}

fn levels_beaten(beaten: &BTreeMap<Level, RecordId>) -> Option<String> {
    let levels = Vec::from_iter(beaten.keys().copied().map(level_name));
    (!levels.is_empty()).then(|| tr!("newcomer-levels", levels = list(&levels)))
}

fn nameless_work(view: &View) -> Option<Work> {
    let progress = &view.state.progress;
    let nameless = progress.person(progress.nameless())?;
    // A lesson's stars stand for those of its tasks.
    let earned = nameless.record.efforts.iter();
    let earned = earned.filter(|(item, _)| !matches!(item, Item::Task(_)));
    let earned = earned.filter_map(|(_, effort)| effort.stars);
    let stars: u32 = earned.map(|stars| u32::from(stars.count())).sum();
    let games = view.state.library.games_of(nameless.id);
    let mut facts = Vec::new();
    facts.extend((stars > 0).then(|| tr!("newcomer-stars", stars)));
    facts.extend((games > 0).then(|| tr!("newcomer-games", games)));
    facts.extend(levels_beaten(&nameless.record.beaten));
    if facts.is_empty() {
        facts.push(tr!("newcomer-begun"));
    }
    Some(Work {
        what: tr!("newcomer-what"),
        facts,
        stars,
        if_mine: tr!("newcomer-mine-means"),
        if_not: tr!("newcomer-not-mine-means"),
    })
}

pub fn show(view: &View, ui: &mut Ui, newcomer: &Newcomer) {
    let work = match &newcomer.doer {
        Doer::Nameless => nameless_work(view),
        Doer::Guest { games, beaten, .. } => {
            let mut facts = vec![tr!("newcomer-guest-games", games = *games)];
            facts.extend(levels_beaten(beaten));
            Some(Work {
                what: tr!("newcomer-guest"),
                facts,
                stars: 0,
                if_mine: tr!("newcomer-guest-mine-means"),
                if_not: tr!("newcomer-guest-not-mine-means"),
            })
        }
    };
    let Some((work, name)) = work.zip(view.state.progress.name_of(newcomer.person)) else {
        return view.send(NewcomerCommand::NotMine);
    };

    let area = ui.max_rect();
    let area = area.shrink2([(area.width() - WIDEST).max(0.0) / 2.0, area.height() / 10.0].into());
    view.card(&mut column(ui, "newcomer", area), |ui| {
        ui.spacing_mut().item_spacing = [view.wide; 2].into();
        let title = tr!("newcomer-title", name = person(name));
        view.text(title, Type::Title).rows(2).live().show(ui);
        view.paragraph(ui, work.what);
        ui.horizontal(|ui| {
            if work.stars > 0 {
                show_stars(view, ui, STAR, work.stars.min(3) as u8);
            }
            view.text(work.facts.join("\n"), Type::Heading).show(ui);
        });
        let answers = [
            (tr!("newcomer-mine"), NewcomerCommand::Mine, work.if_mine),
            (
                tr!("newcomer-not-mine"),
                NewcomerCommand::NotMine,
                work.if_not,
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
