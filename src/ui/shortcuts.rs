//! The one table of each verb's keys, for the keyboard, menus and tooltips.

use eframe::egui::{Context, Key, KeyboardShortcut, Modifiers};

use crate::playback::Transport;
use crate::state::{FileTask, Screen, Verb};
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

/// The letters `a` to `l` belong to the holes.
pub const SHORTCUTS: &[(Verb, &[KeyboardShortcut])] = &[
    (
        Verb::Transport(Transport::PauseOrResume),
        &[plain(Key::Space)],
    ),
    (
        Verb::Transport(Transport::Forward),
        &[plain(Key::ArrowRight), plain(Key::PageDown)],
    ),
    (Verb::Transport(Transport::Back), &[plain(Key::ArrowLeft)]),
    (Verb::BackAcrossMoves, &[plain(Key::PageUp)]),
    (Verb::Transport(Transport::NextLap), &[plain(Key::N)]),
    (Verb::Transport(Transport::SkipToEnd), &[plain(Key::End)]),
    (Verb::StepByStep, &[plain(Key::S)]),
    (Verb::Quiz, &[plain(Key::Q)]),
    (Verb::NextPreview, &[plain(Key::P)]),
    (Verb::Hint, &[plain(Key::T)]),
    (Verb::Values, &[plain(Key::V)]),
    (Verb::Flip, &[plain(Key::X)]),
    (Verb::Continue, &[plain(Key::Enter)]),
    (Verb::Undo, &[command(Key::Z)]),
    (Verb::Redo, &[command_shift(Key::Z), command(Key::Y)]),
    (Verb::Show(Screen::NewGame), &[command(Key::N)]),
    (Verb::Review, &[command(Key::R)]),
    (Verb::File(FileTask::Open), &[command(Key::O)]),
    (Verb::File(FileTask::SaveCopy), &[command(Key::S)]),
    (Verb::CopyMoves, &[command(Key::C)]),
    (Verb::Paste, &[command(Key::V)]),
    (Verb::Show(Screen::Play), &[command(Key::Num1)]),
    (Verb::Show(Screen::Learn), &[command(Key::Num2)]),
    (Verb::Show(Screen::Games), &[command(Key::Num3)]),
    (Verb::Show(Screen::Rules), &[command(Key::Num4)]),
    (Verb::Show(Screen::SetUp), &[command(Key::E)]),
    (
        Verb::Show(Screen::Classroom),
        &[plain(Key::F11), plain(Key::F5)],
    ),
    (Verb::Show(Screen::Settings), &[command(Key::Comma)]),
    (Verb::Show(Screen::Keys), &[plain(Key::F1)]),
    (Verb::ZoomIn, &[command(Key::Plus), command(Key::Equals)]),
    (Verb::ZoomOut, &[command(Key::Minus)]),
    (Verb::ZoomReset, &[command(Key::Num0)]),
    (Verb::Leave, &[plain(Key::Escape)]),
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

pub fn shortcut_text(verb: Verb, ctx: &Context) -> Option<String> {
    let (_, shortcuts) = SHORTCUTS.iter().find(|(known, _)| *known == verb)?;
    Some(shortcut_name(shortcuts.first()?, ctx))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_verbs_share_a_shortcut_and_none_takes_a_hole_key() {
        let all: Vec<_> = SHORTCUTS
            .iter()
            .flat_map(|(_, shortcuts)| *shortcuts)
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
