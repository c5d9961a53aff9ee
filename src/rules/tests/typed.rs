use super::*;

fn read(text: &str) -> Result<String, PositionError> {
    Position::parse(Rules::default(), text).map(|position| position.to_string())
}

#[test]
fn a_position_reads_the_same_however_it_is_typed() {
    let clean = "1,0,12,3/0,2,1,1 8-4 N S";
    for typed in [
        "1 0 12 3 / 0 2 1 1 8-4 N S",
        "1, 0, 12, 3 / 0, 2, 1, 1, 8:4, North, south.",
        "“1,0,12,3/0,2,1,1 8 – 4 n s”.",
        "> `1;0;12;3|0;2;1;1; 8-4; N; S`",
        "- 1\t0\t12\t3\\0\t2\t1\t1\t8-4\tN\tS\r\n",
        "1,0,12,3; 0,2,1,1; 8-4; N; S",
        "1,0,12,3,/\n0,2,1,1\n(8-4) N S",
        "\u{feff}\u{200e}1,0,1\u{200e}2,3/0,2,1,1\u{a0}8\u{2212}4 N S\u{200f}",
        "1፣0፣12፣3/0፣2፣1፣1 8፡4 N S።",
        "１，０，１２，３／０，２，１，１　８：４　Ｎ　Ｓ",
        "Puzzle 3\n\n1 0 12 3 / 0 2 1 1 8-4 N S",
        "[25/12/2026, 14:03] Class 4: 1,0,12,3/0,2,1,1 8-4 N S",
    ] {
        assert_eq!(read(typed).as_deref(), Ok(clean), "{typed}");
    }
}

#[test]
fn what_could_be_misread_is_refused() {
    use PositionError::*;
    for (typed, fault) in [
        ("1,1,2,0\n1,0,12,3\n8-4 N S", RowOrder),
        ("1,0,,12,3/0,2,,1,1 8-4 N S", Shape),
        ("1,0,12,3/0,2,1,1 8 4 N S", Shape),
        ("1,0,12,3/0,2,1,1 8-4 N", Shape),
        ("1,0,12,3.0/0,2,1,1 8-4 N S", Count("3.0".into())),
        ("l,0,12,3/0,2,1,1 8-4 N S", Count("l".into())),
        (&format!("{}/1 0-0 S S", "1,".repeat(1000)), Shape),
    ] {
        assert_eq!(read(typed), Err(fault), "{typed}");
    }
}

#[test]
fn a_finished_position_must_be_one_that_the_rules_end_on() {
    let starter_lacks = PositionError::StarterLacksLastSeeds(Side::South);
    for (text, endings_that_fit) in [
        ("4,4,4,4/4,4,4,4 0-0 - S", &[][..]),
        ("4,0,0,0/0,0,0,0 16-12 - S", &["no-move"]),
        ("0,0,0,0/0,0,0,0 4-28 - S", &["four", "no-move", "own-row"]),
        (
            "0,0,0,0/0,0,0,0 8-24 - S",
            &["eight", "four", "no-move", "own-row"],
        ),
    ] {
        for ending in HouseOption::Ending.values() {
            let rules = Rules::default().with_house_rules([ending]).unwrap();
            let expected = match text {
                _ if endings_that_fit.contains(&&*ending.value()) => None,
                "0,0,0,0/0,0,0,0 4-28 - S" => Some(starter_lacks.clone()),
                _ => Some(PositionError::NotEnded(rules.finish())),
            };
            assert_eq!(
                Position::parse(rules, text).err(),
                expected,
                "{text} {ending}"
            );
            assert_eq!(
                Position::parse_saved(rules, text).unwrap().to_string(),
                text
            );
        }
    }
}
