//! The story of the game in play.

use super::{Story, Tone};
use crate::learn::Topic;

use crate::record::{Action, Ending, Status};
use crate::rules::{MOVES_TO_CALL, Side};
use crate::state::{Advice, Destination, Flow, Play, PlayCommand, State, Verb};
use crate::text::{self, Names, coach, lessons, tr};

/// The count of moves without a capture shows from here on.
const COUNT_MATTERS: u32 = 30;

/// More characters than any screen has room for. Laying out all of a long note takes seconds.
const NOTE_IN_VIEW: usize = 2000;

pub fn story(state: &State) -> Story {
    let (play, names) = (&state.play, super::names(state));
    let mut story = Story::of_stage(&play.stage, &names, play.keeps_secrets());
    if play.stage.showing().is_some() {
        quiz(play, &names, &mut story);
    } else {
        at_rest(state, &names, &mut story);
    }
    if let Some((question, guess)) = play.quiz.as_ref().and_then(|quiz| quiz.answered) {
        let (tone, said) = match guess {
            None => (Tone::Plain, lessons::answer(&question, &names)),
            Some(guess) if guess == question.answer => {
                (Tone::Good, lessons::feedback(&question, guess, &names))
            }
            Some(guess) => (Tone::Bad, lessons::feedback(&question, guess, &names)),
        };
        story.tone = tone;
        if play.stage.showing().is_some() && play.question().is_none() {
            story.aside = Some(said);
        } else {
            story.caption = tr!("story-last-answer", said = said);
        }
    }
    if play.flow == Flow::Replaying {
        story.offers = vec![PlayCommand::StopReplay.into()];
    }
    story
}

fn quiz(play: &Play, names: &Names, story: &mut Story) {
    if let Some(question) = play.question() {
        story.say(lessons::question(question, names));
        if play.asks_for_a_side() {
            story.offers = Side::BOTH
                .map(|side| PlayCommand::Guess(side).into())
                .to_vec();
        }
    }
}

fn at_rest(state: &State, names: &Names, story: &mut Story) {
    let (play, game) = (&state.play, state.play.game());
    let standing = game.standing();
    let last_step = story.headline.clone();
    story.caption = caption(play, names);
    match standing.status() {
        Status::ToMove(mover) if game.depth() == 0 => first_move(state, names.of(mover), story),
        Status::ToMove(_) => {}
        Status::RoundOver(_) | Status::Over(_) => {
            if let Some(result) = text::outcome_sentence(standing, names) {
                story.tell(result);
            }
            let tally = text::tally_line(game.tally_with_result(), names)
                .filter(|_| standing.outcome().is_some());
            let parts = [
                Some(last_step).filter(|step| !step.is_empty()),
                tally.filter(|_| game.tally != Default::default()),
            ];
            story.caption = parts.into_iter().flatten().collect::<Vec<_>>().join("  ");
            story.offers = match standing.outcome() {
                // `offers` has what can be done with a variation.
                Some(_) if game.variation_start().is_some() => Vec::new(),
                Some(_) => vec![PlayCommand::Rematch.into(), PlayCommand::Review.into()],
                None => vec![PlayCommand::NextRound.into()],
            };
        }
    }
    if !game.here().note.trim().is_empty() {
        let note = text::one_line(&game.here().note, NOTE_IN_VIEW);
        (story.detail, story.topic) = (tr!("story-note", note = note), None);
    }
    if story.offers.is_empty() {
        story.offers = offers(play);
    }
    if let Some(leader) = play.runaway_leader() {
        let (score, left) = (
            standing.position.score_if_stopped(),
            standing.position.still_to_win(),
        );
        let detail = tr!(
            "story-cannot-be-caught-why",
            high = score[leader],
            low = score[leader.other()],
            last = game.rules().starters_seeds(),
            left = left,
        );
        story.say((
            tr!("story-cannot-be-caught", name = names.of(leader)),
            detail,
        ));
        (story.topic, story.offers) = (
            Some(Topic::Stopping),
            vec![
                PlayCommand::End(Ending::Agreed).into(),
                PlayCommand::PlayOn.into(),
            ],
        );
    }
    advice(play, names, story);
}

fn caption(play: &Play, names: &Names) -> String {
    let (game, standing) = (play.game(), play.game().standing());
    let mut parts = Vec::new();
    parts.extend(
        standing
            .to_move()
            .map(|side| tr!("story-to-move", name = names.of(side))),
    );
    if standing.quiet_moves >= COUNT_MATTERS {
        parts.push(tr!(
            "story-quiet-moves",
            moves = standing.quiet_moves,
            needed = MOVES_TO_CALL
        ));
    }
    parts.extend(match play.stage.playback() {
        Some(playback) => text::move_summary(playback.script(), names),
        None => text::tally_line(game.tally, names),
    });
    parts.join("  ·  ")
}

fn first_move(state: &State, mover: &str, story: &mut Story) {
    let game = state.play.game();
    story.say(match state.play.computer_to_move() {
        Some(_) => (tr!("story-computer-begins", name = mover), tr!("story-aim")),
        None => (tr!("story-begin", name = mover), tr!("story-aim")),
    });
    if !state.progress.course_offered && game.is_at_end() {
        story.detail = tr!("story-course-offer");
        story.offers = vec![
            Destination::NextLesson.into(),
            PlayCommand::DeclineCourse.into(),
        ];
    }
}

fn offers(play: &Play) -> Vec<Verb> {
    let game = play.game();
    // Every seed counts in a round, so stopping one is allowed but never suggested.
    let can_call = game.rules().holes_to_win().is_none()
        && game.standing().after(Action::End(Ending::Called)).is_ok();
    let stalled = play.computer_to_move().is_some() && !play.computer_will_move();
    if game.variation_start().is_some() {
        return vec![
            PlayCommand::Promote.into(),
            PlayCommand::DeleteVariation.into(),
        ];
    }
    let wanted = [
        (
            !game.is_at_end() && !play.computer_will_move(),
            PlayCommand::GoToLatest.into(),
        ),
        (stalled, PlayCommand::LetComputerPlay.into()),
        (
            can_call && game.is_at_end(),
            PlayCommand::End(Ending::Called).into(),
        ),
    ];
    wanted
        .into_iter()
        .filter_map(|(wanted, verb)| wanted.then_some(verb))
        .collect()
}

fn advice(play: &Play, names: &Names, story: &mut Story) {
    let (game, standing) = (play.game(), play.game().standing());
    let before = game
        .here()
        .parent()
        .map(|parent| &game.tree()[parent].standing);
    match (&play.advice, before, play.mistake_in_view()) {
        (Advice::HintWanted, ..) => story.say((tr!("story-hint-coming"), String::new())),
        (Advice::Hint(hint), ..) => {
            story.say(coach::hint_sentence(standing, hint, names));
            story.offers = vec![PlayCommand::ShowLine.into(), PlayCommand::Values.into()];
        }
        (Advice::Warning(mistake), Some(before), _) => {
            story.say(coach::mistake_sentence(before, mistake, names));
            story.offers = vec![PlayCommand::TakeBack.into(), PlayCommand::KeepMove.into()];
        }
        (.., Some((before, mistake))) => story.say(coach::mistake_sentence(before, mistake, names)),
        _ => {}
    }
}
