//! One language: its messages, and the name and note that it is offered with.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::ast::Pattern;

use crate::storage::LanguageCode;
use crate::text::one_line;

pub const ENGLISH_CODE: &str = "en";

const LONGEST_NAME: usize = 30;
const LONGEST_NOTE: usize = 400;

/// A language as it is offered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    pub code: LanguageCode,
    /// In the language itself.
    pub name: String,
    /// What its translator wants readers to know.
    pub note: Option<String>,
}

pub struct Messages(FluentBundle<FluentResource>);

impl Messages {
    /// A language whose plurals Fluent does not know has those of English.
    pub fn new(code: &str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(code.parse().into_iter().collect());
        // It would mark every variable, for terminals and files too. See `isolated`.
        bundle.set_use_isolating(false);
        Self(bundle)
    }

    /// A later message replaces an earlier one.
    pub fn add(&mut self, resource: FluentResource) {
        self.0.add_resource_overriding(resource);
    }

    pub fn pattern(&self, id: &str) -> Option<&Pattern<&str>> {
        self.0.get_message(id)?.value()
    }

    /// `None` if the message is missing, or cannot be filled in.
    pub fn word(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let mut faults = Vec::new();
        let pattern = self.pattern(id)?;
        let text = self.0.format_pattern(pattern, Some(arguments), &mut faults);
        faults.is_empty().then(|| text.into_owned())
    }

    pub fn listed(&self, code: LanguageCode) -> Listed {
        let line = |id, longest| {
            let text = one_line(&self.word(id, &FluentArgs::new())?, longest);
            (!text.is_empty()).then_some(text)
        };
        // A folder that began as a copy of the English one may still be called so.
        let name = line("language-name", LONGEST_NAME)
            .filter(|name| code.as_str() == ENGLISH_CODE || name != "English");
        Listed {
            code,
            name: name.unwrap_or_else(|| code.as_str().to_owned()),
            note: line("language-note", LONGEST_NOTE),
        }
    }
}
