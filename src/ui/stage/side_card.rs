//! The card beside the sentence: the moves, a note or the review, and what is on offer.

use eframe::egui::{Key, Margin, Rect, ScrollArea, TextEdit, Ui};

use super::{move_list, offers, review};
use crate::state::{OpenNote, PlayCommand};
use crate::text::story::Story;
use crate::text::{self, tr};
use crate::ui::View;
use crate::ui::theme::{Space, Type};
use crate::ui::widgets::{
    Button, Icon, Look, column, cut_bottom, cut_top, flush_right, left_by, row,
};

pub fn show(view: &View, ui: &mut Ui, rect: Rect, story: &Story) {
    let (play, game) = (&view.state.play, view.state.play.game());
    let mut inner = view.card(ui, rect).expand2([4.0, 0.0].into());
    let top = cut_top(&mut inner, 26.0);
    cut_top(&mut inner, view.space(Space::Gap));
    let mut pencil = None;
    let title_room = flush_right(ui, "record tools", top, |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let tool = |verb: PlayCommand| {
            Button::of(view, verb)
                .look(Look::Quiet)
                .icon_only(true)
                .height(view.small_control_height())
        };
        if play.review.is_some() {
            tool(PlayCommand::CloseReview).show(view, ui);
            return;
        }
        let look = if play.note.is_some() {
            Look::Plain
        } else {
            Look::Quiet
        };
        pencil = Some(tool(PlayCommand::Note).look(look).show(view, ui));
        tool(PlayCommand::Undo)
            .icon_only(rect.width() < 330.0)
            .show(view, ui);
        tool(PlayCommand::Redo).show(view, ui);
    });
    let mut title = text::game_name(game.rules());
    if play.review.is_some() {
        title = tr!("verb-review");
    } else if game.rules().holes_to_win().is_some() {
        title = tr!(
            "card-round",
            game = title,
            round = play.stage.shown_standing().round
        );
    }
    let title = view
        .text(title, Type::Strong)
        .color(view.colors.muted)
        .rows(1);
    let title = title.show(&mut row(ui, "game name", title_room));

    if let Some(reviewing) = &play.review {
        return review::show(
            view,
            ui,
            (title_room.with_min_x(title.rect.right() + 12.0), inner),
            reviewing,
        );
    }
    let open_note = play
        .note
        .filter(|note| note.on != game.cursor() || !play.keeps_secrets());
    let writing = open_note.is_some();
    let strip = (writing || !story.offers.is_empty()).then(|| {
        let strip = cut_bottom(&mut inner, view.control_height());
        cut_bottom(&mut inner, view.space(Space::Gap));
        strip
    });
    if let Some(open) = open_note {
        note(view, ui, inner, open);
    } else {
        move_list::show(view, ui, inner);
    }
    match strip {
        Some(strip) if writing => {
            let done = Button::of(view, PlayCommand::Note)
                .label(tr!("note-done"))
                .icon(Icon::Check);
            let done = done
                .width(strip.width())
                .show(view, &mut row(ui, "note done", strip));
            if let Some(pencil) = pencil.filter(|_| done.clicked() && done.has_focus()) {
                pencil.request_focus();
            }
        }
        Some(strip) => offers(view, ui, strip, &story.offers),
        None => {}
    }
}

fn note(view: &View, ui: &mut Ui, rect: Rect, open: OpenNote) {
    let node = &view.state.play.game().tree()[open.on];
    let mut typed = node.note.clone();
    let hint = tr!("note-hint", number = node.standing.moves);
    ScrollArea::vertical()
        .min_scrolled_height(0.0)
        .show(&mut column(ui, "note", rect), |ui| {
            let field = TextEdit::multiline(&mut typed)
                .id_salt(open.serial)
                .hint_text(hint)
                .desired_rows(1)
                .desired_width(f32::INFINITY)
                .min_size([0.0, rect.height() - 1.0].into())
                .margin(Margin::symmetric(10, 6));
            let field = ui.add(field).accessible_name(tr!("verb-note"));
            // It takes the keyboard as it opens, or the first letters typed would play holes.
            let frame = ui.ctx().cumulative_frame_nr();
            let last_shown = ui.data_mut(|data| {
                data.get_temp_mut_or(field.id.with("shown"), None::<u64>)
                    .replace(frame)
            });
            if last_shown.is_none_or(|last| last + 1 < frame) {
                field.request_focus();
            }
            if left_by(&field, Key::Escape) {
                view.send(PlayCommand::Note);
            }
        });
    if typed != node.note {
        view.send(PlayCommand::WriteNote(typed));
    }
}
