//! Every line of a game, held flat so that no depth of nesting needs recursion.

use std::iter::{successors, zip};
use std::ops::Index;

use super::{Action, ActionError, Standing};
use crate::rules::Position;

/// The most entries in one game, all variations together.
pub const MAX_MOVES: usize = 50_000;

/// The most text in all of one game's notes, in bytes of UTF-8.
pub const MAX_NOTE_BYTES: usize = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(usize);

/// The place reached by an action, or the start.
#[derive(Clone, Debug)]
pub struct Node {
    /// The place before, and what was done there. `None` at the start.
    pub reached_by: Option<(NodeId, Action)>,
    pub standing: Standing,
    /// The first continues this line; the rest begin variations.
    pub children: Vec<NodeId>,
    pub note: String,
}

impl Node {
    fn new(reached_by: Option<(NodeId, Action)>, standing: Standing) -> Self {
        Self {
            reached_by,
            standing,
            children: Vec::new(),
            note: String::new(),
        }
    }
    pub fn parent(&self) -> Option<NodeId> {
        self.reached_by.map(|(parent, _)| parent)
    }

    pub fn action(&self) -> Option<Action> {
        self.reached_by.map(|(_, action)| action)
    }
}

/// The notes would pass `MAX_NOTE_BYTES`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotesFull;

#[derive(Clone, Debug)]
pub struct Tree {
    nodes: Vec<Node>,
    /// Deleted nodes keep their place, so that no id changes its meaning.
    deleted: usize,
    note_bytes: usize,
}

impl Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.0]
    }
}

impl Tree {
    pub const ROOT: NodeId = NodeId(0);

    pub fn new(start: Position) -> Self {
        Self {
            nodes: vec![Node::new(None, Standing::at_start(start))],
            deleted: 0,
            note_bytes: 0,
        }
    }

    /// The entries of all lines together.
    pub fn entries(&self) -> usize {
        self.nodes.len() - 1 - self.deleted
    }

    /// The node that `action` leads to from `parent`: a known one, or else a new last child.
    pub fn add(&mut self, parent: NodeId, action: Action) -> Result<NodeId, ActionError> {
        let mut known = self[parent].children.iter().copied();
        if let Some(child) = known.find(|&child| self[child].action() == Some(action)) {
            return Ok(child);
        }
        let standing = self[parent].standing.after(action)?;
        if self.entries() >= MAX_MOVES {
            return Err(ActionError::RecordFull);
        }
        let child = NodeId(self.nodes.len());
        self.nodes.push(Node::new(Some((parent, action)), standing));
        self.nodes[parent.0].children.push(child);
        Ok(child)
    }

    pub fn set_note(&mut self, id: NodeId, note: String) -> Result<(), NotesFull> {
        let bytes = self.note_bytes - self[id].note.len() + note.len();
        if bytes > MAX_NOTE_BYTES {
            return Err(NotesFull);
        }
        self.note_bytes = bytes;
        self.nodes[id.0].note = note;
        Ok(())
    }

    /// From `id` to the end of its line, `id` included.
    pub fn onwards(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&id| self[id].children.first().copied())
    }

    /// From `id` back to the start, `id` included.
    pub fn backwards(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&id| self[id].parent())
    }

    /// The last node of the main line.
    pub fn main_last(&self) -> NodeId {
        self.onwards(Self::ROOT).last().unwrap_or(Self::ROOT)
    }

    /// Where the main line ends.
    pub fn main_end(&self) -> &Standing {
        &self[self.main_last()].standing
    }

    pub fn main_actions(&self) -> impl Iterator<Item = Action> {
        self.onwards(Self::ROOT).filter_map(|id| self[id].action())
    }

    /// Those of all lines.
    pub fn notes(&self) -> impl Iterator<Item = &str> {
        let notes = self.nodes.iter().map(|node| node.note.as_str());
        notes.filter(|note| !note.is_empty())
    }

    pub fn begins_variation(&self, id: NodeId) -> bool {
        self[id]
            .parent()
            .is_some_and(|parent| self[parent].children[0] != id)
    }

    /// Puts `id` on the main line.
    pub(super) fn promote(&mut self, mut id: NodeId) {
        while let Some(parent) = self[id].parent() {
            let siblings = &mut self.nodes[parent.0].children;
            if let Some(place) = siblings.iter().position(|&sibling| sibling == id) {
                siblings[..=place].rotate_right(1);
            }
            id = parent;
        }
    }

    /// Deletes `id` and all that follows it.
    pub(super) fn delete(&mut self, id: NodeId) {
        let Some(parent) = self[id].parent() else {
            return;
        };
        self.nodes[parent.0].children.retain(|&child| child != id);
        let mut doomed = vec![id];
        while let Some(id) = doomed.pop() {
            let node = &mut self.nodes[id.0];
            doomed.append(&mut node.children);
            self.note_bytes -= std::mem::take(&mut node.note).len();
            self.deleted += 1;
        }
    }
}

/// Trees are equal when they hold the same lines in the same order, whatever their ids.
impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        let mut pairs = vec![(Self::ROOT, Self::ROOT)];
        while let Some((ours, theirs)) = pairs.pop() {
            let (ours, theirs) = (&self[ours], &other[theirs]);
            if ours.action() != theirs.action()
                || ours.standing != theirs.standing
                || ours.note != theirs.note
                || ours.children.len() != theirs.children.len()
            {
                return false;
            }
            pairs.extend(zip(ours.children.clone(), theirs.children.clone()));
        }
        true
    }
}
