//! Looks messages up in the language that is being spoken.

use fluent_bundle::{FluentArgs, FluentValue};

use super::language;
use crate::rules::Hole;

/// The text of each English file.
#[cfg(all(test, feature = "window"))]
pub(super) static SOURCES: std::sync::LazyLock<Vec<&str>> = std::sync::LazyLock::new(|| {
    let english = language::built_in::files(language::ENGLISH_CODE);
    english.map(|file| file.text).collect()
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

/// Use `tr!`. A message or variable that English lacks fails in tests and debug builds; a release
/// shows the id.
pub fn message(id: &str, arguments: Vec<(&'static str, Argument)>) -> String {
    let arguments: FluentArgs = arguments
        .into_iter()
        .map(|(name, value)| match value.0 {
            FluentValue::String(text) => (name, language::isolated(text).into()),
            number => (name, number),
        })
        .collect();
    let text = language::word(id, &arguments);
    debug_assert!(text.is_some(), "{id} is missing, or lacks a variable");
    text.unwrap_or_else(|| id.to_owned())
}

/// Things named one after another, as with commas.
pub fn list<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    let items = items.into_iter().map(|item| item.to_string());
    Vec::from_iter(items).join(&tr!("list-separator"))
}
