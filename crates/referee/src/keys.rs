//! Ids and tokens: drawn from the system's randomness, and safe in an address.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use sha2::{Digest, Sha256};
use sutja_duel::{Code, Problem};

fn draw<const BYTES: usize>() -> Result<String, Problem> {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes)
        .map_err(|_| Code::Unavailable.because("The system gives no random numbers."))?;
    Ok(bytes.map(|byte| format!("{byte:02x}")).concat())
}

/// 128 bits. Hexadecimal, as a chat app may cut a link at a final `-` or `_`.
pub fn new_id() -> Result<String, Problem> {
    draw::<16>()
}

/// The id of the duel that `token` makes. Only the token's holder can tell it beforehand.
pub fn id_made_by(token: &str) -> String {
    let hash = Sha256::digest(["duel ", token].concat());
    hash[..16]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

pub fn new_token() -> Result<String, Problem> {
    draw::<32>()
}

/// An id in any letter case, or `None` for what cannot be one.
pub fn read_id(text: &str) -> Option<String> {
    is_hex(text, 32).then(|| text.to_ascii_lowercase())
}

/// Checks a token that the caller drew.
pub fn read_token(text: String) -> Result<String, Problem> {
    if is_hex(&text, 64) {
        Ok(text)
    } else {
        Err(Code::BadField.because("A token is 64 random hexadecimal digits."))
    }
}

fn is_hex(text: &str, length: usize) -> bool {
    text.len() == length && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// What is stored in a token's place. A random token needs no salt and no slow hash.
pub fn holder(token: &str) -> String {
    BASE64.encode(Sha256::digest(token))
}

/// Enough of an id to follow a duel through the log, and too little to open it.
pub fn for_log(id: &str) -> &str {
    id.get(..8).unwrap_or_default()
}
