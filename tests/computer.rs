//! The commands that search, through the real binary.

use std::process::{Command, Output};

fn run(arguments: &str, position: Option<&str>) -> Output {
    Command::new(env!("CARGO_BIN_EXE_anywoli-cli"))
        .args(arguments.split(' '))
        .args(position.into_iter().flat_map(|text| ["--position", text]))
        .output()
        .unwrap()
}

#[track_caller]
fn last_line(arguments: &str, position: Option<&str>) -> String {
    let output = run(arguments, position);
    assert!(output.status.success(), "{output:?}");
    let text = String::from_utf8(output.stdout).unwrap();
    text.lines().last().unwrap().to_owned()
}

const FINISHED: &str = "0,0,0,0,0,0/0,0,0,0,0,0 28-20 - S";

#[test]
fn perft_ends_with_the_count() {
    assert_eq!(last_line("perft 0", None), "1");
    assert_eq!(last_line("perft 5", None), "121705");
    assert_eq!(last_line("perft 7 --rules obridjie", None), "58706");
    assert_eq!(last_line("perft 7 --holes 6", None), "57012");
    assert_eq!(last_line("perft 3", Some(FINISHED)), "0");
}

#[test]
fn best_ends_with_the_move_and_the_margin() {
    // The search ends by itself long before this time, even on a slow computer.
    let best = "best --rules anywoli-short --time-ms 600000";
    assert_eq!(last_line(best, None), "A +8");
    let north_to_move = "1,3,1,1,3,1/0,3,2,0,0,1 8-24 N S";
    assert_eq!(last_line(best, Some(north_to_move)), "f +8");
}

#[test]
fn best_in_nodes_gives_this_answer_on_every_computer() {
    let output = String::from_utf8(run("best --nodes 20000", None).stdout).unwrap();
    assert_eq!(output, "Looked 7 moves ahead, at 20000 positions.\nK +6\n");
}

#[test]
fn a_review_gives_this_verdict_on_every_computer() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.ron");
    let cli = || Command::new(env!("CARGO_BIN_EXE_anywoli-cli"));
    let play = [
        "play",
        "--rules",
        "anywoli-short",
        "--position",
        "1,3,1,1,3,1/0,3,2,0,0,1 8-24 N S",
        "b",
        "--save",
    ];
    assert!(
        cli()
            .args(play)
            .arg(&file)
            .output()
            .unwrap()
            .status
            .success()
    );
    let output = cli().arg("review").arg(&file).output().unwrap();
    assert_eq!(
        String::from_utf8(output.stdout).unwrap(),
        "No move by South gave much away.\n\
         Mistakes by North:\n\
         Move 1: North played b, and f was better.\n  \
         played b A: South 4, North 0\n  \
         better f: South 4, North 4\n\
         With good play, the two should finish about level.\n"
    );
}

#[test]
fn a_match_without_a_clock_is_the_same_on_every_run() {
    let contest = "match hard beginner --pairs 5";
    assert!(last_line(contest, None).starts_with("mean margin: +"));
    assert_eq!(run(contest, None).stdout, run(contest, None).stdout);
    let lengths = last_line("lengths easy --games 3 --rules ba-awa", None);
    assert!(lengths.starts_with("median moves: "));
}

#[test]
fn bad_input_is_named_and_gets_status_2() {
    for (arguments, position, named) in [
        ("perft 99", None, "99"),
        ("perft -1", None, "-1"),
        ("best --time-ms 0", None, "--time-ms"),
        ("best --nodes 0", None, "--nodes"),
        ("best --nodes 5 --time-ms 5", None, "--time-ms"),
        ("review no-such-game.ron", None, "no-such-game"),
        ("best --rules chess", None, "chess"),
        ("best", Some(FINISHED), "--position"),
        ("match", Some(FINISHED), "--position"),
        ("lengths", Some(FINISHED), "--position"),
        ("match --pairs 0", None, "--pairs"),
        ("tune no-such-folder/weights", None, "no-such-folder"),
    ] {
        let output = run(arguments, position);
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2), "{arguments}: {message}");
        assert!(message.contains(named), "{arguments}: {message}");
        assert!(output.stdout.is_empty());
    }
}
