//! Reads a translator's folder. Each message is parsed alone, so that a bad one spoils no other.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use fluent_bundle::FluentResource;
use fluent_syntax::ast::Entry;

use super::built_in::{self, ENGLISH};
use super::error::{MessageError, MessageErrorKind};
use super::variables::Uses;

/// Of a whole folder, which is many times what any translation needs.
const MOST_BYTES: u64 = 4_000_000;
const MOST_MESSAGE_BYTES: usize = 10_000;
/// In one message. Fluent's parser goes one call deeper for each.
const MOST_BRACKETS: usize = 100;

#[derive(Default)]
pub struct Read {
    /// One message or term in each.
    pub good: Vec<FluentResource>,
    pub faults: Vec<MessageError>,
    /// Every message that the folder attempts, and with a hyphen before it every good term.
    named: BTreeSet<String>,
}

/// How a folder compares with English.
pub struct Checked {
    pub faults: Vec<MessageError>,
    /// The English files' names, each with the messages that the folder lacks.
    pub missing: Vec<(&'static str, Vec<String>)>,
    pub translated: usize,
    pub total: usize,
}

/// A message, a term, or a line that is neither.
struct Piece {
    line: usize,
    text: String,
}

pub fn files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let is_messages = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        // Notepad adds the second ending unasked, and macOS leaves hidden files on a stick.
        let name = name.to_lowercase();
        name.trim_end_matches(".txt").ends_with(".ftl") && !name.starts_with('.') && path.is_file()
    };
    let paths = fs::read_dir(folder)?.flatten().map(|entry| entry.path());
    let mut files = Vec::from_iter(paths.filter(is_messages));
    files.sort();
    Ok(files)
}

pub fn read(folder: &Path) -> Read {
    let (mut read, mut room) = (Read::default(), MOST_BYTES);
    let mut parsed = Vec::new();
    let files = files(folder).unwrap_or_default();
    for file in &files {
        let whole = text_of(file, &mut room).map_err(|cause| read.fault(file, 1, cause));
        for piece in pieces(&whole.unwrap_or_default()) {
            let name = first_word(&piece.text).to_owned();
            match parse(piece.text) {
                Ok(resource) => parsed.push((file, piece.line, name, resource)),
                Err((offset, cause)) => {
                    read.fault(file, piece.line + offset, cause);
                    read.named.extend((!name.starts_with('-')).then_some(name));
                }
            }
        }
    }
    // Terms come first, as a message may use one from anywhere.
    parsed.sort_by_key(|(_, _, name, _)| !name.starts_with('-'));
    for (file, line, name, resource) in parsed {
        let verdict = read.judge(&name, &resource);
        if verdict.is_ok() || !name.starts_with('-') {
            read.named.insert(name);
        }
        match verdict {
            Ok(()) => read.good.push(resource),
            Err(cause) => read.fault(file, line, cause),
        }
    }
    read.faults
        .sort_by(|a, b| (&a.file, a.line).cmp(&(&b.file, b.line)));
    read
}

pub fn check(folder: &Path) -> io::Result<Checked> {
    files(folder)?;
    let read = read(folder);
    let good = BTreeSet::from_iter(read.good.iter().flat_map(ids));
    let (mut missing, mut translated, mut total) = (Vec::new(), 0, 0);
    for file in built_in::to_translate() {
        let english = file.parse();
        let wanted = Vec::from_iter(ids(&english).filter(|&id| id != "language-note"));
        total += wanted.len();
        translated += wanted.iter().filter(|&id| good.contains(id)).count();
        let lacking = wanted.into_iter().filter(|&id| !read.named.contains(id));
        let lacking = Vec::from_iter(lacking.map(str::to_owned));
        missing.extend((!lacking.is_empty()).then_some((file.name, lacking)));
    }
    Ok(Checked {
        faults: read.faults,
        missing,
        translated,
        total,
    })
}

pub fn ids(resource: &FluentResource) -> impl Iterator<Item = &str> {
    resource.entries().filter_map(|entry| match entry {
        Entry::Message(message) => Some(message.id.name),
        _ => None,
    })
}

impl Read {
    fn fault(&mut self, file: &Path, line: usize, cause: MessageErrorKind) {
        let file = file.to_owned();
        self.faults.push(MessageError { file, line, cause });
    }

    fn judge(&self, name: &str, resource: &FluentResource) -> Result<(), MessageErrorKind> {
        let (uses, english) = match resource.get_entry(0) {
            Some(Entry::Term(term)) => (Uses::of(&term.value), None),
            Some(Entry::Message(message)) if message.attributes.is_empty() => {
                let english = ENGLISH.pattern(name);
                let english =
                    english.ok_or_else(|| MessageErrorKind::UnknownMessage(name.into()))?;
                let pattern = message.value.as_ref().ok_or(MessageErrorKind::Syntax)?;
                (Uses::of(pattern), Some(Uses::of(english)))
            }
            _ => return Err(MessageErrorKind::Syntax),
        };
        if self.named.contains(name) {
            return Err(MessageErrorKind::Twice(name.into()));
        }
        let terms = uses.terms.iter().map(|term| format!("-{term}"));
        let undefined = terms.into_iter().find(|term| !self.named.contains(term));
        if let Some(name) = uses.stray.map(str::to_owned).or(undefined) {
            return Err(MessageErrorKind::UnknownName(name));
        }
        english.map_or(Ok(()), |english| uses.check_against(&english))
    }
}

fn text_of(file: &Path, room: &mut u64) -> Result<String, MessageErrorKind> {
    let unreadable = |error: io::Error| MessageErrorKind::Unreadable(error.to_string());
    let size = file.metadata().map_err(unreadable)?.len();
    *room = room.checked_sub(size).ok_or(MessageErrorKind::TooLong)?;
    let bytes = fs::read(file).map_err(unreadable)?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

fn first_word(line: &str) -> &str {
    let in_name = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
    line.split(|c| !in_name(c)).next().unwrap_or_default()
}

/// A piece begins at each line that is not indented. Tabs pass for spaces, and a message that has
/// been indented by mistake is still a message.
fn pieces(text: &str) -> Vec<Piece> {
    let mut pieces: Vec<Piece> = Vec::new();
    for (index, line) in text.replace('\t', "    ").lines().enumerate() {
        let bare = line.trim_start();
        let name = first_word(bare);
        let is_message =
            ENGLISH.pattern(name).is_some() && bare[name.len()..].trim_start().starts_with('=');
        let is_blank = bare.is_empty() || line.starts_with('#');
        let goes_on = !is_message && line.starts_with([' ', '{', '}', '[', '*']);
        match pieces.last_mut() {
            Some(piece) if is_blank => piece.text.push('\n'),
            Some(piece) if goes_on => piece.text.extend(["\n", line]),
            None if is_blank => {}
            _ => pieces.push(Piece {
                line: index + 1,
                text: bare.to_owned(),
            }),
        }
    }
    pieces
}

/// A fault comes with how many lines down it is.
fn parse(mut text: String) -> Result<FluentResource, (usize, MessageErrorKind)> {
    text.truncate(text.trim_end().len());
    if text.len() > MOST_MESSAGE_BYTES || text.matches(['{', '(']).count() > MOST_BRACKETS {
        return Err((0, MessageErrorKind::TooLong));
    }
    if text.contains([char::REPLACEMENT_CHARACTER, '\0']) {
        return Err((0, MessageErrorKind::NotUnicode));
    }
    // Fluent panics where a letter of several bytes cuts such an escape short.
    let is_cut_short = |(escape, digits): (&str, usize)| {
        let mut rests = text.split(escape).skip(1);
        rests.any(|rest| rest.bytes().take_while(u8::is_ascii_hexdigit).count() < digits)
    };
    if [("\\u", 4), ("\\U", 6)].into_iter().any(is_cut_short) {
        return Err((0, MessageErrorKind::Syntax));
    }
    FluentResource::try_new(text).map_err(|(resource, errors)| {
        let at = errors.first().map_or(0, |error| error.pos.start);
        let before = resource.source().bytes().take(at);
        (
            before.filter(|&byte| byte == b'\n').count(),
            MessageErrorKind::Syntax,
        )
    })
}
