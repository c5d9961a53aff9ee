//! A position, and a move lap by lap.

use super::figure::Figure;
use super::ink::{Group, Style};
use super::layout::{BODY, Block, Flow, GAP, SMALL};
use crate::learn::{Caption, PrintJob};
use crate::record::Script;
use crate::rules::Position;
use crate::text::{Names, tr};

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
    let title = match script.mover().zip(script.laps.first()) {
        Some((mover, lap)) => tr!(
            "paper-title",
            game = game,
            name = names.of(mover),
            hole = lap.from
        ),
        None => game,
    };
    let figures = Figure::of_move(script, names);
    let lay_out = |grid| {
        let mut flow = Flow::new(title.clone(), job.paper);
        if !script.laps.is_empty() {
            flow.write(&tr!("paper-key"), SMALL);
        }
        flow.space(GAP / 2.0);
        flow.write(&caption.note, BODY);
        arrange(&mut flow, &figures, names, grid);
        flow
    };
    Some(lay_out(ONE_COLUMN))
        .filter(|flow| flow.page_count() == 1)
        .unwrap_or_else(|| lay_out(TWO_COLUMNS))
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
