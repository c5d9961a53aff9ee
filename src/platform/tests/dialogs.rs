//! The files that chosen and typed paths stand for.

use std::path::Path;
use std::sync::mpsc::channel;

use crate::learn::{Paper, Printout};
use crate::paper::tests::job;
use crate::platform::dialogs::{FileDialogs, chosen_path, resolve_path};
use crate::state::{Command, Export, FileQuestion};

#[test]
fn pages_are_a_pdf_unless_the_name_says_svg() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("taken.svg"), "").unwrap();
    let question = FileQuestion::Save(Export::Print(
        job(Printout::Puzzles, Paper::A4).into(),
        None,
    ));
    for (typed, name) in [
        ("", "Anywoli puzzles.pdf"),
        ("game.ron", "game.ron.pdf"),
        ("a.SVG", "a.SVG"),
        ("taken.svg", "taken 2.svg"),
    ] {
        let typed = folder.path().join(typed).display().to_string();
        assert_eq!(resolve_path(&question, &typed), folder.path().join(name));
    }
}

#[test]
fn a_typed_path_never_replaces_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let taken = folder.path().join("class 3.ron");
    let typed = folder.path().join("class 3");
    let save = &FileQuestion::Save(Export::Game(Box::new(crate::storage::tests::game("A"))));
    let resolve =
        |question, path: &Path| resolve_path(question, &format!(" \"{}\" ", path.display()));
    assert_eq!(resolve(save, &typed), taken);
    std::fs::write(&taken, "").unwrap();
    assert_eq!(resolve(save, &taken), folder.path().join("class 3 2.ron"));
    assert_eq!(resolve(&FileQuestion::Open, &taken), taken);
    // A dialog has asked about replacing the name that was chosen, and no other.
    assert_eq!(chosen_path(save, taken.clone()), taken);
    assert_eq!(
        chosen_path(save, typed),
        folder.path().join("class 3 2.ron")
    );
}

#[test]
fn no_second_dialog_opens_until_the_first_is_answered() {
    let mut dialogs = FileDialogs::default();
    for name in ["first.ron", "second.ron"] {
        let ((choose, chosen), (wake, woken)) = (channel::<&str>(), channel());
        let waiting = async move { Some(Path::new(chosen.recv().ok()?).to_owned().into()) };
        let wake = move || wake.send(()).unwrap();
        dialogs.choose_by(|_, _| Box::pin(waiting), FileQuestion::Open, wake);
        dialogs.choose_by(|_, _| panic!("a second dialog"), FileQuestion::Open, || {});
        assert!(dialogs.answer().is_none());
        choose.send(name).unwrap();
        woken.recv().unwrap();
        let answer = dialogs.answer();
        assert!(matches!(answer, Some(Command::FileChosen(_, path)) if path == Path::new(name)));
    }
}
