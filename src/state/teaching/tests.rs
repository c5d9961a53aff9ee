use super::*;
use crate::learn::AnswerBy;
use crate::playback::Transport;
use crate::rules::tests::{hole, position};
use crate::state::StageCommand;

#[test]
fn the_ideas_are_true_of_the_position() {
    let ideas = Idea::about(position(
        "anywoli-short",
        "0,1,3,1,1,1/0,0,2,0,2,13 12-12 S N",
    ));
    assert_eq!(
        ideas[0].answer(),
        (AnswerBy::Move, [hole("B")].into_iter().collect())
    );
    let ends = |from, to, laps| Idea::Ends {
        from: hole(from),
        to: hole(to),
        laps,
    };
    assert!(ideas.contains(&ends("B", "C", 1)) && ideas.contains(&ends("F", "a", 1)));

    let endless = position(
        "anywoli",
        "2,0,1,0,2,1,0,2,1,0,2,1/0,2,1,0,2,1,0,2,1,0,2,1 36-36 S S",
    );
    let asks_about_a = |idea: &Idea| matches!(idea, Idea::Ends { from, .. } if *from == hole("A"));
    assert!(!Idea::about(endless).iter().any(asks_about_a));
}

#[test]
fn the_pages_of_a_note_are_short_and_hold_all_of_it() {
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    for note in [
        "Count the seeds in B. Where does the last fall? ".repeat(20),
        "ዘር".repeat(300),
        format!("a{}b", "\n".repeat(999)),
    ] {
        let mut pages = NotePages::default();
        pages.follow(&note);
        let mut read = Vec::new();
        for _ in 0..pages.place().1 {
            read.extend(pages.text());
            pages.turn(StageCommand::Transport(Transport::Forward));
        }
        assert!(
            read.iter()
                .all(|page| (1..=170).contains(&page.chars().count()))
        );
        assert_eq!(squeezed(&read.concat()), squeezed(&note));
        assert!(!note.contains('?') || read.iter().all(|page| page.ends_with(['.', '?'])));
    }
}
