//! The fonts that pages are set in: ours, and the computer's for any other script.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use egui_system_font_provider::SystemFontProvider;
use epaint::text::{FallbackRequest, FontFamily, FontProvider};

pub struct Font {
    pub name: String,
    pub file: Arc<dyn AsRef<[u8]> + Send + Sync>,
    /// Its place in a file that holds several.
    pub index: u32,
    pub parsed: harfrust::Font,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Regular,
    Bold,
    /// For the names of holes: `I`, `l` and `1` cannot be mixed up in it.
    Letters,
}

macro_rules! bundled {
    ($name:literal) => {
        LazyLock::new(|| {
            let file: &[u8] = include_bytes!(concat!("../../assets/fonts/", $name, ".ttf"));
            Font::new($name.to_owned(), Arc::new(file), 0).expect("tests use each font")
        })
    };
}

pub static SANS: LazyLock<Font> = bundled!("NotoSans-Regular");
static SANS_BOLD: LazyLock<Font> = bundled!("NotoSans-Bold");
static ETHIOPIC: LazyLock<Font> = bundled!("NotoSansEthiopic-Regular");
static ETHIOPIC_BOLD: LazyLock<Font> = bundled!("NotoSansEthiopic-Bold");
static ARABIC: LazyLock<Font> = bundled!("NotoSansArabic-Regular");
static ARABIC_BOLD: LazyLock<Font> = bundled!("NotoSansArabic-Bold");
static MONO: LazyLock<Font> = bundled!("JetBrainsMono-Bold");
/// Arrows, ticks and the signs of arithmetic.
static SIGNS: LazyLock<Font> = bundled!("Signs");

impl Face {
    /// Ours, in the order in which they are asked for a letter.
    pub fn fonts(self) -> Vec<&'static Font> {
        match self {
            Self::Regular => vec![&SANS, &ETHIOPIC, &SIGNS, &ARABIC],
            Self::Bold => vec![&SANS_BOLD, &ETHIOPIC_BOLD, &SIGNS, &ARABIC_BOLD],
            Self::Letters => vec![&MONO, &SANS_BOLD, &ETHIOPIC_BOLD, &SIGNS, &ARABIC_BOLD],
        }
    }
}

impl Font {
    fn new(name: String, file: Arc<dyn AsRef<[u8]> + Send + Sync>, index: u32) -> Option<Self> {
        let parsed = harfrust::Font::new(harfrust::font::Blob::from(Arc::clone(&file)), index)?;
        Some(Self {
            name,
            file,
            index,
            parsed,
        })
    }

    pub fn has(&self, letter: char) -> bool {
        self.parsed.charmap().map_unicode(letter).is_some()
    }

    /// The one that the window draws this letter with, if it can be printed.
    pub fn of_the_computer(letter: char) -> Option<&'static Self> {
        static FONTS: LazyLock<Mutex<ComputerFonts>> = LazyLock::new(Mutex::default);
        let mut fonts = FONTS.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&known) = fonts.by_letter.get(&letter) {
            return known;
        }
        let found = fonts.find(letter);
        fonts.by_letter.insert(letter, found);
        found
    }
}

#[derive(Default)]
struct ComputerFonts {
    provider: SystemFontProvider,
    by_letter: HashMap<char, Option<&'static Font>>,
    /// Each is opened once, and kept while the program runs.
    by_name: HashMap<String, Option<&'static Font>>,
}

impl ComputerFonts {
    fn find(&mut self, letter: char) -> Option<&'static Font> {
        let found = self.provider.font_for(&FallbackRequest {
            cluster: &letter.to_string(),
            family: &FontFamily::Proportional,
        })?;
        *self.by_name.entry(found.name.clone()).or_insert_with(|| {
            let font = Font::new(found.name, found.data.font, found.data.index)?;
            // A font of coloured pictures has no shapes to print.
            let has_outlines = font.parsed.bitmap_strikes().is_empty();
            (has_outlines && super::pdf::can_embed(&font, letter))
                .then(|| &*Box::leak(Box::new(font)))
        })
    }
}
