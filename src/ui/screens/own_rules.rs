//! Our own rules: the questions in a row, and beneath them the one that is being answered.

use eframe::egui::Ui;

use super::small_board;
use crate::record::MAX_NAME_CHARS;
use crate::rules::{HouseOption, Rules};
use crate::state::{HouseQuestion, OwnRules, OwnRulesCommand};
use crate::text::story::{Story, notices, own_rules as words};
use crate::text::{self, Names, one_line, tr};
use crate::ui::{Button, Icon, Look, TIGHT, Type, View, above, beside, grid, is_entered, scrolled};

pub fn show(view: &View, ui: &mut Ui, own: &OwnRules) {
    view.page_top(ui, tr!("screen-own-rules"), vec![Button::cancel()]);
    let questions = Vec::from_iter(HouseQuestion::all());
    grid(ui, questions.len(), questions, |ui, it| {
        tab(view, ui, own, it)
    });
    let (name, asked) = words::question(own.question);
    let asking = |ui: &mut Ui| {
        view.text(asked, Type::Heading).rows(2).live().show(ui);
        ui.spacing_mut().item_spacing = [view.gap; 2].into();
        ui.push_id(&name, |ui| {
            scrolled(ui, |ui| match own.question {
                HouseQuestion::Game => games(view, ui, own.rules),
                HouseQuestion::Option(option) => values(view, ui, own, option),
            });
        });
    };
    above(ui, view.lines(ui, 1), |ui| {
        let width = (ui.available_width() * 0.44).round() - view.wide;
        ui.spacing_mut().item_spacing.x *= 2.0;
        beside(ui, width, asking, |ui| example(view, ui, &name, own));
    });

    // Next does not send its command itself, or it would be a new button at each question and
    // lose the focus.
    let next = own.question.following();
    let mut buttons = Vec::from_iter(next.map(|_| Button::new(tr!("own-next"))));
    let finish = Button::to(tr!("own-use"), OwnRulesCommand::Use);
    buttons.push(finish.primary());
    let buttons = view.bar(ui, buttons, |ui| {
        if own.can_be_named() {
            ui.set_max_width(ui.available_width() / 2.0);
            name_field(view, ui, own);
        }
    });
    let next = next.filter(|_| buttons[0].clicked());
    view.send_any(next.map(OwnRulesCommand::Ask));
}

/// A question's short name over its answer.
fn tab(view: &View, ui: &mut Ui, own: &OwnRules, question: HouseQuestion) {
    let usual = own.rules.usual();
    let (answer, is_changed) = match question {
        HouseQuestion::Game => (text::game_name(usual), false),
        HouseQuestion::Option(option) => {
            let rule = own.rules.value_of(option);
            (words::answer(rule).0, rule != usual.value_of(option))
        }
    };
    let (name, _) = words::question(question);
    let spoken = text::labelled(&name, &answer);
    let answer = match is_changed {
        true => view
            .text(format!("• {answer}"), Type::Strong)
            .color(view.colors.capture),
        false => view.text(answer, Type::Strong),
    };
    let pressed = view.tile(ui, &spoken, Look::Tab(own.question == question), |ui| {
        view.label(name, Type::Small).show_unspoken(ui);
        answer.rows(1).show_unspoken(ui);
    });
    view.send_any(pressed.then_some(OwnRulesCommand::Ask(question)));
}

fn games(view: &View, ui: &mut Ui, current: Rules) {
    let sets = &view.state.rule_sets;
    let start = sets.name_of(current).map_or(current.usual(), |_| current);
    let game = |ui: &mut Ui, name, rules| {
        // Starting again from the same game would only lose the other answers.
        let command = (rules != start).then_some(OwnRulesCommand::StartFrom(rules));
        answer(view, ui, (name, None), rules == start, command);
    };
    for set in sets.iter() {
        let name = one_line(set.name.as_str(), 60);
        let remove = Button::new(tr!("learners-remove-who", name));
        let remove = remove.sends(OwnRulesCommand::Remove(set.clone()));
        let remove = remove.icon(Icon::Cross).icon_only().quiet();
        view.bar(ui, [remove], |ui| {
            ui.vertical(|ui| game(ui, name, set.rules))
        });
    }
    for rules in Rules::family() {
        game(ui, text::game_name(rules), rules);
    }
}

fn values(view: &View, ui: &mut Ui, own: &OwnRules, option: HouseOption) {
    let values = option.values();
    let across = match option {
        HouseOption::Holes => 3,
        HouseOption::Seeds => 2,
        _ => 1,
    };
    grid(ui, across, values.iter().copied(), |ui, rule| {
        let chosen = rule == own.rules.value_of(option);
        let command = OwnRulesCommand::Answer(rule);
        answer(view, ui, words::answer(rule), chosen, Some(command));
    });
    if let Some(error) = values.iter().find_map(|&rule| own.answering(rule).err()) {
        view.aside(ui, words::refusal(&error));
    }
}

fn answer(
    view: &View,
    ui: &mut Ui,
    (brief, meaning): (String, Option<String>),
    chosen: bool,
    command: Option<OwnRulesCommand>,
) {
    let refused = |command: &OwnRulesCommand| !view.state.allows(command.clone());
    let color = match command.as_ref().is_some_and(refused) {
        _ if chosen => view.colors.primary(),
        true => view.colors.disabled,
        false => view.colors.text,
    };
    let pressed = view.tile(ui, &brief, Look::Tab(chosen), |ui| {
        // An answer of one line is given some more height.
        let padding = meaning.as_ref().map_or(TIGHT, |_| 0.0);
        ui.add_space(padding);
        let brief = view.text(&brief, Type::Heading).color(color);
        brief.rows(1).show_unspoken(ui);
        match meaning {
            Some(meaning) => view.aside(ui, meaning),
            None => ui.add_space(padding),
        }
    });
    view.send_any(command.filter(|_| pressed));
}

/// The answer played on a board, over what people should know of the rules as they stand.
fn example(view: &View, ui: &mut Ui, name: &str, own: &OwnRules) {
    let mut why = String::new();
    if let Some(playback) = &own.board {
        above(ui, view.lines(ui, 1), |ui| {
            let command = |transport| OwnRulesCommand::Example(transport).into();
            small_board::show(view, ui, ui.max_rect(), (name, playback), command);
        });
        if playback.current().is_some() {
            why = Story::of_step(playback, &Names::default(), false).detail;
        }
    }
    let sets = &view.state.rule_sets;
    let replaces = || {
        let name = sets.namesake(&own.set_to_keep(sets)?)?.name.as_str();
        Some(tr!("own-replaces", name = one_line(name, 40)))
    };
    let short = || own.is_very_short.then(|| tr!("own-short"));
    let words = match notices::remark(view.state).or_else(replaces).or_else(short) {
        Some(note) => view
            .text(note, Type::Body)
            .color(view.colors.capture)
            .live(),
        None => view.text(why, Type::Aside),
    };
    view.line(ui, |ui| words.rows(2).show(ui));
}

fn name_field(view: &View, ui: &mut Ui, own: &OwnRules) {
    let hint = tr!("own-name-hint");
    let name = own.name(&view.state.rule_sets);
    let (field, typed) = view.field(ui, (&hint, &hint), name, MAX_NAME_CHARS);
    view.send_any(typed.map(OwnRulesCommand::Name));
    view.send_any(is_entered(&field).then_some(OwnRulesCommand::Use));
}
