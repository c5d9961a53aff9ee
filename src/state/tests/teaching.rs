use super::*;
use crate::learn::quiz::Guess;
use crate::playback::Place;
use crate::rules::tests::ENDLESS;

#[test]
fn the_quiz_holds_the_move_until_each_answer_and_gives_nothing_away() {
    let mut rig = Rig::at("anywoli-short", "0,0,0,0,0,2/3,1,0,0,5,5 16-16 S S");
    rig.perform(SettingsCommand::Quiz);
    rig.click("F");
    let mut asked = Vec::new();
    rig.wait();
    while let Some(&question) = rig.state.play.question() {
        for transport in [Transport::Forward, Transport::NextLap, Transport::Seek(99)] {
            rig.perform(StageCommand::Transport(transport));
        }
        let story = rig.story();
        assert!(
            rig.state.play.question().is_some()
                && story.topic.is_none()
                && rig.state.play.keeps_secrets()
        );
        asked.push(question.answer());
        match question.answer() {
            Guess::Hole(hole) => rig.perform(StageCommand::Hole(hole)),
            Guess::Side(side) => rig.perform(PlayCommand::Guess(side.other())),
        }
        let tone = if let Guess::Hole(_) = question.answer() {
            Tone::Good
        } else {
            Tone::Bad
        };
        assert_eq!(rig.story().tone, tone);
        rig.wait();
        if tone == Tone::Bad {
            assert!(rig.state.play.stage.is_paused(), "a correction waits");
            rig.perform(StageCommand::Transport(Transport::PauseOrResume));
            rig.wait();
        }
    }
    assert_eq!(
        asked,
        [
            Guess::Hole(hole("b")),
            Guess::Side(Side::North),
            Guess::Hole(hole("d"))
        ]
    );
    assert!(rig.state.play.stage.showing().is_none());
}

#[test]
fn a_clicker_shows_the_answer_on_the_projector_only() {
    let mut rig = Rig::new();
    rig.perform(SettingsCommand::Quiz);
    rig.click("A");
    rig.wait();
    rig.perform(FORWARD);
    assert!(rig.state.play.question().is_some());
    rig.perform(Destination::Projector);
    rig.perform(FORWARD);
    rig.wait();
    // The answer stays, with the seeds still in the hand, until the next press.
    assert!(rig.story().headline.ends_with("lands in hole E."));
    assert_eq!(rig.state.play.stage.showing().unwrap().done(), 1);
    for _ in 0..5 {
        rig.perform(FORWARD);
        rig.wait();
    }
    assert_eq!(
        rig.state.play.question().unwrap().answer(),
        Guess::Hole(hole("J"))
    );
}

#[test]
fn a_refused_click_leaves_the_words_of_a_task() {
    let mut rig = Rig::new();
    rig.perform(Destination::Puzzle(0));
    let task = rig.story();
    rig.click("a");
    let story = rig.story();
    assert_eq!((story.headline, story.detail), (task.headline, task.detail));
    assert!(story.aside.unwrap().contains("belongs to North"));
}

#[test]
fn set_ups_advice_always_leads_to_a_position_that_can_be_played() {
    for seeds in 0..=52_u8 {
        let with = |seeds: u8| {
            let mut set_up = SetUpScreen::new(&Position::opening(
                "anywoli-short".parse().unwrap(),
                Side::South,
            ));
            set_up.apply(Edit::Clear);
            for seed in 0..seeds {
                set_up.apply(Edit::Add(Place::Hole(hole(
                    ["A", "a"][usize::from(seed % 2)],
                ))));
            }
            set_up
        };
        let mended = with(seeds)
            .seeds_to_even_out()
            .into_iter()
            .flat_map(|(fewer, more)| {
                [
                    fewer.map(|fewer| seeds - fewer as u8),
                    Some(seeds + more as u8),
                ]
            })
            .flatten();
        let mended: Vec<_> = mended.collect();
        assert_eq!(
            mended.is_empty(),
            seeds % 4 == 0 || !(9..45).contains(&seeds),
            "{seeds}"
        );
        for mut set_up in mended.into_iter().map(with) {
            assert!(set_up.can_fill_stores());
            set_up.apply(Edit::FillStores);
            assert!(set_up.position().is_ok(), "{seeds}");
        }
    }
}

#[test]
fn the_endless_sowing_is_stepped_and_explained() {
    let mut rig = Rig::at("anywoli", ENDLESS);
    rig.perform(SettingsCommand::StepByStep);
    rig.click("A");
    (0..215).for_each(|_| rig.perform(StageCommand::Transport(Transport::NextLap)));
    assert_eq!(rig.story().caption, "Lap 216 of 216");
    rig.perform(SKIP);
    assert!(rig.story().detail.starts_with("After 216 laps"));
}

#[test]
fn set_up_says_what_is_wrong_and_fills_the_stores() {
    let mut rig = Rig::new();
    rig.perform(Destination::SetUp);
    rig.perform(SetUpCommand::Edit(Edit::Clear));
    (0..12).for_each(|_| rig.perform(SetUpCommand::Edit(Edit::Add(Place::Hole(hole("C"))))));
    let start = SetUpCommand::Start { step_by_step: true };
    let missing = crate::rules::PositionError::Total {
        found: 12,
        needed: 96,
    };
    assert_eq!(
        rig.state.check(&start.clone().into()),
        Err(Refusal::Position(missing))
    );
    rig.perform(SetUpCommand::Edit(Edit::FillStores));
    rig.send(Command::Paste("not a position".into()));
    assert!(rig.state.check(&start.clone().into()).is_err());
    rig.perform(SetUpCommand::Undo);
    rig.perform(SetUpCommand::Redo);
    rig.perform(start);
    let expected = "0,0,12,0,0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0,0,0,0,0 44-40 S S";
    assert_eq!(rig.restart().game().start().to_string(), expected);
}
