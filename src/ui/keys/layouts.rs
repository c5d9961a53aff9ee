//! What a key means on a keyboard that is not American.
//!
//! egui names a key by what it types if it knows that sign, and otherwise by its place on an
//! American keyboard. That is right for a Greek or Ethiopic letter, and wrong for `€` or `ğ`.

use eframe::egui::{Event, Key};

pub fn is_letter(key: Key) -> bool {
    key.name().len() == 1 && key.name().starts_with(char::is_alphabetic)
}

/// The keys that a press may stand for, likeliest first. `next` is the event after it.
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_means_what_is_printed_on_it() {
        use Key::*;
        for (layout, key, place, typed, meant) in [
            ("American", E, E, "E", &[E][..]),
            ("French A", A, Q, "a", &[A]),
            ("French Ctrl+4", Quote, Num4, "", &[Quote, Num4]),
            ("French Ctrl+minus", Minus, Num6, "", &[Minus, Num6]),
            ("Greek Q", Semicolon, Q, ";", &[Semicolon, Q]),
            ("Hebrew Q", Slash, Q, "/", &[Slash, Q]),
            ("Greek E", E, E, "ε", &[E]),
            ("Amharic B", B, B, "ብ", &[B]),
            ("Thai H, a tone mark", H, H, "\u{e49}", &[H]),
            ("German AltGr+E", E, E, "€", &[]),
            ("German AltGr+Q", Q, Q, "@", &[]),
            ("Polish AltGr+A", A, A, "ą", &[]),
            ("Turkish F", E, E, "ğ", &[]),
            ("Dvorak full stop", Period, E, ".", &[Period]),
        ] {
            let text = (!typed.is_empty()).then(|| Event::Text(typed.to_owned()));
            let found: Vec<_> = meanings(key, Some(place), text.as_ref()).collect();
            assert_eq!(found, meant, "{layout}");
        }
    }
}
