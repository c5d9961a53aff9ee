//! The questions of Our own rules, their answers, and why one cannot be chosen.

use crate::rules::{Finish, Fours, HouseOption, HouseRule, Rules, RulesError};
use crate::state::HouseQuestion;
use crate::storage::RuleSets;
use crate::text::{Worded, game_name, one_line, tr};

/// What people have called these rules, or else the game's name with its changes.
pub fn rules_name(rules: Rules, sets: &RuleSets) -> String {
    let name = sets.name_of(rules);
    name.map_or_else(|| game_name(rules), |name| one_line(name.as_str(), 60))
}

/// A word or two for the question, and the question itself.
pub fn question(question: HouseQuestion) -> (String, String) {
    let HouseQuestion::Option(option) = question else {
        return (tr!("own-game"), tr!("own-game-question"));
    };
    match option {
        HouseOption::Holes => (tr!("compare-holes"), tr!("own-holes-question")),
        HouseOption::Seeds => (tr!("own-seeds"), tr!("own-seeds-question")),
        HouseOption::Fours => (tr!("own-fours"), tr!("own-fours-question")),
        HouseOption::Again => (tr!("own-again"), tr!("own-again-question")),
        HouseOption::Ending => (tr!("own-ending"), tr!("own-ending-question")),
    }
}

/// The answer in brief, and what it means if that is not plain.
pub fn answer(rule: HouseRule) -> (String, Option<String>) {
    let (brief, meaning) = match rule {
        HouseRule::Holes(count) | HouseRule::Seeds(count) => return (count.to_string(), None),
        HouseRule::Fours(Fours::Usual) => (tr!("own-usual"), tr!("own-usual-means")),
        HouseRule::Fours(Fours::Mover) => (tr!("own-mover"), tr!("own-mover-means")),
        HouseRule::Fours(Fours::Owner) => (tr!("own-owner"), tr!("own-owner-means")),
        HouseRule::Again(false) => (tr!("own-no"), tr!("own-no-means")),
        HouseRule::Again(true) => (tr!("own-yes"), tr!("own-yes-means")),
        HouseRule::Ending(Finish::LastEight) => {
            (tr!("rule-last-eight-heading"), tr!("own-eight-means"))
        }
        HouseRule::Ending(Finish::LastFour) => {
            (tr!("rule-last-four-heading"), tr!("own-four-means"))
        }
        HouseRule::Ending(Finish::NoMove) => (tr!("own-no-move"), tr!("own-no-move-means")),
        HouseRule::Ending(Finish::OwnRow) => (tr!("own-row"), tr!("own-row-means")),
    };
    (brief, Some(meaning))
}

/// Without the typed names that the command line's messages list.
pub fn refusal(error: &RulesError) -> String {
    match *error {
        RulesError::NotInRounds { rules, rule } if rule.option() == HouseOption::Ending => {
            tr!("own-rounds-ending", game = rules.usual())
        }
        RulesError::NotInRounds { rules, .. } | RulesError::Size { rules, .. } => {
            let (holes, seeds) = (rules.holes_per_row(), rules.seeds_per_hole());
            tr!("own-rounds-board", game = rules.usual(), holes, seeds)
        }
        _ => error.worded(),
    }
}
