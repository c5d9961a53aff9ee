//! Beneath the calm table: one line on the last move, how the game stands, and a few controls.

use eframe::egui::{Rect, Ui};

use super::meter;
use crate::state::{Destination, PlayCommand, SettingsCommand, Verb};
use crate::text::story::Story;
use crate::text::tr;
use crate::ui::View;
use crate::ui::stage::announce;
use crate::ui::theme::{FINGER, Space, Type};
use crate::ui::widgets::{
    Button, Look, cut_bottom, cut_left, cut_right, cut_top, fitted, flush_right, row, row_width,
};

/// So many characters fit beside the last move.
const SHORT_NOTE: usize = 120;

fn line_height(view: &View) -> f32 {
    view.scaled(34.0, 46.0).max(view.small_control_height())
}

pub fn height(view: &View) -> f32 {
    let rows = line_height(view) + FINGER + view.space(Space::Hair);
    if view.is_portrait() {
        rows + FINGER + line_height(view) * 0.8
    } else {
        rows
    }
}

pub fn show(view: &View, ui: &mut Ui, mut rect: Rect, story: &Story) {
    let play = &view.state.play;
    announce(view, ui, rect, story);
    if play.is_untouched() && !view.state.progress.course_offered {
        return first_choices(view, ui, rect);
    }
    let controls = cut_bottom(&mut rect, FINGER);
    let mut standing = controls_at_right(view, ui, controls, story);
    if view.is_portrait() {
        standing = cut_bottom(&mut rect, FINGER);
    }
    meter::show(view, ui, standing);

    if !play.shows_result() {
        line(view, ui, rect, story);
    }
}

fn step_switch(view: &View, ui: &mut Ui) {
    if view.switch(ui, &tr!("verb-step-by-step"), false) {
        view.send(SettingsCommand::StepByStep);
    }
}

/// Each keeps its place whatever comes and goes. Returns the room that is left.
fn controls_at_right(view: &View, ui: &mut Ui, rect: Rect, story: &Story) -> Rect {
    let play = &view.state.play;
    let mut rest = flush_right(ui, "step", rect, |ui| step_switch(view, ui));
    let button = |command| Button::of(view, command).height(FINGER);
    let over = play.stage.shown_standing().to_move().is_none();
    let moves = if play.moves_open {
        Look::Tab(true)
    } else {
        Look::Plain
    };
    // From the right. Those that would only be refused leave their places empty.
    let slots = [
        (PlayCommand::Moves, moves, true),
        (PlayCommand::Undo, Look::Plain, play.game().depth() > 0),
        (
            PlayCommand::Hint,
            Look::Plain,
            !over && story.offers.len() < 2,
        ),
        (
            PlayCommand::Finish,
            Look::Primary,
            play.suggests_finishing(),
        ),
    ];
    let gap = view.space(Space::Gap);
    // Measured in bold, as any may come to be.
    let width = |(command, ..): &(PlayCommand, _, _)| {
        button(command.clone())
            .look(Look::Primary)
            .natural_width(view, ui)
            + gap
    };
    let widths = slots.each_ref().map(width);
    let room = rest.width() - if view.is_portrait() { 0.0 } else { 170.0 };
    let share = (room / widths.iter().sum::<f32>()).min(1.0);
    let places = widths.map(|width| cut_right(&mut rest, (width * share).floor()));
    for ((command, look, shown), place) in slots.into_iter().zip(places).rev() {
        if shown {
            let button = button(command).look(look).width(place.width() - gap);
            button.show(view, &mut row(ui, "controls", place));
        }
    }
    rest.with_max_x(rest.right() - gap)
}

fn line(view: &View, ui: &mut Ui, mut rect: Rect, story: &Story) {
    let button = |verb: &Verb| Button::of(view, verb.clone()).height(view.small_control_height());
    let (links, offers): (Vec<_>, Vec<_>) = story
        .offers
        .iter()
        .partition(|&verb| *verb == PlayCommand::ShowHow.into());
    let links = Vec::from_iter(links.into_iter().map(|verb| button(verb).look(Look::Link)));
    let offers = Vec::from_iter(offers.into_iter().map(button));
    let has_note = story.aside.is_none() && !view.state.play.note_in_view().is_empty();
    let (detail, color) = match &story.aside {
        Some(aside) => (aside, view.colors.capture),
        None if has_note => (&story.detail, view.colors.text),
        None => (&story.detail, view.colors.muted),
    };
    let detail = view.text(detail, Type::Aside).color(color).rows(2);
    let (mut top, gap) = (
        cut_top(&mut rect, line_height(view)),
        view.space(Space::Wide),
    );
    let width = row_width(view, ui, &offers, Space::Gap).min(top.width() * 0.45);
    // The offers keep to the right, where the words cannot move them.
    fitted(
        view,
        &mut row(ui, "offers", cut_right(&mut top, width)),
        offers,
        Space::Gap,
    );
    // A long note takes the whole line. The bars still say whose turn it is.
    let is_long = has_note && story.detail.chars().nth(SHORT_NOTE).is_some();
    let headline = if is_long && !view.is_portrait() {
        ""
    } else {
        &story.headline
    };
    let headline = view
        .text(headline, Type::Heading)
        .rows(if view.is_portrait() { 2 } else { 1 });
    let link_width = row_width(view, ui, &links, Space::Gap);
    let alone = view.is_portrait() || (story.aside.is_none() && story.detail.is_empty());
    let most = (top.width() - link_width) * if alone { 1.0 } else { 0.58 };
    let taken = headline.galley(ui, most - gap).size().x + 1.0;
    headline.show(&mut row(ui, "headline", cut_left(&mut top, taken)));
    fitted(
        view,
        &mut row(ui, "link", cut_left(&mut top, link_width)),
        links,
        Space::Gap,
    );
    detail.show(&mut row(
        ui,
        "detail",
        if view.is_portrait() {
            rect
        } else {
            top.shrink2([gap, 0.0].into())
        },
    ));
}

/// For a first launch.
fn first_choices(view: &View, ui: &mut Ui, mut rect: Rect) {
    let gap = view.space(Space::Wide);
    cut_top(&mut rect, view.space(Space::Tight));
    let mut rect = if view.is_portrait() {
        let strip = cut_bottom(&mut rect, FINGER);
        let rest = flush_right(ui, "step", strip, |ui| step_switch(view, ui));
        view.language_menu(&mut row(ui, "language", rest));
        rect
    } else {
        let (upper, lower) = rect.split_top_bottom_at_fraction(0.5);
        let upper = flush_right(ui, "step", upper, |ui| step_switch(view, ui));
        let lower = flush_right(ui, "language", lower, |ui| view.language_menu(ui));
        rect.with_max_x(upper.right().min(lower.right()))
    };
    let width = ((rect.width() + gap) / 3.0 - gap).floor();
    let choices = [
        (Destination::NextLesson, Look::Primary),
        (Destination::PlayFriend, Look::Plain),
        (Destination::PlayComputer, Look::Plain),
    ];
    for (destination, look) in choices {
        let ui = &mut row(
            ui,
            &format!("{destination:?}"),
            cut_left(&mut rect, width + gap),
        );
        Button::of(view, destination)
            .look(look)
            .large()
            .width(width)
            .height(rect.height())
            .show(view, ui);
    }
}
