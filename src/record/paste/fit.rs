//! Finds every place where pasted moves can be played: in the game in view, or in a new one.

use super::lines::{Moves, Written};
use super::{PasteError, Reading, Taken};
use crate::record::{
    Action, ActionError, Game, MAX_MOVES, MovesError, NodeId, Standing, Status, write_moves,
};
use crate::rules::{Hole, Position, Rules, Side};

/// What a text says of where its moves begin.
pub enum Start {
    /// This game, before its first move.
    Stated(Box<Game>),
    Unstated(Rules),
}

#[derive(Clone, Copy, PartialEq)]
enum Case {
    AsWritten,
    Forgiven,
}

enum Place {
    InView(NodeId),
    New(Box<Game>),
}

#[derive(Default)]
struct Played {
    actions: Vec<Action>,
    case_changed: bool,
}

/// Why moves do not fit, and how many of them did.
struct Misfit {
    reached: usize,
    error: PasteError,
}

/// If the moves fit nowhere, the place where they got furthest is likeliest to be the one meant.
pub fn readings(in_view: &Game, start: &Start, moves: &Moves) -> Result<Vec<Reading>, PasteError> {
    let mut misfits = Vec::new();
    let forgiven = moves.is_in_one_case().then_some(Case::Forgiven);
    for case in [Case::AsWritten].into_iter().chain(forgiven) {
        let mut readings = Vec::new();
        for place in places(in_view, start, moves, case) {
            let standing = match &place {
                Place::InView(id) => in_view.tree()[*id].standing,
                Place::New(game) => Standing::at_start(*game.start()),
            };
            match read(standing, &moves.0, case) {
                Ok(played) => readings.push(reading(in_view, start, place, played)?),
                Err(misfit) if matches!(misfit.error, PasteError::EitherHole { .. }) => {
                    return Err(misfit.error);
                }
                Err(misfit) => misfits.push(misfit),
            }
        }
        if !readings.is_empty() {
            return Ok(readings);
        }
    }
    let furthest = misfits.into_iter().rev().max_by_key(|it| it.reached);
    Err(furthest.map_or(PasteError::NoMoves, |misfit| misfit.error))
}

fn places(in_view: &Game, start: &Start, moves: &Moves, case: Case) -> Vec<Place> {
    let new = |start| Place::New(Game::new(start).into());
    let by_letter = moves.holes().next().filter(|_| case == Case::AsWritten);
    let starter = by_letter.map_or(in_view.start().starter(), Hole::row);
    let opening = match *start {
        Start::Stated(ref game) => return vec![Place::New(game.clone())],
        Start::Unstated(rules) => Position::opening(rules, starter),
    };
    if opening.rules() != in_view.rules() {
        return vec![new(opening)];
    }
    let mut places = vec![
        Place::InView(in_view.cursor()),
        Place::InView(in_view.end()),
    ];
    // One move is an answer, unless it is the whole game in view over again.
    if moves.holes().count() > 1 || in_view.actions().eq(moves.0.iter().map(|it| it.action)) {
        places.extend([new(*in_view.start()), new(opening)]);
    }
    // Numbers may say that the text takes up the game a little way back.
    if let Some(number) = moves.0.first().and_then(|first| first.number) {
        for &id in in_view.line().iter() {
            let next = in_view.tree()[id].standing.moves + 1;
            if number == next || number == next.div_ceil(2) {
                places.push(Place::InView(id));
            }
        }
    }
    places
}

fn reading(
    in_view: &Game,
    start: &Start,
    place: Place,
    played: Played,
) -> Result<Reading, PasteError> {
    let from = |id| {
        let mut game = in_view.clone();
        game.go_to(id);
        game
    };
    let actions = &played.actions[..];
    let agrees = in_view.actions().zip(actions).all(|(a, &b)| a == b);
    let (mut game, actions, is_new) = match place {
        Place::InView(id) => (from(id), actions, false),
        // The game in view again, or its beginning, or that game and more.
        Place::New(game) if agrees && is_in_view(&game, start, in_view) => {
            let known = actions.len().min(in_view.line().len() - 1);
            (from(in_view.end()), &actions[known..], false)
        }
        Place::New(game) => (*game, actions, true),
    };
    let is_sowing = |action: &&Action| matches!(action, Action::Sow(_));
    let taken = Taken {
        first: game.standing().moves + 1,
        moves: actions.iter().filter(is_sowing).count() as u32,
        case_changed: played.case_changed,
        ..Taken::default()
    };
    if let Some(&refused) = actions.get(game.play_all(actions)) {
        let (number, error) = (game.standing().moves + 1, Some(ActionError::RecordFull));
        let error = MovesError::new(number, write_moves([refused]), error);
        return Err(PasteError::Moves(error));
    }
    Ok(Reading {
        game: Box::new(game),
        is_new,
        taken,
    })
}

/// Whether nothing that the text says of its game tells it from the one in view.
fn is_in_view(game: &Game, start: &Start, in_view: &Game) -> bool {
    let is_seated_alike = |side| {
        let (ours, theirs) = (&in_view.players[side], &game.players[side]);
        ours.name == theirs.name && ours.computer == theirs.computer
    };
    let has_its_labels = game.title == in_view.title
        && Side::BOTH.into_iter().all(is_seated_alike)
        && game.leg.is_none_or(|leg| Some(leg) == in_view.leg);
    game.start() == in_view.start() && (has_its_labels || matches!(start, Start::Unstated(_)))
}

fn read(mut standing: Standing, list: &[Written], case: Case) -> Result<Played, Misfit> {
    let mut played = Played::default();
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
                played.actions.push(Action::NextRound);
            }
            if case == Case::Forgiven {
                let meant = hole_meant(&standing.position, hole)
                    .ok_or_else(|| misfit(PasteError::EitherHole { number, hole }))?;
                played.case_changed |= meant != hole;
                action = Action::Sow(meant);
            }
        }
        if played.actions.len() >= MAX_MOVES {
            return Err(refused(ActionError::RecordFull));
        }
        standing = standing.after(action).map_err(refused)?;
        played.actions.push(action);
    }
    Ok(played)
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
