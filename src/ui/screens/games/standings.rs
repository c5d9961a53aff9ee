//! One person's results against each other player, and each level of the computer.

use eframe::egui::accesskit::Role;
use eframe::egui::{Frame, Ui, vec2};

use crate::learn::progress::Name;
use crate::rules::BySide;
use crate::state::{GamesCommand, GamesScreen, Opponent};
use crate::text::story::games;
use crate::ui::{Button, TIGHT, Text, Type, View, cell, tr};

/// The share of a row that the opponent's name takes.
const NAME: f32 = 0.4;

pub fn whose(view: &View, ui: &mut Ui, games: &GamesScreen, person: &Name) {
    let item = |name: &Name| Button::to(games::person(name), GamesCommand::Person(name.clone()));
    let label = tr!("standings-of", name = games::person(person));
    Button::menu(label, games.standings.people().into_iter().map(item)).fill(view, ui);
}

pub fn show(view: &View, ui: &mut Ui, games: &GamesScreen, person: &Name) {
    let mut rows = games.standings.of_person(person);
    rows.sort_by_key(|(opponent, _)| **opponent == Opponent::Person(Name::default()));
    let has_matches = rows
        .iter()
        .any(|(_, standing)| standing.matches != BySide::default());
    let margin = view.margin;
    // The scroll bar comes and goes, and must not move the columns.
    let width = ui.available_width() - 3.0 * margin;
    let cells = |ui: &mut Ui, cells: [Text; 5]| {
        let shown = if has_matches { 5 } else { 4 };
        let each = width * (1.0 - NAME) / shown as f32 - margin / 2.0;
        for text in cells.into_iter().take(shown) {
            cell(ui, each, |ui| {
                ui.centered_and_justified(|ui| text.rows(1).show_unspoken(ui))
            });
        }
    };
    Frame::new().inner_margin(vec2(margin, 0.0)).show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = view.gap;
            let against = view.text(tr!("standings-against"), Type::Caption);
            cell(ui, width * NAME, |ui| against.show_unspoken(ui));
            let heads = [
                tr!("standings-won"),
                tr!("standings-drawn"),
                tr!("standings-lost"),
                tr!("own-seeds"),
                tr!("standings-matches"),
            ];
            cells(ui, heads.map(|head| view.text(head, Type::Caption)));
        });
    });
    let height = view.control_height() * 1.2;
    view.list(ui, (rows.len(), height), |ui, place| {
        let (opponent, standing) = (games::opponent(person, rows[place].0), rows[place].1);
        let spoken = || games::standing_aloud(&opponent, standing);
        view.describe(ui, ui.max_rect(), "standing", Role::Label, spoken);
        let tally = standing.tally;
        let counts = [tally.wins.south, tally.draws, tally.wins.north];
        cell(ui, width * NAME, |ui| {
            ui.vertical(|ui| {
                view.label(&opponent, Type::Heading).show_unspoken(ui);
                // The share of the games that were won, a draw counting half.
                let [won, drawn, lost] = counts.map(|count| count as f32);
                let share = (won + drawn / 2.0) / (won + drawn + lost).max(1.0);
                let (_, bar) = ui.allocate_space(vec2(width / 4.0, TIGHT));
                view.share_bar(ui, bar, share);
            });
        });
        let [won, drawn, lost] = counts.map(|count| view.text(count.to_string(), Type::Headline));
        let [seeds, matches] = [standing.seeds, standing.matches]
            .map(|score| view.text(format!("{}–{}", score.south, score.north), Type::Body));
        cells(ui, [won, drawn, lost, seeds, matches]);
    });
}
