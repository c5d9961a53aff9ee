//! The rules of one game, each beside a small board that plays its example.

use eframe::egui::style::ScrollAnimation;
use eframe::egui::{Align, Id, Rect, Ui, Vec2, vec2};

use super::small_board;
use crate::learn::{Printout, Topic};
use crate::playback::Transport;
use crate::rules::{Fours, HouseOption, Rules};
use crate::state::{
    Destination, PrintCommand, RulesCommand, RulesPage, Screen, StageCommand, Verb,
};
use crate::text::story::Story;
use crate::text::story::own_rules::rules_name;
use crate::text::{self, Names, rulebook, tr};
use crate::ui::View;
use crate::ui::theme::{self, Space, Type};
use crate::ui::widgets::{
    Button, Icon, Look, Text, above, focus_without_scrolling, grid, scrolled,
};

/// The width that a hole needs for its letter and its count.
const HOLE_ROOM: f32 = 62.0;
/// Of a section's width where its board stands beside its words, or of the classroom's height.
const BOARD_SHARE: f32 = 0.56;

pub fn show(view: &View, ui: &mut Ui, book: &RulesPage) {
    let label = match view.state.nav.came_from() {
        Some(Screen::Exercise(_)) => tr!("rules-back-to-task"),
        Some(Screen::Play) => tr!("continue-game"),
        _ => tr!("verb-leave"),
    };
    let tools = vec![
        menu_opener(view, book.rules),
        Button::of(view, PrintCommand::Open(Some(Printout::Rules(book.rules)))),
        Button::of(view, Verb::Back).label(label),
    ];
    let tools = view.page_top(ui, tr!("screen-rules"), tools);
    view.menu(&tools[0], || menu_items(view, RulesCommand::Read));
    let top = ui.cursor().top();
    scrolled(ui, |ui| {
        let asked = Some((book.rules, book.wanted));
        let shown = ui.data(|data| data.get_temp(ui.scope_id()));
        ui.data_mut(|data| data.insert_temp(ui.scope_id(), asked));
        let arrived = shown != Some(asked);
        let mut wanted = ui.cursor().min;
        let mut reached = None;
        contents(view, ui, book);
        for index in 0..book.sections.len() {
            let start = ui.cursor().min;
            let watch = view.flowing_card(ui, |ui| section(view, ui, book, index));
            if book.wanted == Some(index) {
                if arrived && ui.memory(|memory| memory.focused().is_some()) {
                    focus_without_scrolling(ui, watch);
                }
                wanted = start;
            }
            if start.lerp(ui.cursor().min, 0.5).y > top {
                reached = reached.or(Some(index));
            }
        }
        let moved_on = reached.filter(|&index| !arrived && index != book.reached);
        view.send_any(moved_on.map(RulesCommand::Reach));
        background(view, ui);
        if arrived {
            let wanted = Rect::from_min_size(wanted, Vec2::splat(1.0));
            ui.scroll_to_rect_animation(wanted, Some(Align::TOP), ScrollAnimation::none());
        }
    });
}

/// One rule in the classroom view: its words while the seeds move, and what has happened where
/// they stop.
pub fn show_projected(view: &View, ui: &mut Ui, book: &RulesPage) {
    let (topic, example) = &book.sections[book.reached];
    let words = match example.begun() > 0 && !example.is_moving() {
        true => {
            let step = Story::of_step(example, &Names::default(), false);
            format!("{} {}", step.headline, step.detail)
        }
        false => rulebook::body_in(*topic, book.rules),
    };
    let (_, board) = ui.allocate_space(ui.available_size() * vec2(1.0, BOARD_SHARE));
    small_board::table(view, ui, board.shrink(view.space(Space::Gap)), example);
    let heading = view.text(rulebook::heading(*topic), Type::Display);
    heading.color(view.colors.capture).rows(1).live().show(ui);
    above(ui, view.lines(ui, 1), |ui| {
        let font = theme::regular(view.font(Type::Display).size);
        Text::new(words, font, view.colors.text)
            .live()
            .fill(ui, "words", ui.max_rect());
    });

    let forward = StageCommand::Transport(Transport::Forward);
    let next = Button::new(tr!("continue-task")).icon(Icon::StepForward);
    let leave = Button::new(tr!("exercise-leave")).sends(Verb::Back);
    let buttons = vec![
        Button::of(view, StageCommand::Transport(Transport::Back)),
        next.sends(forward).look(Look::Primary),
        leave.look(Look::Quiet),
    ];
    let place = tr!(
        "teach-rule-of",
        number = book.reached + 1,
        total = book.sections.len()
    );
    let game = rules_name(book.rules, &view.state.rule_sets);
    view.bar(ui, buttons, |ui| {
        view.aside(ui, format!("{place}  ·  {game}"))
    });
}

/// The button of a menu of the family's games and the rules that people have named.
pub fn menu_opener(view: &View, current: Rules) -> Button {
    let name = rules_name(current, &view.state.rule_sets);
    Button::opener(name.clone()).name(tr!("rules-menu", game = name))
}

pub fn menu_items<T: Into<Verb>>(view: &View, command: impl Fn(Rules) -> T) -> Vec<Button> {
    let sets = &view.state.rule_sets;
    let games = Rules::family().chain(sets.iter().map(|set| set.rules));
    games
        .map(|rules| Button::new(rules_name(rules, sets)).sends(command(rules)))
        .collect()
}

fn contents(view: &View, ui: &mut Ui, book: &RulesPage) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(view.space(Space::Gap));
        for &(topic, _) in &book.sections {
            Button::new(rulebook::heading(topic))
                .sends(Destination::Rule(topic))
                .height(view.small_control_height())
                .show(view, ui);
        }
    });
}

/// Returns the id of its first button.
fn section(view: &View, ui: &mut Ui, book: &RulesPage, index: usize) -> Id {
    let (topic, playback) = &book.sections[index];
    let rules = playback.script().before.position.rules();
    let board = |ui: &mut Ui| {
        let width = ui.available_width();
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
    let beside = (ui.available_width() * BOARD_SHARE).floor();
    if beside < HOLE_ROOM * f32::from(rules.holes_per_row()) {
        ui.vertical(|ui| words(view, ui, *topic, book.rules));
        return board(ui);
    }
    let columns = ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0 * view.space(Space::Margin);
        ui.vertical(|ui| {
            ui.set_width(ui.available_width() - beside - ui.spacing().item_spacing.x);
            words(view, ui, *topic, book.rules);
        });
        board(ui)
    });
    columns.inner
}

fn words(view: &View, ui: &mut Ui, topic: Topic, rules: Rules) {
    let mark = |words| view.text(words, Type::Strong).color(view.colors.capture);
    view.text(rulebook::heading(topic), Type::Headline).show(ui);
    if is_a_house_rule(topic, rules) {
        mark(tr!("rules-house", game = text::game_name(rules.usual()))).show(ui);
    }
    view.paragraph(ui, rulebook::body_in(topic, rules));
    if topic == Topic::Pass {
        view.aside(ui, tr!("rules-pass-source"));
    }
    if let Some(ours) = rulebook::ours(topic) {
        ui.spacing_mut().item_spacing.y = view.space(Space::Hair);
        mark(tr!("rules-ours")).show(ui);
        view.aside(ui, ours);
    }
}

fn is_a_house_rule(topic: Topic, rules: Rules) -> bool {
    let usual = rules.usual();
    let changed = |option| rules.value_of(option) != usual.value_of(option);
    let fours_changed = |way| (rules.fours() == way) != (usual.fours() == way);
    match topic {
        Topic::Board => changed(HouseOption::Holes) || changed(HouseOption::Seeds),
        Topic::FourInPassing => fours_changed(Fours::Mover),
        Topic::LastSeedFour => fours_changed(Fours::Owner) || changed(HouseOption::Again),
        Topic::MoveAgain => changed(HouseOption::Again),
        Topic::Pass => !usual.finish().has_passing(),
        _ => topic == Topic::of_ending(rules.finish()) && changed(HouseOption::Ending),
    }
}

/// Who plays the game, its words, its family and our sources.
fn background(view: &View, ui: &mut Ui) {
    ui.columns_const(|[left, right]| {
        view.flowing_card(left, |ui| {
            view.heading(ui, tr!("rules-who-plays"));
            view.paragraph(ui, rulebook::introduction());
        });
        view.flowing_card(right, |ui| {
            view.heading(ui, tr!("rules-words"));
            for (word, meaning) in rulebook::words() {
                ui.horizontal_top(|ui| {
                    ui.vertical(|ui| {
                        ui.set_width(ui.available_width() * 0.2);
                        view.text(word, Type::Strong).show(ui);
                    });
                    view.text(meaning, Type::Body).show(ui);
                });
            }
        });
    });
    view.flowing_card(ui, |ui| {
        view.heading(ui, tr!("rules-family"));
        for (row, cells) in rulebook::comparison().iter().enumerate() {
            grid(ui, cells.len(), cells.len(), |ui, column| {
                let role = match (row, column) {
                    (0, _) => Type::Caption,
                    (_, 0) => Type::Strong,
                    _ => Type::Body,
                };
                view.text(&cells[column], role).show(ui);
            });
        }
    });
    view.flowing_card(ui, |ui| {
        view.heading(ui, tr!("rules-sources"));
        for source in rulebook::sources() {
            view.aside(ui, source);
        }
    });
}
