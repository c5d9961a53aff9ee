//! Reading and checking translations.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use fluent_syntax::ast::Entry;
use tempfile::TempDir;

use crate::storage::LanguageCode;
use crate::text::language::*;
use crate::text::tr;

/// Those of the English message.
pub fn variables_of(id: &str) -> Vec<&'static str> {
    let uses = built_in::ENGLISH
        .pattern(id)
        .map(|pattern| variables::Uses::of([pattern]));
    uses.into_iter().flat_map(|uses| uses.variables).collect()
}

fn code(text: &str) -> LanguageCode {
    LanguageCode::new(text).unwrap()
}

fn added(folder: &str, bytes: impl AsRef<[u8]>) -> TempDir {
    let languages = tempfile::tempdir().unwrap();
    fs::create_dir(languages.path().join(folder)).unwrap();
    fs::write(languages.path().join(folder).join("a.ftl"), bytes).unwrap();
    languages
}

fn speak_text(text: impl AsRef<[u8]>) -> Vec<(usize, String)> {
    let languages = added("xx", text);
    speak(Languages::new(languages.path()).read(code("xx")));
    let faults = spoken().unwrap().faults.clone().into_iter();
    faults.map(|fault| (fault.line, fault.cause)).collect()
}

#[test]
fn a_broken_message_is_found_and_costs_only_itself() {
    let deep = "{".repeat(5000);
    for (broken, line, cause) in [
        ("{ $done } / { $total", 2, tr!("translation-syntax")),
        ("{ $done } / {", 2, tr!("translation-syntax")),
        ("", 2, tr!("translation-syntax")),
        (
            "{ $done ->\n  [one] a\n  [other] b\n}",
            5,
            tr!("translation-syntax"),
        ),
        (
            "{ $done }",
            2,
            tr!("translation-missing-variable", variable = "$total"),
        ),
        (
            "{ $dun }",
            2,
            tr!(
                "translation-unknown-variable",
                variable = "$dun",
                known = "$done, $total"
            ),
        ),
        (
            "{ done }",
            2,
            tr!("translation-unknown-name", name = "done"),
        ),
        (
            "{ -seed }",
            2,
            tr!("translation-unknown-name", name = "-seed"),
        ),
        (
            "{ $done ->\n [yes] a\n *[no] { $total }\n}",
            2,
            tr!("translation-unknown-choice", choice = "yes"),
        ),
        (
            "{ 9 ->\n [one] a\n *[other] b\n}",
            2,
            tr!("translation-unknown-name", name = "9"),
        ),
        (&deep, 2, tr!("translation-too-long")),
    ] {
        let text = format!("name-south = S\nlanguage-done = {broken}\nname-north = N\n");
        assert_eq!(speak_text(text), [(line, cause)], "{broken}");
        assert_eq!([tr!("name-south"), tr!("name-north")], ["S", "N"]);
        let english = "1 of 2 messages are translated.";
        assert_eq!(tr!("language-done", done = 1, total = 2), english);
    }
}

#[test]
fn no_slip_of_the_keyboard_can_make_a_message_panic() {
    let good = "language-faults = { $count ->\n [one] ሀ{\"\\u00e9\"}\n *[other] { $count }ɔ\n}";
    let good = Vec::from_iter(good.chars());
    for at in 0..good.len() {
        for slip in ["", "ሀ", "{", "}", "\"", "\\", "\n", "\r", "-", "."] {
            let [before, after] = [&good[..at], &good[at + 1..]].map(String::from_iter);
            speak_text(format!("{before}{slip}{after}\nname-north = N"));
            assert_eq!(tr!("name-north"), "N");
            tr!("language-faults", count = 1);
        }
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let text = "#a\n-side = ɔ̈\n name-south = { -side }\nlanguage-faults = { $count ->\n\t*[other] { $count }!\n}";
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let wide = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
    let old_mac = text.replace('\n', "\r");
    let from_the_web = text.replace(['\t', ' '], "\u{a0}");
    let indented_so = text.replace('\t', "\u{a0}").replace("= ", "=\u{a0}");
    let texts = [text, &windows, &old_mac, &from_the_web, &indented_so];
    for bytes in texts.map(str::as_bytes).into_iter().chain([&wide[..]]) {
        assert_eq!(speak_text(bytes), []);
        assert_eq!(tr!("name-south"), "ɔ̈");
        assert_eq!(tr!("language-faults", count = 2), "2!");
        assert_eq!(tr!("name-north"), "North");
    }
    assert_eq!(speak_text("name-south = «\u{a0}S\u{a0}»"), []);
    assert_eq!(tr!("name-south"), "«\u{a0}S\u{a0}»");
    assert_eq!(
        speak_text(b"\nname-south = \xe4"),
        [(2, tr!("translation-not-unicode"))]
    );
}

#[test]
fn languages_are_listed_in_their_own_names_and_found_by_locale() {
    let languages = added("pt_BR", "language-name = Português");
    fs::create_dir(languages.path().join("empty")).unwrap();
    let languages = Languages::new(languages.path());
    let listed = languages.listed();
    let names = Vec::from_iter(listed.iter().map(|listed| listed.name.as_str()));
    assert_eq!(names, ["English", "አማርኛ", "Português"]);
    let notes = Vec::from_iter(listed.iter().map(|listed| listed.note.is_some()));
    assert_eq!(notes, [false, true, false]);
    assert_eq!(languages.find(["fr-FR", "am-ET", "en"]), Some(code("am")));
    assert_eq!(languages.find(["pt-BR"]), Some(code("pt-br")));
    assert_eq!(languages.find(["C", "", "empty"]), None);

    let unnamed = added("anu", "language-name = English");
    assert_eq!(Languages::new(unnamed.path()).listed()[2].name, "anu");
}

#[test]
fn a_folder_corrects_a_built_in_language() {
    let languages = added("am", "name-south = S");
    speak(Languages::new(languages.path()).read(code("am")));
    assert_eq!([tr!("name-south"), tr!("language-name")], ["S", "አማርኛ"]);
}

#[test]
fn pages_are_worded_in_a_language_of_their_own() {
    speak_text("name-south = S");
    assert_eq!(on_paper(of_setting(None), || tr!("name-south")), "South");
    assert_eq!(tr!("name-south"), "S");
}

#[test]
fn the_built_in_languages_have_no_faults() {
    let messages = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/messages");
    for folder in fs::read_dir(messages).unwrap() {
        let checked = check(&folder.unwrap().path()).unwrap();
        let faults = Vec::from_iter(checked.faults.iter().map(MessageError::to_string));
        assert!(faults.is_empty(), "{faults:#?}");
    }
    // The check forgives slips that a file read whole cannot have.
    for file in built_in::FILES {
        let parsed = fluent_bundle::FluentResource::try_new(file.text.to_owned());
        assert!(parsed.is_ok(), "{}/{}", file.code, file.name);
    }
}

/// The English files of each release that took translations.
const RELEASED: [&str; 2] = [
    concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/messages-1"),
    concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/messages-2"),
];

#[test]
fn a_translation_made_for_an_earlier_release_has_no_faults() {
    for folder in RELEASED {
        let checked = check(Path::new(folder)).unwrap();
        let faults = Vec::from_iter(checked.faults.iter().map(MessageError::to_string));
        assert!(faults.is_empty(), "{faults:#?}");
        assert!(checked.translated > 0);
    }
}

#[test]
fn a_released_id_is_listed_and_keeps_its_variables() {
    let mut changed = Vec::new();
    for file in RELEASED.iter().flat_map(|it| fs::read_dir(it).unwrap()) {
        let text = fs::read_to_string(file.unwrap().path()).unwrap();
        for entry in fluent_syntax::parser::parse(text.as_str()).unwrap().body {
            let Entry::Message(message) = entry else {
                continue;
            };
            let id = message.id.name;
            assert!(built_in::was_released(id), "{id}");
            let before = variables::Uses::of(&message.value).variables;
            let is_kept = built_in::ENGLISH.pattern(id).is_some();
            if is_kept && before != BTreeSet::from_iter(variables_of(id)) {
                changed.push(id.to_owned());
            }
        }
    }
    assert_eq!(changed, [""; 0], "these need new ids");
}

#[test]
fn a_dropped_id_is_passed_over_and_a_misspelt_one_is_a_fault() {
    let dropped = "window-title";
    assert!(built_in::ENGLISH.pattern(dropped).is_none());
    let text = format!("name-south = S\n  {dropped} = {{ $title }}\nname-nroth = N");
    let misspelt = tr!("translation-unknown", id = "name-nroth");
    assert_eq!(speak_text(text), [(3, misspelt)]);
    assert_eq!(tr!("name-south"), "S");
}

#[test]
fn terms_may_stand_in_any_order_and_take_parameters() {
    let text = r#"
name-south = { -whole }
name-north = { -side(case: "of") } { -side } { -shown(word: "w") }
-whole = { -part }!
-part = p
-shown = { $word }
-side = { $case ->
    [of] side’s
   *[plain] side
}"#;
    assert_eq!(speak_text(text), []);
    assert_eq!(tr!("name-south"), "p!");
    assert_eq!(tr!("name-north"), "side’s side w");
}

#[test]
fn a_term_that_cannot_be_filled_in_is_a_fault() {
    let lacking = tr!(
        "translation-missing-parameter",
        term = "-who",
        name = "mover"
    );
    let broken = |term: &str| tr!("translation-broken-term", term);
    for (text, faults) in [
        (
            "-who = { $mover }\nname-south = { -who }",
            vec![(2, lacking.clone())],
        ),
        (
            "-who = { $mover }\n-a = { -who }\nname-south = { -a(mover: \"m\") }",
            vec![(2, lacking), (3, broken("-a"))],
        ),
        (
            "-a = { -b }\n-b = { -a }\nname-south = { -a }",
            vec![(1, broken("-b")), (2, broken("-a")), (3, broken("-a"))],
        ),
    ] {
        assert_eq!(speak_text(text), faults, "{text}");
        assert_eq!(tr!("name-south"), "South");
    }
}
