//! The rules in play on one sheet, in the largest type that their words allow.

use super::Paper;
use super::board::Geometry;
use super::figure::Trace;
use super::ink::{self, Anchor, Group, Style};
use super::layout::{Block, Flow, GAP, SMALL};
use crate::learn::Topic;
use crate::learn::rulebook::{Section, is_partly_ours, sections_for};
use crate::record::Script;
use crate::rules::{Event, Position, Rules, Side};
use crate::text::{Names, game_name, rulebook, tr};

/// From 11 points to 7.5. A language that needs still more room gives up pictures first.
const LARGEST_TYPE: f32 = 15.5;
const SMALL_TYPE: f32 = 10.5;
const TYPE_STEP: f32 = 0.25;
/// The room for the arrow between the two boards of a picture.
const ARROW: f32 = 20.0;

pub struct Rule {
    pub heading: String,
    pub body: String,
    pub picture: Option<Picture>,
}

pub enum Picture {
    Opening(Position),
    Move(Box<Script>),
}

pub fn in_play(rules: Rules) -> Vec<Rule> {
    let rule = |section: Section| {
        let example = Script::new(section.example.start, section.example.action).ok();
        let picture = match section.topic {
            Topic::Board => Some(Picture::Opening(Position::opening(rules, Side::South))),
            // These are rare, or two boards cannot show them.
            Topic::OpeningFours
            | Topic::FullCircle
            | Topic::Endless
            | Topic::Stopping
            | Topic::Pass
            | Topic::NoMove
            | Topic::OwnRow
            | Topic::MoveAgain
            | Topic::Rounds => None,
            _ => example.map(|script| Picture::Move(script.into())),
        };
        Rule {
            heading: rulebook::heading(section.topic)
                + if is_partly_ours(section.topic) {
                    "*"
                } else {
                    ""
                },
            body: rulebook::body_in(section.topic, rules),
            picture,
        }
    };
    sections_for(rules).into_iter().map(rule).collect()
}

pub fn sheet(rules: Rules, mut book: Vec<Rule>, paper: Paper) -> Flow {
    let mut flow = Flow::new(tr!("paper-rules", game = game_name(rules)), paper);
    flow.write(&tr!("paper-rules-key"), SMALL);
    let mut foot = Block::new(flow.width());
    foot.height = GAP / 2.0;
    foot.write(&tr!("paper-rules-ours"), SMALL);
    let (mut size, room) = (LARGEST_TYPE, flow.room() - GAP - foot.height);
    loop {
        let columns = columns(&book, size, flow.column(2));
        let both = Block::side_by_side(columns, flow.width());
        if both.height <= room {
            flow.space(GAP);
            flow.add(both);
            flow.add(foot);
            return flow;
        }
        let last_picture = book.iter_mut().rfind(|rule| rule.picture.is_some());
        match last_picture {
            Some(rule) if size <= SMALL_TYPE => rule.picture = None,
            _ => size -= TYPE_STEP,
        }
    }
}

/// Two columns, as even as whole rules allow.
fn columns(book: &[Rule], size: f32, width: f32) -> Vec<Block> {
    let blocks = (1..).zip(book).map(|(number, rule): (usize, _)| {
        let mut block = Block::new(width);
        block.group = Group::named("rule");
        let heading = tr!("paper-question", number = number, question = &rule.heading);
        block.write(&heading, Style::bold(1.1 * size));
        block.write(&rule.body, Style::regular(size));
        if let Some(picture) = &rule.picture {
            block.height += 0.4 * size;
            match picture {
                Picture::Opening(start) => {
                    block.board(start.setup(), None, &Names::default(), 36.0);
                }
                Picture::Move(script) => before_and_after(script, &mut block),
            }
        }
        block
    });
    let blocks: Vec<_> = blocks.collect();
    let gap = 0.9 * size;
    let total: f32 = blocks.iter().map(|block| block.height + gap).sum();
    let (mut columns, mut above) = (vec![Block::new(width), Block::new(width)], 0.0);
    for block in blocks {
        let column = &mut columns[usize::from(2.0 * above + block.height + gap > total)];
        above += block.height + gap;
        if column.height > 0.0 {
            column.height += gap;
        }
        column.append(block);
    }
    columns
}

fn before_and_after(script: &Script, block: &mut Block) {
    let (before, after) = (&script.before.position, &script.after.position);
    let geometry = Geometry::bare(before.rules(), (block.width - ARROW) / 2.0, 30.0);
    let (width, height) = geometry.size();
    let lift = &script.events[..script.events.len().min(1)];
    let chosen = Trace::of(lift, &mut before.setup().clone());
    let mut sown = *before.setup();
    let trace = Trace::of(&script.events, &mut sown);

    // A player's gain stands on that player's side of the second board.
    let gain = |side: Side| {
        let seeds = after.store(side).saturating_sub(before.store(side));
        let as_starter = |event: &Event| {
            matches!(*event, Event::LastSeeds { by, .. } if by == side)
                && before.rules().starters_seeds() > 0
        };
        let id = match script.events.iter().any(as_starter) {
            true => "paper-starters-gain",
            false => "paper-gain",
        };
        (seeds > 0).then(|| tr!(id, name = Names::default().of(side), seeds = seeds))
    };
    let style = Style::bold(10.0);
    let label = |block: &mut Block, side| {
        if let Some(gain) = gain(side) {
            let at = ((block.width + width + ARROW) / 2.0, block.height + 7.0);
            let style = style.within(&gain, width);
            block.group.add(style.write(&gain, at, Anchor::Middle));
            block.height += 15.0;
        }
    };
    label(block, Side::North);
    let mut pair = Group::default();
    pair.add(geometry.draw(before.setup(), Some(&chosen)).into());
    pair.add(ink::arrowhead(
        (width + ARROW / 2.0 - 1.0, height / 2.0),
        9.0,
    ));
    pair.add(geometry.draw(&sown, Some(&trace)).at((width + ARROW, 0.0)));
    block.show(pair, (2.0 * width + ARROW, height));
    label(block, Side::South);
}
