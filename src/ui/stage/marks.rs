//! What every board points at: the latest move, and a preview of the next.

use crate::playback::{Frame, Mark, Place, Playback};
use crate::record::{Action, Script, Standing};
use crate::rules::{BySide, CAPTURE_SEEDS, Event, Hole, Rules, Seeds, Side};
use crate::state::{Screen, Stage};
use crate::storage::Preview;
use crate::text::{self, story, tr};
use crate::ui::View;
use crate::ui::board::{Geometry, Overlay};

/// Marks each hole where `events` capture, and returns each player's total.
fn captures(rules: Rules, events: &[Event], overlay: &mut Overlay) -> BySide<Seeds> {
    let mut by_hole = vec![BySide::<Seeds>::default(); rules.hole_count()];
    for event in events {
        if let Event::Capture { hole, by, .. } = *event {
            by_hole[rules.index_of(hole)][by] += CAPTURE_SEEDS;
        }
    }
    for (hole, seeds) in rules.holes().zip(&by_hole) {
        for by in Side::BOTH.into_iter().filter(|&side| seeds[side] > 0) {
            let seeds = seeds[by];
            overlay.mark(hole, Mark::Four { by, seeds });
        }
    }
    BySide::from_fn(|side| by_hole.iter().map(|seeds| seeds[side]).sum())
}

/// What a move on show has done so far: its captures, its drops while it is stepped, and a pass.
fn under_way(playback: &Playback, frame: &Frame, overlay: &mut Overlay) {
    let script = playback.script();
    let rules = script.before.position.rules();
    if let Some(sowing) = frame.sowing.filter(|_| playback.is_stepped()) {
        overlay.count_lap(sowing.lap.from, frame.landed());
    }
    captures(rules, &script.events[..playback.done()], overlay);
    match script.events.get(playback.done()) {
        Some(&Event::Pass { side }) => overlay.mark(Place::Store(side), Mark::Pass),
        Some(Event::LastSeeds { .. }) if script.mover().is_some() => {
            for hole in rules.holes().filter(|&hole| frame.count(hole.into()) > 0) {
                overlay.mark(hole, Mark::Start);
            }
        }
        _ => {}
    }
}

/// The marks of a rule's example.
pub fn marks_of_example(playback: &Playback, frame: &Frame) -> Overlay {
    let mut overlay = Overlay::default();
    match playback.script().hole() {
        Some(hole) if playback.begun() == 0 => overlay.mark(hole, Mark::Start),
        _ => under_way(playback, frame, &mut overlay),
    }
    overlay
}

/// The move on show, or once it is over its captures and its two ends.
pub fn latest_move(view: &View, stage: &Stage, frame: &Frame, overlay: &mut Overlay) {
    let Some((playback, script)) = stage.playback().zip(stage.last_sowing()) else {
        return;
    };
    if !playback.is_finished() {
        return under_way(playback, frame, overlay);
    }
    // A screen that points at something of its own is not to be talked over.
    if !overlay.is_quiet() || script.after.to_move().is_none() {
        return;
    }
    captures(stage.game().rules(), &script.events, overlay);
    let is_a_game = view.state.exercise().is_none_or(|it| it.kind.is_game());
    if let (Action::Sow(start), Some(last)) = (script.action, script.laps.last())
        && is_a_game
    {
        overlay.mark(start, Mark::Start);
        overlay.word(start, tr!("board-began"));
        overlay.word(last.to, tr!("board-ended"));
    }
}

/// Shows and says what playing `hole` would do, as far as the setting allows.
pub fn preview(
    view: &View,
    geometry: &Geometry,
    standing: &Standing,
    hole: Hole,
    overlay: &mut Overlay,
) -> Option<String> {
    let (state, colors, rules) = (view.state, view.colors, geometry.rules);
    // A lesson or a quiz would give its answer away.
    let is_a_game = match state.nav.top() {
        Screen::Exercise(exercise) => exercise.kind.is_game(),
        _ => !state.settings.quizzes(),
    };
    if !is_a_game || state.settings.preview == Preview::Off {
        return None;
    }
    let script = Script::new(*standing, Action::Sow(hole)).ok()?;
    let mover = script.mover()?;
    let stops_early = state.settings.preview == Preview::FirstLap;
    let relay = script.laps.get(1).filter(|_| stops_early);
    let events = &script.events[..relay.map_or(script.events.len(), |lap| lap.lift)];
    let is_drop = |event: &&Event| matches!(event, Event::Drop { .. });
    let drops = events.iter().filter(is_drop).count();
    let accent = colors.wood_accent[mover];
    let end = rules.hole_after(hole, drops);
    overlay.arrow(geometry, hole, drops, accent);
    let relays = script.laps.iter().skip(1).take(rules.hole_count());
    for lap in relays.filter(|lap| lap.lift < events.len()) {
        overlay.mark(lap.from, Mark::Start);
    }
    overlay.mark(end, Mark::Flag);

    let names = story::names(state);
    let mut said = vec![match relay {
        Some(_) => tr!("preview-relay", hole, end),
        None => tr!("preview-ends", hole, end),
    }];
    let won = captures(rules, events, overlay);
    for side in [mover, mover.other()] {
        let (name, seeds) = (names.who(side), won[side]);
        said.extend((seeds > 0).then(|| tr!("preview-captures", name, seeds)));
    }
    let is_sweep = |event: &Event| matches!(event, Event::LastSeeds { .. });
    let sweep = events.iter().position(is_sweep);
    said.extend(sweep.map(|index| text::step_sentence(&script, index, &names).what));
    Some(said.join(" "))
}
