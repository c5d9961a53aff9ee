//! Every saved game.

use eframe::egui::{Key, Rect, ScrollArea, Ui, vec2};

use super::parts::{page, scroll_by_keys};
use crate::record::MAX_NAME_CHARS;
use crate::state::{Library, LibraryCommand, ShareCommand};
use crate::storage::{Entry, Intent};
use crate::text::story::games;
use crate::text::{one_line, tr};
use crate::ui::View;
use crate::ui::board;
use crate::ui::theme::{Space, Type};
use crate::ui::widgets::{Button, Icon, Look, column, cut_left, flush_right, left_by, menu, row};

const ROW_HEIGHT: f32 = 88.0;

pub fn show(view: &View, ui: &mut Ui, area: Rect, library: &Library) {
    let area = page(view, ui, area, tr!("screen-games"), |ui| {
        if library.entries.is_some() {
            view.aside(ui, tr!("games-count", games = library.matches.len()));
        }
        let search = tr!("games-search");
        if let (_, Some(query)) = view.field(
            ui,
            (&search, &search),
            &library.query,
            300.0,
            MAX_NAME_CHARS,
        ) {
            view.send(LibraryCommand::Search(query));
        }
        Button::of(view, ShareCommand::Open).show(view, ui);
    });
    let ui = &mut column(ui, "list", area);
    let entries = match &library.entries {
        None => return view.flowing_card(ui, |ui| view.paragraph(ui, tr!("games-loading"))),
        Some(entries) if entries.is_empty() => {
            return view.flowing_card(ui, |ui| view.paragraph(ui, tr!("games-none")));
        }
        Some(_) if library.matches.is_empty() => {
            return view.flowing_card(ui, |ui| view.paragraph(ui, tr!("games-no-match")));
        }
        Some(entries) => entries,
    };
    ScrollArea::vertical().auto_shrink(false).show_rows(
        ui,
        ROW_HEIGHT,
        library.matches.len(),
        |ui, rows| {
            for entry in library.matches[rows].iter().map(|&index| &entries[index]) {
                let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
                show_entry(
                    view,
                    &mut column(ui, &entry.path.to_string_lossy(), rect),
                    rect,
                    (library, entry),
                );
            }
            scroll_by_keys(ui);
        },
    );
}

fn show_entry(view: &View, ui: &mut Ui, rect: Rect, (library, entry): (&Library, &Entry)) {
    let colors = view.colors;
    view.card(ui, rect);
    let mut inner = rect.shrink2(vec2(16.0, 10.0));
    if let Ok(summary) = &entry.summary {
        let room = cut_left(&mut inner, 200.0).shrink2(vec2(0.0, 5.0));
        board::paint_thumbnail(view, ui.painter(), room, summary.standing.position.setup());
        cut_left(&mut inner, 18.0);
    }
    if let Some((_, title)) = library.renaming.as_ref().filter(|(id, _)| *id == entry.id) {
        return rename(view, &mut row(ui, "rename", inner), entry, title);
    }
    let words = flush_right(ui, "actions", inner, |ui| actions(view, ui, entry));
    let ui = &mut column(ui, "words", words);
    ui.spacing_mut().item_spacing.y = view.space(Space::Hair);
    view.text(games::heading(entry), Type::Heading)
        .rows(1)
        .show(ui);
    if entry.summary.is_ok() {
        view.text(games::result(entry), Type::Aside)
            .color(colors.text)
            .rows(1)
            .show(ui);
        view.text(games::details(entry), Type::Small)
            .rows(1)
            .show(ui);
    } else {
        view.text(games::result(entry), Type::Aside)
            .color(colors.bad)
            .rows(2)
            .show(ui);
    }
}

fn actions(view: &View, ui: &mut Ui, entry: &Entry) {
    let (id, heading) = (&entry.id, games::heading(entry));
    let named = |label: String| Button::new(label.clone()).name(format!("{label}: {heading}"));
    let offer = |ui: &mut Ui, button: Button, command: LibraryCommand| {
        if button.show(view, ui).clicked() {
            view.send(command);
        }
    };
    if let Ok(summary) = &entry.summary {
        let label = if summary.standing.outcome().is_some() {
            tr!("games-open")
        } else {
            tr!("games-resume")
        };
        let look = if view.state.play.id.as_ref() == Some(id) {
            Look::Primary
        } else {
            Look::Plain
        };
        offer(
            ui,
            named(label).look(look).width(92.0),
            LibraryCommand::Open(id.clone(), Intent::Resume),
        );
        offer(
            ui,
            named(tr!("games-replay")),
            LibraryCommand::Open(id.clone(), Intent::Replay),
        );
    }
    let more = named(tr!("menu-more"))
        .icon(Icon::Down)
        .look(Look::Quiet)
        .show(view, ui);
    menu(&more, |ui| {
        let item = |label| Button::new(label).in_menu(190.0);
        if let Ok(summary) = &entry.summary {
            offer(
                ui,
                item(tr!("verb-review")),
                LibraryCommand::Open(id.clone(), Intent::Review),
            );
            offer(
                ui,
                item(tr!("games-rename")),
                LibraryCommand::TypeTitle(Some((id.clone(), summary.title.clone()))),
            );
            offer(
                ui,
                item(tr!("games-duplicate")),
                LibraryCommand::Duplicate(
                    id.clone(),
                    tr!(
                        "games-copy-of",
                        title = one_line(&heading, MAX_NAME_CHARS / 2)
                    ),
                ),
            );
        }
        offer(
            ui,
            item(tr!("games-show-in-folder")),
            LibraryCommand::ShowInFolder(entry.path.clone()),
        );
        offer(
            ui,
            item(tr!("games-delete")),
            LibraryCommand::Delete(id.clone()),
        );
    });
}

fn rename(view: &View, ui: &mut Ui, entry: &Entry, title: &str) {
    let (field, typed) = view.field(
        ui,
        (&tr!("games-title"), &games::heading(entry)),
        title,
        ui.available_width() - 200.0,
        MAX_NAME_CHARS,
    );

    let (entered, escaped) = (left_by(&field, Key::Enter), left_by(&field, Key::Escape));
    if !entered && !escaped && ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
    if let Some(typed) = typed {
        view.send(LibraryCommand::TypeTitle(Some((entry.id.clone(), typed))));
    }
    if Button::new(tr!("games-rename"))
        .look(Look::Primary)
        .show(view, ui)
        .clicked()
        || entered
    {
        view.send(LibraryCommand::Rename);
    }
    if Button::new(tr!("verb-cancel"))
        .look(Look::Quiet)
        .show(view, ui)
        .clicked()
        || escaped
    {
        view.send(LibraryCommand::TypeTitle(None));
    }
}
