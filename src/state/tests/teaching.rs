use super::*;
use crate::learn::course::course;
use crate::learn::puzzles::{Goal, puzzles};
use crate::learn::quiz::Guess;
use crate::playback::Place;
use crate::rules::tests::ENDLESS;

impl Rig {
    fn begin_task(&mut self, index: usize, task: usize) {
        let screen = Exercise::screen(Kind::Lesson(exercise::Lesson { index, task }));
        self.perform(Destination::Learn);
        self.state.nav.open(screen, &mut self.state.out);
    }

    fn drill(&self) -> exercise::Drill {
        let Kind::Drill(drill) = self.exercise().kind else {
            panic!("the drill is not in view")
        };
        drill
    }

    fn solve(&mut self) {
        self.wait();
        while self.exercise().attempt.phase() == Phase::Asking {
            self.perform(StageCommand::Hole(self.exercise().good_hole().unwrap()));
            self.wait();
        }
        assert_eq!(
            self.exercise().attempt.phase(),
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
        rig.perform(Destination::Lesson(lesson));
        for _ in &data.tasks {
            assert!(rig.state.progress.learner().stars(data).is_none());
            rig.solve();
            rig.perform(ExerciseCommand::Continue);
        }
    }
    let rig = rig.restart();
    assert_eq!(rig.state.progress.learner().efforts.len(), course().len());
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
                rig.begin_task(lesson, task);
                rig.wait();
                rig.perform(StageCommand::Hole(hole));
                rig.wait();
                if rig.exercise().attempt.phase() == Phase::Failed {
                    failures += 1;
                    assert!(!rig.story().detail.is_empty());
                    rig.perform(ExerciseCommand::Continue);
                    assert_eq!(
                        rig.exercise().attempt.stage.game().standing().position,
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
    rig.perform(Destination::Puzzle(last));
    rig.solve();
    rig.perform(Verb::Back);
    rig.perform(LearnCommand::ResetProgress);
    assert!(rig.state.progress.learner().efforts.is_empty());
    rig.perform(NoticeCommand::Undo);
    assert!(rig.restart().state.progress.learner().efforts.len() == 1);
}

#[test]
fn a_puzzles_hint_gives_a_true_clue_before_it_gives_the_hole() {
    let mut rig = Rig::new();
    for (index, puzzle) in puzzles().iter().enumerate() {
        rig.perform(Destination::Puzzle(index));
        let unaided = rig.story().detail;
        rig.perform(ExerciseCommand::Hint);
        let clue = rig.story().detail;
        assert!(clue != unaided && rig.exercise().attempt.help == Help::Words);
        rig.perform(ExerciseCommand::Hint);
        assert_eq!(rig.exercise().attempt.help, Help::Hole);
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
    rig.perform(Destination::Drill);
    for miss in [0, 0, 0, 1] {
        let drill = rig.drill().question;
        rig.perform(StageCommand::Hole(
            drill.position.rules().hole_after(drill.answer, miss),
        ));
        rig.wait();
        rig.perform(ExerciseCommand::Continue);
    }
    assert_eq!(rig.drill().streak, 0);
    assert_eq!(rig.state.progress.learner().best_streak, 3);
}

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
        asked.push(question.answer);
        match question.answer {
            Guess::Hole(hole) => rig.perform(StageCommand::Hole(hole)),
            Guess::Side(side) => rig.perform(PlayCommand::Guess(side.other())),
        }
        let tone = if let Guess::Hole(_) = question.answer {
            Tone::Good
        } else {
            Tone::Bad
        };
        assert_eq!(rig.story().tone, tone);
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
    assert!(rig.state.play.stage.showing().is_none());
}

#[test]
fn a_clicker_shows_the_answer_in_the_classroom_only() {
    let mut rig = Rig::new();
    rig.perform(SettingsCommand::Quiz);
    rig.click("A");
    rig.wait();
    rig.perform(FORWARD);
    assert!(rig.state.play.question().is_some());
    rig.perform(Destination::Classroom);
    rig.perform(FORWARD);
    rig.wait();
    // The answer stays, with the seeds still in the hand, until the next press.
    assert!(rig.story().aside.unwrap().ends_with("lands in hole E."));
    assert_eq!(rig.state.play.stage.showing().unwrap().done(), 1);
    for _ in 0..5 {
        rig.perform(FORWARD);
        rig.wait();
    }
    assert_eq!(
        rig.state.play.question().unwrap().answer,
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
        for mut editor in mended.into_iter().map(with) {
            assert!(editor.can_fill_stores());
            editor.apply(Edit::FillStores);
            assert!(editor.position().is_ok(), "{seeds}");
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
fn the_editor_says_what_is_wrong_and_fills_the_stores() {
    let mut rig = Rig::new();
    rig.perform(Destination::SetUp);
    rig.perform(EditorCommand::Edit(Edit::Clear));
    (0..12).for_each(|_| rig.perform(EditorCommand::Edit(Edit::Add(Place::Hole(hole("C"))))));
    let start = EditorCommand::Start { step_by_step: true };
    let missing = crate::rules::PositionError::Total {
        found: 12,
        needed: 96,
    };
    assert_eq!(
        rig.state.check(&start.clone().into()),
        Err(Refusal::Position(missing))
    );
    rig.perform(EditorCommand::Edit(Edit::FillStores));
    rig.send(Command::Paste("not a position".into()));
    assert!(rig.state.check(&start.clone().into()).is_err());
    rig.perform(EditorCommand::Undo);
    rig.perform(EditorCommand::Redo);
    rig.perform(start);
    let expected = "0,0,12,0,0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0,0,0,0,0 44-40 S S";
    assert_eq!(rig.restart().game().start().to_string(), expected);
}
