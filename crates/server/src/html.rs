use std::io;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use sha2::{Digest, Sha256};
use sutja_pages::{BOOT_SCRIPT, Document, Page, style_sheet};

use crate::PublicUrl;
use crate::modules::MODULES;

/// A page's style and scripts. They travel inside it, each allowed by its hash alone.
pub struct Inlined {
    page: Page,
    style: String,
    first_script: String,
    boot_script: String,
    loader: &'static str,
}

impl Inlined {
    pub fn of(page: Page) -> io::Result<Self> {
        let name = page.module().map(|module| module.name());
        let module = MODULES.iter().find(|built| Some(built.name) == name);
        let download =
            module.map(|module| format!("sutjaModule=fetch(\"{}{}\")", page.root(), module.path));
        Ok(Self {
            page,
            style: minifier::css::minify(&style_sheet(page))
                .map_err(io::Error::other)?
                .to_string(),
            first_script: download.unwrap_or_default(),
            boot_script: minify_script(BOOT_SCRIPT)?,
            loader: module.map_or("", |module| module.loader),
        })
    }

    pub fn security_policy(&self) -> String {
        let allow = |text: &str| format!("'sha256-{}'", BASE64.encode(Sha256::digest(text)));
        let scripts = [&self.first_script, &self.boot_script, self.loader]
            .map(allow)
            .join(" ");
        format!(
            "default-src 'none'; script-src 'wasm-unsafe-eval' {scripts}; style-src {}; \
             connect-src 'self'; img-src 'self'; manifest-src 'self'; worker-src 'self'; \
             base-uri 'none'; form-action 'none'",
            allow(&self.style),
        )
    }

    pub fn render(&self, public_url: Option<&PublicUrl>, release: &str) -> String {
        let document = Document {
            page: self.page,
            public_url: public_url.map(PublicUrl::as_str),
            release,
            security_policy: &self.security_policy(),
            style: &self.style,
            first_script: &self.first_script,
            last_scripts: &[&self.boot_script, self.loader],
        };
        document.render()
    }
}

pub fn minify_script(source: &str) -> io::Result<String> {
    Ok(minifier::js::minify(source)
        .map_err(io::Error::other)?
        .to_string())
}
