//! `progress.ron`: the people, and what each has done. Its lists are flat, one row a line. A class's
//! file is the same rows, with the sets.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::exercises::SetFile;
use super::progress_rows::*;
use super::rows::{Value, read_rows};
use super::syntax::{
    Format, MAX_FILE_BYTES, Source, decode, decode_any_size, find_start, is_default,
};
use super::typed::{plain, without_strings};
use crate::learn::class::ClassFile;
use crate::learn::progress::digest;
use crate::learn::progress::{
    Item, Learner, Name, Progress, ProgressChange, Stars, comparable, derived_person,
};
use crate::record::{PersonId, unpredictable};
use crate::storage::FileErrorKind;
use crate::storage::store::Contents;

/// Progress that has outgrown its own file must still fit.
pub const MAX_CLASS_BYTES: u64 = 4 * MAX_FILE_BYTES;
/// Enough of a file to tell its kind by, after any title or comment.
pub const HEAD_BYTES: usize = 4096;
const FIELDS: [&str; 10] = [
    "course_offered",
    "nameless",
    "current",
    "class",
    "players",
    "efforts",
    "mistakes",
    "bookmarks",
    "removed_sets",
    "sets",
];
const LISTS: &[&str] = FIELDS.split_at(4).1;

#[derive(Default, Deserialize, Serialize)]
struct ProgressFile {
    version: u64,
    #[serde(skip_serializing_if = "is_default")]
    course_offered: bool,
    /// Only if the file could not be read at the start, and had to be written before the next.
    #[serde(skip_serializing_if = "is_default")]
    marks_to_upgrade: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    nameless: Option<PersonId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    current: Option<PersonId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    class: Option<ClassRow>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    players: Vec<PlayerRow>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    efforts: Vec<EffortRow>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    mistakes: Vec<MistakeRow>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    bookmarks: Vec<BookmarkRow>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    removed_sets: Vec<RemovedSetRow>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    sets: Vec<SetFile>,
}

impl Format for ProgressFile {
    const NAME: &str = "Progress";
    const VERSION: u64 = 3;
}

#[derive(Deserialize, Serialize)]
#[serde(transparent)]
struct ResultsFile(ProgressFile);

impl Format for ResultsFile {
    const NAME: &str = "Results";
    const VERSION: u64 = 2;
}

const FIRST_PROGRESS_WITH_IDS: u128 = 3;
const FIRST_RESULTS_WITH_IDS: u128 = 2;

struct Reader {
    read: ClassFile,
    /// Whether its rows name people by id. Earlier releases wrote their names.
    has_ids: bool,
    /// What the ids are made from that the file does not give.
    seed: u64,
    /// Those who have a row of their own.
    listed: BTreeSet<PersonId>,
}

impl Reader {
    /// Adds to `faults` those of the rows that it leaves out, unless no row at all is sound.
    fn read(
        source: &Source,
        has_ids: bool,
        seed: u64,
        faults: &mut Vec<FileErrorKind>,
    ) -> Result<ClassFile, FileErrorKind> {
        let mut progress = Progress::new(derived_person(&format!("{seed} ")));
        progress.predates_ids = !has_ids;
        let mut reader = Self {
            read: ClassFile {
                progress,
                sets: Vec::new(),
            },
            has_ids,
            seed,
            listed: BTreeSet::new(),
        };
        let take = |field: &str, value: &mut Value| reader.take(field, value);
        let mut found = read_rows(source, &FIELDS, LISTS, take);
        let progress = &mut reader.read.progress;
        // Work whose owner's row is damaged is shown under a name that can be corrected.
        for (id, person) in &mut progress.everyone {
            if has_ids && !reader.listed.contains(id) && *id != progress.nameless {
                person.name.value = Name::new(&format!("? {:.4}", id.to_string()));
            }
        }
        if progress.people().is_empty() && reader.listed.is_empty() && !found.is_empty() {
            return Err(found.remove(0));
        }
        progress.apply(ProgressChange::Choose(progress.current));
        faults.extend(found);
        Ok(reader.read)
    }

    fn id(&self, player: &str) -> Result<PersonId, FileErrorKind> {
        if !self.has_ids {
            let name = comparable(Name::new(player).as_str());
            return Ok(derived_person(&format!("{} {name}", self.seed)));
        }
        let id = PersonId::try_from(player.to_owned());
        Ok(id.map_err(|why| ron::Error::Message(why.to_owned()))?)
    }

    fn record(&mut self, player: &str) -> Result<&mut Learner, FileErrorKind> {
        let (id, progress) = (self.id(player)?, &mut self.read.progress);
        let person = progress.person_mut(id);
        if !self.has_ids && !person.name().is_given() {
            person.name.set(Name::new(player));
        }
        Ok(&mut person.record)
    }

    /// Version 1 says only what its one player has done, which is worth one star.
    fn done(&mut self, item: Item) -> Result<(), FileErrorKind> {
        self.record("")?.efforts.entry(item).or_default().stars = Some(Stars::One);
        Ok(())
    }

    fn take(&mut self, field: &str, value: &mut Value) -> Result<(), FileErrorKind> {
        let progress = &mut self.read.progress;
        match field {
            "lessons" => self.done(Item::Lesson(value.parse()?))?,
            "puzzles" => self.done(Item::Puzzle(value.parse()?))?,
            "best_streak" => self.record("")?.best_streak = value.parse()?,
            "version" => drop(value.parse::<u64>()?),
            "course_offered" => progress.course_offered = value.parse()?,
            "marks_to_upgrade" => progress.predates_ids = value.parse()?,
            "nameless" => {
                let unused = std::mem::replace(&mut progress.nameless, value.parse()?);
                progress.everyone.remove(&unused);
                progress.person_mut(progress.nameless);
            }
            "current" => self.read.progress.current = self.id(&value.parse::<String>()?)?,
            "class" => progress.class = Some(value.parse::<ClassRow>()?.build()),
            "players" => {
                let row: PlayerRow = value.parse()?;
                let id = self.id(row.id.as_ref().unwrap_or(&row.name))?;
                self.listed.insert(id);
                row.add_to(id, &mut self.read.progress);
            }
            "efforts" => {
                let row: EffortRow = value.parse()?;
                let (item, effort) = row.build()?;
                let efforts = &mut self.record(&row.player)?.efforts;
                efforts.entry(item).or_default().join(effort);
            }
            "mistakes" => {
                let row: MistakeRow = value.parse()?;
                let mistake = row.build()?;
                self.record(&row.player)?.keep_mistake(mistake);
            }
            "bookmarks" => {
                let row: BookmarkRow = value.parse()?;
                let bookmark = row.build()?;
                let bookmarks = &mut self.record(&row.player)?.bookmarks;
                bookmarks.insert(row.lesson, bookmark);
            }
            "removed_sets" => {
                let (id, removed) = value.parse::<RemovedSetRow>()?.build();
                progress.removed_sets.insert(id, removed);
            }
            "sets" => self
                .read
                .sets
                .push(value.parse::<SetFile>()?.build()?.with_ids()),
            _ => Err(ron::Error::NoSuchStructField {
                expected: &FIELDS,
                found: field.to_owned(),
                outer: None,
            })?,
        }
        Ok(())
    }
}

/// The start of a file, to be looked at for the word that it begins with.
fn head(bytes: &[u8]) -> String {
    let head = decode(&bytes[..bytes.len().min(HEAD_BYTES)]).unwrap_or_default();
    without_strings(&plain(&head))
}

/// Whether these bytes begin as a class's file, or as a copy of `progress.ron`.
pub fn is_class(bytes: &[u8]) -> bool {
    let names = [ResultsFile::NAME, ProgressFile::NAME];
    names
        .iter()
        .any(|it| find_start(&head(bytes), it).is_some())
}

/// `None` if the bytes are meant as something else. Only a copy of `progress.ron` keeps what was
/// done without a name. A file with no ids is given the same ones each time.
pub fn read_class(
    bytes: &[u8],
    faults: &mut Vec<FileErrorKind>,
) -> Result<Option<ClassFile>, FileErrorKind> {
    if !is_class(bytes) {
        return Ok(None);
    }
    let is_results = find_start(&head(bytes), ResultsFile::NAME).is_some();
    let text = decode_any_size(bytes)?;
    let (source, first_with_ids) = match is_results {
        true => (Source::of::<ResultsFile>(&text)?, FIRST_RESULTS_WITH_IDS),
        false => (Source::of::<ProgressFile>(&text)?, FIRST_PROGRESS_WITH_IDS),
    };
    let has_ids = source.version >= first_with_ids;
    let seed = digest(&String::from_iter(source.body().split_whitespace()));
    let mut file = Reader::read(&source, has_ids, seed, faults)?;
    if is_results {
        let progress = &mut file.progress;
        progress.person_mut(progress.nameless).record = Learner::default();
    }
    Ok(Some(file))
}

pub fn write_class(class: &ClassFile) -> Result<String, FileErrorKind> {
    let mut shared = class.progress.shared();
    shared.everyone.remove(&shared.nameless);
    let file = ProgressFile {
        version: ResultsFile::VERSION,
        nameless: None,
        current: None,
        sets: class.sets.iter().map(SetFile::of).collect(),
        ..ProgressFile::of(&shared)
    };
    ResultsFile(file).to_text_within(MAX_CLASS_BYTES)
}

/// The text of `progress.ron`, even if it is too big to be saved as that.
pub fn copy_of_progress(progress: &Progress) -> Result<String, FileErrorKind> {
    ProgressFile::of(progress).to_text_within(MAX_CLASS_BYTES)
}

impl ProgressFile {
    fn of(progress: &Progress) -> Self {
        let mut file = Self {
            version: Self::VERSION,
            course_offered: progress.course_offered,
            marks_to_upgrade: progress.predates_ids,
            nameless: Some(progress.nameless),
            current: Some(progress.current),
            class: progress.class.as_ref().and_then(ClassRow::new),
            ..Self::default()
        };
        let mut everyone = Vec::from_iter(progress.everyone.values());
        everyone.sort_by_key(|person| person.name());
        for person in everyone {
            let (id, record) = (person.id, &person.record);
            file.players.push(PlayerRow::new(person, progress));
            for (item, effort) in &record.efforts {
                file.efforts.push(EffortRow::new(id, item, effort));
            }
            for mistake in &record.mistakes {
                file.mistakes.push(MistakeRow::new(id, mistake));
            }
            for (lesson, bookmark) in &record.bookmarks {
                file.bookmarks.push(BookmarkRow::new(id, lesson, bookmark));
            }
        }
        for (id, removed) in &progress.removed_sets {
            file.removed_sets.push(RemovedSetRow::new(*id, removed));
        }
        file
    }
}

impl Contents for Progress {
    fn read(bytes: &[u8], faults: &mut Vec<FileErrorKind>) -> Result<Self, FileErrorKind> {
        // Namesakes on two computers must get different ids, and yet a file with none must read
        // the same until the disk has taken them.
        static SEED: LazyLock<u64> = LazyLock::new(|| unpredictable().u64(..));
        let source = Source::of::<ProgressFile>(&decode(bytes)?)?;
        let has_ids = source.version >= FIRST_PROGRESS_WITH_IDS;
        Ok(Reader::read(&source, has_ids, *SEED, faults)?.progress)
    }

    fn fill_from(&mut self, known: &Self) {
        self.join(known);
    }

    fn write(&self) -> Result<String, FileErrorKind> {
        match ProgressFile::of(self).to_text() {
            Err(FileErrorKind::TooBig(_)) => Err(FileErrorKind::ProgressFull),
            text => text,
        }
    }
}
