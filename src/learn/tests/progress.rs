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
    ProgressChange::Did(derived_person(player), item, event, at(second))
}

fn add(names: &[&str]) -> ProgressChange {
    let person = |name: &&str| (derived_person(name), Name::new(name));
    ProgressChange::Add(names.iter().map(person).collect())
}

fn join(from: &str, into: &str) -> ProgressChange {
    let [from, into] = [from, into].map(derived_person);
    ProgressChange::Join { from, into }
}

fn after(changes: impl IntoIterator<Item = ProgressChange>) -> Progress {
    Progress::new(derived_person("")).after(changes)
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
    let progress = after([add(&Vec::from_iter(pasted.split(['\n', '\r'])))]);
    let names: Vec<_> = progress.names().map(Name::as_str).collect();
    assert_eq!(names, ["Pupil A", "Pupil B", "ተማሪ"]);
    let many: Vec<_> = (3..=MAX_PLAYERS)
        .map(|n| Name::new(&n.to_string()))
        .collect();
    assert!(progress.has_room_for(&many[1..]) && !progress.has_room_for(&many));
}

#[test]
fn the_nameless_record_goes_to_a_person_and_the_next_begins_afresh() {
    let solved = did("", item(), TaskEvent::Solved(Stars::Two), 1);
    let before = after([solved, add(&["A"])]);
    let claimed = before.after([join("", "A")]);
    assert_eq!(claimed.current_name().as_str(), "A");
    assert_eq!(claimed.resolve(before.nameless), derived_person("A"));
    assert!(claimed.learner().has_solved(&item()) && claimed.people().len() == 1);
    assert!(claimed.shared().claimed.is_empty() && claimed.shared().joined.is_empty());
    let undo = ProgressChange::undo(&before, claimed.clone());
    assert_eq!(claimed.after([undo]).everyone, before.everyone);
}

#[test]
fn undoing_a_removal_or_a_joining_keeps_what_was_done_since() {
    let before = after([add(&["A", "B"]), did("A", item(), TaskEvent::Missed, 1)]);
    let other = Item::Puzzle("other".to_owned());
    for change in [ProgressChange::Remove(derived_person("A")), join("A", "B")] {
        let changed = before.after([change]);
        assert_eq!(Vec::from_iter(changed.names().map(Name::as_str)), ["B"]);
        let undo = ProgressChange::undo(&before, changed.clone());
        let undone = changed.after([did("B", other.clone(), TaskEvent::Missed, 2), undo]);
        assert!(undone.names().eq(before.names()));
        assert!(undone.is_tried(&other) && undone.marks_for(&item()) == 1);
        assert_eq!(undone.pupils()[0].record.effort(&item()).tries, 1);
    }
}

#[test]
fn two_pupils_who_were_joined_stay_one_under_the_name_that_was_chosen() {
    for (from, into) in [("A", "B"), ("B", "A")] {
        let start = after([add(&["A", "B"])]);
        let laptop = start.after([did(from, item(), TaskEvent::Missed, 1)]);
        let teacher = start.after([join(from, into)]);
        for (ours, theirs) in [(&teacher, &laptop), (&laptop, &teacher)] {
            let both = ours.after([ProgressChange::TakeIn(theirs.shared().into())]);
            assert_eq!(Vec::from_iter(both.names().map(Name::as_str)), [into]);
            assert_eq!(both.marks_for(&item()), 1);
        }
    }
}

#[test]
fn a_join_drops_no_mistake() {
    let all = mistakes(2 * MAX_MISTAKES);
    let (first, second) = all.split_at(MAX_MISTAKES);
    let made = |who, some: &[_]| ProgressChange::Mistakes(derived_person(who), some.to_vec());
    let both = [made("A", first), made("B", second), join("A", "B")];
    let progress = after([add(&["A", "B"])]).after(both);
    assert_eq!(progress.pupils()[0].record.mistakes.len(), all.len());
}

#[test]
fn a_mistake_comes_back_until_it_is_solved_unaided() {
    let all = mistakes(2);
    let add = ProgressChange::Mistakes(derived_person(""), all.clone());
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
    let add = |some: &[OwnMistake]| ProgressChange::Mistakes(derived_person(""), some.to_vec());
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
