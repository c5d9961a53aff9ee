//! The one table of each verb's keys, for the keyboard, menus and tooltips.

use eframe::egui::{Context, Key, KeyboardShortcut, Modifiers};

use crate::playback::Transport;
use crate::state::{
    Destination, EditorCommand, ExerciseCommand, NoticeCommand, PlayCommand, SettingsCommand,
    ShareCommand, StageCommand, Verb,
};
use crate::text::tr;

const fn plain(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

const fn command(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

const fn command_shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), key)
}

const fn step(transport: Transport) -> Verb {
    Verb::Stage(StageCommand::Transport(transport))
}

/// A key may mean one thing on each of several screens: the first verb that belongs to the screen
/// in view. The letters `a` to `l` belong to the holes.
#[rustfmt::skip]
pub const SHORTCUTS: &[(&[KeyboardShortcut], &[Verb])] = &[
    (&[plain(Key::Space)], &[step(Transport::PauseOrResume)]),
    (&[plain(Key::ArrowRight), plain(Key::PageDown)], &[step(Transport::Forward)]),
    (&[plain(Key::ArrowLeft)], &[step(Transport::Back)]),
    (&[plain(Key::PageUp)], &[Verb::Stage(StageCommand::BackAcrossMoves)]),
    (&[plain(Key::N)], &[step(Transport::NextLap)]),
    (&[plain(Key::End)], &[step(Transport::SkipToEnd)]),
    (&[plain(Key::S)], &[Verb::Settings(SettingsCommand::StepByStep)]),
    (&[plain(Key::Q)], &[Verb::Settings(SettingsCommand::Quiz)]),
    (&[plain(Key::P)], &[Verb::Settings(SettingsCommand::NextPreview)]),
    (&[plain(Key::T)], &[Verb::Play(PlayCommand::Hint), Verb::Exercise(ExerciseCommand::Hint)]),
    (&[plain(Key::V)], &[Verb::Play(PlayCommand::Values)]),
    (&[plain(Key::X)], &[Verb::Settings(SettingsCommand::Flip)]),
    (&[plain(Key::Enter)], &[Verb::Exercise(ExerciseCommand::Continue)]),
    (&[command(Key::Z)], &[
        Verb::Play(PlayCommand::Undo), Verb::Editor(EditorCommand::Undo), Verb::Notice(NoticeCommand::Undo),
    ]),
    (&[command_shift(Key::Z), command(Key::Y)], &[Verb::Play(PlayCommand::Redo), Verb::Editor(EditorCommand::Redo)]),
    (&[command(Key::N)], &[Verb::Go(Destination::NewGame)]),
    (&[command(Key::R)], &[Verb::Play(PlayCommand::Review)]),
    (&[command(Key::O)], &[Verb::Share(ShareCommand::Open)]),
    (&[command(Key::S)], &[Verb::Share(ShareCommand::SaveCopy)]),
    (&[command(Key::C)], &[Verb::Play(PlayCommand::CopyMoves)]),
    (&[command(Key::V)], &[Verb::Share(ShareCommand::Paste)]),
    (&[command(Key::Num1)], &[Verb::Go(Destination::Play)]),
    (&[command(Key::Num2)], &[Verb::Go(Destination::Learn)]),
    (&[command(Key::Num3)], &[Verb::Go(Destination::Games)]),
    (&[command(Key::Num4)], &[Verb::Go(Destination::Rules)]),
    (&[command(Key::E)], &[Verb::Go(Destination::SetUp)]),
    (&[plain(Key::F11), plain(Key::F5)], &[Verb::Go(Destination::Classroom)]),
    (&[command(Key::Comma)], &[Verb::Go(Destination::Settings)]),
    (&[plain(Key::F1)], &[Verb::Go(Destination::Keys)]),
    (&[command(Key::Plus), command(Key::Equals)], &[Verb::Settings(SettingsCommand::ZoomIn)]),
    (&[command(Key::Minus)], &[Verb::Settings(SettingsCommand::ZoomOut)]),
    (&[command(Key::Num0)], &[Verb::Settings(SettingsCommand::ZoomReset)]),
    (&[plain(Key::Escape)], &[Verb::Back]),
];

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
    let (shortcuts, _) = SHORTCUTS.iter().find(|(_, verbs)| verbs.contains(verb))?;
    Some(shortcut_name(shortcuts.first()?, ctx))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_verbs_share_a_shortcut_and_none_takes_a_hole_key() {
        let all: Vec<_> = SHORTCUTS
            .iter()
            .flat_map(|(shortcuts, _)| *shortcuts)
            .collect();
        for (index, shortcut) in all.iter().enumerate() {
            assert!(
                !all[..index].contains(shortcut),
                "{shortcut:?} is used twice"
            );
            let is_hole = super::super::keys::hole_column(shortcut.logical_key).is_some();
            assert!(
                shortcut.modifiers.command || !is_hole,
                "{shortcut:?} is a hole"
            );
        }
    }
}
