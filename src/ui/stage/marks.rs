//! What every board points at: the latest move, and a preview of the next.

use crate::playback::{Frame, Mark};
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

/// Where the move has captured so far, its drops while it is stepped, and its two ends once it is over.
pub fn latest_move(view: &View, stage: &Stage, frame: &Frame, overlay: &mut Overlay) {
    let Some((playback, script)) = stage.playback().zip(stage.last_sowing()) else {
        return;
    };
    let rules = stage.game().rules();
    // A screen that says something at a hole is not to be talked over.
    let is_quiet = overlay.is_quiet();
    if playback.is_finished() && script.after.to_move().is_none() {
        return;
    }
    if let Some(sowing) = frame.sowing.filter(|_| playback.is_stepped() && is_quiet) {
        overlay.count_lap(sowing.lap.from, frame.landed());
    }
    if is_quiet || !playback.is_finished() {
        captures(rules, &script.events[..playback.done()], overlay);
    }
    // An exercise has marks of its own for where a move began and ended.
    let is_a_game = view.state.exercise().is_none_or(|it| it.kind.is_game());
    if let (Action::Sow(start), Some(last)) = (script.action, script.laps.last())
        && is_a_game
        && playback.is_finished()
        && is_quiet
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
