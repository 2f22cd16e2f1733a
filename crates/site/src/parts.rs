//! What the site is made from.

use sutja_app::style::Reader;

/// A file that the build made: a module, its loader, its extras or its words in one language.
#[derive(Clone, Copy)]
pub struct Part {
    pub name: &'static str,
    pub plain: &'static [u8],
    /// Made beforehand, so that a part takes no memory until it is asked for.
    pub hash: &'static str,
    /// In Brotli and in gzip.
    pub compressed: Option<[&'static [u8]; 2]>,
}

pub struct Sources<'a> {
    pub parts: &'a [Part],
    pub read_style: Reader,
    /// For `scripts/dev`: every page runs it, and nothing is cached for offline play.
    pub reload_script: Option<&'static str>,
}

impl Sources<'_> {
    #[cfg(feature = "embedded")]
    pub(crate) const EMBEDDED: Sources<'static> = Sources {
        parts: &include!(concat!(env!("OUT_DIR"), "/parts.rs")),
        read_style: |_, compiled_in| compiled_in.into(),
        reload_script: None,
    };

    /// The JavaScript that binds `module` to the browser.
    pub(crate) fn loader(&self, module: &str) -> std::io::Result<&'static str> {
        let name = format!("{module}.js");
        let part = self.parts.iter().find(|part| part.name == name);
        let text = part.and_then(|part| str::from_utf8(part.plain).ok());
        text.ok_or_else(|| std::io::Error::other(format!("the module {module} was not built")))
    }
}
