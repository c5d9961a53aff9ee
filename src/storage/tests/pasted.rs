//! A game file's own text, as it arrives by chat or mail.

use super::samples::GAME_1;
use super::*;

#[test]
fn a_pasted_file_opens_whatever_stands_round_it() {
    let quoted: String = GAME_1.lines().map(|line| format!("> {line}\n")).collect();
    for text in [
        GAME_1.to_owned(),
        GAME_1.replace('\n', " "),
        format!("```ron\n{GAME_1}```"),
        format!("[25/12/2026, 14:03] Class 4: \u{200e}{GAME_1} (edited) :)"),
        format!("Our \"best Game (so far):\n\"{GAME_1}\""),
        format!("You wrote:\n{quoted}\nThanks!"),
    ] {
        assert_eq!(read_pasted_game(&text), Some(Ok(read(GAME_1))), "{text}");
    }
}

#[test]
fn other_text_is_left_for_the_reader_of_moves() {
    for text in ["", "A f B", "Game (Tuesday): A f", "Game (round: 2) A f"] {
        assert_eq!(read_pasted_game(text), None, "{text}");
    }
}

#[test]
fn a_pasted_file_with_a_fault_gets_its_message() {
    for (text, cause) in [
        (GAME_1[..60].to_owned(), "cut short"),
        (GAME_1.repeat(2), "more text"),
        (GAME_1.replace("A d B a", "A A"), "Move 2"),
    ] {
        let problem = read_pasted_game(&text).unwrap().unwrap_err();
        assert_says(problem, &["pasted", cause]);
    }
}
