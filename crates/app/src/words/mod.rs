//! Everything that the site says is a method of [`Lang`], defined in its screen's `words.rs`.
//!
//! Korean sentences use 해요체, and a particle after a number follows its reading.

/// Defines a method for each entry. An entry without both languages does not compile.
macro_rules! words {
    ($($name:ident $(($($value:ident: $type:ty),+))?: $ko:literal, $en:literal;)*) => {
        $(word! { $name $(($($value: $type),+))?: $ko, $en })*
    };
}

#[cfg(not(target_family = "wasm"))]
macro_rules! word {
    ($name:ident: $ko:literal, $en:literal) => {
        pub fn $name(self) -> &'static str {
            match self {
                Self::Ko => $ko,
                Self::En => $en,
            }
        }
    };
    ($name:ident($($value:ident: $type:ty),+): $ko:literal, $en:literal) => {
        pub fn $name(self, $($value: $type),+) -> String {
            match self {
                Self::Ko => format!($ko, $($value = $value),+),
                Self::En => format!($en, $($value = $value),+),
            }
        }
    };
}

/// The build moves what stands between these brackets into a catalogue for each language.
#[cfg(target_family = "wasm")]
macro_rules! word {
    ($name:ident: $ko:literal, $en:literal) => {
        pub fn $name(self) -> &'static str {
            $crate::words::catalogue::look_up(self, concat!("⟦⟦", $ko, "¦", $en, "⟧"))
        }
    };
    ($name:ident($($value:ident: $type:ty),+): $ko:literal, $en:literal) => {
        pub fn $name(self, $($value: $type),+) -> String {
            let template = $crate::words::catalogue::look_up(self, concat!("⟦⟦", $ko, "¦", $en, "⟧"));
            $crate::words::fill(template, &[$((stringify!($value), &$value)),+])
        }
    };
}

pub mod catalogue;
mod numbers;

use std::fmt::{Display, Write};

pub use numbers::{Grouped, Hundredths};

/// Something to say, in whichever language.
pub type Word = fn(Lang) -> &'static str;

/// The same, with its blanks filled.
pub type Phrase = Box<dyn Fn(Lang) -> String>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    Ko,
    En,
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::Ko, Self::En];

    pub fn code(self) -> &'static str {
        match self {
            Self::Ko => "ko",
            Self::En => "en",
        }
    }

    /// Reads `ko` or `en`, in any letter case and with any region, as in `ko-KR`.
    pub fn read(tag: &str) -> Option<Self> {
        let code = tag.split('-').next()?;
        Self::ALL
            .into_iter()
            .find(|lang| lang.code().eq_ignore_ascii_case(code))
    }
}

/// `template` with each `{name}` replaced by its value, as `format!` would do it.
pub fn fill(template: &str, values: &[(&str, &dyn Display)]) -> String {
    let mut text = String::new();
    for (index, part) in template.split(['{', '}']).enumerate() {
        match values.iter().find(|(name, _)| *name == part) {
            Some((_, value)) if index % 2 == 1 => drop(write!(text, "{value}")),
            _ => text.push_str(part),
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_stays_text_even_if_it_looks_like_a_blank() {
        let filled = fill("{b}a{a}{b}", &[("a", &"{b}"), ("b", &7)]);
        assert_eq!(filled, "7a{b}7");
    }
}
