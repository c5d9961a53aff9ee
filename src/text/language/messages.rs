//! The messages of one language.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::ast::Pattern;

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
}
