//! Under every combination of house rules, nothing is said that is true only of another.

use std::collections::BTreeSet;

use super::*;
use crate::learn::quiz::questions;
use crate::learn::rulebook::sections_for;
use crate::record::{Action, Ending, Pasted, Standing, copy_game, copy_position, read_paste};
use crate::rules::tests::every_combination;
use crate::rules::{Finish, Fours, Rules};
use crate::text::{self, Names, lessons, rulebook};

/// Words, and whether they can be true under `rules`.
fn claims(rules: Rules) -> [(&'static str, bool); 12] {
    let (finish, fours) = (rules.finish(), rules.fours());
    [
        ("eight", finish == Finish::LastEight),
        ("gets the last", finish == Finish::LastEight),
        ("moved first", finish == Finish::LastEight),
        ("last four", finish == Finish::LastFour),
        ("misses a turn", finish.has_passing()),
        ("nobody passes", !finish.has_passing()),
        ("starts with 4", rules.seeds_per_hole() == 4),
        ("starts with four", rules.seeds_per_hole() == 4),
        ("another turn", rules.move_again()),
        ("turn ends", !rules.move_again()),
        ("owner of", fours != Fours::Mover),
        ("made the four", fours != Fours::Owner),
    ]
}

/// The rules page, and what is said of each of its examples.
fn all_that_is_said(rules: Rules) -> Vec<String> {
    let (names, sections) = (Names::default(), sections_for(rules));
    let mut said = Vec::new();
    for (topic, script) in &sections {
        said.push(rulebook::heading(*topic));
        said.push(rulebook::body_in(*topic, rules));
        said.extend(rulebook::ours(*topic));
        let steps =
            (0..script.events.len().min(30)).map(|step| text::step_sentence(script, step, &names));
        let stopped = script.after.after(Action::End(Ending::Agreed));
        let result = text::outcome_sentence(&stopped.unwrap_or(script.after), &names);
        for sentence in steps.chain(result) {
            let leads_somewhere = sections.iter().any(|section| section.0 == sentence.topic);
            assert!(leads_somewhere, "{sentence} {}", rules.house());
            said.push(sentence.to_string());
        }
        let asked = questions(script).into_iter().take(4);
        let answers = asked.map(|question| lessons::feedback(&question, script, None, &names));
        said.extend(answers.flat_map(<[String; 2]>::from));
    }
    said
}

#[test]
fn no_sentence_belongs_to_other_rules() {
    let mut met = BTreeSet::new();
    for rules in every_combination() {
        for sentence in all_that_is_said(rules) {
            for (words, may_be_said) in claims(rules) {
                if sentence.contains(words) {
                    assert!(may_be_said, "“{sentence}” under {}", rules.house());
                    met.insert(words);
                }
            }
        }
    }
    let unmet = claims(Rules::default()).map(|(words, _)| words);
    let unmet = Vec::from_iter(unmet.into_iter().filter(|words| !met.contains(words)));
    assert!(unmet.is_empty(), "nothing says {unmet:?} any more");
}

#[test]
fn copied_text_carries_every_combination() {
    let in_view = Game::new(Position::opening(Rules::default(), Side::South));
    for rules in every_combination() {
        let start = Position::opening(rules, Side::North);
        let mut game = Game::new(start);
        game.play_all(&[Action::Sow(start.moves().next().unwrap())]);
        let pasted = |text: String| match read_paste(&in_view, &text).unwrap() {
            Pasted::Moves(readings) => *readings[0].game.standing(),
            Pasted::Position { rules, text } => {
                Standing::at_start(Position::parse(rules, &text).unwrap())
            }
        };
        assert_eq!(pasted(copy_game(&game)), *game.standing());
        assert_eq!(pasted(copy_position(&start)).position, start);
    }
}
