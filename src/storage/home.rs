//! Where the files are.

use std::path::{Path, PathBuf};

use directories::ProjectDirs;

#[derive(Clone, Debug, Default)]
pub struct Home {
    data: PathBuf,
    settings: PathBuf,
    /// Whether the system named no home folder, so that the working folder stands in for it.
    is_makeshift: bool,
}

impl Home {
    /// The folder in `ANYWOLI_HOME`, or else the system's folders for settings and data.
    pub fn locate() -> Self {
        if let Some(dir) = std::env::var_os("ANYWOLI_HOME").filter(|dir| !dir.is_empty()) {
            return Self::at(Path::new(&dir));
        }
        let folders = ProjectDirs::from("", "", "Anywoli");
        let Some(folders) = folders else {
            return Self {
                is_makeshift: true,
                ..Self::at(Path::new("anywoli-files"))
            };
        };
        Self {
            settings: folders.config_dir().to_owned(),
            ..Self::at(folders.data_dir())
        }
    }

    /// Everything in one folder, which is made when it is first needed.
    pub fn at(dir: &Path) -> Self {
        // A file dialog may change the working folder.
        let data = std::path::absolute(dir).unwrap_or_else(|_| dir.to_owned());
        Self {
            settings: data.clone(),
            data,
            is_makeshift: false,
        }
    }

    pub(super) fn data_folder(&self) -> &Path {
        &self.data
    }

    /// For translations that people add.
    pub fn languages_folder(&self) -> PathBuf {
        self.data.join("languages")
    }

    pub fn settings_folder(&self) -> &Path {
        &self.settings
    }

    pub fn games_folder(&self) -> PathBuf {
        self.data.join("games")
    }

    pub(super) fn sets_folder(&self) -> PathBuf {
        self.data.join("exercises")
    }

    /// Each typed set as it was before it was given ids.
    pub(super) fn typed_sets_folder(&self) -> PathBuf {
        self.sets_folder().join("as-typed")
    }

    /// For those that have been put away.
    pub(super) fn classes_folder(&self) -> PathBuf {
        self.data.join("classes")
    }

    pub(super) fn deleted_folder(&self) -> PathBuf {
        self.data.join("deleted")
    }

    /// Games as people typed them, before the app first changed them.
    pub(super) fn originals_folder(&self) -> PathBuf {
        self.data.join("originals")
    }

    pub(super) fn locks_folder(&self) -> PathBuf {
        self.data.join(".locks")
    }

    pub(super) fn problem(&self) -> Option<super::FileError> {
        self.is_makeshift
            .then(|| super::FileError::NoHome(self.data.clone()))
    }
}
