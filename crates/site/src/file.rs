use std::sync::OnceLock;

use axum::body::Bytes;

use crate::compress;
use crate::hash::short_hash;
use crate::parts::Part;

/// One file of the site, in every encoding in which it is sent.
pub struct File {
    pub media_type: &'static str,
    pub plain: Bytes,
    compressed: OnceLock<Vec<(Encoding, Bytes)>>,
    pub hash: String,
    /// Whether the file's name changes with its content.
    pub is_immutable: bool,
    pub security_policy: String,
    /// What to start fetching before the file itself is parsed.
    pub preload: Option<String>,
}

#[derive(Clone, Copy)]
pub struct Encoding {
    pub name: &'static str,
    pub extension: &'static str,
}

const BROTLI: Encoding = Encoding {
    name: "br",
    extension: "br",
};
const GZIP: Encoding = Encoding {
    name: "gzip",
    extension: "gz",
};

impl File {
    /// A file whose type follows from the ending of its `name`.
    pub fn new(name: &str, content: impl Into<Bytes>) -> Self {
        let plain: Bytes = content.into();
        let hash = short_hash(&plain);
        if name.ends_with(".png") {
            return Self::uncompressed(name, plain, hash);
        }
        Self::of(name, plain, hash)
    }

    pub fn uncompressed(name: &str, plain: Bytes, hash: String) -> Self {
        Self {
            compressed: Vec::new().into(),
            ..Self::of(name, plain, hash)
        }
    }

    pub fn built(part: &Part) -> Self {
        let forms = part.compressed.into_iter().flatten().map(Bytes::from);
        Self {
            compressed: Vec::from_iter([BROTLI, GZIP].into_iter().zip(forms)).into(),
            ..Self::of(part.name, part.plain.into(), part.hash.into())
        }
    }

    /// The smallest first. Made when first asked for, so that the server starts at once.
    pub fn compressed(&self) -> &[(Encoding, Bytes)] {
        self.compressed.get_or_init(|| {
            let made = [
                (BROTLI, compress::brotli(&self.plain)),
                (GZIP, compress::gzip(&self.plain)),
            ];
            made.into_iter()
                .filter_map(|(encoding, bytes)| Some((encoding, bytes.ok()?.into())))
                .collect()
        })
    }

    fn of(name: &str, plain: Bytes, hash: String) -> Self {
        Self {
            media_type: match name.rsplit('.').next() {
                Some("html") => "text/html; charset=utf-8",
                Some("js") => "text/javascript; charset=utf-8",
                Some("png") => "image/png",
                Some("svg") => "image/svg+xml",
                Some("txt") => "text/plain; charset=utf-8",
                Some("wasm") => "application/wasm",
                Some("webmanifest") => "application/manifest+json",
                _ => "application/octet-stream",
            },
            hash,
            plain,
            compressed: OnceLock::new(),
            is_immutable: false,
            preload: None,
            // All that the workers share; other files that are not pages need nothing.
            security_policy: "default-src 'none'; connect-src 'self'".into(),
        }
    }
}
