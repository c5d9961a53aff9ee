use super::super::fonts::{Face, Font};
use super::super::ink::Style;
use super::super::layout::wrap;
use super::super::shaping::{self, shape};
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
fn a_pdf_embeds_our_fonts_and_reports_the_letters_that_no_font_has() {
    let whole = with_name("Ɔ̈ŋ ሰላም\u{200e} Ж ✓");
    assert_eq!(whole.warning_of_missing_letters(), None);
    assert_eq!(as_pdf(&whole).matches("/FontFile2").count(), 6);
    let lacking = with_name("A \u{378}\u{308} \u{378} م \u{379}");
    assert!(
        lacking
            .warning_of_missing_letters()
            .unwrap()
            .ends_with(": \u{378} \u{379}")
    );
    assert!(as_pdf(&lacking).starts_with("%PDF"));
}

/// A line's letters as they stand on the page, from the left.
fn seen(line: &str) -> String {
    let runs = shape(line, Face::Regular);
    let glyphs = runs.iter().flat_map(|run| &run.glyphs);
    let mut sources = Vec::from_iter(glyphs.map(|glyph| glyph.text_range.clone()));
    sources.dedup();
    sources.into_iter().map(|source| &line[source]).collect()
}

#[test]
fn arabic_is_joined_and_runs_from_the_right() {
    let ids = |text| {
        let runs = shape(text, Face::Regular);
        assert_eq!(runs[0].font.name, "NotoSansArabic-Regular");
        Vec::from_iter(runs[0].glyphs.iter().map(|glyph| glyph.glyph_id))
    };
    assert!(!ids("سسس").contains(&ids("س")[0]));
    let [line] = &wrap("12. العب من B ثم توقف!", STYLE, 500.0)[..] else {
        panic!("it fits one line");
    };
    assert_eq!(seen(line), "!فقوت مث B نم بعلا .12");
}

#[test]
fn every_line_of_an_arabic_paragraph_begins_on_the_right() {
    let text = "العب من الحفرة ثم توقف عند الحفرة ABCDEFGHIJ ABCDEFGHIJ.";
    let lines = wrap(text, STYLE, 80.0);
    assert!(seen(&lines[0]).ends_with("بعلا"), "{lines:?}");
    assert_eq!(seen(lines.last().unwrap()), ".ABCDEFGHIJ");
    assert!(lines.iter().all(|line| STYLE.width(line) <= 80.0));
}

#[test]
fn an_arabic_name_leaves_the_sentence_round_it_in_order() {
    let document = with_name("حسن 2");
    assert_eq!(document.warning_of_missing_letters(), None);
    let marks = document.pages[0].flattened();
    let title = marks.iter().find_map(|(_, mark)| match mark {
        ink::Mark::Text(text) => Some(seen(&text.content)),
        _ => None,
    });
    assert!(title.as_ref().unwrap().contains(" 2 نسح "), "{title:?}");
}

#[test]
fn another_script_is_embedded_if_the_computer_has_it_and_named_if_not() {
    for letter in ['क', 'ก', 'א', '名', '😀'] {
        let document = with_name(&letter.to_string());
        let fonts = |document: &layout::Document| as_pdf(document).matches("/BaseFont").count();
        let has_its_font = fonts(&document) > fonts(&with_name("A"));
        let is_named = document.warning_of_missing_letters().is_some();
        assert_eq!(is_named, Font::of_the_computer(letter).is_none());
        assert!(is_named || has_its_font || letter == '😀', "{letter}");
    }
}

#[test]
fn each_sign_of_school_arithmetic_has_a_glyph_of_its_own() {
    let signs = "+−×÷±=≠≈≤≥≮≢→←↔⇒✓✗√∞½²°□△○★①".chars().map(String::from);
    for sign in signs.chain(["=\u{338}".to_owned()]) {
        for face in [Face::Regular, Face::Bold, Face::Letters] {
            let runs = shape(&ink::printable(&sign), face);
            let glyphs = Vec::from_iter(runs.iter().flat_map(|run| &run.glyphs));
            assert!(
                matches!(glyphs[..], [glyph] if !shaping::is_missing(glyph)),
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
