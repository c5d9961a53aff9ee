//! From a game to its file, with nothing written that goes without saying.

use std::collections::VecDeque;

use super::game::{GameFile, MAIN_LINE, Note, Place, TallyField, Variation};
use super::syntax::Format;
use crate::record::{Action, Game, NodeId, Tree, write_moves};

use crate::storage::FileError;

/// The text of a game's file. What could not be read back is refused.
pub fn write_game(game: &Game) -> Result<String, FileError> {
    let file = GameFile::of(game);
    let text = file.check_names().and_then(|()| file.to_text());
    text.map_err(FileError::GameUnwritable)
}

impl GameFile {
    pub fn of(game: &Game) -> Self {
        let (tree, players) = (game.tree(), &game.players);
        let lines = lines(tree);
        let ends_in_view = |line: &Line| line.nodes.last() == game.line().last();
        let line = lines.iter().position(ends_in_view).unwrap_or(MAIN_LINE);
        let after = (line != MAIN_LINE || !game.is_at_end()).then_some(game.depth());
        let written = |number: usize| lines[number].written(number, tree);
        let main = written(MAIN_LINE);
        Self {
            version: Self::VERSION,
            id: game.id,
            title: game.title.clone(),
            rules: Some(game.rules().id().into()),
            house: game.rules().house(),
            south: players.south.name.clone(),
            north: players.north.name.clone(),
            south_id: players.south.person,
            north_id: players.north.person,
            south_computer: players.south.computer,
            north_computer: players.north.computer,
            opponents_changed: game.opponents_changed,
            lesson: game.is_lesson,
            first_game: game.first_game,
            match_game: game.leg.map(Into::into),
            started: game.started.map(|time| time.to_string()),
            tally: TallyField {
                south: game.tally.wins.south,
                north: game.tally.wins.north,
                draws: game.tally.draws,
            },
            position: Some(game.start().to_string()),
            moves: main.moves,
            ending: main.ending,
            notes: main.notes,
            variations: (1..lines.len()).map(written).collect(),
            place: Place { line, after },

            ..Self::default()
        }
    }
}

struct Line {
    /// The number of the line that it leaves.
    from: usize,
    /// Entries from the start of the game to the first of `nodes`.
    depth: usize,
    /// Those that are on no line before it.
    nodes: Vec<NodeId>,
}

/// Each line comes after the one that it leaves, and those that leave at one place keep their order.
fn lines(tree: &Tree) -> Vec<Line> {
    let mut lines = Vec::new();
    let mut waiting = VecDeque::from([(MAIN_LINE, 0, Tree::ROOT)]);
    while let Some((from, depth, first)) = waiting.pop_front() {
        let nodes: Vec<_> = tree.onwards(first).collect();
        for (depth, &node) in (depth..).zip(&nodes) {
            let others = tree[node].children.iter().skip(1);
            waiting.extend(others.map(|&other| (lines.len(), depth + 1, other)));
        }
        lines.push(Line { from, depth, nodes });
    }
    lines
}

impl Line {
    fn written(&self, number: usize, tree: &Tree) -> Variation {
        let actions = self.nodes.iter().filter_map(|&node| tree[node].action());
        let mut actions: Vec<_> = actions.collect();
        let mut ending = None;
        if let Some(&Action::End(last)) = actions.last() {
            ending = Some(last);
            actions.pop();
        }
        let notes = (self.depth..).zip(&self.nodes).map(|(after, &node)| Note {
            after,
            text: tree[node].note.clone(),
        });
        Variation {
            line: Some(number),
            from: self.from,
            after: self.depth.saturating_sub(1),
            moves: write_moves(actions),
            ending,
            notes: notes.filter(|note| !note.text.is_empty()).collect(),
        }
    }
}
