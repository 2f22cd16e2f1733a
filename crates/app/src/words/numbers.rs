//! Numbers as they stand in a sentence.

use std::fmt::{self, Display};

use super::Lang;

/// A number with commas between its thousands, as both languages write it.
#[derive(Clone, Copy)]
pub struct Grouped(pub u64);

impl Display for Grouped {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            ..1000 => write!(f, "{}", self.0),
            _ => write!(f, "{},{:03}", Self(self.0 / 1000), self.0 % 1000),
        }
    }
}

impl From<usize> for Grouped {
    fn from(count: usize) -> Self {
        Self(count as u64)
    }
}

/// An amount with two decimals. Formatting a float would add 10 KB to a module.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hundredths(pub i32);

impl Hundredths {
    /// With a plus sign if it is above 0.
    pub fn signed(self) -> String {
        format!("{}{self}", if self.0 > 0 { "+" } else { "" })
    }
}

impl From<f64> for Hundredths {
    fn from(amount: f64) -> Self {
        Self((100.0 * amount + 0.5_f64.copysign(amount)) as i32)
    }
}

impl Display for Hundredths {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let sign = if self.0 < 0 { "−" } else { "" };
        let size = self.0.unsigned_abs();
        write!(f, "{sign}{}.{:02}", size / 100, size % 100)
    }
}

impl Lang {
    words! {
        ordinals:
            "첫 두 세 네 다섯 여섯 일곱 여덟 아홉 열",
            "first second third fourth fifth sixth seventh eighth ninth tenth";
    }

    /// `number` counts from 1.
    pub fn ordinal(self, number: usize) -> String {
        let word = self.ordinals().split(' ').nth(number.wrapping_sub(1));
        match (self, word, number % 10) {
            (Self::Ko, Some(word), _) => format!("{word} 번째"),
            (Self::Ko, None, _) => format!("{number}번째"),
            (Self::En, Some(word), _) => word.into(),
            (Self::En, None, last @ 1..=3) if number % 100 / 10 != 1 => {
                format!("{number}{}", ["st", "nd", "rd"][last - 1])
            }
            (Self::En, None, _) => format!("{number}th"),
        }
    }

    /// The number as a sentence's subject.
    pub fn subject(self, number: impl Display) -> String {
        self.with_particle(number.to_string(), "가", "이")
    }

    /// The number as what a sentence is about.
    pub fn topic(self, number: impl Display) -> String {
        self.with_particle(number.to_string(), "는", "은")
    }

    /// A Korean particle depends on whether the last digit is read with a final consonant.
    fn with_particle(self, text: String, after_vowel: &str, after_consonant: &str) -> String {
        match self {
            Self::Ko if text.ends_with(['2', '4', '5', '9']) => text + after_vowel,
            Self::Ko => text + after_consonant,
            Self::En => text,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_particle_follows_the_reading_of_the_last_digit() {
        for (digit, reading) in "영일이삼사오육칠팔구".chars().enumerate() {
            let has_final_consonant = !(u32::from(reading) - u32::from('가')).is_multiple_of(28);
            let particle = if has_final_consonant { "이" } else { "가" };
            assert_eq!(
                Lang::Ko.subject(1350 + digit),
                format!("135{digit}{particle}")
            );
            assert_eq!(Lang::Ko.topic(digit).ends_with('은'), has_final_consonant);
        }
        assert_eq!(Lang::En.subject(1356), "1356");
    }

    #[test]
    fn ordinals_are_words_up_to_ten() {
        let both = |number| Lang::ALL.map(|lang| lang.ordinal(number)).join(" ");
        let said = [1, 10, 11, 12, 21, 22, 23, 30].map(both).join(", ");
        assert_eq!(
            said,
            "첫 번째 first, 열 번째 tenth, 11번째 11th, 12번째 12th, \
             21번째 21st, 22번째 22nd, 23번째 23rd, 30번째 30th"
        );
    }

    #[test]
    fn amounts_round_away_from_zero_and_never_show_minus_zero() {
        let shown = [4.9319, 0.005, -0.004, -1.256].map(|amount| Hundredths::from(amount).signed());
        assert_eq!(shown, ["+4.93", "+0.01", "0.00", "−1.26"]);
    }
}
