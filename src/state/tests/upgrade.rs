//! What earlier releases stored opens with the same people and marks.

use std::fs;
use std::path::Path;

use super::sets::FRIDAY;
use super::*;
use crate::state::teaching::SetCommand;

/// As the last release left it. The typed set was retitled and reworded after it was answered, so
/// its ids are only in `known-exercises`.
const HOME: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/home-before-ids");
const MARKS: &str = "Ariet:+x. Omot:.++";

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().flatten() {
        let target = to.join(entry.file_name());
        match entry.path().is_dir() {
            true => copy_folder(&entry.path(), &target),
            false => drop(fs::copy(entry.path(), target).unwrap()),
        }
    }
}

fn upgraded(change: impl FnOnce(&Path)) -> Rig {
    let home = tempfile::tempdir().unwrap();
    copy_folder(HOME.as_ref(), home.path());
    change(home.path());
    Rig::open(home)
}

fn retype(file: &Path, from: &str, to: &str) {
    let text = fs::read_to_string(file).unwrap();
    assert!(text.contains(from));
    fs::write(file, text.replace(from, to)).unwrap();
}

#[test]
fn a_home_of_the_last_release_is_matched_once_and_keeps_what_was_typed() {
    let rig = upgraded(|_| {});
    assert_eq!(rig.class_marks(), MARKS);
    assert_eq!(rig.state.progress.current_name().as_str(), "Omot");
    let text = |folder: &Path, name| fs::read_to_string(folder.join(name)).unwrap();
    for (kept, original) in [
        ("exercises/as-typed/friday.ron", "exercises/friday.ron"),
        ("progress.before-ids.ron", "progress.ron"),
    ] {
        assert_eq!(text(rig.home.path(), kept), text(HOME.as_ref(), original));
    }
    assert!(!rig.home.path().join("known-exercises").exists());
    let (progress, sets) = (rig.state.progress.clone(), rig.state.sets.to_vec());
    let rig = rig.restart();
    assert_eq!((&rig.state.progress, &*rig.state.sets), (&progress, &*sets));
    assert!(rig.state.notices.banner().is_none());
}

#[test]
fn a_typed_set_that_was_changed_since_the_last_release_read_it_keeps_its_marks() {
    let changes: [fn(&Path); 3] = [
        |file| retype(file, "takes four", "wins four"),
        |file| retype(file, "Fridays", "A Friday"),
        |file| fs::rename(file, file.with_file_name("other.ron")).unwrap(),
    ];
    for change in changes {
        let rig = upgraded(|home| change(&home.join("exercises/friday.ron")));
        assert_eq!(rig.restart().class_marks(), MARKS);
    }
    let typed = |home: &Path| home.join("exercises/friday.ron");
    let mut rig = upgraded(|home| retype(&typed(home), "title", "titel"));
    assert!(rig.banner().contains("titel"));
    retype(&typed(rig.home.path()), "titel", "title");
    rig.look_for_sets();
    assert_eq!(rig.restart().class_marks(), MARKS);
}

#[test]
fn a_disk_that_refuses_the_ids_shows_the_same_marks_and_is_asked_again() {
    let in_the_way = |home: &Path| home.join("exercises/as-typed");
    let rig = upgraded(|home| fs::write(in_the_way(home), "").unwrap());
    assert_eq!(rig.class_marks(), MARKS);
    fs::remove_file(in_the_way(rig.home.path())).unwrap();
    let rig = rig.restart().restart();
    assert_eq!(rig.class_marks(), MARKS);
    assert!(!rig.home.path().join("known-exercises").exists());
}

#[test]
fn two_computers_that_had_one_set_still_share_it() {
    let (mut teacher, mut laptop) = (upgraded(|_| {}), upgraded(|_| {}));
    teacher.name_class("4B");
    teacher.open_first_set();
    teacher.perform(SetCommand::RemoveTask(1));
    laptop.open_path(&teacher.saved());
    laptop.finish_with(crate::learn::class::Answer::Same);
    assert_eq!(laptop.class_marks(), "Ariet:+. Omot:.+");
}

#[test]
fn a_leftover_result_does_not_attach_itself_to_a_new_set() {
    let solved = |id| format!("(player: \"A\", item: Exercise({id:?}), tries: 1, stars: 3)");
    let rows = ["30165abc", "first", "49b74432/30165abc/0d7ad317"].map(solved);
    let progress = format!("Progress(version: 2, efforts: [{}])", rows.join(", "));
    let with_id = FRIDAY.replace("answers:", "id: \"first\", answers:");

    let mut rig = Rig::new().with_file("progress.ron", &progress);
    rig.open_text(FRIDAY);
    rig.open_text(&with_id.replace("Friday", "Monday"));
    assert_eq!(rig.restart().class_marks(), "A:..");

    // A set that was there has them, under the id alone of the oldest releases too.
    for set in [FRIDAY, &with_id] {
        let home = tempfile::tempdir().unwrap();
        fs::create_dir(home.path().join("exercises")).unwrap();
        fs::write(home.path().join("exercises/a.ron"), set).unwrap();
        fs::write(home.path().join("progress.ron"), &progress).unwrap();
        assert_eq!(Rig::open(home).restart().class_marks(), "A:+");
    }
}
