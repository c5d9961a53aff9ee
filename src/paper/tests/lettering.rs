use super::super::fonts::{Face, shape};
use super::super::ink::Style;
use super::super::layout::wrap;
use super::*;
use crate::storage::LanguageCode;
use crate::text::language;

const STYLE: Style = Style::regular(10.0);

#[test]
fn wrapping_keeps_every_letter_within_the_line() {
    for text in [
        format!("Ask {} who plays hole l next.", "W".repeat(25)),
        "ሰላም፡".repeat(20),
        "ɔ̈".repeat(60),
    ] {
        let lines = wrap(&text, STYLE, 100.0);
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
    let lines = wrap(&"ሰላም፡".repeat(20), STYLE, 100.0);
    assert!(lines.len() > 2 && lines.iter().all(|line| line.ends_with('፡')));
}

#[test]
fn a_note_keeps_its_paragraphs() {
    let lines = wrap("\none\r\ntwo\n\n\n\nthree\tfour\n", STYLE, 100.0);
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
        assert!(base.x_advance > 0.0 && accent.x_advance == 0.0);
        assert!(
            (accent.x_offset, accent.y_offset) != (0.0, 0.0)
                && accent.text_range == base.text_range
        );
    }
}

fn with_name(name: &str) -> layout::Document {
    let script = sowing(Position::opening(Rules::default(), Side::South), "A");
    let printout = Printout::Move(script.into(), named(name));
    lay_out(&job(printout, Paper::A4), Format::Pdf)
}

fn as_pdf(document: &layout::Document) -> String {
    String::from_utf8_lossy(&write(document, Format::Pdf)).into_owned()
}

#[test]
fn a_pdf_embeds_our_fonts_and_reports_the_letters_that_they_lack() {
    let whole = with_name("Ɔ̈ŋ ሰላም\u{200e} Ж ✓");
    assert_eq!(whole.warning_of_missing_letters(), None);
    assert_eq!(as_pdf(&whole).matches("/FontFile2").count(), 6);
    let lacking = with_name("A 名\u{308} 名 م");
    assert!(
        lacking
            .warning_of_missing_letters()
            .unwrap()
            .ends_with(": م 名")
    );
    assert!(as_pdf(&lacking).starts_with("%PDF"));
}

#[test]
fn each_sign_of_school_arithmetic_has_a_glyph_of_its_own() {
    let signs = "+−×÷±=≠≈≤≥≮≢→←↔⇒✓✗√∞½²°□△○★①".chars().map(String::from);
    for sign in signs.chain(["=\u{338}".to_owned()]) {
        for face in [Face::Regular, Face::Bold, Face::Letters] {
            let runs = shape(&ink::printable(&sign), face);
            let glyphs = Vec::from_iter(runs.iter().flat_map(|run| &run.glyphs));
            assert!(
                matches!(glyphs[..], [glyph] if !fonts::is_missing(glyph)),
                "{sign}"
            );
        }
    }
}

#[test]
fn a_line_that_breaks_at_a_soft_hyphen_shows_a_hyphen() {
    let word = "counter\u{ad}clock\u{ad}wise";
    assert_eq!(wrap(word, STYLE, 200.0), ["counterclockwise"]);
    assert_eq!(wrap(word, STYLE, 80.0), ["counterclock-", "wise"]);
    for width in (45..90).map(|width| width as f32) {
        let lines = wrap(word, STYLE, width);
        assert!(lines.iter().all(|line| STYLE.width(line) <= width));
        assert_eq!(lines.join("\n").replace("-\n", ""), "counterclockwise");
    }
}

#[test]
fn a_file_names_its_language() {
    for code in ["en", "am"] {
        language::choose(LanguageCode::new(code));
        let document = with_name("");
        assert!(
            as_pdf(&document)
                .replace("Lang (", "Lang(")
                .contains(&format!("/Lang({code})"))
        );
        assert!(svg::write(&document).contains(&format!("xml:lang=\"{code}\"")));
    }
}
