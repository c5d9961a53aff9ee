use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};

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
