//! Notices, remarks and refusals, in words.

use super::games::{heading, person};
use crate::learn::exercises::MAX_TASKS;
use crate::learn::progress::MAX_PLAYERS;
use crate::record::{ActionError, MAX_NOTE_BYTES, Status};
use crate::rules::MoveError;
use crate::state::{Notice, Refusal, Remark, State, Trouble};
use crate::storage::MAX_RULE_SETS;
use crate::text::{Worded, one_line, sharing, tr};

pub fn notice(notice: &Notice) -> String {
    let short = |title: &str| one_line(title, 60);
    match notice {
        Notice::Trouble(Trouble::File(problem)) => problem.to_string(),
        Notice::Trouble(Trouble::ClosingUnsaved) => tr!("notice-close-again"),
        Notice::Trouble(Trouble::NoFileManager(path)) => {
            tr!("notice-no-file-manager", path = path.display().to_string())
        }
        Notice::Trouble(Trouble::BrokenMessage { file, line }) => {
            tr!(
                "notice-broken-message",
                file = file.display().to_string(),
                line = *line
            )
        }
        Notice::Trouble(Trouble::Crash { cause, log }) => {
            let report = match log {
                Some(log) => tr!("crash-log", path = log.display().to_string()),
                None => tr!("start-details", details = cause),
            };
            tr!("crash-part", report = report)
        }
        Notice::Exported(path) => tr!("notice-exported", path = path.display().to_string()),
        Notice::GameDeleted(entry) => tr!("notice-deleted", title = short(&heading(entry))),
        Notice::VariationDeleted(_) => tr!("notice-variation-deleted"),
        Notice::PlayersRemoved(players) => match &players[..] {
            [(name, _)] => tr!("notice-removed", name = person(name)),
            _ => tr!("learners-removed", players = players.len()),
        },
        Notice::RuleSetRemoved(set) => tr!("notice-removed", name = short(set.name.as_str())),
        Notice::RuleSetChanged(set) => tr!("own-replaced", name = short(set.name.as_str())),
        Notice::SetOpened(title) => tr!("teach-set-opened", title = short(title)),
        Notice::SetReplaced(_, set) => tr!("teach-set-replaced", title = short(&set.title)),
        Notice::SetRemoved(_, set) => tr!("notice-removed", name = short(&set.title)),
        Notice::TaskRemoved(..) => tr!("teach-task-removed"),
        Notice::TaskAdded(title, number) => {
            tr!("teach-task-added", title = short(title), number = *number)
        }
        Notice::WordsReplaced(_) => tr!("teach-words-replaced"),
        Notice::TaskUnfinished(_) => tr!("teach-task-unfinished"),
        Notice::Defaults(_) => tr!("notice-defaults"),
    }
}

/// The word on what was just asked for, if there is one.
pub fn remark(state: &State) -> Option<String> {
    Some(match state.notices.remark.as_ref()? {
        Remark::Refused(why) => refusal(why, state),
        Remark::ComputerPlaysOn => tr!("remark-computer-plays-on"),
        Remark::NewVariation => tr!("remark-variation"),
        Remark::ValuesShown => tr!("remark-values"),
        Remark::CopiedMoves => tr!("remark-copied-moves"),
        Remark::CopiedPosition => tr!("remark-copied-position"),
        Remark::PastedMoves(taken) => sharing::pasted(taken, false),
        Remark::PastedGame(taken) => sharing::pasted(taken, true),
        Remark::NotPasted(error) => sharing::not_pasted(error),
        Remark::FirstNote(note) => super::game::note(note),
        Remark::OpenedCopy => tr!("remark-opened-copy"),
        Remark::Duplicated(title) => tr!("remark-duplicated", title = title),
    })
}

pub fn refusal(refusal: &Refusal, state: &State) -> String {
    let between_rounds = || matches!(state.play.game().standing().status(), Status::RoundOver(_));
    match refusal {
        &Refusal::Action(ActionError::Move(MoveError::NotOwned { hole, mover })) => {
            let names = super::names(state);
            tr!(
                "refuse-not-yours",
                hole = hole,
                mover = names.of(mover),
                owner = names.of(mover.other())
            )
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
        Refusal::NothingMoving => tr!("refuse-nothing-moving"),
        Refusal::NoEarlierStep => tr!("refuse-no-step-back"),
        Refusal::AnswerFirst => tr!("refuse-answer-first"),
        Refusal::ComputersTurn => tr!("refuse-computers-turn"),
        Refusal::ComputerResigning => tr!("refuse-computer-resigns"),
        Refusal::NothingToUndo => tr!("refuse-undo"),
        Refusal::NothingToRedo => tr!("refuse-redo"),
        Refusal::NoMoves => tr!("refuse-no-moves"),
        Refusal::NoSowing => tr!("refuse-no-sowing"),
        Refusal::NotOver => tr!("refuse-not-over"),
        Refusal::OnMainLine => tr!("refuse-main-line"),
        Refusal::NoHint => tr!("refuse-hint"),
        Refusal::NotesFull => tr!("refuse-notes-full", most = MAX_NOTE_BYTES),
        Refusal::ZoomLimit => tr!("refuse-zoom"),
        Refusal::AtDefaults => tr!("refuse-defaults"),
        Refusal::NoName => tr!("refuse-no-name"),
        Refusal::NameTaken => tr!("refuse-name-taken"),
        Refusal::TooManyPlayers => tr!("refuse-too-many-players", most = MAX_PLAYERS),
        Refusal::SameName => tr!("refuse-same-name"),
        Refusal::TaskError(flaw) => flaw.worded(),
        Refusal::SetFull => tr!("teach-set-full", most = MAX_TASKS),
        Refusal::NoTasks => tr!("teach-no-tasks"),
        Refusal::NoPath => tr!("refuse-no-path"),
    }
}
