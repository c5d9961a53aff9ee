//! House rules are chosen, named and followed.

mod words;

use super::*;
use crate::learn::Topic;
use crate::rules::{Finish, Fours, HouseOption, HouseRule, Rules, RulesError};
use OwnRulesCommand::{Answer, Name, Remove, StartFrom, Use};

fn house(game: &str, house: &str) -> Rules {
    game.parse::<Rules>().unwrap().with_house(house).unwrap()
}

impl Rig {
    fn own_rules(&self) -> &OwnRules {
        let Screen::OwnRules(own) = self.state.nav.top() else {
            panic!("Our own rules is not in view")
        };
        own
    }

    fn name_rules(&mut self, rules: Rules, name: &str) {
        self.perform(Destination::OwnRules(rules));
        self.perform(Name(name.into()));
        self.perform(Use);
    }

    fn named_rules(&self) -> Vec<(&str, Rules)> {
        let sets = self.state.rule_sets.iter();
        sets.map(|set| (set.name.as_str(), set.rules)).collect()
    }

    fn topics(&self) -> Vec<Topic> {
        let Screen::Rules(page) = self.state.nav.top() else {
            panic!("the rules are not in view")
        };
        page.sections.iter().map(|(topic, _)| *topic).collect()
    }
}

#[test]
fn the_answers_become_the_new_games_rules_and_are_offered_again() {
    let mut rig = Rig::new();
    rig.perform(Destination::NewGame);
    rig.perform(Destination::OwnRules(Rules::default()));
    rig.perform(StartFrom(house("obridjie", "")));
    rig.perform(Answer(HouseRule::Fours(Fours::Owner)));
    rig.wait();
    let captured = rig.own_rules().board.as_ref().unwrap().script().captured();
    assert_eq!((captured.south, captured.north), (0, 8));
    rig.perform(Answer(HouseRule::Ending(Finish::OwnRow)));
    rig.perform(Name(" Gran’s  way".into()));
    rig.perform(Use);
    rig.perform(NewGameCommand::Start);
    let rules = house("obridjie", "fours=owner,ending=own-row");
    assert_eq!(rig.game().rules(), rules);
    assert_eq!(rig.restart().named_rules(), [("Gran’s way", rules)]);
}

#[test]
fn an_answer_that_cannot_be_is_refused_and_a_very_short_game_is_known() {
    let mut rig = Rig::new();
    let rules = house("anywoli", "seeds=3");
    rig.perform(Destination::OwnRules(rules));
    rig.perform(Answer(HouseRule::Holes(5)));
    let why = Refusal::Rules(RulesError::OddSeeds { holes: 5, seeds: 3 });
    assert_eq!(rig.refusal(), Some(&why));
    assert!(rig.own_rules().rules == rules && !rig.own_rules().is_very_short);
    rig.perform(Answer(HouseRule::Holes(4)));
    assert!(rig.own_rules().is_very_short);
}

#[test]
fn a_named_set_is_lost_only_on_purpose_and_can_be_brought_back() {
    let mut rig = Rig::new();
    let (five, six) = (house("anywoli", "seeds=5"), house("anywoli", "seeds=6"));
    rig.name_rules(five, "Ours");
    rig.perform(Destination::OwnRules(five));
    rig.perform(Answer(six.value_of(HouseOption::Seeds)));
    rig.perform(Use);
    assert_eq!(rig.named_rules(), [("Ours", five)]);

    rig.name_rules(six, "OURS");
    assert_eq!(rig.named_rules(), [("OURS", six)]);
    rig.perform(NoticeCommand::Undo);
    assert_eq!(rig.named_rules(), [("Ours", five)]);

    rig.perform(Destination::OwnRules(five));
    let set = rig.state.rule_sets.iter().next().unwrap().clone();
    rig.perform(Remove(set));
    assert_eq!(rig.named_rules(), []);
    rig.perform(NoticeCommand::Undo);
    assert_eq!(rig.restart().named_rules(), [("Ours", five)]);
}

#[test]
fn the_rules_page_follows_the_board_beneath_it() {
    let mut rig = Rig::new();
    rig.perform(Destination::SetUp);
    rig.name_rules(house("anywoli", "ending=own-row"), "");
    rig.perform(Destination::Rules);
    assert!(rig.topics().contains(&Topic::OwnRow) && !rig.topics().contains(&Topic::LastEight));
    rig.perform(Destination::Lesson(1));
    rig.perform(Destination::Rule(Topic::Sowing));
    assert!(rig.topics().contains(&Topic::LastEight));
    rig.perform(Verb::Back);
    assert!(matches!(rig.state.nav.top(), Screen::Exercise(_)));
}

#[test]
fn a_typed_position_keeps_the_house_rules_on_any_board() {
    let text = "5,5,5,5/5,5,5,5 0-0 S S";
    for game in ["anywoli", "obridjie"] {
        let rules = house(game, "seeds=5,again=yes");
        let mut set_up = SetUpScreen::new(&Position::opening(rules, Side::South));
        set_up.apply(Edit::Text(text.into()));
        let smaller = rules.with_holes_per_row(4).unwrap();
        assert_eq!(set_up.position().map(|now| now.rules()), Ok(smaller));

        set_up.apply(Edit::Text("0,10,5,5/5,5,5,5 0-0 S S".into()));
        set_up.apply(Edit::Rules(smaller.with_house("fours=mover").unwrap()));
        assert!(set_up.text.starts_with("0,10,") && set_up.setup.rules.fours() == Fours::Mover);
    }
}
