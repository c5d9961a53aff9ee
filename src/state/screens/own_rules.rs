//! Our own rules: a game to start from, and a question for each house rule.

use crate::learn::progress::Name;
use crate::learn::rulebook::{house_example, is_very_short};
use crate::playback::Transport;
use crate::rules::{HouseOption, HouseRule, Rules, RulesError};
use crate::state::{Allowed, FollowUp, Notice, Outbox, Refusal, SmallBoard};
use crate::storage::{RuleSet, RuleSetChange, RuleSets};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum HouseQuestion {
    #[default]
    Game,
    Option(HouseOption),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OwnRulesCommand {
    Ask(HouseQuestion),
    StartFrom(Rules),
    Answer(HouseRule),
    Example(Transport),
    Name(String),
    Remove(RuleSet),
    /// Hands the rules to the screen beneath, and keeps them if they have a name.
    Use,
}

#[derive(Default)]
pub struct OwnRules {
    pub rules: Rules,
    pub question: HouseQuestion,
    /// Plays the answer to the question.
    pub board: Option<SmallBoard>,
    pub is_very_short: bool,
    typed_name: Option<String>,
}

impl HouseQuestion {
    pub fn all() -> impl Iterator<Item = Self> {
        std::iter::once(Self::Game).chain(HouseOption::ALL.map(Self::Option))
    }

    pub fn following(self) -> Option<Self> {
        Self::all().skip_while(|&other| other != self).nth(1)
    }
}

impl OwnRules {
    pub(in crate::state) fn new(rules: Rules) -> Self {
        let mut screen = Self::default();
        screen.show(rules, HouseQuestion::Game);
        screen
    }

    fn show(&mut self, rules: Rules, question: HouseQuestion) {
        use HouseOption::{Holes, Seeds};
        let option = match question {
            HouseQuestion::Game => Holes,
            HouseQuestion::Option(option) => option,
        };
        self.board = house_example(rules, option).map(SmallBoard::new);
        // These two are answered by the board as it stands before the first move.
        let is_played = !matches!(option, Holes | Seeds);
        if let Some(board) = self.board.as_mut().filter(|_| is_played) {
            board.transport(Transport::PauseOrResume);
        }
        self.rules = rules;
        self.question = question;
        self.is_very_short = is_very_short(rules);
    }

    pub fn answering(&self, answer: HouseRule) -> Result<Rules, RulesError> {
        self.rules.with_house_rules([answer])
    }

    /// A game of the family has its name already.
    pub fn can_be_named(&self) -> bool {
        self.rules != self.rules.usual()
    }

    /// What was typed, or else what these very rules are called. So changing a named set makes
    /// new rules, and leaves the set alone.
    pub fn name<'a>(&'a self, sets: &'a RuleSets) -> &'a str {
        let known = || sets.name_of(self.rules).map(Name::as_str);
        self.typed_name.as_deref().or_else(known).unwrap_or("")
    }

    pub fn set_to_keep(&self, sets: &RuleSets) -> Option<RuleSet> {
        let (name, rules) = (Name::new(self.name(sets)), self.rules);
        (name.is_given() && self.can_be_named()).then_some(RuleSet { name, rules })
    }

    pub(in crate::state) fn check(&self, command: &OwnRulesCommand, sets: &RuleSets) -> Allowed {
        match command {
            OwnRulesCommand::Answer(answer) => {
                self.answering(*answer).map(drop).map_err(Refusal::Rules)
            }
            OwnRulesCommand::Use => {
                let new = self.set_to_keep(sets);
                Refusal::RuleSetsFull.unless(new.is_none_or(|new| sets.has_room_for(&new)))
            }
            _ => Ok(()),
        }
    }

    pub(in crate::state) fn handle(
        &mut self,
        command: OwnRulesCommand,
        sets: &RuleSets,
        out: &mut Outbox,
    ) {
        match command {
            OwnRulesCommand::Ask(question) => self.show(self.rules, question),
            OwnRulesCommand::StartFrom(rules) => *self = Self::new(rules),
            OwnRulesCommand::Answer(answer) => {
                let rules = self.answering(answer).unwrap_or(self.rules);
                self.show(rules, HouseQuestion::Option(answer.option()));
            }
            OwnRulesCommand::Example(step) => {
                self.board.iter_mut().for_each(|it| it.transport(step))
            }
            OwnRulesCommand::Name(name) => self.typed_name = Some(name),
            OwnRulesCommand::Remove(set) => {
                out.ask(FollowUp::RuleSets(RuleSetChange::Remove(set.clone())));
                let notice = Notice::Removed(set.name.as_str().to_owned());
                out.offer_undo(notice, FollowUp::RuleSets(RuleSetChange::Keep(set)));
            }
            OwnRulesCommand::Use => {
                out.ask(FollowUp::Close);
                out.ask(FollowUp::UseRules(self.rules));
                if let Some(new) = self.set_to_keep(sets) {
                    if let Some(old) = sets.namesake(&new) {
                        let undo = FollowUp::RuleSets(RuleSetChange::Keep(old.clone()));
                        out.offer_undo(Notice::RuleSetChanged(old.name.clone()), undo);
                    }
                    out.ask(FollowUp::RuleSets(RuleSetChange::Keep(new)));
                }
            }
        }
    }
}
