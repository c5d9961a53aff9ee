//! Decides what the board points at: the last move, a hint, a lesson's marks, a preview.

use crate::record::{Action, Script, Standing};
use crate::rules::{CAPTURE_SEEDS, Event, Hole, Side};
use crate::state::{Advice, Screen, Stage, Wanted};
use crate::storage::Preview;
use crate::text::story::{self, Story};
use crate::text::{self, tr};
use crate::ui::View;
use crate::ui::board::{Badge, Geometry, Overlay};
use crate::ui::screens::mark_exercise;

pub fn overlay(view: &View, geometry: &Geometry, stage: &Stage, wanted: Wanted) -> Overlay {
    let state = view.state;
    let mut overlay = Overlay {
        playable: match wanted {
            Wanted::Move(side) => Some(side),
            Wanted::Nothing | Wanted::AnyHole => None,
        },
        secret: view.keeps_secrets(),
        ..Overlay::default()
    };
    if stage.showing().is_some() {
        return overlay;
    }
    if let Some(script) = stage.playback().map(|playback| playback.script())
        && let (Action::Sow(hole), Some(mover)) = (script.action, script.mover())
    {
        overlay.dashed_ring(hole, view.colors.wood_accent[mover]);
    }
    match state.nav.top() {
        Screen::Exercise(exercise) => mark_exercise(view, geometry, exercise, &mut overlay),
        _ => advice(view, &mut overlay),
    }
    overlay
}

fn advice(view: &View, overlay: &mut Overlay) {
    let (play, colors) = (&view.state.play, view.colors);
    if let Advice::Hint(hint) = &play.advice {
        match play.values {
            true => overlay.ring(hint.hole, colors.glow),
            false => overlay.tag(hint.hole, tr!("verb-hint"), colors.glow),
        }
    }
    if let Some(hint) = play.advice.analysis().filter(|_| play.values) {
        overlay
            .badges
            .extend(hint.values.iter().map(|&(hole, margin)| Badge {
                hole,
                text: margin.to_string().replace('-', "\u{2013}"),
                side: None,
                color: if hole == hint.hole {
                    colors.glow
                } else {
                    colors.on_wood
                },
            }));
    }
}

/// Shows what playing `hole` would do, as far as the setting allows. A lesson or a quiz shows nothing.
pub fn preview(
    view: &View,
    geometry: &Geometry,
    (standing, hole): (&Standing, Hole),
    overlay: &mut Overlay,
    story: &mut Story,
) {
    let (state, colors) = (view.state, view.colors);
    let wanted = state.nav.shows_play()
        && !state.settings.quizzes()
        && state.settings.preview != Preview::Off;
    let Some(script) = wanted
        .then(|| Script::new(*standing, Action::Sow(hole)).ok())
        .flatten()
    else {
        return;
    };
    let (Some(mover), Some(first)) = (script.mover(), script.laps.first()) else {
        return;
    };
    let relay = script
        .laps
        .get(1)
        .filter(|_| state.settings.preview == Preview::FirstLap);
    let events = &script.events[..relay.map_or(script.events.len(), |lap| lap.lift)];
    let drops = events
        .iter()
        .filter(|event| matches!(event, Event::Drop { .. }))
        .count();
    let (accent, end) = (
        colors.wood_accent[mover],
        geometry.rules.hole_after(first.from, drops),
    );
    overlay.arrow(geometry, hole, drops, accent);
    overlay.rings.retain(|ring| !ring.dashed);
    for lap in script
        .laps
        .iter()
        .skip(1)
        .filter(|lap| lap.lift < events.len())
        .take(geometry.rules.hole_count())
    {
        overlay.dashed_ring(lap.from, accent);
    }
    overlay.ring(end, colors.glow);

    let names = story::names(state);
    let mut said = vec![match relay {
        Some(_) => tr!("preview-relay", hole = hole, end = end),
        None => tr!("preview-ends", hole = hole, end = end),
    }];
    for side in [mover, mover.other()] {
        let fours_in = |hole| {
            let is_ours = |event: &&Event| matches!(event, Event::Capture { hole: at, by, .. } if *at == hole && *by == side);
            events.iter().filter(is_ours).count()
        };
        let mut total = 0;
        for (hole, seeds) in geometry
            .rules
            .holes()
            .map(|hole| (hole, fours_in(hole) * usize::from(CAPTURE_SEEDS)))
        {
            if seeds > 0 {
                total += seeds;
                overlay.badges.push(captured(view, hole, side, seeds));
            }
        }
        said.extend(
            (total > 0).then(|| tr!("preview-captures", name = names.of(side), seeds = total)),
        );
    }
    if let Some(index) = events
        .iter()
        .position(|event| matches!(event, Event::LastSeeds { .. }))
    {
        said.push(text::step_sentence(&script, index, &names).what);
    }
    story.aside.get_or_insert(said.join(" "));
}

fn captured(view: &View, hole: Hole, side: Side, seeds: usize) -> Badge {
    Badge {
        hole,
        text: format!("+{seeds}"),
        side: Some(side),
        color: view.colors.wood_accent[side],
    }
}
