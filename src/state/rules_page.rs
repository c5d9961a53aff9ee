//! The rules page: what is true of one game, with an example of each rule.

use std::time::Duration;

use super::SmallBoard;
use super::outbox::Outbox;
use crate::learn::Topic;
use crate::learn::rulebook::{Section, sections_for};
use crate::playback::Transport;
use crate::rules::Rules;

pub struct RulesPage {
    pub rules: Rules,
    pub sections: Vec<(Topic, SmallBoard)>,
    /// The section that a link asked for.
    pub wanted: Option<Topic>,
    /// The section that the reader has come to.
    pub reached: Topic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesCommand {
    /// Turns to another game's rules. The game in play keeps its own.
    Read(Rules),
    Reach(Topic),
    Example(usize, Transport),
}

impl RulesPage {
    pub(super) fn new(rules: Rules, wanted: Option<Topic>) -> Self {
        let shown = |section: Section| Some((section.topic, SmallBoard::new(section.example)?));
        Self {
            rules,
            sections: sections_for(rules).into_iter().filter_map(shown).collect(),
            wanted,
            reached: wanted.unwrap_or(Topic::Board),
        }
    }

    pub(super) fn handle(&mut self, command: RulesCommand) {
        match command {
            RulesCommand::Read(rules) => *self = Self::new(rules, None),
            RulesCommand::Reach(topic) => self.reached = topic,
            RulesCommand::Example(index, transport) => {
                if let Some((_, board)) = self.sections.get_mut(index) {
                    board.transport(transport);
                }
            }
        }
    }

    pub(super) fn tick(&mut self, time: Duration, out: &mut Outbox) {
        for (_, board) in &mut self.sections {
            board.tick(time, out);
        }
    }

    pub(super) fn is_animating(&self) -> bool {
        self.sections.iter().any(|(_, board)| board.is_moving())
    }
}
