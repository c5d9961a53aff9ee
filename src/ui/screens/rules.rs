//! The rules of one game, each beside a small board that plays its example.

use eframe::egui::style::ScrollAnimation;
use eframe::egui::{Align, Id, Rect, Ui, Vec2, vec2};

use super::small_board;
use crate::learn::{Printout, Topic};
use crate::playback::Transport;
use crate::rules::{Fours, HouseOption, Rules};
use crate::state::{Destination, PrintCommand, RulesCommand, RulesScreen, Screen, Verb};
use crate::text::story::Story;
use crate::text::story::own_rules::rules_name;
use crate::text::{Names, labelled, rulebook, tr};
use crate::ui::{
    Button, Icon, Text, Type, View, above, beside, focus_without_scrolling, grid, scrolled, theme,
};

/// The width that a hole needs for its letter and its count.
const HOLE_ROOM: f32 = 62.0;
/// Of a section's width where its board stands beside its words, or of the projector's height.
const BOARD_SHARE: f32 = 0.56;

pub fn show(view: &View, ui: &mut Ui, book: &RulesScreen) {
    let label = match view.state.nav.came_from() {
        Some(Screen::Exercise(_)) => tr!("rules-back-to-task"),
        Some(Screen::Play) => tr!("continue-game"),
        _ => tr!("verb-leave"),
    };
    let tools = vec![
        games_menu(view, book.rules, RulesCommand::Read),
        Button::of(view, PrintCommand::Open(Some(Printout::Rules(book.rules)))),
        Button::back(view).label(label),
    ];
    view.page_top(ui, tr!("screen-rules"), tools);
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
            let watch = view.card(ui, |ui| section(view, ui, book, index));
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

/// One rule on the projector: its words while the seeds move, and what has happened where
/// they stop.
pub fn show_projected(view: &View, ui: &mut Ui, book: &RulesScreen) {
    let (topic, example) = &book.sections[book.reached];
    let words = match example.begun() > 0 && !example.is_moving() {
        true => {
            let step = Story::of_step(example, &Names::default(), false);
            format!("{} {}", step.headline, step.detail)
        }
        false => rulebook::body_in(*topic, book.rules),
    };
    let (_, board) = ui.allocate_space(ui.available_size() * vec2(1.0, BOARD_SHARE));
    small_board::table(view, ui, board.shrink(view.gap), example);
    let heading = view.text(rulebook::heading(*topic), Type::Display);
    heading.color(view.colors.capture).rows(1).live().show(ui);
    above(ui, view.lines(ui, 1), |ui| {
        let font = theme::regular(view.font(Type::Display).size);
        let words = Text::new(words, font, view.colors.text);
        words.live().fill(ui, "words", ui.max_rect());
    });

    let next = Button::to(tr!("continue-task"), Transport::Forward).icon(Icon::StepForward);
    let leave = Button::to(tr!("exercise-leave"), Verb::Back).quiet();
    let buttons = [Button::of(view, Transport::Back), next.primary(), leave];
    let total = book.sections.len();
    let place = tr!("teach-rule-of", number = book.reached + 1, total);
    let game = rules_name(book.rules, &view.state.rule_sets);
    let place = format!("{place}  ·  {game}");
    view.bar(ui, buttons, |ui| view.aside(ui, place));
}

/// A menu of the family's games and the rules that people have named.
pub fn games_menu<T: Into<Verb>>(view: &View, current: Rules, pick: impl Fn(Rules) -> T) -> Button {
    let sets = &view.state.rule_sets;
    let games = Rules::family().chain(sets.iter().map(|set| set.rules));
    let items = games.map(|rules| Button::to(rules_name(rules, sets), pick(rules)));
    let name = rules_name(current, sets);
    Button::menu(name.clone(), items).name(labelled(tr!("compare-game"), name))
}

fn contents(view: &View, ui: &mut Ui, book: &RulesScreen) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(view.gap);
        for &(topic, _) in &book.sections {
            let link = Button::to(rulebook::heading(topic), Destination::Rule(topic));
            link.height(view.small_control_height()).show(view, ui);
        }
    });
}

/// Returns the id of its first button.
fn section(view: &View, ui: &mut Ui, book: &RulesScreen, index: usize) -> Id {
    let (topic, playback) = &book.sections[index];
    let rules = playback.script().before.position.rules();
    let board = |ui: &mut Ui| {
        let width = ui.available_width();
        let (_, rect) = ui.allocate_space(vec2(width, small_board::height(view, rules, width)));
        let command = |transport| RulesCommand::Example(index, transport).into();
        let name = rulebook::heading(*topic);
        small_board::show(view, ui, rect, (&name, playback), command)
    };
    let words = |ui: &mut Ui| words(view, ui, *topic, book.rules);
    let ours = |ui: &mut Ui| what_we_settled(view, ui, book, index);
    let for_board = (ui.available_width() * BOARD_SHARE).floor();
    if for_board < HOLE_ROOM * f32::from(rules.holes_per_row()) {
        ui.vertical(words);
        let first = board(ui);
        ours(ui);
        return first;
    }
    ui.spacing_mut().item_spacing.x = 2.0 * view.margin;
    let for_words = ui.available_width() - for_board - 2.0 * view.margin;
    let words = |ui: &mut Ui| {
        words(ui);
        ours(ui);
    };
    beside(ui, for_words, words, board)
}

fn words(view: &View, ui: &mut Ui, topic: Topic, rules: Rules) {
    let mark = |words| view.text(words, Type::Strong).color(view.colors.capture);
    view.text(rulebook::heading(topic), Type::Headline).show(ui);
    if is_a_house_rule(topic, rules) {
        mark(tr!("rules-house", game = rules.usual())).show(ui);
    }
    view.paragraph(ui, rulebook::body_in(topic, rules));
    if topic == Topic::Pass {
        view.aside(ui, tr!("rules-pass-source"));
    }
}

/// Folded away until it is asked for.
fn what_we_settled(view: &View, ui: &mut Ui, book: &RulesScreen, index: usize) {
    let topic = book.sections[index].0;
    let Some(ours) = rulebook::ours(topic) else {
        return;
    };
    let is_unfolded = book.unfolded.contains(&index);
    let fold = Button::to(tr!("rules-ours"), RulesCommand::FoldOrUnfold(index));
    let fold = fold.icon(if is_unfolded { Icon::Up } else { Icon::Down });
    let fold = fold.quiet().about(&rulebook::heading(topic));
    fold.height(view.small_control_height()).show(view, ui);
    if is_unfolded {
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
        view.section(left, tr!("rules-who-plays"), |ui| {
            view.paragraph(ui, tr!("rulebook-introduction"));
        });
        view.section(right, tr!("rules-words"), |ui| {
            for (word, meaning) in rulebook::words() {
                let word = |ui: &mut Ui| drop(view.text(word, Type::Strong).show(ui));
                let meaning = |ui: &mut Ui| view.text(meaning, Type::Body).show(ui);
                beside(ui, ui.available_width() * 0.2, word, meaning);
            }
        });
    });
    view.section(ui, tr!("rules-family"), |ui| {
        for (row, cells) in rulebook::comparison().iter().enumerate() {
            grid(ui, cells.len(), 0..cells.len(), |ui, column| {
                let role = match (row, column) {
                    (0, _) => Type::Caption,
                    (_, 0) => Type::Strong,
                    _ => Type::Body,
                };
                view.text(&cells[column], role).show(ui);
            });
        }
    });
    view.section(ui, tr!("rules-sources"), |ui| {
        for source in rulebook::sources() {
            view.aside(ui, source);
        }
    });
}
