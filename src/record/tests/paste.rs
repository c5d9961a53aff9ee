use super::*;
use crate::rules::tests::every_combination;

const SIX: &str = "J k K k A e";

fn after(moves: &str) -> Game {
    game_with(Position::opening(Rules::default(), Side::South), moves)
}

fn readings(in_view: &Game, text: &str) -> Result<Vec<Reading>, PasteError> {
    match read_paste(in_view, text)? {
        Pasted::Moves(readings) => Ok(readings),
        Pasted::Position { .. } => panic!("{text:?} was taken for a position"),
    }
}

/// The game that is in view after pasting, and whether it is a new one.
fn paste(in_view: &Game, text: &str) -> Result<(Game, bool), PasteError> {
    let [reading] = &readings(in_view, text)?[..] else {
        panic!("{text:?} has several readings");
    };
    Ok((*reading.game.clone(), reading.is_new))
}

/// The moves of each reading, behind `new` if they are a new game's.
fn moves(played: &str, text: &str) -> Result<String, PasteError> {
    let written = |reading: &Reading| {
        let new = if reading.is_new { "new " } else { "" };
        format!("{new}{}", write_moves(reading.game.actions()))
    };
    let readings = readings(&after(played), text)?;
    Ok(Vec::from_iter(readings.iter().map(written)).join(" or "))
}

#[test]
fn a_text_with_two_meanings_gives_both() {
    for (played, text, both) in [
        ("J f B g", "J f B h", "J f B g J f B h or new J f B h"),
        ("J k", "K k", "J k K k or new K k"),
        ("", "We opened with A then\nf B g", "new f B g or A f B g"),
        ("", "We began with J\nk K k", "new k K k or J k K k"),
        ("", "First A and f then\nB g", "B g or new f B g or A f B g"),
        ("", "A oops\nf B", "new f B or A f B"),
        ("", "J k K k A good game", "J k K k or J k K k A"),
        ("", "J k K k\nA draw", "J k K k or J k K k A"),
    ] {
        assert_eq!(moves(played, text).as_deref(), Ok(both), "{text}");
    }
}

#[test]
fn ordinary_ways_to_send_moves_are_all_read() {
    let texts = [
        "J k K k A e",
        "j k k k a e",
        "J K K K A E",
        "J k k k a e",
        "J,k,K,k,A,e.",
        "J-k-K-k-A-e",
        "J → k → K → k → A → e",
        "J/k/K/k/A/e",
        "J | k | K | k | A | e",
        "J\tk\r\nK\tk\r\n\r\nA\te",
        "J፣ k፣ K፣ k፣ A፣ e።",
        "\u{200e}J k K\u{200b} k A e\u{feff}",
        "Ｊ ｋ Ｋ ｋ Ａ ｅ",
        "1. J k 2. K k 3. A e",
        "1.J 2.k 3.K 4.k 5.A 6.e",
        "1) J, k\n2) K, k\n3) A, e",
        "1. J-k 2. K–k 3. A—e",
        "1: J k 2: K k 3: A e",
        "(1) J (2) k (3) K (4) k (5) A (6) e",
        "1 J k\n2 K k\n3 A e",
        "Move 1: J\nMove 2: k\nMove 3: K\nMove 4: k\nMove 5: A\nMove 6: e",
        "1. J 1... k 2. K 2... k 3. A 3... e",
        "J k K! k? A!! e?!",
        "J k K+4 k A e",
        "J k K (+4) k A e",
        "\"J k K k A e\"",
        "“J k K k A e”",
        "'J k K k A e'",
        "«J k K k A e»",
        "`J k K k A e`",
        "```\nJ k K k A e\n```",
        "*J k K k A e*",
        "_J k K k A e_",
        "[J k K k A e]",
        "(J k) (K k) (A e)",
        "> J k K\n> k A e",
        ">> J k K k A e",
        "- J k\n- K k\n- A e",
        "• J\n• k\n• K\n• k\n• A\n• e",
        "🎉 J k K 🔥 k A e 😀👍🏾",
        "J k K k A e Ama wins 52–44",
        "J k K k A e\nደቡብ አሸነፈ",
        "Group B\nJ k K k A e\nYour turn!",
        "Ama’s game\n\n1.\tJ\tk\n2.\tK\tk\n3.\tA\te\n\nScore: 4-0",
        "> J k K\nk A e",
        "Classes 4, 5, 6\nJ k K k A e",
        "South\tNorth\nJ\tk\nK\tk\nA\te",
        "J k K\n14:03\nk A e\n14:05 ✓✓",
        "**1.** J k **2.** K k **3.** A e",
        "1\u{fe0f}\u{20e3} J k\n2\u{fe0f}\u{20e3} K k\n3\u{fe0f}\u{20e3} A e",
        "J\u{a0}k\u{a0}K\u{a0}k\u{a0}A\u{a0}e",
        "'J', 'k', 'K', 'k', 'A', 'e'",
        "[\"J\",\"k\",\"K\",\"k\",\"A\",\"e\"]",
        "J;k;K;k;A;e;",
        "Ama B.: J k K\nAl: k A e",
        "Moves: J k K k A e",
        "moves J k K k A e",
        "J k K k A e 52-44",
        "J k K k A e 1/2-1/2",
        "J k K k A e ½–½",
        "J k K k A e 1-0",
        "J k K k A e (52:44)",
        "J k K k A e South wins",
        "J k K k A e\nResult: a draw",
        "J k K k A e. I won!",
        "J k K k A e\nGood game, I think",
        "J k K k A e, your turn",
        "Be careful\nJ k K k A e\nHe won",
        "If you can\nJ k K k A e",
        "Our game\nJ k K k A e",
        "A game I played\nJ k K k A e",
        "Here is a game: J k K k A e",
        "I think I lost\n\nJ k K k A e",
        "Class 4 B against Class 5 A\nJ k K k A e",
        "Class 4A\n1. J k 2. K k 3. A e",
        "Game 2\nJ k K k A e",
        "Game 2: J k K k A e",
        "Anywoli 25/12/2026\nJ k K k A e",
        "2026-12-25\nJ k K k A e",
        "የኛ ጨዋታ፦ J k K k A e",
        "South: J\nNorth: k\nSouth: K\nNorth: k\nSouth: A\nNorth: e",
        "Ama: J k K\nBol: k A e",
        "[25/12/2026, 14:03] Class 4: J k K k A e",
        "\u{200e}[25/12/2026, 2:03:10\u{202f}PM] A: J k\n[25/12/2026, 2:04:00 PM] +251 91 234 5678: K k A e",
        "25/12/2026, 14:03 - Ama B: J k K\n25/12/2026, 9:04 a.m. - Bol: k A e",
        "Ama, [25.12.2026 14:03]\nJ k K\n\nBol K, [25 Dec 2026 at 14:04:10]:\nk A e",
        "Ama — Today at 14:03\nJ k K\nBol — Today at 14:05\nk A e",
        "[14:03] J k K\n[14:04] k A e",
        "J k K k A e 14:03 ✓✓",
        "From: Ama <a@b.example>\nSubject: A game\nDate: Fri, 25 Dec 2026 14:03:00 +0300\n\nHi,\n\nJ k K k A e\n\n-- \nSent from my phone",
        "On Fri, 25 Dec 2026 at 14:03, Ama <a@b.example> wrote:\n> J k K k A e",
        "J k K k A e\nhttps://a.example/b/c",
    ];
    let wrong: Vec<_> = texts
        .iter()
        .map(|text| (text, moves("", text)))
        .filter(|(_, read)| read.as_deref() != Ok(SIX))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn what_may_hide_a_move_is_refused_by_name() {
    for (text, word) in [
        ("J k oops K k", "oops"),
        ("J k oops K", "oops"),
        ("J k\noops K", "oops"),
        ("J k K k oops A", "oops"),
        ("A oops f B", "oops"),
        ("J k\nnice one\nK k", "nice"),
        ("Jk K k A e", "Jk"),
        ("J k K k Ae", "Ae"),
        ("J k K z", "z"),
        ("J\nk\nM", "M"),
        ("J k K k А", "А"),
        ("J k\nsorry, I meant j", "sorry"),
        ("J k\nKk", "Kk"),
        ("Jk\nK k", "Jk"),
        ("J k K k A e :D", "D"),
        ("J k\n:D", "D"),
        ("B: f", "B"),
        ("a) J k", "a"),
        ("J k ~K~ L", "~K~"),
        ("J k (K k) A e", "(K)"),
        ("J k 4-0 K k", "4-0"),
        ("J, then k", "then"),
        ("I play J", "play"),
        ("My move is J", "My"),
        ("Am I a winner?\nJ k", "Am"),
        ("This is a test", "This"),
        ("Plan B", "Plan"),
        ("25/12/2026", "25/12/2026"),
        ("K k\nOn 25/12/2026 14:03, Ama wrote:\n> J k", ">"),
        (
            "Rules: anywoli\nMoves: J k.\nRules: anywoli\nMoves: A f.",
            "anywoli",
        ),
        ("Rules: anywoli\nSouth: Ama\nJ k\nMoves: K k", "J"),
        ("Rules: anywoli\nFirst: Ama\nMoves: J k", "Ama"),
    ] {
        assert_eq!(
            moves("", text),
            Err(PasteError::Word(word.into())),
            "{text}"
        );
    }
    for text in ["", " \n", "?!", "Rules: anywoli"] {
        assert_eq!(moves("", text), Err(PasteError::NoMoves), "{text}");
    }
    assert_eq!(
        moves("", &" ".repeat(MAX_PASTE_BYTES + 1)),
        Err(PasteError::TooLong)
    );
}

#[test]
fn a_missing_move_is_refused_where_it_is_missing() {
    for played in ["", "A", "J k"] {
        let Err(PasteError::Moves(error)) = moves(played, "J k k A e") else {
            panic!("it was read after {played}");
        };
        assert_eq!((error.number, &*error.word), (3, "k"));
    }
    let numbering = |expected, found| Err(PasteError::Numbering { expected, found });
    assert_eq!(moves("", "1. J 2. k 5. A 6. e"), numbering(3, 5));
    assert_eq!(moves("", "1. J k 2. K k 4. A e"), numbering(3, 4));
    assert_eq!(moves("J k", "5. A 6. e"), numbering(3, 5));
}

#[test]
fn moves_that_fit_the_game_in_view_continue_it() {
    for text in ["f", "2. f", "F", "1... f", "A f", "Move 2: f"] {
        assert_eq!(moves("A", text).as_deref(), Ok("A f"), "{text}");
    }
    for text in [
        "3. K 4. k",
        "2. K k",
        "2. k 3. K 4. k",
        "J k K k",
        "3. k 4. k",
    ] {
        assert_eq!(moves("J k", text).as_deref(), Ok("J k K k"), "{text}");
    }
    assert_eq!(moves("A", SIX).as_deref(), Ok("new J k K k A e"));
    assert_eq!(moves("J k", "1. A 2. f").as_deref(), Ok("new A f"));
    assert!(matches!(moves("A", "c"), Err(PasteError::Moves(_))));
    assert_eq!(
        moves("J k", "South resigns 14:03").as_deref(),
        Ok("J k south-resigns")
    );
    assert_eq!(
        paste(&after(""), "a F").unwrap().0.start().starter(),
        Side::North
    );
}

#[test]
fn case_is_not_guessed_where_the_mover_owns_both_holes() {
    let game = Game::new(position("ba-awa", "4,4,4,4,4,4/4,4,4,4,4,4 0-0 N N 4"));
    assert_eq!(write_moves(paste(&game, "A").unwrap().0.actions()), "A");
    let game = Game::new(position("ba-awa", "4,4,4,4,4,4/4,4,4,4,4,4 0-0 N N 9"));
    assert!(matches!(
        paste(&game, "F A"),
        Err(PasteError::EitherHole { number: 2, .. })
    ));
}

#[test]
fn what_was_taken_and_passed_over_is_told() {
    let read = readings(&after("A"), "Our game\n1. j k 2. k k 52-44").unwrap();
    let expected = Taken {
        first: 1,
        moves: 4,
        assumed_rules: Some(Rules::default()),
        case_changed: true,
        passed_over: vec!["Our game".into(), "52-44".into()],
    };
    assert_eq!(read[0].taken, expected);
}

#[test]
fn a_title_that_names_a_game_is_believed() {
    for (title, id, holes) in [
        ("Short Anywoli", "anywoli-short", 6),
        ("Rules: Short Anywoli", "anywoli-short", 6),
        ("Our Ba-awa match", "ba-awa", 6),
        ("Ba-awa", "ba-awa", 6),
        ("I emptied 6 holes", "anywoli", 12),
        ("Let’s play Anywoli again", "anywoli", 12),
    ] {
        let rules = paste(&after(""), &format!("{title}\nC a D c"))
            .unwrap()
            .0
            .rules();
        assert_eq!((rules.id(), rules.holes_per_row()), (id, holes), "{title}");
    }
    for rules in ["oware", "anywoli on 6 holes", "anywoli (fours=all)"] {
        let pasted = moves("", &format!("Rules: {rules}\nMoves: A f"));
        assert!(matches!(pasted, Err(PasteError::Rules(_))), "{rules}");
    }
}

#[test]
fn a_position_is_found_among_other_lines() {
    let expected = position("anywoli", ONE_MOVE_LEFT);
    for text in [
        ONE_MOVE_LEFT.to_owned(),
        format!("Puzzle 3\n{ONE_MOVE_LEFT}\nCan you find a win?"),
        format!("[25/12/2026, 14:03] Class 4: “{ONE_MOVE_LEFT}”."),
        wrapped(ONE_MOVE_LEFT, 1, "> "),
        "Puzzle 3\n1 3 1 0 0 1 / 1 1 1 1 1 1 16:20 South South.".to_owned(),
        "1 3 1 0 0 1 | 1 1 1 1 1 1 16:20 S S".to_owned(),
    ] {
        let Ok(Pasted::Position { rules, text }) = read_paste(&after(""), &text) else {
            panic!("no position in {text}");
        };
        assert_eq!(Position::parse(rules, &text), Ok(expected));
    }
    let faulty = read_paste(&after(""), "4,4,4,4/4,4,4");
    assert!(matches!(faulty, Ok(Pasted::Position { .. })));
    let start = position("obridjie", ONE_MOVE_LEFT);
    let expected = Pasted::Position {
        rules: start.rules(),
        text: ONE_MOVE_LEFT.into(),
    };
    assert_eq!(read_paste(&after(""), &copy_position(&start)), Ok(expected));
    let (game, _) = paste(&after(""), &format!("{ONE_MOVE_LEFT}\n1. A")).unwrap();
    assert!(game.is_set_up() && game.standing().outcome().is_some());
}

#[test]
fn a_copied_game_reads_well_and_comes_back_with_an_answer() {
    let mut game = game_with(
        Position::opening("anywoli-short".parse().unwrap(), Side::South),
        "C a D c",
    );
    game.players.south.name = "Class 4".into();
    game.players.north.computer = Some(Level::Easy);
    let text = copy_game(&game);
    assert_eq!(
        text,
        "Rules: anywoli-short\nSouth: “Class 4”\nNorth: computer easy\nMoves: C a D c."
    );
    let (longer, is_new) = paste(&game, &text.replace("c.", "c F a")).unwrap();
    assert_eq!(
        (write_moves(longer.actions()), is_new),
        ("C a D c F a".into(), false)
    );
}

#[test]
fn a_place_in_a_match_that_cannot_be_is_refused() {
    for (rules, leg) in [
        ("anywoli", "third game"),
        ("anywoli", "second game"),
        ("anywoli", "second game, after 90-90"),
        ("ba-awa", "first game"),
    ] {
        let pasted = moves("", &format!("Rules: {rules}\nMatch: {leg}\nMoves: A"));
        assert!(matches!(pasted, Err(PasteError::Word(_))), "{leg}");
    }
}

#[test]
fn a_result_that_the_moves_do_not_lead_to_is_said_to_be_left_out() {
    for (score, left_out) in [("28-20", vec![]), ("20-28", vec!["20-28"])] {
        let text = format!("Rules: anywoli-short\nMoves: C a D c F a D b.\nResult: {score}");
        let read = readings(&after(""), &text).unwrap();
        assert_eq!(read[0].taken.passed_over, left_out);
    }
}

#[test]
fn ordinary_marks_in_a_name_are_copied_as_they_are() {
    let mut game = after("");
    game.players.south.name = "Team: Grade 4/B".into();
    assert!(copy_game(&game).contains("“Team: Grade 4/B”"));
}

fn wrapped(text: &str, width: usize, prefix: &str) -> String {
    let mut lines = vec![String::new()];
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < width => *line += &format!(" {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
        .iter()
        .map(|line| format!("{prefix}{line}\r\n"))
        .collect()
}

#[test]
fn a_copied_game_pastes_as_itself_whatever_its_names_and_its_journey() {
    let names = [
        "",
        "A",
        "a b c d",
        "Moves: A f",
        "Rules: ba-awa",
        "“Ace” \"O'Neil\"",
        "100%41",
        " two  spaces ",
        "x > y\nz",
        "[25/12/2026, 14:03] Bol: hi",
        "Cup 25.12.2026 final",
        "4,4,4,4/4,4,4,4 0-0 S S",
        "አማ፦ 👩‍👩‍👧\u{200e}",
        "computer easy",
        "south-resigns",
        "a@b.example :D",
        "Ａ (1",
        "Grade 4/B",
        "Team: Lions",
        "4/B: 1/2",
        "9:30 club: A",
        "x :D y",
        "first: north",
    ];
    let mut rng = Rng::with_seed(12);
    let all_rules: Vec<_> = every_game_and_size()
        .chain(every_combination().into_iter().step_by(23))
        .collect();
    for _ in 0..300 {
        let mut game = Game::new(Position::opening(
            all_rules[rng.usize(..all_rules.len())],
            Side::BOTH[rng.usize(..2)],
        ));
        for set_up in [true, false] {
            for _ in 0..[0, 1, 2, 9, 300][rng.usize(..5)] {
                if let Some(action) = random_action(game.standing(), &mut rng) {
                    game.play(action).unwrap();
                }
            }
            if set_up {
                let here = game.standing().position;
                game = Game::new(if here.to_move().is_some() {
                    here
                } else {
                    *game.start()
                });
            }
        }
        game.title = names[rng.usize(..names.len())].into();
        for side in Side::BOTH {
            game.players[side].name = names[rng.usize(..names.len())].into();
            game.players[side].computer = Level::ALL.get(rng.usize(..15)).copied();
        }
        let first_score = BySide::from_fn(|_| rng.u8(..12));
        let leg = [None, Some(Leg::First), Some(Leg::Second { first_score })][rng.usize(..3)];
        game.leg = leg.filter(|leg| leg.is_possible_under(game.rules()));
        let text = copy_game(&game);
        let stamp = "[25/12/2026, 14:03] Class 4: ";
        for sent in [
            text.clone(),
            text.replace(['“', '”'], "\""),
            format!(
                "{stamp}Here is a game I played! {} What a game",
                text.replace('\n', " ")
            ),
            wrapped(&text, rng.usize(1..60), "> "),
            wrapped(&text, rng.usize(1..60), stamp),
            text.lines().map(|line| format!("Ama: {line}\n")).collect(),
        ] {
            assert_eq!(
                paste(&after("L"), &sent).map(|(pasted, _)| pasted == game),
                Ok(true),
                "{sent}"
            );
        }
    }
}

#[test]
fn no_text_makes_it_panic() {
    let pieces = [
        "A",
        "f",
        "I",
        " ",
        " ",
        "\n",
        ":",
        "1",
        "4,4,4",
        "/",
        "14:03",
        "1.2.3",
        "[",
        "]",
        "“",
        "-",
        ".",
        "é",
        "@",
        "Rules: anywoli ",
        "Moves:",
        "South:",
        "Result:",
        "Start:",
        "99999999999",
        "0",
        "’",
        "next",
        "S",
    ];
    let mut rng = Rng::with_seed(5);
    let game = after("J k");
    for _ in 0..20_000 {
        let text: String = (0..rng.usize(..12))
            .map(|_| pieces[rng.usize(..pieces.len())])
            .collect();
        if let Ok(Pasted::Moves(readings)) = read_paste(&game, &text) {
            assert!(!readings.is_empty(), "{text}");
        }
    }
}

#[test]
fn names_typed_without_quotation_marks_are_taken() {
    let read = |text| {
        let (game, _) = paste(&after(""), text).unwrap();
        let [south, north] = Side::BOTH.map(|side| game.players[side].clone());
        (game.title, south.name, north.name, north.computer)
    };
    for text in [
        "Rules: anywoli-short\nTitle: Computer club\nSouth: Ruth O.\nNorth: Sara, computer easy\nMoves: C a",
        "rules: anywoli-short title: Computer club; south: Ruth O., north: Sara computer Easy moves: C a",
    ] {
        let (title, south, north, level) = read(text);
        assert_eq!([title, south, north], ["Computer club", "Ruth O.", "Sara"]);
        assert_eq!(level, Some(crate::record::Level::Easy));
    }
    assert_eq!(read("Rules: anywoli\nMoves: J k.\nSouth: your turn").1, "");
}

#[test]
fn what_earlier_releases_copied_still_pastes() {
    // The first copied the moves alone.
    for text in ["a F b", "J k K k south-resigns", "J k agreed"] {
        assert_eq!(
            moves("J k agreed", text)
                .unwrap()
                .trim_start_matches("new "),
            text
        );
    }
    let second = "Rules: anywoli-short (fours=owner, ending=own-row)\nTitle: “9%3A30 club”\n\
        South: “Team: Grade 4/B”\nNorth: “Moves%3A A”, computer easy\n\
        Match: second game, after 28-20\nFirst: North\nMoves: c A north-resigns.";
    let (game, _) = paste(&after(""), second).unwrap();
    assert_eq!(copy_game(&game), second.replace("9%3A30", "9:30"));
}

#[test]
fn the_beginning_of_the_game_in_view_is_not_played_again() {
    assert_eq!(moves("J k K", "J k").as_deref(), Ok("J k K"));
    assert_eq!(moves("J", "J").as_deref(), Ok("J"));
}
