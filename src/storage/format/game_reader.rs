//! From a file's fields to a game, every move checked by the rules.

use std::collections::HashMap;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::game::{
    EndingWord, GAME, GameFile, LevelWord, MAIN_LINE, Note, check_length, check_names, in_field,
};
use super::syntax::parse;
use crate::record::{
    Action, ActionError, Game, MAX_MOVES, MAX_NOTE_BYTES, NodeId, Player, Tally, Tree, read_moves,
};
use crate::rules::{BySide, Hole, Position, Rules, Side};
use crate::storage::Problem;
use crate::storage::problem::{Cause, excerpt};
use crate::text::tr;

/// Ten times what a position needs.
const LONGEST_POSITION: usize = 1000;

/// Reads the bytes of a game file. `name` is for the message.
pub fn read_game(name: &str, bytes: &[u8]) -> Result<Game, Problem> {
    parse(bytes, &GAME)
        .and_then(build_game)
        .map_err(|cause| cause.reading(name))
}

pub fn build_game(file: GameFile) -> Result<Game, Cause> {
    check_names(&file.title, &file.south, &file.north)?;
    let mut builder = TreeBuilder {
        tree: Tree::new(start(&file)?),
        lines: HashMap::new(),
        entries: 0,
    };
    let start = Line {
        after: 0,
        nodes: vec![Tree::ROOT],
    };
    let main = builder.add_line(start, &file.moves, file.ending, file.notes)?;
    builder.lines.insert(MAIN_LINE, main);
    for (index, variation) in file.variations.into_iter().enumerate() {
        let number = variation.line.unwrap_or(index + 1);
        let line = builder
            .fork(number, variation.from, variation.after)
            .and_then(|fork| {
                builder.add_line(fork, &variation.moves, variation.ending, variation.notes)
            })
            .map_err(|fault| Cause(tr!("format-in-variation", line = number, fault = fault.0)))?;
        builder.lines.insert(number, line);
    }

    let mut game = Game::from_tree(builder.tree);
    // Whoever takes moves out with an editor need not mend the place too.
    if let Some(line) = builder.lines.get(&file.place.line) {
        game.go_to(line.end());
        game.go_to_depth(file.place.after.unwrap_or(usize::MAX));
    }
    let player = |name, level: Option<LevelWord>| Player {
        name,
        computer: level.map(Into::into),
    };
    game.title = file.title;
    game.players = BySide {
        south: player(file.south, file.south_computer),
        north: player(file.north, file.north_computer),
    };
    game.started = file.started.as_deref().map(moment).transpose()?;
    game.tally = Tally {
        wins: BySide {
            south: file.tally.south,
            north: file.tally.north,
        },
        draws: file.tally.draws,
    };
    game.playing_on = file.playing_on;
    Ok(game)
}

fn start(file: &GameFile) -> Result<Position, Cause> {
    let mut rules = match &file.rules {
        Some(id) => id.parse().map_err(|error| in_field("rules", error))?,
        None => Rules::default(),
    };
    if let Some(holes) = file.holes {
        rules = rules
            .with_holes_per_row(holes)
            .map_err(|error| in_field("holes", error))?;
    }
    let starter = file.starter.map(Side::from);
    let Some(text) = &file.position else {
        let starter = starter.unwrap_or_else(|| starter_of(&file.moves));
        return Ok(Position::opening(rules, starter));
    };
    check_length("position", text, LONGEST_POSITION)?;
    let position = Position::parse(rules, text).map_err(|error| in_field("position", error))?;
    if file.holes.is_some() && position.rules() != rules {
        return Err(in_field("holes", tr!("format-against-position")));
    }
    if starter.is_some_and(|starter| starter != position.starter()) {
        return Err(in_field("starter", tr!("format-against-position")));
    }
    Ok(position)
}

/// Whose row the first move is in.
fn starter_of(moves: &str) -> Side {
    let mut words = moves.split(|c: char| !c.is_alphabetic());
    words
        .find_map(|word| word.parse().ok())
        .map_or(Side::South, Hole::row)
}

/// A date or time without an offset is local.
fn moment(text: &str) -> Result<Timestamp, Cause> {
    let text = &text.trim().replace(char::is_whitespace, " ");
    let local = |_| TimeZone::system().to_timestamp(text.parse()?);
    text.parse()
        .or_else(local)
        .map_err(|_| in_field("started", tr!("format-date", word = excerpt(text))))
}

struct Line {
    /// Entries from the start of the game to the first of `nodes`.
    after: usize,
    /// From the place where it leaves another line. Never empty.
    nodes: Vec<NodeId>,
}

impl Line {
    fn end(&self) -> NodeId {
        self.nodes[self.nodes.len() - 1]
    }

    fn node(&self, after: usize) -> Result<NodeId, String> {
        let index = after.checked_sub(self.after);
        let node = index.and_then(|index| self.nodes.get(index));
        node.copied().ok_or_else(|| {
            let last = self.after + self.nodes.len() - 1;
            tr!(
                "format-no-such-move",
                after = after,
                first = self.after,
                last = last
            )
        })
    }
}

struct TreeBuilder {
    tree: Tree,
    lines: HashMap<usize, Line>,
    /// Those read so far. Repeats count too, so that no file takes long.
    entries: usize,
}

impl TreeBuilder {
    /// The beginning of a new line.
    fn fork(&self, number: usize, from: usize, after: usize) -> Result<Line, Cause> {
        if self.lines.contains_key(&number) {
            return Err(in_field("line", tr!("format-line-taken")));
        }
        if self.lines.len() > MAX_MOVES {
            return Err(Cause(ActionError::RecordFull.to_string()));
        }
        let Some(parent) = self.lines.get(&from) else {
            return Err(in_field("from", tr!("format-no-such-line", line = from)));
        };
        let fork = parent
            .node(after)
            .map_err(|fault| in_field("after", fault))?;
        Ok(Line {
            after,
            nodes: vec![fork],
        })
    }

    fn add_line(
        &mut self,
        mut line: Line,
        moves: &str,
        ending: Option<EndingWord>,
        notes: Vec<Note>,
    ) -> Result<Line, Cause> {
        let actions = read_moves(self.tree[line.end()].standing, moves)
            .map_err(|error| Cause(error.to_string()))?;
        // Numbers are skipped as move numbers, but holes counted from one are not an empty game.
        if actions.is_empty() && moves.contains(|c: char| c.is_ascii_digit()) {
            return Err(in_field("moves", tr!("format-only-numbers")));
        }
        for action in actions {
            self.add(&mut line, action)
                .map_err(|error| in_field("moves", error))?;
        }
        if let Some(ending) = ending {
            self.add(&mut line, Action::End(ending.into()))
                .map_err(|error| in_field("ending", error))?;
        }
        for note in notes {
            self.annotate(&line, note)
                .map_err(|fault| in_field("notes", fault))?;
        }
        Ok(line)
    }

    fn add(&mut self, line: &mut Line, action: Action) -> Result<(), ActionError> {
        self.entries += 1;
        if self.entries > MAX_MOVES {
            return Err(ActionError::RecordFull);
        }
        line.nodes.push(self.tree.add(line.end(), action)?);
        Ok(())
    }

    fn annotate(&mut self, line: &Line, note: Note) -> Result<(), String> {
        let node = line.node(note.after)?;
        if !self.tree[node].note.is_empty() {
            return Err(tr!("format-two-notes", after = note.after));
        }
        self.tree
            .set_note(node, note.text)
            .map_err(|_| tr!("format-notes-full", most = MAX_NOTE_BYTES))
    }
}
