use super::*;
use crate::record::tests::game_with;
use crate::record::{Ending, Level};
use crate::rules::Rules;
use crate::storage::write_game;

impl Rig {
    fn after(moves: &str) -> Self {
        let mut rig = Self::new();
        rig.play(moves);
        rig
    }

    /// What is said of it.
    fn paste(&mut self, text: &str) -> String {
        self.send(Command::Paste(text.to_owned()));
        story::notices::remark(&self.state).unwrap_or_default()
    }

    fn copy(&mut self, verb: impl Into<Verb>) -> String {
        self.perform(verb);
        let Some(Effect::Copy(text)) = self.others.pop() else {
            panic!("nothing was copied")
        };
        text
    }

    fn set_up(&self) -> &SetUpScreen {
        let Screen::SetUp(set_up) = self.state.nav.top() else {
            panic!("Set up is not in view")
        };
        set_up
    }
}

fn short_game() -> Game {
    let rules: Rules = "anywoli-short".parse().unwrap();
    let mut game = game_with(Position::opening(rules, Side::South), "C a D c F a D b");
    game.players.south.name = "Class 4".into();
    game
}

#[test]
fn a_copied_game_and_a_saved_one_paste_as_themselves_and_destroy_nothing() {
    let mut sender = Rig::new();
    sender.paste(&write_game(&short_game()).unwrap());
    let text = sender.copy(PlayCommand::CopyMoves);

    let mut rig = Rig::after("A");
    let said = rig.paste(&format!("[25/12/2026, 14:03] Class 4: {text}"));
    assert_eq!(said, "A game of 8 moves was pasted.");
    rig.perform(Destination::Games);
    assert_eq!(rig.listed().len(), 2);
    let mut game = rig.restart().game().clone();
    game.started = None;
    assert_eq!(game, short_game());
}

#[test]
fn moves_that_fit_continue_the_game_in_its_own_file() {
    for (played, text, moves) in [
        ("A", "f", "A f"),
        ("A", "2. f", "A f"),
        ("J k", "3. K 4. k", "J k K k"),
    ] {
        let mut rig = Rig::after(played);
        let id = rig.state.play.id.clone();
        assert!(rig.paste(text).contains("added to this game"), "{text}");
        let rig = rig.restart();
        assert_eq!((rig.moves().as_str(), &rig.state.play.id), (moves, &id));
    }
}

#[test]
fn a_text_with_two_meanings_changes_nothing_until_one_is_chosen() {
    for (choice, moves, games) in [
        (Verb::Back, "J f B g", 1),
        (TakeReading(0).into(), "J f B g J f B h", 1),
        (TakeReading(1).into(), "J f B h", 2),
    ] {
        let mut rig = Rig::after("J f B g");
        rig.paste("J f B h");
        assert!(matches!(rig.state.nav.top(), Screen::Readings(_)));
        assert_eq!(rig.moves(), "J f B g");
        rig.perform(choice);
        assert!(rig.state.nav.shows_play());
        assert_eq!(rig.moves(), moves);
        rig.perform(Destination::Games);
        assert_eq!(rig.listed().len(), games);
    }
}

#[test]
fn what_is_taken_or_refused_is_said() {
    let mut rig = Rig::new();
    assert!(
        rig.paste("J k k A e")
            .starts_with("Nothing was pasted. Move 3 (“k”)")
    );
    assert!(rig.paste("J k oops K").contains("“oops”"));
    assert_eq!(
        rig.paste("yes and/or no"),
        "Nothing was pasted. “yes” is not a move. Write only the holes, like this: 1. A f 2. B g"
    );
    assert!(rig.state.nav.shows_play() && rig.moves().is_empty());
    assert_eq!(
        rig.paste("Our game, 25/12\n> 1. J-k 2. K! k 3. A e 1/2-1/2"),
        "Moves 1 to 6 were added to this game. “Our game, 25/12” was left out. “1/2-1/2” was left out."
    );
    assert_eq!(rig.moves(), "J k K k A e");
    assert_eq!(rig.paste("J k K k A e"), "The text has no new moves.");
    assert_eq!(
        rig.paste("1. A f 2. B g"),
        "A game of 4 moves was pasted. The text names no rules, so it is played as Anywoli."
    );
}

#[test]
fn a_position_opens_set_up_under_its_own_rules() {
    let board = "1,3,1,0,0,1/1,1,1,1,1,1 16-20 S S";
    let text = Rig::at("obridjie", board).copy(ShareCommand::CopyPosition);
    let mut rig = Rig::new();
    rig.paste(&text);
    assert_eq!(rig.set_up().position(), Ok(position("obridjie", board)));

    let mut rig = Rig::new();
    rig.paste("4 4 4 4 / 4 4 4 4 0:0 South South.");
    assert_eq!(
        rig.set_up().position(),
        Ok(position("anywoli", "4,4,4,4/4,4,4,4 0-0 S S"))
    );
    rig.paste("4,4,4,4/4,4,4,4 0-0 - S");
    assert!(rig.set_up().position().is_err());
    rig.paste(&text);
    assert_eq!(rig.set_up().position(), Ok(position("obridjie", board)));
}

#[test]
fn a_finished_game_that_is_sent_back_counts_once() {
    let mut rig = Rig::at("anywoli-short", crate::record::tests::ONE_MOVE_LEFT);
    rig.play("A");
    let text = crate::record::copy_game(rig.state.play.game());
    for _ in 0..2 {
        rig.perform(PlayCommand::Rematch);
        rig.send(Command::Paste(text.clone()));
        assert_eq!(rig.state.standing.head_to_head, None);
        rig.change_players(|_| {});
        let standing = rig.state.standing.head_to_head.unwrap();
        assert_eq!(standing.tally.games(), 1);
    }
}

#[test]
fn copying_says_which_line_it_was_and_what_stays_behind() {
    let mut rig = Rig::after("J k K");
    let said = |rig: &mut Rig| {
        rig.copy(PlayCommand::CopyMoves);
        story::notices::remark(&rig.state).unwrap()
    };
    assert_eq!(said(&mut rig), "The game’s moves were copied.");
    rig.perform(PlayCommand::End(Ending::Agreed));
    rig.perform(PlayCommand::Visit(rig.game().line()[1]));
    rig.play("a");
    assert_eq!(
        said(&mut rig),
        "The try that leaves the game at move 2 was copied. Notes and other lines travel by Save a copy."
    );
}

#[test]
fn a_pasted_or_opened_game_waits_before_the_computer_moves() {
    let mut game = game_with(Position::opening(Rules::default(), Side::South), "J");
    game.players.north.computer = Some(Level::Easy);
    let text = crate::record::copy_game(&game);
    let opened = Command::Stored(Report::Opened(None, Box::new(game), Intent::Resume));
    for arrival in [Command::Paste(text), opened] {
        let mut rig = Rig::new();
        rig.send(arrival);
        rig.perform(PlayCommand::Visit(rig.game().line()[0]));
        rig.perform(PlayCommand::Visit(rig.game().end()));
        assert!(rig.job.is_none());
        assert!(rig.story().offers.contains(&PlayCommand::LetComputerPlay));
        rig.perform(PlayCommand::LetComputerPlay);
        rig.think();
        rig.wait();
        assert_eq!(rig.game().depth(), 2);
    }
}
