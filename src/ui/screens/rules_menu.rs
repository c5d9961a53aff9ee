//! A menu of the family's games and the rules that people have named.

use eframe::egui::{ScrollArea, Ui};

use crate::rules::Rules;
use crate::state::Verb;
use crate::text::story::own_rules::rules_name;
use crate::text::tr;
use crate::ui::View;
use crate::ui::widgets::{Button, Icon, menu};

/// `last` is an item to follow the games.
pub fn show(
    view: &View,
    ui: &mut Ui,
    (current, width): (Rules, f32),
    command: impl Fn(Rules) -> Verb,
    last: Option<Button>,
) {
    let sets = &view.state.rule_sets;
    let name = rules_name(current, sets);
    let button = Button::new(name.clone()).name(tr!("rules-menu", game = name));
    let button = button.icon(Icon::Down).width(width).show(view, ui);
    menu(&button, |ui| {
        ScrollArea::vertical().show(ui, |ui| {
            let games = Rules::family().chain(sets.iter().map(|set| set.rules));
            let item = |rules| Button::new(rules_name(rules, sets)).sends(command(rules));
            for (index, item) in games.map(item).chain(last).enumerate() {
                ui.push_id(index, |ui| item.in_menu(width.max(260.0)).show(view, ui));
            }
        });
    });
}
