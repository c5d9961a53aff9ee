use super::*;
use crate::record::tests::game_with;
use crate::rules::{BySide, Event, Finish};
use crate::search::last_capture::is_last_capture;

fn opening() -> Position {
    Position::opening(Rules::default(), Side::South)
}

/// Plays a line and counts it from the events, which the coach does not use. Gives where it ends.
fn replay(start: &Position, line: &Line) -> Position {
    let mut position = *start;
    let mut captured = BySide::<Seeds>::default();
    for &hole in &line.holes {
        for event in position.events(hole).unwrap() {
            match event {
                Event::Capture { by, .. } => captured[by] += 4,
                Event::LastSeeds { by, seeds } if start.rules().finish() != Finish::LastEight => {
                    captured[by] += seeds;
                }
                _ => {}
            }
        }
        position = position.play(hole).unwrap();
    }
    assert_eq!(captured, line.captured, "{line:?} from {start}");
    let is_forced = is_last_capture(start) && position.to_move().is_none();
    assert!((1..=6).contains(&line.holes.len()) || is_forced);
    position
}

fn check_comparison(pair: &Comparison) {
    let (start, mover) = (&pair.worse.start, pair.worse.mover());
    let lines = [&pair.worse, &pair.better];
    let longest = lines.map(|line| line.holes.len()).into_iter().max();
    let [worse, better] = lines.map(|line| {
        let end = replay(start, line);
        assert!(Some(line.holes.len()) == longest || end.to_move().is_none());
        i16::from(line.captured[mover]) - i16::from(line.captured[mover.other()])
    });
    assert!(
        better > worse && pair.difference() == better - worse,
        "{pair:?}"
    );

    let Some(reason) = pair.reason() else {
        return assert_ne!(start.rules().finish(), Finish::LastEight, "{pair:?}");
    };
    let (four, line) = (reason.four(), pair.line_of_reason());
    assert_eq!(four.by == mover, matches!(reason, Reason::Missed(_)));
    let play = |position: Position, hole: &Hole| position.play(*hole).unwrap();
    let before = line.holes[..four.later].iter().fold(*start, play);
    let step = before.events(line.holes[four.later]).unwrap()[four.step];
    assert!(matches!(step, Event::Capture { hole, by, .. } if (hole, by) == (four.hole, four.by)));
}

fn check_mistake(mistake: &Mistake) {
    check_comparison(&mistake.lines);
    assert_eq!(mistake.before.position.cannot_be_caught(), None);
    assert!(mistake.is_mended_by(mistake.lines.better.first()));
    assert!(!mistake.is_mended_by(mistake.played()));
}

/// Every line that a hint, a second try, a warning and a review give in one game. Counts them.
fn check_lines_of_a_game(rules: Rules, rng: &mut Rng) -> usize {
    let stop = Stop::default();
    let start = Standing::at_start(Position::opening(rules, Side::BOTH[rng.usize(..2)]));
    let mut standings = vec![start];
    let mut actions = Vec::new();
    while let Some(&standing) = standings.last().filter(|last| last.moves < 200)
        && let Some(hole) = rng.choice(Vec::from_iter(standing.position.moves()))
    {
        actions.push(Action::Sow(hole));
        standings.extend(standing.after(Action::Sow(hole)));
    }
    let mut lines = 0;
    // The last move is where an ending may award seeds.
    for depth in [rng.usize(..actions.len()), actions.len() - 1] {
        let standing = &standings[depth];
        let tried = rng
            .choice(Vec::from_iter(standing.position.moves()))
            .unwrap();
        let hint = hint(standing, &stop).unwrap();
        if let Some(pair) = compare(standing, tried, hint.values.best, &stop) {
            assert_eq!(pair.worse.first(), tried);
            check_comparison(&pair);
        }
        if let Some(line) = &hint.line {
            replay(&standing.position, line);
            let taker = hint.values.forced.map_or(mover(standing), |it| it.by);
            assert!(line.captured[taker] > 0);
            lines += 1;
        }
        judge(standing, tried, false, &stop).inspect(check_mistake);
    }
    let review = review(&start, &actions, false, &stop, |_| {}).unwrap();
    for (&depth, mistake) in &review.mistakes {
        assert_eq!(actions[depth], Action::Sow(mistake.played()));
        check_mistake(mistake);
        lines += 2;
    }
    lines
}

#[test]
fn every_line_that_the_coach_gives_replays_to_its_counts() {
    let mut rng = Rng::with_seed(15);
    for rules in Rules::family() {
        let lines: usize = (0..3).map(|_| check_lines_of_a_game(rules, &mut rng)).sum();
        assert!(lines > 2, "{lines} in {rules:?}");
    }
    for house in [
        "ending=own-row",
        "ending=four,fours=mover",
        "seeds=3,fours=owner",
    ] {
        let rules = "anywoli-short".parse::<Rules>().unwrap().with_house(house);
        check_lines_of_a_game(rules.unwrap(), &mut rng);
    }
}

#[test]
fn a_pair_of_lines_is_the_shortest_that_no_recapture_undoes() {
    let mut rng = Rng::with_seed(3);
    let mut passed_over = 0;
    for _ in 0..300 {
        let before =
            Standing::at_start(random_position("anywoli-short".parse().unwrap(), &mut rng));
        let moves = Vec::from_iter(before.position.moves());
        let [worse, better] = [moves[0], moves[moves.len() - 1]];
        // A fresh engine, asked the same questions in the same order, unfolds the same lines.
        let engine = || Engine::new(Budget::Nodes(0), &Stop::default());
        let Some(pair) = engine().lines_between(&before, worse, better) else {
            continue;
        };
        if pair.is_forced {
            continue;
        }
        let length = pair.worse.holes.len().max(pair.better.holes.len());
        let mut engine = engine();
        let mut both = [worse, better].map(|hole| line::Unfolding::new(&before, hole).unwrap());
        let gains = Vec::from_iter((1..=length + 1).map(|length| {
            let [worse, better] = both.each_mut().map(|line| {
                let captured = line.line(length, &mut engine).captured;
                i16::from(captured[mover(&before)]) - i16::from(captured[mover(&before).other()])
            });
            better - worse
        }));
        let holds = |pair: &[i16]| pair[0] > 0 && pair[1] >= pair[0] / 2;
        assert_eq!(
            gains.windows(2).position(holds),
            Some(length - 1),
            "{gains:?}"
        );
        passed_over += gains[..length - 1].iter().filter(|&&gain| gain > 0).count();
    }
    assert!(passed_over > 0);
}

#[test]
fn the_coach_is_quiet_in_a_decided_game_unless_every_seed_counts() {
    // A takes the last four and F gives it away, but South has won already.
    let decided = short("1,3,0,0,0,2/3,0,0,1,1,1 28-8 S S");
    let stop = Stop::default();
    for every_seed_counts in [false, true] {
        let warning = judge(&decided, hole("F"), every_seed_counts, &stop);
        let actions = [Action::Sow(hole("F"))];
        let review = review(&decided, &actions, every_seed_counts, &stop, |_| {}).unwrap();
        assert_eq!(warning.is_some(), every_seed_counts);
        assert_eq!(review.mistakes.len(), usize::from(every_seed_counts));
    }
}

#[test]
fn a_hint_for_the_last_move_leaves_the_last_eight_out() {
    let hint = hint(&short(ONE_MOVE_LEFT), &Stop::default()).unwrap();
    let line = hint.line.unwrap();
    assert_eq!(line.holes, [hint.values.best]);
    assert_eq!(line.captured, BySide { south: 4, north: 0 });
    assert_eq!(hint.values.of(hint.values.best), Some(Margin(8)));
}

#[test]
fn a_budget_in_nodes_is_kept_exactly() {
    let best = best(&Standing::at_start(opening()), Budget::Nodes(1234)).unwrap();
    assert_eq!(best.nodes, 1234);
}

#[test]
fn past_the_backstop_a_search_answers_with_what_it_has() {
    let stop = Stop::default().with_backstop(Duration::ZERO);
    let mut engine = Engine::new(Budget::Nodes(0), &stop);
    assert!(
        engine
            .values(&Standing::at_start(opening()), Budget::Nodes(10_000_000))
            .is_some()
    );
    assert!(engine.limit.nodes < 5000, "{}", engine.limit.nodes);
}

#[test]
fn the_coach_and_the_review_find_a_move_that_gives_the_last_four_away() {
    let (stop, mut rng) = (Stop::default(), Rng::with_seed(5));
    let (start, good, bad) = loop {
        let start = random_position("anywoli-short".parse().unwrap(), &mut rng);
        let feeds = |side| {
            start
                .moves()
                .find(|&hole| captured_by(&start, hole, side) > 0)
        };
        if (start.in_play(), start.to_move()) == (12, Some(Side::North))
            && let (Some(good), Some(bad)) = (feeds(Side::North), feeds(Side::South))
        {
            break (Standing::at_start(start), good, bad);
        }
    };
    assert_eq!(judge(&start, good, true, &stop), None);
    let warning = judge(&start, bad, true, &stop).unwrap();
    assert_eq!(warning.lines.worse.captured, BySide { south: 4, north: 0 });

    let mut steps = Vec::new();
    let actions = [Action::Sow(bad), Action::NextRound];
    let review = review(&start, &actions, true, &stop, |done| steps.push(done)).unwrap();
    let lead = Margin::so_far(&start.position, Side::South).0;
    assert_eq!(review.margins, [Margin(lead - 4), Margin(lead + 4)]);
    assert_eq!(Vec::from_iter(review.mistakes), [(0, warning)]);
    assert!(steps.is_sorted() && steps.last() == Some(&1.0));
}

#[test]
fn a_review_lists_both_players_and_spares_the_opening() {
    let (mut game, mut rng) = (game_with(opening(), ""), Rng::with_seed(1));
    for _ in 0..21 {
        let moves: Vec<_> = game.standing().position.moves().collect();
        game.play(Action::Sow(rng.choice(moves).unwrap())).unwrap();
    }
    game.play(Action::End(Ending::Resigned(Side::North)))
        .unwrap();
    let (start, stop) = (Standing::at_start(opening()), Stop::default());
    let review = review(
        &start,
        &game.actions().collect::<Vec<_>>(),
        false,
        &stop,
        |_| {},
    )
    .unwrap();
    for side in Side::BOTH {
        assert!((1..=3).contains(&review.mistakes_of(side).count()));
    }
    assert!(review.mistakes.keys().all(|&depth| depth >= 2));
    assert_eq!(review.margins[22], review.margins[21]);

    // Every opening but A gives up a won game.
    let (start, _) = solved().next().unwrap();
    let opened = super::review(&start, &[Action::Sow(hole("B"))], false, &stop, |_| {});
    assert!(opened.unwrap().mistakes.is_empty());
    assert_eq!(judge(&start, hole("B"), false, &stop), None);
}

#[test]
fn the_verdict_on_a_second_try_is_what_its_lines_count() {
    let moves = "K b E i H i L e K j C h D i A b G a J j".split(' ');
    let actions = Vec::from_iter(moves.map(|name| Action::Sow(hole(name))));
    let (start, stop) = (Standing::at_start(opening()), Stop::default());
    let review = review(&start, &actions, false, &stop, |_| {}).unwrap();
    let mut seen = Vec::new();
    for mistake in review.mistakes_of(Side::South) {
        for hole in mistake.before.position.moves() {
            let Tried { verdict, lines } = mistake.weigh(hole, &stop).unwrap();
            lines.iter().for_each(check_comparison);
            let pair = lines.map(|pair| (pair.worse.first(), pair.better.first()));
            let (played, best) = (mistake.played(), mistake.lines.better.first());
            let agrees = match verdict {
                Retry::Best | Retry::Better => pair.is_none_or(|pair| pair == (played, hole)),
                Retry::BetterForNow => pair == Some((played, hole)),
                Retry::StillLoses | Retry::SameMove => pair == Some((hole, best)),
                Retry::NoBetter => pair.is_none(),
            };
            assert!(agrees, "{verdict:?} for {hole}, with {pair:?}");
            seen.push(verdict);
        }
    }
    for verdict in [Retry::Best, Retry::StillLoses, Retry::SameMove] {
        assert!(seen.contains(&verdict), "{verdict:?}");
    }
}

#[test]
fn the_computer_agrees_to_finish_when_it_has_nothing_to_gain() {
    let (stop, mut seen) = (Stop::default(), [0; 3]);
    for (standing, values) in solved().filter(|row| row.0.position.in_play() == 12) {
        let (position, side) = (&standing.position, mover(&standing));
        let gain =
            values.iter().map(|value| value.1).max().unwrap() - Margin::so_far(position, side);
        let is_decided = position.cannot_be_caught().is_some();
        assert_eq!(
            agrees_to_finish(&standing, side, true, &stop),
            gain.0 <= 0,
            "{position}"
        );
        assert_eq!(
            agrees_to_finish(&standing, side.other(), false, &stop),
            is_decided || gain.0 >= 0,
            "{position}"
        );
        seen[if is_decided {
            2
        } else {
            usize::from(gain.0 > 0)
        }] += 1;
    }
    assert!(!seen.contains(&0), "{seen:?}");

    // The stores of a stopped round are worth nothing, so its leader plays on.
    let round = Standing::at_start(position("ba-awa", "1,0,2,0,2,1/1,0,2,0,2,1 28-8 S S"));
    assert_eq!(
        Side::BOTH.map(|side| agrees_to_finish(&round, side, true, &stop)),
        [false, true]
    );
}
