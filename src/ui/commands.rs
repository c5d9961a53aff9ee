//! Each command's label and icon, for buttons, menus and the page of keys.
//!
//! No match here has a catch-all, so a new command does not compile without its label. A command
//! of a kind that is not here is worded by its own screen, and `Button::of` does not take it.

use crate::learn::course::course;
use crate::playback::Transport;
use crate::record::Ending;
use crate::state::{
    Destination, ExerciseCommand, NoticeCommand, PlayCommand, PrintCommand, SetUpCommand,
    SettingsCommand, ShareCommand, StageCommand, State, Verb,
};
use crate::text::story::{exercise_label, names};
use crate::text::{lessons, level_name, rulebook};
use crate::ui::{Icon, tr};

pub struct Label {
    pub words: String,
    pub icon: Option<Icon>,
}

impl Label {
    fn of(words: String) -> Self {
        Self { words, icon: None }
    }

    fn with(icon: Icon, words: String) -> Self {
        Self {
            words,
            icon: Some(icon),
        }
    }

    fn ticked(words: String, is_on: bool) -> Self {
        Self {
            words,
            icon: is_on.then_some(Icon::Check),
        }
    }
}

pub trait Labelled: ToVerb {
    fn label(&self, state: &State) -> Label;
}

pub trait ToVerb {
    fn verb(&self) -> Verb;
}

impl<T: Clone + Into<Verb>> ToVerb for T {
    fn verb(&self) -> Verb {
        self.clone().into()
    }
}

/// `Verb::Back`, which belongs to no handler.
pub struct Back;

impl ToVerb for Back {
    fn verb(&self) -> Verb {
        Verb::Back
    }
}

impl Labelled for Back {
    fn label(&self, _: &State) -> Label {
        Label::with(Icon::StepBack, tr!("verb-leave"))
    }
}

impl Labelled for ExerciseCommand {
    fn label(&self, state: &State) -> Label {
        Label::of(exercise_label(state, *self))
    }
}

impl Labelled for Transport {
    fn label(&self, state: &State) -> Label {
        match *self {
            Self::PauseOrResume => pause(state),
            Self::Forward => Label::with(Icon::StepForward, tr!("verb-forward")),
            Self::Back => Label::with(Icon::StepBack, tr!("verb-back")),
            Self::NextLap => Label::with(Icon::NextLap, tr!("verb-next-lap")),
            Self::SkipToEnd => Label::with(Icon::SkipToEnd, tr!("strip-skip")),
            Self::Seek(_) => Label::of(tr!("verb-timeline")),
        }
    }
}

impl Labelled for StageCommand {
    fn label(&self, state: &State) -> Label {
        match *self {
            Self::BackAcrossMoves => Label::of(tr!("verb-back-across")),
            Self::Transport(step) => step.label(state),
            Self::Hole(hole) => Label::of(hole.to_string()),
            Self::Key(key) => Label::of(key.as_typed().to_string()),
            Self::Wood => Transport::Forward.label(state),
        }
    }
}

impl Labelled for SettingsCommand {
    fn label(&self, state: &State) -> Label {
        match *self {
            Self::StepByStep => Label::of(tr!("verb-step-by-step")),
            Self::Quiz => Label::of(tr!("verb-quiz")),
            Self::NextPreview => Label::of(tr!("settings-preview")),
            Self::FaceToFace => {
                Label::ticked(tr!("verb-face-to-face"), state.settings.face_to_face)
            }
            Self::Flip => Label::ticked(tr!("verb-flip"), state.settings.flipped),
            Self::Mute => Label::of(tr!("settings-mute")),
            Self::ZoomIn => Label::of(tr!("verb-zoom-in")),
            Self::ZoomOut => Label::of(tr!("verb-zoom-out")),
            Self::ZoomReset => Label::of(tr!("verb-zoom-reset")),
            Self::Defaults => Label::of(tr!("verb-defaults")),
            Self::Set(_) => Label::of(tr!("screen-settings")),
        }
    }
}

impl Labelled for PlayCommand {
    fn label(&self, state: &State) -> Label {
        match *self {
            Self::Hint => Label::of(tr!("verb-hint")),
            Self::Values => Label::of(tr!("verb-values", shown = state.play.values)),
            Self::Undo => Label::with(Icon::Undo, tr!("verb-undo")),
            Self::Redo => Label::with(Icon::Redo, tr!("verb-redo")),
            Self::Review => Label::of(tr!("verb-review")),
            Self::CopyMoves => Label::of(tr!("verb-copy-moves")),
            Self::StopReplay => Label::of(tr!("verb-stop-replay")),
            Self::Guess(side) => Label::with(Icon::Player(side), names(state).label(side)),
            Self::ShowHow => Label::of(if state.play.showing_how {
                tr!("note-done")
            } else {
                tr!("verb-show-how")
            }),
            Self::AskHowToEnd => Label::of(tr!("verb-end-game")),
            Self::KeepPlaying => Label::of(tr!("verb-play-on")),
            Self::Finish | Self::End(Ending::Agreed | Ending::Called) => {
                Label::of(tr!("verb-finish"))
            }
            Self::AgreeToStop => Label::of(agree_to_stop(state)),
            Self::End(Ending::OnHoles) => Label::of(tr!("verb-stop-on-holes")),
            Self::End(Ending::Resigned(side)) => {
                Label::of(tr!("verb-resign", name = names(state).who(side)))
            }
            Self::NextRound => Label::of(tr!("verb-next-round")),
            Self::Rematch => Label::of(rematch(state)),
            Self::RematchAt(level) => Label::of(tr!("verb-try-level", level)),
            Self::Moves => Label::of(tr!("verb-moves")),
            Self::Note => Label::with(Icon::Note, tr!("verb-note")),
            Self::Promote => Label::of(tr!("verb-promote")),
            Self::DeleteVariation => Label::of(tr!("verb-delete-variation")),
            Self::LetComputerPlay => Label::of(tr!("verb-let-computer-play")),
            Self::Watch(hole) => match state.play.lines().len() {
                1 => Label::with(Icon::Resume, tr!("line-watch-it")),
                _ => Label::with(Icon::Resume, tr!("line-watch", hole)),
            },
            Self::StopWatching => Label::of(tr!("note-done")),
            Self::NextMistake => Label::of(tr!("verb-next-mistake")),
            Self::ShowBetter => Label::of(tr!("study-show-better")),
            Self::Retry => Label::of(tr!("continue-try-again")),
            Self::TakeBack => Label::of(tr!("verb-take-back")),
            Self::KeepMove => Label::of(tr!("verb-keep-move")),
            Self::Visit(_) | Self::Replay(_) | Self::Study(_) => Label::of(tr!("verb-moves")),
            Self::WriteNote(_) => Label::of(tr!("verb-note")),
        }
    }
}

impl Labelled for SetUpCommand {
    fn label(&self, _: &State) -> Label {
        match *self {
            Self::Undo => Label::with(Icon::Undo, tr!("verb-undo")),
            Self::Redo => Label::with(Icon::Redo, tr!("verb-redo")),
            Self::Edit(_) => Label::of(tr!("screen-set-up")),
            Self::Start { .. } => Label::of(tr!("verb-play-from-here")),
        }
    }
}

impl Labelled for NoticeCommand {
    fn label(&self, _: &State) -> Label {
        match *self {
            Self::Undo => Label::with(Icon::Undo, tr!("verb-undo")),
            Self::Dismiss => Label::with(Icon::Cross, tr!("notice-close")),
        }
    }
}

impl Labelled for ShareCommand {
    fn label(&self, _: &State) -> Label {
        match *self {
            Self::Open => Label::of(tr!("verb-open")),
            Self::SaveCopy | Self::CopyUnsaved => Label::of(tr!("verb-save-copy")),
            Self::Paste => Label::of(tr!("verb-paste")),
            Self::CopyPosition => Label::of(tr!("verb-copy-position")),
        }
    }
}

impl Labelled for PrintCommand {
    fn label(&self, _: &State) -> Label {
        match *self {
            Self::Open(_) | Self::Edit(_) => Label::of(tr!("print-open")),
            Self::Save => Label::of(tr!("print-save")),
        }
    }
}

impl Labelled for Destination {
    fn label(&self, _: &State) -> Label {
        match *self {
            Self::NewGame => Label::of(tr!("screen-new-game")),
            Self::Play => Label::of(tr!("screen-play")),
            Self::Learn => Label::of(tr!("screen-learn")),
            Self::Games => Label::of(tr!("screen-games")),
            Self::Rules => Label::of(tr!("screen-rules")),
            Self::SetUp => Label::of(tr!("screen-set-up")),
            Self::Projector => Label::of(tr!("screen-classroom")),
            Self::Settings => Label::of(tr!("screen-settings")),
            Self::Keys => Label::of(tr!("screen-keys")),
            Self::About => Label::of(tr!("screen-about")),
            Self::PlayFriend => Label::of(tr!("first-friend")),
            Self::PlayComputer => Label::of(tr!("first-computer")),
            Self::NextLesson => Label::of(tr!("first-learn")),
            Self::Players => Label::of(tr!("screen-players")),
            Self::OwnRules(_) => Label::of(tr!("screen-own-rules")),
            Self::Teachers => Label::of(tr!("teach-title")),
            Self::Tour => Label::of(tr!("teach-tour")),
            Self::LearnPage(_) => Label::of(tr!("screen-learn")),
            Self::Learners => Label::of(tr!("learners-title")),
            Self::Lesson(index) => Label::of(lessons::title(&course()[index])),
            Self::Level(level) => Label::of(level_name(level)),
            Self::Set(..) | Self::AskWhoDoes(..) => Label::of(tr!("learn-teacher")),
            Self::Puzzle(index) => Label::of(lessons::puzzle_title(index)),
            Self::Drill => Label::of(tr!("learn-drill")),
            Self::Mistake(_) => Label::of(tr!("learn-mistakes")),
            Self::Rule(topic) => Label::of(rulebook::heading(topic)),
            Self::Class => Label::of(tr!("teach-class")),
            Self::Classes => Label::of(tr!("classes-title")),
        }
    }
}

fn pause(state: &State) -> Label {
    match state.stage().is_some_and(|stage| stage.is_paused()) {
        true => Label::with(Icon::Resume, tr!("verb-resume")),
        false => Label::with(Icon::Pause, tr!("verb-pause")),
    }
}

fn agree_to_stop(state: &State) -> String {
    match state.play.stop_needs_the_computer() {
        true => tr!("verb-ask-computer"),
        false => tr!("verb-agree-to-stop"),
    }
}

fn rematch(state: &State) -> String {
    let game = state.play.game();
    let names = names(state);
    let name = names.who(game.start().starter().other());
    match game.leg.map(|leg| leg.result(game.tree().main_end())) {
        _ if state.play.second_game.is_some() => tr!("verb-open-second-game"),
        Some(None) => tr!("verb-second-game", name),
        _ => tr!("verb-play-again", name),
    }
}
