//! Stands in for a file dialog where the desktop has none.

use crate::state::{Allowed, Effect, FileQuestion, FollowUp, Outbox, Refusal};

pub struct TypePath {
    pub question: FileQuestion,
    pub typed: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TypePathCommand {
    Type(String),
    Use,
}

impl TypePath {
    pub(in crate::state) fn check(&self, command: &TypePathCommand) -> Allowed {
        Refusal::NotNow.unless(*command != TypePathCommand::Use || !self.typed.trim().is_empty())
    }

    pub(in crate::state) fn handle(&mut self, command: TypePathCommand, out: &mut Outbox) {
        match command {
            TypePathCommand::Type(typed) => self.typed = typed,
            TypePathCommand::Use => {
                let question = self.question.clone();
                out.effect(Effect::ResolvePath(question, self.typed.clone()));
                out.ask(FollowUp::Close);
            }
        }
    }
}
