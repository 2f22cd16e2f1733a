//! The browser's files, unoptimised and unsplit. They are kept on disk, so a restart binds nothing.

use std::fs;
use std::path::Path;

use sutja_app::pages::PAGES;
use sutja_site::{Part, short_hash};

use crate::{PROFILE, Result, bind, modified, toolchain};

/// The one module that stands in for those of all pages.
const EVERYTHING: &str = "everything";
const FOLDER: &str = "target/live/parts";

pub fn build() -> Result<Vec<Part>> {
    let root = Path::new(".");
    let folder = Path::new(FOLDER);
    let mut modules = toolchain::modules_of(root, "worker")?;
    modules.push(EVERYTHING.into());
    let compiled = toolchain::compile(root, Path::new("target/modules"), PROFILE, &modules, true)?;
    fs::create_dir_all(folder)?;
    for (name, compiled) in modules.iter().zip(compiled) {
        if modified(&compiled) > modified(&folder.join(format!("{name}.js"))) {
            let mut wasm = fs::read(compiled)?;
            let words = bind::take_words(name, &mut wasm)?;
            for (file, bytes) in [words, bind::with_loader(name, wasm)?].concat() {
                fs::write(folder.join(file), bytes)?;
            }
        }
    }
    load()
}

/// What is read stays in memory until the program restarts, which follows most builds.
pub fn load() -> Result<Vec<Part>> {
    let mut parts = Vec::new();
    for entry in fs::read_dir(FOLDER)? {
        let entry = entry?;
        let file = entry.file_name().to_string_lossy().into_owned();
        let plain: &[u8] = fs::read(entry.path())?.leak();
        let hash: &str = short_hash(plain).leak();
        let modules = PAGES.iter().filter_map(|page| page.module);
        let mut names: Vec<String> = modules.map(|name| file.replace(EVERYTHING, name)).collect();
        names.sort();
        names.dedup();
        parts.extend(names.into_iter().map(|name| Part {
            name: name.leak(),
            plain,
            hash,
            compressed: None,
        }));
    }
    Ok(parts)
}
