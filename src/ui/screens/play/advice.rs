//! The coach's marks on the board.

use crate::playback::Mark;
use crate::state::{Advice, Play};
use crate::ui::board::Overlay;
use crate::ui::tr;

pub fn mark(play: &Play, overlay: &mut Overlay) {
    if let Some(four) = play.four_in_view() {
        overlay.mark(four.hole, Mark::four(four.by));
    }
    if !play.stage.is_at_rest() || play.watching.is_some() {
        return;
    }
    match &play.advice {
        Advice::Hint(hint) => overlay.mark(hint.values.best, Mark::Hand),
        // The moves are marked only on the board that they were chosen from.
        Advice::Study(study) if study.tried.is_none() => {
            let played = study.mistake.played();
            overlay.mark(played, Mark::Cross);
            overlay.word(played, tr!("tag-played"));
            if study.shows_better {
                let better = study.mistake.lines.better.first();
                overlay.mark(better, Mark::Tick);
                overlay.word(better, tr!("tag-better"));
            }
        }
        _ => {}
    }
    if let Some(hint) = play.advice.analysis().filter(|_| play.values) {
        for &(hole, margin) in &hint.values.margins {
            overlay.word(hole, margin.to_string().replace('-', "\u{2013}"));
        }
    }
}
