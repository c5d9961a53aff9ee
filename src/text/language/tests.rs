use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::error::MessageErrorKind;
use super::*;
use crate::storage::LanguageCode;
use crate::text::tr;

/// Those of the English message.
pub fn variables_of(id: &str) -> Vec<&'static str> {
    let uses = built_in::ENGLISH.pattern(id).map(variables::Uses::of);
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

fn speak_text(text: impl AsRef<[u8]>) -> Vec<(usize, MessageErrorKind)> {
    let languages = added("xx", text);
    speak(Languages::new(languages.path()).read(code("xx")));
    let faults = spoken().unwrap().faults.clone().into_iter();
    faults.map(|fault| (fault.line, fault.cause)).collect()
}

#[test]
fn a_broken_message_is_found_and_costs_only_itself() {
    let name = |name: &str| name.to_owned();
    let deep = "{".repeat(5000);
    let known = vec![name("done"), name("total")];
    for (broken, line, cause) in [
        ("{ $done } / { $total", 2, MessageErrorKind::Syntax),
        ("{ $done } / {", 2, MessageErrorKind::Syntax),
        ("", 2, MessageErrorKind::Syntax),
        (
            "{ $done ->\n  [one] a\n  [other] b\n}",
            5,
            MessageErrorKind::Syntax,
        ),
        (
            "{ $done }",
            2,
            MessageErrorKind::MissingVariable(name("total")),
        ),
        (
            "{ $dun }",
            2,
            MessageErrorKind::UnknownVariable(name("dun"), known),
        ),
        ("{ done }", 2, MessageErrorKind::UnknownName(name("done"))),
        ("{ -seed }", 2, MessageErrorKind::UnknownName(name("-seed"))),
        (
            "{ $done ->\n [yes] a\n *[no] { $total }\n}",
            2,
            MessageErrorKind::UnknownChoice(name("yes")),
        ),
        (
            "{ 9 ->\n [one] a\n *[other] b\n}",
            2,
            MessageErrorKind::UnknownName(name("9")),
        ),
        (&deep, 2, MessageErrorKind::TooLong),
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
    let text = "#a\n-side = ɔ̈\n name-south = { -side }\nlanguage-faults = { $count ->\n\t*[other] { $count }!\n}\nold = b";
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let wide = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [text.as_bytes(), windows.as_bytes(), &wide] {
        assert_eq!(speak_text(bytes), []);
        assert_eq!(tr!("name-south"), "ɔ̈");
        assert_eq!(tr!("language-faults", count = 2), "2!");
        assert_eq!(tr!("name-north"), "North");
    }
    assert_eq!(
        speak_text(b"\nname-south = \xe4"),
        [(2, MessageErrorKind::NotUnicode)]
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
fn only_a_thread_that_follows_changes_its_language() {
    let shared = SharedLanguage::of_this_thread();
    speak_text("name-south = S");
    let other = std::thread::spawn(move || {
        let before = tr!("name-south");
        shared.follow();
        [before, tr!("name-south")]
    });
    assert_eq!(other.join().unwrap(), ["South", "S"]);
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
