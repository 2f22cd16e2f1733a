//! Compiling for the browser. `scripts/dev` uses this file too.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::Result;

const TARGET: &str = "wasm32-unknown-unknown";

/// The names of the files in a crate's `modules/`, each of which is one of its examples.
pub fn modules_of(root: &Path, folder: &str) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in root
        .join("crates")
        .join(folder)
        .join("modules")
        .read_dir()?
    {
        let file = entry?.file_name().to_string_lossy().into_owned();
        names.extend(file.strip_suffix(".rs").map(str::to_owned));
    }
    names.sort();
    Ok(names)
}

/// Compiles `modules` under the folder `target`, and returns their files.
pub fn compile(
    root: &Path,
    target: &Path,
    profile: &str,
    modules: &[String],
    has_simd: bool,
) -> Result<Vec<PathBuf>> {
    ensure_target()?;
    // In one folder, each set of flags would undo the other's work.
    let target = target.join(if has_simd { "simd" } else { "plain" });
    run(cargo(root, &target, profile)
        .args(["--target", TARGET, "--features", "modules"])
        .args(["--package", "sutja-app", "--package", "sutja-worker"])
        .args(modules.iter().map(|name| format!("--example={name}")))
        // The outer build's flags are for the host.
        .env("CARGO_ENCODED_RUSTFLAGS", flags(has_simd))
        .env_remove("CARGO_BUILD_BUILD_DIR"))?;
    let folder = target.join(TARGET).join(profile).join("examples");
    let file = |name: &String| folder.join(name.replace('-', "_") + ".wasm");
    Ok(modules.iter().map(file).collect())
}

pub fn cargo(root: &Path, target: &Path, profile: &str) -> Command {
    let mut cargo = Command::new(tool("CARGO"));
    cargo.current_dir(root);
    cargo.args(["build", "--quiet", "--locked", "--profile", profile]);
    cargo.arg("--target-dir").arg(target);
    cargo
}

/// A failure is what the command had to say.
pub fn run(command: &mut Command) -> Result<()> {
    let output = command.output()?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    Ok(())
}

/// Cargo names its tools to a build script.
fn tool(variable: &str) -> String {
    env::var(variable).unwrap_or(variable.to_lowercase())
}

/// Asks rustup for the WebAssembly target if the compiler lacks it.
fn ensure_target() -> Result<()> {
    if has_target()? {
        return Ok(());
    }
    let command = format!("rustup target add {TARGET}");
    println!("cargo::warning=the {TARGET} target was missing, so the build ran `{command}`");
    let _ = Command::new("rustup")
        .args(["target", "add", TARGET])
        .status();
    if !has_target()? {
        return Err(format!("Sutja needs Rust's {TARGET} target. Run: {command}").into());
    }
    Ok(())
}

fn has_target() -> Result<bool> {
    let printed = Command::new(tool("RUSTC"))
        .args(["--print", "target-libdir", "--target", TARGET])
        .output()?;
    Ok(Path::new(String::from_utf8(printed.stdout)?.trim()).is_dir())
}

fn flags(has_simd: bool) -> String {
    // These show which code only a module's extras reach.
    let mut flags = vec!["-Clink-arg=--emit-relocs".to_owned()];
    flags.extend(has_simd.then(|| "-Ctarget-feature=+simd128".to_owned()));
    // Keeps the builder's home folder out of the panic messages that every visitor downloads.
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let registries = cargo_home.and_then(|home| home.join("registry/src").read_dir().ok());
    let folders = registries.into_iter().flatten().flatten();
    flags.extend(folders.map(|folder| format!("--remap-path-prefix={}=", folder.path().display())));
    flags.join("\x1f")
}
