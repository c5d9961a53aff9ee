//! Reads a file one value at a time, so that a fault costs only the row that it is in.

use ron::{Deserializer, Error};
use serde::de::DeserializeOwned;

use super::syntax::{Source, options};
use super::typed::begins_field;
use crate::storage::FileErrorKind;

/// More would be told one after another, and the first few show what is wrong.
const MOST_FAULTS_TOLD: usize = 10;

/// The text from the start of a value to the end of the file.
pub struct Value<'a>(&'a str);

impl Value<'_> {
    pub fn parse<T: DeserializeOwned>(&mut self) -> Result<T, FileErrorKind> {
        let ron = Deserializer::from_str_with_options(self.0, &options());
        let mut ron = ron.map_err(Error::from)?;
        let value = T::deserialize(&mut ron)?;
        self.0 = &self.0[self.0.len() - ron.remainder().len()..];
        Ok(value)
    }
}

/// Has `take` read the value of each field, or each row of it if it is one of the `lists`. A fault
/// must change nothing. Gives the faults, each with the place where its row begins.
pub fn read_rows(
    source: &Source,
    fields: &[&str],
    lists: &[&str],
    mut take: impl FnMut(&str, &mut Value) -> Result<(), FileErrorKind>,
) -> Vec<FileErrorKind> {
    let body = source.body().trim_end().trim_end_matches('`').trim_end();
    let mut faults = Vec::new();
    let mut list = "";
    let mut rest = body;
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || ",]".contains(c));
        if rest.is_empty() || rest == ")" {
            faults.extend(rest.is_empty().then_some(FileErrorKind::CutShort));
            return faults;
        }
        let named = begins_field(rest).then(|| rest.split_once(':')).flatten();
        let named = named.map(|(name, value)| (name.trim(), value.trim_start()));
        let (field, value) = named.unwrap_or((list, rest));
        if let Some(rows) = value.strip_prefix('[') {
            list = field;
            rest = rows;
            continue;
        }
        let mut value = Value(value);
        let Err(fault) = take(field, &mut value) else {
            rest = value.0;
            continue;
        };
        if faults.len() < MOST_FAULTS_TOLD {
            faults.push(source.fault(body.len() - rest.len(), fault));
        }
        // The row itself may be sound, beneath a list's name that is misspelt or missing.
        let fits = |other: &&&str| take(other, &mut Value(rest)).is_ok();
        list = lists.iter().find(fits).unwrap_or(&list);
        rest = next_row(rest, fields).unwrap_or(")");
    }
}

/// From the next bracket before a field, or the next of the file's own `fields`. A faulty row may
/// lack a bracket or a quotation mark, so its own end cannot be trusted.
fn next_row<'a>(rest: &'a str, fields: &[&str]) -> Option<&'a str> {
    let starts = rest.match_indices(':').filter_map(|(colon, _)| {
        let to_name = rest[..colon].trim_end();
        let before = to_name.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_');
        match before.trim_end().strip_suffix('(') {
            Some(before) => Some(before.len()),
            None if fields.contains(&&to_name[before.len()..]) => Some(before.len()),
            None => None,
        }
    });
    starts.filter(|&at| at > 0).map(|at| &rest[at..]).next()
}
