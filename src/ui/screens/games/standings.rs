//! One person's results against each other player, and each level of the computer.

use eframe::egui::accesskit::Role;
use eframe::egui::{Frame, Ui, vec2};

use crate::learn::progress::Name;
use crate::rules::BySide;
use crate::state::{Library, LibraryCommand, Opponent};
use crate::text::story::games;
use crate::text::tr;
use crate::ui::View;
use crate::ui::theme::{Space, Type};
use crate::ui::widgets::{Button, Text, cell};

/// The share of a row that the opponent's name takes.
const NAME: f32 = 0.4;

pub fn whose(view: &View, ui: &mut Ui, library: &Library, person: &Name) {
    let button = Button::opener(tr!("standings-of", name = games::person(person)));
    let button = button.width(ui.available_width()).show(view, ui);
    let picked = view.name_menu(&button, &library.standings.people());
    view.send_any(picked.cloned().map(LibraryCommand::Person));
}

pub fn show(view: &View, ui: &mut Ui, library: &Library, person: &Name) {
    let mut rows: Vec<_> = library.standings.of_person(person).collect();
    rows.sort_by_key(|(opponent, _)| **opponent == Opponent::Person(Name::default()));
    let has_matches = (rows.iter()).any(|(_, standing)| standing.matches != BySide::default());
    let margin = view.space(Space::Margin);
    // The scroll bar comes and goes, and must not move the columns.
    let width = ui.available_width() - 3.0 * margin;
    let cells = |ui: &mut Ui, cells: [Text; 5]| {
        let shown = if has_matches { 5 } else { 4 };
        for text in cells.into_iter().take(shown) {
            cell(
                ui,
                width * (1.0 - NAME) / shown as f32 - margin / 2.0,
                |ui| {
                    ui.centered_and_justified(|ui| text.rows(1).show_unspoken(ui));
                },
            );
        }
    };
    Frame::new().inner_margin(vec2(margin, 0.0)).show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = view.space(Space::Gap);
            let against = view.text(tr!("standings-against"), Type::Caption);
            cell(ui, width * NAME, |ui| against.show_unspoken(ui));
            let heads = [
                tr!("standings-won"),
                tr!("standings-drawn"),
                tr!("standings-lost"),
                tr!("standings-seeds"),
                tr!("standings-matches"),
            ];
            cells(ui, heads.map(|head| view.text(head, Type::Caption)));
        });
    });
    view.list(
        ui,
        (rows.len(), view.control_height() * 1.2),
        |ui, place| {
            let (opponent, standing) = (games::opponent(person, rows[place].0), rows[place].1);
            view.describe(ui, ui.max_rect(), "standing", Role::Label, || {
                games::standing_aloud(&opponent, standing)
            });
            let counts = [standing.wins.south, standing.draws, standing.wins.north];
            cell(ui, width * NAME, |ui| {
                ui.vertical(|ui| {
                    view.text(&opponent, Type::Heading)
                        .rows(1)
                        .show_unspoken(ui);
                    // The share of the games that were won, a draw counting half.
                    let [won, drawn, lost] = counts.map(|count| count as f32);
                    let share = (won + drawn / 2.0) / (won + drawn + lost).max(1.0);
                    let (_, bar) = ui.allocate_space(vec2(width / 4.0, view.space(Space::Tight)));
                    view.share_bar(ui, bar, share);
                });
            });
            let [won, drawn, lost] =
                counts.map(|count| view.text(count.to_string(), Type::Headline));
            let [seeds, matches] = [standing.seeds, standing.matches].map(|score| {
                let score = tr!("standings-score", ours = score.south, theirs = score.north);
                view.text(score, Type::Body)
            });
            cells(ui, [won, drawn, lost, seeds, matches]);
        },
    );
}
