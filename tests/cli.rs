//! `play` and `show`, through the real binary.

use std::fs;
use std::process::{Command, Output};

const BINARY: &str = env!("CARGO_BIN_EXE_anywoli-cli");
const OPENING: &str = "4,4,4,4,4,4,4,4,4,4,4,4/4,4,4,4,4,4,4,4,4,4,4,4 0-0 S S";
const AFTER_A: &str = "1,5,5,5,0,5,5,5,5,0,5,5/5,5,0,5,5,5,5,0,5,5,5,5 0-0 N S";
/// South's `A` ends the game or the round.
const ONE_MOVE_LEFT: &str = "1,3,1,0,0,1/1,1,1,1,1,1 16-20 S S";

fn run(arguments: &[&str]) -> Output {
    Command::new(BINARY).args(arguments).output().unwrap()
}

#[track_caller]
fn lines(arguments: &[&str]) -> Vec<String> {
    let output = run(arguments);
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
    let text = String::from_utf8(output.stdout).unwrap();
    text.lines().map(str::to_owned).collect()
}

#[track_caller]
fn assert_refused(output: Output, parts: &[&str]) {
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(
        (output.status.code(), message.lines().count()),
        (Some(2), 1),
        "{message}"
    );
    assert!(output.stdout.is_empty());
    for part in parts {
        assert!(message.contains(part), "“{part}” is not in: {message}");
    }
}

#[test]
fn play_gives_the_result_of_every_vector() {
    for row in include_str!("vectors/moves.tsv").lines().skip(1) {
        let row: Vec<_> = row.split('\t').collect();
        let play = ["play", "--rules", row[0], "--position", row[1], row[2]];
        assert_eq!(lines(&play), [row[3]], "{row:?}");
    }
}

#[test]
fn play_gives_the_result_of_every_house_vector() {
    for row in include_str!("vectors/house.tsv").lines().skip(1) {
        let row: Vec<_> = row.split('\t').collect();
        let mut play = vec![
            "play",
            "--steps",
            "--rules",
            row[0],
            "--position",
            row[2],
            row[3],
        ];
        if row[1] != "-" {
            play.extend(["--house", row[1]]);
        }
        assert_eq!(lines(&play).last().unwrap(), row[4], "{row:?}");
    }
}

#[test]
fn steps_follow_the_house_rules() {
    let steps = |house, position, hole| {
        lines(&[
            "play",
            "--steps",
            "--house",
            house,
            "--position",
            position,
            hole,
        ])
        .join(" ")
    };
    let fours = "5,0,2,0,0,3/3,0,3,0,2,2 16-12 S S";
    let to_owner = steps("fours=owner,again=yes", fours, "F");
    assert!(to_owner.contains("North captures the four seeds in hole c. In this game every four goes to the owner of the hole. South gets another turn."), "{to_owner}");
    assert!(
        steps("fours=mover", fours, "F").contains("to the player who is sowing. South sows on.")
    );
    let kept = steps("ending=own-row", "2,0,0,0,5,1/0,0,0,0,0,0 24-16 S S", "A");
    assert!(
        kept.contains("South keeps the 8 seeds that are left. In this game you keep"),
        "{kept}"
    );
}

#[test]
fn a_bad_house_rule_is_refused_with_what_is_allowed() {
    let small = "4,4,4,4/4,4,4,4 0-0 S S";
    let cases: [(&[&str], &str); 9] = [
        (&["--house", "pits=6"], "holes, seeds, fours, again, ending"),
        (&["--house", "ending=nine"], "eight, four, no-move, own-row"),
        (&["--house", "seeds=3", "--house", "seeds=5"], "twice"),
        (&["--holes", "5", "--house", "seeds=3"], "an even number"),
        (&["--holes", "6", "--house", "holes=6"], "only one of them"),
        (&["--holes", "13"], "4 to 12"),
        (
            &["--rules", "ba-awa", "--house", "ending=no-move"],
            "eight, four.",
        ),
        (
            &["--house", "holes=6", "--position", small],
            "--house asks for 6",
        ),
        (
            &["--position", "4,4,4,4/4,4,4,4 0-0 - S"],
            "ends with an empty board",
        ),
    ];
    for (arguments, part) in cases {
        assert_refused(run(&[&["play"], arguments].concat()), &[part]);
    }
    let resized = [
        "play", "--rules", "obridjie", "--holes", "4", "--house", "seeds=3",
    ];
    assert_eq!(lines(&resized), ["3,3,3,3/3,3,3,3 0-0 S S"]);
}

#[test]
fn play_begins_at_the_opening_of_anywoli() {
    assert_eq!(lines(&["play"]), [OPENING]);
    assert_eq!(lines(&["play", "A"]), [AFTER_A]);
    assert_eq!(
        lines(&["play", "--holes", "4"]),
        ["4,4,4,4/4,4,4,4 0-0 S S"]
    );
}

#[test]
fn steps_come_first_one_a_line() {
    let mut printed = lines(&["play", "--steps", "--position", ONE_MOVE_LEFT, "A"]);
    assert_eq!(printed.pop().unwrap(), "0,0,0,0,0,0/0,0,0,0,0,0 28-20 - S");
    // The lift, the drop, the capture and the last eight.
    assert_eq!(printed.len(), 4, "{printed:?}");
    assert!(printed.iter().all(|line| line.ends_with('.')));

    let first = lines(&["play", "--steps", "A"]);
    let second = lines(&["play", "--steps", "--position", AFTER_A, "f"]);
    let both = [&first[..first.len() - 1], &second].concat();
    assert_eq!(lines(&["play", "--steps", "A", "f"]), both);
}

#[test]
fn bad_input_gets_one_message_that_names_it() {
    let round = ["--rules", "ba-awa", "--position", ONE_MOVE_LEFT, "A", "c"];
    let cases: [(&[&str], &[&str]); 9] = [
        (&["--steps", "A", "c"], &["Move 2 (“c”)", "empty"]),
        (&["a"], &["Move 1 (“a”)", "South’s turn"]),
        (&["A", "F"], &["Move 2 (“F”)", "North’s turn"]),
        (&["A f"], &["Move 1 (“A f”)", "not a hole"]),
        (&["A", "agreed"], &["Move 2 (“agreed”)"]),
        (&["--holes", "6", "G"], &["Move 1", "no hole G"]),
        (&round, &["Move 2 (“c”)", "over"]),
        (&["--rules", "chess"], &["--rules", "chess"]),
        (&["--position", "4,4\n/4"], &["--position"]),
    ];
    for (arguments, parts) in cases {
        assert_refused(run(&[&["play"], arguments].concat()), parts);
    }
}

#[test]
fn a_saved_game_shows_as_it_was_played() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("ጨዋታ 1.ron");
    let file = path.to_str().unwrap();
    for game in [
        &["A", "f", "B"][..],
        &["--holes", "5"],
        &["--rules", "ba-awa", "--position", ONE_MOVE_LEFT, "A"],
    ] {
        let played = lines(&[&["play", "--save", file], game].concat());
        assert_eq!(lines(&["show", file]).last(), played.last());
    }
    let before = fs::read(file).unwrap();
    assert_refused(run(&["play", "--save", file, "A", "c"]), &["Move 2"]);
    assert_eq!(fs::read(file).unwrap(), before);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);

    let nowhere = folder.path().join("nowhere").join("a.ron");
    let nowhere = nowhere.to_str().unwrap();
    assert_refused(run(&["play", "--save", nowhere]), &[nowhere, "no such"]);
    assert_refused(run(&["show", nowhere]), &[nowhere, "no such"]);
}

#[test]
fn show_names_the_house_rules_and_scores_a_false_ending_by_its_stores() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let show = |fields: &str| {
        fs::write(&file, format!("Game({fields})")).unwrap();
        run(&["show", file.path().to_str().unwrap()])
    };
    for (fields, expected) in [
        ("holes: 6", "Game: Short Anywoli\n"),
        ("holes: 8", "Game: Anywoli, 8 holes a row\n"),
        (
            r#"house: "again=yes, holes=6, seeds=5""#,
            "Game: Short Anywoli (5 seeds a hole, extra turns)",
        ),
        (
            r#"position: "4,4,4,4/4,4,4,4 0-0 - S""#,
            "It is a draw, 0–0. The board was set up",
        ),
        (
            r#"position: "0,0,0,0/0,0,0,0 0-32 - S""#,
            "North wins 32–0. The board was set up",
        ),
    ] {
        let shown = String::from_utf8(show(fields).stdout).unwrap();
        assert!(shown.contains(expected), "{shown}");
    }
    assert_refused(
        show(r#"house: "fours=all""#),
        &["house", "usual, mover, owner"],
    );
    assert_refused(show(r#"house: "holes=6", holes: 8"#), &["house", "twice"]);
    assert_refused(
        show(r#"house: "holes=6", position: "4,4,4,4/4,4,4,4 0-0 S S""#),
        &["house", "position"],
    );
}

#[test]
fn show_describes_the_main_line_wherever_the_game_was_left() {
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/game-1.ron");
    let shown = lines(&["show", sample]);
    assert_eq!(shown.last().unwrap(), "3,0,2,1,0,0/0,12,0,0,2,0 12-16 S S");
    for line in [
        "Title: Feeding the other row",
        "South: Class 4",
        "Started: 2026-03-21 09:30 UTC",
        "Moves (4): A d B a south-resigns",
        "Note after move 3: South takes eight. Is \"C\" better?",
        "Moves in variations: 3",
    ] {
        assert!(shown.iter().any(|shown| shown == line), "{line}: {shown:?}");
    }
}

#[test]
fn outsized_files_are_refused_within_512_mb_of_memory() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let show = || {
        // Only there can a shell limit the memory.
        if !cfg!(target_os = "linux") {
            return run(&["show", file.path().to_str().unwrap()]);
        }
        let script = "ulimit -v 524288 && exec \"$0\" show \"$1\"";
        let mut shell = Command::new("sh");
        shell.args(["-c", script, BINARY]).arg(file.path());
        shell.output().unwrap()
    };
    file.as_file().set_len(600 << 20).unwrap();
    assert_refused(show(), &["too big", "16 MB"]);
    for bracket in ["(", "[", "{", "Some("] {
        fs::write(&file, format!("Game(version: {}", bracket.repeat(200_000))).unwrap();
        assert_refused(show(), &["closing bracket"]);
    }
    fs::write(
        &file,
        format!("Game(position: \"/{}\")", ",".repeat(15 << 20)),
    )
    .unwrap();
    assert_refused(show(), &["position", "longer than"]);
}

#[test]
fn steps_are_english_whatever_the_locale_unless_a_language_is_asked_for() {
    let is_ethiopic = |line: &String| line.contains(|letter| ('ሀ'..='ፚ').contains(&letter));
    let amharic = lines(&["--language", "am", "play", "--steps", "A"]);
    let (position, steps) = amharic.split_last().unwrap();
    assert!(position == AFTER_A && steps.iter().all(is_ethiopic));
    let mut command = Command::new(BINARY);
    let plain = command
        .args(["play", "--steps", "A"])
        .env("LANG", "am_ET.UTF-8")
        .env("LC_ALL", "am_ET.UTF-8");
    assert!(plain.output().unwrap().stdout.starts_with(b"South lifts"));
    assert_refused(run(&["--language", "xx", "play"]), &["xx", "am, en"]);
}

#[test]
fn the_english_messages_can_be_copied_and_replace_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (path, mine) = (
        folder.path().to_str().unwrap(),
        folder.path().join("table.ftl"),
    );
    lines(&["copy-english", path]);
    assert_eq!(lines(&["check-language", path]).len(), 1);
    fs::write(&mine, "verb-hint = Clue").unwrap();
    assert_eq!(lines(&["copy-english", path]), [""; 0]);
    assert_eq!(fs::read_to_string(mine).unwrap(), "verb-hint = Clue");
}

#[test]
fn a_language_may_lack_messages_but_not_have_faults() {
    let folder = tempfile::tempdir().unwrap();
    let check = |text: &str| {
        fs::write(folder.path().join("table.ftl"), text).unwrap();
        let output = run(&["check-language", folder.path().to_str().unwrap()]);
        (
            output.status.code(),
            String::from_utf8(output.stdout).unwrap(),
        )
    };
    let (status, said) = check("verb-hint = Clue\n");
    assert!(status == Some(0) && said.contains("verb-undo"), "{said}");
    for fault in [
        "no-such-message = Word",
        "verb-resign = { $who } gives up",
        "verb-undo = { ",
    ] {
        let (status, said) = check(&format!("verb-hint = Clue\n{fault}\n"));
        assert!(status == Some(2) && said.contains("table.ftl"), "{said}");
    }
}
