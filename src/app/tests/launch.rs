//! Opening and closing the window: its arguments, its size, its title and its language.

use std::ffi::OsString;

use clap::Parser;
use eframe::egui::{Context, RawInput, ViewportCommand, ViewportEvent, ViewportId, vec2};

use crate::app::language::of_environment;
use crate::app::launch::{Arguments, SURROUNDINGS, placed, viewport};
use crate::app::window::{Closing, title_of};
use crate::text::language;

#[test]
fn the_icon_decodes() {
    let icon = viewport(None).icon.unwrap();
    assert!(icon.width >= 128 && icon.width == icon.height);
}

#[test]
fn the_serial_number_from_macos_is_not_an_option() {
    let read = |words: &[&str]| Arguments::read(words.iter().map(OsString::from));
    assert_eq!(read(&["anywoli", "-psn_0_1234"]).unwrap().file, None);
    let file = read(&["anywoli", "-psn_0_1234", "a.ron"]).unwrap().file;
    assert_eq!(file, Some("a.ron".into()));
    assert!(read(&["anywoli", "-p"]).is_err());
}

#[test]
fn the_window_can_be_as_small_as_a_small_or_upright_screen() {
    let least = viewport(None).min_inner_size.unwrap();
    for screen in [vec2(1024.0, 768.0) / 2.0, vec2(540.0, 960.0)] {
        assert_eq!(least.min(screen - SURROUNDINGS), least);
    }
}

#[test]
fn at_every_start_the_window_ends_above_the_taskbar() {
    // Of Windows 11, in points.
    let (title_bar, taskbar) = (31.0, 48.0);
    let laptop = vec2(1366.0, 768.0);
    for screen in [laptop, laptop / 1.25, vec2(1920.0, 1080.0)] {
        let first = placed(crate::ui::USUAL, screen);
        let (corner, size) = first;
        assert!(corner.min_elem() >= 0.0 && corner.x + size.x <= screen.x);
        assert!(corner.y + title_bar + size.y <= screen.y - taskbar);
        assert_eq!(placed(size, screen), first);
    }
}

#[test]
fn a_file_may_have_any_name() {
    let mut names = vec![OsString::from("ɔ̈ 50% #1 & \"ŋ\".ron"), "--help".into()];
    #[cfg(unix)]
    names.push(std::os::unix::ffi::OsStringExt::from_vec(
        b"\xff.ron".into(),
    ));
    #[cfg(windows)]
    names.push(std::os::windows::ffi::OsStringExt::from_wide(&[0xd800]));
    for name in names {
        let arguments = Arguments::parse_from(["anywoli".into(), "--".into(), name.clone()]);
        assert_eq!(arguments.file, Some(name.into()));
    }
}

#[test]
fn the_title_bar_keeps_to_latin_letters() {
    language::choose(crate::storage::LanguageCode::new("am"));
    assert_eq!(viewport(None).title.unwrap(), "Anywoli");
    let titles = ["", "ሰኞ", "Cɔ̈ 3"].map(title_of);
    assert_eq!(titles, ["Anywoli", "Anywoli", "Cɔ̈ 3 – Anywoli"]);
}

#[test]
fn one_locale_variable_overrides_the_others() {
    for (environment, languages) in [
        ("LANG=am_ET.UTF-8", &["am_ET"][..]),
        ("LC_ALL= LANG=am_ET@x", &["am_ET"]),
        ("LC_ALL=C LANG=am_ET LANGUAGE=am", &[]),
        ("LC_ALL=C.UTF-8 LANG=am_ET", &["C"]),
        ("LC_MESSAGES=fr_FR LANG=am_ET", &["fr_FR"]),
        ("LANGUAGE=anu:am LANG=en_GB", &["anu", "am", "en_GB"]),
    ] {
        let variable = |name: &str| {
            let mut pairs = environment
                .split(' ')
                .filter_map(|pair| pair.split_once('='));
            Some(pairs.find(|pair| pair.0 == name)?.1.to_owned())
        };
        assert_eq!(of_environment(variable), languages, "{environment}");
    }
}

#[test]
fn a_hidden_window_is_kept_open_once_for_each_failure_and_brought_back() {
    let ctx = Context::default();
    let mut closing = Closing::default();
    let mut close = |unsaved| {
        let mut input = RawInput::default();
        let window = input.viewports.entry(ViewportId::ROOT).or_default();
        window.minimized = Some(true);
        window.events.push(ViewportEvent::Close);
        let mut output = ctx.run_logic(&input, |ctx| {
            closing.guard(ctx, unsaved);
        });
        let sent = output.viewport_commands.remove(&ViewportId::ROOT);
        let sent = sent.unwrap_or_default();
        [
            ViewportCommand::CancelClose,
            ViewportCommand::Minimized(false),
        ]
        .iter()
        .all(|command| sent.contains(command))
    };
    let kept_open = [false, true, true, false, true].map(&mut close);
    assert_eq!(kept_open, [false, true, false, false, true]);
}
