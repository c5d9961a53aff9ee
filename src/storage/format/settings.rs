//! `settings.ron`. Each setting is read alone, so that a bad one spoils no other.

use std::collections::BTreeMap;

use ron::Error;

use crate::storage::format::syntax::{Format, Source, decode, options};
use crate::storage::store::Contents;
use crate::storage::{FileErrorKind, Settings};

/// A file with more is something else.
const MOST_FAULTS: usize = 100;

impl Format for Settings {
    const NAME: &str = "Settings";
    const VERSION: u64 = 1;
}

impl Contents for Settings {
    fn read(bytes: &[u8], faults: &mut Vec<FileErrorKind>) -> Result<Self, FileErrorKind> {
        let source = Source::of::<Self>(&decode(bytes)?)?;
        let end = source.text.trim_end().trim_end_matches(['`', '\n']);
        if !end.ends_with(')') {
            return Err(FileErrorKind::CutShort);
        }
        let mut good = BTreeMap::new();
        for (at, name, value) in source.fields().filter(|&(_, name, _)| name != "version") {
            let fault = match spelling(name, value).map(|field| good.insert(name, field)) {
                Ok(None) => continue,
                Ok(Some(_)) => FileErrorKind::SettingTwice,
                Err(cause) => cause,
            };
            faults.push(source.fault(at, fault.in_field(name)));
            if faults.len() > MOST_FAULTS {
                return Err(FileErrorKind::OtherFormat(Self::NAME));
            }
        }
        parse(&Vec::from_iter(good.into_values()).join(",")).map_err(FileErrorKind::from)
    }

    fn write(&self) -> Result<String, FileErrorKind> {
        let version = format!("(\n    version: {},", Self::VERSION);
        Ok(self.to_text()?.replacen('(', &version, 1))
    }
}

fn parse(fields: &str) -> Result<Settings, Error> {
    Ok(options().from_str(&format!("({fields})"))?)
}

/// One setting as ron accepts it. Letter case, quotation marks and a per cent sign are forgiven.
fn spelling(name: &str, value: &str) -> Result<String, FileErrorKind> {
    let tried = |value: &str| {
        let field = format!("{name}: {value}");
        parse(&field).map(|settings| (settings, field))
    };
    let bare = value.trim_matches('"').trim().trim_end_matches('%');
    let (settings, field) = tried(value)
        .or_else(|_| tried(&bare.to_lowercase()))
        .or_else(|_| tried(bare))
        .or_else(|error| {
            let Error::NoSuchEnumVariant { expected, .. } = error else {
                return Err(error);
            };
            let meant = expected.iter().find(|word| word.eq_ignore_ascii_case(bare));
            tried(meant.ok_or(error)?)
        })?;
    settings.check_ranges().map(|()| field)
}
