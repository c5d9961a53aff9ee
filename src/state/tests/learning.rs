use super::*;
use crate::learn::Happening;
use crate::learn::Queue;
use crate::learn::course::{Chapter, course};
use crate::learn::progress::{Effort, Item, Name, OwnMistake, ProgressChange, Stars};
use crate::learn::puzzles::{Goal, puzzles};
use crate::learn::tests::course::drawn;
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

    fn marks(&self) -> String {
        drawn(&self.exercise().sketch().marks)
    }

    fn task_in_hand(&self) -> &str {
        &self.exercise().kind.task().unwrap().id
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
    for chapter in [
        Chapter::Basics,
        Chapter::Ending,
        Chapter::Tactics,
        Chapter::Family,
    ] {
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
    rig.sow("D");
    assert_eq!(rig.marks(), "Flag a, Tick a");
    assert_eq!(rig.exercise().attempt.played.len(), 1);
    assert_eq!(
        (rig.story().headline, rig.story().tone),
        (first, Tone::Good)
    );
    rig.perform(GO_ON);
    rig.wait();
    assert_eq!(rig.story().headline, "End your turn in hole e.");
    assert_eq!(rig.story().detail, "North played hole f.");
}

#[test]
fn a_shown_answer_costs_as_much_as_one_wrong_answer_and_no_board_comes_back() {
    for (helped_parts, stars) in [(1, Stars::Two), (3, Stars::Two), (4, Stars::One)] {
        let mut rig = Rig::new();
        rig.begin_task("last-seed", 1);
        let (mut helped, mut boards) = (0, Vec::new());
        while rig.exercise().stars().is_none() {
            rig.wait();
            if rig.phase() != Phase::Asking {
                rig.perform(GO_ON);
                continue;
            }
            let board = rig.exercise().attempt.stage.game().standing().position;
            assert!(!boards.contains(&board));
            boards.push(board);
            if helped < helped_parts {
                (0..2).for_each(|_| rig.perform(HINT));
                assert!(rig.marks().contains("Hand"));
                helped += 1;
            }
            rig.sow(&rig.exercise().good_hole().unwrap().to_string());
        }
        assert_eq!((boards.len(), rig.stars("last-seed")), (4, Some(stars)));
    }
}

#[test]
fn what_is_shown_for_the_first_time_is_pointed_at_and_cannot_be_got_wrong() {
    let mut rig = Rig::new();
    rig.begin_lesson("four");
    assert_eq!(rig.marks(), "Hand B, Seed C, South+4 C");
    rig.click("C");
    assert!(matches!(rig.refusal(), Some(Refusal::NotThere(_))));
    assert!(rig.phase() == Phase::Asking && !rig.state.allows(HINT));
    rig.solve();
    assert_eq!(rig.marks(), "South+4 C, Tick C");
    assert_eq!(rig.exercise().attempt.aid.slips, 0);
}

#[test]
fn the_stores_hold_only_what_the_task_has_captured_until_the_score_matters() {
    let mut rig = Rig::new();
    let scores =
        |rig: &Rig| Side::BOTH.map(|side| rig.exercise().attempt.stage.frame().score(side));
    rig.begin_lesson("four");
    assert_eq!(scores(&rig), [0, 0]);
    rig.solve();
    assert_eq!(scores(&rig), [4, 0]);
    rig.begin_lesson("last-eight");
    assert_eq!(scores(&rig), [16, 20]);
}

#[test]
fn a_wrong_move_is_drawn_against_its_goal() {
    let mut rig = Rig::new();
    rig.begin_task("sowing", 1);
    rig.sow("A");
    assert_eq!(rig.marks(), "Cross A, Cross C, Flag b, Start A");
    rig.begin_task("feeding", 1);
    rig.click("F");
    rig.wait();
    assert_eq!(rig.phase(), Phase::Failed);
    assert_eq!(rig.marks(), "Cross F, NoEntry a, North+4 a, Start F");
    rig.begin_lesson("board");
    rig.click("a");
    assert_eq!(rig.marks(), "Cross a, Row Store(North), Row Store(South)");
}

#[test]
fn a_missed_puzzle_marks_the_hole_that_its_sentence_names() {
    let mut rig = Rig::new();
    rig.perform(Destination::Puzzle(48));
    let mut checked = 0;
    for wrong in puzzles()[48].start.moves() {
        rig.perform(Destination::Puzzle(48));
        rig.perform(StageCommand::Hole(wrong));
        rig.wait();
        let played = &rig.exercise().attempt.played;
        let end = played[0].laps.last().unwrap().to;
        if rig.phase() == Phase::Failed && played[0].captures().count() == 0 {
            assert!(rig.story().detail.contains(&format!("in hole {end}")));
            assert!(
                rig.marks().contains(&format!("Cross {end}")),
                "{}",
                rig.marks()
            );
            checked += 1;
        }
    }
    assert!(checked > 0);
}

#[test]
fn a_miss_does_not_give_away_where_a_lap_ends() {
    let mut rig = Rig::new();
    rig.begin_task("sowing", 2);
    for (pick, steps) in [("b", 4), ("e", 2), ("c", 5)] {
        rig.click(pick);
        assert_eq!(rig.exercise().sketch().steps, Some((hole("D"), steps)));
    }
    assert_eq!(rig.marks(), "Flag c, Start D, Tick c");

    for (answer, from) in [("E", "D"), ("a", "E")] {
        let mut set = set("Friday", &[("From D?", answer)]);
        set.tasks[0].answer_by = crate::learn::AnswerBy::Point;
        set.tasks[0].position = position("anywoli-short", "0,0,0,1,1,0/0,0,5,0,0,5 20-16 S S");
        let queue = Queue::of_set(set.into(), 0, true).unwrap();
        rig.state.nav.open(Screen::exercise(Kind::Queue(queue)));
        rig.click("A");
        rig.wait();
        assert_eq!(
            (rig.phase(), rig.marks()),
            (Phase::Failed, "Cross A".into())
        );
        assert!(
            rig.exercise().sketch().steps.is_none() && rig.exercise().attempt.played.is_empty()
        );
        rig.click(answer);
        rig.wait();
        assert_eq!(
            rig.marks(),
            format!("Flag {answer}, Start {from}, Tick {answer}")
        );
    }
}

#[test]
fn a_lesson_goes_on_where_it_was_left_with_its_slips_and_then_begins_afresh() {
    let mut rig = Rig::new();
    rig.begin_task("four", 1);
    rig.sow("B");
    rig.perform(Destination::Rules);
    rig.perform(Destination::Learn);
    rig.begin_lesson("four");
    assert_eq!(rig.task_in_hand(), "two");
    rig.solve();
    let mut rig = rig.restart();
    rig.begin_lesson("four");
    assert_eq!(rig.task_in_hand(), "opening");
    rig.solve_the_rest();
    assert_eq!(rig.stars("four"), Some(Stars::Two));
    rig.begin_lesson("four");
    assert_eq!(rig.task_in_hand(), "one");
}

#[test]
fn the_first_game_goes_on_where_it_was_left() {
    let mut rig = Rig::new();
    rig.begin_lesson("first-game");
    rig.click("A");
    rig.wait();
    assert!(rig.story().headline.starts_with("The game is waiting."));
    while rig.phase() != Phase::Asking {
        rig.perform(GO_ON);
        rig.wait();
    }
    let played = rig.exercise().attempt.played.clone();
    let mut rig = rig.restart();
    rig.begin_lesson("first-game");
    assert_eq!((&rig.exercise().attempt.played, played.len()), (&played, 2));
}

#[test]
fn an_ending_that_is_let_slip_goes_back_to_where_it_could_be_won() {
    let board = |rig: &Rig| rig.exercise().attempt.stage.game().standing().position;
    let mut rng = Rng::with_seed(1);
    let mut ways_back = Vec::new();
    for _ in 0..8 {
        let mut rig = Rig::new();
        rig.begin_task("last-capture", 1);
        let mut winnable = board(&rig);
        while rig.phase() == Phase::Asking && rig.exercise().good_hole().is_some() {
            winnable = board(&rig);
            let hole = rng.choice(Vec::from_iter(winnable.moves())).unwrap();
            rig.perform(StageCommand::Hole(hole));
            rig.wait();
        }
        let way_back = match rig.phase() {
            Phase::Asking => HINT,
            Phase::Failed => GO_ON,
            _ => continue,
        };
        rig.perform(way_back);
        ways_back.push(way_back);
        assert_eq!(board(&rig), winnable);
        rig.solve();
        assert_eq!(rig.stars("last-capture"), Some(Stars::Two));
    }
    assert!(
        ways_back.contains(&HINT) && ways_back.contains(&GO_ON),
        "{ways_back:?}"
    );
}

#[test]
fn on_the_projector_a_step_forward_reveals_and_then_gives_the_answer_and_nothing_is_recorded() {
    let mut rig = Rig::new();
    let set = set("Friday", &[("One?", "B"), ("Two?", "C")]);
    rig.send(Command::Stored(Report::SetRead(Box::new(set))));
    let set = Destination::Set(rig.state.sets[0].id, None);
    for place in [
        set,
        Destination::Puzzle(0),
        Destination::Drill,
        Destination::Lesson(0),
    ] {
        rig.perform(place);
        rig.perform(Destination::Projector);
        rig.perform(StageCommand::Hole(rig.exercise().good_hole().unwrap()));
        rig.solve();
        rig.perform(FORWARD);
        assert!(rig.phase() == Phase::Asking && !rig.marks().contains("Hand"));
        rig.perform(FORWARD);
        let good = rig.exercise().good_hole().unwrap();
        assert!(rig.marks().contains(&format!("Hand {good}")));
        rig.perform(FORWARD);
        assert_ne!(rig.phase(), Phase::Asking);
        rig.solve();
        rig.perform(Destination::Projector);
        rig.perform(Destination::Learn);
    }
    assert_eq!(*rig.restart().state.progress.learner(), Default::default());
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
    assert_eq!(learner.next_lesson(Some(Chapter::Basics)), None);
    for lesson in course().iter().filter(|it| it.chapter != Chapter::Ending) {
        assert_eq!(learner.stars(lesson), Some(Stars::Two));
        items.push(Item::lesson(lesson));
        items.extend(lesson.tasks.iter().map(|task| Item::task(lesson, task)));
    }
    items.retain(|item| *item != Item::Task("four/opening".into()));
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
        game.id = Some(crate::record::RecordId::fresh(&mut rng));
        if !name.is_empty() {
            let guest = crate::learn::progress::derived_person(name);
            game.players.south = crate::record::Player::person(guest, name);
        }
        game.play(Action::End(Ending::Resigned(loser))).unwrap();
        let id = GameId::fresh(Timestamp::now(), &mut rng);
        rig.store.handle(Request::Keep(id, game.into()));
        rig.perform(Destination::Learn);
        Vec::from_iter(rig.state.progress.learner().beaten.keys().copied())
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
    rig.begin_task("four", 1);
    let question = rig.story().headline;
    rig.perform(HINT);
    let hint = rig.story().detail;
    rig.click("B");
    assert_eq!(rig.story().headline, question);
    rig.wait();
    assert_eq!(
        (rig.story().headline, rig.story().tone),
        (question.clone(), Tone::Bad)
    );
    rig.perform(GO_ON);
    assert_eq!((rig.story().headline, rig.story().detail), (question, hint));
    rig.solve_the_rest();
    let effort = rig.effort(Item::Task("four/two".into()));
    assert_eq!((effort.tries, effort.hints), (2, 1));
    assert_eq!(rig.stars("four"), Some(Stars::Two));
}

#[test]
fn a_typed_letter_points_at_the_hole_of_just_that_name() {
    let mut rig = Rig::new();
    rig.begin_lesson("board");
    for (shift, name) in [(false, "c"), (true, "C")] {
        rig.perform(StageCommand::Key(HoleKey { column: 2, shift }));
        assert_eq!(rig.exercise().attempt.pointed, Some(hole(name)));
    }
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
        assert_eq!(rig.story().caption, format!("{streak} in a row"));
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
    assert_eq!(
        said,
        "South’s last seed could have made four in hole C. Another move is 4 seeds better."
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
        rig.begin_task("four", 1);
        match slips {
            "miss" => rig.click("B"),
            "answer" => (0..2).for_each(|_| rig.perform(HINT)),
            _ => {}
        }
        for _ in 0..2 {
            rig.begin_lesson("four");
            rig.solve_the_rest();
            assert_eq!(rig.result_of("lesson:four/two"), row);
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
    rig.begin_task("four", 1);
    let right = rig.exercise().good_hole().unwrap();
    for phase in [Phase::Failed, Phase::Asking, Phase::Failed] {
        rig.click("B");
        rig.wait();
        assert_eq!(rig.phase(), phase);
    }
    let column = (0..6).find(|&column| "ABCDEF".find(&right.to_string()) == Some(column));
    rig.perform(StageCommand::Key(HoleKey {
        column: column.unwrap() as _,
        shift: false,
    }));
    assert_eq!(rig.exercise().attempt.played[0].action, Action::Sow(right));
    assert_eq!(rig.effort(Item::Task("four/two".into())).tries, 3);
}
