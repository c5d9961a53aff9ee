use super::*;
use crate::learn::progress::Name;
use RuleSetChange::{Keep, Remove};

const SAMPLE_1: &str = include_str!("../../../tests/samples/house-rules-1.ron");
const FILE: &str = "house-rules.ron";

fn set(name: &str, game: &str, house: &str) -> RuleSet {
    RuleSet {
        name: Name::new(name),
        rules: game.parse::<Rules>().unwrap().with_house(house).unwrap(),
    }
}

fn kept(place: &Place) -> Vec<RuleSet> {
    place.launch().1.rule_sets.iter().cloned().collect()
}

#[test]
fn version_1_opens_and_is_what_the_manual_shows() {
    let place = Place::new();
    place.put(FILE, SAMPLE_1);
    let sets = [
        set("At school", "anywoli", "holes=8,seeds=5,again=yes"),
        set(
            "Grandmother's way",
            "obridjie",
            "fours=owner,ending=own-row",
        ),
    ];
    assert_eq!(kept(&place), sets);
    let manual = include_str!("../../../docs/file-formats.md").replace('\r', "");
    assert!(manual.contains(&RuleSets::from_iter(sets).write().unwrap()));
}

#[test]
fn two_copies_lose_nothing_of_each_others() {
    let place = Place::new();
    let (mut first, mut second) = (place.launch().0, place.launch().0);
    let ours = set("ጨዋታ \"1\"", "ba-awa", "again=yes");
    let (theirs, changed) = (
        set("B", "anywoli", "seeds=6"),
        set("b", "anywoli", "seeds=5"),
    );
    quietly(&mut first, Request::ChangeRuleSets(Keep(ours.clone())));
    quietly(&mut second, Request::ChangeRuleSets(Keep(theirs.clone())));
    assert_eq!(kept(&place), [theirs.clone(), ours.clone()]);
    quietly(&mut first, Request::ChangeRuleSets(Keep(changed.clone())));
    quietly(&mut second, Request::ChangeRuleSets(Remove(theirs)));
    assert_eq!(kept(&place), [changed, ours]);
}

#[test]
fn a_faulty_set_is_named_and_left_out_alone() {
    let text =
        r#"(sets: [(name: "A", house: "Seeds = 6"), (name: "B", house: "seeds=9"), (name: " ")])"#;
    let (sets, faults) = read_shared::<RuleSets>(text).unwrap();
    assert_eq!(sets, RuleSets::from_iter([set("A", "anywoli", "seeds=6")]));
    assert_says(&faults[0], &["set 2", "house", "3, 4, 5, 6"]);
    assert_says(&faults[1], &["set 3", "name"]);

    let crowd = format!("(sets: [{}])", r#"(name: "A"),"#.repeat(MAX_RULE_SETS + 1));
    let (sets, faults) = read_shared::<RuleSets>(crowd).unwrap();
    assert_eq!(sets.iter().count(), MAX_RULE_SETS);
    assert_says(&faults[0], &["100"]);
}
