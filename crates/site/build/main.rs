//! Builds the browser's modules and embeds them, so that `cargo install` needs no other tool.

mod bind;
#[path = "../src/compress.rs"]
mod compress;
#[path = "../src/hash.rs"]
mod hash;
mod panics;
mod strip;
mod toolchain;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, thread};

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

/// The crates under `crates/` of which nothing goes into a module.
const NATIVE_ONLY: [&str; 3] = ["cli", "referee", "site"];

fn main() {
    println!("cargo::rerun-if-changed=build");
    if cfg!(feature = "embedded")
        && let Err(error) = build()
    {
        eprintln!("{error}");
        println!("cargo::error={error}");
    }
}

fn build() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    // Linting runs no module, and should not wait for them.
    if cfg!(clippy) {
        return Ok(fs::write(out.join("parts.rs"), "[]")?);
    }
    let mut sources = vec![root.join("Cargo.toml"), root.join("Cargo.lock")];
    for entry in root.join("crates").read_dir()? {
        sources.push(entry?.path());
    }
    sources.retain(|source| !NATIVE_ONLY.iter().any(|name| source.ends_with(name)));
    for source in sources {
        println!("cargo::rerun-if-changed={}", source.display());
    }

    // `out` is TARGET/PROFILE/build/PACKAGE/out. All outer profiles share one inner build.
    let target = out.ancestors().nth(4).unwrap_or(&out).join("modules");
    let (mut modules, mut compiled) = (Vec::new(), Vec::new());
    // Some Safaris miscompile SIMD. An engine checks itself as it starts, and a page cannot.
    for (folder, has_simd) in [("app", false), ("worker", true)] {
        let names = toolchain::modules_of(&root, folder)?;
        compiled.extend(toolchain::compile(
            &root, &target, "browser", &names, has_simd,
        )?);
        modules.extend(names);
    }

    let expressions = thread::scope(|scope| {
        let embedding = modules.iter().zip(&compiled);
        let threads = embedding.map(|(name, file)| scope.spawn(|| embed(name, file, &out)));
        let ended = threads
            .collect::<Vec<_>>()
            .into_iter()
            .map(|thread| thread.join());
        ended
            .map(|made| made.map_err(|_| "binding a module panicked")?)
            .collect::<Result<String>>()
    })?;
    Ok(fs::write(out.join("parts.rs"), format!("[{expressions}]"))?)
}

/// Splits, binds and compresses one module, and returns the Rust expressions that embed its parts.
fn embed(name: &str, compiled: &Path, out: &Path) -> Result<String> {
    let compiled = fs::read(compiled)?;
    let (mut wasm, unused) = panics::cut_wording(&compiled)?;
    let mut parts = bind::take_words(name, &mut wasm)?;
    if !name.starts_with("worker-") {
        let (main, extras) = split(&wasm, &out.join(name))?;
        wasm = main;
        parts.extend(extras.map(|extras| (format!("{name}-extras.wasm"), extras)));
    }
    parts.extend(bind::with_loader(name, strip::trap(&wasm, &unused)?)?);
    for (name, bytes) in &mut parts {
        if name.ends_with(".wasm") {
            *bytes = strip::strip(bytes)?;
        }
    }

    let include = |name: &str, bytes: &[u8]| -> Result<String> {
        let file = out.join(name);
        fs::write(&file, bytes)?;
        Ok(format!("include_bytes!({file:?})"))
    };
    let expression = |(name, bytes): &(String, Vec<u8>)| {
        Ok(format!(
            "Part {{ name: {name:?}, plain: {}, hash: {:?}, compressed: Some([{}, {}]) }},\n",
            include(name, bytes)?,
            hash::short_hash(bytes),
            include(&format!("{name}.br"), &compress::brotli(bytes)?)?,
            include(&format!("{name}.gz"), &compress::gzip(bytes)?)?,
        ))
    };
    parts.iter().map(expression).collect()
}

/// The module without what only its extras reach, and those.
fn split(wasm: &[u8], folder: &Path) -> Result<(Vec<u8>, Option<Vec<u8>>)> {
    let main = folder.join("main.wasm");
    let mut options = wasm_split_cli_support::Options::new(wasm);
    options.output_dir = folder;
    options.main_out_path = &main;
    options.link_name = bind::BOOT;
    let split = wasm_split_cli_support::transform(options).map_err(|error| format!("{error:#}"))?;
    let extras = split.split_modules.first().map(fs::read).transpose()?;
    Ok((fs::read(main)?, extras))
}
