//! The result of a game or round, in the place of the board.

use eframe::egui::{Align, Align2, Rect, Ui, vec2};

use super::graph::Graph;
use crate::record::{Ending, Round};
use crate::rules::Side;
use crate::state::PlayCommand;
use crate::text::story::{self, table};
use crate::text::tr;
use crate::ui::View;
use crate::ui::theme::{FINGER, Space, Type, radius};
use crate::ui::widgets::{
    Button, Look, Text, cut_bottom, cut_left, cut_top, fitted, narrowed, row, row_width, stacked,
};

const WIDEST: f32 = 1000.0;
const WIDEST_WORDS: f32 = 820.0;

fn centred(ui: &mut Ui, name: &str, rect: Rect, lines: impl IntoIterator<Item = Text>) {
    stacked(ui, name, rect, Align::Center, Vec::from_iter(lines));
}

pub fn show(view: &View, ui: &mut Ui, rect: Rect) {
    let (play, colors, gap) = (&view.state.play, view.colors, view.space(Space::Wide));
    let Some(result) = table::result(play) else {
        return;
    };
    let inner = view.card(ui, rect);
    let mut inner = narrowed(inner, WIDEST);
    let top = cut_top(
        &mut inner,
        view.scaled(84.0, 128.0)
            + if rect.width() < 640.0 && view.is_portrait() {
                50.0
            } else {
                0.0
            },
    );
    let color = result
        .winner
        .map_or(colors.text, |side| colors.accent[side]);
    let headline = view
        .text(result.headline, Type::Display)
        .color(color)
        .rows(1 + usize::from(view.is_portrait()));
    let why = view
        .text(result.why, Type::Reading)
        .color(colors.muted)
        .rows(2 + usize::from(view.is_portrait()));
    centred(ui, "result", narrowed(top, WIDEST_WORDS), [headline, why]);
    cut_top(&mut inner, gap);

    let buttons = choices(view);
    let strip = cut_bottom(&mut inner, FINGER);
    let width = row_width(view, ui, &buttons, Space::Gap).min(strip.width());
    let strip = Rect::from_center_size(strip.center(), vec2(width, FINGER));
    fitted(view, &mut row(ui, "choices", strip), buttons, Space::Gap);
    cut_bottom(&mut inner, gap);

    let in_rounds = play.game().rules().holes_to_win().is_some();
    let mut course = inner;
    // Its place is kept while the saved games are read.
    if play.game().standing().outcome().is_some() && !play.game().opponents_changed {
        if inner.height() > inner.width() * 0.5 {
            course = cut_top(&mut inner, course.height() * 0.58);
            cut_top(&mut inner, gap);
        } else {
            course = cut_left(&mut inner, course.width() * 0.6);
            cut_left(&mut inner, gap);
        }
        standing(view, ui, inner);
    }
    if in_rounds {
        scoreboard(view, ui, course, &Vec::from_iter(play.game().rounds()));
    } else {
        how_it_went(view, ui, course);
    }
}

fn choices(view: &View) -> Vec<Button> {
    let (play, button) = (&view.state.play, |verb: PlayCommand| {
        Button::of(view, verb).height(FINGER)
    });
    let [first, second] = match play.game().standing().outcome() {
        Some(_) => [PlayCommand::Rematch, PlayCommand::Review],
        None => [PlayCommand::NextRound, PlayCommand::End(Ending::OnHoles)],
    };
    vec![
        button(first).look(Look::Primary),
        button(second),
        button(PlayCommand::FinalBoard),
    ]
}

fn standing(view: &View, ui: &mut Ui, rect: Rect) {
    ui.painter()
        .rect_filled(rect, radius::CHIP, view.colors.page);
    let mut inner = rect.shrink(view.space(Space::Gap));
    if let Some(level) = view.state.standing.level_to_offer() {
        let strip = cut_bottom(&mut inner, view.control_height());
        let offer = Button::of(view, PlayCommand::RematchAt(level)).width(strip.width());
        offer.show(view, &mut row(ui, "level", strip));
    }
    let lines = table::standing(view.state).into_iter().flatten().zip([
        Type::Body,
        Type::Display,
        Type::Body,
    ]);
    centred(
        ui,
        "standing",
        inner,
        lines.map(|(line, role)| view.text(line, role).rows(1)),
    );
}

fn how_it_went(view: &View, ui: &mut Ui, rect: Rect) {
    let game = view.state.play.game();
    let standings = game.line().iter().map(|&id| &game.tree()[id].standing);
    let leads: Vec<i16> = standings
        .map(|standing| {
            let score = |side| {
                standing
                    .outcome()
                    .map_or(standing.position.store(side), |end| end.score[side])
            };
            i16::from(score(Side::South)) - i16::from(score(Side::North))
        })
        .collect();
    let stores = |depth: usize, side| {
        game.tree()[game.line()[depth]]
            .standing
            .position
            .store(side)
    };
    // The last move is left out, as the seeds that end the game would count in it.
    let gains = (1..leads.len() - 1).flat_map(|depth| {
        Side::BOTH.map(|side| (depth, side, stores(depth, side) - stores(depth - 1, side)))
    });
    let biggest = gains
        .filter(|&(.., seeds)| seeds > 0)
        .max_by_key(|&(.., seeds)| seeds);
    Graph {
        leads: &leads,
        marked: Vec::from_iter(biggest.map(|(depth, ..)| depth)),
        cursor: None,
    }
    .show(view, ui, rect);
    if let Some((_, side, seeds)) = biggest {
        let words = tr!(
            "result-biggest",
            name = story::names(view.state).of(side),
            seeds = seeds
        );
        let words = view.text(words, Type::Small).color(view.colors.capture);
        let room = rect
            .shrink2(vec2(view.space(Space::Gap), 1.0))
            .split_left_right_at_fraction(0.4)
            .1;
        words.rows(1).paint(ui.painter(), room, Align2::RIGHT_TOP);
    }
}

/// A column for each of the latest rounds that fit, with each player's seeds and then holes.
fn scoreboard(view: &View, ui: &mut Ui, rect: Rect, rounds: &[Round]) {
    const COLUMN: f32 = 96.0;
    let (colors, names) = (view.colors, story::names(view.state));
    ui.painter().rect_filled(rect, radius::CHIP, colors.page);
    let mut rest = rect.shrink(view.space(Space::Gap));
    let fitting = ((rest.width() / COLUMN) as usize).max(2) - 1;
    let rounds = &rounds[rounds.len().saturating_sub(fitting)..];
    let width = rest.width() / (rounds.len() + 1) as f32;
    for round in [None].into_iter().chain(rounds.iter().map(Some)) {
        let mut cells = cut_left(&mut rest, width);
        let number = round.map_or(0, |round| round.number);
        let heading = round.map(|round| {
            view.text(
                tr!("result-round-heading", round = round.number),
                Type::Caption,
            )
            .rows(1)
        });
        let height = cells.height() / 5.0;
        centred(
            ui,
            &format!("round {number}"),
            cut_top(&mut cells, height),
            heading,
        );
        for side in [Side::North, Side::South] {
            let lines = match round {
                None => vec![
                    view.text(names.of(side), Type::Heading)
                        .color(colors.accent[side]),
                ],
                Some(round) => vec![
                    view.text(
                        tr!("result-round-holes", holes = round.holes[side]),
                        Type::Heading,
                    ),
                    view.text(
                        tr!(
                            "result-round-seeds",
                            seeds = round.score[side],
                            stopped = round.stopped
                        ),
                        Type::Small,
                    ),
                ],
            };
            let lines = lines.into_iter().map(|line| line.rows(1));
            centred(
                ui,
                &format!("round {number} {side:?}"),
                cut_top(&mut cells, 2.0 * height),
                lines,
            );
        }
    }
}
