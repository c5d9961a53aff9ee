//! The rules on one sheet: what a child needs on the front, and the rest on the back.

use super::board::Geometry;
use super::ink::{self, Anchor, Group, Style};
use super::layout::{BODY, Block, Flow, GAP, GUTTER};
use super::trace::Trace;
use crate::learn::rulebook::sections_for;
use crate::learn::{PrintJob, Topic};
use crate::record::Script;
use crate::rules::{
    Event, Finish, Hole, HouseOption, HouseRule, Position, Rules, Seeds, Setup, Side,
};
use crate::text::{rulebook, tr};

/// Twelve points, the least on the front.
const WORDS: Style = Style::regular(17.0);
const LABEL: Style = Style::bold(17.0);
const NUMBERED: Style = Style::bold(18.0);
/// The back has the largest type that fits, from 11 points down to 7.5.
const BACK_SIZES: [f32; 6] = [15.5, 14.5, 13.5, 12.5, 11.5, 10.5];
/// Holes of 9 mm.
const PITCH: f32 = 42.0;
/// The room for the arrow between the two boards of a picture.
const ARROW: f32 = 20.0;
const SCENE_HOLES: u8 = 4;

/// South's row, North's row, and the column that South plays.
type Scene = ([Seeds; 4], [Seeds; 4], u8);

/// How a move goes. Each has a picture, small enough for large seeds.
const STEPS: [(Topic, Scene); 5] = [
    (Topic::Sowing, ([0, 1, 3, 1], [1, 0, 0, 2], 2)),
    (Topic::EmptyHole, ([2, 1, 0, 0], [0, 0, 1, 0], 0)),
    (Topic::Relay, ([2, 0, 1, 0], [0, 0, 1, 0], 0)),
    (Topic::LastSeedFour, ([0, 1, 0, 2], [0, 3, 0, 2], 3)),
    (Topic::FourInPassing, ([1, 0, 3, 3], [3, 0, 0, 2], 2)),
];

pub fn sheet(rules: Rules, job: &PrintJob) -> Flow {
    let lay_out = |size| {
        let title = tr!("paper-rules", game = job.name_of(rules));
        let mut flow = Flow::new(title, job.paper);
        front(&mut flow, rules);
        // In a wordy language the front has run on to the back already.
        match flow.page_count() {
            1 => flow.turn_page(),
            _ => flow.space(GAP),
        }
        back(&mut flow, rules, size);
        flow
    };
    let mut sheets = BACK_SIZES.into_iter().map(lay_out);
    let fitting = sheets.find(|flow| flow.page_count() == 2);
    fitting.unwrap_or_else(|| lay_out(BODY.size))
}

/// The topics that close the front, in the words of the Rules page.
fn endings(rules: Rules) -> Vec<Topic> {
    let rounds = rules.holes_to_win().map(|_| Topic::Rounds);
    let ending = Topic::of_ending(rules.finish());
    [ending].into_iter().chain(rounds).collect()
}

fn front(flow: &mut Flow, rules: Rules) {
    let width = flow.width();
    let opening = Position::opening(rules, Side::South);
    let board = Geometry::bare(rules, width, PITCH);
    let mut picture = Block::new(board.size().0);
    picture.show(board.draw(opening.setup(), None), board.size());
    let passing = rules.finish().has_passing();
    let start = tr!("sheet-start", seeds = rules.seeds_per_hole(), passing);
    let mut blocks = vec![illustrated(width, "", &start, Some(picture))];

    let steps = STEPS.map(|(topic, scene)| {
        let picture = played(scene, rules).map(|script| last_lap(&script));
        (topic, picture)
    });
    let endings = endings(rules).into_iter().map(|topic| (topic, None));
    for (number, (topic, picture)) in (1_usize..).zip(steps.into_iter().chain(endings)) {
        let heading = rulebook::heading(topic);
        let heading = tr!("paper-question", number, question = heading);
        blocks.push(illustrated(width, &heading, &words(topic, rules), picture));
    }
    let spare = flow.room() - blocks.iter().map(|block| block.height).sum::<f32>();
    let gap = (spare / blocks.len() as f32 - 1.0).clamp(GAP / 4.0, 1.5 * GAP);
    for block in blocks {
        flow.space(gap);
        flow.add(block);
    }
}

/// Shorter than the Rules page's, where a picture takes half the line.
fn words(topic: Topic, rules: Rules) -> String {
    let fours = rules.value_of(HouseOption::Fours).value();
    let again = rules.value_of(HouseOption::Again).value();
    match topic {
        Topic::Sowing => tr!("sheet-sowing"),
        Topic::Relay => tr!("sheet-relay"),
        Topic::LastSeedFour => tr!("sheet-last-seed-four", fours, again),
        Topic::FourInPassing => tr!("sheet-four-in-passing", fours),
        _ => rulebook::body_in(topic, rules),
    }
}

/// The picture stands beside the words, unless it would crowd them.
fn illustrated(width: f32, heading: &str, words: &str, picture: Option<Block>) -> Block {
    let beside = picture.as_ref().filter(|it| it.width < 0.6 * width);
    let mut block = Block::new(width - beside.map_or(0.0, |picture| picture.width + GUTTER));
    block.group = Group::named("rule");
    block.write(heading, NUMBERED);
    block.write(words, WORDS);
    match picture {
        Some(picture) if block.width < width => {
            block = Block::side_by_side(vec![block, picture], width);
        }
        Some(picture) => {
            block.height += GAP / 2.0;
            block.append(picture);
        }
        None => {}
    }
    block
}

fn back(flow: &mut Flow, rules: Rules, size: f32) {
    let topics = Vec::from_iter(sections_for(rules).into_iter().map(|(topic, _)| topic));
    let in_front = |topic: &Topic| {
        matches!(topic, Topic::Board | Topic::MoveAgain)
            || STEPS.iter().any(|(step, _)| step == topic)
            || endings(rules).contains(topic)
    };
    let explain = |flow: &mut Flow, topic, words: String| {
        flow.space(size / 2.0);
        flow.introduce(&rulebook::heading(topic), Style::bold(size));
        flow.write(&words, Style::regular(size));
    };
    flow.introduce(&tr!("sheet-rare"), NUMBERED);
    for &topic in topics.iter().filter(|topic| !in_front(topic)) {
        explain(flow, topic, rulebook::body_in(topic, rules));
    }
    flow.space(GAP);
    flow.introduce(&tr!("rules-ours"), NUMBERED);
    flow.write(&tr!("rulebook-introduction"), Style::regular(size));
    for topic in topics {
        if let Some(ours) = rulebook::ours(topic) {
            explain(flow, topic, ours);
        }
    }
}

/// On a small board, where fours go as they do under `rules` and no capture ends the game.
fn played((south, north, column): Scene, rules: Rules) -> Option<Script> {
    let small = Rules::default().with_house_rules([
        HouseRule::Holes(SCENE_HOLES),
        HouseRule::Fours(rules.fours()),
        HouseRule::Ending(Finish::NoMove),
    ]);
    let setup = Setup::new(small.ok()?, &south, &north).ok()?;
    let captured = setup.rules.total_seeds() - setup.on_board() as Seeds;
    let start = setup.with_stores(captured, 0).validate().ok()?;
    Script::sowing(start, Hole::new(Side::South, column))
}

/// The board before and after the move's last lap. Captured seeds stay, to be counted.
fn last_lap(script: &Script) -> Block {
    let mut board = *script.before.position.setup();
    let geometry = Geometry::bare(board.rules, f32::INFINITY, PITCH);
    let (width, height) = geometry.size();
    let lift = script.laps.last().map_or(0, |lap| lap.lift);
    let (earlier, lap) = script.events.split_at(lift);
    let mut before = Trace::of(earlier, &mut board);
    before.lifted.extend(script.laps.last().map(|lap| lap.from));
    let mut pair = Group::default();
    pair.place(geometry.draw(&board, Some(&before)), (0.0, 0.0));
    let between = (width + ARROW / 2.0 - 1.0, height / 2.0);
    pair.add(ink::arrowhead(between, ARROW / 2.0));
    let sowing = lap.iter().filter(|it| !matches!(it, Event::Capture { .. }));
    let captures = Trace::of(lap, &mut board.clone()).captures;
    let mut after = Trace::of(&Vec::from_iter(sowing.cloned()), &mut board);
    after.captures = captures;
    pair.place(geometry.draw(&board, Some(&after)), (width + ARROW, 0.0));

    let mut picture = Block::new(2.0 * width + ARROW);
    let label = |picture: &mut Block, row: Side| {
        for event in lap {
            if let Event::Capture { hole, by, .. } = *event
                && hole.row() == row
            {
                let words = tr!("sheet-gain", yours = by == Side::South);
                let style = LABEL.within(&words, picture.width);
                let rightmost = picture.width - style.width(&words) / 2.0;
                let x = rightmost.min(width + ARROW + geometry.beside(hole, 0.0).0);
                let at = (x, picture.height + 0.65 * LABEL.size);
                picture.group.add(style.write(&words, at, Anchor::Middle));
                picture.height += 1.3 * LABEL.size;
            }
        }
    };
    label(&mut picture, Side::North);
    picture.show(pair, (picture.width, height));
    label(&mut picture, Side::South);
    picture
}
