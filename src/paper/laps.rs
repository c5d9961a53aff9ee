//! A position, and a move lap by lap.

use super::ink::{Group, Style};
use super::layout::{BODY, Block, Flow, GAP, SMALL};
use super::trace::Trace;
use crate::learn::{Caption, PrintJob};
use crate::record::{Lap, Script};
use crate::rules::CaptureReason::InPassing;
use crate::rules::{Event, Fours, Position, Setup, Side};
use crate::text::{Names, list, move_summary, outcome_sentence, step_sentence, tr, turn_line};

struct Figure {
    heading: String,
    caption: String,
    board: Setup,
    trace: Option<Trace>,
}

#[derive(Clone, Copy)]
struct Grid {
    columns: u8,
    largest_pitch: f32,
    caption_size: f32,
}

const ALONE: Grid = Grid {
    columns: 1,
    largest_pitch: 116.0,
    caption_size: 16.0,
};
const ONE_COLUMN: Grid = Grid {
    columns: 1,
    largest_pitch: 48.0,
    caption_size: 14.0,
};
const TWO_COLUMNS: Grid = Grid {
    columns: 2,
    largest_pitch: 48.0,
    caption_size: 11.5,
};

pub fn position(position: &Position, caption: &Caption, job: &PrintJob) -> Flow {
    let names = &Names::new(&caption.players);
    let mut flow = Flow::new(job.name_of(position.rules()), job.paper);
    let figure = Figure::of_position(position, names);
    arrange(&mut flow, &[figure], names, ALONE);
    flow.space(GAP);
    flow.write(&caption.note, BODY);
    flow
}

/// One page of large diagrams if they fit, or else as many pages of small ones as it takes.
pub fn sowing(script: &Script, caption: &Caption, job: &PrintJob) -> Flow {
    let names = &Names::new(&caption.players);
    let game = job.name_of(script.before.position.rules());
    let title = match script.mover().zip(script.hole()) {
        Some((mover, hole)) => tr!("paper-title", game, name = names.of(mover), hole),
        None => game,
    };
    let figures = Figure::of_move(script, names);
    let lay_out = |grid| {
        let mut flow = Flow::new(title.clone(), job.paper);
        if !script.laps.is_empty() {
            flow.write(&tr!("paper-key-to-laps"), SMALL);
        }
        flow.space(GAP / 2.0);
        flow.write(&caption.note, BODY);
        arrange(&mut flow, &figures, names, grid);
        flow
    };
    let large = Some(lay_out(ONE_COLUMN)).filter(|flow| flow.page_count() == 1);
    large.unwrap_or_else(|| lay_out(TWO_COLUMNS))
}

/// Figures side by side have their boards level, however long their captions are.
fn arrange(flow: &mut Flow, figures: &[Figure], names: &Names, grid: Grid) {
    let width = flow.column(grid.columns);
    let words = |figure: &Figure| {
        let mut block = Block::new(width);
        block.group = Group::named("figure");
        block.write(&figure.heading, Style::bold(1.15 * grid.caption_size));
        block.write(&figure.caption, Style::regular(grid.caption_size));
        block.height += grid.caption_size / 2.0;
        block
    };
    for row in figures.chunks(grid.columns.into()) {
        let mut blocks: Vec<_> = row.iter().map(words).collect();
        Block::level(&mut blocks);
        for (block, Figure { board, trace, .. }) in blocks.iter_mut().zip(row) {
            block.board(board, trace.as_ref(), names, grid.largest_pitch);
        }
        flow.space(GAP);
        flow.add(Block::side_by_side(blocks, flow.width()));
    }
}

impl Figure {
    fn of_position(position: &Position, names: &Names) -> Self {
        Self {
            heading: turn_line(position.to_move(), names),
            caption: tr!("paper-starter", name = names.of(position.starter())),
            board: *position.setup(),
            trace: None,
        }
    }

    fn of_move(script: &Script, names: &Names) -> Vec<Self> {
        let position = &script.before.position;
        let mut figures = vec![Self::of_position(position, names)];
        figures[0].heading = tr!("paper-before");
        let mut board = *position.setup();
        for lap in &script.laps {
            let next = script.laps.get(lap.number);
            let end = next.map_or(script.events.len(), |next| next.lift);
            let events = &script.events[lap.lift..end];
            let trace = Trace::of(events, &mut board);
            figures.push(Self {
                heading: tr!("story-lap-of", lap = lap.number, laps = script.laps.len()),
                caption: lap_caption(script, lap, events, names),
                board,
                trace: Some(trace),
            });
        }
        figures.push(Self {
            heading: tr!("paper-result"),
            caption: result_caption(script, names),
            board: *script.after.position.setup(),
            trace: None,
        });
        figures
    }
}

fn lap_caption(script: &Script, lap: &Lap, events: &[Event], names: &Names) -> String {
    let step = |offset| step_sentence(script, lap.lift + offset, names);
    let mut sentences = vec![step(0).what];
    // Under a house rule every four goes the same way, so the usual reasons are not given.
    let is_usual = script.before.position.rules().fours() == Fours::Usual;
    for side in Side::BOTH {
        let in_passing = |event: &Event| match *event {
            Event::Capture { hole, by, reason } if (by, reason) == (side, InPassing) => Some(hole),
            _ => None,
        };
        let holes = Vec::from_iter(events.iter().filter_map(in_passing));
        if is_usual && !holes.is_empty() {
            let (name, fours) = (names.of(side), holes.len());
            sentences.push(tr!("paper-in-passing", name, fours, holes = list(&holes)));
        }
    }
    for (offset, event) in events.iter().enumerate() {
        match *event {
            Event::Drop { in_hand: 0, .. } => sentences.push(step(offset).what),
            Event::Capture { .. } if !is_usual => sentences.push(step(offset).what),
            Event::Capture { by, reason, .. } if reason != InPassing => {
                sentences.push(tr!("paper-last-seed", name = names.of(by)));
            }
            _ => {}
        }
    }
    sentences.join(" ")
}

fn result_caption(script: &Script, names: &Names) -> String {
    let is_sown = |event: &Event| matches!(event, Event::Drop { .. } | Event::Capture { .. });
    let sowing = script.events.iter().rposition(is_sown);
    let mut sentences = Vec::from_iter(move_summary(script, names));
    for index in sowing.map_or(0, |last| last + 1)..script.events.len() {
        let sentence = step_sentence(script, index, names);
        sentences.push(match script.events[index] {
            Event::HoleWon { .. } => sentence.what,
            _ => sentence.to_string(),
        });
    }
    sentences.push(match outcome_sentence(&script.after, names) {
        Some(outcome) => outcome.what,
        None => turn_line(script.after.to_move(), names),
    });
    sentences.join(" ")
}
