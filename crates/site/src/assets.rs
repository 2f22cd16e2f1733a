//! The files whose names hold their hash: modules, words, the workers that run the engines, and their data.

use std::collections::BTreeMap;
use std::io;

use sutja_app::document::COACH_SCRIPT;
use sutja_baseball_engine::book_file;
use sutja_twenty48_engine::WEIGHTS;

use crate::file::File;
use crate::hash::short_hash;
use crate::html::minify_script;
use crate::parts::Sources;

const BOOK: &str = "baseball.book";
const NETWORK: &str = "2048.network";
const NETWORK_HEAD_BYTES: usize = 1024;

pub struct Assets {
    /// By the name that each has without its hash.
    pub files: BTreeMap<String, (String, File)>,
    /// Each game's name, and the path of its worker's script.
    pub coaches: Vec<(&'static str, String)>,
}

impl Assets {
    pub fn new(sources: &Sources) -> io::Result<Self> {
        let mut assets = Self {
            files: BTreeMap::new(),
            coaches: Vec::new(),
        };
        // Its head has a checksum of the rest, which so takes no memory until it is asked for.
        let hash = short_hash(&WEIGHTS[..NETWORK_HEAD_BYTES]);
        assets.add(NETWORK, File::uncompressed(NETWORK, WEIGHTS.into(), hash));
        assets.add(BOOK, File::new(BOOK, book_file()));
        // A loader travels inside the page or the script that needs it.
        for part in sources
            .parts
            .iter()
            .filter(|part| !part.name.ends_with(".js"))
        {
            assets.add(part.name, File::built(part));
            let module = part.name.trim_end_matches(".wasm");
            if let Some(game) = module.strip_prefix("worker-") {
                assets.add_coach(game, module, sources.loader(module)?)?;
            }
        }
        Ok(assets)
    }

    /// From the site's root.
    pub fn path(&self, name: &str) -> Option<&str> {
        self.files.get(name).map(|(path, _)| path.as_str())
    }

    fn add(&mut self, name: &str, mut file: File) -> String {
        let path = format!(
            "assets/{}",
            name.replacen('.', &format!(".{}.", file.hash), 1)
        );
        file.is_immutable = true;
        self.files.insert(name.into(), (path.clone(), file));
        path
    }

    fn add_coach(&mut self, game: &'static str, module: &str, loader: &str) -> io::Result<()> {
        let wasm = self.path(&format!("{module}.wasm")).unwrap_or_default();
        let [network, book] =
            ["network", "book"].map(|kind| match self.files.get(&format!("{game}.{kind}")) {
                Some((path, file)) => format!("{{path:{path:?},length:{}}}", file.plain.len()),
                None => "null".into(),
            });
        let start = minify_script(COACH_SCRIPT)?;
        let script =
            format!("const MODULE={wasm:?},NETWORK={network},BOOK={book};\n{loader};\n{start}");
        let name = format!("{module}.js");
        let mut file = File::new(&name, script);
        file.security_policy += "; script-src 'wasm-unsafe-eval'";
        let path = self.add(&name, file);
        self.coaches.push((game, path));
        Ok(())
    }
}
