//! The rules in play, each beside a small board that plays its example.

use eframe::egui::style::ScrollAnimation;
use eframe::egui::{Align, Id, Rect, Ui, Vec2, vec2};

use super::parts::{SIDE_BY_SIDE, page, scrolling};
use super::{rules_menu, small_board};
use crate::learn::{Printout, Topic};
use crate::rules::{HouseOption, Rules};
use crate::state::{Destination, RulesCommand, RulesPage, Screen, ShareCommand, Verb};
use crate::text::{self, rulebook, tr};
use crate::ui::View;
use crate::ui::theme::{Space, Type};
use crate::ui::widgets::{Button, Look, focus_without_scrolling};

/// The width that a hole needs for its letter and its count.
const HOLE_ROOM: f32 = 62.0;

pub fn show(view: &View, ui: &mut Ui, mut area: Rect, book: &RulesPage) {
    let label = match view.state.nav.came_from() {
        Some(Screen::Exercise(_)) => tr!("rules-back-to-task"),
        Some(Screen::Play) => tr!("continue-game"),
        _ => tr!("verb-leave"),
    };
    let game = rules_menu::opener(view, book.rules, (area.width() * 0.34).max(260.0));
    let tools = vec![game, Button::of(view, Verb::Back).label(label)];
    let tools = page(view, ui, &mut area, tr!("screen-rules"), tools);
    view.menu(&tools[0], || rules_menu::items(view, RulesCommand::Read));
    scrolling(ui, area, |ui| {
        let mut wanted = ui.cursor().min;
        let shown = ui.data_mut(|data| {
            data.get_temp_mut_or(ui.scope_id(), None)
                .replace(book.rules)
        });
        let arrived = shown != Some(book.rules);
        contents(view, ui, book);
        let mut reached = None;
        for (index, (topic, _)) in book.sections.iter().enumerate() {
            let start = ui.cursor().min;
            let watch = view.flowing_card(ui, |ui| section(view, ui, book, index));
            if book.wanted == Some(*topic) {
                if arrived && ui.memory(|memory| memory.focused().is_some()) {
                    focus_without_scrolling(ui, watch);
                }
                wanted = start;
            }
            if start.lerp(ui.cursor().min, 0.5).y > area.top() {
                reached = reached.or(Some(*topic));
            }
        }
        if let Some(topic) = reached.filter(|&topic| !arrived && topic != book.reached) {
            view.send(RulesCommand::Reach(topic));
        }
        view.flowing_card(ui, |ui| background(view, ui));
        view.flowing_card(ui, |ui| family(view, ui));
        view.flowing_card(ui, |ui| {
            view.heading(ui, tr!("rules-sources"));
            for source in rulebook::sources() {
                view.aside(ui, source);
            }
        });
        if arrived {
            let wanted = Rect::from_min_size(wanted, vec2(1.0, 1.0));
            ui.scroll_to_rect_animation(wanted, Some(Align::TOP), ScrollAnimation::none());
        }
    });
}

fn contents(view: &View, ui: &mut Ui, book: &RulesPage) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(view.space(Space::Gap));
        // In a narrow window the links would fill half the page.
        let is_wide = ui.available_width() >= SIDE_BY_SIDE;
        for &(topic, _) in book.sections.iter().filter(|_| is_wide) {
            Button::new(rulebook::heading(topic))
                .sends(Destination::Rule(topic))
                .height(view.small_control_height())
                .show(view, ui);
        }
        Button::new(tr!("paper-print-rules"))
            .sends(ShareCommand::Print(Printout::Rules(book.rules)))
            .look(Look::Link)
            .height(view.small_control_height())
            .show(view, ui);
    });
}

/// Returns the id of its first button.
fn section(view: &View, ui: &mut Ui, book: &RulesPage, index: usize) -> Id {
    let (topic, playback) = &book.sections[index];
    let rules = playback.script().before.position.rules();
    let board = |ui: &mut Ui, width: f32| {
        let (_, rect) = ui.allocate_space(vec2(width, small_board::height(view, rules, width)));
        let command = |transport| RulesCommand::Example(index, transport).into();
        small_board::show(
            view,
            ui,
            rect,
            (&rulebook::heading(*topic), playback),
            command,
        )
    };
    let width = ui.available_width();
    let beside = (width * 0.56).floor();
    if width < SIDE_BY_SIDE || beside < HOLE_ROOM * f32::from(rules.holes_per_row()) {
        ui.vertical(|ui| words(view, ui, *topic, book.rules));
        return board(ui, width);
    }
    let columns = ui.horizontal_top(|ui| {
        let gap = 2.0 * view.space(Space::Margin);
        ui.spacing_mut().item_spacing.x = gap;
        ui.vertical(|ui| {
            ui.set_width(width - beside - gap);
            words(view, ui, *topic, book.rules);
        });
        board(ui, beside)
    });
    columns.inner
}

fn words(view: &View, ui: &mut Ui, topic: Topic, rules: Rules) {
    let mark = |ui: &mut Ui, words| {
        view.text(words, Type::Strong)
            .color(view.colors.capture)
            .show(ui)
    };
    view.text(rulebook::heading(topic), Type::Headline).show(ui);
    if is_a_house_rule(topic, rules) {
        mark(
            ui,
            tr!("rules-house", game = text::game_name(rules.usual())),
        );
    }
    view.paragraph(ui, rulebook::body_in(topic, rules));
    if topic == Topic::Pass {
        view.aside(ui, tr!("rules-pass-source"));
    }
    if let Some(ours) = rulebook::ours(topic) {
        ui.spacing_mut().item_spacing.y = view.space(Space::Hair);
        mark(ui, tr!("rules-ours"));
        view.aside(ui, ours);
    }
}

fn is_a_house_rule(topic: Topic, rules: Rules) -> bool {
    let usual = rules.usual();
    let changed = |option| rules.value_of(option) != usual.value_of(option);
    match topic {
        Topic::MoveAgain => changed(HouseOption::Again),
        Topic::Pass => !usual.finish().has_passing(),
        _ if topic == Topic::of_ending(rules.finish()) => changed(HouseOption::Ending),
        Topic::Board | Topic::FourInPassing | Topic::LastSeedFour => {
            rulebook::body_in(topic, rules) != rulebook::body_in(topic, usual)
        }
        _ => false,
    }
}

fn background(view: &View, ui: &mut Ui) {
    let people = |ui: &mut Ui| {
        view.heading(ui, tr!("rules-who-plays"));
        view.paragraph(ui, rulebook::introduction());
    };
    let words = |ui: &mut Ui| {
        view.heading(ui, tr!("rules-words"));
        ui.spacing_mut().item_spacing.y = view.space(Space::Tight);
        for (word, meaning) in rulebook::words() {
            table_row(
                view,
                ui,
                [(&word, Type::Strong, 0.24), (&meaning, Type::Body, 0.76)],
            );
        }
    };
    if ui.available_width() < SIDE_BY_SIDE {
        people(ui);
        return words(ui);
    }
    ui.spacing_mut().item_spacing.x = 2.0 * view.space(Space::Margin);
    ui.columns_const(|[left, right]| (people(left), words(right)));
}

/// Each cell has its share of the width.
fn table_row<'a>(
    view: &View,
    ui: &mut Ui,
    cells: impl IntoIterator<Item = (&'a String, Type, f32)>,
) {
    let (width, gap) = (ui.available_width(), view.space(Space::Wide));
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = gap;
        for (cell, role, share) in cells {
            ui.vertical(|ui| {
                ui.set_width((width * share).floor() - gap);
                view.text(cell, role).show(ui);
            });
        }
    });
}

fn family(view: &View, ui: &mut Ui) {
    view.heading(ui, tr!("rules-family"));
    let rows = rulebook::comparison();
    let is_wide = ui.available_width() >= SIDE_BY_SIDE;
    for (index, cells) in rows.iter().enumerate() {
        if is_wide {
            let cell = |(column, words)| {
                let role = match (index, column) {
                    (0, _) => Type::Caption,
                    (_, 0) => Type::Strong,
                    _ => Type::Body,
                };
                (words, role, 1.0 / cells.len() as f32)
            };
            table_row(view, ui, cells.iter().enumerate().map(cell));
        } else if index > 0 {
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = view.space(Space::Hair);
                view.text(&cells[0], Type::Strong).show(ui);
                for (name, value) in rows[0].iter().zip(cells).skip(1) {
                    table_row(
                        view,
                        ui,
                        [(name, Type::Aside, 0.45), (value, Type::Body, 0.55)],
                    );
                }
            });
        }
        let between = ui.cursor().top() - ui.spacing().item_spacing.y / 2.0;
        let line = (1.0, view.colors.button_hover);
        ui.painter().hline(ui.max_rect().x_range(), between, line);
    }
}
