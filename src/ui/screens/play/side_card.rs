//! The card with the moves, or with the note on one.

use eframe::egui::{Key, Rect, Ui};

use super::move_list;
use crate::state::{OpenNote, PlayCommand, Verb};
use crate::text::tr;
use crate::ui::View;
use crate::ui::stage::Strip;
use crate::ui::theme::{Space, Type};
use crate::ui::widgets::{
    BoxFor, Button, Icon, Look, column, cut_bottom, cut_top, fitted, flush_right, focus_at_first,
    left_by, row,
};

pub fn show(view: &View, ui: &mut Ui, rect: Rect) {
    let (play, game, gap) = (
        &view.state.play,
        view.state.play.game(),
        view.space(Space::Tight),
    );
    let mut inner = view.card(ui, rect).expand(gap);
    let top = cut_top(&mut inner, view.small_control_height());
    cut_top(&mut inner, gap);
    let mut pencil = None;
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
        pencil = Some(tool(PlayCommand::Note).look(look).show(view, ui));
        tool(PlayCommand::Redo).show(view, ui);
    });
    let heading = match play.note {
        Some(note) => view.text(
            tr!("note-hint", number = game.tree()[note.on].standing.moves),
            Type::Caption,
        ),
        None => view.text(tr!("verb-moves"), Type::Heading),
    };
    heading.line(ui, "title", title);

    let mut offered: Vec<Verb> = Vec::new();
    if game.variation_start().is_some() {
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
        fitted(
            view,
            &mut row(ui, "offers", strip),
            Strip::offers(view, &offered, false),
            Space::Gap,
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
