//! Writing the files that long computations leave.

use std::fs::{self, File};
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use crate::output::Failure;

pub fn with_ending(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(format!(".{ending}"));
    name.into()
}

/// Finds out now what would otherwise show after an hour of work.
pub fn check_writable(out: &Path) -> io::Result<()> {
    if fs::metadata(out).is_ok_and(|existing| !existing.is_file()) || out.file_name().is_none() {
        return Err(io::Error::other("this is no ordinary file"));
    }
    let partial = with_ending(out, "partial");
    File::create(&partial)?;
    fs::remove_file(partial)
}

/// Leaves the old file whole unless the new one is.
pub fn replace(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>,
) -> Result<(), Failure> {
    let partial = with_ending(path, "partial");
    let replaced = File::create(&partial)
        .map(BufWriter::new)
        .and_then(|mut file| {
            write(&mut file)?;
            file.into_inner()?.sync_all()?;
            fs::rename(&partial, path)
        });
    replaced.map_err(|error| {
        let _ = fs::remove_file(&partial);
        Failure::Other(format!("{}: {error}", path.display()))
    })
}
