use std::io;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use sha2::{Digest, Sha256};
use sutja_app::document::{BOOT_SCRIPT, Document, GUARD_SCRIPT, ModulePaths, Surroundings};
use sutja_app::pages::Page;
use sutja_app::style;

use crate::parts::Sources;

/// A page with its style and scripts. They travel inside it, each allowed by its hash alone.
pub struct Inlined<'a> {
    pub page: &'static Page,
    style: String,
    scripts: Vec<String>,
    module: Option<ModulePaths<'a>>,
}

impl<'a> Inlined<'a> {
    pub fn new(
        page: &'static Page,
        sources: &Sources,
        module: Option<ModulePaths<'a>>,
    ) -> io::Result<Self> {
        let style = style::join(page.styles, sources.read_style);
        let mut scripts = vec![minify_script(GUARD_SCRIPT)?, minify_script(BOOT_SCRIPT)?];
        if let Some(name) = page.module {
            scripts.push(sources.loader(name)?.into());
        }
        scripts.extend(sources.reload_script.map(str::to_owned));
        Ok(Self {
            page,
            style: minifier::css::minify(&style)
                .map_err(io::Error::other)?
                .to_string(),
            scripts,
            module,
        })
    }

    pub fn module_link(&self) -> Option<String> {
        self.module
            .map(|module| [self.page.root(), module.main].concat())
    }

    pub fn security_policy(&self) -> String {
        let allow = |text: &String| format!(" 'sha256-{}'", BASE64.encode(Sha256::digest(text)));
        let scripts: String = self.scripts.iter().map(allow).collect();
        format!(
            "default-src 'none'; script-src 'wasm-unsafe-eval'{scripts}; style-src{}; \
             connect-src 'self'; img-src 'self' data:; manifest-src 'self'; worker-src 'self'; \
             base-uri 'none'; form-action 'none'",
            allow(&self.style),
        )
    }

    pub fn render(&self, site: &Surroundings, release: &str) -> String {
        let document = Document {
            page: self.page,
            site,
            release,
            security_policy: &self.security_policy(),
            style: &self.style,
            scripts: &self.scripts,
            module: self.module,
        };
        document.render()
    }
}

pub fn minify_script(source: &str) -> io::Result<String> {
    Ok(minifier::js::minify(source)
        .map_err(io::Error::other)?
        .to_string())
}
