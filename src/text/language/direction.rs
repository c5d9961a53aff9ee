//! Which way text runs, and the invisible marks that keep Arabic and English in order together.

use std::borrow::Cow;
use std::cell::Cell;

use unicode_bidi::format_chars::{FSI, LRI, PDI, RLI};
use unicode_bidi::{BidiClass, Level, bidi_class};

thread_local! {
    static ISOLATING: Cell<bool> = const { Cell::new(false) };
}

pub fn is_right_to_left(letter: char) -> bool {
    !letter.is_ascii() && matches!(bidi_class(letter), BidiClass::R | BidiClass::AL)
}

/// That of most of the letters, leaving out the names that were put into a sentence.
pub fn direction(text: &str) -> Level {
    let mut depth = 0;
    let mut lean = 0;
    for letter in text.chars() {
        match bidi_class(letter) {
            BidiClass::FSI | BidiClass::LRI | BidiClass::RLI => depth += 1,
            BidiClass::PDI if depth > 0 => depth -= 1,
            BidiClass::L if depth == 0 => lean -= 1,
            BidiClass::R | BidiClass::AL if depth == 0 => lean += 1,
            _ => {}
        }
    }
    if lean > 0 { Level::rtl() } else { Level::ltr() }
}

/// A line of a paragraph, marked so that it runs the paragraph's way wherever it is set.
pub fn running(line: String, paragraph: Level) -> String {
    if paragraph.is_rtl() {
        format!("{RLI}{line}{PDI}")
    } else if direction(&line).is_rtl() {
        format!("{LRI}{line}{PDI}")
    } else {
        line
    }
}

/// Whether [`running`] has marked it as a line that begins on the right.
pub fn begins_on_the_right(line: &str) -> bool {
    line.starts_with(RLI)
}

/// This thread's sentences are for the screen, which orders right-to-left text.
pub fn isolate_right_to_left() {
    ISOLATING.set(true);
}

/// Words `work`'s sentences with the marks, to be drawn, or without them, to be stored.
pub fn isolating<T>(is_on: bool, work: impl FnOnce() -> T) -> T {
    let before = ISOLATING.replace(is_on);
    let result = work();
    ISOLATING.set(before);
    result
}

/// Fenced by invisible marks, so that an Arabic name does not draw the score beside it into its
/// own order.
pub fn isolated(text: Cow<'_, str>) -> Cow<'_, str> {
    match ISOLATING.get() && text.chars().any(is_right_to_left) {
        true => format!("{FSI}{text}{PDI}").into(),
        false => text,
    }
}
