//! Every saved game, and the standings that they add up to.

mod row;
mod standings;

use eframe::egui::{Rect, Ui};

use super::parts::{SIDE_BY_SIDE, list, page};
use crate::record::MAX_NAME_CHARS;
use crate::state::{GamesTab, Library, LibraryCommand, ShareCommand};
use crate::storage::{Entry, GameId};
use crate::text::tr;
use crate::ui::View;
use crate::ui::theme::{Space, Type};
use crate::ui::widgets::{self, Button, column, cut_left, cut_right, cut_top};

/// A game that was deleted by the keyboard, and its place in the list, where the focus stays.
#[derive(Clone)]
struct Gap(GameId, usize);

pub fn show(view: &View, ui: &mut Ui, mut area: Rect, library: &Library) {
    let gap = take_gap(ui, library);
    let open = Button::of(view, ShareCommand::Open);
    let tools = page(view, ui, &mut area, tr!("screen-games"), vec![open]);
    if gap.is_some() && library.matches.is_empty() {
        tools[0].request_focus();
    }
    let wide = area.width() >= SIDE_BY_SIDE;
    let mut strip = || {
        let strip = cut_top(&mut area, view.control_height());
        cut_top(&mut area, view.space(Space::Wide));
        strip
    };
    let mut tools = strip();
    let tabs = match wide {
        true => cut_left(&mut tools, 340.0),
        false => std::mem::replace(&mut tools, strip()),
    };

    let choices = [
        (GamesTab::Games, tr!("games-saved")),
        (GamesTab::Standings, tr!("games-standings")),
    ];
    let chosen = view.choice(ui, (&tr!("screen-games"), tabs), library.tab, choices);
    view.send_any(chosen.map(LibraryCommand::Show));
    if wide {
        tools.min.x = tools.right()
            - if library.tab == GamesTab::Games {
                520.0
            } else {
                340.0
            };
    }

    let message = match (&library.entries, library.tab) {
        (None, _) => tr!("games-loading"),
        (Some(_), GamesTab::Standings) => match library.person() {
            Some(person) => return standings::show(view, ui, (tools, area), library, person),
            None => tr!("standings-none"),
        },
        (Some(entries), _) if entries.is_empty() => tr!("games-none"),
        (Some(entries), GamesTab::Games) => {
            search(view, ui, tools, library);
            if !library.matches.is_empty() {
                return games(view, ui, area, (library, entries), gap);
            }
            tr!("games-no-match")
        }
    };
    view.flowing_card(&mut column(ui, "message", area), |ui| {
        view.paragraph(ui, message)
    });
}

/// The place of the row that takes the focus, once the deleted game has gone.
fn take_gap(ui: &Ui, library: &Library) -> Option<usize> {
    let Gap(id, place) = ui.data(|data| data.get_temp(ui.scope_id()))?;
    if library.entries.iter().flatten().any(|entry| entry.id == id) {
        return None;
    }
    ui.data_mut(|data| data.remove::<Gap>(ui.scope_id()));
    Some(place.min(library.matches.len().saturating_sub(1)))
}

fn search(view: &View, ui: &mut Ui, mut rect: Rect, library: &Library) {
    let width = rect.width() - 130.0;
    let field = cut_right(&mut rect, width);
    let count = view.text(
        tr!("games-count", games = library.matches.len()),
        Type::Aside,
    );
    let count = count.rows(1).live();
    widgets::flush_right(
        ui,
        "count",
        rect.with_max_x(rect.right() - view.space(Space::Wide)),
        |ui| drop(count.show(ui)),
    );
    let (ui, hint) = (&mut widgets::row(ui, "search", field), tr!("games-search"));
    let (_, query) = view.field(ui, (&hint, &hint), &library.query, MAX_NAME_CHARS);
    view.send_any(query.map(LibraryCommand::Search));
}

fn games(
    view: &View,
    ui: &mut Ui,
    area: Rect,
    (library, entries): (&Library, &[Entry]),
    focus: Option<usize>,
) {
    let (screen, wide) = (ui.scope_id(), area.width() >= SIDE_BY_SIDE);
    let rows = (library.matches.len(), row::height(view, wide));
    list(ui, area, rows, |ui, rect, place| {
        let entry = &entries[library.matches[place]];
        let ui = &mut column(ui, &entry.path.to_string_lossy(), rect);
        let row = row::Row {
            library,
            entry,
            wide,
            takes_focus: focus == Some(place),
        };
        if row.show(view, ui, rect) && !ui.input(|input| input.pointer.any_click()) {
            ui.data_mut(|data| data.insert_temp(screen, Gap(entry.id.clone(), place)));
        }
    });
}
