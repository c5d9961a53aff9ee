use super::*;

fn game(id: &str) -> Rules {
    id.parse().unwrap()
}

#[test]
fn every_house_vector_gives_its_position() {
    assert_eq!(house_moves().count(), 300);
    for (before, hole, after) in house_moves() {
        assert_eq!(
            before.play(hole).unwrap().to_string(),
            after,
            "{before} {hole}"
        );
    }
}

#[test]
fn every_combination_prints_and_reads_back() {
    let all = every_combination();
    // 28 even boards with 3 × 2 × 4 other choices, and Ba-awa's 3 × 2 × 2.
    assert_eq!(all.len(), 28 * 24 + 12);
    for rules in all {
        assert_eq!(game(rules.id()).with_house(&rules.house()), Ok(rules));
        assert!(usize::from(rules.total_seeds()) <= MAX_SEEDS);
    }
}

#[test]
fn house_rules_are_judged_together_and_forgive_typing() {
    let house = |id, text| game(id).with_house(text).map(Rules::house);
    let typed = " Seeds = 3; ending: Own Row, HOLES=6,";
    assert_eq!(
        house("yit-nuri", typed).unwrap(),
        "holes=6,seeds=3,ending=own-row"
    );
    assert_eq!(house("obridjie", "ending=no-move").unwrap(), "");
}

#[test]
fn a_refusal_lists_what_is_allowed() {
    for (id, text, refusal) in [
        (
            "anywoli",
            "hole=6",
            "Allowed: holes, seeds, fours, again, ending.",
        ),
        ("anywoli", "fours", "Allowed: usual, mover, owner."),
        ("anywoli", "seeds=7", "Allowed: 3, 4, 5, 6."),
        ("anywoli", "again=yes,again=no", "again is given twice."),
        ("yit-nuri", "seeds=5", "must be even, but are 7 and 5."),
        ("ba-awa", "holes=8", "Allowed: 6."),
        ("ba-awa", "seeds=6", "Allowed: 4."),
        ("ba-awa", "ending=own-row", "Allowed: eight, four."),
    ] {
        let error = game(id).with_house(text).unwrap_err().to_string();
        assert!(error.ends_with(refusal), "{error}");
    }
    let unheard_of = [HouseRule::Seeds(255), HouseRule::Holes(255)];
    assert!(
        unheard_of
            .iter()
            .all(|&rule| Rules::default().with_house_rules([rule]).is_err())
    );
}

#[test]
fn only_the_last_eight_are_certain_to_be_the_starters() {
    for (ending, still_to_win, leader) in [
        ("eight", 4, Some(Side::South)),
        ("four", 12, None),
        ("no-move", 12, None),
        ("own-row", 12, None),
    ] {
        let rules = Rules::default()
            .with_house(&format!("seeds=6,ending={ending}"))
            .unwrap();
        let rows = "6,0,0,0,0,0,0,0,0,0,0,0/6,0,0,0,0,0,0,0,0,0,0,0";
        let with = |stores| Position::parse(rules, &format!("{rows} {stores} S S")).unwrap();
        assert_eq!(with("72-60").still_to_win(), still_to_win);
        assert_eq!(with("72-60").cannot_be_caught(), leader);
        assert_eq!(with("0-132").cannot_be_caught(), Some(Side::North));
    }
}
