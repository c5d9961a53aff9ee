//! Where the files are.

use std::path::{Path, PathBuf};

use directories::ProjectDirs;

use super::Problem;

#[derive(Clone, Debug)]
pub struct Home {
    settings: PathBuf,
    data: PathBuf,
    /// Whether the system named no home folder, so that the working folder stands in for it.
    makeshift: bool,
}

impl Home {
    /// The folder in `ANYWOLI_HOME`, or else the system's folders for settings and data.
    pub fn locate() -> Self {
        if let Some(dir) = std::env::var_os("ANYWOLI_HOME").filter(|dir| !dir.is_empty()) {
            return Self::at(Path::new(&dir));
        }
        match ProjectDirs::from("", "", "Anywoli") {
            Some(folders) => Self {
                settings: folders.config_dir().to_owned(),
                data: folders.data_dir().to_owned(),
                makeshift: false,
            },
            None => Self {
                makeshift: true,
                ..Self::at(Path::new("anywoli-files"))
            },
        }
    }

    /// Everything in one folder, which is made when it is first needed.
    pub fn at(dir: &Path) -> Self {
        // A file dialog may change the working folder.
        let dir = std::path::absolute(dir).unwrap_or_else(|_| dir.to_owned());
        Self {
            settings: dir.clone(),
            data: dir,
            makeshift: false,
        }
    }

    pub fn settings_folder(&self) -> &Path {
        &self.settings
    }

    pub fn games_folder(&self) -> PathBuf {
        self.data.join("games")
    }

    /// For translations that people add.
    pub fn languages_folder(&self) -> PathBuf {
        self.data.join("languages")
    }

    pub(super) fn data_folder(&self) -> &Path {
        &self.data
    }

    pub(super) fn sets_folder(&self) -> PathBuf {
        self.data.join("exercises")
    }

    pub(super) fn deleted_folder(&self) -> PathBuf {
        self.data.join("deleted")
    }

    pub(super) fn locks_folder(&self) -> PathBuf {
        self.data.join(".locks")
    }

    pub(super) fn problem(&self) -> Option<Problem> {
        self.makeshift.then(|| Problem::NoHome(self.data.clone()))
    }
}
