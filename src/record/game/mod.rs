mod playing;

use jiff::Timestamp;

use super::{Action, Leg, Node, NodeId, Player, Standing, Tally, Tree};
use crate::rules::{BySide, Position, Rules};

/// A game with all its lines, and the place reached in one of them.
#[derive(Clone, Debug)]
pub struct Game {
    /// Empty unless the game has been renamed.
    pub title: String,
    pub players: BySide<Player>,
    /// Whether a side changed level, or changed between person and computer, after play began.
    pub opponents_changed: bool,
    /// `None` unless it is a game of a two-game match.
    pub leg: Option<Leg>,
    /// Unknown for a game typed by hand.
    pub started: Option<Timestamp>,
    /// The games before this one, if its file gives them. Standings come from the saved games.
    pub tally: Tally,
    /// Whether the players, told that one cannot be caught, chose to play on.
    pub playing_on: bool,
    tree: Tree,
    /// The line in view, from the start to its end. Redo follows it.
    line: Vec<NodeId>,
    /// Entries of `line` that have been played.
    depth: usize,
}

impl Game {
    /// Stands at the end of the main line.
    pub fn from_tree(tree: Tree) -> Self {
        let line: Vec<_> = tree.onwards(Tree::ROOT).collect();
        Self {
            title: String::new(),
            players: BySide::default(),
            opponents_changed: false,
            leg: None,
            started: None,
            tally: Tally::default(),
            playing_on: false,
            depth: line.len() - 1,
            line,
            tree,
        }
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    pub fn start(&self) -> &Position {
        &self.tree[Tree::ROOT].standing.position
    }

    pub fn rules(&self) -> Rules {
        self.start().rules()
    }

    pub fn is_set_up(&self) -> bool {
        *self.start() != Position::opening(self.rules(), self.start().starter())
    }

    /// The line in view, beginning with the start.
    pub fn line(&self) -> &[NodeId] {
        &self.line
    }

    /// The cursor's index in `line`.
    pub fn depth(&self) -> usize {
        self.depth
    }

    pub fn cursor(&self) -> NodeId {
        self.line[self.depth]
    }

    pub fn here(&self) -> &Node {
        &self.tree[self.cursor()]
    }

    pub fn standing(&self) -> &Standing {
        &self.here().standing
    }

    pub fn is_at_end(&self) -> bool {
        self.depth + 1 == self.line.len()
    }

    /// Moves the cursor along the line in view, as far as it goes.
    pub fn go_to_depth(&mut self, depth: usize) {
        self.depth = depth.min(self.line.len() - 1);
    }

    /// Moves the cursor to a node, and brings its line into view if it is not.
    pub fn go_to(&mut self, id: NodeId) {
        let mut path: Vec<_> = self.tree.backwards(id).collect();
        path.reverse();
        self.depth = path.len() - 1;
        if self.line.get(self.depth) != Some(&id) {
            path.extend(self.tree.onwards(id).skip(1));
            self.line = path;
        }
    }

    /// The actions of the line in view, to its end.
    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.line.iter().filter_map(|&id| self.tree[id].action())
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.title == other.title
            && self.players == other.players
            && self.opponents_changed == other.opponents_changed
            && self.leg == other.leg
            && self.started == other.started
            && self.tally == other.tally
            && self.playing_on == other.playing_on
            && self.depth == other.depth
            && self.actions().eq(other.actions())
            && self.tree == other.tree
    }
}
