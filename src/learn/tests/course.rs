use std::collections::BTreeSet;

use crate::learn::Happening;
use crate::learn::course::{Chapter, LEARNER, Lesson, Task, course, last_capture};
use crate::learn::{AnswerBy, Holes, Verdict};
use crate::playback::{Mark, Place};
use crate::record::{Action, Script, Standing};
use crate::rules::tests::{hole, position};
use crate::rules::{CAPTURE_SEEDS, CaptureReason, Hole, Position, Rules};

pub fn standing(task: &Task, played: &[Script]) -> Standing {
    played
        .last()
        .map_or(Standing::at_start(task.start), |last| last.after)
}

fn with(task: &Task, played: &[Script], action: Action) -> Vec<Script> {
    let script = Script::new(standing(task, played), action).expect("a legal action");
    [played, &[script]].concat()
}

/// Every state that a learner can bring a task to.
pub fn attempts(task: &Task) -> Vec<Vec<Script>> {
    let (mut seen, mut open) = (Vec::new(), vec![Vec::new()]);
    while let Some(played) = open.pop() {
        assert!(played.len() < 8, "{} goes on too long", task.id);
        match task.judge(&played, None) {
            Verdict::YourMove if !task.wants_pointing() => {
                let shown = task
                    .good_hole(&played)
                    .filter(|_| task.guided && played.is_empty());
                let moves = standing(task, &played).position.moves();
                let moves = moves.filter(|&hole| shown.is_none_or(|shown| shown == hole));
                open.extend(moves.map(|hole| with(task, &played, Action::Sow(hole))));
            }
            Verdict::Reply(action) => open.push(with(task, &played, action)),
            _ => {}
        }
        seen.push(played);
    }
    seen
}

/// The lesson, and the index of each of its tasks, but for the endings, which any move goes on with.
pub fn every_task() -> impl Iterator<Item = (&'static Lesson, usize)> {
    let tasks = |lesson: &'static Lesson| (0..lesson.tasks.len()).map(move |task| (lesson, task));
    let all = course().iter().flat_map(tasks);
    all.filter(|(lesson, task)| !lesson.tasks[*task].is_ending())
}

pub fn lesson(id: &str) -> &'static Lesson {
    course().iter().find(|lesson| lesson.id == id).unwrap()
}

/// Plays a hole for the learner, and every reply to it.
pub fn answer(task: &Task, played: &[Script], hole: Hole) -> Vec<Script> {
    let mut played = with(task, played, Action::Sow(hole));
    while let Verdict::Reply(action) = task.judge(&played, None) {
        played = with(task, &played, action);
    }
    played
}

pub fn solve(task: &Task) -> Vec<Script> {
    let mut played = Vec::new();
    while let Some(hole) = task.good_hole(&played) {
        played = answer(task, &played, hole);
    }
    played
}

#[test]
fn the_course_is_in_chapters_of_short_lessons_with_their_own_ids() {
    let ids: BTreeSet<_> = course().iter().map(|lesson| &lesson.id).collect();
    assert_eq!(ids.len(), course().len());
    assert!(course().iter().all(|lesson| lesson.tasks.len() <= 4));
    let mut chapters: Vec<_> = course().iter().map(|lesson| lesson.chapter).collect();
    chapters.dedup();
    assert_eq!(
        chapters,
        [
            Chapter::Basics,
            Chapter::Ending,
            Chapter::Tactics,
            Chapter::Family
        ]
    );
}

#[test]
fn a_task_accepts_only_the_moves_that_its_praise_was_written_for() {
    for (lesson, index) in every_task() {
        let task = &lesson.tasks[index];
        let solved = |played: &&Vec<Script>| task.judge(played, None) == Verdict::Solved;
        let expected = match lesson.id.as_str() {
            _ if task.wants_pointing() => 0,
            // Its two captures can come in either order.
            "move-again" if !task.worded_by_goals => 2,
            // Three more make the win certain, and its praise is worded from the board.
            "last-eight" if task.worded_by_goals => 4,
            _ => 1,
        };
        let solutions = attempts(task).iter().filter(solved).count();
        assert_eq!(solutions, expected, "{} {}", lesson.id, task.id);
    }
}

#[test]
fn following_the_hints_solves_every_task() {
    for (lesson, index) in every_task() {
        let task = &lesson.tasks[index];
        if task.wants_pointing() {
            assert!(task.judge_point(task.good_hole(&[]).unwrap()));
        } else {
            assert_eq!(
                task.judge(&solve(task), None),
                Verdict::Solved,
                "{}",
                lesson.id
            );
        }
    }
}

#[test]
fn every_question_has_a_right_answer_and_every_choice_a_wrong_one() {
    for (lesson, index) in every_task() {
        let task = &lesson.tasks[index];
        if task.wants_pointing() {
            assert!(
                task.start
                    .rules()
                    .holes()
                    .any(|hole| !task.judge_point(hole))
            );
            continue;
        }
        for played in attempts(task) {
            if task.judge(&played, None) != Verdict::YourMove {
                continue;
            }
            let now = standing(task, &played);
            assert_eq!(now.to_move(), Some(LEARNER), "{}", lesson.id);
            let (wrong, right): (Vec<_>, Vec<_>) = now.position.moves().partition(|&hole| {
                task.judge(&answer(task, &played, hole), None) == Verdict::Wrong
            });
            assert!(
                right.contains(&task.good_hole(&played).unwrap()),
                "{}",
                lesson.id
            );
            assert!(task.guided || !wrong.is_empty(), "{}", lesson.id);
        }
    }
}

#[test]
fn the_learner_is_never_moved_for() {
    for (lesson, index) in every_task() {
        let task = &lesson.tasks[index];
        for played in attempts(task) {
            if let Verdict::Reply(_) = task.judge(&played, None) {
                assert_ne!(standing(task, &played).to_move(), Some(LEARNER));
            }
        }
    }
}

#[test]
fn no_lesson_ends_on_a_guess_among_a_few_holes() {
    for lesson in course().iter().filter(|lesson| !lesson.tasks.is_empty()) {
        let last = lesson.tasks.last().unwrap();
        let choices = last.start.moves().count();
        assert!(last.wants_pointing() || choices >= 4, "{}", lesson.id);
    }
}

#[test]
fn no_move_shows_a_rule_before_the_lesson_that_teaches_it() {
    for (lesson, index) in every_task() {
        for script in attempts(&lesson.tasks[index]).concat() {
            for met in (0..script.events.len()).filter_map(|step| Happening::at(&script, step)) {
                // No sowing can be shown without its end.
                let is_early = met != Happening::EmptyHole && lesson.comes_before(met);
                assert!(!is_early, "{}: {met:?}", lesson.id);
            }
        }
    }
    assert!(lesson("sowing").comes_before(Happening::Relay));
}

#[test]
fn each_rule_is_first_met_by_hand() {
    assert!(course()[0].tasks[0].by_hand);
    for lesson in course().iter().filter(|lesson| lesson.about.is_some()) {
        let first = &lesson.tasks[0];
        let met = lesson.about.unwrap().first_in(&solve(first)[0]);
        assert!(first.by_hand && met.is_some(), "{}", lesson.id);
    }
}

#[test]
fn no_move_is_much_longer_than_the_longest_answer_before_it() {
    let (mut laps, mut seeds) = (0, 0);
    let sown = |script: &Script| script.laps.iter().map(|lap| lap.seeds).sum::<u8>();
    for (lesson, index) in every_task() {
        let task = &lesson.tasks[index];
        for script in solve_if_played(task) {
            assert!(script.laps.len() <= laps + 1, "{} {}", lesson.id, task.id);
            assert!(sown(&script) <= seeds + 3, "{} {}", lesson.id, task.id);
            if script.mover() == Some(LEARNER) {
                laps = laps.max(script.laps.len());
                seeds = seeds.max(sown(&script));
            }
        }
    }
    assert!(laps >= 3 && seeds >= 10);
}

fn solve_if_played(task: &Task) -> Vec<Script> {
    match task.wants_pointing() {
        true => Vec::new(),
        false => solve(task),
    }
}

#[test]
fn a_teachers_question_is_about_a_lap_only_if_the_hole_that_it_names_leads_to_the_answer() {
    let start = position("anywoli-short", "2,0,1,0,0,0/0,0,3,0,0,6 20-16 S S");
    let lap = |question, answer| {
        let right = [hole(answer)].into_iter().collect();
        let task = Task::listed(String::new(), start, AnswerBy::Point, right).asked_as(question);
        task.lap().map(|lap| (lap.number, lap.from))
    };
    assert_eq!(
        lap("Where does A’s last seed land?", "C"),
        Some((1, hole("A")))
    );
    assert_eq!(lap("ከA የት ያበቃል?", "E"), Some((2, hole("C"))));
    assert_eq!(lap("Which hole has one seed?", "C"), None);
    assert_eq!(lap("Which hole is opposite A?", "f"), None);
}

/// Marks as "Flag E", in the order of the alphabet.
pub fn drawn(marks: &[(Place, Mark)]) -> String {
    let said = marks.iter().map(|(place, mark)| {
        let mark = match mark {
            Mark::Four { by, seeds } => format!("{by:?}+{seeds}"),
            mark => format!("{mark:?}"),
        };
        match place {
            Place::Hole(hole) => format!("{mark} {hole}"),
            place => format!("{mark} {place:?}"),
        }
    });
    Vec::from_iter(BTreeSet::from_iter(said)).join(", ")
}

#[test]
fn each_question_of_the_first_chapter_has_these_answers_and_this_picture() {
    let mut found = Vec::new();
    for (lesson, index) in every_task().filter(|it| it.0.chapter == Chapter::Basics) {
        let task = &lesson.tasks[index];
        let played = solve_if_played(task);
        for asked in (0..played.len().max(1)).map(|moves| &played[..moves]) {
            if task.judge(asked, None) != Verdict::YourMove {
                continue;
            }
            let is_right =
                |&hole: &Hole| match Script::new(standing(task, asked), Action::Sow(hole)) {
                    _ if task.wants_pointing() => task.judge_point(hole),
                    Ok(script) => task.goal_missed(asked, &script).is_none(),
                    Err(_) => false,
                };
            let right = Holes::from_iter(task.start.rules().holes().filter(is_right));
            let picture = drawn(&task.sketch(asked).marks);
            found.push(format!("{}/{}: {right}; {picture}", lesson.id, task.id));
        }
    }
    assert_eq!(found, FIRST_CHAPTER, "{found:#?}");
}

const FIRST_CHAPTER: [&str; 32] = [
    "sowing/first: B; Flag E",
    "sowing/corner: E; Flag b",
    "sowing/count: c; Flag a, Flag b, Flag c, Flag d, Question a, Question b, Question c, Question d, Start D",
    "board/yours: A B C D E F; Row Store(North), Row Store(South)",
    "board/norths: c; Row Store(North), Row Store(South)",
    "empty-hole/land: F; Flag b",
    "empty-hole/fuller: D; Flag a",
    "empty-hole/fuller: E; Flag e",
    "relay/first: A; Flag E",
    "relay/far: E; Flag d",
    "relay/fuller: F; Flag e",
    "relay/fuller: A; Flag b",
    "four/one: B; Seed C, South+4 C",
    "four/two: A; Seed D, Seed E, South+4 D, South+4 E",
    "four/opening: A B C E F; Seed C, South+4 C",
    "four/fuller: B; Seed F, South+4 F",
    "four/fuller: A; Seed C, South+4 C",
    "feeding/watch: E; North+4 a, Seed a",
    "feeding/avoid: A; NoEntry a, North+4 a",
    "feeding/fuller: A; NoEntry a, North+4 a",
    "last-seed/home: A; Flag C, Seed C, South+4 C",
    "last-seed/away: E; Flag a, Seed a, South+4 a",
    "last-seed/relay: C; Flag a, Seed a, South+4 a",
    "last-seed/fuller: A; Flag F, Seed F, South+4 F",
    "last-seed/fuller: B; Flag d, Seed E, Seed d, South+4 E, South+4 d",
    "passing/twice: B; NoEntry a, Pass Store(North)",
    "passing/twice: C; Seed D, South+4 D",
    "passing/fuller: B; NoEntry a, Pass Store(North)",
    "passing/fuller: A; Seed C, South+4 C",
    "last-eight/starter: D; Seed F, South+4 F",
    "last-eight/second: D; Flag a, Seed a, South+4 a",
    "last-eight/fuller: A B C E; Seed C, Seed D, South+4 C, South+4 D",
];

#[test]
fn every_goal_is_drawn_on_its_board() {
    for (lesson, index) in every_task() {
        let task = &lesson.tasks[index];
        for asked in attempts(task) {
            let marks = task.sketch(&asked).marks;
            if task.judge(&asked, None) == Verdict::YourMove {
                assert!(!marks.is_empty(), "{}/{}", lesson.id, task.id);
            }
            // The hand is for a click that works, so no goal has it.
            assert!(marks.iter().all(|&(_, mark)| mark != Mark::Hand));
        }
    }
}

#[test]
fn the_first_chapter_stays_on_the_small_board() {
    for (_, lesson) in Chapter::Basics.lessons() {
        let is_small = |task: &Task| task.start.rules().holes_per_row() == 6;
        assert!(lesson.tasks.iter().all(is_small), "{}", lesson.id);
    }
}

#[test]
fn norths_last_seed_is_seen_taking_from_your_row_and_fours_that_lie_are_seen_to_stay() {
    let reply = solve(&lesson("last-seed").tasks[1]).pop().unwrap();
    let taken = (hole("A"), LEARNER.other(), CaptureReason::LastSeed);
    assert_eq!(Vec::from_iter(reply.captures()), [taken]);

    let sown = solve(&lesson("four").tasks[2]).remove(0);
    let seeds = [sown.before, sown.after].map(|it| it.position.seeds(hole("B")));
    assert_eq!(
        (seeds, sown.first_capture(LEARNER)),
        ([4, 5], Some(hole("C")))
    );
}

/// Plays an ending out, with the learner's moves chosen so.
fn play_out(task: &Task, mut choose: impl FnMut(&[Script]) -> Hole) -> (Verdict, Vec<Script>) {
    let mut played = Vec::new();
    while task.judge(&played, None) == Verdict::YourMove && played.len() < 200 {
        played = answer(task, &played, choose(&played));
    }
    (task.judge(&played, None), played)
}

#[test]
fn the_last_capture_is_won_at_home_while_norths_row_runs_out() {
    assert_eq!(course()[last_capture()].id, "last-capture");
    assert!(course()[last_capture() - 1].is_game());
    for task in &course()[last_capture()].tasks {
        let (verdict, played) = play_out(task, |played| task.good_hole(played).unwrap());
        assert_eq!(verdict, Verdict::Solved);
        let mut own = played.iter().filter(|it| it.mover() == Some(LEARNER));
        assert!(own.all(|script| !script.crosses()), "{}", task.id);
        let passes = |script: &Script| Happening::Pass.first_in(script).is_some();
        assert!(
            played.iter().any(passes) && played.len() < 10,
            "{}",
            task.id
        );
        assert_eq!(
            standing(task, &played).outcome().unwrap().winner,
            Some(LEARNER)
        );
    }
}

#[test]
fn the_defence_answers_any_move_and_takes_the_four_from_whoever_gives_seeds_away() {
    for task in &course()[last_capture()].tasks {
        for hole in task.start.moves() {
            let played = answer(task, &[], hole);
            assert!(played.len() > 1, "{hole}");
        }
        let nearest_north = |played: &[Script]| standing(task, played).position.moves().last();
        let (verdict, played) = play_out(task, |played| nearest_north(played).unwrap());
        assert_eq!(verdict, Verdict::Wrong);
        assert_eq!(standing(task, &played).outcome().unwrap().winner, None);
    }
}

#[test]
fn an_ignored_threat_is_carried_out_before_the_move_is_taken_back() {
    let task = &lesson("threat").tasks[1];
    let sow = |name: &str| Action::Sow(name.parse().unwrap());
    let ignored = with(task, &[], sow("B"));
    assert_eq!(task.judge(&ignored, None), Verdict::Reply(sow("f")));
    assert_eq!(
        task.judge(&with(task, &ignored, sow("f")), None),
        Verdict::Wrong
    );
}

#[test]
fn the_guided_finish_is_the_end_of_a_whole_game() {
    let moves = "F a D f A a G f F g D h H j E a K k A a B";
    let opening = Position::opening(Rules::default(), LEARNER);
    let game = crate::record::tests::game_with(opening, moves);
    let played = solve(&lesson("finish").tasks[0]);
    let actions = crate::record::write_moves(played.iter().map(|script| script.action));
    assert!(moves.ends_with(&actions));
    assert_eq!(
        played.last().unwrap().after.position,
        game.standing().position
    );
    assert_eq!(game.standing().outcome().unwrap().winner, Some(LEARNER));
}

#[test]
fn waiting_leaves_north_only_moves_that_feed() {
    let played = solve(&lesson("reserve").tasks[0]);
    let cornered = played.last().unwrap().before.position;
    let fed: Vec<_> = Script::every_sowing(Standing::at_start(cornered))
        .map(|reply| reply.captured().south)
        .collect();
    assert_eq!(fed, [CAPTURE_SEEDS, CAPTURE_SEEDS]);
}
