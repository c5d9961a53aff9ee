use super::*;
use crate::learn::course::course;
use crate::learn::puzzles::{Goal, puzzles};
use crate::learn::quiz::Guess;
use crate::playback::Place;
use crate::rules::tests::ENDLESS;

impl Rig {
    fn exercise(&self) -> &Exercise {
        self.state.active_exercise().unwrap()
    }

    fn solve(&mut self) {
        self.wait();
        while self.exercise().phase == Phase::Asking {
            self.send(Command::ClickHole(self.exercise().good_hole().unwrap()));
            self.wait();
        }
        assert_eq!(
            self.exercise().phase,
            Phase::Solved,
            "{:?}",
            self.exercise().kind
        );
    }
}

#[test]
fn every_task_is_solved_through_the_app_and_the_game_in_play_is_not_disturbed() {
    let mut rig = Rig::new();
    rig.play("A a");
    let game = rig.game().clone();
    for (lesson, data) in course().iter().enumerate() {
        rig.send(Command::Begin(Kind::Lesson { lesson, task: 0 }));
        for _ in &data.tasks {
            assert!(!rig.state.progress.lessons.contains(&data.id));
            rig.solve();
            rig.perform(Verb::Continue);
        }
    }
    let rig = rig.restart();
    assert_eq!(rig.state.progress.lessons.len(), course().len());
    assert_eq!(*rig.game(), game);
}

#[test]
fn every_choice_has_a_wrong_answer_that_is_explained_and_taken_back() {
    let mut rig = Rig::new();
    for (lesson, data) in course().iter().enumerate() {
        for (task, details) in data.tasks.iter().enumerate() {
            let holes: Vec<_> = match details.wants_pointing() {
                true => details.start.rules().holes().collect(),
                false => details.start.moves().collect(),
            };
            let mut failures = 0;
            for &hole in &holes {
                rig.send(Command::Begin(Kind::Lesson { lesson, task }));
                rig.wait();
                rig.send(Command::ClickHole(hole));
                rig.wait();
                if rig.exercise().phase == Phase::Failed {
                    failures += 1;
                    assert!(!rig.state.story().detail.is_empty());
                    rig.perform(Verb::Continue);
                    assert_eq!(
                        rig.exercise().table.game().standing().position,
                        details.start
                    );
                    rig.solve();
                }
            }
            assert!(
                failures > 0 || holes.len() == 1,
                "nothing fails in {} {task}",
                data.id
            );
        }
    }
}

#[test]
fn a_solved_puzzle_is_saved_and_a_reset_can_be_undone() {
    let mut rig = Rig::new();
    let last = puzzles().len() - 1;
    rig.send(Command::Begin(Kind::Puzzle(last)));
    rig.solve();
    rig.perform(Verb::ResetProgress);
    assert!(rig.state.progress.puzzles.is_empty());
    rig.send(Command::Reverse(0));
    assert!(
        rig.restart()
            .state
            .progress
            .puzzles
            .contains(&puzzles()[last].id)
    );
}

#[test]
fn a_puzzles_hint_gives_a_true_clue_before_it_gives_the_hole() {
    let mut rig = Rig::new();
    for (index, puzzle) in puzzles().iter().enumerate() {
        rig.send(Command::Begin(Kind::Puzzle(index)));
        let unaided = rig.state.story().detail;
        rig.perform(Verb::Hint);
        let clue = rig.state.story().detail;
        assert!(clue != unaided && rig.exercise().help == Help::Words);
        rig.perform(Verb::Hint);
        assert_eq!(rig.exercise().help, Help::Hole);
        let after = puzzle.start.play(rig.exercise().good_hole().unwrap());
        let captures = after.unwrap().store(Side::South) > puzzle.start.store(Side::South);
        if puzzle.goal != Goal::Defend {
            assert_eq!(clue.contains("make four in"), captures, "{index}: {clue}");
        }
    }
}

#[test]
fn the_drill_counts_a_streak_until_a_miss() {
    let mut rig = Rig::new();
    rig.send(Command::Begin(Kind::Drill { streak: 0 }));
    for miss in [0, 0, 0, 1] {
        let drill = rig.exercise().drill.as_ref().unwrap();
        rig.send(Command::ClickHole(
            drill.position.rules().hole_after(drill.answer, miss),
        ));
        rig.wait();
        rig.perform(Verb::Continue);
    }
    assert!(matches!(rig.exercise().kind, Kind::Drill { streak: 0 }));
    assert_eq!(rig.state.progress.best_streak, 3);
}

#[test]
fn the_quiz_holds_the_move_until_each_answer_and_gives_nothing_away() {
    let mut rig = Rig::at("anywoli-short", "0,0,0,0,0,2/3,1,0,0,5,5 16-16 S S");
    rig.perform(Verb::Quiz);
    rig.click("F");
    let mut asked = Vec::new();
    rig.wait();
    while let Some(&question) = rig.state.question() {
        for transport in [Transport::Forward, Transport::NextLap, Transport::Seek(99)] {
            rig.perform(Verb::Transport(transport));
        }
        let story = rig.state.story();
        assert!(
            rig.state.question().is_some() && story.topic.is_none() && rig.state.keeps_secrets()
        );
        asked.push(question.answer);
        match question.answer {
            Guess::Hole(hole) => rig.send(Command::ClickHole(hole)),
            Guess::Side(side) => rig.perform(Verb::Guess(side.other())),
        }
        let tone = if let Guess::Hole(_) = question.answer {
            Tone::Good
        } else {
            Tone::Bad
        };
        assert_eq!(rig.state.story().tone, tone);
        rig.wait();
    }
    assert_eq!(
        asked,
        [
            Guess::Hole(hole("b")),
            Guess::Side(Side::North),
            Guess::Hole(hole("d"))
        ]
    );
    assert!(rig.state.play.table.showing().is_none());
}

#[test]
fn a_clicker_shows_the_answer_in_the_classroom_only() {
    let mut rig = Rig::new();
    rig.perform(Verb::Quiz);
    rig.click("A");
    rig.wait();
    rig.perform(FORWARD);
    assert!(rig.state.question().is_some());
    rig.perform(Verb::Show(Screen::Classroom));
    rig.perform(FORWARD);
    rig.wait();
    // The answer stays, with the seeds still in the hand, until the next press.
    assert!(
        rig.state
            .story()
            .aside
            .unwrap()
            .ends_with("lands in hole E.")
    );
    assert_eq!(rig.state.play.table.showing().unwrap().done(), 1);
    for _ in 0..5 {
        rig.perform(FORWARD);
        rig.wait();
    }
    assert_eq!(rig.state.question().unwrap().answer, Guess::Hole(hole("J")));
}

#[test]
fn a_refused_click_leaves_the_words_of_a_task() {
    let mut rig = Rig::new();
    rig.send(Command::Begin(Kind::Puzzle(0)));
    let task = rig.state.story();
    rig.click("a");
    let story = rig.state.story();
    assert_eq!((story.detail, story.aside), (task.detail, None));
    assert!(story.caption.contains("belongs to North"));
}

#[test]
fn the_editors_advice_always_leads_to_a_position_that_can_be_played() {
    for seeds in 0..=52_u8 {
        let with = |seeds: u8| {
            let mut editor = Editor::new(&Position::opening(
                "anywoli-short".parse().unwrap(),
                Side::South,
            ));
            editor.apply(Edit::Clear);
            for seed in 0..seeds {
                editor.apply(Edit::Add(Place::Hole(hole(
                    ["A", "a"][usize::from(seed % 2)],
                ))));
            }
            editor
        };
        let advice = with(seeds).advice().unwrap_or_default();
        let words: Vec<_> = advice.split([' ', ',']).collect();
        let mended = words.windows(2).filter_map(|pair| match pair {
            ["Take", number] => Some(seeds - number.parse::<u8>().unwrap()),
            ["add" | "Add", number] => Some(seeds + number.parse::<u8>().unwrap()),
            _ => None,
        });
        let mended: Vec<_> = mended.collect();
        assert_eq!(
            mended.is_empty(),
            seeds % 4 == 0 || !(9..45).contains(&seeds),
            "{seeds}"
        );
        for mut editor in mended.into_iter().map(with) {
            assert!(editor.can_fill_stores());
            editor.apply(Edit::FillStores);
            assert!(editor.position().is_ok(), "{seeds}: {advice}");
        }
    }
}

#[test]
fn the_endless_sowing_is_stepped_and_explained() {
    let mut rig = Rig::at("anywoli", ENDLESS);
    rig.click("A");
    (0..215).for_each(|_| rig.perform(Verb::Transport(Transport::NextLap)));
    assert_eq!(rig.state.story().caption, "Lap 216 of 216");
    rig.perform(SKIP);
    assert!(rig.state.story().detail.starts_with("After 216 laps"));
}

#[test]
fn the_editor_says_what_is_wrong_and_fills_the_stores() {
    let mut rig = Rig::new();
    rig.perform(Verb::Show(Screen::SetUp));
    rig.send(Command::Edit(Edit::Clear));
    (0..12).for_each(|_| rig.send(Command::Edit(Edit::Add(Place::Hole(hole("C"))))));
    let start = Verb::StartSetUp { step_by_step: true };
    assert!(
        rig.state
            .refusal(start)
            .unwrap()
            .starts_with("84 seeds are missing")
    );
    rig.send(Command::Edit(Edit::FillStores));
    rig.send(Command::Paste("not a position".into()));
    assert!(rig.state.refusal(start).is_some());
    rig.perform(Verb::Undo);
    rig.perform(Verb::Redo);
    rig.perform(start);
    let expected = "0,0,12,0,0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0,0,0,0,0 44-40 S S";
    assert_eq!(rig.restart().game().start().to_string(), expected);
}
