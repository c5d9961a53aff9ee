mod matches;
mod paste;

use fastrand::Rng;

use super::*;
use crate::rules::tests::{every_game_and_size, position};
use crate::rules::{BySide, Position, Rules, Side};

/// South's `A` ends this game at once, 28–20.
pub const ONE_MOVE_LEFT: &str = "1,3,1,0,0,1/1,1,1,1,1,1 16-20 S S";

impl Game {
    /// Writes the note of the move at the cursor.
    pub fn set_note(&mut self, note: String) -> Result<(), NotesFull> {
        self.annotate(self.cursor(), note)
    }
}

pub fn game_with(start: Position, moves: &str) -> Game {
    let mut game = Game::new(start);
    play(&mut game, moves);
    game
}

pub fn play(game: &mut Game, moves: &str) {
    for action in read_moves(*game.standing(), moves).unwrap() {
        game.play(action).unwrap();
    }
}

/// Any action that is legal here; now and then an ending.
pub fn random_action(standing: &Standing, rng: &mut Rng) -> Option<Action> {
    let side = Side::BOTH[rng.usize(..2)];
    match (standing.status(), rng.u8(..)) {
        (Status::Over(_), _) => None,
        (_, 0) => Some(Action::End(Ending::Resigned(side))),
        (Status::RoundOver(_), 1..32) => Some(Action::End(Ending::OnHoles)),
        (Status::RoundOver(_), _) => Some(Action::NextRound),
        (_, 1) => Some(Action::End(Ending::Agreed)),
        _ if standing.after(Action::End(Ending::Called)).is_ok() => {
            Some(Action::End(Ending::Called))
        }
        _ => rng
            .choice(standing.position.moves().collect::<Vec<_>>())
            .map(Action::Sow),
    }
}

fn opening() -> Position {
    Position::opening(Rules::default(), Side::South)
}

fn main_line(game: &Game) -> String {
    let tree = game.tree();
    write_moves(tree.onwards(Tree::ROOT).filter_map(|id| tree[id].action()))
}

#[test]
fn in_a_game_in_play_the_new_line_is_main_and_the_old_is_kept() {
    let mut game = game_with(opening(), "A a B");
    game.go_to_depth(1);
    play(&mut game, "b");
    assert_eq!(
        (main_line(&game).as_str(), game.tree().entries()),
        ("A b", 4)
    );
    game.go_to_depth(1);
    play(&mut game, "a");
    assert_eq!(
        (main_line(&game).as_str(), game.tree().entries()),
        ("A a B", 4)
    );
}

#[test]
fn in_a_finished_game_the_new_line_is_a_variation_until_promoted() {
    let mut game = game_with(position("anywoli-short", ONE_MOVE_LEFT), "A");
    game.go_to_depth(0);
    play(&mut game, "C a");
    assert_eq!(main_line(&game), "A");
    game.go_to_depth(0);
    assert_eq!(
        write_moves(game.actions()),
        "C a",
        "redo follows the variation"
    );
    game.promote();
    assert_eq!(main_line(&game), "C a");
}

#[test]
fn deleting_a_variation_frees_its_moves_and_notes() {
    let mut game = game_with(position("anywoli-short", ONE_MOVE_LEFT), "A");
    game.go_to_depth(0);
    let before = game.clone();
    play(&mut game, "C a");
    game.set_note("x".repeat(MAX_NOTE_BYTES)).unwrap();
    game.go_to_depth(1);
    assert_eq!(game.set_note("x".into()), Err(NotesFull));
    game.delete_variation();
    assert_eq!((&game, game.tree().entries()), (&before, 1));
    assert_eq!(game.set_note("x".into()), Ok(()));
}

#[test]
fn playing_on_after_undoing_a_resignation_takes_it_back() {
    let mut game = game_with(opening(), "A north-resigns");
    assert_eq!(game.standing().outcome().unwrap().winner, Some(Side::South));
    game.go_to_depth(1);
    play(&mut game, "a");
    assert_eq!(main_line(&game), "A a");
}

#[test]
fn stopping_gives_the_starter_eight_only_where_the_rules_do() {
    let score = |rules: &str| {
        let game = game_with(
            Position::opening(rules.parse().unwrap(), Side::North),
            "agreed",
        );
        assert_eq!(game.standing().position, *game.start());
        game.standing().outcome().unwrap().score
    };
    assert_eq!(score("anywoli"), BySide { south: 0, north: 8 });
    assert_eq!(score("anywoli-again"), BySide::default());
    assert_eq!(score("obridjie"), BySide::default());
}

#[test]
fn a_game_can_be_called_after_exactly_100_quiet_moves() {
    let start = position(
        "anywoli",
        "1,0,1,0,1,0,1,0,1,0,1,0/1,0,1,0,1,0,1,0,1,0,1,0 44-40 S S",
    );
    let mut standing = Standing::at_start(start);
    for quiet_moves in 0..100 {
        let refusal = standing.after(Action::End(Ending::Called));
        assert_eq!(refusal, Err(ActionError::TooSoonToCall { quiet_moves }));
        let mut next = standing
            .position
            .moves()
            .map(|hole| standing.after(Action::Sow(hole)).unwrap());
        standing = next.find(|next| next.quiet_moves > 0).unwrap();
    }
    let outcome = standing
        .after(Action::End(Ending::Called))
        .unwrap()
        .outcome()
        .unwrap();
    assert_eq!(
        outcome.score,
        BySide {
            south: 52,
            north: 40
        }
    );
}

#[test]
fn a_rematch_swaps_the_starter() {
    let next = game_with(position("anywoli-short", ONE_MOVE_LEFT), "A").rematch();
    assert_eq!(next.standing().to_move(), Some(Side::North));
}

#[test]
fn a_match_goes_on_to_the_next_round_with_or_without_the_word() {
    let start = position("ba-awa", ONE_MOVE_LEFT);
    let game = game_with(start, "A c");
    assert_eq!(main_line(&game), "A next c");
    assert_eq!(
        (
            game.standing().round,
            game.standing().position.setup().south_owns
        ),
        (2, 7)
    );
    assert_eq!(
        game_with(start, "agreed next")
            .standing()
            .position
            .setup()
            .south_owns,
        6
    );
}

#[test]
fn moves_are_read_past_numbers_commas_and_lines() {
    let read = |text| read_moves(Standing::at_start(opening()), text).map(write_moves);
    assert_eq!(read("1. A, a\r\n2.B 3) b;").as_deref(), Ok("A a B b"));
    let error = read("A a Z").unwrap_err();
    assert_eq!((error.number, error.refusal), (3, None));
    assert_eq!(read("A c").unwrap_err().number, 2);
    assert_eq!(
        read_moves(Standing::at_start(opening()), "A A")
            .unwrap_err()
            .number,
        2
    );
}

#[test]
fn written_moves_read_back() {
    let mut rng = Rng::with_seed(4);
    for rules in every_game_and_size() {
        for _ in 0..30 {
            let start = Standing::at_start(Position::opening(rules, Side::South));
            let (mut standing, mut actions) = (start, Vec::new());
            while let Some(action) = random_action(&standing, &mut rng) {
                standing = standing.after(action).unwrap();
                actions.push(action);
            }
            assert_eq!(
                read_moves(start, &write_moves(actions.clone())),
                Ok(actions)
            );
        }
    }
}
