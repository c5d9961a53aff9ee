//! Ids, by which files say who and what they mean. Names and titles are only labels.

use std::hash::{BuildHasher, RandomState};

use fastrand::Rng;

/// A generator for ids, seeded by the system. `Rng::new` is seeded by the time since the computer
/// was started, which a row of laptops can share.
pub fn unpredictable() -> Rng {
    Rng::with_seed(RandomState::new().hash_one(()))
}

/// Declares a kind of id: 64 random bits, written as 16 hexadecimal digits.
macro_rules! id_type {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[derive(serde::Deserialize, serde::Serialize)]
        #[serde(try_from = "String", into = "String")]
        pub struct $name(u64);

        impl $name {
            pub fn fresh(rng: &mut fastrand::Rng) -> Self {
                Self(rng.u64(..))
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                write!(f, "{:016x}", self.0)
            }
        }

        impl From<$name> for String {
            fn from(id: $name) -> Self {
                id.to_string()
            }
        }

        impl TryFrom<String> for $name {
            type Error = &'static str;

            fn try_from(text: String) -> Result<Self, Self::Error> {
                $crate::record::read_id(&text).map(Self)
            }
        }
    };
}
pub(crate) use id_type;

/// An id with a digit missing is refused, since it would stand for somebody else.
pub fn read_id(text: &str) -> Result<u64, &'static str> {
    let digits = text.trim();
    let is_whole = digits.len() == 16 && digits.chars().all(|c| c.is_ascii_hexdigit());
    match u64::from_str_radix(digits, 16) {
        Ok(bits) if is_whole => Ok(bits),
        _ => Err("expected an id of 16 hexadecimal digits"),
    }
}

id_type! {
    /// A person, whatever they are called.
    PersonId
}

id_type! {
    /// A game, whatever its file is called. Its duplicates share it.
    RecordId
}
