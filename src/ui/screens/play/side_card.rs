//! The card with the moves, or with the note on one.

use eframe::egui::{Key, Rect, Ui};

use super::{meter, move_list};
use crate::state::{OpenNote, PlayCommand, Verb};
use crate::text::story::Story;
use crate::text::tr;
use crate::ui::View;
use crate::ui::stage::offers;
use crate::ui::theme::{Space, Type};
use crate::ui::widgets::{
    BoxFor, Button, Icon, Look, column, cut_bottom, cut_top, flush_right, focus_at_first, left_by,
    row,
};

/// In the stepping panel it is given the `story`, and stands in for the edge of the calm table.
pub fn show(view: &View, ui: &mut Ui, rect: Rect, story: Option<&Story>) {
    let (play, game, gap) = (
        &view.state.play,
        view.state.play.game(),
        view.space(Space::Tight),
    );
    let mut inner = view.card(ui, rect).expand(gap);
    let top = cut_top(&mut inner, view.small_control_height());
    cut_top(&mut inner, gap);
    let (mut pencil, finishing) = (None, story.is_some() && play.suggests_finishing());
    let title = flush_right(ui, "record tools", top, |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let tool = |command| {
            Button::of(view, command)
                .look(Look::Quiet)
                .icon_only(true)
                .height(top.height())
        };
        let look = if play.note.is_some() {
            Look::Plain
        } else {
            Look::Quiet
        };
        // Up here, it is not where the switch for Step by step has just been.
        if finishing {
            tool(PlayCommand::Finish)
                .look(Look::Primary)
                .icon_only(false)
                .show(view, ui);
        }
        pencil = Some(tool(PlayCommand::Note).look(look).show(view, ui));
        if story.is_some() {
            tool(PlayCommand::Hint).icon_only(false).show(view, ui);
            tool(PlayCommand::Undo).show(view, ui);
        }
        tool(PlayCommand::Redo).show(view, ui);
    });
    let heading = match play.note {
        Some(note) => view.text(
            tr!("note-hint", number = game.tree()[note.on].standing.moves),
            Type::Caption,
        ),
        None => view.text(tr!("verb-moves"), Type::Heading),
    };
    if !finishing {
        heading.line(ui, "title", title);
    }

    let mut offered: Vec<Verb> = story.map(|story| story.offers.clone()).unwrap_or_default();

    if game.variation_start().is_some() && offered.is_empty() {
        offered = vec![
            PlayCommand::Promote.into(),
            PlayCommand::DeleteVariation.into(),
        ];
    }
    let open_note = play
        .note
        .filter(|note| note.on != game.cursor() || !play.keeps_secrets());
    if open_note.is_some() || !offered.is_empty() {
        let strip = cut_bottom(&mut inner, view.control_height());
        cut_bottom(&mut inner, gap);
        if let Some(open) = open_note {
            note(view, ui, inner, open);
            let done = Button::of(view, PlayCommand::Note)
                .label(tr!("note-done"))
                .icon(Icon::Check);
            let done = done
                .width(strip.width())
                .show(view, &mut row(ui, "note done", strip));
            if let Some(pencil) = pencil.filter(|_| done.clicked() && done.has_focus()) {
                pencil.request_focus();
            }
            return;
        }
        offers(view, ui, strip, &offered);
    }
    if story.is_some() {
        meter::show_words(
            view,
            ui,
            cut_bottom(&mut inner, view.font(Type::Small).size * 1.5),
        );
    }
    move_list::show(view, ui, inner);
}

fn note(view: &View, ui: &mut Ui, rect: Rect, open: OpenNote) {
    let note = &view.state.play.game().tree()[open.on].note;
    let ui = &mut column(ui, &format!("{:?}", open.serial), rect);
    let (field, typed) = view.text_box(ui, rect, (&tr!("verb-note"), ""), note, BoxFor::Lines);
    // It takes the keyboard as it opens, or the first letters typed would play holes.
    focus_at_first(&field, "");
    view.send_any(typed.map(PlayCommand::WriteNote));
    view.send_any(left_by(&field, Key::Escape).then_some(PlayCommand::Note));
}
