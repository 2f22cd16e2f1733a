use std::io;

use axum::body::Bytes;

use crate::encode;
use crate::modules::BuiltModule;

/// One file of the site, in every encoding in which it is sent.
pub struct File {
    pub media_type: &'static str,
    pub plain: Bytes,
    /// The smallest first.
    pub compressed: Vec<(Encoding, Bytes)>,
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
    pub fn new(name: &str, content: impl Into<Bytes>) -> io::Result<Self> {
        let mut file = Self::uncompressed(name, content.into());
        if !name.ends_with(".png") {
            file.compressed = vec![
                (BROTLI, encode::brotli(&file.plain)?.into()),
                (GZIP, encode::gzip(&file.plain)?.into()),
            ];
        }
        Ok(file)
    }

    pub fn module(module: &BuiltModule) -> Self {
        Self {
            compressed: vec![(BROTLI, module.brotli.into()), (GZIP, module.gzip.into())],
            is_immutable: true,
            ..Self::uncompressed(module.path, module.plain.into())
        }
    }

    fn uncompressed(name: &str, plain: Bytes) -> Self {
        Self {
            media_type: match name.rsplit('.').next() {
                Some("html") => "text/html; charset=utf-8",
                Some("js") => "text/javascript; charset=utf-8",
                Some("png") => "image/png",
                Some("svg") => "image/svg+xml",
                Some("wasm") => "application/wasm",
                Some("webmanifest") => "application/manifest+json",
                _ => "application/octet-stream",
            },
            hash: encode::short_hash(&plain),
            plain,
            compressed: Vec::new(),
            is_immutable: false,
            preload: None,
            // All that the service worker needs; other files that are not pages need nothing.
            security_policy: "default-src 'none'; connect-src 'self'".into(),
        }
    }
}
