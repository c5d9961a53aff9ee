//! A teacher's sets, class and projector.

use super::sets::FRIDAY;
use super::*;
use crate::learn::Topic;
use crate::state::NotePages;

impl Rig {
    /// The rule on the projector, and the steps done of its example.
    fn rule_in_view(&self) -> (Topic, usize) {
        let Screen::Rules(page) = self.state.nav.top() else {
            panic!("the rules are not in view")
        };
        let (topic, example) = &page.sections[page.reached];
        (*topic, example.done())
    }

    /// Each place that the clicker stops at, for as long as it leads anywhere.
    fn click_through(&mut self, command: StageCommand) -> Vec<(Topic, usize)> {
        let mut seen = vec![self.rule_in_view()];
        while self.state.check(&command.into()).is_ok() && seen.len() < 100 {
            self.perform(command);
            self.wait();
            seen.push(self.rule_in_view());
        }
        seen
    }
}

#[test]
fn a_clicker_goes_through_every_rule_of_every_game_and_back_and_stays_at_each_end() {
    for rules in crate::rules::Rules::family() {
        let opening = crate::rules::Position::opening(rules, Side::South);
        let mut rig = Rig::at(rules.id(), &opening.to_string());
        rig.perform(Destination::Tour);
        let mut there = rig.click_through(FORWARD);
        rig.perform(FORWARD);
        assert!(rig.state.nav.is_projected() && there.len() < 80);
        there.reverse();
        assert_eq!(rig.click_through(StageCommand::BackAcrossMoves), there);
        there.dedup_by_key(|(topic, _)| *topic);
        assert_eq!(
            there.len(),
            crate::learn::rulebook::sections_for(rules).len()
        );
    }
}

#[test]
fn the_projector_enlarges_the_rule_in_view_and_returns_to_the_one_it_came_to() {
    let mut rig = Rig::new();
    rig.perform(Destination::Rule(Topic::Relay));
    rig.perform(Destination::Projector);
    assert_eq!(rig.rule_in_view(), (Topic::Relay, 0));
    rig.perform(StageCommand::BackAcrossMoves);
    rig.perform(Destination::Projector);
    assert!(!rig.state.nav.is_projected());
    assert_eq!(rig.rule_in_view().0, Topic::EmptyHole);
}

#[test]
fn a_clicker_goes_on_from_a_solved_task_to_the_next() {
    let mut rig = Rig::new();
    rig.perform(Destination::Lesson(1));
    rig.perform(Destination::Projector);
    let right = rig.exercise().good_hole().unwrap();
    rig.perform(StageCommand::Hole(right));
    assert_eq!(rig.exercise().attempt.phase(), Phase::Solved);
    rig.perform(FORWARD);
    assert_eq!(rig.exercise().attempt.phase(), Phase::Asking);
    assert!(rig.state.nav.is_projected());
}

#[test]
fn an_opened_games_note_is_shown_at_once_and_paged_before_the_first_move() {
    let mut rig = Rig::new();
    let mut game = crate::storage::tests::game("A");
    game.go_to_depth(0);
    assert!(game.set_note("Count the seeds. ".repeat(15)).is_ok());
    rig.open_text(&crate::storage::write_game(&game).unwrap());
    assert!(rig.story().detail.contains("Count") && rig.story().aside.is_none());
    rig.perform(Destination::Projector);
    rig.perform(FORWARD);
    assert_eq!(
        (rig.state.projector.pages.place(), rig.game().depth()),
        ((2, 2), 0)
    );
    rig.perform(FORWARD);
    assert_eq!(
        (rig.state.projector.pages.text(), rig.game().depth()),
        (None, 1)
    );
}

#[test]
fn even_with_two_holes_to_choose_from_a_hint_comes_before_the_answer() {
    let mut rig = Rig::new();
    rig.open_text(&FRIDAY.replace("0,1,3,1,1,1/0,0,2", "0,1,3,0,0,0/0,0,5"));
    let id = rig.state.sets[0].id;
    rig.perform(Destination::Set(id, Some(0)));
    rig.perform(ExerciseCommand::Hint);
    assert!(rig.story().detail.starts_with("Count back from hole C"));
    rig.perform(ExerciseCommand::Hint);
    assert_eq!(rig.story().detail, "The answer is hole B. Click it.");
}

#[test]
fn a_teacher_types_one_pupil_after_another() {
    let mut rig = Rig::new();
    rig.open_pupils();
    for name in ["Ariet", "Omot"] {
        rig.perform(LearnersCommand::Type(name.into()));
        rig.perform(LearnersCommand::Add);
    }
    let progress = &rig.state.progress;
    assert!(progress.names().count() == 2 && !progress.current_name().is_given());
}

#[test]
fn a_clicker_turns_the_pages_of_a_long_explanation_and_then_goes_on() {
    let mut rig = Rig::new();
    rig.open_text(&FRIDAY.replace(
        "One seed makes four in C.",
        &"One seed makes four. ".repeat(20),
    ));
    let id = rig.state.sets[0].id;
    rig.perform(Destination::Set(id, Some(0)));
    rig.perform(Destination::Projector);
    rig.play("B");
    for page in 1..=3 {
        assert_eq!(rig.state.projector.pages.place(), (page, 3));
        rig.perform(FORWARD);
    }
    assert!(!rig.state.nav.is_projected());
}

#[test]
fn a_game_that_opens_at_its_end_still_shows_its_first_note() {
    let mut rig = Rig::new();
    rig.open_text(r#"Game(moves: "A f", notes: [(after: 0, text: "Watch the fours.")])"#);
    assert_eq!(rig.story().aside.unwrap(), "Note: Watch the fours.");
}

#[test]
fn the_pages_of_a_note_are_short_and_hold_all_of_it() {
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    for note in [
        "Count the seeds in B. Where does the last fall? ".repeat(20),
        "ዘር".repeat(300),
        format!("a{}b", "\n".repeat(999)),
    ] {
        let mut pages = NotePages::default();
        pages.follow(&note);
        let mut read = Vec::new();
        for _ in 0..pages.place().1 {
            read.extend(pages.text());
            pages.turn(StageCommand::Transport(Transport::Forward));
        }
        assert!(
            read.iter()
                .all(|page| (1..=170).contains(&page.chars().count()))
        );
        assert_eq!(squeezed(&read.concat()), squeezed(&note));
        assert!(!note.contains('?') || read.iter().all(|page| page.ends_with(['.', '?'])));
    }
}
