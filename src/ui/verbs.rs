//! Each verb's label and icon, for buttons and menus.

use super::widgets::Icon;
use crate::playback::{Speed, Transport};
use crate::record::Ending;
use crate::state::{Exercise, FileTask, Help, Kind, Phase, Screen, State, Verb};
use crate::storage::Preview;
use crate::text::tr;

pub fn icon(verb: Verb, state: &State) -> Option<Icon> {
    Some(match verb {
        Verb::Transport(Transport::Back) => Icon::StepBack,
        Verb::Leave if !matches!(state.screen, Screen::NewGame | Screen::TypePath) => {
            Icon::StepBack
        }
        Verb::Transport(Transport::Forward) => Icon::StepForward,
        Verb::Transport(Transport::PauseOrResume) if state.is_paused() => Icon::Resume,
        Verb::Transport(Transport::PauseOrResume) => Icon::Pause,
        Verb::Transport(Transport::NextLap) => Icon::NextLap,
        Verb::Transport(Transport::SkipToEnd) => Icon::SkipToEnd,
        Verb::Undo => Icon::Undo,
        Verb::Redo => Icon::Redo,
        Verb::Note => Icon::Note,
        Verb::CloseReview => Icon::Cross,
        Verb::Guess(side) => Icon::Player(side),
        _ => return None,
    })
}

pub fn speed_name(speed: Speed) -> String {
    match speed {
        Speed::Slow => tr!("speed-slow"),
        Speed::Normal => tr!("speed-normal"),
        Speed::Fast => tr!("speed-fast"),
        Speed::Faster => tr!("speed-faster"),
        Speed::Instant => tr!("speed-instant"),
    }
}

pub fn preview_name(preview: Preview) -> String {
    match preview {
        Preview::Off => tr!("preview-off"),
        Preview::FirstLap => tr!("preview-first-lap"),
        Preview::WholeMove => tr!("preview-whole-move"),
    }
}

pub fn screen_name(screen: Screen) -> String {
    match screen {
        Screen::Play => tr!("screen-play"),
        Screen::Classroom => tr!("screen-classroom"),
        Screen::NewGame => tr!("screen-new-game"),
        Screen::SetUp => tr!("screen-set-up"),
        Screen::Learn | Screen::Exercise => tr!("screen-learn"),
        Screen::Games => tr!("screen-games"),
        Screen::Rules => tr!("screen-rules"),
        Screen::Settings => tr!("screen-settings"),
        Screen::Keys => tr!("screen-keys"),
        Screen::About => tr!("screen-about"),
        Screen::TypePath => tr!("screen-type-path"),
    }
}

fn continue_label(exercise: &Exercise) -> String {
    match (exercise.next(), exercise.home()) {
        (Some(Kind::Drill { .. }), _) => tr!("continue-drill"),
        _ if exercise.phase == Phase::Failed => tr!("continue-try-again"),
        (Some(Kind::Lesson { task: 0, .. }), _) => tr!("continue-lesson"),
        (Some(Kind::Puzzle(_)), _) => tr!("continue-puzzle"),
        (Some(_), _) => tr!("continue-task"),
        (None, Screen::Play) => tr!("continue-game"),
        (None, _) => tr!("continue-finish"),
    }
}

pub fn label(verb: Verb, state: &State) -> String {
    let in_rounds = state.play.game().rules().holes_to_win().is_some();
    match verb {
        Verb::Show(screen) => screen_name(screen),
        Verb::Leave => tr!("verb-leave"),
        Verb::Transport(Transport::PauseOrResume) if state.is_paused() => tr!("verb-resume"),
        Verb::Transport(Transport::PauseOrResume) => tr!("verb-pause"),
        Verb::Transport(Transport::Forward) => tr!("verb-forward"),
        Verb::Transport(Transport::Back) => tr!("verb-back"),
        Verb::Transport(Transport::NextLap) => tr!("verb-next-lap"),
        Verb::Transport(Transport::SkipToEnd) => tr!("verb-skip"),
        Verb::Transport(Transport::Seek(_)) => tr!("verb-timeline"),
        Verb::BackAcrossMoves => tr!("verb-back-across"),
        Verb::StepByStep => tr!("verb-step-by-step"),
        Verb::Quiz => tr!("verb-quiz"),
        Verb::Guess(side) => state.names().of(side).to_owned(),
        Verb::NextPreview => tr!("verb-preview", value = preview_name(state.settings.preview)),
        Verb::NextSpeed => tr!("verb-speed", value = speed_name(state.settings.speed)),
        Verb::Flip => tr!("verb-flip"),
        Verb::ZoomIn => tr!("verb-zoom-in"),
        Verb::ZoomOut => tr!("verb-zoom-out"),
        Verb::ZoomReset => tr!("verb-zoom-reset"),
        Verb::Undo => tr!("verb-undo"),
        Verb::Redo => tr!("verb-redo"),
        Verb::GoToLatest => tr!("verb-latest"),
        Verb::ReplayGame => tr!("verb-replay-game"),
        Verb::StopReplay => tr!("verb-stop-replay"),
        Verb::End(Ending::Agreed) => tr!("verb-agree", round = in_rounds),
        Verb::End(Ending::Called) => tr!("verb-call", round = in_rounds),
        Verb::End(Ending::Resigned(side)) => tr!("verb-resign", name = state.play.names().of(side)),
        Verb::PlayOn => tr!("verb-play-on"),
        Verb::NextRound => tr!("verb-next-round"),
        Verb::Rematch => tr!("verb-rematch"),
        Verb::StartGame => tr!("verb-start-game"),
        Verb::StartSetUp {
            step_by_step: false,
        } => tr!("verb-play-from-here"),
        Verb::StartSetUp { step_by_step: true } => tr!("verb-step-from-here"),
        Verb::Note => tr!("verb-note"),
        Verb::Promote => tr!("verb-promote"),
        Verb::DeleteVariation => tr!("verb-delete-variation"),
        Verb::LetComputerPlay => tr!("verb-let-computer-play"),
        Verb::Hint
            if state
                .active_exercise()
                .is_some_and(|exercise| exercise.help != Help::None) =>
        {
            tr!("verb-show-hole")
        }
        Verb::Hint => tr!("verb-hint"),
        Verb::Values => tr!("verb-values", shown = state.play.values),
        Verb::ShowLine => tr!("verb-show-line"),
        Verb::TakeBack => tr!("verb-take-back"),
        Verb::KeepMove => tr!("verb-keep-move"),
        Verb::Review => tr!("verb-review"),
        Verb::CloseReview => tr!("verb-close-review"),
        Verb::CopyMoves => tr!("verb-copy-moves"),
        Verb::CopyPosition => tr!("verb-copy-position"),
        Verb::Paste => tr!("verb-paste"),
        Verb::File(FileTask::Open) => tr!("verb-open"),
        Verb::File(FileTask::SaveCopy) => tr!("verb-save-copy"),
        Verb::File(FileTask::Diagram) => tr!("verb-diagram"),
        Verb::File(FileTask::Sheet) => tr!("verb-sheet"),
        Verb::UseTypedPath => {
            let opening = state
                .file_request
                .as_ref()
                .is_some_and(|request| request.task == FileTask::Open);
            tr!("verb-use-path", open = opening)
        }
        Verb::Continue => state
            .active_exercise()
            .map_or_else(|| tr!("continue-task"), continue_label),
        Verb::StartCourse => tr!(
            "verb-start-course",
            begun = !state.progress.lessons.is_empty()
        ),
        Verb::FirstGame => tr!("verb-first-game"),
        Verb::DeclineCourse => tr!("verb-decline-course"),
        Verb::ResetProgress => tr!("verb-reset-progress"),
        Verb::DefaultSettings => tr!("verb-defaults"),
    }
}
