//! Notices and refusals, in words.

use super::games::{heading, person};
use crate::learn::exercises::MAX_TASKS;
use crate::learn::progress::MAX_PLAYERS;
use crate::record::{ActionError, MAX_NOTE_BYTES, Status};
use crate::rules::MoveError;
use crate::state::{
    Crash, Notice, PlayCommand, Refusal, SettingsCommand, ShareCommand, State, Verb,
};
use crate::storage::MAX_RULE_SETS;
use crate::text::teaching::joining;
use crate::text::{Worded, one_line, sentences, sharing, tr};

pub fn notice(notice: &Notice, state: &State) -> String {
    let short = |title: &str| one_line(title, 60);
    match notice {
        Notice::Refused(why) => refusal(why, state),
        Notice::File(problem) => problem.to_string(),
        Notice::ClosingUnsaved => tr!("notice-close-again"),
        Notice::NoFileManager(path) => tr!("notice-no-file-manager", path),
        Notice::BrokenMessage(file, line) => {
            tr!("notice-broken-message", file, line)
        }
        Notice::Crash(crash) => tr!("crash-part", report = crash_report(crash)),
        Notice::OriginalKept(path) => tr!("notice-original-kept", path),
        Notice::Exported(path) => tr!("notice-exported", path),
        Notice::Done(Verb::Settings(SettingsCommand::Defaults)) => tr!("notice-defaults"),
        Notice::Done(Verb::Settings(SettingsCommand::Mute)) => match state.settings.muted {
            true => tr!("remark-sound-off"),
            false => tr!("remark-sound-on"),
        },

        Notice::NewVariation => tr!("remark-variation"),
        Notice::VariationDeleted => tr!("notice-variation-deleted"),
        Notice::ComputerPlaysOn => tr!("remark-computer-plays-on"),
        Notice::Done(Verb::Play(PlayCommand::Values)) => tr!("remark-values"),
        Notice::CopiedMoves { try_from, has_more } => sharing::copied(*try_from, *has_more),
        Notice::Done(Verb::Share(ShareCommand::CopyPosition)) => tr!("remark-copied-position"),
        Notice::Done(_) => tr!("note-done"),
        Notice::PastedMoves(taken) => sharing::pasted(taken, false),
        Notice::PastedGame(taken) => sharing::pasted(taken, true),
        Notice::NotPasted(error) => sharing::not_pasted(error),
        Notice::OpenedCopy => tr!("remark-opened-copy"),
        Notice::FirstNote(note) => super::game::note(note),

        Notice::GameDeleted(entry) => tr!("notice-deleted", title = short(&heading(entry))),
        Notice::Duplicated(title) => tr!("remark-duplicated", title),
        Notice::Removed(name) => tr!("notice-removed", name = short(name)),
        Notice::RuleSetChanged(name) => tr!("own-replaced", name = short(name.as_str())),

        Notice::Joined(changes, saved_as) => {
            let saved = saved_as.as_ref().map(|path| tr!("notice-exported", path));
            sentences([Some(joining::joined(changes)), saved])
        }
        Notice::ClassChanged { put_away, in_use } => {
            joining::class_changed(put_away, in_use.as_ref())
        }
        Notice::PupilBack(name) => tr!("classes-pupil-is-back", name = person(name)),
        Notice::UnsavedCopied(path, files) => {
            tr!("notice-rescued", path, files)
        }
        Notice::PlayerRemoved(name) => tr!("notice-removed", name = person(name)),
        Notice::PlayersJoined(from, to) => match from.is_given() {
            true => tr!("learners-joined", from = person(from), to = person(to)),
            false => tr!("learners-took-nameless", name = person(to)),
        },

        Notice::SetOpened(title, stale) => {
            let opened = tr!("teach-set-open", title = short(title));
            sentences([Some(opened), joining::stale_marks(*stale)])
        }
        Notice::TaskAdded(title, number) => {
            tr!("teach-task-added", title = short(title), number)
        }
        Notice::TaskUnfinished => tr!("teach-task-unfinished"),
        Notice::NewAnswer => tr!("teach-new-answer"),
        Notice::NewBoard => tr!("teach-new-board"),
    }
}

/// Where to find what happened.
pub fn crash_report(crash: &Crash) -> String {
    match &crash.log {
        Some(path) => tr!("crash-log", path),
        None => tr!("start-details", details = crash.cause),
    }
}

/// The word on what was just asked for, if there is one.
pub fn remark(state: &State) -> Option<String> {
    Some(notice(state.notices.remark()?, state))
}

pub fn refusal(refusal: &Refusal, state: &State) -> String {
    let between_rounds = || matches!(state.play.game().standing().status(), Status::RoundOver(_));
    match refusal {
        &Refusal::Action(ActionError::Move(MoveError::NotOwned { hole, mover })) => {
            let names = super::names(state);
            let (mover, owner) = (names.who(mover), names.of(mover.other()));
            tr!("refuse-not-yours", hole, mover, owner)
        }
        Refusal::Action(ActionError::Move(MoveError::Over)) if between_rounds() => {
            tr!("refuse-round-over")
        }
        Refusal::Action(error) => error.worded(),
        Refusal::Position(error) => error.worded(),
        Refusal::Rules(error) => super::own_rules::refusal(error),
        Refusal::RuleSetsFull => tr!("own-full", most = MAX_RULE_SETS),
        Refusal::OtherScreen => tr!("refuse-not-on-board"),
        Refusal::NotNow => tr!("refuse-not-now"),
        Refusal::MoveUnderWay => tr!("refuse-wait"),
        Refusal::AnswerFirst => tr!("refuse-answer-first"),
        Refusal::NotThere(next) => super::table::missed(*next, &super::names(state)),
        Refusal::ComputersTurn => tr!("refuse-computers-turn"),
        Refusal::NothingToUndo => tr!("refuse-undo"),
        Refusal::NothingToRedo => tr!("refuse-redo"),
        Refusal::NoMoves => tr!("refuse-no-moves"),
        Refusal::NoHint => tr!("refuse-hint"),
        Refusal::NotesFull => tr!("format-notes-full", most = MAX_NOTE_BYTES),
        Refusal::ZoomLimit => tr!("refuse-zoom"),
        Refusal::NoName => tr!("refuse-no-name"),
        Refusal::NoClassName => tr!("classes-name-first"),
        Refusal::Unanswered => tr!("join-answer-first"),
        Refusal::NoPupils => tr!("refuse-no-pupils"),
        Refusal::NoColumn => tr!("refuse-no-column"),
        Refusal::ListTooLong => tr!("refuse-list-too-long", most = MAX_PLAYERS),
        Refusal::NameTaken => tr!("refuse-name-taken"),
        Refusal::TooManyPlayers => tr!("refuse-too-many-players", most = MAX_PLAYERS),
        Refusal::WhoIsIt => tr!("refuse-who-is-it"),
        Refusal::Undecided => tr!("refuse-undecided"),
        Refusal::SameName => tr!("refuse-same-name"),
        Refusal::TaskError(flaw) => flaw.worded(),
        Refusal::SetFull => tr!("teach-set-full", most = MAX_TASKS),
        Refusal::NoTasks => tr!("teach-no-tasks"),
    }
}
