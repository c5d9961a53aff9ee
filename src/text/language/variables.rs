//! Whether a translation takes the variables that its English message does.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, Term, VariantKey};

use super::error::MessageErrorKind;

/// Each language chooses its own among these.
const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What stands between a message's braces.
#[derive(Default)]
pub struct Uses<'a> {
    pub variables: BTreeSet<&'a str>,
    /// All but those that only pick a plural, which a language may do without.
    needed_variables: BTreeSet<&'a str>,
    /// The words in square brackets, with the variable that picks them.
    choices: BTreeSet<(&'a str, &'a str)>,
    /// All but the starred ones, which are picked whatever they are called.
    needed_choices: BTreeSet<(&'a str, &'a str)>,
    /// Those whose value is written out.
    pub shown_variables: BTreeSet<&'a str>,
    /// Each use of a term, with the parameters that it is given.
    pub terms: Vec<(&'a str, BTreeSet<&'a str>)>,
    /// Most often a variable without its dollar sign.
    pub stray: Option<&'a str>,
}

impl<'a> Uses<'a> {
    pub fn of(pattern: &Pattern<&'a str>) -> Self {
        let mut uses = Self::default();
        uses.pattern(pattern);
        uses
    }

    pub fn of_term(term: &Term<&'a str>) -> Self {
        let mut uses = Self::of(&term.value);
        for attribute in &term.attributes {
            uses.pattern(&attribute.value);
        }
        uses
    }

    fn pattern(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.expression(expression);
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&'a str>) {
        let (selector, variants) = match expression {
            Expression::Inline(inline) => return self.inline(inline),
            Expression::Select { selector, variants } => (selector, variants),
        };
        for variant in variants {
            self.pattern(&variant.value);
        }
        let InlineExpression::VariableReference { id } = selector else {
            return self.inline(selector);
        };
        self.variables.insert(id.name);
        for variant in variants {
            match variant.key {
                VariantKey::Identifier { name } if !PLURALS.contains(&name) => {
                    self.needed_variables.insert(id.name);
                    self.choices.insert((id.name, name));
                    if !variant.default {
                        self.needed_choices.insert((id.name, name));
                    }
                }
                _ => {}
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&'a str>) {
        match inline {
            InlineExpression::StringLiteral { .. } => {}
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name);
                self.needed_variables.insert(id.name);
                self.shown_variables.insert(id.name);
            }
            InlineExpression::TermReference { id, arguments, .. } => {
                let mut given = BTreeSet::new();
                for argument in arguments.iter().flat_map(|arguments| &arguments.named) {
                    given.insert(argument.name.name);
                    self.inline(&argument.value);
                }
                self.terms.push((id.name, given));
            }
            InlineExpression::Placeable { expression } => self.expression(expression),
            // Fluent panics on the plural of a number that is too long.
            InlineExpression::NumberLiteral { value } => self.stray = Some(value),
            InlineExpression::FunctionReference { id, .. }
            | InlineExpression::MessageReference { id, .. } => self.stray = Some(id.name),
        }
    }

    pub fn check_against(&self, english: &Uses) -> Result<(), MessageErrorKind> {
        if let Some(&name) = self.variables.difference(&english.variables).next() {
            let known = english.variables.iter().map(|&name| name.to_owned());
            return Err(MessageErrorKind::UnknownVariable(
                name.into(),
                known.collect(),
            ));
        }
        if let Some(&name) = english.needed_variables.difference(&self.variables).next() {
            return Err(MessageErrorKind::MissingVariable(name.into()));
        }
        if let Some(&(_, key)) = self.needed_choices.difference(&english.choices).next() {
            return Err(MessageErrorKind::UnknownChoice(key.into()));
        }
        match english.needed_choices.difference(&self.choices).next() {
            Some(&(_, key)) => Err(MessageErrorKind::MissingChoice(key.into())),
            None => Ok(()),
        }
    }
}
