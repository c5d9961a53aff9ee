//! Who plays, which game, Start. The same seats change the players of the game in play.

mod rules;
mod seats;

use eframe::egui::{Key, Rect, Ui};

use super::parts::{SIDE_BY_SIDE, halves, page};
use crate::rules::Side;
use crate::state::{NewGame, NewGameCommand, Purpose, Verb};
use crate::text::{Names, tr};
use crate::ui::View;
use crate::ui::theme::{FINGER, Space, Type};
use crate::ui::widgets::{Button, Icon, Look, column, cut_bottom, cut_top, row};

const WIDEST_BUTTONS: f32 = 520.0;
const TALLEST: f32 = 880.0;

pub fn show(view: &View, ui: &mut Ui, mut area: Rect, before: &NewGame) {
    let mut form = before.clone();
    let begins = form.purpose == Purpose::Begin;
    let title = if begins {
        tr!("screen-new-game")
    } else {
        tr!("screen-players")
    };
    page(view, ui, &mut area, title, Vec::new());
    area.set_height(area.height().min(TALLEST));
    let (gap, wide) = (view.space(Space::Wide), area.width() >= SIDE_BY_SIDE);
    let pair_height = |one: f32| if wide { one } else { 2.0 * one + gap };

    // Enter starts the game from a name, or when nothing else has the keyboard.
    let mut enter_starts = ui.memory(|memory| memory.focused().is_none());
    let seats = cut_top(&mut area, pair_height(seats::height(view)));
    for (side, seat) in Side::BOTH.into_iter().zip(halves(seats, gap, wide)) {
        enter_starts |= seats::show(view, ui, seat, &mut form, side);
    }
    cut_top(&mut area, gap);

    let foot_height = view.control_height().max(FINGER);
    if begins {
        let foot = cut_bottom(&mut area, pair_height(foot_height));
        cut_bottom(&mut area, gap);
        // The seldom-changed choices take the place of the game's description, so nothing moves.
        let panel = cut_bottom(&mut area, pair_height(view.control_height() + 20.0));
        cut_bottom(&mut area, gap);
        rules::show(view, ui, area, &mut form.rules);
        let [left, right] = halves(foot, gap, wide);
        disclosure(view, ui, left, &mut form);
        match problem(view, &form) {
            Some(problem) => say(view, ui, panel, problem, true),
            None if form.disclosed => choices(view, ui, halves(panel, gap, wide), &mut form),
            None => say(view, ui, panel, rules::about(form.rules), false),
        }
        buttons(view, ui, right, tr!("verb-start-game"));
    } else {
        let [left, right] = halves(cut_top(&mut area, pair_height(foot_height)), gap, wide);
        if let Some(problem) = problem(view, &form) {
            say(view, ui, left, problem, true);
        }
        buttons(view, ui, right, tr!("note-done"));
    }

    if form != *before {
        view.send(NewGameCommand::Edit(form));
    }
    if enter_starts && ui.input(|input| input.key_pressed(Key::Enter)) {
        view.send(NewGameCommand::Start);
    }
}

/// What the players should know before they go on.
fn problem(view: &View, form: &NewGame) -> Option<String> {
    let game = view.state.play.game();
    if form.has_one_name_twice() {
        Some(tr!("refuse-same-name"))
    } else {
        let spoils = form.purpose != Purpose::Begin && game.would_change_opponents(&form.players);
        spoils.then(|| tr!("players-will-not-count"))
    }
}

fn say(view: &View, ui: &mut Ui, rect: Rect, words: String, warns: bool) {
    let color = if warns {
        view.colors.bad
    } else {
        view.colors.text
    };
    let text = view.text(words, Type::Body).color(color).live();
    let ui = &mut column(
        ui,
        "about",
        rect.shrink2([view.space(Space::Tight), 0.0].into()),
    );
    text.rows((rect.height() / 21.0) as usize).show(ui);
}

fn disclosure(view: &View, ui: &mut Ui, rect: Rect, form: &mut NewGame) {
    let names = Names::new(&form.players);
    // Once put away, it still says what has been chosen.
    let label = match form.starter {
        _ if form.disclosed => tr!("new-fewer"),
        _ if form.two_games && form.allows_match() => {
            tr!("new-more-match", name = names.of(form.starter))
        }
        Side::North => tr!("new-more-starter", name = names.of(Side::North)),
        Side::South if form.allows_match() => tr!("new-more"),
        Side::South => tr!("new-starter"),
    };
    let icon = if form.disclosed {
        Icon::Minus
    } else {
        Icon::Plus
    };
    let button = Button::new(label)
        .icon(icon)
        .height(rect.height())
        .width(rect.width().min(WIDEST_BUTTONS));
    form.disclosed ^= button
        .show(view, &mut row(ui, "disclosure", rect))
        .clicked();
}

fn choices(view: &View, ui: &mut Ui, [left, right]: [Rect; 2], form: &mut NewGame) {
    let inside = |rect: Rect| {
        view.card(ui, rect);
        rect.shrink(10.0)
    };
    let (length, starter) = (form.allows_match().then(|| inside(left)), inside(right));
    match length {
        Some(rect) => {
            let options = [(false, tr!("new-one-game")), (true, tr!("new-two-games"))];
            let chosen = view.choice(ui, (&tr!("new-length"), rect), form.two_games, options);
            form.two_games = chosen.unwrap_or(form.two_games);
        }
        None => say(view, ui, left, tr!("new-rounds"), false),
    }
    let names = Names::new(&form.players);
    let options = Side::BOTH.map(|side| (side, tr!("new-starts", name = names.of(side))));
    let chosen = view.choice(ui, (&tr!("new-starter"), starter), form.starter, options);
    form.starter = chosen.unwrap_or(form.starter);
}

fn buttons(view: &View, ui: &mut Ui, rect: Rect, start: String) {
    let gap = view.space(Space::Gap);
    let rect = rect.with_min_x(rect.left().max(rect.right() - WIDEST_BUTTONS));
    let ui = &mut row(ui, "start", rect);
    ui.spacing_mut().item_spacing.x = gap;
    let third = ((rect.width() - gap) / 3.0).floor();
    let cancel = Button::new(tr!("verb-cancel"))
        .sends(Verb::Back)
        .look(Look::Quiet);
    let start = Button::new(start)
        .sends(NewGameCommand::Start)
        .look(Look::Primary);
    cancel.width(third).height(rect.height()).show(view, ui);
    start
        .width(2.0 * third)
        .height(rect.height())
        .show(view, ui);
}
