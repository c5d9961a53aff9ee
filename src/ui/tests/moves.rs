use crate::record::tests::{game_with, play};
use crate::record::write_moves;
use crate::rules::{Position, Rules, Side};
use crate::ui::screens::play::move_list::{Row, rows};

#[test]
fn each_try_is_indented_under_the_move_that_it_leaves() {
    let mut game = game_with(
        Position::opening(Rules::default(), Side::South),
        "J k K k A agreed",
    );
    for (depth, moves) in [(1, "a B c"), (2, "C")] {
        game.go_to_depth(depth);
        play(&mut game, moves);
    }
    let written = |row: &Row| {
        let [left, right] = row
            .moves
            .map(|id| write_moves(id.and_then(|id| game.tree()[id].action())));
        format!("{}{left}|{right}", ">".repeat(row.indent.into()))
    };
    assert_eq!(
        Vec::from_iter(rows(game.tree()).iter().map(written)),
        ["J|k", ">|a", ">B|c", ">>C|", "K|k", "A|", "agreed|"]
    );
}
