use super::super::fonts::{Face, shape};
use super::super::ink::Style;
use super::*;
use crate::text::paper::missing_letters;

const STYLE: Style = Style::regular(10.0);

#[test]
fn wrapping_keeps_every_letter_within_the_line() {
    for text in [
        format!("Ask {} who plays hole l next.", "W".repeat(25)),
        "ሰላም፡".repeat(20),
        "ɔ̈".repeat(60),
    ] {
        let lines = wrap::lines(&text, STYLE, 100.0);
        assert!(
            lines.iter().all(|line| STYLE.width(line) <= 100.5),
            "{lines:?}"
        );
        assert!(lines.iter().all(|line| !line.starts_with('\u{308}')));
        assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
    }
}

#[test]
fn ethiopic_breaks_after_its_word_sign() {
    let lines = wrap::lines(&"ሰላም፡".repeat(20), STYLE, 100.0);
    assert!(lines.len() > 2 && lines.iter().all(|line| line.ends_with('፡')));
}

#[test]
fn a_note_keeps_its_paragraphs() {
    let lines = wrap::lines("\none\r\ntwo\n\n\n\nthree\tfour\n", STYLE, 100.0);
    assert_eq!(lines, ["one", "two", "", "three four"]);
}

#[test]
fn an_accent_sits_on_its_letter() {
    for letter in ["ɔ̈", "ɛ̈", "ሰ\u{135f}"] {
        let [run] = &shape(letter, Face::Regular)[..] else {
            panic!("{letter} is in one font");
        };
        let [base, accent] = &run.glyphs[..] else {
            panic!("{letter} has two glyphs");
        };
        assert!(base.advance > 0.0 && accent.advance == 0.0);
        assert!(accent.offset != (0.0, 0.0) && accent.source == base.source);
    }
}

#[test]
fn a_pdf_embeds_our_fonts_and_reports_the_letters_that_they_lack() {
    let pdf = |name: &str| {
        let script = sowing(Position::opening(Rules::default(), Side::South), "A");
        print(
            &Printout::Move(script.into(), named(name)),
            Paper::A4,
            Format::Pdf,
        )
    };
    let whole = pdf("Ɔ̈ŋ ሰላም\u{200e} Ж");
    assert!(whole.missing.is_empty());
    let file = String::from_utf8_lossy(&whole.bytes);
    assert_eq!(file.matches("/FontFile2").count(), 5);
    let lacking = pdf("A 名\u{308} 名 م");
    assert_eq!(lacking.missing, ['م', '名']);
    assert!(missing_letters(&lacking.missing).ends_with(": م 名"));
}
