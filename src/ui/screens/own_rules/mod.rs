//! Our own rules: the questions in a row, and beneath them the one that is being answered.

mod answers;

use eframe::egui::{Align, Rect, Ui, vec2};

use super::parts::page;
use super::small_board;
use crate::record::MAX_NAME_CHARS;
use crate::state::{HouseQuestion, OwnRules, OwnRulesCommand, Verb};
use crate::text::story::{Story, notices, own_rules as words};
use crate::text::{self, Names, one_line, tr};
use crate::ui::View;
use crate::ui::theme::{Space, Type};
use crate::ui::widgets::{
    Button, Look, column, cut_bottom, cut_left, cut_top, flush_right, is_entered, paint_stacked,
    row,
};

/// The least width at which the board stands beside the question.
const SIDE_BY_SIDE: f32 = 800.0;

pub fn show(view: &View, ui: &mut Ui, mut area: Rect, own: &OwnRules) {
    let cancel = Button::new(tr!("verb-cancel"))
        .sends(Verb::Back)
        .look(Look::Quiet);
    page(view, ui, &mut area, tr!("screen-own-rules"), vec![cancel]);
    let (is_wide, gap) = (area.width() >= SIDE_BY_SIDE, view.space(Space::Gap));
    area.set_height(area.height().min(if is_wide { 630.0 } else { 1000.0 }));
    let questions = Vec::from_iter(HouseQuestion::all());
    for line in questions.chunks(questions.len() / if is_wide { 1 } else { 2 }) {
        let mut strip = cut_top(&mut area, view.scaled(46.0, 60.0));
        let width = (strip.width() + gap) / line.len() as f32 - gap;
        for &question in line {
            tab(view, ui, cut_left(&mut strip, width), own, question);
            cut_left(&mut strip, gap);
        }
        cut_top(&mut area, gap);
    }

    let height = view.control_height() + gap;
    let buttons = cut_bottom(&mut area, height);
    cut_bottom(&mut area, gap);
    let name = if is_wide {
        buttons
    } else {
        cut_bottom(&mut area, height + gap)
    };
    let inner = view.card(ui, area);
    question(view, ui, inner, own, is_wide);
    if own.can_be_named() {
        let field = name
            .split_left_right_at_fraction(if is_wide { 0.4 } else { 1.0 })
            .0;
        name_field(view, &mut row(ui, "name", field), own);
    }
    flush_right(ui, "finish", buttons, |ui| {
        ui.spacing_mut().item_spacing.x = gap;
        if let Some(next) = own.question.following() {
            // Not sent by the button, which would then be a new one at each question and lose the focus.
            if Button::new(tr!("own-next"))
                .height(height)
                .show(view, ui)
                .clicked()
            {
                view.send(OwnRulesCommand::Ask(next));
            }
        }
        let finish = Button::new(tr!("own-use")).sends(OwnRulesCommand::Use);
        finish.look(Look::Primary).height(height).show(view, ui);
    });
}

/// A question's short name over its answer.
fn tab(view: &View, ui: &Ui, rect: Rect, own: &OwnRules, question: HouseQuestion) {
    let (colors, usual) = (view.colors, own.rules.usual());
    let (answer, is_changed) = match question {
        HouseQuestion::Game => (text::game_name(usual), false),
        HouseQuestion::Option(option) => {
            let rule = own.rules.value_of(option);
            (words::answer(rule).0, rule != usual.value_of(option))
        }
    };
    let (name, is_open) = (words::question(question).0, own.question == question);
    let spoken = tr!("own-tab", question = &name, answer = &answer);
    if view.pressed_tile(
        ui,
        rect,
        ui.scope_id().with(&name),
        &spoken,
        Look::Tab(is_open),
    ) {
        view.send(OwnRulesCommand::Ask(question));
    }
    let inner = rect.shrink2(vec2(view.space(Space::Wide), 0.0));
    let ink = if is_changed {
        colors.capture
    } else {
        colors.text
    };
    let lines = [
        view.text(name, Type::Small),
        view.text(answer, Type::Strong).color(ink),
    ];
    paint_stacked(
        ui.painter(),
        inner,
        Align::LEFT,
        &lines.map(|line| line.rows(1)),
    );
    if is_changed {
        let corner = inner.right_top() + vec2(-2.0, view.space(Space::Wide) + 2.0);
        ui.painter().circle_filled(corner, 3.5, ink);
    }
}

fn question(view: &View, ui: &mut Ui, mut rect: Rect, own: &OwnRules, is_wide: bool) {
    let (name, asked) = words::question(own.question);
    let mut board = rect;
    if is_wide {
        rect = cut_left(&mut board, (rect.width() * 0.39).round());
        cut_left(&mut board, view.space(Space::Margin));
    } else {
        board = cut_bottom(&mut rect, (board.height() * 0.5).round());
        cut_bottom(&mut rect, view.space(Space::Wide));
    }
    let asking = &mut column(ui, "question", rect);
    asking.spacing_mut().item_spacing.y = view.scaled(6.0, 14.0);
    let role = if rect.height() < 400.0 {
        Type::Heading
    } else {
        Type::Headline
    };
    view.text(asked, role).rows(2).live().show(asking);
    answers::show(view, asking, own);

    let note_room = cut_bottom(&mut board, view.scaled(38.0, 46.0));
    let mut why = String::new();
    if let Some(playback) = &own.board {
        let command = |transport| OwnRulesCommand::Example(transport).into();
        small_board::show(view, ui, board, (&name, playback), command);
        if playback.current().is_some() {
            why = Story::of_step(playback, &Names::default(), false).detail;
        }
    }
    let words = match note(view, own) {
        Some(note) => view
            .text(note, Type::Body)
            .color(view.colors.capture)
            .live(),
        None => view.text(why, Type::Aside),
    };
    words.rows(2).show(&mut row(ui, "note", note_room));
}

/// What people should know of the rules as they stand.
fn note(view: &View, own: &OwnRules) -> Option<String> {
    let sets = &view.state.rule_sets;
    let replaces = || {
        let name = sets.namesake(&own.set_to_keep(sets)?)?.name.as_str();
        Some(tr!("own-replaces", name = one_line(name, 40)))
    };
    let short = || own.is_very_short.then(|| tr!("own-short"));
    let remark = notices::remark(view.state);
    remark.or_else(replaces).or_else(short)
}

fn name_field(view: &View, ui: &mut Ui, own: &OwnRules) {
    let (label, hint, name) = (
        tr!("own-name"),
        tr!("own-name-hint"),
        own.name(&view.state.rule_sets),
    );
    let (field, typed) = view.field(ui, (&label, &hint), name, MAX_NAME_CHARS);
    view.send_any(typed.map(OwnRulesCommand::Name));
    view.send_any(is_entered(&field).then_some(OwnRulesCommand::Use));
}
