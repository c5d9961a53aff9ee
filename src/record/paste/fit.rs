//! Decides where pasted moves belong: in the game in view, or in a new one.

use super::header::{gives_result, score_in};
use super::prose::{Moves, Written};
use super::{PasteError, Pasted, Taken};
use crate::record::{
    Action, ActionError, Game, MAX_MOVES, MovesError, MovesFault, NodeId, Standing, Status, Tree,
    write_moves,
};
use crate::rules::{Hole, Position, Rules, Side};

#[derive(Clone, Copy, PartialEq)]
enum Case {
    AsWritten,
    Forgiven,
}

/// Where moves might begin.
#[derive(Clone, Copy)]
enum Place {
    /// At the start of the game in view, but only if they go on to repeat its moves so far.
    Repeat,
    Node(NodeId),
    New(Position),
}

struct Reading {
    actions: Vec<Action>,
    case_changed: bool,
}

/// Keeps the reason of the reading that got furthest, which is likeliest to be the one meant.
#[derive(Default)]
struct Refusal(Option<(usize, PasteError)>);

impl Refusal {
    fn note(&mut self, (reached, error): (usize, PasteError)) {
        if self
            .0
            .as_ref()
            .is_none_or(|(furthest, _)| reached > *furthest)
        {
            self.0 = Some((reached, error));
        }
    }

    fn error(self) -> PasteError {
        self.0.map_or(PasteError::NoMoves, |(_, error)| error)
    }
}

fn cases(moves: &Moves) -> impl Iterator<Item = Case> {
    std::iter::once(Case::AsWritten).chain(moves.is_in_one_case().then_some(Case::Forgiven))
}

/// Moves whose text says how their game starts. The game in view, sent back, continues it.
pub fn whole_game(in_view: &Game, game: Game, moves: &Moves) -> Result<Pasted, PasteError> {
    let mut refusal = Refusal::default();
    for case in cases(moves) {
        match read(*game.standing(), &moves.list, case) {
            Ok(reading) => {
                let is_same = game.start() == in_view.start()
                    && game.title == in_view.title
                    && game.players == in_view.players
                    && game.leg.is_none_or(|leg| Some(leg) == in_view.leg)
                    && repeats(in_view, &reading.actions);
                return Ok(match is_same {
                    true => continued(in_view, Tree::ROOT, reading, moves),
                    false => begun(game, reading, moves, None),
                });
            }
            Err(stop) => refusal.note(stop),
        }
    }
    Err(refusal.error())
}

/// Moves with no start, and with rules only if a title `named` them.
pub fn bare_moves(
    in_view: &Game,
    named: Option<Rules>,
    moves: &Moves,
) -> Result<Pasted, PasteError> {
    let rules = named.unwrap_or(in_view.rules());
    let mut refusal = Refusal::default();
    for case in cases(moves) {
        for place in places(in_view, rules, moves, case)? {
            let standing = match place {
                Place::Repeat => Standing::at_start(*in_view.start()),
                Place::Node(id) => in_view.tree()[id].standing,
                Place::New(start) => Standing::at_start(start),
            };
            match (read(standing, &moves.list, case), place) {
                (Ok(reading), Place::Repeat) if repeats(in_view, &reading.actions) => {
                    return Ok(continued(in_view, Tree::ROOT, reading, moves));
                }
                (_, Place::Repeat) => {}
                (Ok(reading), Place::Node(id)) => {
                    return Ok(continued(in_view, id, reading, moves));
                }
                (Ok(reading), Place::New(start)) => {
                    let assumed = named.is_none().then_some(rules);
                    return Ok(begun(Game::new(start), reading, moves, assumed));
                }
                (Err((_, error @ PasteError::EitherHole { .. })), _) => return Err(error),
                (Err(stop), _) => refusal.note(stop),
            }
        }
    }
    Err(refusal.error())
}

/// The game of the family in which these moves end with the score that is given after them.
pub fn rules_by_result(in_view: &Game, moves: &Moves) -> Option<Rules> {
    let (said, starter) = (score_in(&moves.after)?, moves.holes().next()?.row());
    let ends_so = |rules: &Rules| {
        let opening = Game::new(Position::opening(*rules, starter));
        cases(moves).any(|case| {
            let (mut game, reading) = (
                opening.clone(),
                read(*opening.standing(), &moves.list, case),
            );
            game.play_all(&reading.map(|reading| reading.actions).unwrap_or_default());
            gives_result(said, &game).is_some()
        })
    };
    let mut games = [in_view.rules()].into_iter().chain(Rules::family());
    games
        .find(ends_so)
        .filter(|&rules| rules != in_view.rules())
}

/// Whether the actions begin with all that has been played in view.
fn repeats(in_view: &Game, actions: &[Action]) -> bool {
    let played = in_view.line().len() - 1;
    actions.len() >= played && in_view.actions().eq(actions[..played].iter().copied())
}

/// The places to try, likeliest first.
fn places(
    in_view: &Game,
    rules: Rules,
    moves: &Moves,
    case: Case,
) -> Result<Vec<Place>, PasteError> {
    let starter = in_view.start().starter();
    let is_same_game = rules == in_view.rules();
    let mut starts = Vec::from_iter(is_same_game.then_some(*in_view.start()));
    starts.push(Position::opening(
        rules,
        if is_same_game { starter } else { Side::South },
    ));
    let is_one_move = moves.holes().count() < 2;
    if let Some(first) = moves
        .holes()
        .next()
        .filter(|_| case == Case::AsWritten && !is_one_move)
    {
        starts.push(Position::opening(rules, first.row()));
    }
    let new = starts.into_iter().map(Place::New);
    if !is_same_game {
        return Ok(new.collect());
    }

    let line = in_view.line();
    let last = line[line.len() - 1];
    let played = |id: NodeId| in_view.tree()[id].standing.moves;
    let in_play = [in_view.cursor(), last].map(Place::Node);
    let sowings = moves
        .list
        .iter()
        .filter(|written| matches!(written.action, Action::Sow(_)));
    let numbered = (0..)
        .zip(sowings)
        .find_map(|(index, written)| Some((index, written.number?)));
    let mut places = vec![Place::Repeat];
    match numbered {
        // One move is an answer, and never a game of its own.
        None if is_one_move => places.extend(in_play),
        None if case == Case::AsWritten => places.extend(in_play.into_iter().chain(new)),
        // With case to spare, moves fit almost anywhere, and a new game disturbs nothing.
        None => places.extend(new.chain(in_play)),
        Some((index, number)) => {
            let by_move = number.saturating_sub(1);
            let by_pair = by_move.saturating_mul(2);
            let mut counts: Vec<_> = [by_move, by_pair, by_pair.saturating_add(1)]
                .into_iter()
                .filter_map(|count| count.checked_sub(index))
                .collect();
            let is_new = |count| case == Case::Forgiven && count == 0 && !is_one_move;
            counts.sort_by_key(|&count| (!is_new(count), count != in_view.standing().moves));
            for count in counts {
                let found = line.iter().copied().find(|&id| played(id) == count);
                match found {
                    _ if count == 0 => places.extend(new.clone()),
                    Some(id) => places.push(Place::Node(id)),
                    None => {}
                }
            }
            if places.len() == 1 {
                return Err(match by_move.checked_sub(index) {
                    Some(before) => PasteError::Gap {
                        first: before + 1,
                        played: played(last),
                    },
                    None => PasteError::Numbering {
                        expected: index + 1,
                        found: number,
                    },
                });
            }
        }
    }
    Ok(places)
}

/// Plays the moves, or says how many could be played and why not the next.
fn read(
    mut standing: Standing,
    list: &[Written],
    case: Case,
) -> Result<Reading, (usize, PasteError)> {
    let mut reading = Reading {
        actions: Vec::new(),
        case_changed: false,
    };
    let (mut by_move, mut by_pair) = (true, true);
    for (index, written) in list.iter().enumerate() {
        let number = standing.moves + 1;
        let refused = |error| {
            let (word, fault) = (write_moves([written.action]), MovesFault::Refused(error));
            (
                index,
                PasteError::Moves(MovesError {
                    number,
                    word,
                    fault,
                }),
            )
        };
        let mut action = written.action;
        if let Action::Sow(hole) = action {
            if let Some(found) = written.number {
                let pair = number.div_ceil(2);
                let expected = if by_move { number } else { pair };
                by_move &= found == number;
                // A pair's number stands on its second move only at first, or as in `1. J 1... k`.
                by_pair &= found == pair
                    && (number % 2 == 1 || index == 0 || list[index - 1].number == Some(found));
                if !by_move && !by_pair {
                    return Err((index, PasteError::Numbering { expected, found }));
                }
            }
            if let Status::RoundOver(_) = standing.status() {
                standing = standing.after(Action::NextRound).map_err(refused)?;
                reading.actions.push(Action::NextRound);
            }
            if case == Case::Forgiven {
                let meant = hole_meant(&standing, hole)
                    .ok_or((index, PasteError::EitherHole { number, hole }))?;
                reading.case_changed |= meant != hole;
                action = Action::Sow(meant);
            }
        }
        if reading.actions.len() >= MAX_MOVES {
            return Err(refused(ActionError::RecordFull));
        }
        standing = standing.after(action).map_err(refused)?;
        reading.actions.push(action);
    }
    Ok(reading)
}

/// The mover's own hole of that letter. `None` if they could sow either, as in Ba-awa.
fn hole_meant(standing: &Standing, written: Hole) -> Option<Hole> {
    let position = &standing.position;
    let owned =
        |hole| position.rules().has(hole) && Some(position.owner(hole)) == standing.to_move();
    let can_sow = |hole| owned(hole) && position.seeds(hole) > 0;
    let other = written.namesake();
    match (can_sow(written), can_sow(other)) {
        (true, true) => None,
        (false, true) => Some(other),
        (false, false) if owned(other) && !owned(written) => Some(other),
        _ => Some(written),
    }
}

fn taken(from: &Standing, actions: &[Action], case_changed: bool, moves: &Moves) -> Taken {
    let sowings = actions
        .iter()
        .filter(|action| matches!(action, Action::Sow(_)));
    let words = [&moves.before, &moves.after]
        .into_iter()
        .filter(|words| !words.is_empty());
    Taken {
        first: from.moves + 1,
        moves: sowings.count() as u32,
        assumed_rules: None,
        case_changed,
        passed_over: words.cloned().collect(),
    }
}

fn continued(in_view: &Game, mut from: NodeId, reading: Reading, moves: &Moves) -> Pasted {
    let tree = in_view.tree();
    let mut actions = reading.actions.as_slice();
    if from == Tree::ROOT && repeats(in_view, actions) {
        let line = in_view.line();
        (from, actions) = (line[line.len() - 1], &actions[line.len() - 1..]);
    }
    Pasted::Continues {
        from,
        taken: taken(&tree[from].standing, actions, reading.case_changed, moves),
        actions: actions.to_vec(),
    }
}

fn begun(mut game: Game, reading: Reading, moves: &Moves, assumed_rules: Option<Rules>) -> Pasted {
    let taken = Taken {
        assumed_rules,
        ..taken(
            game.standing(),
            &reading.actions,
            reading.case_changed,
            moves,
        )
    };
    game.play_all(&reading.actions);
    Pasted::Game {
        game: Box::new(game),
        taken,
    }
}
