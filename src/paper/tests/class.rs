use super::*;
use crate::learn::Amount;
use crate::learn::exercises::{Exercise, ExerciseSet, SetId};
use crate::learn::puzzles::{Grade, puzzles};
use crate::learn::tests::exercises::exercise;
use crate::record::Tree;
use crate::text::language::{self, Languages};

const PAPERS: [Paper; 2] = [Paper::A4, Paper::Letter];

fn words(node: Node<'_, '_>) -> String {
    texts(node).join(" ")
}

fn in_each_language(test: impl Fn()) {
    for code in Languages::built_in().codes() {
        language::on_paper(language::of_setting(Some(code)), &test);
    }
}

fn each_rules_sheet(test: impl Fn(Rules, Paper, &Document<'_>)) {
    let house = "holes=10,seeds=6,fours=owner,again=yes,ending=four";
    let wordiest = Rules::default().with_house(house).unwrap();
    for game in Rules::family().chain([wordiest]) {
        for paper in PAPERS {
            let svg = as_svg(Printout::Rules(game), paper);
            test(game, paper, &Document::parse(&svg).unwrap());
        }
    }
}

#[test]
fn the_front_of_the_rules_has_a_whole_game_in_twelve_points_and_large_seeds() {
    const POINT: f32 = MM * 25.4 / 72.0;
    each_rules_sheet(|game, paper, document| {
        let [front, back] = of_class(document.root(), "page")[..] else {
            panic!("a sheet has two sides");
        };
        let front = front.first_element_child().unwrap();
        let rounds = usize::from(game.holes_to_win().is_some());
        assert_eq!(
            of_class(front, "rule").len(),
            7 + rounds,
            "{game:?} {paper:?}"
        );
        assert_eq!(of_class(front, "board").len(), 1 + 5 * 2);
        for line in tagged(front, "text") {
            assert!(number(line, "font-size") >= 12.0 * POINT, "{line:?}");
        }
        for hole in of_class(front, "hole") {
            let seeds = tagged(hole, "circle");
            assert!(seeds.iter().all(|&seed| number(seed, "r") >= MM));
        }
        assert!(!words(front).contains(['*']) && !words(front).contains("never ends"));
        assert!(words(back).contains("never ends") && words(back).contains("The description"));
    });
}

#[test]
fn the_pictures_of_the_rules_give_each_four_to_whoever_gets_it() {
    for (fours, yours, theirs) in [("usual", 2, 1), ("mover", 3, 0), ("owner", 1, 2)] {
        let game = Rules::default().with_house(&format!("fours={fours}"));
        let svg = as_svg(Printout::Rules(game.unwrap()), Paper::A4);
        let counts =
            ["You take 4", "The other player takes 4"].map(|gain| svg.matches(gain).count());
        assert_eq!(counts, [yours, theirs], "{fours}");
    }
}

#[test]
fn the_rules_keep_to_one_sheet_and_clear_of_their_pictures_in_a_wider_font() {
    // DejaVu Serif, which stands in on many Linux computers.
    const WIDER: f32 = 1.11;
    in_each_language(|| {
        each_rules_sheet(|_, paper, document| {
            assert_eq!(of_class(document.root(), "page").len(), 2);
            assert_within_margins(document, paper);
            for rule in of_class(document.root(), "rule") {
                let beside = rule.next_sibling_element().filter(|next| {
                    !next.has_attribute("class") && rule.prev_sibling_element().is_none()
                });
                let frames = beside
                    .map(|picture| tagged(picture, "rect"))
                    .unwrap_or_default();
                let lefts = frames
                    .into_iter()
                    .map(place)
                    .filter(|at| at.0 > 2.0 * MARGIN);
                let limit = lefts.fold(paper.size().0, |limit, at| limit.min(at.0));
                let is_words = |node: &Node| node.has_tag_name("text");
                for line in rule.children().filter(is_words) {
                    assert!(place(line).0 + WIDER * length_of(line) < limit, "{line:?}");
                }
            }
        });
    });
}

#[test]
fn every_empty_board_has_holes_of_35_mm_and_two_stores() {
    for (holes, paper) in (4..=12).flat_map(|holes| PAPERS.map(|paper| (holes, paper))) {
        let game = Rules::default().with_holes_per_row(holes).unwrap();
        let svg = as_svg(Printout::Board(game), paper);
        let document = Document::parse(&svg).unwrap();
        assert_eq!(of_class(document.root(), "page").len(), holes.div_ceil(7));
        assert_eq!(of_class(document.root(), "store").len(), 2);
        let drawn = of_class(document.root(), "hole");
        for hole in &drawn {
            let rim = tagged(*hole, "circle")[0];
            let (x, radius) = (number(rim, "cx"), number(rim, "r"));
            assert!(2.0 * radius >= 35.0 * MM);
            assert!(x - radius > 6.0 * MM && x + radius < paper.size().1 - 6.0 * MM);
        }
        let letters: String = drawn.into_iter().map(words).collect();
        let row = |case: fn(&char) -> bool| -> String { letters.chars().filter(case).collect() };
        assert_eq!(row(char::is_ascii_uppercase), "ABCDEFGHIJKL"[..holes]);
        assert_eq!(row(char::is_ascii_lowercase), "lkjihgfedcba"[12 - holes..]);
    }
}

#[test]
fn a_worksheet_keeps_its_answers_for_a_page_of_their_own() {
    let task = |(game, question): (Rules, &str)| Exercise {
        position: Position::opening(game, Side::South),
        explanation: "Because.".to_owned(),
        ..exercise(question, "B c")
    };
    let taller_than_a_page = "Why?\n".repeat(80);
    let questions = ["Which?", &taller_than_a_page, "Where?"]
        .into_iter()
        .cycle();
    let tasks = Vec::from_iter(Rules::family().zip(questions).map(task));
    let count = tasks.len();
    let set = ExerciseSet {
        id: SetId::default(),
        history: Default::default(),
        title: "Friday".to_owned(),
        tasks,
    };
    let mut job = job(Printout::Set(set.into()), Paper::Letter);
    let svg = svg_of(&job);
    job.answers = false;
    assert!(!svg_of(&job).contains("Because"));
    let document = Document::parse(&svg).unwrap();
    assert_within_margins(&document, Paper::Letter);
    assert_eq!(of_class(document.root(), "board").len(), count);
    let mut pages = of_class(document.root(), "page");
    let answers = words(pages.pop().unwrap());
    assert!(answers.starts_with("Answers: Friday") && answers.contains("Because. 2. B / c"));
    assert!(
        pages
            .into_iter()
            .all(|page| !words(page).contains("Because"))
    );
}

#[test]
fn every_puzzle_has_its_answer() {
    let mut job = job(Printout::Puzzles, Paper::A4);
    job.puzzles.amount = Amount::All;
    let svg = svg_of(&job);
    let document = Document::parse(&svg).unwrap();
    assert_eq!(of_class(document.root(), "board").len(), puzzles().len());
    let lines = texts(document.root());
    for (number, puzzle) in (1..).zip(puzzles()) {
        let answer = format!("{number}. {}", puzzle.good_move(&[]).unwrap());
        assert!(lines.contains(&answer.as_str()), "{answer}");
    }
}

#[test]
fn a_page_of_puzzles_is_one_page_whatever_its_grade_board_paper_and_language() {
    in_each_language(|| {
        for (grade, paper) in Grade::ALL
            .into_iter()
            .flat_map(|grade| PAPERS.map(|paper| (grade, paper)))
        {
            for (game, fewest) in [("anywoli-short", 4), ("anywoli", 2)] {
                let mut job = job(Printout::Puzzles, paper);
                job.puzzles.grade = grade;
                job.puzzles.rules = game.parse().unwrap();
                assert_eq!(lay_out(&job, Format::Pdf).pages.len(), 2);
                job.answers = false;
                let svg = svg_of(&job);
                let document = Document::parse(&svg).unwrap();
                assert_eq!(of_class(document.root(), "page").len(), 1);
                assert!(of_class(document.root(), "board").len() >= fewest);
            }
        }
    });
}

#[test]
fn named_house_rules_are_printed_by_their_name() {
    let rules = Rules::default().with_house("fours=mover").unwrap();
    let start = Position::opening(rules, Side::South);
    let task = Exercise {
        position: start,
        ..exercise("Which?", "A")
    };
    let set = ExerciseSet {
        id: SetId::default(),
        history: Default::default(),
        title: "Friday".to_owned(),
        tasks: vec![task],
    };
    for printout in [
        Printout::Rules(rules),
        Printout::Board(rules),
        Printout::Set(set.into()),
        Printout::Position(start.into(), Caption::default()),
        Printout::Move(sowing(start, "A").into(), Caption::default()),
        Printout::Game(Game::new(start).into()),
    ] {
        let mut job = job(printout, Paper::A4);
        assert!(svg_of(&job).contains("fours to the sower"));
        job.named_rules = vec![(rules, "Our village".to_owned())];
        let svg = svg_of(&job);
        assert!(svg.contains("Our village") && !svg.contains("fours to the sower"));
    }
}

#[test]
fn a_game_has_every_note_and_variation_and_no_position_code() {
    let mut tree = Tree::new(Position::opening(Rules::default(), Side::South));
    let mut play = |from, hole: &str, note: &str| {
        let id = tree.add(from, Action::Sow(hole.parse().unwrap())).unwrap();
        tree.set_note(id, note.to_owned()).unwrap();
        id
    };
    let first = play(Tree::ROOT, "J", "");
    let second = play(first, "k", &"A long note. ".repeat(900));
    play(second, "K", "");
    play(first, "a", "Aside.");
    let after = tree[second].standing.position;
    let svg = as_svg(Printout::Game(Game::from_tree(tree).into()), Paper::A4);
    let document = Document::parse(&svg).unwrap();
    assert_within_margins(&document, Paper::A4);
    assert_shows(of_class(document.root(), "board")[1], &after);
    let all = words(document.root());
    assert_eq!(all.matches("note.").count(), 900);
    for part in [
        "1.J 2.k [1]",
        "3.K",
        "[1] Another way to play 2.a",
        "Aside.",
    ] {
        assert!(all.contains(part), "{part}");
    }
    assert!(!all.contains("4,4"));
}
