//! Results as players write them.

use std::error::Error;
use std::fmt;

use sutja_baseball::Clue;
use sutja_kit::text::is_blank;

use crate::unicode::normalise;

/// What a result is made of.
#[derive(Clone, Copy, PartialEq)]
enum Token {
    Count(u8),
    Strikes,
    Balls,
    /// `B`: balls, but bulls beside cows.
    LetterB,
    Cows,
    /// `O`: outs, but only with a count.
    LetterO,
    Out,
    HomeRun,
    Walk,
    Filler,
}

const WORDS: &[(Token, &str)] = &[
    (
        Token::Strikes,
        "strikes strike 스트라이크 스트 스 s a bulls bull hits hit h",
    ),
    (Token::Balls, "balls ball 볼 blows blow"),
    (Token::LetterB, "b"),
    (Token::Cows, "cows cow c"),
    (Token::LetterO, "o"),
    (Token::Out, "outs out 아웃 낫싱 낫띵 nothing"),
    (Token::HomeRun, "homerun home-run 홈런"),
    (Token::Walk, "포볼 볼넷"),
    (
        Token::Filler,
        "and 개 result 결과 / - + · & : = ; | . ! ( ) [ ] \" '",
    ),
];

/// Why a typed result was not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClueError {
    /// Nothing was typed.
    Empty,
    /// It is none of the usual forms.
    Unreadable,
    /// Numbers alone, as in `12`, do not say which is strikes and which balls.
    BareNumbers,
    /// `3아웃` may be three digits that miss, or a third out.
    CountedOuts,
    /// The outs are not the rest of the digits, as in `1S 1B 1O` at length 4.
    WrongSum,
    /// `포볼` may be four balls, or the walk that some tables call an out.
    Walk,
    /// Strikes and balls add up to more than the length, as `2S3B` does at length 4.
    TooMany,
    /// One ball where all else is strikes, as `3S1B` at length 4: it has no other place to be.
    LoneBall,
}

/// Reads a result such as `1S2B`, `2볼 1스트라이크`, `S:1 B:2` or `out`, for guesses of `length` digits.
///
/// ```
/// use sutja_reading::{ClueError, read_clue};
///
/// assert_eq!(read_clue("2 Ball, 1 Strike", 4)?.to_string(), "1S2B");
/// assert_eq!(read_clue("3S1B", 4), Err(ClueError::LoneBall));
/// # Ok::<(), ClueError>(())
/// ```
pub fn read_clue(text: &str, length: usize) -> Result<Clue, ClueError> {
    let tokens = tokens(text).ok_or(ClueError::Unreadable)?;
    let (strikes, balls) = match tokens[..] {
        [] => return Err(ClueError::Empty),
        [Token::Walk] => return Err(ClueError::Walk),
        [Token::Out] => (0, 0),
        [Token::HomeRun] => (length as u8, 0),
        _ if tokens.iter().all(is_count) => return Err(ClueError::BareNumbers),
        _ => read_counts(&tokens, length)?,
    };
    if usize::from(strikes) + usize::from(balls) > length {
        return Err(ClueError::TooMany);
    }
    Clue::new(strikes, balls, length).ok_or(ClueError::LoneBall)
}

fn is_count(token: &Token) -> bool {
    matches!(token, Token::Count(_))
}

/// Reads pairs of a count and its label, all the same way round, and perhaps a closing call.
fn read_counts(tokens: &[Token], length: usize) -> Result<(u8, u8), ClueError> {
    let has_cows = tokens.contains(&Token::Cows);
    let (pairs, call) = tokens.as_chunks();
    let [mut strikes, mut balls, mut outs] = [None; 3];
    for pair in pairs {
        let (count, label) = match (*pair, is_count(&tokens[0])) {
            ([Token::Count(count), label], true) | ([label, Token::Count(count)], false) => {
                (count, label)
            }
            _ => return Err(ClueError::Unreadable),
        };
        let counted = match label {
            Token::Strikes => &mut strikes,
            Token::LetterB if has_cows => &mut strikes,
            Token::Balls | Token::LetterB | Token::Cows => &mut balls,
            Token::Out | Token::LetterO => &mut outs,
            _ => return Err(ClueError::Unreadable),
        };
        if counted.replace(count).is_some() {
            return Err(ClueError::Unreadable);
        }
    }
    let sum: usize = [strikes, balls, outs]
        .into_iter()
        .flatten()
        .map(usize::from)
        .sum();
    let counts = (strikes.unwrap_or(0), balls.unwrap_or(0));
    // "Four strikes, out!" is called on the one who hid the secret.
    let call_agrees = match call {
        [] => true,
        [Token::Out] if counts == (0, 0) => true,
        [Token::Out | Token::HomeRun] => usize::from(counts.0) == length,
        _ => false,
    };
    match (strikes.or(balls), outs) {
        _ if !call_agrees => Err(ClueError::Unreadable),
        (None, Some(_)) if sum != length => Err(ClueError::CountedOuts),
        (_, Some(_)) if sum != length => Err(ClueError::WrongSum),
        _ => Ok(counts),
    }
}

/// `None` for text with an unknown word, or with more than any result has.
fn tokens(text: &str) -> Option<Vec<Token>> {
    const LONGEST: usize = 200;
    let mut text = normalise(text);
    text.make_ascii_lowercase();
    text.retain(|character| character != ',' && !is_blank(character));
    let mut rest = Some(text.as_str()).filter(|text| text.len() <= LONGEST)?;
    let mut tokens = Vec::new();
    while !rest.is_empty() {
        let (token, width) = leading_count(rest).or_else(|| leading_word(rest))?;
        tokens.extend((token != Token::Filler).then_some(token));
        rest = rest.get(width..)?;
    }
    Some(tokens)
}

fn leading_count(text: &str) -> Option<(Token, usize)> {
    let digits = text.bytes().take_while(u8::is_ascii_digit);
    let (width, count) = digits.fold((0, 0_u8), |(width, count), digit| {
        let tens = count.saturating_mul(10);
        (width + 1, tens.saturating_add(digit - b'0'))
    });
    (width > 0).then_some((Token::Count(count), width))
}

fn leading_word(text: &str) -> Option<(Token, usize)> {
    let words = WORDS
        .iter()
        .flat_map(|(token, words)| words.split(' ').map(|word| (*token, word)));
    let found = words.filter(|(_, word)| text.starts_with(word));
    found
        .map(|(token, word)| (token, word.len()))
        .max_by_key(|(_, width)| *width)
}

impl fmt::Display for ClueError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Empty => "the result is missing",
            Self::Unreadable => "the result is not written like 1S2B, 1B or out",
            Self::BareNumbers => "numbers alone do not say which is strikes; write it like 1S2B",
            Self::CountedOuts => {
                "a count of outs may mean digits or turns; write the strikes and balls, or out"
            }
            Self::WrongSum => "the strikes, balls and outs do not add up to the guess's length",
            Self::Walk => "a walk may mean four balls or no hit at all; write 4B or out",
            Self::TooMany => "the result is impossible: more strikes and balls than digits",
            Self::LoneBall => "the result is impossible: the one ball has no other place to be",
        })
    }
}

impl Error for ClueError {}
