use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};

use crate::playback::{Pace, Speed};
use crate::storage::FileErrorKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// `None` follows the system.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<LanguageCode>,
    pub theme: ThemeChoice,
    pub speed: Speed,
    pub step_by_step: bool,
    /// Whether stepping asks where each lap ends and who gets each four.
    pub quiz: bool,
    pub preview: Preview,
    /// Whether North sits at the bottom.
    pub flipped: bool,
    /// Whether the far player's words are upright for them, on a touch screen that lies flat.
    pub face_to_face: bool,
    pub zoom: Percent,
    pub reduced_motion: bool,
    pub high_contrast: bool,
    pub volume: Percent,
    pub muted: bool,
    /// Whether the coach speaks up after a costly move.
    pub coach: bool,
    /// Whether pages are printed on Letter, and not on A4.
    pub letter_paper: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum ThemeChoice {
    System,
    Dark,
    Light,
}

/// How much of a move shows before it is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Preview {
    Off,
    FirstLap,
    WholeMove,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(transparent)]
pub struct Percent(pub u16);

impl Percent {
    pub fn factor(self) -> f32 {
        f32::from(self.0) / 100.0
    }
}

impl Settings {
    pub const ZOOMS: std::ops::RangeInclusive<Percent> = Percent(70)..=Percent(200);
    pub const VOLUMES: std::ops::RangeInclusive<Percent> = Percent(0)..=Percent(100);

    pub(in crate::storage) fn check_ranges(&self) -> Result<(), FileErrorKind> {
        for (value, all) in [(self.zoom, Self::ZOOMS), (self.volume, Self::VOLUMES)] {
            if !all.contains(&value) {
                let (least, most) = all.into_inner();
                return Err(FileErrorKind::OutOfRange(least.0.into()..=most.0.into()));
            }
        }
        Ok(())
    }

    /// Takes each setting in which `after` differs from `before`.
    pub(in crate::storage) fn take_changes(&mut self, before: &Self, after: &Self) {
        macro_rules! each {
            ($($name:ident)*) => {
                // Does not compile if the list lacks a setting.
                let Self { $($name),* } = after;
                $(if before.$name != *$name {
                    self.$name.clone_from($name);
                })*
            };
        }
        each! {
            theme speed step_by_step quiz preview flipped face_to_face zoom reduced_motion high_contrast
            volume muted coach letter_paper language
        }
    }

    /// The quiz is a part of stepping.
    pub fn quizzes(&self) -> bool {
        self.quiz && self.step_by_step
    }

    pub fn pace(&self) -> Pace {
        Pace {
            speed: self.speed,
            step_by_step: self.step_by_step,
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: ThemeChoice::System,
            speed: Speed::Normal,
            step_by_step: false,
            quiz: false,
            preview: Preview::FirstLap,
            flipped: false,
            face_to_face: false,
            zoom: Percent(100),
            reduced_motion: false,
            high_contrast: false,
            volume: Percent(60),
            muted: false,
            coach: false,
            letter_paper: false,
        }
    }
}

/// Names a language and its folder, such as `am` or `pt-br`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(try_from = "String", into = "String")]
pub struct LanguageCode(ArrayString<48>);

impl LanguageCode {
    /// `pt_BR` and `pt-br` are the same.
    pub fn new(text: &str) -> Option<Self> {
        let code = text.trim().to_lowercase().replace('_', "-");
        let code = ArrayString::from(&code).ok()?;
        (!code.is_empty() && !code.starts_with('.')).then_some(Self(code))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Without its last part, as `pt` is of `pt-br`.
    pub fn wider(self) -> Option<Self> {
        Self::new(self.0.rsplit_once('-')?.0)
    }
}

impl TryFrom<String> for LanguageCode {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::new(&text).ok_or("expected a language's code")
    }
}

impl From<LanguageCode> for String {
    fn from(code: LanguageCode) -> Self {
        code.as_str().to_owned()
    }
}
