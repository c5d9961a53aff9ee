//! The commands that change the settings, from any screen.

use crate::state::{Allowed, Notice, Outbox, Refusal};

use crate::storage::{Percent, Preview, Settings};

const ZOOM_STEP: u16 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingsCommand {
    Set(Settings),
    StepByStep,
    Quiz,
    NextPreview,
    FaceToFace,
    Flip,
    Mute,
    ZoomIn,
    ZoomOut,
    ZoomReset,
    Defaults,
}

impl SettingsCommand {
    /// `None` if it would take the zoom out of its range.
    fn applied_to(self, mut settings: Settings) -> Option<Settings> {
        let (zoom, (least, most)) = (settings.zoom, Settings::ZOOMS.into_inner());
        match self {
            Self::Set(wanted) => settings = wanted,
            Self::StepByStep => settings.step_by_step ^= true,
            Self::Quiz => {
                settings.quiz = !settings.quizzes();
                settings.step_by_step |= settings.quiz;
            }
            Self::NextPreview => {
                settings.preview = match settings.preview {
                    Preview::Off => Preview::FirstLap,
                    Preview::FirstLap => Preview::WholeMove,
                    Preview::WholeMove => Preview::Off,
                }
            }
            Self::FaceToFace => settings.face_to_face ^= true,
            Self::Flip => settings.flipped ^= true,
            Self::Mute => settings.muted ^= true,
            Self::ZoomIn if zoom < most => settings.zoom = Percent(zoom.0 + ZOOM_STEP).min(most),
            Self::ZoomOut if zoom > least => settings.zoom = Percent(zoom.0 - ZOOM_STEP).max(least),
            Self::ZoomIn | Self::ZoomOut => return None,
            Self::ZoomReset => settings.zoom = Settings::default().zoom,
            // Whoever pressed it must still be able to read the way back. The paper is the printer's.
            Self::Defaults => {
                let kept = std::mem::take(&mut settings);
                settings.language = kept.language;
                settings.letter_paper = kept.letter_paper;
            }
        }
        Some(settings)
    }

    pub(in crate::state) fn check(self, settings: &Settings) -> Allowed {
        let after = self.applied_to(*settings).ok_or(Refusal::ZoomLimit)?;
        Refusal::NotNow.unless(self != Self::Defaults || after != *settings)
    }

    pub(in crate::state) fn handle(self, settings: &mut Settings, out: &mut Outbox) {
        match self {
            Self::Defaults => out.offer_undo(Notice::Done(self.into()), Self::Set(*settings)),
            Self::Mute => out.remark(Notice::Done(self.into())),
            _ => {}
        }
        *settings = self.applied_to(*settings).unwrap_or(*settings);
    }
}
