//! A game, the place reached in it, and the ways to change it.

use jiff::Timestamp;

use super::{
    Action, ActionError, Ending, Leg, Level, Node, NodeId, NotesFull, Player, RecordId, Standing,
    Tally, Tree,
};
use crate::rules::{BySide, Position, Rules, Side};

/// A game with all its lines, and the place reached in one of them.
#[derive(Clone, Debug)]
pub struct Game {
    /// `None` for a game that was typed or pasted, until somebody says who played it.
    pub id: Option<RecordId>,
    /// Empty unless the game has been renamed.
    pub title: String,
    pub players: BySide<Player>,
    /// Whether a side changed level, or changed between person and computer, after play began.
    pub opponents_changed: bool,
    /// `None` unless it is a game of a two-game match.
    pub leg: Option<Leg>,
    /// In the second game of a match, the first.
    pub first_game: Option<RecordId>,
    /// Whether it was begun in a lesson, against an opponent gentler than any level.
    pub is_lesson: bool,
    /// Unknown for a game typed by hand.
    pub started: Option<Timestamp>,
    /// The games before this one, if its file gives them. Standings come from the saved games.
    pub tally: Tally,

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
            id: None,
            title: String::new(),
            players: BySide::default(),
            opponents_changed: false,
            leg: None,
            first_game: None,
            is_lesson: false,
            started: None,
            tally: Tally::default(),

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

    /// Whether the main line has its result, wherever the cursor is.
    pub fn is_over(&self) -> bool {
        self.tree.main_end().outcome().is_some()
    }

    pub fn is_computer(&self, side: Side) -> bool {
        self.players[side].computer.is_some()
    }

    /// Where the person sits, in a game against the computer.
    pub fn lone_seat(&self) -> Option<Side> {
        let is_alone = |&side: &Side| !self.is_computer(side) && self.is_computer(side.other());
        Side::BOTH.into_iter().find(is_alone)
    }

    fn is_a_fair_test(&self) -> bool {
        !self.opponents_changed && !self.is_lesson
    }

    /// Whether its result belongs in the standings.
    pub fn counts(&self) -> bool {
        self.is_a_fair_test() && !self.lacks_people()
    }

    /// Whether it would count if somebody said who played it.
    pub fn lacks_people(&self) -> bool {
        let is_unknown = |side: Side| {
            let player = &self.players[side];
            player.is_only_a_name() || (player.person.is_none() && self.lone_seat() == Some(side))
        };
        self.is_a_fair_test() && (self.id.is_none() || Side::BOTH.into_iter().any(is_unknown))
    }

    /// The person's seat and the computer's level, in a whole game of Anywoli that counts.
    pub fn challenge(&self) -> Option<(Side, Level)> {
        let side = self.lone_seat()?;
        let level = self.players[side.other()].computer?;
        let is_whole = self.rules() == Rules::default() && !self.is_set_up();
        (is_whole && self.counts()).then_some((side, level))
    }

    /// The challenge, if the person has won it.
    pub fn level_beaten(&self) -> Option<(Side, Level)> {
        let winner = self.tree.main_end().outcome()?.winner?;
        self.challenge().filter(|&(side, _)| side == winner)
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

    /// The last node of the line in view.
    pub fn end(&self) -> NodeId {
        self.line[self.line.len() - 1]
    }

    /// The node after the cursor on the line in view.
    pub fn next(&self) -> Option<NodeId> {
        self.line.get(self.depth + 1).copied()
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

    pub fn new(start: Position) -> Self {
        Self::from_tree(Tree::new(start))
    }

    /// With South to start.
    pub fn opening(rules: Rules) -> Self {
        Self::new(Position::opening(rules, Side::South))
    }

    pub fn between(start: Position, players: BySide<Player>) -> Self {
        Self {
            players,
            ..Self::new(start)
        }
    }

    /// A person in South's seat starts, against the computer.
    pub fn against(level: Level, person: Player, rules: Rules) -> Self {
        let mut game = Self::opening(rules);
        game.players.south = person;
        game.players.north = Player::computer(level);
        game
    }

    /// The same players from the opening, with the other one starting.
    /// After the first game of a match it is the second, and after the second a new match.
    pub fn rematch(&self) -> Self {
        let starter = self.start().starter().other();
        let outcome = self.standing().outcome().or(self.tree.main_end().outcome());
        let start = Position::opening(self.rules(), starter);
        let leg = self.leg.map(|leg| leg.following(outcome));
        Self {
            leg,
            first_game: self.id.filter(|_| matches!(leg, Some(Leg::Second { .. }))),
            ..Self::between(start, self.players.clone())
        }
    }

    pub fn change_players(&mut self, players: BySide<Player>) {
        self.opponents_changed |= self.would_change_opponents(&players);
        self.players = players;
    }

    pub fn would_change_opponents(&self, players: &BySide<Player>) -> bool {
        let changed = |side: Side| players[side].computer != self.players[side].computer;
        self.tree.entries() > 0 && Side::BOTH.into_iter().any(changed)
    }

    /// Whether it has a move, a name, a note, a set-up or a match, and so deserves a file.
    pub fn is_worth_keeping(&self) -> bool {
        let names = Side::BOTH.map(|side| &self.players[side].name);
        let mut texts = names
            .into_iter()
            .chain([&self.title, &self.tree[Tree::ROOT].note]);
        self.tree.entries() > 0
            || self.is_set_up()
            || self.leg.is_some()
            || texts.any(|text| !text.is_empty())
    }

    /// Where the line in view leaves a line above it, at or before the cursor.
    pub fn variation_start(&self) -> Option<NodeId> {
        let mut behind = self.line[..=self.depth].iter().rev().copied();
        behind.find(|&id| self.tree.begins_variation(id))
    }

    /// Takes an action at the cursor. Nothing is destroyed: in a game still in play the new line
    /// becomes the main line, and in a finished one it becomes a variation.
    pub fn play(&mut self, action: Action) -> Result<(), ActionError> {
        let child = self.tree.add(self.cursor(), action)?;
        self.arrive_at(child);
        Ok(())
    }

    /// Adds an action at the cursor, beside any that is there. The main line and the cursor stay.
    pub fn add_try(&mut self, action: Action) -> Result<NodeId, ActionError> {
        self.tree.add(self.cursor(), action)
    }

    /// Takes the actions one after another for as long as they are allowed, and counts them.
    pub fn play_all(&mut self, actions: &[Action]) -> usize {
        let mut end = self.cursor();
        let add = |&action| self.tree.add(end, action).map(|id| end = id).ok();
        let added = actions.iter().map_while(add).count();
        self.arrive_at(end);
        added
    }

    fn arrive_at(&mut self, id: NodeId) {
        if !self.is_over() || self.faces_the_ending() {
            self.tree.promote(id);
        }
        self.go_to(id);
    }

    /// Whether only a resignation or a stop follows on the main line. Playing on takes it back.
    fn faces_the_ending(&self) -> bool {
        let next = self.here().children.first().map(|&next| &self.tree[next]);
        self.variation_start().is_none()
            && next.is_some_and(|next| {
                matches!(next.action(), Some(Action::End(_))) && next.children.is_empty()
            })
    }

    pub fn annotate(&mut self, id: NodeId, note: String) -> Result<(), NotesFull> {
        self.tree.set_note(id, note)
    }

    /// Makes the line in view the main line.
    pub fn promote(&mut self) {
        self.tree.promote(self.end());
    }

    /// Takes the stop or resignation that the game ended with out of the record, if the cursor is
    /// on it. Its note goes to the move before.
    pub fn take_back_ending(&mut self) -> Option<Ending> {
        let Some((before, Action::End(ending))) = self.here().reached_by else {
            return None;
        };
        if self.variation_start().is_some() || self.tree[before].children.len() > 1 {
            return None;
        }
        let note = [&self.tree[before].note[..], &self.here().note].join("\n");
        let mut tree = self.tree.clone();
        tree.delete(self.cursor());
        tree.set_note(before, note.trim().to_owned()).ok()?;
        self.tree = tree;
        self.line.clear();
        self.go_to(before);
        Some(ending)
    }

    /// Deletes the variation that the cursor is in, and stands where it began.
    pub fn delete_variation(&mut self) {
        let Some(first) = self.variation_start() else {
            return;
        };
        let fork = self.tree[first].parent().unwrap_or(Tree::ROOT);
        self.tree.delete(first);
        self.line.clear();
        self.go_to(fork);
    }
}

/// Anywoli, before its first move.
impl Default for Game {
    fn default() -> Self {
        Self::opening(Rules::default())
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
            && self.title == other.title
            && self.players == other.players
            && self.opponents_changed == other.opponents_changed
            && self.leg == other.leg
            && self.first_game == other.first_game
            && self.is_lesson == other.is_lesson
            && self.started == other.started
            && self.tally == other.tally
            && self.depth == other.depth
            && self.actions().eq(other.actions())
            && self.tree == other.tree
    }
}
