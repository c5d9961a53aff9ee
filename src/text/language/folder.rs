//! Reads a translator's folder. Each message is parsed alone, so that a bad one spoils no other.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fmt, fs, io};

use fluent_bundle::FluentResource;
use fluent_syntax::ast::Entry;

use super::built_in::{self, ENGLISH};
use super::variables::Uses;
use crate::text::{one_line, tr};

/// Of a whole folder, which is many times what any translation needs.
const MOST_BYTES: u64 = 4_000_000;
const MOST_MESSAGE_BYTES: usize = 10_000;
/// In one message. Fluent's parser goes one call deeper for each.
const MOST_BRACKETS: usize = 100;
/// How many terms may lie one within another.
const DEEPEST_TERM: usize = 10;
/// In characters. It may quote a name of any length.
const LONGEST_CAUSE: usize = 300;
const NO_BREAK_SPACES: [char; 3] = ['\u{a0}', '\u{2007}', '\u{202f}'];

/// What is wrong with a translation, and where.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MessageError {
    pub file: PathBuf,
    /// Counted from 1.
    pub line: usize,
    pub cause: String,
}

impl MessageError {
    /// With the file's name, but not its folder.
    pub fn briefly(&self) -> String {
        let file = self.file.file_name().unwrap_or_default().display();
        format!("{file}:{}: {}", self.line, self.cause)
    }
}

/// As compilers write it, so that an editor can go to the line.
impl fmt::Display for MessageError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}:{}: {}", self.file.display(), self.line, self.cause)
    }
}

#[derive(Default)]
pub struct Read {
    /// One message or term in each.
    pub good: Vec<FluentResource>,
    pub faults: Vec<MessageError>,
    /// Every message and term that the folder attempts. A term's name begins with a hyphen.
    named: BTreeSet<String>,
    /// The good terms, each with the parameters that it must be given.
    terms: BTreeMap<String, Vec<String>>,
}

/// How a folder compares with English.
pub struct Checked {
    pub faults: Vec<MessageError>,
    /// The English files' names, each with the messages that the folder lacks.
    pub missing: Vec<(&'static str, Vec<String>)>,
    pub translated: usize,
    pub total: usize,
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
    let mut read = Read::default();
    let mut room = MOST_BYTES;
    let mut parsed = Vec::new();
    let files = files(folder).unwrap_or_default();
    for file in &files {
        let whole = text_of(file, &mut room).map_err(|cause| read.fault(file, 1, cause));
        for (line, text) in pieces(&whole.unwrap_or_default()) {
            let name = first_word(&text).to_owned();
            // A message that we have dropped is no fault of the translator's.
            if ENGLISH.pattern(&name).is_none() && built_in::was_released(&name) {
                continue;
            }
            let is_first = read.named.insert(name.clone());
            match parse(&text).or_else(|_| parse(&text.replace(NO_BREAK_SPACES, " "))) {
                Ok(resource) if is_first => parsed.push((file, line, resource)),
                Ok(_) => read.fault(file, line, tr!("translation-twice", id = name)),
                Err((offset, cause)) => read.fault(file, line + offset, cause),
            }
        }
    }
    // A term may be defined anywhere, so what fails is judged again once more terms are known.
    let mut known = None;
    for round in 0..=DEEPEST_TERM {
        let is_settled = known.replace(read.terms.len()) == Some(read.terms.len());
        for (file, line, resource) in std::mem::take(&mut parsed) {
            match read.judge(&resource) {
                Ok(()) => read.good.push(resource),
                Err(_) if round < DEEPEST_TERM && !is_settled => {
                    parsed.push((file, line, resource))
                }
                Err(cause) => read.fault(file, line, cause),
            }
        }
    }
    read.faults.sort();
    read
}

pub fn check(folder: &Path) -> io::Result<Checked> {
    files(folder)?;
    let read = read(folder);
    let good = BTreeSet::from_iter(read.good.iter().flat_map(ids));
    let mut missing = Vec::new();
    let (mut translated, mut total) = (0, 0);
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

fn ids(resource: &FluentResource) -> impl Iterator<Item = &str> {
    resource.entries().filter_map(|entry| match entry {
        Entry::Message(message) => Some(message.id.name),
        _ => None,
    })
}

impl Read {
    fn fault(&mut self, file: &Path, line: usize, cause: String) {
        let file = file.to_owned();
        let cause = one_line(&cause, LONGEST_CAUSE);
        self.faults.push(MessageError { file, line, cause });
    }

    fn judge(&mut self, resource: &FluentResource) -> Result<(), String> {
        let name = first_word(resource.source());
        match resource.get_entry(0) {
            Some(Entry::Term(term)) => {
                let attributes = term.attributes.iter().map(|attribute| &attribute.value);
                let uses = Uses::of(attributes.chain([&term.value]));
                self.check_names(&uses)?;
                let parameters = uses.shown_variables.into_iter().map(str::to_owned);
                self.terms.insert(name.to_owned(), parameters.collect());
                Ok(())
            }
            Some(Entry::Message(message)) if message.attributes.is_empty() => {
                let english = ENGLISH.pattern(name);
                let english = english.ok_or_else(|| tr!("translation-unknown", id = name))?;
                let uses = Uses::of(&message.value);
                self.check_names(&uses)?;
                uses.check_against(&Uses::of([english]))
            }
            _ => Err(tr!("translation-syntax")),
        }
    }

    fn check_names(&self, uses: &Uses) -> Result<(), String> {
        if let Some(stray) = uses.stray {
            return Err(tr!("translation-unknown-name", name = stray));
        }
        for (term, given) in &uses.terms {
            let term = format!("-{term}");
            if !self.named.contains(&term) {
                return Err(tr!("translation-unknown-name", name = term));
            }
            let Some(needed) = self.terms.get(&term) else {
                return Err(tr!("translation-broken-term", term));
            };
            if let Some(name) = needed.iter().find(|name| !given.contains(name.as_str())) {
                return Err(tr!("translation-missing-parameter", term, name));
            }
        }
        Ok(())
    }
}

fn text_of(file: &Path, room: &mut u64) -> Result<String, String> {
    let unreadable = |error: io::Error| tr!("translation-unreadable", cause = error.to_string());
    let size = file.metadata().map_err(unreadable)?.len();
    *room = room.checked_sub(size).ok_or(tr!("translation-too-long"))?;
    let bytes = fs::read(file).map_err(unreadable)?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

fn first_word(line: &str) -> &str {
    let in_name = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
    line.split(|c| !in_name(c)).next().unwrap_or_default()
}

/// Messages, terms and lines that are neither, each with the number of its first line.
/// A piece begins at each line that is not indented. Any blank passes for a space in an indent, and a
/// message that has been indented by mistake is still a message.
fn pieces(text: &str) -> Vec<(usize, String)> {
    let mut pieces: Vec<(usize, String)> = Vec::new();
    let text = text.replace("\r\n", "\n").replace('\t', "    ");
    for (index, line) in text.split(['\n', '\r']).enumerate() {
        let bare = line.trim_start();
        let indent = " ".repeat(line.chars().count() - bare.chars().count());
        let name = first_word(bare);
        let is_message = bare[name.len()..].trim_start().starts_with('=')
            && (ENGLISH.pattern(name).is_some() || built_in::was_released(name));
        let is_blank = bare.is_empty() || line.starts_with('#');
        let goes_on = !is_message && (bare != line || bare.starts_with(['{', '}', '[', '*']));
        match pieces.last_mut() {
            Some((_, piece)) if is_blank => piece.push('\n'),
            Some((_, piece)) if goes_on => piece.extend(["\n", &indent, bare]),
            None if is_blank => {}
            _ => pieces.push((index + 1, bare.replacen("=\u{a0}", "= ", 1))),
        }
    }
    pieces
}

/// A fault comes with how many lines down it is.
fn parse(text: &str) -> Result<FluentResource, (usize, String)> {
    let text = text.trim_end();
    if text.len() > MOST_MESSAGE_BYTES || text.matches(['{', '(']).count() > MOST_BRACKETS {
        return Err((0, tr!("translation-too-long")));
    }
    if text.contains([char::REPLACEMENT_CHARACTER, '\0']) {
        return Err((0, tr!("translation-not-unicode")));
    }
    // Fluent panics where a letter of several bytes cuts such an escape short.
    let is_cut_short = |(escape, digits): (&str, usize)| {
        let mut rests = text.split(escape).skip(1);
        rests.any(|rest| rest.bytes().take_while(u8::is_ascii_hexdigit).count() < digits)
    };
    if [("\\u", 4), ("\\U", 6)].into_iter().any(is_cut_short) {
        return Err((0, tr!("translation-syntax")));
    }
    FluentResource::try_new(text.to_owned()).map_err(|(resource, errors)| {
        let at = errors.first().map_or(0, |error| error.pos.start);
        let before = resource.source().bytes().take(at);
        let lines = before.filter(|&byte| byte == b'\n').count();
        (lines, tr!("translation-syntax"))
    })
}
