use jiff::Timestamp;

use crate::learn::drill::Drill;
use crate::learn::progress::*;

fn item() -> Item {
    Item::Puzzle("first".to_owned())
}

fn at(second: i64) -> Timestamp {
    Timestamp::from_second(second).unwrap()
}

fn did(player: &str, item: Item, event: TaskEvent, second: i64) -> ProgressChange {
    ProgressChange::Did(Name::new(player), item, event, at(second))
}

fn after(changes: impl IntoIterator<Item = ProgressChange>) -> Progress {
    let mut progress = Progress::default();
    changes
        .into_iter()
        .for_each(|change| progress.apply(change));
    progress
}

fn mistakes(count: usize) -> Vec<OwnMistake> {
    let mut rng = fastrand::Rng::with_seed(1);
    let mistake = |_| {
        let drill = Drill::deal(20, &mut rng);
        let others = drill.position.moves().filter(|&hole| hole != drill.hole);
        OwnMistake {
            position: drill.position,
            played: drill.hole,
            good: others.collect(),
        }
    };
    (0..count).map(mistake).collect()
}

#[test]
fn an_effort_keeps_tries_hints_and_dates_and_a_shown_answer_solves_nothing() {
    let events = [TaskEvent::Missed, TaskEvent::TookHint, TaskEvent::SawAnswer];
    let mut progress = after(events.map(|event| did("", item(), event, 1)));
    assert!(!progress.learner().has_solved(&item()));
    progress.apply(did("", item(), TaskEvent::Solved(Stars::Three), 2));
    progress.apply(did("", item(), TaskEvent::Solved(Stars::One), 3));
    let expected = Effort {
        tries: 2,
        hints: 1,
        shown: 1,
        stars: Some(Stars::Three),
        solved_at: Some(at(2)),
        last_at: Some(at(3)),
    };
    assert_eq!(progress.learner().effort(&item()), expected);
}

#[test]
fn letter_case_and_spaces_make_no_other_player() {
    let pasted = "\u{feff}Pupil  B\r\n\r\n pupil b \nPupil\tA\rተማሪ\n";
    let progress = after([ProgressChange::Add(
        pasted.split(['\n', '\r']).map(Name::new).collect(),
    )]);
    let names: Vec<_> = progress.names().map(Name::as_str).collect();
    assert_eq!(names, ["Pupil A", "Pupil B", "ተማሪ"]);
    let many: Vec<_> = (3..=MAX_PLAYERS)
        .map(|n| Name::new(&n.to_string()))
        .collect();
    assert!(progress.has_room_for(&many[1..]) && !progress.has_room_for(&many));
}

#[test]
fn the_first_player_takes_a_name_and_keeps_the_record() {
    let rename = |from, to| ProgressChange::Rename(Name::new(from), Name::new(to));
    let solved = did("", item(), TaskEvent::Solved(Stars::Two), 1);
    let mut progress = after([solved, rename("", "pupil"), rename("pupil", "Pupil")]);
    assert_eq!(progress.current.as_str(), "Pupil");
    assert!(progress.learner().has_solved(&item()));
    progress.apply(ProgressChange::Choose(Name::default()));
    assert!(!progress.learner().has_solved(&item()));
}

#[test]
fn undoing_a_removal_keeps_what_was_done_since() {
    let names = Vec::from(["A", "B"].map(Name::new));
    let mut progress = after([
        ProgressChange::Add(names.clone()),
        ProgressChange::Choose(Name::new("a")),
        did("A", item(), TaskEvent::Missed, 1),
    ]);
    let undo = names
        .iter()
        .map(|name| progress.restoring(name, None, &progress.current));
    let undo = Vec::from_iter(undo);
    progress.apply(ProgressChange::Remove(names.clone()));
    assert_eq!(progress, Progress::default());
    progress.apply(did("A", item(), TaskEvent::Missed, 2));
    undo.into_iter().for_each(|undo| progress.apply(undo));
    assert!(progress.names().eq(&names));
    assert_eq!(progress.players[&names[0]].effort(&item()).tries, 1);
}

#[test]
fn a_mistake_comes_back_until_it_is_solved_unaided() {
    let all = mistakes(2);
    let add = ProgressChange::Mistakes(Name::default(), all.clone());
    let mut progress = after([
        add.clone(),
        did("", all[0].item(), TaskEvent::Solved(Stars::Two), 1),
    ]);
    assert_eq!(progress.learner().mistakes_due(), [all[1], all[0]]);
    progress.apply(did("", all[0].item(), TaskEvent::Solved(Stars::Three), 2));
    progress.apply(add);
    assert_eq!(progress.learner().mistakes_due(), [all[1]]);
}

#[test]
fn a_mended_mistake_makes_way_before_the_oldest() {
    let all = mistakes(MAX_MISTAKES + 2);
    let add = |some: &[OwnMistake]| ProgressChange::Mistakes(Name::default(), some.to_vec());
    let progress = after([
        add(&all[..MAX_MISTAKES]),
        did("", all[1].item(), TaskEvent::Solved(Stars::Three), 1),
        add(&all[MAX_MISTAKES..=MAX_MISTAKES]),
    ]);
    assert_eq!(progress.learner().mistakes[..2], [all[0], all[2]]);
    assert!(progress.learner().efforts.is_empty());
    assert_eq!(after([add(&all)]).learner().mistakes, all[2..]);
}

#[test]
fn names_that_look_the_same_are_the_same_and_no_others() {
    for (one, other) in [
        ("Zoë", "Zoe\u{308}"),
        ("Zoë", "\u{200e}ZOË\u{200f}"),
        ("Zoë", "Zo\u{ad}e\u{200d}\u{308}\u{fe0f}"),
        ("Zoë", "\u{2068}Zo\u{200b}ë\u{2069}"),
        ("Ɔ̈bäŋ Ojulu", "ɔ̈ba\u{308}ŋ \u{2060} ojulu"),
        ("e\u{323}\u{308}", "e\u{308}\u{323}"),
        ("ΝΙΚΟΣ", "νικος"),
        ("Sa’id", "Sa'id"),
        ("Anne\u{2011}Marie", "Anne-Marie"),
        ("علی", "علی\u{200c}"),
        ("", "\u{200e} \u{3164}"),
    ] {
        assert_eq!(Name::new(one), Name::new(other));
        assert_eq!(Name::new(one).is_given(), Name::new(other).is_given());
        assert_eq!(comparable(one), comparable(other));
    }
    for (one, other) in [
        ("Zoë", "Zoe"),
        ("ɔ̈", "ɔ"),
        ("ሀ", "ሐ"),
        ("علی\u{200c}رضا", "علیرضا"),
        ("क्\u{200d}ष", "क्ष"),
    ] {
        assert_ne!(Name::new(one), Name::new(other));
        assert_eq!(Name::new(one).as_str(), one);
    }
}

#[test]
fn joining_efforts_keeps_real_counts_in_any_order_and_any_number_of_times() {
    use TaskEvent::*;
    let events = [
        Missed,
        TookHint,
        SawAnswer,
        Solved(Stars::One),
        Solved(Stars::Three),
    ];
    let mut rng = fastrand::Rng::with_seed(2);
    let joined = |mut one: Effort, other| {
        one.join(other);
        one
    };
    for _ in 0..500 {
        let [a, b, c] = [(); 3].map(|()| {
            let changes = (0..rng.u8(..6)).map(|_| {
                let event = rng.choice(events).unwrap();
                did("", item(), event, rng.i64(0..9))
            });
            after(changes).learner().effort(&item())
        });
        let both = joined(a, b);
        assert_eq!([joined(b, a), joined(both, a)], [both; 2]);
        assert_eq!(joined(both, c), joined(a, joined(b, c)));
        let counts = |effort: Effort| (effort.tries, effort.hints, effort.shown);
        assert!([a, b].map(counts).contains(&counts(both)));
    }
}
