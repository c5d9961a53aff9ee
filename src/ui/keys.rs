//! Turns the keyboard into commands, before any widget sees it.

use eframe::egui::{Context, Event, FocusDirection, Id, Key, KeyboardShortcut, Modifiers, Popup};

use super::board::hole_has_focus;
use super::shortcuts::SHORTCUTS;
use crate::playback::Transport;
use crate::rules::Hole;
use crate::state::{Command, Edit, HoleKey, Screen, State, Verb};

/// What has the keyboard.
#[derive(Clone, Copy, PartialEq)]
enum Focus {
    Nothing,
    Hole,
    Widget,
    Text,
}

pub fn hole_column(key: Key) -> Option<u8> {
    key.name().parse().ok().map(Hole::column)
}

/// Removes the events that it uses. On a layout without Latin letters, egui gives each key the
/// letter that it has on an American keyboard.
pub fn key_commands(ctx: &Context, state: &State) -> Vec<Command> {
    if Popup::is_any_open(ctx) {
        return Vec::new();
    }
    // egui drops the focus on Escape before we see the key, and that is all it should then do.
    let memo = Id::unique("was typing");
    let had_text = ctx.data_mut(|data| data.get_temp(memo).unwrap_or(false));
    let typing = ctx.text_edit_focused();
    ctx.data_mut(|data| data.insert_temp(memo, typing));
    let escaped = had_text && ctx.input(|input| input.key_pressed(Key::Escape));
    let focus = match ctx.memory(|memory| memory.focused()) {
        _ if typing || escaped => Focus::Text,
        Some(_) if hole_has_focus(ctx) => Focus::Hole,
        Some(_) => Focus::Widget,
        None => Focus::Nothing,
    };
    let mut commands = Vec::new();
    ctx.input_mut(|input| {
        input.events.retain(|event| {
            let command = command_for(event, state, focus);
            let unused = command.is_none();
            commands.extend(command);
            unused
        });
    });
    if !commands.is_empty() {
        // The arrows have stepped, and must not move the focus as well.
        ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    let moves_on = |command: &Command| match command {
        Command::Do(Verb::Show(_)) => true,
        // Only one hole may look chosen.
        Command::HoleKey(_) => focus == Focus::Hole && state.screen == Screen::SetUp,
        _ => false,
    };
    if let Some(id) = ctx.memory(|memory| memory.focused())
        && commands.iter().any(moves_on)
    {
        ctx.memory_mut(|memory| memory.surrender_focus(id));
    }
    commands
}

fn command_for(event: &Event, state: &State, focus: Focus) -> Option<Command> {
    let editing = state.screen == Screen::SetUp;
    match *event {
        Event::Key {
            key,
            pressed: true,
            repeat,
            modifiers,
            ..
        } => {
            let verb =
                verb_for(key, modifiers).filter(|&verb| applies(verb, state, focus, modifiers));
            let steps = |verb| {
                matches!(
                    verb,
                    Verb::Transport(Transport::Forward | Transport::Back) | Verb::Undo | Verb::Redo
                )
            };
            match verb {
                Some(verb) => (!repeat || steps(verb)).then_some(Command::Do(verb)),
                None if focus == Focus::Text
                    || modifiers.command
                    || modifiers.ctrl
                    || modifiers.alt =>
                {
                    None
                }
                None => match key {
                    Key::Plus | Key::Equals | Key::ArrowUp if editing => {
                        Some(Command::Edit(Edit::Add(state.editor.selected)))
                    }
                    Key::Minus | Key::ArrowDown if editing => {
                        Some(Command::Edit(Edit::Remove(state.editor.selected)))
                    }
                    // A key held down would skip the sowing and then play the next move.
                    _ if repeat => None,
                    _ => hole_column(key).map(|column| {
                        Command::HoleKey(HoleKey {
                            column,
                            shift: modifiers.shift,
                        })
                    }),
                },
            }
        }
        _ if focus == Focus::Text => None,
        Event::Copy => Some(Command::Do(if editing {
            Verb::CopyPosition
        } else {
            Verb::CopyMoves
        })),
        Event::Paste(ref text) => Some(Command::Paste(text.clone())),
        _ => None,
    }
}

fn verb_for(key: Key, held: Modifiers) -> Option<Verb> {
    // Many layouts need Shift for digits and signs, so it counts only with letters.
    let is_letter = key.name().len() == 1 && key.name().starts_with(char::is_alphabetic);
    let held = Modifiers {
        shift: held.shift && is_letter,
        ..held
    };
    let fits = |shortcut: &KeyboardShortcut| {
        shortcut.logical_key == key && held.matches_exact(shortcut.modifiers)
    };
    let (verb, _) = SHORTCUTS
        .iter()
        .find(|(_, shortcuts)| shortcuts.iter().any(fits))?;
    Some(*verb)
}

/// Whether the key is ours here, or belongs to the focused widget.
fn applies(verb: Verb, state: &State, focus: Focus, held: Modifiers) -> bool {
    match verb {
        Verb::Show(_) | Verb::File(_) | Verb::ZoomIn | Verb::ZoomOut | Verb::ZoomReset => true,
        _ if focus == Focus::Text => false,
        Verb::Continue if focus == Focus::Hole => {
            state.refusal(verb).is_none() && !state.asks_for_any_hole()
        }
        Verb::Continue => focus == Focus::Nothing && state.screen == Screen::Exercise,
        Verb::Transport(Transport::PauseOrResume) if focus != Focus::Nothing => {
            state.refusal(verb).is_none()
        }
        Verb::Leave => true,
        Verb::Flip if state.screen == Screen::SetUp => true,
        _ => held.command || state.table().is_some(),
    }
}
