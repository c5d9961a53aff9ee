//! Whether a translation takes the variables that its English message does.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, VariantKey};

use crate::text::{list, tr};

/// Each language chooses its own among these.
const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What stands between a message's braces.
#[derive(Default)]
pub struct Uses<'a> {
    pub variables: BTreeSet<&'a str>,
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
    pub fn of(patterns: impl IntoIterator<Item = &'a Pattern<&'a str>>) -> Self {
        let mut uses = Self::default();
        patterns.into_iter().for_each(|it| uses.pattern(it));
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
            if let VariantKey::Identifier { name } = variant.key
                && !PLURALS.contains(&name)
            {
                self.choices.insert((id.name, name));
                self.needed_choices
                    .extend((!variant.default).then_some((id.name, name)));
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&'a str>) {
        match inline {
            InlineExpression::StringLiteral { .. } => {}
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name);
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

    pub fn check_against(&self, english: &Uses) -> Result<(), String> {
        let written = |name: &&str| format!("${name}");
        if let Some(name) = self.variables.difference(&english.variables).next() {
            let (variable, known) = (written(name), list(english.variables.iter().map(written)));
            return Err(match known.is_empty() {
                true => tr!("translation-no-variables", variable),
                false => tr!("translation-unknown-variable", variable, known),
            });
        }
        // A language may do without a variable that only picks a plural.
        let choosers = english.choices.iter().map(|(variable, _)| variable);
        let mut needed = english.shown_variables.iter().chain(choosers);
        if let Some(variable) = needed.find(|&it| !self.variables.contains(it)).map(written) {
            return Err(tr!("translation-missing-variable", variable));
        }
        if let Some(&(_, key)) = self.needed_choices.difference(&english.choices).next() {
            return Err(tr!("translation-unknown-choice", choice = key));
        }
        match english.needed_choices.difference(&self.choices).next() {
            Some(&(_, key)) => Err(tr!("translation-missing-choice", choice = key)),
            None => Ok(()),
        }
    }
}
