//! What the players of a room are called.

use serde::{Deserialize, Serialize};
use sutja_kit::text::squeeze;

use crate::{Code, Nickname, Problem};

/// The language of a room's generated names and of its sheet.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Language {
    Ko,
    En,
}

// 13 and 17 share no factor, so 221 seats in a row get different pairs.
const COLOURS: [[&str; 2]; 13] = [
    ["파랑", "Blue"],
    ["노랑", "Yellow"],
    ["초록", "Green"],
    ["빨강", "Red"],
    ["보라", "Purple"],
    ["하양", "White"],
    ["주황", "Orange"],
    ["분홍", "Pink"],
    ["하늘", "Sky"],
    ["연두", "Lime"],
    ["금빛", "Golden"],
    ["은빛", "Silver"],
    ["민트", "Mint"],
];
const ANIMALS: [[&str; 2]; 17] = [
    ["고래", "Whale"],
    ["여우", "Fox"],
    ["곰", "Bear"],
    ["토끼", "Rabbit"],
    ["사자", "Lion"],
    ["수달", "Otter"],
    ["펭귄", "Penguin"],
    ["다람쥐", "Squirrel"],
    ["호랑이", "Tiger"],
    ["부엉이", "Owl"],
    ["판다", "Panda"],
    ["사슴", "Deer"],
    ["돌고래", "Dolphin"],
    ["고양이", "Cat"],
    ["코알라", "Koala"],
    ["기린", "Giraffe"],
    ["까치", "Magpie"],
];

impl Language {
    pub fn read(text: &str) -> Result<Self, Problem> {
        match squeeze(text).to_ascii_lowercase().as_str() {
            "ko" => Ok(Self::Ko),
            "en" => Ok(Self::En),
            _ => Err(Code::BadField.because("lang is ko or en.")),
        }
    }

    /// `both` has the Korean first.
    pub fn of(self, both: [&str; 2]) -> &str {
        both[self as usize]
    }
}

/// `salt` makes each room begin with another name.
pub fn generated(language: Language, salt: &str, seat: usize) -> String {
    let index = seat + salt.bytes().map(usize::from).sum::<usize>();
    let pair = [
        COLOURS[index % COLOURS.len()],
        ANIMALS[index % ANIMALS.len()],
    ];
    pair.map(|word| language.of(word)).join(" ")
}

/// `None` for a name that shows nothing.
pub fn visible(nickname: &Nickname) -> Option<&str> {
    Some(nickname.as_str()).filter(|name| !look_of(name).is_empty())
}

/// `wish`, with a number after it if one of `taken` looks the same.
pub fn told_apart<'a>(wish: String, taken: impl Iterator<Item = &'a str>) -> String {
    let taken: Vec<String> = taken.map(look_of).collect();
    let mut name = wish.clone();
    let mut count = 1;
    while taken.contains(&look_of(&name)) {
        count += 1;
        let suffix = format!(" ({count})");
        let kept = wish.chars().take(Nickname::MAX_CHARS - suffix.len());
        name = kept.chain(suffix.chars()).collect();
    }
    name
}

fn look_of(name: &str) -> String {
    const HANGUL_FILLER: char = '\u{3164}';
    squeeze(name).replace(HANGUL_FILLER, "").to_lowercase()
}
