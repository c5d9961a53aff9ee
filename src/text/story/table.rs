//! How the game in play stands, and how it came out.

use crate::playback::{Frame, Place};
use crate::record::Status;
use crate::rules::Side;
use crate::state::{Play, State};
use crate::text::{self, Names, tr};

/// As far as `frame` has shown it.
pub fn still_to_win(play: &Play, frame: &Frame) -> Option<String> {
    let (standing, rules) = (play.stage.shown_standing(), play.game().rules());
    standing.to_move()?;
    let won: usize = Side::BOTH
        .map(|side| frame.count(Place::Store(side)))
        .iter()
        .sum();
    let open = usize::from(rules.total_seeds() - rules.starters_seeds());
    Some(tr!(
        "table-to-win",
        seeds = open.saturating_sub(won),
        last = rules.starters_seeds(),
        starter = Names::new(&play.game().players).of(standing.position.starter()),
    ))
}

/// What is still to win, and which game this is.
pub fn stakes(state: &State, frame: &Frame) -> String {
    let play = &state.play;
    let (game, standing) = (play.game(), play.stage.shown_standing());
    let (names, rules) = (Names::new(&game.players), game.rules());
    let mut parts = Vec::from_iter(still_to_win(play, frame));
    let name = super::own_rules::rules_name(rules, &state.rule_sets);
    parts.push(match game.leg {
        _ if game.variation_start().is_some() => tr!("table-trying"),
        Some(leg) => text::match_line(leg, standing, &names),
        None if rules.holes_to_win().is_some() => {
            tr!("card-round", game = name, round = standing.round)
        }
        None => name,
    });
    parts.join("  ·  ")
}

pub struct Announcement {
    pub headline: String,
    pub why: String,
    pub winner: Option<Side>,
}

/// The result at the cursor. That of a whole match comes first.
pub fn result(play: &Play) -> Option<Announcement> {
    let (game, standing) = (play.game(), play.game().standing());
    let (Status::Over(outcome) | Status::RoundOver(outcome)) = standing.status() else {
        return None;
    };
    let names = Names::new(&game.players);
    let sentence = text::outcome_sentence(standing, &names)?;
    Some(
        match game.leg.map(|leg| {
            (
                text::match_line(leg, standing, &names),
                leg.result(standing),
            )
        }) {
            Some((so_far, None)) => Announcement {
                headline: sentence.what,
                why: so_far,
                winner: outcome.winner,
            },
            Some((headline, Some(result))) => Announcement {
                headline,
                why: tr!("result-this-game", result = sentence.what),
                winner: result.winner(),
            },
            None => Announcement {
                headline: sentence.what,
                why: sentence.why,
                winner: outcome.winner,
            },
        },
    )
}

/// How the two players stand against each other: who, the games won, and the rest.
pub fn standing(state: &State) -> Option<[String; 3]> {
    let (standing, names) = (
        state.standing.head_to_head()?,
        Names::new(&state.play.game().players),
    );
    // Each level of the computer has a standing of its own.
    let name = |side| match state.play.game().players[side].computer {
        Some(level) => tr!("bar-computer", level = text::level_name(level)),
        None => names.of(side).to_owned(),
    };
    let (wins, seeds) = (standing.wins, standing.seeds);
    Some([
        tr!(
            "result-so-far",
            south = name(Side::South),
            north = name(Side::North)
        ),
        tr!("standings-score", ours = wins.south, theirs = wins.north),
        tr!(
            "result-draws-and-seeds",
            draws = standing.draws,
            south = seeds.south,
            north = seeds.north
        ),
    ])
}
