//! What the rules page says beside the rules.

use super::id;
use crate::learn::Topic;
use crate::learn::rulebook::is_partly_ours;
use crate::rules::{Finish, Rules};
use crate::text::{game_name, tr};

const WORDS: [&str; 7] = ["oto", "udi", "nyibare", "lap", "relay", "starter", "store"];

/// What we settled that the sources leave open, and why.
pub fn ours(topic: Topic) -> Option<String> {
    is_partly_ours(topic).then(|| tr!(format!("rule-{}-ours", id(topic))))
}

/// Who plays the game.
pub fn introduction() -> String {
    tr!("rulebook-introduction")
}

/// The Anuak words and ours, each with its meaning.
pub fn words() -> Vec<(String, String)> {
    let entry = |word| {
        let id = format!("rule-word-{word}");
        (tr!(id), tr!(format!("{id}-meaning")))
    };
    WORDS.map(entry).into()
}

pub fn sources() -> Vec<String> {
    vec![
        tr!("rulebook-source-anywoli"),
        tr!("rulebook-source-again"),
        tr!("rulebook-source-ba-awa"),
        tr!("rulebook-source-obridjie"),
        tr!("rulebook-source-yit-nuri"),
    ]
}

/// A row of headings, then a row for each game of the family.
pub fn comparison() -> Vec<Vec<String>> {
    let headings = vec![
        tr!("compare-game"),
        tr!("compare-holes"),
        tr!("compare-last-seed"),
        tr!("compare-no-seeds"),
        tr!("compare-ending"),
        tr!("compare-winner"),
    ];
    std::iter::once(headings)
        .chain(Rules::family().map(compared))
        .collect()
}

fn compared(rules: Rules) -> Vec<String> {
    let holes = rules.holes_per_row().to_string();
    let last_seed = if rules.move_again() {
        tr!("compare-move-again")
    } else {
        tr!("compare-turn-ends")
    };
    let no_seeds = if rules.finish().has_passing() {
        tr!("compare-pass")
    } else {
        tr!("compare-game-ends")
    };
    let ending = match rules.finish() {
        Finish::LastEight => tr!("compare-to-starter", seeds = rules.last_seeds()),
        Finish::LastFour => tr!("compare-to-capturer", seeds = rules.last_seeds()),
        Finish::NoMove => tr!("compare-to-nobody"),
        Finish::OwnRow => tr!("compare-to-owner"),
    };
    let winner = match rules.holes_to_win() {
        Some(holes) => tr!("compare-holes-to-win", holes = holes),
        None => tr!("compare-most-seeds"),
    };
    vec![game_name(rules), holes, last_seed, no_seeds, ending, winner]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::learn::rulebook::sections_for;
    use crate::rules::Fours;
    use crate::rules::tests::every_combination;
    use crate::text::rulebook::{body_in, heading};

    #[test]
    fn the_page_says_only_what_is_true_of_the_rules_in_play() {
        for rules in every_combination() {
            let topics = || sections_for(rules).into_iter().map(|section| section.topic);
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
}
