//! What stands beneath the board that is being set up.

use eframe::egui::{Rect, Ui};

use crate::rules::Side;
use crate::state::{
    Destination, Edit, Editor, EditorCommand, Screen, ShareCommand, TeachCommand, Verb,
};
use crate::text::story::notices;
use crate::text::{self, Worded, tr};
use crate::ui::View;
use crate::ui::screens::rules_menu;
use crate::ui::theme::{Space, Type};
use crate::ui::widgets::{
    Button, Look, column, cut_bottom, cut_left, flush_right, focus_at_first, is_entered, menu, row,
};

const LABEL_WIDTH: f32 = 84.0;
const CHOICE_WIDTH: f32 = 200.0;

/// Whether each group of controls needs a line of its own.
fn is_narrow(area: Rect) -> bool {
    area.width() < 800.0
}

pub fn height(view: &View, area: Rect) -> f32 {
    let line = view.control_height() + view.space(Space::Gap);
    view.scaled(64.0, 80.0) + line * if is_narrow(area) { 4.6 } else { 2.0 }
}

fn edit(view: &View, edit: Option<Edit>) {
    view.send_any(edit.map(EditorCommand::Edit));
}

fn button(label: String, edit: Edit) -> Button {
    Button::new(label).sends(EditorCommand::Edit(edit))
}

pub fn show(view: &View, ui: &mut Ui, panel: Rect, editor: &Editor) {
    let (mut rect, gap) = (view.card(ui, panel), view.space(Space::Gap));
    let mut line =
        || cut_bottom(&mut rect, view.control_height() + gap).shrink2([0.0, gap / 2.0].into());
    let last = line();
    let (tools_room, choices_room, text_room) = if is_narrow(panel) {
        let [tools, starter, turn] = [(); 3].map(|()| line());
        let game = last.with_max_x(last.center().x);
        (tools, [game, turn, starter], turn)
    } else {
        let mut strip = line();
        let (whole, third) = (strip, strip.width() / 3.0);
        (last, [(); 3].map(|()| cut_left(&mut strip, third)), whole)
    };
    status(
        view,
        &mut column(ui, "status", rect),
        editor,
        is_narrow(panel),
    );
    match editor.typing {
        true => text_field(view, ui, text_room, editor),
        false => choices(view, ui, choices_room, editor),
    }
    tools(view, &mut row(ui, "tools", tools_room), editor);
    flush_right(ui, "start", last, |ui| {
        let is_for_a_set = matches!(view.state.nav.came_from(), Some(Screen::Teaching(_)));
        if is_for_a_set {
            Button::new(tr!("verb-leave"))
                .sends(Verb::Back)
                .look(Look::Quiet)
                .show(view, ui);
        }
        let next = match editor.can_fill_stores() {
            true => button(tr!("set-up-fill"), Edit::FillStores),
            false if is_for_a_set => Button::of(view, TeachCommand::MakeExercise),
            false => start(tr!("verb-play-from-here"), false),
        };
        next.look(Look::Primary).show(view, ui);
    });
}

fn start(label: String, step_by_step: bool) -> Button {
    Button::new(label).sends(EditorCommand::Start { step_by_step })
}

fn status(view: &View, ui: &mut Ui, editor: &Editor, is_narrow: bool) {
    let (colors, faults) = (view.colors, editor.faults());
    let (headline, color) = match faults.first() {
        Some(fault) => (fault.worded(), colors.bad),
        None => (tr!("set-up-valid"), colors.good),
    };
    let odd = editor.seeds_to_even_out().map(|(fewer, more)| match fewer {
        Some(fewer) => tr!("set-up-odd", seeds = fewer, more = more),
        None => tr!("set-up-odd-add", more = more),
    });
    let detail = notices::remark(view.state).or(odd);
    let detail = detail.or_else(|| faults.get(1).map(Worded::worded));
    let rows = 1 + usize::from(is_narrow);
    ui.spacing_mut().item_spacing.y = view.space(Space::Hair);
    let role = if is_narrow {
        Type::Strong
    } else {
        Type::Heading
    };
    view.text(headline, role)
        .color(color)
        .rows(rows)
        .live()
        .show(ui);
    let detail = detail.unwrap_or_else(|| tr!("set-up-how"));
    view.text(detail, Type::Aside).rows(rows).show(ui);
}

fn choices(view: &View, ui: &mut Ui, [game, turn, starter]: [Rect; 3], editor: &Editor) {
    let (setup, rules) = (&editor.setup, editor.setup.rules);
    let games = rules_menu::opener(view, rules, game.width() - view.space(Space::Margin));
    view.menu(&games.show(view, &mut row(ui, "game", game)), || {
        let mut items = rules_menu::items(view, |rules| EditorCommand::Edit(Edit::Rules(rules)));
        items.push(Button::of(view, Destination::OwnRules(rules)));
        items
    });
    let mut whose = |rect, label: String, now: Option<Side>| {
        let mut rect = view.labelled(ui, &label, LABEL_WIDTH, rect);
        rect.set_width(CHOICE_WIDTH.min(rect.width() - view.space(Space::Wide)));
        let sides = Side::BOTH.map(|side| (Some(side), text::side_name(side)));
        view.choice(ui, (&label, rect), now, sides).flatten()
    };
    edit(
        view,
        whose(turn, tr!("set-up-turn"), setup.to_move).map(Edit::Turn),
    );
    if rules.starters_seeds() > 0 || rules.holes_to_win().is_some() {
        let chosen = whose(starter, tr!("set-up-starter"), Some(setup.starter));
        edit(view, chosen.map(Edit::Starter));
    }
}

fn text_field(view: &View, ui: &mut Ui, rect: Rect, editor: &Editor) {
    let room = flush_right(ui, "typed", rect, |ui| {
        button(tr!("note-done"), Edit::Typing(false)).show(view, ui);
    });
    let (ui, name) = (&mut row(ui, "text", room), tr!("set-up-text"));
    let (field, typed) = view.field(ui, (&name, ""), &editor.text, 400);
    focus_at_first(&field, &editor.text);
    edit(view, typed.map(Edit::Text));
    if is_entered(&field) && editor.position().is_ok() {
        edit(view, Some(Edit::Typing(false)));
    }
}

fn tools(view: &View, ui: &mut Ui, editor: &Editor) {
    ui.spacing_mut().item_spacing.x = view.space(Space::Tight);
    let modes = [(false, tr!("set-up-add")), (true, tr!("set-up-remove"))];
    let (_, rect) = ui.allocate_space([CHOICE_WIDTH, view.control_height()].into());
    let mode = view.choice(ui, (&tr!("set-up-click"), rect), editor.removing, modes);
    edit(view, mode.map(Edit::Removing));
    let undo = Button::of(view, EditorCommand::Undo);
    undo.look(Look::Quiet).show(view, ui);
    let more = Button::opener(tr!("menu-more"));
    menu(&more.look(Look::Quiet).show(view, ui), |ui| {
        let items = vec![
            button(tr!("set-up-clear"), Edit::Clear),
            button(tr!("set-up-opening"), Edit::Opening(editor.setup.rules)),
            button(tr!("set-up-type"), Edit::Typing(true)),
            Button::of(view, TeachCommand::MakeExercise),
            Button::of(view, ShareCommand::CopyPosition),
            Button::of(view, ShareCommand::Paste),
            Button::of(view, ShareCommand::Diagram),
            start(tr!("verb-step-from-here"), true),
        ];
        view.menu_items(ui, vec![items]);
        ownership(view, ui, editor);
    });
}

/// Only in a game of rounds.
fn ownership(view: &View, ui: &mut Ui, editor: &Editor) {
    let (least, most) = editor.setup.possible_ownership().into_inner();
    let (owns, name) = (editor.setup.south_owns, tr!("set-up-owns"));
    if least < most {
        ui.horizontal(|ui| {
            ui.add_space(view.space(Space::Wide));
            view.text(&name, Type::Body).show(ui);
            let range = least.into()..=most.into();
            let wanted = view.stepper(ui, &name, owns.to_string(), (owns.into(), 1), range);
            view.count_each_click(wanted.is_some());
            edit(
                view,
                wanted
                    .and_then(|holes| holes.try_into().ok())
                    .map(Edit::SouthOwns),
            );
        });
    }
}
