//! The review of the game's main line.

use super::{Advice, Play};
use crate::learn::progress::{OwnMistake, ProgressChange};
use crate::record::{NodeId, Standing, Tree};
use crate::rules::Side;
use crate::search::{Ask, Mistake, Review};
use crate::state::Outbox;

#[derive(Clone, Debug)]
pub struct Reviewing {
    /// The main line, beginning with the start.
    pub line: Vec<NodeId>,
    pub findings: Findings,
    /// The cursor when the review began, to be gone back to when it is closed.
    place: Option<NodeId>,
}

#[derive(Clone, Debug)]
pub enum Findings {
    Running { fraction: f32 },
    Done(Review),
}

impl Reviewing {
    /// Each with its move, in the order of play.
    fn mistakes(&self) -> impl Iterator<Item = (NodeId, &Mistake)> {
        let mistakes = match &self.findings {
            Findings::Done(review) => Some(&review.mistakes),
            Findings::Running { .. } => None,
        };
        mistakes
            .into_iter()
            .flatten()
            .map(|(depth, mistake)| (self.line[depth + 1], mistake))
    }
}

impl Play {
    pub(super) fn start_review(&mut self) {
        self.moves_open = true;
        // A hint would hide what the review has to say.
        if let Advice::Hint(_) | Advice::HintWanted = self.advice {
            self.advise(Advice::None);
        }
        let begun = Reviewing {
            line: self.game().tree().onwards(Tree::ROOT).collect(),
            findings: Findings::Running { fraction: 0.0 },
            place: Some(self.game().cursor()),
        };
        self.review.get_or_insert(begun);
    }

    pub(super) fn review_request(&self) -> Option<(Standing, Ask)> {
        let is_running = matches!(self.review.as_ref()?.findings, Findings::Running { .. });
        let tree = self.game().tree();
        let ask = || Ask::Review(tree.main_actions().collect());
        is_running.then(|| (tree[Tree::ROOT].standing, ask()))
    }

    /// A finished review shows its first mistake, unless something else is being looked at by now.
    pub(super) fn hear_of_review(&mut self, findings: Findings, out: &mut Outbox) {
        if let Findings::Done(review) = &findings {
            self.keep_as_puzzles(review, out);
        }
        let Some(reviewing) = &mut self.review else {
            return;
        };
        reviewing.findings = findings;
        if reviewing.place == Some(self.stage.game().cursor()) && self.note.is_none() {
            self.study_mistake(self.next_mistake(), out);
        }
    }

    /// After the record has changed. A review outlasts tries, but not a new main line.
    pub(super) fn check_review(&mut self) {
        let tree = self.stage.game().tree();
        self.review
            .take_if(|review| review.line.last() != Some(&tree.main_last()));
        if let Some(review) = &mut self.review {
            review.place = None;
        }
    }

    pub(super) fn close_review(&mut self, out: &mut Outbox) {
        let place = self.review.take().and_then(|review| review.place);
        if let Some(place) = place.filter(|&place| place != self.game().cursor()) {
            self.browse(|game| game.go_to(place), out);
        } else if let Advice::Study(_) = self.advice {
            self.advise(Advice::None);
        }
    }

    /// What the review found wrong with this move.
    pub fn mistake_at(&self, id: NodeId) -> Option<&Mistake> {
        let mut mistakes = self.review.as_ref()?.mistakes();
        mistakes.find_map(|(its, mistake)| (its == id).then_some(mistake))
    }

    /// The review's next mistake: all of one person's, and then the other's.
    pub fn next_mistake(&self) -> Option<NodeId> {
        let is_reviewed = matches!(self.advice, Advice::Study(_));
        let this = self.study().filter(|_| is_reviewed);
        let counts = |(_, mistake): &(NodeId, &Mistake)| {
            self.game().players[mistake.mover].computer.is_none()
                || self.is_between_computers()
                || this.is_some_and(|this| this.mistake.mover == mistake.mover)
        };
        let mut order = Vec::from_iter(self.review.as_ref()?.mistakes().filter(counts));
        let first = order.first()?.1.mover;
        order.sort_by_key(|(_, mistake)| mistake.mover != first);
        let place = this.and_then(|this| order.iter().position(|&(id, _)| id == this.at));
        Some(order.get(place.map_or(0, |place| place + 1))?.0)
    }

    /// Gives each person their own mistakes.
    fn keep_as_puzzles(&self, review: &Review, out: &mut Outbox) {
        let players = &self.game().players;
        let puzzle = |mistake: &Mistake| {
            let position = mistake.before.position;
            let mends = |&hole: &_| mistake.is_mended_by(hole);
            OwnMistake {
                position,
                played: mistake.played(),
                good: position.moves().filter(mends).collect(),
            }
        };
        for side in Side::BOTH {
            let puzzles: Vec<_> = review.mistakes_of(side).map(puzzle).collect();
            if let Some(person) = players[side].person.filter(|_| !puzzles.is_empty()) {
                out.progress(ProgressChange::Mistakes(person, puzzles));
            }
        }
    }
}
