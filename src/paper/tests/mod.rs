mod class;
mod lettering;

use roxmltree::{Document, Node};

use super::layout::MARGIN;
use super::*;
use crate::learn::rulebook::house_example;
use crate::learn::{Caption, PuzzleChoice};
use crate::record::{Action, Ending, Game, Player, Script, Standing};
use crate::rules::tests::{position, vector_moves};
use crate::rules::{BySide, Hole, HouseOption, Position, Rules, Side};

const ENDLESS: &str = "2,0,1,0,2,1,0,2,1,0,2,1/0,2,1,0,2,1,0,2,1,0,2,1 36-36 S S";

fn sowing(position: Position, hole: &str) -> Script {
    Script::new(
        Standing::at_start(position),
        Action::Sow(hole.parse().unwrap()),
    )
    .unwrap()
}

pub fn job(printout: Printout, paper: Paper) -> PrintJob {
    PrintJob {
        printout,
        paper,
        puzzles: PuzzleChoice::default(),
        answers: true,
        named_rules: Vec::new(),
    }
}

fn svg_of(job: &PrintJob) -> String {
    svg::write(&lay_out(job, Format::Svg))
}

fn as_svg(printout: Printout, paper: Paper) -> String {
    svg_of(&job(printout, paper))
}

fn diagram(position: &Position, caption: &Caption) -> String {
    as_svg(
        Printout::Position((*position).into(), caption.clone()),
        Paper::A4,
    )
}

fn sheet(script: &Script, caption: &Caption) -> String {
    as_svg(
        Printout::Move(script.clone().into(), caption.clone()),
        Paper::A4,
    )
}

fn named(name: &str) -> Caption {
    Caption {
        players: BySide::from_fn(|_| Player {
            person: None,
            name: name.to_owned(),
            ..Player::default()
        }),
        note: String::new(),
    }
}

/// How far a line reaches to the right of its `x`, in our fonts.
fn length_of(line: Node<'_, '_>) -> f32 {
    let style = match line.has_attribute("font-weight") {
        true => ink::Style::bold(number(line, "font-size")),
        false => ink::Style::regular(number(line, "font-size")),
    };
    let share = match line.attribute("text-anchor") {
        Some("end") => 0.0,
        Some(_) => 0.5,
        None => 1.0,
    };
    share * style.width(line.text().unwrap_or_default().trim())
}

/// Every line but the page's number lies inside the margins of its page.
fn assert_within_margins(document: &Document<'_>, paper: Paper) {
    let (width, height) = paper.size();
    for (before, page) in (0_u16..).zip(of_class(document.root(), "page")) {
        let top = f32::from(before) * height;
        for line in tagged(page.first_element_child().unwrap(), "text") {
            let (x, y) = place(line);
            let length = length_of(line);
            assert!(
                (top + MARGIN..=top + height - MARGIN).contains(&y),
                "{line:?}"
            );
            assert!(
                x >= MARGIN && x + length <= width - MARGIN + 0.5,
                "{line:?}"
            );
        }
    }
}

fn of_class<'a>(node: Node<'a, 'a>, class: &str) -> Vec<Node<'a, 'a>> {
    node.descendants()
        .filter(|node| node.attribute("class") == Some(class))
        .collect()
}

fn tagged<'a>(node: Node<'a, 'a>, tag: &str) -> Vec<Node<'a, 'a>> {
    node.descendants()
        .filter(|node| node.has_tag_name(tag))
        .collect()
}

fn texts<'a>(node: Node<'a, 'a>) -> Vec<&'a str> {
    tagged(node, "text")
        .iter()
        .filter_map(Node::text)
        .map(str::trim)
        .collect()
}

fn number(node: Node<'_, '_>, attribute: &str) -> f32 {
    node.attribute(attribute).unwrap().parse().unwrap()
}

/// Where an element's `x` and `y` lie on the paper.
fn place(node: Node<'_, '_>) -> (f32, f32) {
    let shifts = node
        .ancestors()
        .filter_map(|node| node.attribute("transform"));
    shifts.fold((number(node, "x"), number(node, "y")), |(x, y), shift| {
        let pair = shift.trim_start_matches("translate(").trim_end_matches(')');
        let (right, down) = pair.split_once(' ').unwrap();
        (
            x + right.parse::<f32>().unwrap(),
            y + down.parse::<f32>().unwrap(),
        )
    })
}

fn assert_shows(board: Node<'_, '_>, position: &Position) {
    let holes = of_class(board, "hole");
    assert_eq!(holes.len(), position.rules().hole_count());
    for hole in holes {
        let [letter, count, ..] = texts(hole)[..] else {
            panic!("a hole has a letter and a count");
        };
        let seeds = position.seeds(letter.parse().unwrap());
        assert_eq!(count, seeds.to_string(), "{position} {letter}");
        assert_eq!(tagged(hole, "circle").len(), usize::from(seeds));
    }
    for (side, player) in Side::BOTH.into_iter().zip(of_class(board, "player")) {
        assert_eq!(texts(player)[1], format!("Store: {}", position.store(side)));
    }
}

#[test]
fn a_sheet_goes_from_the_position_through_every_lap_to_the_result() {
    for (position, hole) in vector_moves().step_by(3) {
        let script = sowing(position, &hole.to_string());
        let svg = sheet(&script, &Caption::default());
        let document = Document::parse(&svg).unwrap();
        let boards = of_class(document.root(), "board");
        let laps = script.laps.len();
        assert_eq!(boards.len(), laps + 2);
        assert_shows(boards[0], &position);
        assert_shows(boards[laps + 1], &script.after.position);
        // Only an ending changes the board after the last lap.
        if script.after.to_move().is_some() {
            assert_shows(boards[laps], &script.after.position);
        }
    }
}

#[test]
fn a_lap_is_marked_and_captioned_with_what_it_did() {
    let start = position("anywoli-short", "0,0,0,5,3,0/0,3,3,0,0,6 16-12 S S");
    let svg = sheet(&sowing(start, "D"), &Caption::default());
    let document = Document::parse(&svg).unwrap();
    let lap = of_class(document.root(), "figure")[1];
    assert!(texts(lap).join(" ").starts_with(
        "Lap 1 of 1 South lifts the 5 seeds from hole D. \
         South owns hole E, and gets the four made there in passing. \
         North owns hole b, and gets the four made there in passing. \
         The last seed falls into hole c, and makes four. The sower, South, captures them."
    ));
    let marked = |mark: fn(Node<'_, '_>) -> bool| -> String {
        let holes = of_class(lap, "hole").into_iter();
        holes
            .filter(|hole| hole.descendants().any(mark))
            .map(|hole| texts(hole)[0])
            .collect()
    };
    assert_eq!(marked(|node| node.has_attribute("stroke-dasharray")), "D");
    assert_eq!(marked(|node| node.attribute("fill") == Some("white")), "Fa");
    assert_eq!(
        marked(|node| node.text().map(str::trim) == Some("+4")),
        "Ebc"
    );
    assert_eq!(
        marked(|node| node.attribute("stroke-width") == Some("3")),
        "c"
    );
}

#[test]
fn the_diagram_has_south_below_and_goes_counterclockwise() {
    let opening = Position::opening(Rules::default(), Side::North);
    let svg = diagram(&opening, &Caption::default());
    let document = Document::parse(&svg).unwrap();
    assert_shows(document.root(), &opening);
    assert!(texts(document.root()).contains(&"North is to move."));
    let at = |letter| {
        let labels = tagged(document.root(), "text").into_iter();
        labels
            .filter(|label| texts(*label) == [letter])
            .map(place)
            .next()
            .unwrap()
    };
    assert!(at("A").0 < at("L").0 && at("A").1 > at("l").1);
    assert_eq!((at("A").0, at("L").0), (at("l").0, at("a").0));
}

#[test]
fn the_shape_of_a_hole_tells_who_owns_it() {
    let uneven = position("ba-awa", "1,0,1,0,0,2/3,0,6,0,3,0 16-16 S N 8");
    let svg = diagram(&uneven, &Caption::default());
    let document = Document::parse(&svg).unwrap();
    for hole in of_class(document.root(), "hole") {
        let rim = tagged(hole, "rect")[0];
        let round = number(rim, "rx") > 0.4 * number(rim, "width");
        let name: Hole = texts(hole)[0].parse().unwrap();
        assert_eq!(round, uneven.owner(name) == Side::South, "{name}");
    }
}

#[test]
fn no_figure_of_an_endless_sowing_is_cut_by_a_page_break() {
    let svg = sheet(
        &sowing(position("anywoli", ENDLESS), "A"),
        &Caption::default(),
    );
    let document = Document::parse(&svg).unwrap();
    let figures = of_class(document.root(), "figure");
    assert_eq!(figures.len(), 216 + 2);
    assert!(texts(figures[217]).join(" ").contains("After 216 laps"));
    assert_within_margins(&document, Paper::A4);
    assert!(svg.contains("@page { size: 210mm 297mm; margin: 0 }"));
    let pages = of_class(document.root(), "page").len();
    let height = format!("{}mm", 297 * pages);
    assert_eq!(document.root_element().attribute("height"), Some(&*height));
}

#[test]
fn an_entry_that_sows_nothing_still_has_a_sheet() {
    let over = position("ba-awa", "0,0,0,0,0,0/0,0,0,0,0,0 28-20 - S");
    let opening = Position::opening(Rules::default(), Side::South);
    for (position, action, said) in [
        (over, Action::NextRound, "Hole a now belongs to South."),
        (
            opening,
            Action::End(Ending::Resigned(Side::South)),
            "North wins.",
        ),
    ] {
        let script = Script::new(Standing::at_start(position), action).unwrap();
        assert!(sheet(&script, &Caption::default()).contains(said));
    }
}

#[test]
fn names_stay_text() {
    let script = sowing(Position::opening(Rules::default(), Side::South), "A");
    for (name, shown) in [
        ("</text><script>x()", "</text><script>x()"),
        ("&amp; \"'<!-- ]]>", "&amp; \"'<!-- ]]>"),
        ("a\u{0}b\u{1b}c\u{ffff}\u{fffe}", "a b c\u{fffd}\u{fffd}"),
        ("Ɔ̈ ሀ 名 {$name}", "Ɔ̈ ሀ 名 {$name}"),
    ] {
        let names = named(name);
        for svg in [
            diagram(&script.before.position, &names),
            sheet(&script, &names),
        ] {
            let document = Document::parse(&svg).unwrap();
            assert!(tagged(document.root(), "script").is_empty());
            assert_eq!(texts(of_class(document.root(), "player")[0])[0], shown);
        }
    }
}

#[test]
fn a_printed_move_does_not_take_the_sower_for_the_owner() {
    for (house, untrue) in [("fours=mover", "owns"), ("fours=owner", "sower")] {
        let rules = Rules::default().with_house(house).unwrap();
        let script = house_example(rules, HouseOption::Fours).unwrap();
        let svg = sheet(&script, &Caption::default());
        assert!(svg.contains("captures") && !svg.contains(untrue), "{house}");
    }
}
