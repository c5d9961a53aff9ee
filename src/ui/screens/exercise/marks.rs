//! What an exercise points at on its board.

use crate::learn::course::{Goal, Mark};
use crate::state::ExerciseScreen;
use crate::state::exercise::{Help, Kind, Phase};
use crate::text::tr;
use crate::ui::View;
use crate::ui::board::{Geometry, Overlay};

pub fn mark(view: &View, geometry: &Geometry, exercise: &ExerciseScreen, overlay: &mut Overlay) {
    let (glow, rules, attempt) = (view.colors.glow, geometry.rules, &exercise.attempt);
    let (phase, last) = (attempt.phase(), attempt.stage.last_sowing());
    let mut tag = |hole, text, color| overlay.tag(hole, text, color);
    if let Some(hole) = attempt.pointed {
        tag(hole, tr!("badge-you"), view.colors.on_wood);
    }
    let mut marks = Vec::new();
    match (phase, &exercise.kind) {
        (Phase::Asking, Kind::Drill(drill)) => tag(drill.question.hole, tr!("badge-start"), glow),
        (_, Kind::Drill(drill)) => tag(drill.question.answer, tr!("badge-end"), glow),
        (Phase::Asking | Phase::Failed, Kind::Lesson(at)) if attempt.played.is_empty() => {
            marks.clone_from(&at.task().marks);
        }
        (Phase::Failed | Phase::Explaining(_), _) => {
            let ended = last.filter(|script| script.after.to_move().is_some());
            if let Some(lap) = ended.and_then(|script| script.laps.last()) {
                tag(lap.to, tr!("badge-end"), view.colors.on_wood);
            }
        }
        _ => {}
    }
    if let (Phase::Asking, Kind::Lesson(at)) = (phase, &exercise.kind)
        && let [Goal::EndsIn(hole)] = at.task().goals(&attempt.played)
        && marks.is_empty()
    {
        tag(*hole, tr!("badge-end"), glow);
    }
    if phase == Phase::Asking
        && attempt.help == Help::Hole
        && let Some(hole) = exercise.good_hole()
    {
        tag(hole, tr!("verb-hint"), glow);
    }
    for mark in marks {
        match mark {
            // A solid ring invites a click, so a hole that is only to be looked at gets a dashed one.
            Mark::Hole(hole) if attempt.stage.game().start().moves().eq([hole]) => {
                overlay.ring(hole, glow)
            }
            Mark::Hole(hole) => overlay.dashed_ring(hole, glow),
            Mark::Arrow(from, to) => {
                let steps = (rules.index_of(to) + rules.hole_count() - rules.index_of(from) - 1)
                    % rules.hole_count()
                    + 1;
                overlay.arrow(geometry, from, steps, glow);
            }
            Mark::Store(side) => overlay.stores.push(side),
        }
    }
}
