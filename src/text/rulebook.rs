//! What the rules page says.

use super::{game_name, tr};
use crate::learn::Topic;
use crate::learn::rulebook::sections;
use crate::rules::{Finish, Rules};

const WORDS: [&str; 7] = ["oto", "udi", "nyibare", "lap", "relay", "starter", "store"];

fn id(topic: Topic) -> &'static str {
    match topic {
        Topic::Board => "board",
        Topic::Sowing => "sowing",
        Topic::FullCircle => "full-circle",
        Topic::EmptyHole => "empty-hole",
        Topic::Relay => "relay",
        Topic::FourInPassing => "four-in-passing",
        Topic::LastSeedFour => "last-seed-four",
        Topic::OpeningFours => "opening-fours",
        Topic::LastEight => "last-eight",
        Topic::Pass => "pass",
        Topic::Endless => "endless",
        Topic::Stopping => "stopping",
        Topic::MoveAgain => "move-again",
        Topic::LastFour => "last-four",
        Topic::Rounds => "rounds",
        Topic::NoMove => "no-move",
        Topic::OwnRow => "own-row",
    }
}

pub fn heading(topic: Topic) -> String {
    tr!(format!("rule-{}-heading", id(topic)))
}

pub fn body(topic: Topic) -> String {
    tr!(format!("rule-{}-body", id(topic)))
}

/// What we settled that the sources leave open, and why.
pub fn ours(topic: Topic) -> Option<String> {
    let section = sections().iter().find(|section| section.topic == topic)?;
    section
        .ours
        .then(|| tr!(format!("rule-{}-ours", id(topic))))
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
    let (usual, (least, most)) = (rules.holes_per_row(), rules.sizes().into_inner());
    let holes = if least == most {
        usual.to_string()
    } else {
        tr!("compare-sizes", usual = usual, least = least, most = most)
    };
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
    use crate::text::lessons::tests::texts_under;

    #[test]
    fn the_page_shows_every_rule_text_of_the_catalogue_once() {
        let topics = sections().iter().map(|section| section.topic);
        let mut shown: Vec<_> = topics
            .flat_map(|topic| [Some(heading(topic)), Some(body(topic)), ours(topic)])
            .flatten()
            .chain(words().into_iter().flat_map(<[String; 2]>::from))
            .collect();
        shown.sort();
        assert_eq!(shown, texts_under("rule-"));
    }

    #[test]
    fn the_table_tells_the_games_apart() {
        let rows: Vec<_> = comparison().iter().map(|row| row.join(" | ")).collect();
        assert_eq!(
            rows[..6],
            [
                "Game | Holes a row | Last-seed capture | With no seeds | Last seeds | To win",
                "Anywoli | 12 (or 4 to 12) | Turn ends | Pass | 8 to the starter | Most seeds",
                "Short Anywoli | 6 | Turn ends | Pass | 8 to the starter | Most seeds",
                "Anywoli, move again | 12 | Move again | Pass | 4 with the last capture | Most seeds",
                "Ba-awa | 6 | Turn ends | Pass | 8 to the starter | Own 10 holes",
                "Obridjie | 6 | Turn ends | Game ends | Count for nobody | Most seeds",
            ]
        );
    }
}
