//! One person's results against each other player, and each level of the computer.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, Rect, Ui, vec2};

use crate::learn::progress::Name;
use crate::state::{HeadToHead, Library, LibraryCommand, Opponent};
use crate::text::story::games;
use crate::text::tr;
use crate::ui::View;
use crate::ui::screens::parts::list;
use crate::ui::theme::{Space, Type};
use crate::ui::widgets::{Button, Text, cut_bottom, cut_right, cut_top, row};

const ROW_HEIGHT: f32 = 64.0;

pub fn show(
    view: &View,
    ui: &mut Ui,
    (tools, mut area): (Rect, Rect),
    library: &Library,
    person: &Name,
) {
    let label = tr!("standings-of", name = games::person(person));
    let button = Button::opener(label).width(tools.width());
    let button = button.show(view, &mut row(ui, "whose", tools));
    let picked = view.name_menu(&button, &library.standings.people());
    view.send_any(picked.cloned().map(LibraryCommand::Person));

    let head = cut_top(&mut area, 26.0);
    let mut rows: Vec<_> = library.standings.of_person(person).collect();
    rows.sort_by_key(|(opponent, _)| **opponent == Opponent::Person(Name::default()));
    let mut width = head.width();
    list(ui, area, (rows.len(), ROW_HEIGHT), |ui, rect, place| {
        let (opponent, standing) = (games::opponent(person, rows[place].0), rows[place].1);
        view.describe(ui, rect, "standing", Role::Label, || {
            games::standing_aloud(&opponent, standing)
        });
        show_row(view, ui, rect, &opponent, standing);
        width = rect.width();
    });
    let (name, cells) = columns(view, head.with_max_x(head.left() + width));
    write(
        ui,
        name,
        view.text(tr!("standings-against"), Type::Caption),
        false,
    );
    let heads = [
        tr!("standings-won"),
        tr!("standings-drawn"),
        tr!("standings-lost"),
        tr!("standings-seeds"),
    ];
    for (cell, words) in cells.into_iter().zip(heads) {
        write(ui, cell, view.text(words, Type::Caption), true);
    }
}

/// The name, and then won, drawn, lost and seeds.
fn columns(view: &View, rect: Rect) -> (Rect, [Rect; 4]) {
    let mut rect = rect.shrink2(vec2(view.space(Space::Margin), 0.0));
    let unit = (rect.width() * 0.11).round();
    let [seeds, lost, drawn, won] =
        [1.9, 1.0, 1.0, 1.0].map(|share| cut_right(&mut rect, unit * share));
    cut_right(&mut rect, view.space(Space::Gap));
    (rect, [won, drawn, lost, seeds])
}

fn write(ui: &Ui, rect: Rect, text: Text, centred: bool) {
    let align = if centred {
        Align2::CENTER_CENTER
    } else {
        Align2::LEFT_CENTER
    };
    text.rows(1).paint(ui.painter(), rect, align);
}

fn show_row(view: &View, ui: &Ui, rect: Rect, opponent: &str, standing: &HeadToHead) {
    view.card(ui, rect);
    let (name, [won, drawn, lost, seeds]) = columns(view, rect);
    let counts = [standing.wins.south, standing.draws, standing.wins.north];
    for (cell, count) in [won, drawn, lost].into_iter().zip(counts) {
        write(ui, cell, view.text(count.to_string(), Type::Headline), true);
    }
    let score = tr!(
        "standings-score",
        ours = standing.seeds.south,
        theirs = standing.seeds.north
    );
    write(ui, seeds, view.text(score, Type::Body), true);

    let mut name = name.shrink2(vec2(0.0, 12.0));
    let bar = cut_bottom(&mut name, 6.0);
    let name = name.translate(vec2(0.0, -3.0));
    write(ui, name, view.text(opponent, Type::Heading), false);
    // The share of the games that were won, a draw counting half.
    let [won, drawn, lost] = counts.map(|count| count as f32);
    let share = (won + drawn / 2.0) / (won + drawn + lost).max(1.0);
    view.share_bar(
        ui,
        bar.with_max_x(bar.left() + bar.width().min(320.0)),
        share,
    );
}
