//! A whole record in an address's fragment: `1.HEAD.MOVES.CHECKSUM`, as `docs/record.md` says.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use sutja_kit::text::{excerpt, number, squeeze, unescape};
use sutja_kit::{Cause, Game, Record};

use crate::{AnyRecord, InputError, Limit, fingerprint};

const VERSION: u64 = 1;
const CHECKSUM_DIGITS: usize = 8;

/// The fragment, without its `#`.
pub fn write<G: Game>(record: &Record<G>) -> String {
    let head = BASE64.encode(record.head_text().replace(' ', ""));
    let moves = BASE64.encode(pack(record.moves_text(0..usize::MAX).as_bytes()));
    format!("{VERSION}.{head}.{moves}.{}", checksum(&head, &moves))
}

/// Reads what a person pasted or a file held: a replay link, or else a record.
pub fn open(text: &str) -> Result<AnyRecord, InputError> {
    Limit::RECORD.check(text.len())?;
    match text.split_once('#') {
        Some((_, fragment)) if !text.contains(';') => read(fragment),
        _ => Ok(text.parse()?),
    }
}

/// Reads a fragment, without its `#`.
pub fn read(fragment: &str) -> Result<AnyRecord, InputError> {
    Limit::RECORD.check(fragment.len())?;
    // A browser escapes the blanks of a link that was pasted wrapped.
    let fragment = squeeze(unescape(fragment).as_deref().unwrap_or(fragment));
    let mut parts = fragment.split('.');
    let version = parts.next().unwrap_or_default();
    match number::<u64>(version) {
        Some(VERSION) => {}
        Some(newer) if newer > VERSION => {
            return Err(Cause::NewerVersion(excerpt(version)).at(1).into());
        }
        _ => return Err(Cause::Unrecognised.at(1).into()),
    }
    // What follows the checksum is the punctuation of the sentence around the link.
    let head = parts.next();
    let moves = parts.next();
    let stated = parts.next().and_then(|rest| rest.get(..CHECKSUM_DIGITS));
    let (Some(head), Some(moves), Some(stated)) = (head, moves, stated) else {
        return Err(InputError::CutLink);
    };
    let record = record_text(head, moves)
        .ok_or(InputError::AlteredLink)?
        .parse()?;
    if stated.eq_ignore_ascii_case(&checksum(head, moves)) {
        Ok(record)
    } else {
        Err(InputError::AlteredLink)
    }
}

fn checksum(head: &str, moves: &str) -> String {
    format!("{:08x}", fingerprint(&[head, ".", moves].concat()) >> 32)
}

fn record_text(head: &str, moves: &str) -> Option<String> {
    let mut text = BASE64.decode(head).ok()?;
    text.push(b'\n');
    text.extend(unpack(&BASE64.decode(moves).ok()?)?);
    text.push(b';');
    String::from_utf8(text).ok()
}

fn bits_per_symbol(alphabet: &[u8]) -> usize {
    alphabet.len().max(2).next_power_of_two().ilog2() as usize
}

/// The alphabet's length, the alphabet, the count of unused bits, then each symbol's place
/// in the alphabet in as few bits as hold it: two for a move of 2048.
fn pack(symbols: &[u8]) -> Vec<u8> {
    let mut alphabet = Vec::new();
    let mut places = Vec::with_capacity(symbols.len());
    for symbol in symbols {
        if !alphabet.contains(symbol) {
            alphabet.push(*symbol);
        }
        places.extend(alphabet.iter().position(|known| known == symbol));
    }
    let width = bits_per_symbol(&alphabet);
    let used = places.len() * width;
    let mut bits = vec![0; used.div_ceil(8)];
    for bit in 0..used {
        bits[bit / 8] |= ((places[bit / width] >> (bit % width)) as u8 & 1) << (bit % 8);
    }
    let unused = (bits.len() * 8 - used) as u8;
    [&[alphabet.len() as u8], &*alphabet, &[unused], &bits].concat()
}

fn unpack(packed: &[u8]) -> Option<Vec<u8>> {
    let (length, rest) = packed.split_first()?;
    let (alphabet, rest) = rest.split_at_checked((*length).into())?;
    let (unused, bits) = rest.split_first()?;
    let width = bits_per_symbol(alphabet);
    let count = (bits.len() * 8).checked_sub((*unused).into())? / width;
    let bit = |index: usize| usize::from(bits[index / 8] >> (index % 8) & 1);
    let place = |symbol: usize| {
        (0..width)
            .map(|i| bit(symbol * width + i) << i)
            .sum::<usize>()
    };
    // One move past the limit is enough for the record's reader to refuse.
    let symbols = 0..count.min(sutja_kit::MAX_MOVES + 1);
    symbols
        .map(|symbol| alphabet.get(place(symbol)).copied())
        .collect()
}
