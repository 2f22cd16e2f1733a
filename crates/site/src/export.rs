use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fmt, fs, io};

use crate::Site;
use crate::hash::short_hash;

/// Lists what an export wrote, so that the next may replace that and nothing else.
const INVENTORY: &str = ".sutja-export";

#[derive(Debug)]
pub enum ExportError {
    /// The folder holds this, which no export left there.
    Occupied(PathBuf),
    Io(io::Error),
}

/// Writes the site, with `.br` and `.gz` twins, into a folder that is new, empty or an
/// untouched earlier export. Returns the number of files written.
pub fn export(site: &Site, folder: &Path) -> Result<usize, ExportError> {
    let earlier = earlier_export(folder)?;
    let mut contents = BTreeMap::new();
    for (name, file) in site.files() {
        contents.insert(name.clone(), &file.plain);
        for (encoding, bytes) in file.compressed() {
            contents.insert(format!("{name}.{}", encoding.extension), bytes);
        }
    }
    let inventory: String = contents
        .iter()
        .map(|(name, bytes)| inventory_line(name, bytes) + "\n")
        .collect();

    // Listing both exports meanwhile lets a later run clean up after an interrupted one.
    fs::create_dir_all(folder)?;
    let earlier_inventory = fs::read_to_string(folder.join(INVENTORY)).unwrap_or_default();
    fs::write(folder.join(INVENTORY), earlier_inventory + &inventory)?;
    for (name, bytes) in &contents {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, bytes)?;
    }
    for stale in earlier.iter().filter(|name| !contents.contains_key(*name)) {
        fs::remove_file(folder.join(stale))?;
    }
    fs::write(folder.join(INVENTORY), inventory)?;
    Ok(contents.len())
}

/// The names of the files in `folder`, provided that an export left every one as it is.
fn earlier_export(folder: &Path) -> Result<Vec<String>, ExportError> {
    if folder.exists() && !folder.is_dir() {
        return Err(ExportError::Occupied(folder.into()));
    }
    let inventory = fs::read_to_string(folder.join(INVENTORY)).unwrap_or_default();
    let mut names = Vec::new();
    let mut unvisited = Vec::from_iter(folder.exists().then(String::new));
    while let Some(prefix) = unvisited.pop() {
        for entry in fs::read_dir(folder.join(&prefix))? {
            let entry = entry?;
            let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
            let kind = entry.file_type()?;
            let is_listed = || {
                inventory
                    .lines()
                    .any(|line| line.ends_with(&format!(" {name}")))
            };
            let is_unchanged = |bytes: Vec<u8>| {
                inventory
                    .lines()
                    .any(|line| line == inventory_line(&name, &bytes))
            };
            // A page that a release dropped leaves its folder behind.
            if kind.is_dir() && !inventory.is_empty() {
                unvisited.push(name + "/");
            } else if kind.is_file() && is_listed() && is_unchanged(fs::read(entry.path())?) {
                names.push(name);
            } else if !(kind.is_file() && (name == INVENTORY || is_file_managers(&name))) {
                return Err(ExportError::Occupied(entry.path()));
            }
        }
    }
    Ok(names)
}

/// Whether macOS, Windows or KDE leaves such a file in a folder that was only looked at.
fn is_file_managers(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path);
    name.starts_with("._")
        || [".DS_Store", ".directory", "Thumbs.db", "desktop.ini"].contains(&name)
}

fn inventory_line(name: &str, bytes: &[u8]) -> String {
    format!("{} {name}", short_hash(bytes))
}

impl From<io::Error> for ExportError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl fmt::Display for ExportError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Occupied(path) => {
                write!(
                    f,
                    "{path:?} is in the way and is not from an export; choose a new or empty folder"
                )
            }
            Self::Io(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for ExportError {}
