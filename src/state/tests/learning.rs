use super::*;
use crate::learn::Happening;
use crate::learn::Queue;
use crate::learn::course::{Chapter, course};
use crate::learn::progress::{Effort, Item, Name, OwnMistake, ProgressChange, Stars};
use crate::learn::puzzles::{Goal, puzzles};
use crate::learn::tests::exercises::set;
use crate::playback::Speed;
use crate::record::{Action, Ending, Level};
use crate::rules::{Position, Rules};
use crate::storage::GameId;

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
                Phase::PartSolved | Phase::Watching => self.perform(GO_ON),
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

    /// To the end of the lesson or the set, and one press beyond.
    fn solve_the_rest(&mut self) {
        while let Screen::Exercise(_) = self.state.nav.top() {
            self.solve();
            let ends_lesson = self.exercise().stars().is_some();
            self.perform(GO_ON);
            if ends_lesson {
                return;
            }
        }
    }

    fn begin_task(&mut self, lesson: &str, task: usize) {
        self.begin_lesson(lesson);
        for _ in 0..task {
            self.solve();
            self.perform(GO_ON);
        }
    }

    /// Plays a hole, and goes on from any stop in its sowing.
    fn sow(&mut self, name: &str) {
        self.play(name);
        while !self.exercise().attempt.stage.is_at_rest() {
            self.perform(SKIP);
        }
    }

    fn steps_done(&self) -> usize {
        self.exercise().attempt.stage.playback().unwrap().done()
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
fn each_lesson_leads_into_the_next_with_its_stars_and_a_chapter_ends_in_a_celebration() {
    let mut rig = Rig::new();
    rig.play("A a");
    let game = rig.game().clone();
    for chapter in [Chapter::Basics, Chapter::Tactics, Chapter::Family] {
        rig.perform(Destination::NextLesson);
        for (_, lesson) in chapter.lessons() {
            assert_eq!(rig.exercise().kind.lesson().unwrap().id, lesson.id);
            rig.solve_the_rest();
            assert!(lesson.tasks.is_empty() || rig.stars(&lesson.id) == Some(Stars::Three));
        }
        let end = LearnPage::Finished(chapter);
        assert!(matches!(rig.state.nav.top(), Screen::LearnPage(page) if *page == end));
    }
    let rig = rig.restart();
    assert_eq!(rig.state.progress.learner().next_lesson(None), None);
    assert_eq!(*rig.game(), game);
}

#[test]
fn the_third_click_drops_the_first_seed_and_the_rest_wait_for_the_hand() {
    let mut rig = Rig::new();
    rig.perform(Destination::NextLesson);
    for (name, done) in [("B", 1), ("C", 2), ("D", 3)] {
        rig.click(name);
        rig.wait();
        assert_eq!(rig.steps_done(), done);
        assert_eq!(rig.story().detail, "Click the lit hole.");
    }
    rig.click("E");
    rig.wait();
    assert_eq!(rig.story().tone, Tone::Good);
}

#[test]
fn a_later_sowing_runs_without_words_and_stops_at_what_the_lesson_is_about() {
    for speed in [Speed::Normal, Speed::Instant] {
        let mut rig = Rig::new();
        rig.state.settings.speed = speed;
        rig.begin_task("relay", 1);
        let asked = rig.story();
        rig.click("E");
        while rig.state.is_animating() {
            assert_eq!(rig.story().detail, asked.detail);
            rig.send(Command::Tick(Duration::from_millis(50)));
        }
        assert_eq!(rig.phase(), Phase::Explaining(4));
        assert!(rig.story().detail.starts_with("You landed on seeds."));
        rig.click("b");
        rig.wait();
        assert_eq!(rig.phase(), Phase::Solved);
    }
}

#[test]
fn the_first_of_two_parts_gets_its_tick_before_north_replies() {
    let mut rig = Rig::new();
    rig.begin_task("empty-hole", 1);
    let first = rig.story().headline;
    rig.sow("I");
    assert_eq!(rig.exercise().attempt.played.len(), 1);
    assert_eq!(
        (rig.story().headline, rig.story().tone),
        (first, Tone::Good)
    );
    rig.perform(GO_ON);
    rig.wait();
    assert_eq!(rig.story().headline, "End your turn in hole d.");
    assert_eq!(rig.story().detail, "North played hole f.");
}

#[test]
fn only_the_part_whose_answer_was_shown_comes_back() {
    for (part, answer) in ["I", "J"].into_iter().enumerate() {
        let mut rig = Rig::new();
        rig.begin_task("empty-hole", 1);
        if part == 1 {
            rig.sow("I");
            rig.perform(GO_ON);
            rig.wait();
        }
        let board = |rig: &Rig| rig.exercise().attempt.stage.game().standing().position;
        let asked = (rig.story().headline, board(&rig));
        (0..2).for_each(|_| rig.perform(HINT));
        rig.solve();
        assert_eq!(rig.stars("empty-hole"), None);
        rig.perform(GO_ON);
        assert_eq!((rig.story().headline, board(&rig)), asked);
        rig.sow(answer);
        assert_eq!(rig.exercise().stars(), Some(Stars::One));
    }
}

#[test]
fn a_missed_landing_is_counted_out_and_waits() {
    let mut rig = Rig::new();
    rig.begin_task("sowing", 2);
    assert_eq!(rig.exercise().counted_lap(), None);
    rig.click("b");
    assert_eq!(rig.exercise().counted_lap().unwrap().to, hole("c"));

    rig.perform(Destination::Drill);
    let answer = rig.exercise().good_hole().unwrap();
    rig.perform(StageCommand::Hole(answer.namesake()));
    rig.wait();
    assert_eq!(rig.exercise().counted_lap().unwrap().to, answer);

    for (question, answer, lap) in [("From D?", "E", 1), ("From D?", "a", 2)] {
        let mut set = set("Friday", &[(question, answer)]);
        set.tasks[0].answer_by = crate::learn::AnswerBy::Point;
        set.tasks[0].position = position("anywoli-short", "0,0,0,1,1,0/0,0,5,0,0,5 20-16 S S");
        let queue = Queue::of_set(set.into(), 0, true).unwrap();
        rig.state.nav.open(Screen::exercise(Kind::Queue(queue)));
        rig.click("A");
        rig.wait();
        let counted = rig.exercise().counted_lap().unwrap();
        assert_eq!((counted.number, counted.to), (lap, hole(answer)));
        assert_eq!(rig.phase(), Phase::Failed);
        rig.click(answer);
        assert_eq!(rig.phase(), Phase::Solved);
    }
}

#[test]
fn a_wrong_guess_in_the_quiz_is_corrected_in_the_headline_and_waits() {
    let mut rig = Rig::new();
    rig.perform(SettingsCommand::Quiz);
    for name in ["A", "D"] {
        rig.click(name);
        rig.wait();
    }
    assert_eq!(rig.state.play.stage.playback().unwrap().done(), 1);
    assert!(rig.state.play.correction().is_some() && rig.story().tone == Tone::Bad);
    assert!(
        rig.story()
            .headline
            .ends_with("the last seed lands in hole E.")
    );
    rig.perform(FORWARD);
    assert!(rig.state.play.correction().is_none() && rig.story().tone == Tone::Plain);
}

#[test]
fn against_the_computer_no_step_calls_you_south() {
    let mut rig = Rig::new();
    rig.perform(SettingsCommand::Quiz);
    rig.perform(Destination::Level(Level::Beginner));
    let mut said = vec![rig.story()];
    rig.click("a");
    said.push(rig.story());
    rig.click("A");
    while !rig.state.play.stage.is_at_rest() {
        rig.wait();
        said.push(rig.story());
        match rig.state.play.question() {
            Some(_) => rig.click("A"),
            None => rig.perform(FORWARD),
        }
    }
    assert!(said.len() > 10);
    for story in said {
        assert!(!format!("{story:?}").contains("South"), "{story:?}");
    }
}

#[test]
fn all_that_was_earned_in_earlier_releases_stays_earned() {
    let open = |sample: &str| {
        let home = tempfile::tempdir().unwrap();
        std::fs::write(home.path().join("progress.ron"), sample).unwrap();
        Rig::open(home)
    };
    let rig = open(include_str!(
        "../../../tests/samples/progress-2-all-solved.ron"
    ));
    let learner = rig.state.progress.learner();
    let mut items = Vec::from_iter(puzzles().iter().map(Item::puzzle));
    for lesson in course() {
        assert_eq!(learner.stars(lesson), Some(Stars::Two));
        items.push(Item::lesson(lesson));
        items.extend(lesson.tasks.iter().map(|task| Item::task(lesson, task)));
    }
    items.sort();
    assert!(items.iter().eq(learner.efforts.keys()));

    let mut rig = open(include_str!("../../../tests/samples/progress-1.ron"));
    assert!(rig.stars("board").is_some() && rig.stars("relay").is_some());
    rig.perform(Destination::NextLesson);
    rig.solve_the_rest();
    assert_eq!(rig.exercise().kind.lesson().unwrap().id, "empty-hole");
    let rig = open(include_str!("../../../tests/samples/progress-2.ron"));
    assert!(rig.effort(Item::Task("relay/far".into())).stars == Some(Stars::Two));
}

#[test]
fn a_level_starts_in_one_click_and_is_beaten_only_in_a_whole_game_on_the_full_board() {
    let mut rig = Rig::new();
    rig.perform(Destination::Level(Level::Easy));
    assert!(rig.state.nav.shows_play());
    let easy = rig.game().clone();
    assert_eq!(easy.players.north.computer, Some(Level::Easy));

    let mut rng = Rng::with_seed(1);
    let mut keep = |rig: &mut Rig, start, name: &str, loser| {
        let mut game = Game::between(start, easy.players.clone());
        game.players.south.name = name.into();
        game.play(Action::End(Ending::Resigned(loser))).unwrap();
        let id = GameId::fresh(Timestamp::now(), &mut rng);
        rig.store.handle(Request::Keep(id, game.into()));
        rig.perform(Destination::Learn);
        let beaten = |&level: &Level| rig.state.victories.has_beaten(level, &rig.state.progress);
        Vec::from_iter(Level::ALL.into_iter().filter(beaten))
    };
    let full = *easy.start();
    let short = Position::opening("anywoli-short".parse::<Rules>().unwrap(), Side::South);
    let set_up = position(
        "anywoli",
        "3,0,0,0,0,0,0,0,0,0,0,3/3,3,0,0,0,0,0,0,0,0,0,0 84-0 S S",
    );
    assert_eq!(keep(&mut rig, full, "", Side::South), []);
    assert_eq!(keep(&mut rig, short, "", Side::North), []);
    assert_eq!(keep(&mut rig, set_up, "", Side::North), []);
    assert_eq!(keep(&mut rig, full, "Pupil 1", Side::North), []);
    assert_eq!(keep(&mut rig, full, "", Side::North), [Level::Easy]);

    let progress = &mut rig.state.progress;
    let pupil = |name| {
        (
            crate::learn::progress::derived_person(name),
            Name::new(name),
        )
    };
    progress.apply(ProgressChange::Add(vec![pupil("Pupil 2")]));
    progress.apply(ProgressChange::Choose(pupil("Pupil 2").0));
    assert!(rig.state.victories.has_beaten(Level::Easy, progress));
    progress.apply(ProgressChange::Add(vec![pupil("Pupil 1")]));
    assert!(!rig.state.victories.has_beaten(Level::Easy, progress));
}

#[test]
fn a_set_asks_who_is_there_if_there_are_names_and_goes_on_where_they_left_off() {
    let mut rig = Rig::new();
    let set = set("Friday", &[("One?", "B"), ("Two?", "C")]);
    rig.send(Command::Stored(Report::SetRead(Box::new(set))));
    let start = Destination::AskWhoDoes(rig.state.sets[0].id, None);
    rig.perform(start);
    assert_eq!(rig.story().headline, "One?");

    let names = ["Pupil 1", "Pupil 2"].map(Name::new);
    rig.type_names("Pupil 1\nPupil 2");
    rig.perform(Destination::Learn);
    for (pupil, question) in [(0, "One?"), (1, "One?"), (0, "Two?")] {
        rig.perform(start);
        rig.perform(LearnersCommand::Choose(names[pupil].clone()));
        assert_eq!(rig.story().headline, question);
        rig.solve();
    }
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
fn a_task_whose_answer_was_shown_still_says_what_it_teaches() {
    let mut rig = Rig::new();
    rig.begin_lesson("relay");
    rig.perform(HINT);
    rig.perform(HINT);
    rig.solve();
    assert_eq!(
        rig.story().detail,
        "That was a relay. Each handful is a lap. Next time, try it by yourself."
    );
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
        let queue = Queue::of_set(set.clone(), 0, trial).unwrap();
        rig.state.nav.open(Screen::exercise(Kind::Queue(queue)));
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
    let progress = &mut rig.state.progress;
    progress.apply(ProgressChange::Mistakes(progress.current, vec![mistake]));
    rig.perform(Destination::Mistake(0));
    rig.play("E");
    rig.think();
    let said = rig.story().detail;
    assert!(
        said.starts_with("Another move was better. ") && said.contains(" played E. "),
        "{said}"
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
    assert_eq!(rig.exercise().attempt.played[0].action, Action::Sow(right));
    assert_eq!(rig.effort(Item::Task("four/one".into())).tries, 3);
}
