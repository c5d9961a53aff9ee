//! What is said round the board: who is doing what, where to click, and how the game came out.

use crate::playback::Place;
use crate::record::{Game, Level, Status};
use crate::rules::{CaptureReason, Event, Fours, Hole, Rules, Side};
use crate::state::{State, Wanted};
use crate::text::{self, Names, tr};

/// A few words on what a player is doing, unless they are only waiting.
pub fn player_status(state: &State, side: Side) -> Option<String> {
    let (stage, wanted) = (state.stage()?, state.wanted());
    let sowing = stage.last_sowing();
    if !stage.is_at_rest() {
        return (sowing?.mover()? == side).then(|| tr!("status-sowing"));
    }
    let passed = sowing.and_then(|script| script.events.last()) == Some(&Event::Pass { side });
    let is_person = stage.game().players[side].computer.is_none();
    let thinking = state.nav.shows_play() && state.play.computer_is_thinking();
    match stage.game().standing().status() {
        Status::ToMove(mover) if mover != side => passed.then(|| tr!("status-passes")),
        Status::ToMove(_) if thinking => Some(tr!("status-thinking")),
        Status::ToMove(_) if wanted == Wanted::Move(side) && is_person => {
            Some(tr!("status-your-turn"))
        }
        Status::ToMove(_) => Some(tr!("status-to-move")),
        Status::RoundOver(_) => None,
        Status::Over(_) => match result(stage.game(), &Names::default())?.winner {
            Some(winner) => (winner == side).then(|| tr!("status-winner")),
            None => Some(tr!("status-draw")),
        },
    }
}

/// Asks for the click that takes the next step by hand.
pub fn invitation(place: Place) -> String {
    match place {
        Place::Store(_) => tr!("hand-click-store"),
        _ => tr!("hand-click-hole"),
    }
}

/// Where a click should have gone, to take the step `next` by hand, and why.
pub fn missed(next: Event, names: &Names) -> String {
    let store = |side| {
        let is_yours = names.is_you(side);
        if is_yours { "yours" } else { "theirs" }
    };
    match next {
        Event::Lift { hole, .. } => tr!("hand-missed-lift", hole),
        Event::Relay { hole, .. } => tr!("hand-missed-relay", hole),
        Event::Drop { hole, .. } => tr!("hand-missed-drop", hole),
        Event::Capture { hole, by, .. } => {
            let name = names.of(by);
            tr!("hand-missed-four", hole, store = store(by), name)
        }
        Event::LastSeeds { by, .. } => {
            tr!("hand-missed-last", store = store(by), name = names.of(by))
        }
        _ => tr!("story-step-forward"),
    }
}

/// Why a four that has been captured went to the player that it did.
pub fn why_a_four(rules: Rules, four: (Hole, Side, CaptureReason), names: &Names) -> String {
    let (hole, by, reason) = four;
    let why = match (rules.fours(), reason) {
        (Fours::Usual, CaptureReason::InPassing) => "passing",
        (Fours::Usual, CaptureReason::LastSeed) => "last",
        (Fours::Mover, _) => "mover",
        (Fours::Owner, _) => "owner",
    };
    tr!("four-why", why, hole, name = names.who(by))
}

/// For a person who has just won against this level.
pub fn beaten(level: Level) -> String {
    match level.harder() {
        Some(next) => tr!("result-beaten", level, next),
        None => tr!("result-beaten-strongest", level),
    }
}

/// Which game this is: its rules, and its place in a match.
pub fn occasion(state: &State) -> String {
    let (game, standing) = (state.play.game(), state.play.stage.shown_standing());
    let name = super::own_rules::rules_name(game.rules(), &state.rule_sets);
    match game.leg {
        _ if game.variation_start().is_some() => tr!("table-trying"),
        Some(leg) => text::match_line(leg, standing, &super::names(state)),
        None if game.rules().holes_to_win().is_some() => {
            tr!("card-round", game = name, round = standing.round)
        }
        None if game.rules() == Rules::default() => String::new(),
        None => name,
    }
}

pub struct Announcement {
    pub headline: String,
    pub why: String,
    pub winner: Option<Side>,
}

/// The result at the cursor. That of a whole match comes first.
pub fn result(game: &Game, names: &Names) -> Option<Announcement> {
    let standing = game.standing();
    let (Status::Over(outcome) | Status::RoundOver(outcome)) = standing.status() else {
        return None;
    };
    let sentence = text::outcome_sentence(standing, names)?;
    let mut result = Announcement {
        headline: sentence.what,
        why: sentence.why,
        winner: outcome.winner,
    };
    if let Some(leg) = game.leg {
        result.why = text::match_line(leg, standing, names);
        if let Some(of_match) = leg.result(standing) {
            let this_game = tr!("result-this-game", result = result.headline);
            result.headline = std::mem::replace(&mut result.why, this_game);
            result.winner = of_match.winner();
        }
    }
    Some(result)
}
