//! Writing a task.

use std::collections::BTreeMap;

use super::sets::{BOARD, FRIDAY, OTHER_BOARD};
use super::*;
use crate::learn::AnswerBy;
use crate::learn::class::Answer;
use crate::learn::exercises::{TaskError, Whose};
use crate::state::teaching::*;
use crate::text::teaching as words;

impl Rig {
    fn editing_friday() -> Self {
        let mut rig = Self::new();
        rig.open_text(FRIDAY);
        rig.solve_first_task();
        rig.open_first_set();
        rig.perform(SetCommand::Edit(0));
        rig
    }

    fn type_question(&mut self, question: &str) {
        self.perform(TaskCommand::Question(question.into()));
    }

    /// Another copy of the app, on the same files.
    pub(super) fn second_window(&self) -> Self {
        let (store, startup) = Store::open(Home::at(self.home.path()));
        let state = State::new(startup, surroundings(Rng::new()));
        Self {
            store,
            state,
            ..Self::new()
        }
    }
}

#[test]
fn a_draft_is_committed_after_a_pause_on_leaving_it_and_on_closing() {
    let ways: [fn(&mut Rig); 6] = [
        Rig::wait,
        |rig| rig.perform(Verb::Back),
        |rig| rig.perform(Destination::Games),
        |rig| rig.perform(TeachCommand::SaveCopy),
        |rig| rig.open_text("Game(moves: \"A\")"),
        |rig| rig.send(Command::Closing),
    ];
    for way in ways {
        let mut rig = Rig::editing_friday();
        rig.type_question("Mine? ");
        assert_eq!(rig.questions(), ["Which move captures four?"]);
        way(&mut rig);
        let rig = rig.restart();
        assert_eq!((rig.questions(), rig.solved()), (vec!["Mine?"], vec![true]));
    }
}

#[test]
fn undo_restores_the_sets_as_they_were_before_the_task_was_opened() {
    let mut rig = Rig::editing_friday();
    let before = rig.state.sets[0].clone();
    rig.type_question("Mine?");
    rig.wait();
    rig.perform(TaskCommand::MoveTo(None));
    assert!(rig.state.sets[0].tasks.is_empty());
    assert_eq!(rig.questions(), ["Mine?"]);
    rig.perform(Verb::Back);
    rig.perform(NoticeCommand::Undo);
    let rig = rig.restart();
    assert_eq!((&rig.state.sets[0], rig.solved()), (&before, vec![true]));
}

#[test]
fn an_unfinished_task_is_offered_back_however_it_was_left() {
    let ways: [fn(&mut Rig); 3] = [
        |rig| rig.perform(Verb::Back),
        |rig| rig.perform(Destination::Play),
        |rig| rig.open_text("Game(moves: \"A\")"),
    ];
    for way in ways {
        let mut rig = Rig::at("anywoli-short", BOARD);
        rig.perform(TeachCommand::MakeExercise);
        rig.type_question("Mine?");
        rig.perform(TaskCommand::Mark(hole("A")));
        let unplayable = Refusal::TaskError(TaskError::EmptyHole(hole("A")));
        assert_eq!(
            rig.state.check(&TeachCommand::TryTask.into()),
            Err(unplayable)
        );
        way(&mut rig);
        assert!(rig.state.sets.is_empty());
        rig.perform(NoticeCommand::Undo);
        rig.perform(TaskCommand::AnswerBy(AnswerBy::Point));
        rig.perform(TeachCommand::TryTask);
        rig.click("A");
        assert_eq!(rig.exercise().attempt.phase(), Phase::Solved);
        assert!(rig.state.progress.learner().efforts.is_empty());
        assert_eq!(rig.restart().questions(), ["Mine?"]);
    }
}

#[test]
fn an_idea_replaces_another_but_never_the_teachers_own_words() {
    let mut rig = Rig::at("anywoli-short", BOARD);
    rig.perform(TeachCommand::MakeExercise);
    let ideas = Idea::about(*rig.game().start());
    let take = |index: usize| TaskCommand::Take(ideas[index], words::idea(ideas[index]));
    rig.perform(take(1));
    rig.perform(take(0));
    rig.type_question("Mine?");
    rig.perform(take(1));
    rig.wait();
    assert_eq!(rig.questions(), ["Mine?"]);
    assert_eq!(
        rig.state.sets[0].tasks[0].explanation,
        "Playing B captures 4 seeds. No other move captures as many."
    );
}

#[test]
fn a_new_board_starts_the_results_afresh_until_it_is_undone() {
    let mut rig = Rig::editing_friday();
    rig.perform(TeachCommand::ChangeBoard);
    rig.send(Command::Paste(OTHER_BOARD.into()));
    rig.perform(TeachCommand::MakeExercise);
    rig.perform(Verb::Back);
    assert!(rig.banner().contains("afresh"));
    assert_eq!(rig.state.sets[0].tasks[0].position.to_string(), OTHER_BOARD);
    assert_eq!(rig.solved(), [false]);
    rig.perform(NoticeCommand::Undo);
    assert_eq!(rig.restart().solved(), [true]);
}

#[test]
fn a_new_task_starts_from_the_board_of_the_last() {
    let mut rig = Rig::editing_friday();
    rig.perform(Verb::Back);
    rig.perform(SetCommand::NewTask);
    rig.type_question("Next?");
    rig.perform(TaskCommand::Mark(hole("B")));
    rig.perform(Verb::Back);
    assert_eq!(rig.state.sets[0].tasks[1].position.to_string(), BOARD);
    assert_eq!(rig.solved(), [true, false]);
}

#[test]
fn the_task_page_knows_which_right_answer_sweeps_the_board() {
    let mut rig = Rig::at("anywoli-short", "0,1,3,1,0,0/0,0,2,0,2,3 20-16 S N");
    rig.perform(TeachCommand::MakeExercise);
    let mut after_marking = |name| {
        rig.perform(TaskCommand::Mark(hole(name)));
        let task = &rig.state.draft.as_ref().unwrap().task;
        let seeds = task.after_answer().unwrap().setup().on_board();
        (task.sweeping_answer(), seeds)
    };
    assert_eq!(after_marking("D"), (None, 12));
    assert_eq!(after_marking("B"), (Some(hole("B")), 0));
}

#[test]
fn two_windows_that_edit_one_task_keep_both() {
    for looks_first in [false, true] {
        let mut first = Rig::editing_friday();
        let mut second = first.second_window();
        second.open_first_set();
        second.perform(SetCommand::Edit(0));
        first.type_question("First?");
        first.wait();
        if looks_first {
            second.look_for_sets();
        }
        for typed in ["Second", "Second?"] {
            second.type_question(typed);
            second.wait();
        }
        first.look_for_sets();
        for rig in [second, first.restart()] {
            assert_eq!(rig.questions(), ["Second?", "First?"]);
        }
    }
}

#[test]
fn a_change_in_one_window_keeps_what_another_did_to_the_set() {
    let mut first = Rig::editing_friday();
    let mut second = first.second_window();
    second.open_first_set();
    second.perform(SetCommand::Title("Monday".into()));
    second.perform(SetCommand::NewTask);
    second.type_question("Added?");
    second.perform(TaskCommand::Mark(hole("C")));
    second.wait();
    first.type_question("Changed?");
    first.wait();
    assert_eq!(first.state.sets[0].title, "Monday");
    assert_eq!(first.restart().questions(), ["Changed?", "Added?"]);
}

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
fn save_a_copy_saves_the_set_on_its_pages_and_the_game_elsewhere() {
    let mut rig = Rig::editing_friday();
    rig.type_question("Mine?");
    for _ in 0..2 {
        let asked = rig.ask_for_file(ShareCommand::SaveCopy);
        assert!(
            matches!(asked, FileQuestion::Save(Export::Set(set)) if set.tasks[0].question == "Mine?")
        );
        rig.perform(Verb::Back);
    }
    let asked = rig.ask_for_file(ShareCommand::SaveCopy);
    assert!(matches!(asked, FileQuestion::Save(Export::Game(_))));
}

#[test]
fn whatever_a_teacher_does_the_disk_holds_the_sets_that_are_shown() {
    let mut rng = Rng::with_seed(7);
    let mut rig = Rig::editing_friday();
    for step in 0..1500 {
        let ids = Vec::from_iter(rig.state.sets.iter().map(|set| set.id));
        let (id, place) = (rng.choice(ids), rng.usize(..3));
        let puzzle = words::puzzle(&crate::learn::puzzles::puzzles()[place]);
        let verbs: [Verb; 22] = [
            Verb::Back,
            Destination::Teachers.into(),
            Destination::SetUp.into(),
            NoticeCommand::Undo.into(),
            TeachCommand::NewSet.into(),
            id.map_or(TeachCommand::NewSet, TeachCommand::OpenSet)
                .into(),
            TeachCommand::MakeExercise.into(),
            TeachCommand::ChangeBoard.into(),
            TeachCommand::TryTask.into(),
            TeachCommand::SaveCopy.into(),
            JoinCommand::Finish.into(),
            JoinCommand::AnswerAll(Answer::Take(Whose::Ours)).into(),
            SetCommand::NewTask.into(),
            SetCommand::Edit(place).into(),
            SetCommand::RemoveTask(place).into(),
            SetCommand::Move(0, place).into(),
            SetCommand::TakePuzzle(place, puzzle).into(),
            SetCommand::Title(["Friday", "", "Week"][place].into()).into(),
            SetCommand::Remove.into(),
            TaskCommand::Question(format!("{step}?")).into(),
            TaskCommand::Mark(hole(["B", "C", "D"][place])).into(),
            TaskCommand::MoveTo(id.filter(|_| place > 0)).into(),
        ];
        let allowed = Vec::from_iter(verbs.iter().filter(|verb| rig.state.check(verb).is_ok()));
        match rng.u8(..40) {
            0 => rig.open_text(&FRIDAY.replace("four", &place.to_string())),
            1..4 => rig.wait(),
            _ => rig.perform(rng.choice(allowed).unwrap().clone()),
        }
        if step % 50 == 0 {
            let tasks = |rig: &Rig| {
                let sets = rig.state.sets.iter();
                BTreeMap::from_iter(sets.map(|set| (set.id, set.tasks.clone())))
            };
            assert!(rig.state.notices.unsaved.is_none());
            assert_eq!(tasks(&rig.second_window()), tasks(&rig), "{step}");
        }
    }
}

#[test]
fn steady_typing_is_saved_as_it_goes_whether_or_not_the_task_is_whole() {
    for is_whole in [true, false] {
        let mut rig = Rig::editing_friday();
        if !is_whole {
            rig.perform(TaskCommand::Mark(hole("B")));
        }
        for letters in 1..=20 {
            rig.type_question(&"a".repeat(letters));
            rig.send(Command::Tick(Duration::from_millis(100)));
        }
        // As after a log-off, which closes nothing.
        let mut rig = rig.restart();
        assert_eq!(rig.state.draft.is_none(), is_whole);
        rig.perform(TaskCommand::Mark(hole("B")));
        rig.perform(Verb::Back);
        let rig = rig.restart();
        assert_eq!(
            (rig.questions(), rig.solved()),
            (vec![&*"a".repeat(20)], vec![true])
        );
        assert!(rig.state.draft.is_none());
    }
}

#[test]
fn the_teachers_print_page_offers_the_latest_set() {
    let mut rig = Rig::new();
    rig.open_text(FRIDAY);
    rig.perform(Destination::Teachers);
    rig.perform(crate::state::PrintCommand::Open(None));
    let Screen::Print(print) = rig.state.nav.top() else {
        panic!("Print is not in view")
    };
    let worksheet = crate::learn::Printout::Set(rig.state.sets[0].clone().into());
    assert!(print.printouts.contains(&worksheet));
}
