//! The Moves panel: the review's graph, the list of moves, and the note on one.

use eframe::egui::accesskit::Role;
use eframe::egui::{Key, Rect, Response, Sense, Ui, WidgetInfo, vec2};

use super::{graph, move_list, wheel};
use crate::record::NodeId;
use crate::search::Review;
use crate::state::{Findings, OpenNote, PlayCommand, Reviewing};
use crate::text::{coach, story, tr};
use crate::ui::{
    BoxFor, Button, Icon, TIGHT, Type, View, column, cut_bottom, fitted, focus_at_first, left_by,
    row, sized,
};

/// Of the panel's height.
const GRAPH_SHARE: f32 = 0.26;
const NOTE_SHARE: f32 = 0.4;

/// Returns whether the pointer is on something that scrolls.
pub fn show(view: &View, ui: &mut Ui, rect: Rect) -> bool {
    let play = &view.state.play;
    view.paint_card(ui, rect);
    let mut inner = rect.shrink2(vec2(view.wide, view.gap));
    let open_note = play
        .note
        .filter(|note| note.on != play.game().cursor() || !play.keeps_secrets());
    let is_in_a_try = play.game().variation_start().is_some();
    let foot = match open_note {
        Some(_) => (rect.height() * NOTE_SHARE).round(),
        None if is_in_a_try => view.control_height() + view.gap,
        None => 0.0,
    };
    let foot = cut_bottom(&mut inner, foot);

    let list = &mut column(ui, "moves", inner);
    list.spacing_mut().item_spacing.y = TIGHT;
    let pencil = title(view, list);
    match &play.review {
        // The note takes the graph's room, so that the list keeps some.
        _ if open_note.is_some() => {}
        Some(Reviewing { line, findings, .. }) => match findings {
            Findings::Running { fraction } => progress(view, list, *fraction),
            Findings::Done(review) => {
                findings_of(view, list, line, review, rect.height() * GRAPH_SHARE)
            }
        },
        None if view.state.allows(PlayCommand::Review) => {
            Button::of(view, PlayCommand::Review).fill(view, list);
        }
        None => {}
    }
    let list_scrolls = move_list::show(view, list);

    if let Some(open) = open_note {
        note(view, ui, foot, open, &pencil);
    } else if is_in_a_try {
        let choices = [PlayCommand::Promote, PlayCommand::DeleteVariation];
        let buttons = choices.map(|command| Button::of(view, command)).into();
        fitted(view, &mut row(ui, "try", foot), buttons, TIGHT);
    }
    list_scrolls || (open_note.is_some() && ui.rect_contains_pointer(foot))
}

/// Returns the button that opens the note.
fn title(view: &View, ui: &mut Ui) -> Response {
    let size = vec2(ui.available_width(), view.small_control_height());
    let tool = |command| Button::of(view, command).quiet().icon_only().height(size.y);
    let close = tool(PlayCommand::Moves).icon(Icon::Cross);
    let tools = [
        tool(PlayCommand::Redo),
        tool(PlayCommand::Note),
        close.label(tr!("moves-close")),
    ];
    let title = view.label(tr!("verb-moves"), Type::Heading);
    sized(ui, size, |ui| view.bar(ui, tools, |ui| title.show(ui))).remove(1)
}

fn progress(view: &View, ui: &mut Ui, fraction: f32) {
    view.aside(ui, tr!("review-running"));
    let size = vec2(ui.available_width(), view.gap);
    let (bar, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo {
        value: Some(f64::from(fraction) * 100.0),
        ..WidgetInfo::labeled(Role::ProgressIndicator, true, tr!("review-running"))
    });
    view.share_bar(ui, bar, fraction);
}

/// The graph, and in words its point for the move in view.
fn findings_of(view: &View, ui: &mut Ui, line: &[NodeId], review: &Review, height: f32) {
    let play = &view.state.play;
    let cursor = line.iter().position(|&id| id == play.game().cursor());
    let (_, picture) = ui.allocate_space(vec2(ui.available_width(), height.round()));
    if let Some(depth) = graph::show(view, ui, picture, review, cursor) {
        view.send_any(wheel::going_to(play, line[depth]));
    }
    let names = story::names(view.state);
    let standing = play.game().standing();
    let point = cursor.map(|depth| coach::review_point(standing, review.margins[depth], &names));
    let point = view.text(point.unwrap_or_default(), Type::Small).rows(2);
    // Always as high, so that the list does not move under the pointer.
    let size = vec2(ui.available_width(), view.small_control_height() + view.gap);
    sized(ui, size, |ui| point.show(ui));
    if review.mistakes.is_empty() {
        let none_found = view.text(tr!("review-no-mistakes"), Type::Body);
        none_found.live().show(ui);
    }
}

fn note(view: &View, ui: &mut Ui, rect: Rect, open: OpenNote, pencil: &Response) {
    let node = &view.state.play.game().tree()[open.on];
    let ui = &mut column(ui, &format!("{:?}", open.serial), rect);
    let done = Button::to(tr!("note-done"), PlayCommand::Note).icon(Icon::Check);
    let heading = tr!("note-hint", number = node.standing.moves);
    let heading = view.text(heading, Type::Caption).rows(2);
    let done = &view.bar(ui, [done.quiet()], |ui| heading.show(ui))[0];
    if done.clicked() && done.has_focus() {
        pencil.request_focus();
    }
    let words = (&tr!("verb-note")[..], "");
    let (field, typed) = view.text_box(ui, words, &node.note, (BoxFor::Lines, None));
    // It takes the keyboard as it opens, or the first letters typed would play holes.
    focus_at_first(&field, "");
    view.send_any(typed.map(PlayCommand::WriteNote));
    view.send_any(left_by(&field, Key::Escape).then_some(PlayCommand::Note));
}
