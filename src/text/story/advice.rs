//! What the coach says in a game, and what it offers to do.

use super::Story;
use super::game::{note, only_wanted};
use crate::search::Line;
use crate::state::{Advice, Play, PlayCommand, Study};
use crate::text::{self, Names, coach, tr};

pub fn tell(play: &Play, names: &Names, story: &mut Story) {
    let others = match &play.advice {
        Advice::None | Advice::Values(_) | Advice::Judging => return,
        Advice::AskedToFinish => {
            story.aside = Some(tr!("table-asking"));
            return;
        }
        Advice::HintWanted => return story.say((tr!("story-hint-coming"), String::new())),
        Advice::Hint(hint) => {
            story.say(coach::hint_sentence(hint, names));
            story.outlook = coach::alike_sentence(hint).unwrap_or_default();
            only_wanted([(play.watching.is_some(), PlayCommand::StopWatching)])
        }
        Advice::Warning(study) | Advice::Study(study) => {
            story.say(study_sentences(study, names));
            let written = play.game().tree()[play.selected()].note.trim();
            if !written.is_empty() {
                story.outlook = note(written);
            }
            study_offers(play, study)
        }
    };
    let watch = |line: &Line| PlayCommand::Watch(line.first());
    story.offers = play.lines().into_iter().map(watch).chain(others).collect();
    // Whoever has found a better move is ready for the next mistake.
    if play.study().is_some_and(Study::is_mended) {
        let is_next = |offer: &PlayCommand| *offer == PlayCommand::NextMistake;
        story.offers.sort_by_key(|offer| !is_next(offer));
    }

    let Some(watching) = &play.watching else {
        return;
    };
    let line = &watching.line;
    story.caption.clear();
    if let Some(study) = play.study().filter(|study| !study.has_a_better_try())
        && let Some(lines) = study.comparison().filter(|lines| lines.better == *line)
    {
        story.headline = coach::better_with_reason(lines, names);
    }
    if watching.is_over() {
        story.detail = coach::totals(line, names);
        // What has been seen is no longer the thing to do.
        story.offers.sort_by_key(|offer| *offer == watch(line));
    } else {
        story.detail = coach::so_far(line, watching.number(), watching.captured(), names);
        story.offers = vec![PlayCommand::StopWatching];
    }
}

fn study_offers(play: &Play, study: &Study) -> Vec<PlayCommand> {
    let is_warning = matches!(play.advice, Advice::Warning(_));
    let is_mended = study.is_mended();
    let has_computer = play.computer_seated().is_some();
    let has_next = !is_warning && play.next_mistake().is_some();
    let may_retry = !is_warning && !is_mended && !play.awaits_a_try();
    only_wanted([
        (is_warning, PlayCommand::TakeBack),
        (is_warning, PlayCommand::KeepMove),
        (may_retry, PlayCommand::Retry),
        (study.keeps_back_the_better(), PlayCommand::ShowBetter),
        (has_next, PlayCommand::NextMistake),
        (is_mended && has_computer, PlayCommand::LetComputerPlay),
    ])
}

/// What went wrong or right and why, and beneath it the difference in seeds.
fn study_sentences(study: &Study, names: &Names) -> (String, String) {
    let (name, played) = (names.who(study.mistake.mover), study.mistake.played());
    let opening = match &study.tried {
        Some(tried) => match tried.verdict() {
            Some(verdict) => coach::retry_sentence(verdict, tried.hole),
            None => return (tr!("retry-weighing", hole = tried.hole), String::new()),
        },
        None if study.is_asking => return (tr!("study-question", hole = played), tr!("study-how")),
        None => tr!("line-played", name, hole = played),
    };
    let Some(lines) = study.comparison() else {
        return (opening, String::new());
    };
    if study.has_a_better_try() {
        let reason = coach::what_is_gained(lines, names);
        let difference = tr!("difference-to-game", seeds = lines.difference(), played);
        return (opening, text::sentences([reason, Some(difference)]));
    }
    let (reason, how) = coach::what_is_lost(lines, names);
    let difference = coach::difference(lines, study.shows_better);
    (
        text::sentences([Some(opening), reason]),
        text::sentences([how, Some(difference)]),
    )
}
