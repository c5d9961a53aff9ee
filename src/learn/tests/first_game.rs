use fastrand::Rng;

use crate::learn::course::LEARNER;
use crate::learn::course::opening;
use crate::learn::first_game::{advice, gentle_move, may_finish};
use crate::record::{Action, Standing};

/// Wins in 100 games, and the median number of moves before the game may be finished.
fn play_games(choose: fn(Standing, &mut Rng) -> Action) -> (usize, u32) {
    let mut rng = Rng::with_seed(1);
    let play = |_| {
        let mut now = Standing::at_start(opening());
        while let Some(mover) = now.to_move().filter(|_| !may_finish(&now)) {
            let action = match mover {
                LEARNER => choose(now, &mut rng),
                _ => Action::Sow(gentle_move(now, &mut rng).unwrap()),
            };
            now = now.after(action).unwrap();
        }
        (now.moves, now.position.score_if_stopped())
    };
    let mut games: Vec<_> = (0..100).map(play).collect();
    games.sort_by_key(|game| game.0);
    let wins = games.iter().filter(|(_, score)| score.south > score.north);
    (wins.count(), games[50].0)
}

#[test]
fn a_beginner_usually_wins_a_short_game_and_advice_helps() {
    let guessing = play_games(|now, rng| {
        Action::Sow(rng.choice(Vec::from_iter(now.position.moves())).unwrap())
    });
    let advised = play_games(|now, _| advice(now).unwrap().action);
    assert!(guessing.0 >= 75 && guessing.1 <= 30, "{guessing:?}");
    assert!(advised.0 >= 97, "{advised:?}");
}
