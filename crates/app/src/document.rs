use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::pages::Page;
use crate::paths;
use crate::shell::chrome;
use crate::shell::frame::Site;
use crate::words::Lang;

pub const BOOT_SCRIPT: &str = include_str!("../glue/boot.js");
pub const GUARD_SCRIPT: &str = include_str!("../glue/guard.js");
pub const COACH_SCRIPT: &str = include_str!("../glue/coach.js");
pub const SERVICE_WORKER: &str = include_str!("../glue/service-worker.js");

/// The site's pictures by file name. `npm run pictures` draws the PNG files.
pub const PICTURES: [(&str, &[u8]); 4] = [
    ("icon.svg", include_bytes!("../pictures/icon.svg")),
    ("icon-192.png", include_bytes!("../pictures/icon-192.png")),
    ("icon-512.png", include_bytes!("../pictures/icon-512.png")),
    ("preview.png", include_bytes!("../pictures/preview.png")),
];

const PAPER_LIGHT: &str = "#f7f5ef";
const PAPER_DARK: &str = "#10151f";

/// What every page is told of the site around it.
pub struct Surroundings<'a> {
    /// The site's root as the world reaches it, with its final slash.
    pub public_url: Option<&'a str>,
    /// Whether the API for duels and rooms is there.
    pub has_referee: bool,
    /// Each game's name, and the path of its coach's script from the site's root.
    pub coaches: &'a [(&'static str, String)],
}

/// What goes into one HTML file.
pub struct Document<'a> {
    pub page: &'a Page,
    pub site: &'a Surroundings<'a>,
    pub release: &'a str,
    pub security_policy: &'a str,
    pub style: &'a str,
    pub scripts: &'a [String],
    pub module: Option<ModulePaths<'a>>,
}

/// Where a module's files are, from the site's root.
#[derive(Clone, Copy)]
pub struct ModulePaths<'a> {
    pub main: &'a str,
    pub extras: Option<&'a str>,
    /// In the order of [`Lang::ALL`].
    pub words: [&'a str; 2],
}

impl Document<'_> {
    pub fn render(&self) -> String {
        let Self { page, site, .. } = self;
        let is_missing = page.path == paths::NOT_FOUND;
        // A missing page can be at any depth, so no relative link leads home from it.
        let root = if is_missing {
            site.public_url.unwrap_or("/")
        } else {
            page.root()
        };
        let link = |path: &str| [root, path].concat();
        html! {
            (DOCTYPE)
            html lang="ko" data-page=(page.path) data-root=(root) data-release=(self.release)
                data-public-url=[site.public_url] data-referee[site.has_referee] {
                head {
                    meta charset="utf-8";
                    meta http-equiv="Content-Security-Policy" content=(self.security_policy);
                    @if let Some(ModulePaths { main, extras, words: [ko, en] }) = self.module {
                        link #module rel="preload" as="fetch" href=(link(main))
                            data-extras=[extras.map(link)] data-ko=(link(ko)) data-en=(link(en));
                    }
                    @for (game, script) in site.coaches { meta name={ "coach-" (game) } content=(link(script)); }
                    meta name="viewport" content="width=device-width,initial-scale=1,viewport-fit=cover";
                    meta #bar-light name="theme-color" media="(prefers-color-scheme:light)" content=(PAPER_LIGHT);
                    meta #bar-dark name="theme-color" media="(prefers-color-scheme:dark)" content=(PAPER_DARK);
                    title { (self.title(Lang::Ko)) }
                    (self.preview(site.public_url.unwrap_or(root)))
                    link rel="icon" href={ (root) "icon.svg" } type="image/svg+xml";
                    link rel="apple-touch-icon" href={ (root) "icon-192.png" };
                    link rel="manifest" href={ (root) "manifest.webmanifest" };
                    style { (PreEscaped(self.style)) }
                }
                body {
                    noscript {
                        @for lang in Lang::ALL {
                            p.notice lang=(lang.code()) {
                                @if is_missing {
                                    a href=(root) { (lang.not_found()) }
                                } @else {
                                    (lang.needs_javascript())
                                }
                            }
                        }
                    }
                    div #app {}
                    (self.frames(root))
                    @for script in self.scripts { script { (PreEscaped(script)) } }
                }
            }
        }
        .into_string()
    }

    fn title(&self, lang: Lang) -> String {
        chrome::title(lang, self.page.path, self.page.name())
    }

    /// A template for each language and frame, for `boot.js` to pick from.
    fn frames(&self, root: &str) -> Markup {
        let has_referee = self.site.has_referee;
        let site = Site { root, has_referee };
        let Page {
            heading,
            navigation,
            ..
        } = self.page;
        html! {
            @for lang in Lang::ALL {
                @for frame in (self.page.frames)(lang, site) {
                    template.frame lang=(lang.code()) data-query=[frame.query] data-title=(self.title(lang)) {
                        header #top { (chrome::top_bar(lang, heading(lang), *navigation, &|path| site.link(path), None, html! {})) }
                        div #notices {}
                        main #main tabindex="-1" { (frame.main) }
                        div #dialogs {}
                    }
                }
                template.failure lang=(lang.code()) {
                    p.notice role="alert" { (lang.needs_webassembly()) }
                    p.notice role="alert" { (lang.load_failed()) }
                }
            }
        }
    }

    /// What chat apps show for a link. They run no script, so it is in both languages.
    fn preview(&self, root: &str) -> Markup {
        let both = |text: &dyn Fn(Lang) -> String| Lang::ALL.map(text).join(" / ");
        let description = both(&|lang| (self.page.description)(lang).into());
        html! {
            meta name="description" content=(description);
            meta property="og:type" content="website";
            meta property="og:title" content=(both(&|lang| self.title(lang)));
            meta property="og:description" content=(description);
            meta property="og:image" content={ (root) "preview.png" };
            meta name="twitter:card" content="summary_large_image";
        }
    }
}

/// The web app manifest. Its addresses are relative, so it serves under any sub-path.
pub fn manifest() -> String {
    let name = Lang::Ko.site_name();
    let description = Lang::Ko.site_description();
    format!(
        r#"{{
  "name": "{name} Sutja",
  "short_name": "{name}",
  "description": "{description}",
  "start_url": "./",
  "scope": "./",
  "display": "standalone",
  "background_color": "{PAPER_LIGHT}",
  "theme_color": "{PAPER_LIGHT}",
  "icons": [
    {{ "src": "icon-192.png", "sizes": "192x192", "type": "image/png" }},
    {{ "src": "icon-512.png", "sizes": "512x512", "type": "image/png" }},
    {{ "src": "icon-512.png", "sizes": "512x512", "type": "image/png", "purpose": "maskable" }}
  ]
}}
"#
    )
}
