//! One person's results against each other player, and each level of the computer.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, Rect, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use crate::learn::progress::Name;
use crate::state::{Contestant, HeadToHead, Library, LibraryCommand};
use crate::text::story::games;
use crate::text::tr;
use crate::ui::View;
use crate::ui::screens::parts::scroll_by_keys;
use crate::ui::theme::{Space, Type, radius};
use crate::ui::widgets::{Button, Icon, column, cut_bottom, cut_right, cut_top, row};

const ROW_HEIGHT: f32 = 64.0;

pub fn show(
    view: &View,
    ui: &mut Ui,
    (tools, mut area): (Rect, Rect),
    library: &Library,
    person: &Name,
) {
    let label = tr!("standings-of", name = games::person(person));
    let button = Button::new(label).icon(Icon::Down).width(tools.width());
    let button = button.show(view, &mut row(ui, "whose", tools));
    if let Some(name) = view.name_menu(&button, library.standings.people()) {
        view.send(LibraryCommand::Person(name.clone()));
    }

    let head = cut_top(&mut area, 26.0);
    let mut rows: Vec<_> = library.standings.of_person(person).collect();
    rows.sort_by_key(|(opponent, _)| **opponent == Contestant::Person(Name::default()));
    let scroll = ScrollArea::vertical().auto_shrink(false);
    let mut width = head.width();
    scroll.show_rows(
        &mut column(ui, "standings", area),
        ROW_HEIGHT,
        rows.len(),
        |ui, places| {
            width = ui.available_width();
            for &(opponent, standing) in &rows[places] {
                let (id, rect) = ui.allocate_space(vec2(width, ROW_HEIGHT));
                let opponent = games::opponent(person, opponent);
                let response = ui.interact(rect, id, Sense::hover());
                response.widget_info(|| {
                    WidgetInfo::labeled(
                        Role::Label,
                        true,
                        games::standing_aloud(&opponent, standing),
                    )
                });
                show_row(view, ui, rect, &opponent, standing);
            }
            scroll_by_keys(ui);
        },
    );
    let (name, cells) = columns(view, head.with_max_x(head.left() + width));
    write(
        view,
        ui,
        name,
        &tr!("standings-against"),
        Type::Caption,
        false,
    );
    let heads = [
        tr!("standings-won"),
        tr!("standings-drawn"),
        tr!("standings-lost"),
        tr!("standings-seeds"),
    ];
    for (cell, words) in cells.into_iter().zip(heads) {
        write(view, ui, cell, &words, Type::Caption, true);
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

fn write(view: &View, ui: &Ui, rect: Rect, words: &str, role: Type, centred: bool) {
    let align = if centred {
        Align2::CENTER_CENTER
    } else {
        Align2::LEFT_CENTER
    };
    view.text(words, role)
        .rows(1)
        .paint(ui.painter(), rect, align);
}

fn show_row(view: &View, ui: &Ui, rect: Rect, opponent: &str, standing: &HeadToHead) {
    view.card(ui, rect);
    let (name, [won, drawn, lost, seeds]) = columns(view, rect);
    let counts = [standing.wins.south, standing.draws, standing.wins.north];
    for (cell, count) in [won, drawn, lost].into_iter().zip(counts) {
        write(view, ui, cell, &count.to_string(), Type::Headline, true);
    }
    let score = tr!(
        "standings-score",
        ours = standing.seeds.south,
        theirs = standing.seeds.north
    );
    write(view, ui, seeds, &score, Type::Body, true);

    let mut name = name.shrink2(vec2(0.0, 12.0));
    let bar = cut_bottom(&mut name, 6.0);
    write(
        view,
        ui,
        name.translate(vec2(0.0, -3.0)),
        opponent,
        Type::Heading,
        false,
    );
    // The share of the games that were won, a draw counting half.
    let [won, drawn, lost] = counts.map(|count| count as f32);
    let share = (won + drawn / 2.0) / (won + drawn + lost).max(1.0);
    let bar = bar.with_max_x(bar.left() + bar.width().min(320.0));
    ui.painter()
        .rect_filled(bar, radius::CHIP, view.colors.button_hover);
    if share > 0.0 {
        let filled = bar.with_max_x(bar.left() + bar.width() * share);
        ui.painter()
            .rect_filled(filled, radius::CHIP, view.colors.primary());
    }
}
