//! Questions to answer in pencil, and their answers on a page of their own.

use super::ink::{self, Pen, Style, THIN};
use super::layout::{BODY, Block, Flow, GAP, HEADING, SMALL, TITLE, wrap};
use crate::learn::exercises::{Exercise, ExerciseSet};
use crate::learn::puzzles::{Puzzle, puzzles};
use crate::learn::{Amount, PrintJob, Verdict};
use crate::record::{Action, Script, Standing};
use crate::rules::Position;
use crate::text::coach::{grade_name, puzzle_goal};
use crate::text::{Names, language, move_summary, tr, turn_line};

const QUESTION: Style = Style::bold(14.0);
const EXPLANATION: Style = Style::regular(13.0);
const PITCH: f32 = 43.0;
/// A longer board, or a longer question, has the whole width of the page.
const MOST_HOLES_IN_A_COLUMN: u8 = 7;
const MOST_LINES_IN_A_COLUMN: usize = 5;

/// Tasks that begin a page, so that they can be handed out alone.
struct Part<'a> {
    title: String,
    instruction: String,
    tasks: &'a [Exercise],
}

pub fn of_set(set: &ExerciseSet, job: &PrintJob) -> Flow {
    let part = Part {
        title: set.title.clone(),
        instruction: tr!("paper-set-how"),
        tasks: &set.tasks,
    };
    pages(set.title.clone(), &[part], job.answers, job)
}

/// Our puzzles, a part for each grade.
pub fn of_puzzles(job: &PrintJob) -> Flow {
    let chosen = Vec::from_iter(puzzles().iter().filter(|it| job.puzzles.includes(it)));
    let grades = chosen.chunk_by(|one, next| one.grade == next.grade);
    let grades = Vec::from_iter(grades.map(|graded| {
        let tasks = Vec::from_iter(graded.iter().copied().map(solved));
        (graded[0].grade, tasks)
    }));
    let lay_out = |most: usize, answers| {
        let parts = Vec::from_iter(grades.iter().map(|(grade, tasks)| Part {
            title: grade_name(*grade),
            instruction: tr!("paper-puzzles-how"),
            tasks: &tasks[..most.min(tasks.len())],
        }));
        pages(tr!("paper-puzzles"), &parts, answers, job)
    };
    let fits = |&count: &usize| lay_out(count, false).page_count() == 1;
    let most = match job.puzzles.amount {
        Amount::OnePage => (1..=chosen.len()).take_while(fits).last().unwrap_or(1),
        Amount::WholeGrade | Amount::All => chosen.len(),
    };
    lay_out(most, job.answers)
}

/// Its explanation is the play against the best defence.
fn solved(puzzle: &Puzzle) -> Exercise {
    let mut played = Vec::new();
    let mut standing = Standing::at_start(puzzle.start);
    let mut next = puzzle.good_move(&played).map(Action::Sow);
    while let Some(script) = next.and_then(|action| Script::new(standing, action).ok()) {
        standing = script.after;
        played.push(script);
        next = match puzzle.judge(&played) {
            Verdict::Reply(reply) => Some(reply),
            _ => puzzle.good_move(&played).map(Action::Sow),
        };
    }
    let names = Names::default();
    let summary = |script| move_summary(script, &names);
    let story: Vec<_> = played.iter().filter_map(summary).collect();
    puzzle.first_move(puzzle_goal(puzzle), story.join(" "))
}

fn pages(title: String, parts: &[Part], answers: bool, job: &PrintJob) -> Flow {
    let first = parts.first().map_or(&title, |part| &part.title);
    let mut flow = Flow::new(first.clone(), job.paper);
    flow.title = title.clone();
    let mut numbers = 1..;
    for (place, part) in parts.iter().enumerate() {
        if place > 0 {
            flow.turn_page();
            flow.write(&part.title, TITLE);
        }
        flow.write(&part.instruction, BODY);
        flow.space(GAP / 2.0);
        flow.add(blank(&tr!("paper-name"), flow.column(2), flow.width()));
        let tasks: Vec<_> = part.tasks.iter().zip(&mut numbers).collect();
        questions(&mut flow, &tasks, job);
    }
    if !answers {
        return flow;
    }
    flow.turn_page();
    flow.write(&tr!("paper-answers", title), TITLE);
    let mut numbers = 1..;
    for part in parts {
        flow.space(GAP);
        if parts.len() > 1 {
            flow.introduce(&part.title, HEADING);
        }
        for (task, number) in part.tasks.iter().zip(&mut numbers) {
            answer(&mut flow, task, number);
        }
    }
    flow
}

fn questions(flow: &mut Flow, mut tasks: &[(&Exercise, usize)], job: &PrintJob) {
    let names = Names::default();
    let column = flow.column(2);
    let asked = |&(task, number): &(&Exercise, usize)| {
        let question = &task.question;
        // The number goes with its question, to the right if that is in Arabic.
        language::isolating(false, || tr!("paper-question", number, question))
    };
    let is_narrow = |numbered: &&(&Exercise, usize)| {
        numbered.0.position.rules().holes_per_row() <= MOST_HOLES_IN_A_COLUMN
            && wrap(&asked(numbered), QUESTION, column).len() <= MOST_LINES_IN_A_COLUMN
    };
    while !tasks.is_empty() {
        flow.space(GAP);
        let narrow = tasks.iter().take(2).take_while(is_narrow).count();
        let (row, rest) = tasks.split_at(narrow.max(1));
        let mut blocks = Vec::new();
        for numbered in row {
            let mut block = Block::new(if narrow > 0 { column } else { flow.width() });
            if narrow > 0 {
                block.write(&asked(numbered), QUESTION);
            } else {
                flow.introduce(&asked(numbered), QUESTION);
            }
            block.write(&circumstances(&numbered.0.position, &names, job), SMALL);
            block.height += GAP / 4.0;
            blocks.push(block);
        }
        Block::level(&mut blocks);
        for (block, (task, _)) in blocks.iter_mut().zip(row) {
            block.board(task.position.setup(), None, &names, PITCH);
            block.append(blank(&tr!("paper-answer"), column / 2.0, block.width));
        }
        flow.add(Block::side_by_side(blocks, flow.width()));
        tasks = rest;
    }
}

/// What the board does not show.
fn circumstances(position: &Position, names: &Names, job: &PrintJob) -> String {
    let starter = tr!("paper-starter", name = names.of(position.starter()));
    let turn = turn_line(position.to_move(), names);
    format!("{} · {turn} {starter}", job.name_of(position.rules()))
}

/// A label, and a line of that length to write on.
fn blank(label: &str, length: f32, width: f32) -> Block {
    let mut block = Block::new(width);
    block.height = GAP / 2.0;
    let style = EXPLANATION.within(label, width - length - GAP);
    block.line(label, style, 0.0);
    let (left, y) = (style.width(label) + GAP / 2.0, block.height - 2.0);
    let line = ink::path([(left, y), (left + length, y)], Pen::Solid(THIN / 2.0));
    block.group.add(line);
    block
}

fn answer(flow: &mut Flow, task: &Exercise, number: usize) {
    const INDENT: f32 = 72.0;
    let holes: Vec<_> = task.answers.iter().map(|hole| hole.to_string()).collect();
    let key = format!("{number}. {}", holes.join(" / "));
    let style = Style::letters(EXPLANATION.size);
    let mut lines = flow.lines(&task.explanation, EXPLANATION, INDENT);
    flow.space(GAP / 4.0);
    match lines.first_mut() {
        Some(first) if style.width(&key) < INDENT - GAP / 2.0 => {
            let at = (0.0, first.height / 2.0);
            first.group.add(style.write(&key, at, ink::Anchor::Start));
        }
        Some(_) => flow.introduce(&key, style),
        None => flow.write(&key, style),
    }
    flow.held.extend(lines);
    flow.release();
}
