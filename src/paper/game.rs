//! A game: its moves, a diagram beside each note, and its result.

use std::collections::VecDeque;

use super::ink::Style;
use super::layout::{BODY, Block, Flow, GAP, HEADING};
use crate::learn::PrintJob;
use crate::record::{Action, Game, MAX_NAME_CHARS, NodeId, Script, Standing, Tree};
use crate::text::{Names, date, one_line, outcome_sentence, step_sentence, tr, turn_line, versus};

const MOVES: Style = Style::letters(14.0);
const PITCH: f32 = 44.0;
/// Later notes are printed without one, so that the largest game is not ten thousand pages.
const MOST_DIAGRAMS: usize = 200;

struct Printer<'a> {
    flow: Flow,
    tree: &'a Tree,
    names: Names,
    diagrams: usize,
    /// How many have been given a number.
    variations: usize,
    /// The first moves of the variations that are still to print.
    waiting: VecDeque<NodeId>,
}

pub fn pages(game: &Game, job: &PrintJob) -> Flow {
    let title = one_line(&game.title, MAX_NAME_CHARS);
    let mut facts = vec![title, versus(&game.players), job.name_of(game.rules())];
    facts.extend(game.started.map(date));
    facts.retain(|fact| !fact.is_empty());
    let mut printer = Printer {
        flow: Flow::new(facts.remove(0), job.paper),
        tree: game.tree(),
        names: Names::new(&game.players),
        diagrams: 0,
        variations: 0,
        waiting: VecDeque::new(),
    };
    printer.flow.write(&facts.join(" · "), BODY);
    printer.main_line();
    printer.variations();
    printer.flow
}

impl Printer<'_> {
    fn main_line(&mut self) {
        let start = &self.tree[Tree::ROOT];
        let last = self.tree.main_last();
        let starter = self.names.of(start.standing.position.starter());
        let about = format!("{}\n{}", tr!("paper-starter", name = starter), start.note);
        self.diagram(&start.standing, &about);
        self.line(Tree::ROOT);
        let end = &self.tree[last];
        if last != Tree::ROOT && end.note.trim().is_empty() {
            self.diagram(&end.standing, "");
        }
        self.result(&end.standing, HEADING);
    }

    fn variations(&mut self) {
        let mut printed = 0_usize;
        while let Some(first) = self.waiting.pop_front() {
            printed += 1;
            self.flow.space(GAP);
            let heading = tr!("paper-variation", number = printed);
            self.flow.introduce(&heading, HEADING);
            let last = self.line(first);
            if self.tree[last].standing.outcome().is_some() {
                self.result(&self.tree[last].standing, BODY);
            }
            self.flow.release();
        }
    }

    /// Prints from `first` to the end of its line, which it returns.
    fn line(&mut self, first: NodeId) -> NodeId {
        let tree = self.tree;
        let mut moves = Vec::new();
        let mut last = first;
        for id in tree.onwards(first) {
            let node = &tree[id];
            last = id;
            let Some((parent, action)) = node.reached_by else {
                continue;
            };
            match action {
                Action::Sow(hole) => moves.push(format!("{}.{hole}", node.standing.moves)),
                Action::NextRound => {
                    self.moves(&mut moves);
                    self.new_round(tree[parent].standing);
                }
                Action::End(_) => {}
            }
            if id != first {
                for &other in &tree[parent].children[1..] {
                    self.waiting.push_back(other);
                    self.variations += 1;
                    moves.push(format!("[{}]", self.variations));
                }
            }
            if !node.note.trim().is_empty() {
                self.moves(&mut moves);
                if self.diagrams < MOST_DIAGRAMS {
                    self.diagram(&node.standing, &node.note);
                } else {
                    self.flow.write(&node.note, BODY);
                }
            }
        }
        self.moves(&mut moves);
        last
    }

    /// The last line stays with the diagram or the result that it leads to.
    fn moves(&mut self, moves: &mut Vec<String>) {
        let text = std::mem::take(moves).join(" ");
        let mut lines = self.flow.lines(&text, MOVES, 0.0);
        let last = lines.pop();
        lines.into_iter().for_each(|line| self.flow.add(line));
        self.flow.held.extend(last);
    }

    fn new_round(&mut self, before: Standing) {
        if let Ok(script) = Script::new(before, Action::NextRound)
            && let Some(last) = script.events.len().checked_sub(1)
        {
            self.flow.space(GAP / 2.0);
            let sentence = step_sentence(&script, last, &self.names);
            self.flow.write(&sentence.what, BODY);
        }
    }

    /// A short note stands beside the board, and a long one below it.
    fn diagram(&mut self, standing: &Standing, note: &str) {
        let width = self.flow.column(2);
        let mut board = Block::new(width);
        let mut words = Block::new(width);
        board.board(standing.position.setup(), None, &self.names, PITCH);
        words.write(note, BODY);
        self.flow.space(GAP / 2.0);
        let is_long = words.height > 1.5 * board.height;
        let row = [board].into_iter().chain((!is_long).then_some(words));
        let row = Block::side_by_side(row.collect(), self.flow.width());
        self.flow.add(row);
        if is_long {
            self.flow.space(GAP / 2.0);
            self.flow.write(note, BODY);
        }
        self.flow.space(GAP);
        self.diagrams += 1;
    }

    fn result(&mut self, end: &Standing, style: Style) {
        match outcome_sentence(end, &self.names) {
            Some(outcome) => {
                self.flow.introduce(&outcome.what, style);
                self.flow.write(&outcome.why, BODY);
            }
            None => self
                .flow
                .write(&turn_line(end.to_move(), &self.names), style),
        }
    }
}
