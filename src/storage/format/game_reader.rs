//! From a file's fields to a game, every move checked by the rules.

use std::collections::HashMap;
use std::path::Path;

use super::fields::{LONGEST, check_length, moment, read_rules};
use super::game::{GameFile, LegWord, MAIN_LINE, Note, TallyField};
use super::syntax::{Format, Source, decode, find_start};
use crate::record::{
    Action, ActionError, Ending, Game, Leg, Level, MAX_MOVES, NodeId, PersonId, Player, Tally,
    Tree, read_moves,
};
use crate::rules::{BySide, Hole, HouseOption, HouseRule, Position, Rules, RulesError, Side};
use crate::storage::{FileError, FileErrorKind, in_field};

/// Reads the bytes of a game file. `name` is for the message.
pub fn read_game(name: &Path, bytes: &[u8]) -> Result<Game, FileError> {
    let game = GameFile::from_bytes(bytes).and_then(build_game);
    game.map_err(|cause| cause.reading(name))
}

/// Reads the text of a game file from among whatever a chat or a mail put round it. `None` if
/// there is no such text.
pub fn read_pasted_game(text: &str) -> Option<Result<Game, FileError>> {
    let start = find_start(text, GameFile::NAME)?;
    let (_, body) = text[start..].split_once('(')?;
    // As in a title such as “Game (round: 2)”.
    let (first, _) = body.split_once(':')?;
    let fields = [
        "version", "title", "rules", "south", "north", "position", "moves", "holes", "house",
    ];
    if !fields.iter().any(|field| first.trim_end().ends_with(field)) {
        return None;
    }
    let is_reply = text[..start].rsplit('\n').next()?.starts_with('>');
    let line_start = if is_reply { "\n>" } else { "\n" };
    let game = decode(&text.as_bytes()[start..])
        .and_then(|text| Source::of::<GameFile>(&text.replace(line_start, "\n")))
        .and_then(|source| source.parse(|rest| find_start(rest, GameFile::NAME).is_none()))
        .and_then(build_game);
    Some(game.map_err(FileError::PasteUnreadable))
}

pub fn build_game(file: GameFile) -> Result<Game, FileErrorKind> {
    // One that stands inside another file has not been checked yet.
    if file.version > GameFile::VERSION {
        return Err(FileErrorKind::Newer);
    }
    file.check_names()?;
    let mut builder = TreeBuilder {
        tree: Tree::new(start(&file)?),
        lines: HashMap::new(),
        entries: 0,
    };
    let nodes = vec![Tree::ROOT];
    let start = Line { after: 0, nodes };
    let main = builder.add_line(start, &file.moves, file.ending, file.notes)?;
    builder.lines.insert(MAIN_LINE, main);
    for (index, variation) in file.variations.into_iter().enumerate() {
        let number = variation.line.unwrap_or(index + 1);
        let at_fault = |fault| FileErrorKind::InVariation(number, Box::new(fault));
        let line = builder
            .fork(number, variation.from, variation.after)
            .map_err(at_fault)?;
        let line = builder
            .add_line(line, &variation.moves, variation.ending, variation.notes)
            .map_err(at_fault)?;
        builder.lines.insert(number, line);
    }

    let mut game = Game::from_tree(builder.tree);
    // Whoever takes moves out with an editor need not mend the place too.
    if let Some(line) = builder.lines.get(&file.place.line) {
        game.go_to(line.end());
        game.go_to_depth(file.place.after.unwrap_or(usize::MAX));
    }
    let player = |name, person: Option<PersonId>, computer: Option<Level>| Player {
        person: person.filter(|_| computer.is_none()),
        name,
        computer,
    };
    game.id = file.id;
    game.title = file.title;
    game.players = BySide {
        south: player(file.south, file.south_id, file.south_computer),
        north: player(file.north, file.north_id, file.north_computer),
    };
    let started = file.started.as_deref().map(moment).transpose();
    game.started = started.map_err(in_field("started"))?;
    let TallyField {
        south,
        north,
        draws,
    } = file.tally;
    let wins = BySide { south, north };
    game.tally = Tally { wins, draws };

    game.opponents_changed = file.opponents_changed;
    game.is_lesson = file.lesson;
    game.first_game = file.first_game;
    let leg = file.match_game.map(|word| leg(word, game.rules()));
    game.leg = leg.transpose().map_err(in_field("match_game"))?;
    Ok(game)
}

fn leg(word: LegWord, rules: Rules) -> Result<Leg, FileErrorKind> {
    let leg = match word {
        LegWord::First => Leg::First,
        LegWord::Second { south, north } => Leg::Second {
            first_score: BySide { south, north },
        },
    };
    match rules.holes_to_win() {
        _ if leg.is_possible_under(rules) => Ok(leg),
        Some(_) => Err(FileErrorKind::MatchOfRounds),
        None => Err(FileErrorKind::FirstScoreTooHigh(rules.total_seeds())),
    }
}

fn start(file: &GameFile) -> Result<Position, FileErrorKind> {
    let mut rules = read_rules(file.rules.as_deref(), "")?;
    if let Some(holes) = file.holes {
        rules = rules.with_holes_per_row(holes).map_err(in_field("holes"))?;
    }
    check_length("house", &file.house, LONGEST)?;
    let house_has_holes = HouseRule::list_sets_holes(&file.house);
    if house_has_holes && file.holes.is_some() {
        return Err(in_field("house")(RulesError::Repeated(HouseOption::Holes)));
    }
    rules = rules.with_house(&file.house).map_err(in_field("house"))?;
    let starter = file.starter.map(|word| word.0);
    let Some(text) = &file.position else {
        let starter = starter.unwrap_or_else(|| starter_of(&file.moves));
        return Ok(Position::opening(rules, starter));
    };
    check_length("position", text, LONGEST)?;
    let position = Position::parse_saved(rules, text).map_err(in_field("position"))?;
    if (file.holes.is_some() || house_has_holes) && position.rules() != rules {
        let field = if house_has_holes { "house" } else { "holes" };
        return Err(FileErrorKind::AgainstPosition.in_field(field));
    }
    if starter.is_some_and(|starter| starter != position.starter()) {
        return Err(FileErrorKind::AgainstPosition.in_field("starter"));
    }
    Ok(position)
}

/// Whose row the first move is in.
fn starter_of(moves: &str) -> Side {
    let mut words = moves.split(|c: char| !c.is_alphabetic());
    let first = words.find_map(|word| word.parse().ok());
    first.map_or(Side::South, Hole::row)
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

    fn node(&self, after: usize) -> Result<NodeId, FileErrorKind> {
        let index = after.checked_sub(self.after);
        let node = index.and_then(|index| self.nodes.get(index));
        let moves = self.after..=self.after + self.nodes.len() - 1;
        node.copied().ok_or(FileErrorKind::NoSuchMove(after, moves))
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
    fn fork(&self, number: usize, from: usize, after: usize) -> Result<Line, FileErrorKind> {
        if self.lines.contains_key(&number) {
            return Err(FileErrorKind::LineTaken.in_field("line"));
        }
        if self.lines.len() > MAX_MOVES {
            return Err(FileErrorKind::Action(ActionError::RecordFull));
        }
        let Some(parent) = self.lines.get(&from) else {
            return Err(FileErrorKind::NoSuchLine(from).in_field("from"));
        };
        let nodes = vec![parent.node(after).map_err(in_field("after"))?];
        Ok(Line { after, nodes })
    }

    fn add_line(
        &mut self,
        mut line: Line,
        moves: &str,
        ending: Option<Ending>,
        notes: Vec<Note>,
    ) -> Result<Line, FileErrorKind> {
        let actions =
            read_moves(self.tree[line.end()].standing, moves).map_err(FileErrorKind::Moves)?;
        // Numbers are skipped as move numbers, but holes counted from one are not an empty game.
        if actions.is_empty() && moves.contains(|c: char| c.is_ascii_digit()) {
            return Err(FileErrorKind::OnlyNumbers.in_field("moves"));
        }
        for action in actions {
            self.add(&mut line, action).map_err(in_field("moves"))?;
        }
        if let Some(ending) = ending {
            self.add(&mut line, Action::End(ending))
                .map_err(in_field("ending"))?;
        }
        for note in notes {
            self.annotate(&line, note).map_err(in_field("notes"))?;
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

    fn annotate(&mut self, line: &Line, note: Note) -> Result<(), FileErrorKind> {
        let node = line.node(note.after)?;
        if !self.tree[node].note.is_empty() {
            return Err(FileErrorKind::TwoNotes(note.after));
        }
        self.tree
            .set_note(node, note.text)
            .map_err(|_| FileErrorKind::NotesFull)
    }
}
