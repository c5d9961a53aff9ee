//! The keyboard.

use eframe::egui::{Event, Key};

use crate::ui::keys::{hole_column, meanings};
use crate::ui::shortcuts::SHORTCUTS;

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

#[test]
fn no_key_is_a_holes_or_has_two_meanings_on_one_screen() {
    let all = SHORTCUTS.iter().flat_map(|(verb, keys)| {
        keys.iter()
            .map(move |key| (std::mem::discriminant(&verb.verb()), key))
    });
    let all = Vec::from_iter(all);
    for (place, keyed @ (_, key)) in all.iter().enumerate() {
        assert!(!all[..place].contains(keyed), "{key:?} is used twice");
        let is_hole = hole_column(key.logical_key).is_some();
        assert!(key.modifiers.command || !is_hole, "{key:?} is a hole");
    }
}
