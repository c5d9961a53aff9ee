//! Looks messages up in the embedded Fluent catalogue.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::rules::Hole;

pub(super) const SOURCES: &[&str] = &[
    include_str!("../../assets/messages/en/app.ftl"),
    include_str!("../../assets/messages/en/cli.ftl"),
    include_str!("../../assets/messages/en/coach.ftl"),
    include_str!("../../assets/messages/en/errors.ftl"),
    include_str!("../../assets/messages/en/family.ftl"),
    include_str!("../../assets/messages/en/files.ftl"),
    include_str!("../../assets/messages/en/lessons.ftl"),
    include_str!("../../assets/messages/en/paper.ftl"),
    include_str!("../../assets/messages/en/players.ftl"),
    include_str!("../../assets/messages/en/rulebook.ftl"),
    include_str!("../../assets/messages/en/sharing.ftl"),
    include_str!("../../assets/messages/en/startup.ftl"),
    include_str!("../../assets/messages/en/steps.ftl"),
];

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent("en".parse().into_iter().collect());
    // The isolating marks would reach terminals and files, and egui does not reorder text.
    bundle.set_use_isolating(false);
    for source in SOURCES {
        // A test holds the catalogue free of faults.
        let resource =
            FluentResource::try_new((*source).to_owned()).unwrap_or_else(|(rest, _)| rest);
        bundle.add_resource_overriding(resource);
    }
    bundle
});

/// A message with its variables filled in: `tr!("step-pass", name = names.of(side))`.
macro_rules! tr {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::message(
            &$id,
            vec![$((stringify!($name), $crate::text::Argument::from($value))),*],
        )
    };
}
pub(crate) use tr;

/// The value of a message's variable.
pub struct Argument(FluentValue<'static>);

macro_rules! arguments {
    ($convert:expr => $($kind:ty),*) => {$(
        impl From<$kind> for Argument {
            fn from(value: $kind) -> Self {
                Self($convert(value).into())
            }
        }
    )*};
}
arguments!(std::convert::identity => u8, u16, u32, u64, usize, i8, i16, i32, i64, String);
arguments!(|value| ToString::to_string(&value) => &str, &String, Hole, bool);

/// Use `tr!`. A missing message or variable fails in tests and debug builds; a release shows the id.
pub fn message(id: &str, arguments: Vec<(&'static str, Argument)>) -> String {
    let pattern = BUNDLE.get_message(id).and_then(|message| message.value());
    debug_assert!(pattern.is_some(), "the catalogue lacks {id}");
    let Some(pattern) = pattern else {
        return id.to_owned();
    };
    let arguments: FluentArgs = arguments
        .into_iter()
        .map(|(name, value)| (name, value.0))
        .collect();
    let mut faults = Vec::new();
    let text = BUNDLE.format_pattern(pattern, Some(&arguments), &mut faults);
    debug_assert!(faults.is_empty(), "{id}: {faults:?}");
    text.into_owned()
}
