use super::super::worksheet::Part;
use super::*;
use crate::learn::exercises::{Exercise, tests::exercise};
use crate::record::Tree;

const PAPERS: [Paper; 2] = [Paper::A4, Paper::Letter];

fn words(node: Node<'_, '_>) -> String {
    texts(node).join(" ")
}

#[test]
fn the_rules_fit_one_sheet_even_in_a_much_longer_language() {
    let house = "holes=10,seeds=6,fours=owner,again=yes,ending=four";
    let wordiest = Rules::default().with_house(house).unwrap();
    for (game, paper) in Rules::family()
        .chain([wordiest])
        .zip(PAPERS.into_iter().cycle())
    {
        for longer in [false, true] {
            let mut book = rules::in_play(game);
            let count = book.len();
            for rule in book.iter_mut().filter(|_| longer) {
                rule.body += &" ሰላም".repeat(rule.body.len() / 10);
            }
            let svg = svg::write(&rules::sheet(game, book, paper).finish(), None);
            let document = Document::parse(&svg).unwrap();
            assert_eq!(of_class(document.root(), "page").len(), 1);
            assert_eq!(of_class(document.root(), "rule").len(), count);
            assert!(longer || of_class(document.root(), "board").len() > 8);
            assert_within_margins(&document, paper);
        }
    }
}

#[test]
fn every_empty_board_has_holes_of_35_mm_and_two_stores() {
    for (holes, paper) in (4..=12).flat_map(|holes| PAPERS.map(|paper| (holes, paper))) {
        let game = Rules::default().with_holes_per_row(holes).unwrap();
        let svg = as_svg(&Printout::Board(game), paper);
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
    let part = Part {
        title: "Friday".to_owned(),
        instruction: String::new(),
        tasks: Rules::family().zip(questions).map(task).collect(),
    };
    let count = part.tasks.len();
    let pages = worksheet::pages("Friday".to_owned(), &[part], Paper::Letter);
    let svg = svg::write(&pages.finish(), None);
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
    let parts = worksheet::of_puzzles();
    let tasks: Vec<_> = parts.iter().flat_map(|part| &part.tasks).collect();
    assert_eq!(tasks.len(), crate::learn::puzzles::puzzles().len());
    assert!(tasks.iter().all(|task| task.answers.iter().count() == 1));
    assert_eq!(tasks[0].answers.to_string(), "B");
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
    let svg = as_svg(&Printout::Game(Game::from_tree(tree).into()), Paper::A4);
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
