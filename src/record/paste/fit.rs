//! Decides where pasted moves belong: in the game in view, or in a new one.

use super::lines::{Moves, Written};
use super::{PasteError, Pasted, Taken};
use crate::record::{
    Action, ActionError, Game, MAX_MOVES, MovesError, NodeId, Standing, Status, write_moves,
};
use crate::rules::{Hole, Position, Rules};

#[derive(Clone, Copy, PartialEq)]
enum Case {
    AsWritten,
    Forgiven,
}

/// Where moves might begin.
#[derive(Clone, Copy)]
enum Place {
    /// At the start of the game in view, but only if they agree with its moves.
    Repeat,
    Node(NodeId),
    New(Position),
}

#[derive(Default)]
struct Reading {
    actions: Vec<Action>,
    case_changed: bool,
}

/// Why moves do not fit, and how many of them did.
struct Misfit {
    reached: usize,
    error: PasteError,
}

/// Moves whose text says how their game starts. The game in view, sent back, continues it.
pub fn whole_game(in_view: &Game, game: Game, moves: &Moves) -> Result<Pasted, PasteError> {
    let is_in_view = game.start() == in_view.start()
        && game.title == in_view.title
        && game.players == in_view.players
        && game.leg.is_none_or(|leg| Some(leg) == in_view.leg);
    let places = [Place::Repeat, Place::New(*game.start())];
    let places = |_| places[usize::from(!is_in_view)..].to_vec();
    first_fit(in_view, moves, places, |_| game.clone())
}

/// Moves with no start.
pub fn bare_moves(in_view: &Game, rules: Rules, moves: &Moves) -> Result<Pasted, PasteError> {
    let places = |case| places(in_view, rules, moves, case);
    first_fit(in_view, moves, places, Game::new)
}

/// The places to try, likeliest first.
fn places(in_view: &Game, rules: Rules, moves: &Moves, case: Case) -> Vec<Place> {
    let opening = |starter| Place::New(Position::opening(rules, starter));
    let by_letter = moves.holes().next().filter(|_| case == Case::AsWritten);
    let starter = by_letter.map_or(in_view.start().starter(), Hole::row);
    if rules != in_view.rules() {
        return vec![opening(starter)];
    }
    let line = in_view.line();
    let in_play = vec![Place::Node(in_view.cursor()), Place::Node(in_view.end())];
    // One move is an answer, and never a game of its own.
    let new = match moves.holes().count() {
        0 | 1 => vec![],
        _ => vec![Place::New(*in_view.start()), opening(starter)],
    };
    // Numbers may say that the text takes up the game a little way back.
    let first_number = moves.list.first().and_then(|first| first.number);
    let is_numbered = |id: &&NodeId| {
        let next = in_view.tree()[**id].standing.moves + 1;
        first_number.is_some_and(|number| number == next || number == next.div_ceil(2))
    };
    let earlier = line.iter().filter(is_numbered).map(|&id| Place::Node(id));
    match case {
        Case::AsWritten => [vec![Place::Repeat], in_play, new, earlier.collect()].concat(),
        // With case to spare, moves fit almost anywhere, and a new game disturbs nothing.
        Case::Forgiven => [vec![Place::Repeat], new, in_play].concat(),
    }
}

/// If the moves fit nowhere, the reading that got furthest is likeliest to be the one meant.
fn first_fit(
    in_view: &Game,
    moves: &Moves,
    places: impl Fn(Case) -> Vec<Place>,
    new_game: impl Fn(Position) -> Game,
) -> Result<Pasted, PasteError> {
    let mut furthest: Option<Misfit> = None;
    let forgiven = moves.is_in_one_case().then_some(Case::Forgiven);
    for case in [Case::AsWritten].into_iter().chain(forgiven) {
        for place in places(case) {
            let standing = match place {
                Place::Repeat => Standing::at_start(*in_view.start()),
                Place::Node(id) => in_view.tree()[id].standing,
                Place::New(start) => Standing::at_start(start),
            };
            match (read(standing, &moves.list, case), place) {
                (Ok(mut reading), Place::Repeat) if repeats(in_view, &reading.actions) => {
                    let known = reading.actions.len().min(in_view.line().len() - 1);
                    reading.actions.drain(..known);
                    return Ok(continued(in_view, in_view.end(), reading));
                }
                (_, Place::Repeat) => {}
                (Ok(reading), Place::Node(id)) => return Ok(continued(in_view, id, reading)),
                (Ok(reading), Place::New(start)) => {
                    let mut game = Box::new(new_game(start));
                    let taken = taken(&standing, &reading);
                    game.play_all(&reading.actions);
                    return Ok(Pasted::Game { game, taken });
                }
                (Err(misfit), _) if matches!(misfit.error, PasteError::EitherHole { .. }) => {
                    return Err(misfit.error);
                }
                (Err(misfit), _)
                    if furthest
                        .as_ref()
                        .is_some_and(|far| far.reached >= misfit.reached) => {}
                (Err(misfit), _) => furthest = Some(misfit),
            }
        }
    }
    Err(furthest.map_or(PasteError::NoMoves, |misfit| misfit.error))
}

/// Whether the actions are the game in view again, or its beginning, or that game and more.
fn repeats(in_view: &Game, actions: &[Action]) -> bool {
    let is_answer = actions.len() < 2 && actions.len() < in_view.line().len() - 1;
    let mut pairs = in_view.actions().zip(actions);
    !is_answer && pairs.all(|(ours, &theirs)| ours == theirs)
}

fn read(mut standing: Standing, list: &[Written], case: Case) -> Result<Reading, Misfit> {
    let mut reading = Reading::default();
    let mut numbers_moves = true;
    let mut numbers_pairs = true;
    for (reached, written) in list.iter().enumerate() {
        let number = standing.moves + 1;
        let misfit = |error| Misfit { reached, error };
        let word = || write_moves([written.action]);
        let refused = |error| {
            let refused = MovesError::new(number, word(), Some(error));
            misfit(PasteError::Moves(refused))
        };
        let mut action = written.action;
        if let Action::Sow(hole) = action {
            if let Some(found) = written.number {
                let pair = number.div_ceil(2);
                let expected = if numbers_moves { number } else { pair };
                numbers_moves &= found == number;
                // A pair's number stands on its second move only at first, or as in `1. J 1... k`.
                numbers_pairs &= found == pair
                    && (number % 2 == 1 || reached == 0 || list[reached - 1].number == Some(found));
                if !numbers_moves && !numbers_pairs {
                    return Err(misfit(PasteError::Numbering { expected, found }));
                }
            }
            if let Status::RoundOver(_) = standing.status() {
                standing = standing.after(Action::NextRound).map_err(refused)?;
                reading.actions.push(Action::NextRound);
            }
            if case == Case::Forgiven {
                let meant = hole_meant(&standing.position, hole)
                    .ok_or_else(|| misfit(PasteError::EitherHole { number, hole }))?;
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
fn hole_meant(position: &Position, written: Hole) -> Option<Hole> {
    let other = written.namesake();
    match [written, other].map(|hole| position.check_move(hole).is_ok()) {
        [true, true] => None,
        [false, true] => Some(other),
        _ => Some(written),
    }
}

fn taken(from: &Standing, reading: &Reading) -> Taken {
    let is_sowing = |action: &&Action| matches!(action, Action::Sow(_));
    Taken {
        first: from.moves + 1,
        moves: reading.actions.iter().filter(is_sowing).count() as u32,
        case_changed: reading.case_changed,
        ..Taken::default()
    }
}

fn continued(in_view: &Game, from: NodeId, reading: Reading) -> Pasted {
    Pasted::Continues {
        from,
        taken: taken(&in_view.tree()[from].standing, &reading),
        actions: reading.actions,
    }
}
