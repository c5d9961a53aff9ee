use super::*;

fn assert_both_paths_agree(before: &Position) {
    let (sower, board) = (Sower::new(before), Board::of(before));
    let mover = board.mover();
    let mut holes: Vec<_> = sower.moves(&board).map(|pit| pit.hole(mover)).collect();
    holes.sort();
    assert_eq!(holes, before.moves().collect::<Vec<_>>(), "{before}");
    let lead = |position: &Position| {
        let score = position.score_if_stopped();
        i32::from(score[mover]) - i32::from(score[mover.other()])
    };
    for hole in holes {
        let after = before.play(hole).unwrap();
        let sown = sower.sow(&board, Pit::of(hole, mover));
        let gain = i32::from(sown.gain) * i32::from(CAPTURE_SEEDS);
        assert_eq!(gain, lead(&after) - lead(before), "{before} {hole}");
        let to_move = match sown.next {
            Next::Opponent => Some(mover.other()),
            Next::SameMover => Some(mover),
            Next::Over => None,
        };
        assert_eq!(to_move, after.to_move(), "{before} {hole}");
        if to_move.is_some() {
            assert_eq!(sown.board, Board::of(&after), "{before} {hole}");
        }
    }
}

#[test]
fn a_lap_at_a_time_equals_seed_by_seed() {
    let mut rng = Rng::with_seed(6);
    for rules in every_game_and_size().chain(every_combination()) {
        for _ in 0..if rules == rules.usual() { 300 } else { 12 } {
            let mut position = random_position(rules, &mut rng);
            for _ in 0..30 {
                assert_both_paths_agree(&position);
                let hole = rng.choice(position.moves().collect::<Vec<_>>()).unwrap();
                position = position.play(hole).unwrap();
                if position.to_move().is_none() {
                    break;
                }
            }
        }
    }
    assert_both_paths_agree(&position("anywoli", ENDLESS));
    // The first capture ends the game, though the lap would go on to make a second for South.
    let two_fours = "0,0,0,0,0,0,0,0,0,0,0,2/3,3,0,0,0,0,0,0,0,0,0,0 44-44 S S";
    assert_both_paths_agree(&position("anywoli-again", two_fours));
    for (position, ..) in house_moves() {
        assert_both_paths_agree(&position);
    }
    for (position, _) in vector_moves() {
        assert_both_paths_agree(&position);
    }
}

#[test]
fn a_lap_at_a_time_gives_every_perft_count() {
    for row in rows(include_str!("../../../tests/vectors/perft.tsv")) {
        let opening = Position::opening(row[0].parse().unwrap(), Side::South);
        let count = opening.perft_by_laps(row[1].parse().unwrap());
        assert_eq!(count.to_string(), row[2], "{row:?}");
    }
    let opening = Position::opening(Rules::default(), Side::South);
    assert_eq!(crate::rules::plain_perft(5), opening.perft_singly(5));
}

#[test]
fn boards_sown_together_give_the_count_of_the_sowing_loop() {
    let mut rng = Rng::with_seed(7);
    let games = every_combination().into_iter().chain(every_game_and_size());
    let random = games.flat_map(|rules| [(); 4].map(|()| random_position(rules, &mut rng)));
    for start in random.chain([position("anywoli", ENDLESS)]) {
        for depth in 2..=3 {
            assert_eq!(start.perft_by_laps(depth), perft(&start, depth), "{start}");
        }
    }
}
