//! Looks messages up in the language that is being spoken.

use std::path::{Path, PathBuf};

use fluent_bundle::{FluentArgs, FluentValue};

use super::{game_name, language, level_name, one_line, side_name};
use crate::learn::Holes;
use crate::record::Level;
use crate::rules::{Hole, Position, Rules, Side};

/// A message with its variables filled in. As in a struct, `hole` alone stands for `hole = hole`:
/// `tr!("step-capture", name = names.who(side), hole)`.
macro_rules! tr {
    (@value $value:expr $(, $name:ident)?) => { $value };
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::message(
            &$id,
            &[$((stringify!($name), &$crate::text::tr!(@value $($value,)? $name))),*],
        )
    };
}
pub(crate) use tr;

/// What a message's variable can hold.
pub trait Argument {
    fn value(&self) -> FluentValue<'static>;

    /// Whether it is the reader, so that the message's twin `ID-you` is wanted.
    fn is_you(&self) -> bool {
        false
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'static> {
        T::value(self)
    }

    fn is_you(&self) -> bool {
        T::is_you(self)
    }
}

macro_rules! arguments {
    ($($kind:ty),* => $convert:expr) => {$(
        impl Argument for $kind {
            fn value(&self) -> FluentValue<'static> {
                $convert(self).into()
            }
        }
    )*};
}
arguments!(u8, u16, u32, u64, usize, i8, i16, i32 => Clone::clone);
arguments!(str, String, bool, Hole, Holes, Position => ToString::to_string);
arguments!(Path, PathBuf => |path: &Path| one_line(&path.to_string_lossy(), 400));
arguments!(Side => |&side| side_name(side));
arguments!(Level => |&level| level_name(level));
arguments!(Rules => |&rules| game_name(rules));

/// Use `tr!`. A message or variable that English lacks fails in tests and debug builds; a release
/// shows the id.
pub fn message(id: &str, arguments: &[(&str, &dyn Argument)]) -> String {
    let values = arguments.iter().map(|&(name, it)| match it.value() {
        FluentValue::String(text) => (name, language::isolated(text).into()),
        number => (name, number),
    });
    let is_you = arguments.iter().any(|(_, argument)| argument.is_you());
    let text = language::word(id, is_you, &FluentArgs::from_iter(values));
    debug_assert!(text.is_some(), "{id} is missing, or lacks a variable");
    text.unwrap_or_else(|| id.to_owned())
}

/// A value after its name, as in “Game: Ba-awa”.
pub fn labelled(label: impl Argument, value: impl Argument) -> String {
    tr!("labelled", label, value)
}

/// Those that are there, one after another.
pub fn sentences(parts: impl IntoIterator<Item = Option<String>>) -> String {
    Vec::from_iter(parts.into_iter().flatten()).join(" ")
}

/// Things named one after another, as with commas.
pub fn list<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    let items = items.into_iter().map(|item| item.to_string());
    Vec::from_iter(items).join(&tr!("list-separator"))
}
