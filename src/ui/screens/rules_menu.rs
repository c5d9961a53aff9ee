//! A menu of the family's games and the rules that people have named.

use crate::rules::Rules;
use crate::state::Verb;
use crate::text::story::own_rules::rules_name;
use crate::text::tr;
use crate::ui::View;
use crate::ui::widgets::Button;

pub fn opener(view: &View, current: Rules, width: f32) -> Button {
    let name = rules_name(current, &view.state.rule_sets);
    Button::opener(name.clone())
        .name(tr!("rules-menu", game = name))
        .width(width)
}

pub fn items<T: Into<Verb>>(view: &View, command: impl Fn(Rules) -> T) -> Vec<Button> {
    let sets = &view.state.rule_sets;
    let games = Rules::family().chain(sets.iter().map(|set| set.rules));
    games
        .map(|rules| Button::new(rules_name(rules, sets)).sends(command(rules)))
        .collect()
}
