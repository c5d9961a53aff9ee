//! Putting seeds where you like.

use eframe::egui::accesskit::Role;
use eframe::egui::{Rect, Sense, Ui, WidgetInfo};

use super::parts::board_size;
use crate::playback::{Arrangement, Frame, Place};
use crate::rules::{Rules, Side};
use crate::state::{Edit, Editor, EditorCommand, ShareCommand};
use crate::text::story::notices;
use crate::text::{self, Names, Worded, tr};
use crate::ui::View;
use crate::ui::board::{self, Overlay};
use crate::ui::stage::{self, Bar, Stage};
use crate::ui::theme::{Space, Type};
use crate::ui::widgets::{Button, Icon, Look, column, cut_bottom, cut_top, flush_right, menu, row};

const LABELS: f32 = 92.0;

pub fn show(view: &View, ui: &mut Ui, area: Rect, editor: &Editor) {
    let stage = Stage::new(view, area, editor.setup.rules, Stage::cards_height(view));
    seeds(view, ui, &stage, editor);
    let (wide, narrow) = stage.cards(view, 0.28);
    let inner = view.card(ui, wide);
    status_and_tools(view, ui, inner, editor);
    let inner = view.card(ui, narrow);
    choices(view, &mut column(ui, "choices", inner), editor);
}

fn seeds(view: &View, ui: &mut Ui, stage: &Stage, editor: &Editor) {
    let (setup, names) = (&editor.setup, Names::default());
    let frame = Frame::at_rest(Arrangement::of(setup));
    stage::show_bars(view, ui, stage, (setup, &frame), |side| Bar {
        name: text::side_name(side),
        computer: None,
        status: if setup.to_move == Some(side) {
            tr!("status-to-move")
        } else {
            String::new()
        },
        active: setup.to_move == Some(side),
    });
    let change = |place, clicked: bool, right_clicked: bool| {
        if clicked || right_clicked {
            let edit = if right_clicked == editor.removing {
                Edit::Add(place)
            } else {
                Edit::Remove(place)
            };
            view.send(EditorCommand::Edit(edit));
        }
    };
    let touch = board::touch(ui, &stage.geometry, &frame, &names, |_| true);
    if let Some(hole) = touch.clicked.or(touch.right_clicked) {
        change(
            Place::Hole(hole),
            touch.clicked.is_some(),
            touch.right_clicked.is_some(),
        );
    }
    if let Some(hole) = touch.entered {
        view.send(EditorCommand::Edit(Edit::Select(Place::Hole(hole))));
    }
    let mut overlay = Overlay::default();
    for side in Side::BOTH {
        let store = ui.interact(
            stage.geometry.stores[side],
            ui.scope_id().with(("store", side)),
            Sense::click(),
        );
        store.widget_info(|| {
            WidgetInfo::labeled(
                Role::Button,
                true,
                tr!("set-up-store", name = names.of(side)),
            )
        });
        if store.gained_focus() {
            view.send(EditorCommand::Edit(Edit::Select(Place::Store(side))));
        }
        view.show_focus(ui, &store, store.rect.height() / 2.0);
        change(
            Place::Store(side),
            store.clicked(),
            store.secondary_clicked(),
        );
    }
    match editor.selected {
        Place::Hole(hole) => overlay.dashed_ring(hole, view.colors.glow),
        Place::Store(side) => overlay.stores.push(side),
        Place::Hand => {}
    }
    for hole in touch.hovered.into_iter().chain(touch.focused) {
        overlay.ring(hole, view.colors.on_wood);
    }
    board::paint(view, ui.painter(), &stage.geometry, &frame, overlay);
}

fn status_and_tools(view: &View, ui: &mut Ui, mut rect: Rect, editor: &Editor) {
    let (colors, faults) = (view.colors, editor.faults());
    let edit = |edit| view.send(EditorCommand::Edit(edit));
    let actions = cut_bottom(&mut rect, view.control_height());
    cut_bottom(&mut rect, view.space(Space::Gap));
    let text_row = cut_bottom(&mut rect, view.control_height());

    let top = flush_right(
        ui,
        "fill",
        cut_top(&mut rect, view.scaled(28.0, 36.0)),
        |ui| {
            let fill = Button::new(tr!("set-up-fill"))
                .look(Look::Primary)
                .height(view.scaled(28.0, 32.0));
            if editor.can_fill_stores() && fill.show(view, ui).clicked() {
                edit(Edit::FillStores);
            }
        },
    );
    let (headline, color) = faults
        .first()
        .map_or((tr!("set-up-valid"), colors.good), |fault| {
            (fault.worded(), colors.bad)
        });
    let headline = view
        .text(headline, Type::Heading)
        .color(color)
        .rows(1)
        .live();
    headline.show(&mut row(ui, "status", top));
    let mut details: Vec<_> = faults.iter().skip(1).map(Worded::worded).collect();
    details.extend(editor.seeds_to_even_out().map(|(fewer, more)| match fewer {
        Some(fewer) => tr!("set-up-odd", seeds = fewer, more = more),
        None => tr!("set-up-odd-add", more = more),
    }));
    let detail = notices::remark(view.state).unwrap_or_else(|| {
        if details.is_empty() {
            tr!("set-up-how")
        } else {
            details.join(" ")
        }
    });
    view.text(detail, Type::Body)
        .color(colors.muted)
        .rows(2)
        .show(&mut column(ui, "detail", rect));

    let field_room = flush_right(ui, "clipboard", text_row, |ui| {
        Button::of(view, ShareCommand::CopyPosition)
            .label(tr!("set-up-copy"))
            .show(view, ui);
        Button::of(view, ShareCommand::Paste)
            .label(tr!("set-up-paste"))
            .show(view, ui);
        Button::of(view, ShareCommand::Diagram)
            .label(tr!("set-up-export"))
            .show(view, ui);
    });
    let (_, typed) = view.field(
        &mut row(ui, "text", field_room),
        (&tr!("set-up-text"), ""),
        &editor.text,
        field_room.width(),
        400,
    );
    if let Some(text) = typed {
        edit(Edit::Text(text));
    }

    let tools = &mut row(ui, "tools", actions);
    tools.spacing_mut().item_spacing.x = view.space(Space::Tight);
    let modes = [(false, tr!("set-up-add")), (true, tr!("set-up-remove"))];
    if let Some(removing) = view.choice(tools, &tr!("set-up-click"), &editor.removing, modes) {
        edit(Edit::Removing(removing));
    }
    for (label, wanted) in [
        (tr!("set-up-clear"), Edit::Clear),
        (tr!("set-up-opening"), Edit::Opening(editor.setup.rules)),
    ] {
        if Button::new(label)
            .look(Look::Quiet)
            .show(view, tools)
            .clicked()
        {
            edit(wanted);
        }
    }
    Button::of(view, EditorCommand::Undo)
        .look(Look::Quiet)
        .icon_only(true)
        .show(view, tools);
    flush_right(ui, "start", actions, |ui| {
        ui.spacing_mut().item_spacing.x = view.space(Space::Gap);
        let start =
            |label, step_by_step| Button::new(label).sends(EditorCommand::Start { step_by_step });
        start(tr!("verb-step-from-here"), true).show(view, ui);
        start(tr!("verb-play-from-here"), false)
            .look(Look::Primary)
            .show(view, ui);
    });
}

fn choices(view: &View, ui: &mut Ui, editor: &Editor) {
    let setup = &editor.setup;
    let edit = |edit: Option<Edit>| {
        edit.into_iter()
            .for_each(|edit| view.send(EditorCommand::Edit(edit)))
    };
    ui.spacing_mut().item_spacing.y = view.space(Space::Gap);
    let game = Button::new(text::game_name(setup.rules.usual()))
        .icon(Icon::Down)
        .width(ui.available_width())
        .show(view, ui);
    menu(&game, |ui| {
        for rules in Rules::family() {
            let item = Button::new(text::game_name(rules)).in_menu(220.0);
            edit(
                item.show(view, ui)
                    .clicked()
                    .then_some(Edit::Opening(rules)),
            );
        }
    });
    let sides = || Side::BOTH.map(|side| (Some(side), text::side_name(side)));
    view.labelled(ui, &tr!("status-to-move"), LABELS, |ui| {
        edit(
            view.choice(ui, &tr!("status-to-move"), &setup.to_move, sides())
                .flatten()
                .map(Edit::Turn),
        );
    });
    view.labelled(ui, &tr!("bar-first"), LABELS, |ui| {
        edit(
            view.choice(ui, &tr!("bar-first"), &Some(setup.starter), sides())
                .flatten()
                .map(Edit::Starter),
        );
    });
    edit(board_size(view, ui, setup.rules, LABELS).map(Edit::Opening));
    let (least, most) = setup.possible_ownership().into_inner();
    if least < most {
        view.labelled(ui, &tr!("set-up-owns"), LABELS, |ui| {
            let owns = setup.south_owns;
            let wanted = view.stepper(
                ui,
                &tr!("set-up-owns"),
                owns.to_string(),
                (owns.into(), 1),
                least.into()..=most.into(),
            );
            edit(
                wanted
                    .and_then(|holes| holes.try_into().ok())
                    .map(Edit::SouthOwns),
            );
        });
    }
}
