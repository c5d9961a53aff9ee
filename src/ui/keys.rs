//! Turns the keyboard into commands, before any widget sees it.

use eframe::egui::{Context, Event, FocusDirection, Id, Key, KeyboardShortcut, Modifiers, Popup};

use super::Medium;
use super::board::hole_has_focus;
use super::shortcuts::SHORTCUTS;
use crate::playback::{Place, Transport};
use crate::rules::Hole;
use crate::state::{
    Command, Edit, ExerciseCommand, HoleKey, PlayCommand, Refusal, Screen, SetUpCommand,
    SettingsCommand, ShareCommand, StageCommand, State, Verb, Wanted,
};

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

/// Removes the events that it uses.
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
        let mut following = input.events.clone().into_iter().skip(1);
        input.events.retain(|event| {
            let command = command_for(event, following.next(), state, focus);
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
        Command::Do(Verb::Go(_)) => true,
        // Only one hole may look chosen.
        Command::Do(Verb::SetUp(SetUpCommand::Edit(Edit::Select(_)))) => focus == Focus::Hole,
        _ => false,
    };
    if let Some(id) = ctx.memory(|memory| memory.focused())
        && commands.iter().any(moves_on)
    {
        ctx.memory_mut(|memory| memory.surrender_focus(id));
    }
    commands
}

fn command_for(event: &Event, next: Option<Event>, state: &State, focus: Focus) -> Option<Command> {
    let verb = match *event {
        Event::Key {
            key,
            physical_key,
            pressed: true,
            repeat,
            modifiers,
        } => meanings(key, physical_key, next.as_ref())
            .find_map(|key| pressing(key, modifiers, repeat, state, focus))?,
        _ if focus == Focus::Text => return None,
        Event::Copy if matches!(state.nav.top(), Screen::SetUp(_)) => {
            ShareCommand::CopyPosition.into()
        }
        Event::Copy => PlayCommand::CopyMoves.into(),
        Event::Paste(ref text) => return Some(Command::Paste(text.clone())),
        _ => return None,
    };
    Some(Command::Do(verb))
}

fn pressing(key: Key, held: Modifiers, repeat: bool, state: &State, focus: Focus) -> Option<Verb> {
    match verb_for(key, held, state).filter(|verb| applies(verb, state, focus, held)) {
        Some(verb) => (!repeat || repeats(&verb)).then_some(verb),
        None if focus == Focus::Text || held.command || held.ctrl || held.alt => None,
        None => on_the_board(key, held.shift, repeat, state),
    }
}

fn repeats(verb: &Verb) -> bool {
    matches!(
        verb,
        Verb::Stage(StageCommand::FORWARD | StageCommand::BACK)
            | Verb::Play(PlayCommand::Undo | PlayCommand::Redo)
            | Verb::SetUp(SetUpCommand::Undo | SetUpCommand::Redo)
    )
}

fn on_the_board(key: Key, shift: bool, repeat: bool, state: &State) -> Option<Verb> {
    // A key held down would skip the sowing and then play the next move.
    let column = hole_column(key).filter(|_| !repeat);
    let hole = column.map(|column| HoleKey { column, shift });
    let Screen::SetUp(set_up) = state.nav.top() else {
        return Some(StageCommand::Key(state.stage().and(hole)?).into());
    };
    let edit = match key {
        Key::Plus | Key::Equals | Key::ArrowUp => Edit::Add(set_up.selected),
        Key::Minus | Key::ArrowDown => Edit::Remove(set_up.selected),
        _ => Edit::Select(Place::Hole(hole?.as_typed())),
    };
    Some(edit.into())
}

fn verb_for(key: Key, mut held: Modifiers, state: &State) -> Option<Verb> {
    // Many layouts need Shift for digits and signs, so it counts only with letters.
    held.shift &= is_letter(key);
    let fits = |shortcut: &KeyboardShortcut| {
        shortcut.logical_key == key && held.matches_exact(shortcut.modifiers)
    };
    let keyed = SHORTCUTS.iter().filter(|(_, keys)| keys.iter().any(fits));
    let verbs = Vec::from_iter(keyed.map(|(command, _)| command.verb()));
    // The key undoes the last thing done, which may be what a notice tells of.
    let is_told_of = |verb: &&Verb| {
        matches!(verb, Verb::Notice(_)) && state.notices.is_fresh && state.check(verb).is_ok()
    };
    let belongs = |verb: &&Verb| state.check(verb) != Err(Refusal::OtherScreen);
    let told_of = verbs.iter().find(is_told_of);
    told_of
        .or(verbs.iter().find(belongs))
        .or(verbs.first())
        .cloned()
}

/// Whether the key is ours here, or belongs to the focused widget.
fn applies(verb: &Verb, state: &State, focus: Focus, held: Modifiers) -> bool {
    use SettingsCommand::{Flip, Mute, ZoomIn, ZoomOut, ZoomReset};
    use Transport::{Back, Forward, PauseOrResume};
    let allowed = state.check(verb).is_ok();
    match verb {
        Verb::Go(_)
        | Verb::Share(ShareCommand::Open | ShareCommand::SaveCopy)
        | Verb::Settings(ZoomIn | ZoomOut | ZoomReset) => true,
        _ if focus == Focus::Text => false,
        Verb::Exercise(ExerciseCommand::Continue) if focus == Focus::Hole => {
            allowed && state.wanted() != Wanted::AnyHole
        }
        Verb::Exercise(ExerciseCommand::Continue) => allowed && focus == Focus::Nothing,
        Verb::Stage(StageCommand::Transport(PauseOrResume)) if focus != Focus::Nothing => allowed,
        // The arrows go from hole to hole, until there is a move to step through.
        Verb::Stage(StageCommand::Transport(Forward | Back)) if focus == Focus::Hole => {
            state.stage().is_some_and(|stage| !stage.is_at_rest())
        }
        Verb::Back | Verb::Settings(Mute) => true,
        Verb::Stage(_) if !Medium::of(state).is_at_hand => true,
        Verb::Settings(Flip) if matches!(state.nav.top(), Screen::SetUp(_)) => true,
        _ => held.command || state.stage().is_some(),
    }
}

fn is_letter(key: Key) -> bool {
    key.name().len() == 1 && key.name().starts_with(char::is_alphabetic)
}

/// The keys that a press may stand for, likeliest first. `next` is the event after it.
///
/// egui names a key by what it types if it knows that sign, and otherwise by its place on an
/// American keyboard. That is right for a Greek or Ethiopic letter, and wrong for `€` or `ğ`.
pub fn meanings(key: Key, place: Option<Key>, next: Option<&Event>) -> impl Iterator<Item = Key> {
    let types_another_sign = matches!(next, Some(Event::Text(text))
        if !text.eq_ignore_ascii_case(key.name()) && !text.starts_with(is_of_another_alphabet));
    let named = Some(key).filter(|&key| !(is_letter(key) && types_another_sign));
    let placed = place.filter(|&place| match place {
        // Greek, Hebrew and Bulgarian have a letter on every letter's key but this one.
        Key::Q => matches!(key, Key::Semicolon | Key::Slash | Key::Comma),
        // French and Czech have signs on these keys, and the digits under Shift.
        _ => place.name().starts_with(|name: char| name.is_ascii_digit()) && !is_letter(key),
    });
    named.into_iter().chain(placed)
}

/// Neither a Latin letter nor a symbol.
fn is_of_another_alphabet(sign: char) -> bool {
    matches!(sign, '\u{370}'..'\u{1d00}' | '\u{2d00}'..)
}
