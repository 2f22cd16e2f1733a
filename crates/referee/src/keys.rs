//! Ids and tokens: drawn from the system's randomness, and safe in an address.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use sha2::{Digest, Sha256};
use sutja_kit::Seed;
use sutja_together::{Code, Problem};

fn random<const BYTES: usize>() -> Result<[u8; BYTES], Problem> {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes)
        .map_err(|_| Code::Unavailable.because("The system gives no random numbers."))?;
    Ok(bytes)
}

fn draw<const BYTES: usize>() -> Result<String, Problem> {
    Ok(random::<BYTES>()?
        .map(|byte| format!("{byte:02x}"))
        .concat())
}

/// Six digits. The first is no 0, so that it survives as a number.
pub fn new_code() -> Result<String, Problem> {
    Ok((100_000 + u64::from_le_bytes(random()?) % 900_000).to_string())
}

pub fn new_seed() -> Result<Seed, Problem> {
    Ok(u64::from_le_bytes(random()?).into())
}

/// 128 bits. Hexadecimal, as a chat app may cut a link at a final `-` or `_`.
pub fn new_id() -> Result<String, Problem> {
    draw::<16>()
}

/// The id of the duel or room that `token` makes. Only the token's holder can tell it beforehand.
pub fn id_made_by(kind: &str, token: &str) -> String {
    let hash = Sha256::digest([kind, " ", token].concat());
    hash[..16]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

/// An id in any letter case, or `None` for what cannot be one.
pub fn read_id(text: &str) -> Option<String> {
    is_hex(text, 32).then(|| text.to_ascii_lowercase())
}

/// The token that the caller drew, else a new one.
pub fn given_or_new(token: Option<String>) -> Result<String, Problem> {
    match token {
        None => draw::<32>(),
        Some(text) if is_hex(&text, 64) => Ok(text),
        Some(_) => Err(Code::BadField.because("A token is 64 random hexadecimal digits.")),
    }
}

fn is_hex(text: &str, length: usize) -> bool {
    text.len() == length && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// What is stored in a token's place. A random token needs no salt and no slow hash.
pub fn holder(token: &str) -> String {
    BASE64.encode(Sha256::digest(token))
}

/// Enough of an id to follow a duel or room through the log, and too little to open it.
pub fn for_log(id: &str) -> &str {
    id.get(..8).unwrap_or_default()
}
