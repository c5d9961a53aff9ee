//! Where the files are.

use std::path::{Path, PathBuf};

use directories::ProjectDirs;

#[derive(Clone, Debug)]
pub enum Home {
    At(PathBuf),
    System(Box<ProjectDirs>),
    /// The system named no home folder, so the working folder stands in for it.
    Makeshift(PathBuf),
}

/// A file dialog may change the working folder.
fn absolute(dir: &Path) -> PathBuf {
    std::path::absolute(dir).unwrap_or_else(|_| dir.to_owned())
}

impl Home {
    /// The folder in `ANYWOLI_HOME`, or else the system's folders for settings and data.
    pub fn locate() -> Self {
        if let Some(dir) = std::env::var_os("ANYWOLI_HOME").filter(|dir| !dir.is_empty()) {
            return Self::at(Path::new(&dir));
        }
        match ProjectDirs::from("", "", "Anywoli") {
            Some(folders) => Self::System(Box::new(folders)),
            None => Self::Makeshift(absolute(Path::new("anywoli-files"))),
        }
    }

    /// Everything in one folder, which is made when it is first needed.
    pub fn at(dir: &Path) -> Self {
        Self::At(absolute(dir))
    }

    pub(super) fn data_folder(&self) -> &Path {
        match self {
            Self::At(dir) | Self::Makeshift(dir) => dir,
            Self::System(folders) => folders.data_dir(),
        }
    }

    /// For translations that people add.
    pub fn languages_folder(&self) -> PathBuf {
        self.data_folder().join("languages")
    }

    pub fn settings_folder(&self) -> &Path {
        match self {
            Self::System(folders) => folders.config_dir(),
            _ => self.data_folder(),
        }
    }

    pub fn games_folder(&self) -> PathBuf {
        self.data_folder().join("games")
    }

    pub(super) fn sets_folder(&self) -> PathBuf {
        self.data_folder().join("exercises")
    }

    /// Each set as it was last read, with its ids.
    pub(super) fn known_sets_folder(&self) -> PathBuf {
        self.data_folder().join("known-exercises")
    }

    pub(super) fn deleted_folder(&self) -> PathBuf {
        self.data_folder().join("deleted")
    }

    pub(super) fn locks_folder(&self) -> PathBuf {
        self.data_folder().join(".locks")
    }

    pub(super) fn problem(&self) -> Option<super::FileError> {
        matches!(self, Self::Makeshift(_))
            .then(|| super::FileError::NoHome(self.data_folder().into()))
    }
}
