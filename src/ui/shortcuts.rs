//! The one table of each command's keys.

use eframe::egui::{Context, Key, KeyboardShortcut, Modifiers};

use super::commands::{Back, Labelled};
use crate::playback::Transport;
use crate::state::{
    Destination, ExerciseCommand, NoticeCommand, PlayCommand, SetUpCommand, SettingsCommand,
    ShareCommand, StageCommand, Verb,
};
use crate::ui::tr;

/// A key that several commands share means the first that belongs to the screen in view. The plain
/// letters `a` to `l` belong to the holes.
pub const SHORTCUTS: &[(&dyn Labelled, &[KeyboardShortcut])] = &[
    (&Transport::PauseOrResume, &[plain(Key::Space)]),
    (
        &Transport::Forward,
        &[plain(Key::ArrowRight), plain(Key::PageDown)],
    ),
    (&Transport::Back, &[plain(Key::ArrowLeft)]),
    (&StageCommand::BackAcrossMoves, &[plain(Key::PageUp)]),
    (&Transport::NextLap, &[plain(Key::N)]),
    (&Transport::SkipToEnd, &[plain(Key::End)]),
    (&SettingsCommand::StepByStep, &[plain(Key::S)]),
    (&SettingsCommand::Quiz, &[plain(Key::Q)]),
    (&SettingsCommand::NextPreview, &[plain(Key::P)]),
    (&SettingsCommand::Flip, &[plain(Key::X)]),
    (&SettingsCommand::Mute, &[plain(Key::M)]),
    (&PlayCommand::Hint, &[plain(Key::T)]),
    (&PlayCommand::Values, &[plain(Key::V)]),
    (&PlayCommand::Undo, &[command(Key::Z)]),
    (&PlayCommand::Redo, &REDO),
    (&PlayCommand::Review, &[command(Key::R)]),
    (&PlayCommand::CopyMoves, &[command(Key::C)]),
    (&ExerciseCommand::Hint, &[plain(Key::T)]),
    (&ExerciseCommand::Continue, &[plain(Key::Enter)]),
    (&SetUpCommand::Undo, &[command(Key::Z)]),
    (&SetUpCommand::Redo, &REDO),
    (&NoticeCommand::Undo, &[command(Key::Z)]),
    (&ShareCommand::Open, &[command(Key::O)]),
    (&ShareCommand::SaveCopy, &[command(Key::S)]),
    (&ShareCommand::Paste, &[command(Key::V)]),
    (&Destination::NewGame, &[command(Key::N)]),
    (&Destination::Play, &[command(Key::Num1)]),
    (&Destination::Learn, &[command(Key::Num2)]),
    (&Destination::Games, &[command(Key::Num3)]),
    (&Destination::Rules, &[command(Key::Num4)]),
    (&Destination::SetUp, &[command(Key::E)]),
    (&Destination::Projector, &[plain(Key::F11), plain(Key::F5)]),
    (&Destination::Settings, &[command(Key::Comma)]),
    (&Destination::Keys, &[plain(Key::F1)]),
    (
        &SettingsCommand::ZoomIn,
        &[command(Key::Plus), command(Key::Equals)],
    ),
    (&SettingsCommand::ZoomOut, &[command(Key::Minus)]),
    (&SettingsCommand::ZoomReset, &[command(Key::Num0)]),
    (&Back, &[plain(Key::Escape)]),
];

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
    let (_, shortcuts) = SHORTCUTS.iter().find(|(its, _)| its.verb() == *verb)?;
    Some(shortcut_name(shortcuts.first()?, ctx))
}
