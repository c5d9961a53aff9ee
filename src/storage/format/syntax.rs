//! From bytes to any of our formats and back, by way of `encoding_rs` and `ron`.

use ron::extensions::Extensions;
use ron::ser::PrettyConfig;
use ron::value::RawValue;
use ron::{Deserializer, Error, Options};
use serde::de::DeserializeOwned;
use serde::{Serialize, Serializer, ser};

use super::typed::{begins_field, fields, plain};
use crate::storage::FileErrorKind;

/// More than the largest game that the record can hold.
pub const MAX_FILE_BYTES: u64 = 16 << 20;

/// A kind of file, as a struct whose first field is `version`.
pub trait Format: Serialize + DeserializeOwned {
    /// The word before the first bracket, which a file may leave out. The struct's name for serde.
    const NAME: &str;
    /// The newest version that can be read.
    const VERSION: u64;

    fn from_bytes(bytes: &[u8]) -> Result<Self, FileErrorKind> {
        let ends_code_block = |rest: &str| rest.trim() == "```";
        let source = Source::of::<Self>(&decode(bytes)?);
        let read = source.and_then(|source| source.parse(ends_code_block));
        read.map_err(|cause| blame_encoding(cause, bytes))
    }

    fn to_text(&self) -> Result<String, FileErrorKind> {
        self.to_text_within(MAX_FILE_BYTES)
    }

    fn to_text_within(&self, most: u64) -> Result<String, FileErrorKind> {
        let layout = PrettyConfig::new().new_line("\n").depth_limit(2);
        let body = options().to_string_pretty(self, layout)?;
        let text = format!("{}{body}\n", Self::NAME);
        check_size(text.len() as u64, most).map(|()| text)
    }
}

pub fn options() -> Options {
    Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

pub fn check_size(bytes: u64, most: u64) -> Result<(), FileErrorKind> {
    (bytes <= most)
        .then_some(())
        .ok_or(FileErrorKind::TooBig(most))
}

/// The text, with every line ending in `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, FileErrorKind> {
    check_size(bytes.len() as u64, MAX_FILE_BYTES)?;
    decode_any_size(bytes)
}

pub fn decode_any_size(bytes: &[u8]) -> Result<String, FileErrorKind> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if text.contains('\0') {
        return Err(FileErrorKind::NotText);
    }
    // DOS ends a file with Ctrl-Z.
    let text = text.trim_end_matches('\u{1a}');
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// Whether `decode` has to put `�` for some of the bytes.
pub fn loses_letters(bytes: &[u8]) -> bool {
    encoding_rs::UTF_8.decode(bytes).2
}

/// Lost letters may have been quotation marks, so they are the first thing to mend.
fn blame_encoding(cause: FileErrorKind, bytes: &[u8]) -> FileErrorKind {
    match cause {
        FileErrorKind::Newer | FileErrorKind::CutShort | FileErrorKind::OtherFormat(_) => cause,
        _ if loses_letters(bytes) => FileErrorKind::NotUtf8,
        _ => cause,
    }
}

/// The plain text of a file that is of the format wanted, in a version that we know.
pub struct Source {
    pub text: String,
    pub version: u128,
    /// Where the first bracket is.
    opening: usize,
}

impl Source {
    pub fn of<T: Format>(typed: &str) -> Result<Self, FileErrorKind> {
        let source = Self::named(plain(typed), T::NAME).or_else(|cause| {
            // A title on top is passed over.
            let (title, rest) = typed.split_at(find_start(typed, T::NAME).ok_or(cause)?);
            let title = title.replace(|c| c != '\n', " ");
            Self::named(title + &plain(rest), T::NAME)
        })?;
        let found = source.fields().find(|&(_, name, _)| name == "version");
        let (at, _, version) = found.unwrap_or((0, "", "1"));
        let no_version = FileErrorKind::OutOfRange(1..=T::VERSION).in_field("version");
        match version.parse::<u128>() {
            Ok(version) if version > T::VERSION.into() => Err(FileErrorKind::Newer),
            Ok(version @ 1..) => Ok(Self { version, ..source }),
            _ => Err(source.fault(at, no_version)),
        }
    }

    fn named(text: String, name: &'static str) -> Result<Self, FileErrorKind> {
        // ron steps over attributes, such as `#![enable(implicit_some)]`.
        let start = Deserializer::from_str(&text).map_or("?", |ron| ron.remainder());
        let body = start.strip_prefix(name).unwrap_or(start).trim_start();
        match start.trim_end() {
            "" => Err(FileErrorKind::Empty),
            start if name.starts_with(start) => Err(FileErrorKind::CutShort),
            _ if !body.starts_with('(') => Err(FileErrorKind::OtherFormat(name)),
            _ => Ok(Self {
                version: 1,
                opening: text.len() - body.len(),
                text,
            }),
        }
    }

    /// All that follows the first bracket.
    pub fn body(&self) -> &str {
        &self.text[self.opening + 1..]
    }

    pub fn fields(&self) -> impl Iterator<Item = (usize, &str, &str)> {
        fields(self.body().rsplit_once(')').unwrap_or_default().0)
    }

    /// For a fault `at` so many bytes after the first bracket.
    pub fn fault(&self, at: usize, cause: FileErrorKind) -> FileErrorKind {
        cause.after(&self.text[..self.opening + 1 + at])
    }

    /// `may_follow` says what text can be passed over after the last bracket.
    pub fn parse<T: Format>(&self, may_follow: fn(&str) -> bool) -> Result<T, FileErrorKind> {
        let text = &self.text;
        let mut ron = Deserializer::from_str_with_options(text, &options()).map_err(Error::from)?;
        let error = match T::deserialize(&mut ron) {
            Ok(file) if ron.end().is_ok() || may_follow(ron.remainder()) => return Ok(file),
            Ok(_) => Error::TrailingCharacters,
            Err(Error::Eof | Error::ExpectedStringEnd) => return Err(FileErrorKind::CutShort),
            Err(_) if !ron.remainder().contains(')') => return Err(FileErrorKind::CutShort),
            Err(error) => error,
        };
        let mut before = &text[..text.len() - ron.remainder().len()];
        // These are noticed after the faulty word, and the rest before it.
        if let Error::NoSuchStructField { .. }
        | Error::NoSuchEnumVariant { .. }
        | Error::DuplicateStructField { .. }
        | Error::ExpectedDifferentStructName { .. } = error
        {
            before = before.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_');
        }
        Err(FileErrorKind::from(error).after(before))
    }
}

/// Where `name` first stands before a bracket and a field, as it does not in a title.
pub fn find_start(text: &str, name: &str) -> Option<usize> {
    text.match_indices(name).map(|(at, _)| at).find(|at| {
        let body = text[at + name.len()..].trim_start().strip_prefix('(');
        let blank = |c: char| c.is_whitespace() || c == '>';
        let body = body.unwrap_or_default().trim_start_matches(blank);
        body.starts_with([')', '/']) || begins_field(body)
    })
}

/// For `skip_serializing_if`, so that nothing is written that goes without saying.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// For `serialize_with`, on what people have typed. ron would also escape apostrophes and
/// combining marks, as in ɔ̈, which leaves names hard to read.
pub fn legible<S: Serializer>(text: &str, to: S) -> Result<S::Ok, S::Error> {
    let mut quoted = String::from('"');
    for c in text.chars() {
        // Editors take these for line breaks, or let them turn the rest of the line round.
        let unruly = matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}');
        if c.is_control() || unruly || c == '"' || c == '\\' {
            quoted.extend(c.escape_default());
        } else {
            quoted.push(c);
        }
    }
    quoted.push('"');
    let raw = RawValue::from_ron(&quoted).map_err(ser::Error::custom)?;
    raw.serialize(to)
}
