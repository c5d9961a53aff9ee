//! What buttons, menus and screens are called.

use crate::playback::{Speed, Transport};
use crate::record::Ending;
use crate::state::{
    Destination, EditorCommand, PlayCommand, Screen, SettingsCommand, ShareCommand, StageCommand,
    State, TeachCommand, Verb,
};
use crate::storage::Preview;
use crate::text::{Names, tr};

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

/// `None` for a command that only its own screen offers, in its own words.
pub fn label(verb: &Verb, state: &State) -> Option<String> {
    match (verb, state.nav.top()) {
        (Verb::Back, _) => Some(tr!("verb-leave")),
        (Verb::Go(destination), _) => going(*destination),
        (Verb::Settings(command), _) => setting(*command),
        (Verb::Share(command), _) => Some(sharing(command)),
        (Verb::Stage(command), _) => stepping(*command, state),
        (Verb::Teach(TeachCommand::MakeExercise), _) => Some(tr!("teach-make-exercise")),
        (Verb::Play(command), _) => playing(command, state),
        (Verb::Exercise(command), Screen::Exercise(exercise)) => {
            Some(super::exercise::label(*command, exercise))
        }
        (Verb::Editor(EditorCommand::Undo), _) => Some(tr!("verb-undo")),
        _ => None,
    }
}

fn going(destination: Destination) -> Option<String> {
    Some(match destination {
        Destination::Play => tr!("screen-play"),
        Destination::Classroom => tr!("screen-classroom"),
        Destination::NewGame => tr!("screen-new-game"),
        Destination::FirstGame => tr!("verb-first-game"),
        Destination::PlayFriend => tr!("first-friend"),
        Destination::PlayComputer => tr!("first-computer"),
        Destination::Players => tr!("screen-players"),
        Destination::SetUp => tr!("screen-set-up"),
        Destination::OwnRules(_) => tr!("rules-change"),
        Destination::Learn => tr!("screen-learn"),
        Destination::NextLesson => tr!("first-learn"),
        Destination::Games => tr!("screen-games"),
        Destination::Rules => tr!("screen-rules"),
        Destination::Teachers => tr!("teach-title"),
        Destination::Tour => tr!("teach-tour"),
        Destination::Settings => tr!("screen-settings"),
        Destination::Keys => tr!("screen-keys"),
        Destination::About => tr!("screen-about"),
        Destination::LearnPage(_)
        | Destination::Learners
        | Destination::Drill
        | Destination::Mistake(_)
        | Destination::Lesson(_)
        | Destination::Puzzle(_)
        | Destination::Rule(_) => return None,
    })
}

fn setting(command: SettingsCommand) -> Option<String> {
    Some(match command {
        SettingsCommand::Set(_) => return None,
        SettingsCommand::StepByStep => tr!("verb-step-by-step"),
        SettingsCommand::Quiz => tr!("verb-quiz"),
        SettingsCommand::NextPreview => tr!("settings-preview"),
        SettingsCommand::FaceToFace => tr!("verb-face-to-face"),
        SettingsCommand::Flip => tr!("verb-flip"),
        SettingsCommand::ZoomIn => tr!("verb-zoom-in"),
        SettingsCommand::ZoomOut => tr!("verb-zoom-out"),
        SettingsCommand::ZoomReset => tr!("verb-zoom-reset"),
        SettingsCommand::Defaults => tr!("verb-defaults"),
    })
}

fn sharing(command: &ShareCommand) -> String {
    match command {
        ShareCommand::Open => tr!("verb-open"),
        ShareCommand::SaveCopy => tr!("verb-save-copy"),
        ShareCommand::Diagram => tr!("paper-print-position"),
        ShareCommand::Sheet => tr!("paper-print-move"),
        ShareCommand::PrintGame => tr!("paper-print-game"),
        ShareCommand::Print(_) => tr!("teach-print"),
        ShareCommand::CopyPosition => tr!("verb-copy-position"),
        ShareCommand::Paste => tr!("verb-paste"),
    }
}

fn stepping(command: StageCommand, state: &State) -> Option<String> {
    let paused = state.stage().is_some_and(|(stage, _)| stage.is_paused());
    Some(match command {
        StageCommand::Transport(Transport::PauseOrResume) if paused => tr!("verb-resume"),
        StageCommand::Transport(Transport::PauseOrResume) => tr!("verb-pause"),
        StageCommand::Transport(Transport::Forward) => tr!("verb-forward"),
        StageCommand::Transport(Transport::Back) => tr!("verb-back"),
        StageCommand::Transport(Transport::NextLap) => tr!("verb-next-lap"),
        StageCommand::Transport(Transport::SkipToEnd) => tr!("verb-skip"),
        StageCommand::Transport(Transport::Seek(_)) => tr!("verb-timeline"),
        StageCommand::BackAcrossMoves => tr!("verb-back-across"),
        StageCommand::Hole(_) | StageCommand::Key(_) | StageCommand::Wood => return None,
    })
}

fn playing(command: &PlayCommand, state: &State) -> Option<String> {
    let game = state.play.game();
    let name = |side| Names::new(&game.players).of(side).to_owned();
    Some(match *command {
        PlayCommand::Undo => tr!("verb-undo"),
        PlayCommand::Redo => tr!("verb-redo"),
        PlayCommand::ReplayGame => tr!("verb-replay-game"),
        PlayCommand::StopReplay => tr!("verb-stop-replay"),
        PlayCommand::Guess(side) => name(side),
        PlayCommand::End(Ending::OnHoles) => tr!("verb-stop-on-holes"),
        PlayCommand::Finish | PlayCommand::End(Ending::Agreed | Ending::Called) => {
            tr!("verb-finish")
        }
        PlayCommand::End(Ending::Resigned(side)) => tr!("verb-resign", name = name(side)),
        PlayCommand::PlayInstead(_) => tr!("verb-play-on"),
        PlayCommand::NextMistake => tr!("verb-next-mistake"),
        PlayCommand::Moves => tr!("verb-moves"),
        PlayCommand::ShowHow if state.play.showing_how => tr!("note-done"),
        PlayCommand::ShowHow => tr!("verb-show-how"),
        PlayCommand::FinalBoard if state.play.shows_result() => tr!("verb-final-board"),
        PlayCommand::FinalBoard => tr!("verb-result"),
        PlayCommand::RematchAt(level) => {
            tr!("verb-try-level", level = crate::text::level_name(level))
        }
        PlayCommand::NextRound => tr!("verb-next-round"),
        PlayCommand::Rematch => {
            let starter = name(game.start().starter().other());
            match game
                .leg
                .is_some_and(|leg| leg.result(game.tree().main_end()).is_none())
            {
                true => tr!("verb-second-game", name = starter),
                false => tr!("verb-play-again", name = starter),
            }
        }
        PlayCommand::Note => tr!("verb-note"),
        PlayCommand::Promote => tr!("verb-promote"),
        PlayCommand::DeleteVariation => tr!("verb-delete-variation"),
        PlayCommand::LetComputerPlay => tr!("verb-let-computer-play"),
        PlayCommand::Hint => tr!("verb-hint"),
        PlayCommand::Values => tr!("verb-values", shown = state.play.values),
        PlayCommand::ShowLine => tr!("verb-show-line"),
        PlayCommand::Retry => tr!("continue-try-again"),
        PlayCommand::TakeBack => tr!("verb-take-back"),
        PlayCommand::KeepMove => tr!("verb-keep-move"),
        PlayCommand::Review => tr!("verb-review"),
        PlayCommand::CloseReview => tr!("verb-close-review"),
        PlayCommand::CopyMoves => tr!("verb-copy-moves"),
        PlayCommand::Visit(_) | PlayCommand::Replay(_) | PlayCommand::WriteNote(_) => return None,
    })
}
