use sha2::{Digest, Sha256};

/// Sixteen hexadecimal digits that change whenever `bytes` do.
pub fn short_hash(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..8]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}
