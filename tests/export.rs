//! `anywoli-cli export` and `print`, run as a user would.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

fn export(file: &Path, options: &[&str]) -> Output {
    run("export", file, options)
}

fn run(verb: &str, file: &Path, options: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_anywoli-cli"));
    command.arg(verb).arg(file).args(options).output().unwrap()
}

#[test]
fn it_draws_a_position_or_a_move() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("picture.SVG");
    let draw = |options: &[&str]| {
        assert!(export(&file, options).status.success());
        fs::read_to_string(&file).unwrap()
    };
    let position = "1,0,1,0,0,2/3,0,6,0,3,0 16-16 S N 8";
    let diagram = draw(&["--rules", "ba-awa", "--position", position]);
    assert!(diagram.contains("South owns 8 holes") && !diagram.contains("Lap 1"));
    assert!(draw(&["--move", "A"]).contains("Lap 5 of 5"));
}

#[test]
fn a_refusal_names_its_cause_and_leaves_the_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    for (name, options, cause) in [
        ("game.ron", &[][..], "must end in .svg"),
        ("a.svg", &["--move", "Z"], "--move: “Z” is not a hole"),
        ("a.svg", &["--move", "a"], "belongs to the other player"),
        ("a.svg", &["--position", "4,4"], "--position: "),
    ] {
        let file = folder.path().join(name);
        fs::write(&file, "kept").unwrap();
        let output = export(&file, options);
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(message.contains(cause), "{message}");
        assert_eq!(fs::read_to_string(&file).unwrap(), "kept");
    }
}

/// The width and height of each page, in whole points.
fn pages(file: &Path) -> Vec<[u32; 2]> {
    let pdf = String::from_utf8_lossy(&fs::read(file).unwrap()).into_owned();
    assert!(pdf.starts_with("%PDF-"));
    let size = |rest: &str| {
        let numbers: Vec<_> = rest.split_once(']').unwrap().0.split(' ').collect();
        let [.., width, height] = numbers[..] else {
            panic!("{numbers:?}");
        };
        [width, height].map(|points| points.parse::<f32>().unwrap().round() as u32)
    };
    pdf.split("/MediaBox").skip(1).map(size).collect()
}

#[test]
fn a_pdf_has_the_pages_of_the_paper_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("class.PDF");
    for (verb, options, expected) in [
        ("export", &[][..], &[[595, 842]][..]),
        ("print", &["rules"], &[[595, 842]; 2]),
        ("print", &["Rules", "--paper", "Letter"], &[[612, 792]; 2]),
        ("print", &["board"], &[[842, 595]; 2]),
        ("print", &["board", "--rules", "ba-awa"], &[[842, 595]]),
    ] {
        let output = run(verb, &file, options);
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{output:?}"
        );
        assert_eq!(pages(&file), expected, "{options:?}");
    }
}

#[test]
fn a_game_is_printed_with_a_warning_of_the_letters_that_are_lacking() {
    let folder = tempfile::tempdir().unwrap();
    let (game, file) = (folder.path().join("a.ron"), folder.path().join("a.pdf"));
    let sample = include_str!("samples/game-1.ron");
    fs::write(&game, sample.replacen("title: \"", "title: \"名", 1)).unwrap();
    let output = run("print", &file, &[game.to_str().unwrap()]);
    assert!(output.status.success() && !pages(&file).is_empty());
    assert!(
        String::from_utf8(output.stderr)
            .unwrap()
            .ends_with(": 名\n")
    );
}

#[test]
fn a_set_typed_by_hand_becomes_questions_and_a_page_of_answers() {
    let folder = tempfile::tempdir().unwrap();
    let (set, file) = (folder.path().join("a.ron"), folder.path().join("a.pdf"));
    let text = r#"Exercises(title: "Friday", tasks: [(rules: "anywoli-short",
        position: "0,1,3,1,1,1/0,0,2,0,2,13 12-12 S N", question: "Which?", answers: "B")])"#;
    fs::write(&set, text).unwrap();
    assert!(
        run("print", &file, &[set.to_str().unwrap()])
            .status
            .success()
    );
    assert_eq!(pages(&file).len(), 2);
}

#[test]
fn house_rules_are_printed_by_the_name_that_this_computer_has_for_them() {
    let home = tempfile::tempdir().unwrap();
    let named = r#"HouseRules(version: 1, sets: [(name: "Our village", house: "fours=mover")])"#;
    fs::write(home.path().join("house-rules.ron"), named).unwrap();
    let file = home.path().join("a.svg");
    let mut command = Command::new(env!("CARGO_BIN_EXE_anywoli-cli"));
    command
        .env("ANYWOLI_HOME", home.path())
        .arg("print")
        .arg(&file);
    assert!(
        command
            .args(["rules", "--house", "fours=mover"])
            .status()
            .unwrap()
            .success()
    );
    assert!(
        fs::read_to_string(file)
            .unwrap()
            .contains("How to play Our village")
    );
}
