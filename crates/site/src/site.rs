use std::collections::BTreeMap;
use std::io;

use sutja_app::document::{ModulePaths, PICTURES, SERVICE_WORKER, Surroundings, manifest};
use sutja_app::pages::{PAGES, Page};
use sutja_app::{Lang, paths};

use crate::PublicUrl;
use crate::assets::Assets;
use crate::file::File;
use crate::hash::short_hash;
use crate::html::{Inlined, minify_script};
use crate::parts::Sources;

const INDEX: &str = "index.html";
/// Most of it is the model's weights, so it is cached only for those who ask that coach.
const COACH_WITH_MODEL: &str = "worker-2048.wasm";

#[derive(Clone, Copy, PartialEq)]
pub enum Hosting {
    /// Plain files, with nothing behind them to referee a duel or a room.
    Static,
    Server,
}

/// Every file of the site, by its path from the root.
pub struct Site {
    files: BTreeMap<String, File>,
    release: String,
}

impl Site {
    #[cfg(feature = "embedded")]
    pub fn new(hosting: Hosting, public_url: Option<&PublicUrl>) -> io::Result<Self> {
        Self::of(&Sources::EMBEDDED, hosting, public_url)
    }

    pub fn of(
        sources: &Sources,
        hosting: Hosting,
        public_url: Option<&PublicUrl>,
    ) -> io::Result<Self> {
        let assets = Assets::new(sources)?;
        let mut files = BTreeMap::new();
        for (name, picture) in PICTURES {
            files.insert(name.to_owned(), File::new(name, picture));
        }
        let name = "manifest.webmanifest";
        files.insert(name.into(), File::new(name, manifest()));

        let inline = |page: &'static Page| {
            Inlined::new(
                page,
                sources,
                page.module.and_then(|name| module_paths(&assets, name)),
            )
        };
        let pages: Vec<Inlined> = PAGES.iter().map(inline).collect::<io::Result<_>>()?;
        let surroundings = Surroundings {
            public_url: public_url.map(PublicUrl::as_str),
            has_referee: hosting == Hosting::Server,
            coaches: &assets.coaches,
        };
        // A page names every asset that it leads to by its hash.
        let drafts = pages.iter().map(|page| page.render(&surroundings, ""));
        let hashes = files.values().map(|file| file.hash.clone());
        let everything: String = drafts
            .chain(hashes)
            .chain([SERVICE_WORKER.into()])
            .collect();
        let release = short_hash(everything.as_bytes());
        for inlined in pages {
            let name = file_name(inlined.page.path);
            let mut file = File::new(&name, inlined.render(&surroundings, &release));
            file.security_policy = inlined.security_policy();
            file.preload = inlined.module_link();
            files.insert(name, file);
        }
        let on_request = assets.path(COACH_WITH_MODEL).unwrap_or_default().to_owned();
        files.extend(assets.files.into_values());
        if sources.reload_script.is_none() {
            let name = "service-worker.js";
            files.insert(
                name.into(),
                File::new(name, service_worker(&files, &release, &on_request)?),
            );
        }
        Ok(Self { files, release })
    }

    /// A hash of all its files.
    pub fn release(&self) -> &str {
        &self.release
    }

    /// The file at an address's path, given without its first slash.
    pub(crate) fn get(&self, path: &str) -> Option<&File> {
        self.files.get(&file_name(path))
    }

    pub(crate) fn files(&self) -> impl Iterator<Item = (&String, &File)> {
        self.files.iter()
    }
}

fn module_paths<'a>(assets: &'a Assets, module: &str) -> Option<ModulePaths<'a>> {
    let [ko, en] = Lang::ALL.map(|lang| assets.path(&format!("{module}-{}.txt", lang.code())));
    Some(ModulePaths {
        main: assets.path(&format!("{module}.wasm"))?,
        extras: assets.path(&format!("{module}-extras.wasm")),
        words: [ko?, en?],
    })
}

fn service_worker(
    files: &BTreeMap<String, File>,
    release: &str,
    on_request: &str,
) -> io::Result<String> {
    // The system keeps an installed app's icons itself, previews are for other apps, and a coach keeps its own data.
    let left_out = [".png", ".network", ".book", paths::NOT_FOUND, on_request];
    let needed_offline = |name: &&String| !left_out.iter().any(|end| name.ends_with(end));
    let names = files.keys().filter(needed_offline);
    let paths: Vec<&str> = names.map(|name| name.trim_end_matches(INDEX)).collect();
    let script = minify_script(SERVICE_WORKER)?;
    Ok(format!(
        "const RELEASE={release:?},FILES={paths:?},ON_REQUEST={on_request:?};\n{script}"
    ))
}

fn file_name(path: &str) -> String {
    if path.is_empty() || path.ends_with('/') {
        format!("{path}{INDEX}")
    } else {
        path.into()
    }
}
