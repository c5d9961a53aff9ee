use super::*;
use crate::learn::course::{Chapter, course};
use crate::learn::exercises::tests::set;
use crate::learn::first_game::Happening;
use crate::learn::progress::{Effort, Item, Name, OwnMistake, ProgressChange, Stars};
use crate::learn::puzzles::{Goal, puzzles};
use crate::playback::Speed;

const GO_ON: ExerciseCommand = ExerciseCommand::Continue;
const HINT: ExerciseCommand = ExerciseCommand::Hint;

impl Rig {
    fn phase(&self) -> Phase {
        self.exercise().attempt.phase()
    }

    fn begin_lesson(&mut self, id: &str) {
        let index = course().iter().position(|lesson| lesson.id == id);
        self.perform(Destination::Lesson(index.unwrap()));
    }

    /// Gives right answers to the end of the task, and returns what was explained on the way.
    fn solve(&mut self) -> Vec<Happening> {
        let mut explained = Vec::new();
        loop {
            self.wait();
            match self.phase() {
                Phase::Solved => return explained,
                Phase::Explaining(index) => {
                    let script = self.exercise().attempt.played.last().unwrap();
                    explained.push(Happening::at(script, index).unwrap());
                    self.perform(GO_ON);
                }
                _ if self.state.check(&ExerciseCommand::Finish.into()).is_ok()
                    && self.exercise().attempt.played.len() > 40 =>
                {
                    self.perform(ExerciseCommand::Finish);
                }
                phase => {
                    assert_eq!(phase, Phase::Asking);
                    self.perform(StageCommand::Hole(self.exercise().good_hole().unwrap()));
                }
            }
        }
    }

    fn solve_the_rest(&mut self) {
        while let Screen::Exercise(_) = self.state.nav.top() {
            self.solve();
            self.perform(GO_ON);
        }
    }

    fn effort(&self, item: Item) -> Effort {
        self.state.progress.learner().effort(&item)
    }

    fn stars(&self, lesson: &str) -> Option<Stars> {
        self.effort(Item::Lesson(lesson.into())).stars
    }

    /// The CSV's columns from `result` to `stars`, or nothing if it has no such row.
    fn result_of(&self, id: &str) -> String {
        let csv = crate::text::teaching::results_csv(&self.state.progress, &[]);
        let rows = csv::Reader::from_reader(&csv[..]).into_records();
        let row = rows.flatten().find(|row| &row[13] == id);
        let cells = row.iter().flatten().skip(5).take(6);
        cells.collect::<Vec<_>>().join(",")
    }
}

#[test]
fn the_next_step_leads_through_the_course_with_a_celebration_for_each_chapter() {
    let mut rig = Rig::new();
    rig.play("A a");
    let (game, mut celebrated) = (rig.game().clone(), Vec::new());
    for lesson in course().iter().chain(&course()[..1]) {
        rig.perform(Destination::NextLesson);
        rig.solve_the_rest();
        assert!(lesson.is_game() || rig.stars(&lesson.id) == Some(Stars::Three));
        if let &Screen::LearnPage(LearnPage::Finished(chapter)) = rig.state.nav.top() {
            celebrated.push(chapter);
        }
    }
    assert_eq!(celebrated, Chapter::ALL);
    let rig = rig.restart();
    assert_eq!(rig.state.progress.learner().next_lesson(None), None);
    assert_eq!(*rig.game(), game);
}

#[test]
fn the_question_stays_through_a_hint_and_a_miss_which_cost_a_star() {
    let mut rig = Rig::new();
    rig.begin_lesson("four");
    let question = rig.story().headline;
    rig.perform(HINT);
    let hint = rig.story().detail;
    rig.click("E");
    assert_eq!(rig.story().headline, question);
    rig.wait();
    assert_eq!(
        (rig.story().headline, rig.story().tone),
        (question.clone(), Tone::Bad)
    );
    rig.perform(GO_ON);
    assert_eq!((rig.story().headline, rig.story().detail), (question, hint));
    rig.solve_the_rest();
    let effort = rig.effort(Item::Task("four/one".into()));
    assert_eq!((effort.tries, effort.hints), (2, 1));
    assert_eq!(rig.stars("four"), Some(Stars::Two));
}

#[test]
fn a_task_whose_answer_was_shown_comes_back_before_the_lesson_is_done() {
    let mut rig = Rig::new();
    rig.begin_lesson("board");
    let first = rig.story().headline;
    rig.perform(HINT);
    rig.perform(HINT);
    for _ in 0..2 {
        rig.solve();
        rig.perform(GO_ON);
    }
    assert!(!rig.effort(Item::Task("board/yours".into())).is_solved());
    assert_eq!((rig.stars("board"), rig.story().headline), (None, first));
    rig.solve_the_rest();
    assert_eq!(rig.stars("board"), Some(Stars::One));
}

#[test]
fn a_plain_letter_points_at_souths_hole_where_that_is_meant() {
    let mut rig = Rig::new();
    rig.begin_lesson("board");
    for row in [Side::South, Side::North] {
        rig.perform(StageCommand::Key(HoleKey {
            column: 2,
            shift: false,
        }));
        assert_eq!(rig.exercise().attempt.pointed.unwrap().row(), row);
        assert_eq!(rig.phase(), Phase::Solved);
        rig.perform(GO_ON);
    }

    rig.perform(Destination::Play);
    rig.perform(SettingsCommand::Quiz);
    rig.click("A");
    rig.wait();
    rig.perform(StageCommand::Key(HoleKey {
        column: 4,
        shift: false,
    }));
    assert_eq!(rig.story().tone, Tone::Good);
}

#[test]
fn the_first_game_explains_each_thing_once_at_any_speed_and_is_kept() {
    for speed in [Speed::Normal, Speed::Instant] {
        let mut rig = Rig::new();
        rig.state.settings.speed = speed;
        rig.begin_lesson("first-game");
        rig.click("A");
        rig.perform(SKIP);
        assert!(matches!(rig.phase(), Phase::Explaining(_)));
        let explained = rig.solve();
        let played = rig.exercise().attempt.played.clone();
        for script in &played {
            for happening in
                (0..script.events.len()).filter_map(|index| Happening::at(script, index))
            {
                assert_eq!(
                    explained.iter().filter(|&&told| told == happening).count(),
                    1
                );
            }
        }
        let stars = rig.stars("first-game").unwrap().count();
        assert!(
            rig.result_of("lesson:first-game")
                .ends_with(&format!(",1,1,0,0,{stars}"))
        );
        assert_eq!(rig.story().headline.starts_with("You win"), stars > 1);
        rig.perform(Destination::Games);
        let kept = rig.listed()[0].summary.as_ref().unwrap().standing;
        assert_eq!(kept, played.last().unwrap().after);
    }
}

#[test]
fn a_puzzle_gives_a_clue_before_its_answer_and_is_not_then_solved() {
    let mut rig = Rig::new();
    for (index, puzzle) in puzzles().iter().enumerate().step_by(20) {
        rig.perform(Destination::Puzzle(index));
        let unaided = rig.story().detail;
        rig.perform(HINT);
        assert!(rig.story().detail != unaided && rig.exercise().attempt.help == Help::Words);
        rig.perform(HINT);
        rig.solve();
        let effort = rig.effort(Item::puzzle(puzzle));
        assert_eq!((effort.hints, effort.shown, effort.stars), (1, 1, None));
    }
}

#[test]
fn a_missed_puzzle_shows_norths_reply_before_the_move_is_taken_back() {
    let mut rig = Rig::new();
    let mut captures_shown = 0;
    for (index, puzzle) in puzzles().iter().enumerate().step_by(9) {
        rig.perform(Destination::Puzzle(index));
        let good = rig.exercise().good_hole();
        for wrong in puzzle.start.moves().filter(|&hole| Some(hole) != good) {
            rig.perform(StageCommand::Hole(wrong));
            rig.wait();
            assert_eq!(rig.phase(), Phase::Failed, "{index} {wrong}");
            if puzzle.goal == Goal::Defend {
                assert!(
                    rig.exercise()
                        .attempt
                        .played
                        .last()
                        .unwrap()
                        .captured()
                        .north
                        > 0
                );
                captures_shown += 1;
            }
            rig.perform(GO_ON);
            assert!(rig.exercise().attempt.played.is_empty());
        }
    }
    assert!(captures_shown > 0);
}

#[test]
fn the_drills_streak_waits_at_a_hint_and_ends_at_a_miss() {
    let mut rig = Rig::new();
    rig.perform(Destination::Drill);
    for (hinted, miss, streak) in [(false, 0, 1), (true, 0, 1), (false, 0, 2), (false, 1, 0)] {
        if hinted {
            rig.perform(HINT);
            assert_eq!(rig.story().tone, Tone::Remark);
        }
        let (exercise, rules) = (rig.exercise(), rig.exercise().attempt.stage.game().rules());
        rig.perform(StageCommand::Hole(
            rules.hole_after(exercise.good_hole().unwrap(), miss),
        ));
        rig.wait();
        rig.perform(GO_ON);
        assert!(matches!(rig.exercise().kind, Kind::Drill(drill) if drill.streak == streak));
    }
    assert_eq!(rig.state.progress.learner().best_streak, 2);
}

#[test]
fn a_sets_tasks_are_recorded_unless_they_are_only_being_tried() {
    let set = std::sync::Arc::new(set("Friday", &[("One?", "B"), ("Two?", "C")]));
    for trial in [false, true] {
        let mut rig = Rig::new();
        let task = exercise::SetTask {
            set: set.clone(),
            index: 0,
            trial,
        };
        rig.state.nav.open(ExerciseScreen::screen(Kind::Set(task)));
        assert_eq!(rig.story().headline, "One?");
        rig.solve_the_rest();
        assert!(
            set.tasks
                .iter()
                .all(|task| rig.effort(set.item(task)).is_solved() != trial)
        );
    }
}

#[test]
fn ones_own_mistake_is_due_until_it_is_solved_first_time() {
    let mut rig = Rig::new();
    let mistake = OwnMistake {
        position: position("anywoli-short", "0,1,3,1,1,1/0,0,2,0,2,13 12-12 S N"),
        played: hole("F"),
        good: [hole("B")].into_iter().collect(),
    };
    rig.state
        .progress
        .apply(ProgressChange::Mistakes(Name::default(), vec![mistake]));
    rig.perform(Destination::Mistake(0));
    let offered = mistake.task().two_choices(&[]).unwrap();
    assert!(offered.contains(&hole("B")) && !offered.contains(&hole("F")));
    rig.play("E");
    assert_eq!(
        rig.story().detail,
        "There is a better move. Another move would have captured 4 seeds."
    );
    rig.perform(GO_ON);
    rig.play("F");
    rig.perform(GO_ON);
    for due in [1, 0] {
        rig.solve_the_rest();
        assert_eq!(rig.state.progress.learner().mistakes_due().len(), due);
        rig.perform(Destination::Mistake(0));
    }
}

#[test]
fn a_second_go_earns_stars_and_leaves_the_teachers_row_as_it_was() {
    for (slips, row) in [
        ("", "solved,1,1,0,0,3"),
        ("miss", "solved_with_slips,1,2,0,0,2"),
        ("answer", "solved_with_slips,1,1,1,1,1"),
    ] {
        let mut rig = Rig::new();
        rig.begin_lesson("four");
        match slips {
            "miss" => rig.click("E"),
            "answer" => (0..2).for_each(|_| rig.perform(HINT)),
            _ => {}
        }
        for _ in 0..2 {
            rig.begin_lesson("four");
            rig.solve_the_rest();
            assert_eq!(rig.result_of("lesson:four/one"), row);
        }
        assert_eq!(rig.stars("four"), Some(Stars::Three));
    }
}

#[test]
fn the_csv_has_only_the_puzzles_that_were_tried() {
    let mut rig = Rig::new();
    rig.perform(Destination::Puzzle(1));
    rig.perform(HINT);
    let rows = [0, 1].map(|index| rig.result_of(&puzzles()[index].id));
    assert_eq!(rows, ["", "begun,0,0,1,0,0"]);
}

#[test]
fn another_holes_letter_after_a_miss_is_the_next_try() {
    let mut rig = Rig::new();
    rig.begin_lesson("four");
    let right = rig.exercise().good_hole().unwrap();
    for phase in [Phase::Failed, Phase::Asking, Phase::Failed] {
        rig.click("E");
        rig.wait();
        assert_eq!(rig.phase(), phase);
    }
    let column = (0..6).find(|&column| "ABCDEF".find(&right.to_string()) == Some(column));
    rig.perform(StageCommand::Key(HoleKey {
        column: column.unwrap() as _,
        shift: false,
    }));
    rig.wait();
    assert_eq!(rig.phase(), Phase::Solved);
    assert_eq!(rig.effort(Item::Task("four/one".into())).tries, 3);
}
