//! Every saved game, and what can be done with each.

mod standings;

use eframe::egui::{Align, Layout, Ui, vec2};

use crate::record::{Ending, MAX_NAME_CHARS};
use crate::state::{GamesCommand, GamesScreen, GamesTab, ShareCommand};
use crate::storage::{Entry, GameId, Intent};
use crate::text::story::games;
use crate::text::{one_line, tr};
use crate::ui::{Button, Emblem, Icon, Look, Type, View, board, cell, row, stacked};

/// A game that was deleted by the keyboard, and its place in the list, where the focus stays.
#[derive(Clone)]
struct Gap(GameId, usize);

pub fn show(view: &View, ui: &mut Ui, games: &GamesScreen) {
    let gap = take_gap(ui, games);
    let open = Button::of(view, ShareCommand::Open);
    let tools = view.page_top(ui, tr!("screen-games"), vec![open]);
    if gap.is_some() && games.matches.is_empty() {
        tools[0].request_focus();
    }
    let entries = games.entries.as_deref();
    ui.columns_const(|[left, middle, right]| {
        let tabs = [
            (GamesTab::Games, tr!("games-saved")),
            (GamesTab::Standings, tr!("games-standings")),
        ];
        let chosen = view.choose(left, &tr!("screen-games"), games.tab, tabs);
        view.send_any(chosen.map(GamesCommand::Show));
        if games.tab == GamesTab::Games && entries.is_some_and(|entries| !entries.is_empty()) {
            let count = tr!("games-count", games = games.matches.len());
            let count = view.text(count, Type::Aside).live();
            let from_right = Layout::right_to_left(Align::Center);
            view.line(middle, |ui| ui.with_layout(from_right, |ui| count.show(ui)));
            let hint = tr!("games-search");
            let (_, query) = view.field(right, (&hint, &hint), &games.query, MAX_NAME_CHARS);
            view.send_any(query.map(GamesCommand::Search));
        }
    });
    let message = match (entries, games.tab) {
        (None, ..) => tr!("games-loading"),
        (_, GamesTab::Standings) => return standings::show(view, ui, &games.standings),
        (Some([]), ..) => tr!("games-none"),
        _ if games.matches.is_empty() => tr!("games-no-match"),
        (Some(entries), ..) => return list(view, ui, (games, entries), gap),
    };
    view.nothing_yet(ui, Emblem::Hole(0), message, None);
}

/// The place of the row that takes the focus, once the deleted game has gone.
fn take_gap(ui: &Ui, games: &GamesScreen) -> Option<usize> {
    let Gap(id, place) = ui.data(|data| data.get_temp(ui.scope_id()))?;
    if games.entries.iter().flatten().any(|entry| entry.id == id) {
        return None;
    }
    ui.data_mut(|data| data.remove::<Gap>(ui.scope_id()));
    Some(place.min(games.matches.len().saturating_sub(1)))
}

fn list(
    view: &View,
    ui: &mut Ui,
    (games, entries): (&GamesScreen, &[Entry]),
    focus: Option<usize>,
) {
    let screen = ui.scope_id();
    let rows = (games.matches.len(), view.control_height() * 1.8);
    view.list(ui, rows, |ui, place| {
        let entry = &entries[games.matches[place]];
        let ui = &mut row(ui, &entry.path.to_string_lossy(), ui.max_rect());
        if let Some((id, title)) = games.renaming.as_ref().filter(|(id, _)| *id == entry.id) {
            let ends = [GamesCommand::Rename, GamesCommand::TypeTitle(None)].map(Into::into);
            let words = (&tr!("games-title")[..], &games::heading(entry)[..]);
            let retype = |typed| GamesCommand::TypeTitle(Some((id.clone(), typed))).into();
            return view.renaming(ui, words, title, ends, retype);
        }
        let tools = buttons(view, entry);
        let tools = view.bar(ui, tools, |ui| describe(view, ui, games, entry));
        if focus == Some(place) {
            tools[tools.len() - 1].request_focus();
        }
        let is_deleted = view.has_sent(GamesCommand::Delete(entry.id.clone()));
        if is_deleted && !ui.input(|input| input.pointer.any_click()) {
            ui.data_mut(|data| data.insert_temp(screen, Gap(entry.id.clone(), place)));
        }
    });
}

fn describe(view: &View, ui: &mut Ui, games: &GamesScreen, entry: &Entry) {
    let result = view.text(games::result(entry), Type::Aside);
    let mut lines = vec![view.label(games::heading(entry), Type::Heading)];
    if let Ok(summary) = &entry.summary {
        let height = ui.available_height();
        cell(ui, height * 3.2, |ui| {
            let (_, room) = ui.allocate_space(vec2(height * 3.0, height * 0.85));
            let (painter, end) = (ui.painter(), summary.standing.position.setup());
            match summary.standing.outcome().map(|outcome| outcome.ending) {
                // The stores do not say who resigned.
                None | Some(Some(Ending::Resigned(_))) => {
                    board::paint_thumbnail(view, painter, room, end);
                }
                Some(_) => {
                    board::paint_result(view, painter, room, end, summary.seeds);
                }
            }
        });
        let details = match games.note_found(entry) {
            Some(note) => tr!("story-note", note = one_line(note, 120)),
            None => games::details(entry, &view.state.rule_sets),
        };
        lines.push(result.color(view.colors.text).rows(1));
        lines.push(view.label(details, Type::Small));
    } else {
        lines.push(result.color(view.colors.bad).rows(2));
    }
    stacked(ui, lines);
}

/// The last opens the game's menu.
fn buttons(view: &View, entry: &Entry) -> Vec<Button> {
    let heading = games::heading(entry);
    let named = |label| Button::new(label).about(&heading);
    let open = entry.summary.as_ref().map(|summary| {
        let open = match summary.standing.outcome() {
            Some(_) => named(tr!("games-open")),
            None => named(tr!("games-resume")),
        };
        let open = open.sends(GamesCommand::Open(entry.id.clone(), Intent::Resume));
        let in_play = view.state.play.id.as_ref() == Some(&entry.id);
        let look = Look::primary_if(in_play);
        open.look(look).width(view.control_height() * 3.0)
    });
    let more = named(tr!("menu-more")).icon(Icon::Down).quiet();
    let more = more.groups([menu(entry)]);
    let lacks_people = entry.summary.as_ref().is_ok_and(|it| it.lacks_people);
    let say_who = GamesCommand::Open(entry.id.clone(), Intent::SayWhoPlayed);
    let who = lacks_people.then(|| named(tr!("games-who-played")).sends(say_who).quiet());
    who.into_iter().chain(open).chain([more]).collect()
}

fn menu(entry: &Entry) -> Vec<Button> {
    let id = &entry.id;
    let mut items = Vec::new();
    let mut item = |label, command| items.push(Button::to(label, command));
    if let Ok(summary) = &entry.summary {
        let open = |intent| GamesCommand::Open(id.clone(), intent);
        let title = Some((id.clone(), summary.title.clone()));
        let short = one_line(&games::heading(entry), MAX_NAME_CHARS / 2);
        let copy = GamesCommand::Duplicate(id.clone(), tr!("games-copy-of", title = short));
        item(tr!("games-replay"), open(Intent::Replay));
        item(tr!("verb-review"), open(Intent::Review));
        item(tr!("games-rename"), GamesCommand::TypeTitle(title));
        item(tr!("games-duplicate"), copy);
    }
    let in_folder = GamesCommand::ShowInFolder(entry.path.clone());
    item(tr!("games-show-in-folder"), in_folder);
    item(tr!("games-delete"), GamesCommand::Delete(id.clone()));
    items
}
