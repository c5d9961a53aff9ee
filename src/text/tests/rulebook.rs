use crate::learn::rulebook::sections_for;
use crate::rules::tests::every_combination;
use crate::rules::{Finish, Fours};
use crate::text::rulebook::*;

#[test]
fn the_page_says_only_what_is_true_of_the_rules_in_play() {
    for rules in every_combination() {
        let topics = || sections_for(rules).into_iter().map(|(topic, _)| topic);
        let page: String = topics()
            .map(|topic| heading(topic) + &body_in(topic, rules))
            .collect();
        for (words, is_true) in [
            ("eight", rules.finish() == Finish::LastEight),
            ("starts with 4 seeds", rules.seeds_per_hole() == 4),
            (
                "fours that the game starts with",
                rules.seeds_per_hole() == 4,
            ),
            ("of 12 holes", rules.holes_per_row() == 12),
            ("you pass", rules.finish().has_passing()),
            ("another turn", rules.move_again()),
            ("Your turn is then over", !rules.move_again()),
            ("owner of that hole", rules.fours() != Fours::Mover),
            ("you capture", rules.fours() != Fours::Owner),
            ("more seeds wins", rules.holes_to_win().is_none()),
        ] {
            assert_eq!(page.contains(words), is_true, "{words}: {}", rules.house());
        }
        assert!(topics().filter_map(ours).all(|text| text.ends_with('.')));
    }
    assert!(words().iter().all(|(_, meaning)| meaning.ends_with('.')));
}

#[test]
fn the_table_tells_the_games_apart() {
    let rows: Vec<_> = comparison().iter().map(|row| row.join(" | ")).collect();
    assert_eq!(
        rows,
        [
            "Game | Holes a row | Last-seed capture | With no seeds | Last seeds | To win",
            "Anywoli | 12 | Turn ends | Pass | 8 to the starter | Most seeds",
            "Short Anywoli | 6 | Turn ends | Pass | 8 to the starter | Most seeds",
            "Anywoli, move again | 12 | Move again | Pass | 4 with the last capture | Most seeds",
            "Ba-awa | 6 | Turn ends | Pass | 8 to the starter | Own 10 holes",
            "Obridjie | 6 | Turn ends | Game ends | Count for nobody | Most seeds",
            "Yit Nuri | 7 | Move again | Pass | 4 with the last capture | Most seeds",
        ]
    );
}
