//! Every saved game.

use eframe::egui::{Key, Rect, ScrollArea, Ui, vec2};

use super::parts::{page, scroll_by_keys};
use crate::record::MAX_NAME_CHARS;
use crate::state::{Command, FileTask, Intent, LibraryCommand, Verb};
use crate::storage::Entry;
use crate::text::tr;
use crate::ui::board;
use crate::ui::widgets::{
    Button, Icon, Look, Text, column, cut_left, flush_right, left_by, menu, row,
};
use crate::ui::{View, theme};

const ROW_HEIGHT: f32 = 88.0;

pub fn show(view: &View, ui: &mut Ui, area: Rect) {
    let library = &view.state.library;
    let area = page(view, ui, area, |ui| {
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
            view.send(Command::Library(LibraryCommand::Search(query)));
        }
        Button::of(view, Verb::File(FileTask::Open)).show(view, ui);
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
                    entry,
                );
            }
            scroll_by_keys(ui);
        },
    );
}

fn show_entry(view: &View, ui: &mut Ui, rect: Rect, entry: &Entry) {
    let colors = view.colors;
    view.card(ui, rect);
    let mut inner = rect.shrink2(vec2(16.0, 10.0));
    if let Ok(summary) = &entry.summary {
        let room = cut_left(&mut inner, 200.0).shrink2(vec2(0.0, 5.0));
        board::paint_thumbnail(view, ui.painter(), room, summary.standing.position.setup());
        cut_left(&mut inner, 18.0);
    }
    if let Some((_, title)) = view
        .state
        .library
        .renaming
        .as_ref()
        .filter(|(id, _)| *id == entry.id)
    {
        return rename(view, &mut row(ui, "rename", inner), entry, title);
    }
    let words = flush_right(ui, "actions", inner, |ui| actions(view, ui, entry));
    let ui = &mut column(ui, "words", words);
    ui.spacing_mut().item_spacing.y = 2.0;
    Text::new(entry.heading(), theme::bold(17.0), colors.text)
        .rows(1)
        .show(ui);
    if entry.summary.is_ok() {
        Text::new(entry.result(), theme::regular(14.0), colors.text)
            .rows(1)
            .shrink_to(12.0)
            .show(ui);
        Text::new(entry.details(), theme::regular(13.0), colors.muted)
            .rows(1)
            .shrink_to(11.0)
            .show(ui);
    } else {
        Text::new(entry.result(), theme::regular(14.0), colors.bad)
            .rows(2)
            .shrink_to(12.0)
            .show(ui);
    }
}

fn actions(view: &View, ui: &mut Ui, entry: &Entry) {
    let (id, heading) = (&entry.id, entry.heading());
    let named = |label: String| Button::new(label.clone()).name(format!("{label}: {heading}"));
    let offer = |ui: &mut Ui, button: Button, command| {
        if button.show(view, ui).clicked() {
            view.send(Command::Library(command));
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
                LibraryCommand::Duplicate(id.clone()),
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
    let send = |command| view.send(Command::Library(command));
    let (field, typed) = view.field(
        ui,
        (&tr!("games-title"), &entry.heading()),
        title,
        ui.available_width() - 200.0,
        MAX_NAME_CHARS,
    );

    let (entered, escaped) = (left_by(&field, Key::Enter), left_by(&field, Key::Escape));
    if !entered && !escaped && ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
    if let Some(typed) = typed {
        send(LibraryCommand::TypeTitle(Some((entry.id.clone(), typed))));
    }
    if Button::new(tr!("games-rename"))
        .look(Look::Primary)
        .show(view, ui)
        .clicked()
        || entered
    {
        send(LibraryCommand::Rename);
    }
    if Button::new(tr!("verb-cancel"))
        .look(Look::Quiet)
        .show(view, ui)
        .clicked()
        || escaped
    {
        send(LibraryCommand::TypeTitle(None));
    }
}
