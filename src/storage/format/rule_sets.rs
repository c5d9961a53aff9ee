//! `house-rules.ron`: the house rules that people have named.

use serde::{Deserialize, Serialize};

use super::fields::{check_length, read_rules};
use super::syntax::{Format, is_default, legible};
use crate::learn::progress::Name;
use crate::record::MAX_NAME_CHARS;
use crate::storage::store::Contents;
use crate::storage::{FileErrorKind, MAX_RULE_SETS, RuleSet, RuleSets};

#[derive(Default, Deserialize, Serialize)]
#[serde(rename = "HouseRules", default, deny_unknown_fields)]
struct RuleSetsFile {
    version: u64,
    sets: Vec<Entry>,
}

#[derive(Deserialize, Serialize)]
#[serde(rename = "Set", deny_unknown_fields)]
struct Entry {
    #[serde(serialize_with = "legible")]
    name: String,
    rules: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    house: String,
}

impl Format for RuleSetsFile {
    const NAME: &str = "HouseRules";
    const VERSION: u64 = 1;
}

impl Entry {
    fn read(&self) -> Result<RuleSet, FileErrorKind> {
        check_length("name", &self.name, MAX_NAME_CHARS)?;
        let name = Some(Name::new(&self.name)).filter(Name::is_given);
        let nameless = ron::Error::MissingStructField {
            field: "name",
            outer: None,
        };
        Ok(RuleSet {
            name: name.ok_or(nameless)?,
            rules: read_rules(self.rules.as_deref(), &self.house)?,
        })
    }
}

impl Contents for RuleSets {
    fn read(bytes: &[u8], faults: &mut Vec<FileErrorKind>) -> Result<Self, FileErrorKind> {
        let entries = RuleSetsFile::from_bytes(bytes)?.sets;
        if entries.len() > MAX_RULE_SETS {
            faults.push(FileErrorKind::TooManyRuleSets(MAX_RULE_SETS));
        }
        let sets = (1..=MAX_RULE_SETS).zip(entries).map(|(number, entry)| {
            let in_set = |cause| FileErrorKind::InRuleSet(number, Box::new(cause));
            entry.read().map_err(|cause| faults.push(in_set(cause)))
        });
        Ok(sets.flatten().collect())
    }

    fn write(&self) -> Result<String, FileErrorKind> {
        let entry = |set: &RuleSet| Entry {
            name: set.name.as_str().to_owned(),
            rules: Some(set.rules.id().to_owned()),
            house: set.rules.house(),
        };
        let file = RuleSetsFile {
            version: RuleSetsFile::VERSION,
            sets: self.iter().map(entry).collect(),
        };
        file.to_text()
    }
}
