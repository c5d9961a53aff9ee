//! One saved game in the list, and what can be done with it.

use eframe::egui::{Rect, Ui, vec2};

use crate::record::MAX_NAME_CHARS;
use crate::state::{Library, LibraryCommand};
use crate::storage::{Entry, Intent};
use crate::text::story::games;
use crate::text::{one_line, tr};
use crate::ui::theme::{Space, Type};
use crate::ui::widgets::{Button, Icon, Look, column, cut_bottom, cut_left, flush_right, row};
use crate::ui::{View, board};

pub struct Row<'a> {
    pub library: &'a Library,
    pub entry: &'a Entry,
    /// If not, the board and the buttons stand beneath the words.
    pub wide: bool,
    pub takes_focus: bool,
}

pub fn height(view: &View, wide: bool) -> f32 {
    88.0 + if wide {
        0.0
    } else {
        view.control_height() + view.space(Space::Tight)
    }
}

impl Row<'_> {
    /// Whether Delete was pressed.
    pub fn show(&self, view: &View, ui: &mut Ui, rect: Rect) -> bool {
        let entry = self.entry;
        view.card(ui, rect);
        let mut inner = rect.shrink2(vec2(16.0, 10.0));
        if let Some((_, title)) = (self.library.renaming.as_ref()).filter(|(id, _)| *id == entry.id)
        {
            let ends = [LibraryCommand::Rename, LibraryCommand::TypeTitle(None)].map(Into::into);
            let words = (&tr!("games-title")[..], &games::heading(entry)[..]);
            let typed = view.renaming(&mut row(ui, "rename", inner), words, title, ends);
            view.send_any(
                typed.map(|typed| LibraryCommand::TypeTitle(Some((entry.id.clone(), typed)))),
            );
            return false;
        }
        let mut strip = if self.wide {
            inner
        } else {
            cut_bottom(&mut inner, view.control_height())
        };
        if let Ok(summary) = &entry.summary {
            let room =
                cut_left(&mut strip, 200.0).shrink2(vec2(0.0, if self.wide { 5.0 } else { 0.0 }));
            board::paint_thumbnail(view, ui.painter(), room, summary.standing.position.setup());
            cut_left(&mut strip, view.space(Space::Margin));
        }
        let mut deleted = false;
        let beside = flush_right(ui, "actions", strip, |ui| deleted = self.actions(view, ui));
        self.words(
            view,
            &mut column(ui, "words", if self.wide { beside } else { inner }),
        );
        deleted
    }

    fn words(&self, view: &View, ui: &mut Ui) {
        let (entry, colors) = (self.entry, view.colors);
        ui.spacing_mut().item_spacing.y = view.space(Space::Hair);
        view.text(games::heading(entry), Type::Heading)
            .rows(1)
            .show(ui);
        let result = view.text(games::result(entry), Type::Aside);
        if entry.summary.is_err() {
            result.color(colors.bad).rows(2).show(ui);
            return;
        }
        result.color(colors.text).rows(1).show(ui);
        let details = match self.library.note_found(entry) {
            Some(note) => tr!("story-note", note = one_line(note, 120)),
            None => games::details(entry),
        };
        view.text(details, Type::Small).rows(1).show(ui);
    }

    fn actions(&self, view: &View, ui: &mut Ui) -> bool {
        let (entry, id, heading) = (self.entry, &self.entry.id, games::heading(self.entry));
        let named = |label: String| Button::new(label.clone()).name(format!("{label}: {heading}"));
        let open = |intent| LibraryCommand::Open(id.clone(), intent);
        if let Ok(summary) = &entry.summary {
            let label = match summary.standing.outcome() {
                Some(_) => tr!("games-open"),
                None => tr!("games-resume"),
            };
            let in_play = view.state.play.id.as_ref() == Some(id);
            let look = if in_play { Look::Primary } else { Look::Plain };
            named(label)
                .look(look)
                .width(112.0)
                .sends(open(Intent::Resume))
                .show(view, ui);
        }
        let more = named(tr!("menu-more"))
            .icon(Icon::Down)
            .look(Look::Quiet)
            .show(view, ui);
        if self.takes_focus {
            more.request_focus();
        }
        let mut last = 0;
        let pressed = view.menu(&more, || {
            let mut items = Vec::new();
            let mut item = |label, command| items.push(Button::new(label).sends(command));
            if let Ok(summary) = &entry.summary {
                let title = Some((id.clone(), summary.title.clone()));
                let short = one_line(&heading, MAX_NAME_CHARS / 2);
                let copy = tr!("games-copy-of", title = short);
                item(tr!("games-replay"), open(Intent::Replay));
                item(tr!("verb-review"), open(Intent::Review));
                item(tr!("games-rename"), LibraryCommand::TypeTitle(title));
                item(
                    tr!("games-duplicate"),
                    LibraryCommand::Duplicate(id.clone(), copy),
                );
            }
            let in_folder = LibraryCommand::ShowInFolder(entry.path.clone());
            item(tr!("games-show-in-folder"), in_folder);
            item(tr!("games-delete"), LibraryCommand::Delete(id.clone()));
            last = items.len() - 1;
            items
        });
        pressed == Some(last)
    }
}
