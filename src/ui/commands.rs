//! The one table of each command's label, icon and keys, for buttons, menus and the keyboard.

use eframe::egui::{Context, Key, KeyboardShortcut, Modifiers};

use crate::playback::Transport;
use crate::record::Ending;
use crate::state::Verb::{
    Back, Editor, Exercise, Go, Notice, Play, Print, Settings, Share, Stage, Teach,
};
use crate::state::{
    Destination, EditorCommand, ExerciseCommand, NoticeCommand, PlayCommand, PrintCommand,
    SettingsCommand, ShareCommand, StageCommand, State, TeachCommand, Verb,
};
use crate::text::story::{exercise_label, names};
use crate::ui::{Icon, tr};

/// Each row is `(verb) => label`, and then `icon` and `keys` if it has them.
macro_rules! commands {
    ($state:ident; $($verb:tt => $label:expr $(, icon $icon:expr)? $(, keys $keys:expr)?;)*) => {
        /// Nothing, for a command that only its own screen offers, in its own words.
        #[allow(unused_parens)]
        pub fn label_and_icon(verb: &Verb, $state: &State) -> (String, Option<Icon>) {
            match *verb {
                $($verb => ($label, None$(.or($icon.into()))?),)*
                _ => (String::new(), None),
            }
        }

        /// A key that several verbs share means the first that belongs to the screen in view.
        pub const SHORTCUTS: &[(Verb, &[KeyboardShortcut])] = &[$($(($verb, &$keys),)?)*];
    };
}

// The plain letters `a` to `l` belong to the holes.
commands! { state;
    (Stage(StageCommand::Transport(Transport::PauseOrResume))) => pause(state).0, icon pause(state).1, keys [plain(Key::Space)];
    (Stage(StageCommand::Transport(Transport::Forward))) => tr!("verb-forward"), icon Icon::StepForward, keys [plain(Key::ArrowRight), plain(Key::PageDown)];
    (Stage(StageCommand::Transport(Transport::Back))) => tr!("verb-back"), icon Icon::StepBack, keys [plain(Key::ArrowLeft)];
    (Stage(StageCommand::BackAcrossMoves)) => tr!("verb-back-across"), keys [plain(Key::PageUp)];
    (Stage(StageCommand::Transport(Transport::NextLap))) => tr!("verb-next-lap"), icon Icon::NextLap, keys [plain(Key::N)];
    (Stage(StageCommand::Transport(Transport::SkipToEnd))) => tr!("strip-skip"), icon Icon::SkipToEnd, keys [plain(Key::End)];
    (Stage(StageCommand::Transport(Transport::Seek(_)))) => tr!("verb-timeline");

    (Settings(SettingsCommand::StepByStep)) => tr!("verb-step-by-step"), keys [plain(Key::S)];
    (Settings(SettingsCommand::Quiz)) => tr!("verb-quiz"), keys [plain(Key::Q)];
    (Settings(SettingsCommand::NextPreview)) => tr!("settings-preview"), keys [plain(Key::P)];
    (Settings(SettingsCommand::FaceToFace)) => tr!("verb-face-to-face"), icon tick(state.settings.face_to_face);
    (Settings(SettingsCommand::Flip)) => tr!("verb-flip"), icon tick(state.settings.flipped), keys [plain(Key::X)];

    (Play(PlayCommand::Hint)) => tr!("verb-hint"), keys [plain(Key::T)];
    (Play(PlayCommand::Values)) => tr!("verb-values", shown = state.play.values), keys [plain(Key::V)];
    (Play(PlayCommand::Undo)) => tr!("verb-undo"), icon Icon::Undo, keys [command(Key::Z)];
    (Play(PlayCommand::Redo)) => tr!("verb-redo"), icon Icon::Redo, keys REDO;
    (Play(PlayCommand::Review)) => tr!("verb-review"), keys [command(Key::R)];
    (Play(PlayCommand::CopyMoves)) => tr!("verb-copy-moves"), keys [command(Key::C)];
    (Play(PlayCommand::StopReplay)) => tr!("verb-stop-replay");
    (Play(PlayCommand::Guess(side))) => names(state).label(side), icon Icon::Player(side);
    (Play(PlayCommand::ShowHow)) => if state.play.showing_how { tr!("note-done") } else { tr!("verb-show-how") };

    (Play(PlayCommand::AskHowToEnd)) => tr!("verb-end-game");
    (Play(PlayCommand::KeepPlaying)) => tr!("verb-play-on");
    (Play(PlayCommand::Finish)) => tr!("verb-finish");
    (Play(PlayCommand::End(Ending::OnHoles))) => tr!("verb-stop-on-holes");
    (Play(PlayCommand::End(Ending::Resigned(side)))) => tr!("verb-resign", name = names(state).who(side));
    (Play(PlayCommand::NextRound)) => tr!("verb-next-round");
    (Play(PlayCommand::Rematch)) => rematch(state);
    (Play(PlayCommand::RematchAt(level))) => tr!("verb-try-level", level);

    (Play(PlayCommand::Moves)) => tr!("verb-moves");
    (Play(PlayCommand::Note)) => tr!("verb-note"), icon Icon::Note;
    (Play(PlayCommand::Promote)) => tr!("verb-promote");
    (Play(PlayCommand::DeleteVariation)) => tr!("verb-delete-variation");
    (Play(PlayCommand::LetComputerPlay)) => tr!("verb-let-computer-play");
    (Play(PlayCommand::Watch(hole))) => tr!("line-watch", hole);
    (Play(PlayCommand::StopWatching)) => tr!("note-done");
    (Play(PlayCommand::NextMistake)) => tr!("verb-next-mistake");
    (Play(PlayCommand::ShowBetter)) => tr!("verb-show-line");
    (Play(PlayCommand::Retry)) => tr!("continue-try-again");
    (Play(PlayCommand::TakeBack)) => tr!("verb-take-back");
    (Play(PlayCommand::KeepMove)) => tr!("verb-keep-move");

    (Exercise(ExerciseCommand::Hint)) => exercise_label(state, ExerciseCommand::Hint), keys [plain(Key::T)];
    (Exercise(ExerciseCommand::Continue)) => exercise_label(state, ExerciseCommand::Continue), keys [plain(Key::Enter)];
    (Exercise(command)) => exercise_label(state, command);
    (Editor(EditorCommand::Undo)) => tr!("verb-undo"), icon Icon::Undo, keys [command(Key::Z)];
    (Editor(EditorCommand::Redo)) => tr!("verb-redo"), icon Icon::Redo, keys REDO;
    (Notice(NoticeCommand::Undo)) => tr!("verb-undo"), icon Icon::Undo, keys [command(Key::Z)];
    (Notice(NoticeCommand::Dismiss)) => tr!("notice-close"), icon Icon::Cross;
    (Teach(TeachCommand::MakeExercise)) => if state.draft.is_some() { tr!("teach-use-board") } else { tr!("teach-make-exercise") };

    (Share(ShareCommand::Open)) => tr!("verb-open"), keys [command(Key::O)];
    (Share(ShareCommand::SaveCopy)) => tr!("verb-save-copy"), keys [command(Key::S)];
    (Share(ShareCommand::Paste)) => tr!("verb-paste"), keys [command(Key::V)];
    (Share(ShareCommand::CopyPosition)) => tr!("verb-copy-position");
    (Print(PrintCommand::Open(_))) => tr!("print-open");
    (Print(PrintCommand::Save)) => tr!("print-save");

    (Go(Destination::NewGame)) => tr!("screen-new-game"), keys [command(Key::N)];
    (Go(Destination::Play)) => tr!("screen-play"), keys [command(Key::Num1)];
    (Go(Destination::Learn)) => tr!("screen-learn"), keys [command(Key::Num2)];
    (Go(Destination::Games)) => tr!("screen-games"), keys [command(Key::Num3)];
    (Go(Destination::Rules)) => tr!("screen-rules"), keys [command(Key::Num4)];
    (Go(Destination::SetUp)) => tr!("screen-set-up"), keys [command(Key::E)];
    (Go(Destination::Classroom)) => tr!("screen-classroom"), keys [plain(Key::F11), plain(Key::F5)];
    (Go(Destination::Settings)) => tr!("screen-settings"), keys [command(Key::Comma)];
    (Go(Destination::Keys)) => tr!("screen-keys"), keys [plain(Key::F1)];
    (Go(Destination::About)) => tr!("screen-about");
    (Go(Destination::PlayFriend)) => tr!("first-friend");
    (Go(Destination::PlayComputer)) => tr!("first-computer");
    (Go(Destination::NextLesson)) => tr!("first-learn");
    (Go(Destination::Players)) => tr!("screen-players");
    (Go(Destination::OwnRules(_))) => tr!("screen-own-rules");
    (Go(Destination::Teachers)) => tr!("teach-title");
    (Go(Destination::Tour)) => tr!("teach-tour");

    (Settings(SettingsCommand::ZoomIn)) => tr!("verb-zoom-in"), keys [command(Key::Plus), command(Key::Equals)];
    (Settings(SettingsCommand::ZoomOut)) => tr!("verb-zoom-out"), keys [command(Key::Minus)];
    (Settings(SettingsCommand::ZoomReset)) => tr!("verb-zoom-reset"), keys [command(Key::Num0)];
    (Settings(SettingsCommand::Defaults)) => tr!("verb-defaults");
    (Back) => tr!("verb-leave"), icon Icon::StepBack, keys [plain(Key::Escape)];
}

const REDO: [KeyboardShortcut; 2] = [
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::Z),
    command(Key::Y),
];

const fn plain(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

const fn command(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

fn tick(on: bool) -> Option<Icon> {
    on.then_some(Icon::Check)
}

fn pause(state: &State) -> (String, Icon) {
    match state.stage().is_some_and(|stage| stage.is_paused()) {
        true => (tr!("verb-resume"), Icon::Resume),
        false => (tr!("verb-pause"), Icon::Pause),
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

pub fn shortcut_name(shortcut: &KeyboardShortcut, ctx: &Context) -> String {
    match shortcut.logical_key {
        Key::ArrowLeft => tr!("key-left"),
        Key::ArrowRight => tr!("key-right"),
        Key::PageUp => tr!("key-page-up"),
        Key::PageDown => tr!("key-page-down"),
        key @ (Key::Comma | Key::Equals) => ctx
            .format_shortcut(shortcut)
            .replace(key.name(), key.symbol_or_name()),
        _ => ctx.format_shortcut(shortcut),
    }
}

pub fn shortcut_text(verb: &Verb, ctx: &Context) -> Option<String> {
    let (_, shortcuts) = SHORTCUTS.iter().find(|(its, _)| its == verb)?;
    Some(shortcut_name(shortcuts.first()?, ctx))
}
