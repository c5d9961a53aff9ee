//! What the search is asked for, and what is done with its answers.

use super::{Flow, Play};
use crate::learn::progress::{Name, OwnMistake, ProgressChange};
use crate::record::{Action, Ending, NodeId, Standing, Tree};
use crate::rules::{Position, Side};
use crate::search::{self, Answer, Hint, Job, Mistake, Review};
use crate::state::ExerciseScreen;
use crate::state::exercise::{Kind, Line, Retry};
use crate::state::outbox::Outbox;
use crate::storage::Settings;

/// The coach's word on the place at the cursor.
#[derive(Clone, Debug)]
pub enum Advice {
    None,
    HintWanted,
    Hint(Hint),
    /// Found for the holes' values, and not asked for as a hint.
    Values(Hint),
    /// The move just played is being weighed.
    Judging,
    Warning(Mistake),
    /// The computer is weighing whether to stop here.
    AskedToFinish,
}

impl Advice {
    pub fn analysis(&self) -> Option<&Hint> {
        match self {
            Self::Hint(hint) | Self::Values(hint) => Some(hint),
            _ => None,
        }
    }
}

/// A review of one line of the game.
#[derive(Clone, Debug)]
pub enum Reviewing {
    Running { line: Vec<NodeId>, fraction: f32 },
    Done { line: Vec<NodeId>, review: Review },
}

impl Play {
    /// What the search should be doing now. Only a review goes on while the game is out of view.
    pub(in crate::state) fn job(&self, in_view: bool) -> Option<Job> {
        let (tree, standing) = (self.game().tree(), *self.game().standing());
        if let Some(Reviewing::Running { line, .. }) = &self.review {
            return Some(Job::Review {
                start: tree[Tree::ROOT].standing,
                actions: line.iter().filter_map(|&id| tree[id].action()).collect(),
            });
        }
        let shows_values = self.values && self.flow != Flow::Replaying;
        match (&self.advice, self.game().here().reached_by) {
            (Advice::Judging, Some((parent, Action::Sow(played)))) => Some(Job::Judge {
                before: tree[parent].standing,
                played,
            }),
            _ if !in_view => None,
            (Advice::AskedToFinish, _) => self.finishing_job(),
            (Advice::HintWanted, _) => Some(Job::Hint(standing)),
            (Advice::None, _) if shows_values && self.person_to_move().is_some() => {
                Some(Job::Hint(standing))
            }
            _ => {
                let level = self
                    .computer_to_move()
                    .filter(|_| self.computer_is_thinking())?;
                Some(Job::Move {
                    standing,
                    level,
                    seed: self.seed,
                })
            }
        }
    }

    pub(in crate::state) fn hear(&mut self, answer: Answer, settings: &Settings, out: &mut Outbox) {
        match (answer, &mut self.review) {
            (Answer::Reviewing { done, total }, Some(Reviewing::Running { fraction, .. })) => {
                *fraction = done as f32 / total.max(1) as f32;
            }
            (Answer::Reviewed(review), Some(Reviewing::Running { line, .. })) => {
                let line = std::mem::take(line);
                self.keep_as_puzzles(&line, &review, out);
                self.review = Some(Reviewing::Done { line, review });
                // A board that is empty has nothing to show.
                let at_result = self.has_result() && self.mistake_in_view().is_none();
                if let Some(first) = self.next_mistake().filter(|_| at_result) {
                    self.browse(|game| game.go_to(first), out);
                }
            }
            (Answer::Reviewing { .. } | Answer::Reviewed(_), _) => {}
            (Answer::Agrees(agrees), _) => self.hear_consent(agrees, settings, out),
            (Answer::Move(action), _) => {
                // Two computers could go on for ever, since neither gains by calling the game.
                let call = Action::End(Ending::Called);
                let calls =
                    self.is_between_computers() && self.game().standing().after(call).is_ok();
                self.reply = Some(if calls { call } else { action });
            }
            (Answer::Hint(hint), _) => {
                self.advice = match self.advice {
                    Advice::HintWanted => Advice::Hint(hint),
                    _ => Advice::Values(hint),
                };
            }
            (Answer::Judged(mistake), _) => {
                self.advice = mistake.map_or(Advice::None, Advice::Warning)
            }
        }
    }

    /// Gives each person their own mistakes. Someone without a name is taken for whoever is
    /// learning, unless the other side could be that person just as well.
    fn keep_as_puzzles(&self, line: &[NodeId], review: &Review, out: &mut Outbox) {
        let (game, players) = (self.game(), &self.game().players);
        for side in Side::BOTH
            .into_iter()
            .filter(|&side| players[side].computer.is_none())
        {
            let puzzle = |mistake: &Mistake| {
                let position = game.tree()[line[mistake.depth]].standing.position;
                let judge = |tried| search::Retry::judge(&mistake.better, mistake.played, tried);
                let good = position
                    .moves()
                    .filter(|&tried| judge(tried).is_some_and(search::Retry::earns_credit));
                OwnMistake {
                    position,
                    played: mistake.played,
                    good: good.collect(),
                }
            };
            let puzzles: Vec<_> = review.mistakes_of(side).map(puzzle).collect();
            match Name::new(&players[side].name) {
                _ if puzzles.is_empty() => {}
                name if name.is_given() => out.progress(ProgressChange::Mistakes(name, puzzles)),
                _ if players[side] == players[side.other()] => {}
                _ => out.for_learner(|learner| ProgressChange::Mistakes(learner, puzzles)),
            }
        }
    }

    pub(super) fn ask_for_hint(&mut self) {
        self.advice = match std::mem::replace(&mut self.advice, Advice::None) {
            Advice::Values(hint) => Advice::Hint(hint),
            Advice::Hint(hint) => Advice::Values(hint),
            _ => Advice::HintWanted,
        };
    }

    pub(super) fn start_review(&mut self) {
        // A hint would hide what the review has to say of this move.
        if let Advice::Hint(_) | Advice::HintWanted = self.advice {
            self.advice = Advice::None;
        }
        if self.review.is_none() {
            self.before_review = (self.game().cursor(), self.final_board);
        }
        let line = self.game().line().to_vec();
        if !matches!(&self.review, Some(Reviewing::Running { line: running, .. }) if *running == line)
        {
            self.review = Some(Reviewing::Running {
                line,
                fraction: 0.0,
            });
        }
    }

    pub(super) fn close_review(&mut self, out: &mut Outbox) {
        let (place, final_board) = self.before_review;
        if self.review.take().is_some() && place != self.game().cursor() {
            self.browse(|game| game.go_to(place), out);
            self.final_board = final_board;
        }
    }

    /// What the review found wrong with the move at the cursor, and the place before that move.
    pub fn mistake_in_view(&self) -> Option<(&Standing, &Mistake)> {
        let (Some(Reviewing::Done { line, review }), game) = (&self.review, self.game()) else {
            return None;
        };
        let mut mistakes = review.mistakes.iter();
        let mistake =
            mistakes.find(|mistake| line.get(mistake.depth + 1) == Some(&game.cursor()))?;
        Some((&game.tree()[line[mistake.depth]].standing, mistake))
    }

    /// The review's next mistake: all of one person's, and then the other's.
    pub fn next_mistake(&self) -> Option<NodeId> {
        let Some(Reviewing::Done { line, review }) = &self.review else {
            return None;
        };
        let this = self.mistake_in_view().map(|(_, this)| this);
        let counts = |mistake: &&Mistake| {
            self.game().players[mistake.mover].computer.is_none()
                || self.is_between_computers()
                || this.is_some_and(|this| this.mover == mistake.mover)
        };
        let mut order = Vec::from_iter(review.mistakes.iter().filter(counts));
        let first = order.first()?.mover;
        order.sort_by_key(|mistake| mistake.mover != first);
        let place = order.iter().position(|&mistake| Some(mistake) == this);
        let next = order.get(place.map_or(0, |place| place + 1))?;
        line.get(next.depth + 1).copied()
    }

    pub(super) fn line_to_show(&self) -> Option<(Position, &Hint)> {
        match self.mistake_in_view() {
            Some((before, mistake)) => Some((before.position, &mistake.better)),
            None => Some((self.game().standing().position, self.advice.analysis()?)),
        }
    }

    pub(super) fn show_line(&self, out: &mut Outbox) {
        if let Some((from, hint)) = self.line_to_show() {
            let (hint, players) = (hint.clone(), self.game().players.clone());
            out.open(ExerciseScreen::screen(Kind::Line(Line {
                from,
                hint,
                players,
            })));
        }
    }

    pub(super) fn retry(&self, out: &mut Outbox) {
        if let Some((before, mistake)) = self.mistake_in_view() {
            out.open(ExerciseScreen::screen(Kind::Retry(Retry {
                from: before.position,
                mistake: mistake.clone(),
                has_next: self.next_mistake().is_some(),
                players: self.game().players.clone(),
            })));
        }
    }
}
