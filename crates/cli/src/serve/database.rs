//! Which database keeps the duels and rooms, and why. The log says both.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use sutja_referee::Location;

use crate::output::Failure;

/// A `DATABASE_URL` that starts with one of these was set for another program.
const OTHER_DATABASES: [&str; 7] = [
    "mariadb",
    "mongodb",
    "mssql",
    "mysql",
    "oracle",
    "redis",
    "sqlserver",
];

pub fn choose(flag: Option<&str>) -> Result<(Location, String), Failure> {
    let variable = env::var_os("DATABASE_URL").unwrap_or_default();
    first_of(flag, &variable.to_string_lossy(), dirs::data_local_dir()).map_err(Failure::Refused)
}

pub fn announce(database: &Location, reason: &str) {
    tracing::info!(%database, reason, "the database was chosen");
    // The solo games need none, so the server still starts.
    if let Location::Sqlite(file) = database
        && !file.exists()
        && let Err(error) = try_folder(file.parent().unwrap_or(file))
    {
        tracing::error!(%database, %error, "the database cannot be made, so duels and rooms will fail; choose another with --database");
    }
}

fn first_of(
    flag: Option<&str>,
    variable: &str,
    data_folder: Option<PathBuf>,
) -> Result<(Location, String), String> {
    let (source, text) = flag.map_or(("DATABASE_URL", variable), |flag| ("--database", flag));
    let scheme = text.trim().split_once("://").unwrap_or_default().0;
    let other = OTHER_DATABASES
        .iter()
        .find(|kind| scheme.starts_with(*kind));
    let mut reason = if text.trim().is_empty() {
        "neither --database nor DATABASE_URL names one".into()
    } else if let (None, Some(kind)) = (flag, other) {
        format!("DATABASE_URL is for {kind}, which Sutja cannot use")
    } else {
        let database = text.parse().map_err(|cause| format!("{source}: {cause}"))?;
        return Ok((database, format!("{source} names it")));
    };
    let folder = data_folder.unwrap_or_else(|| {
        reason += ", and with no HOME it goes into the working folder";
        env::current_dir().unwrap_or_default()
    });
    Ok((
        Location::Sqlite(folder.join("sutja").join("duels.sqlite")),
        reason,
    ))
}

fn try_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    tempfile::tempfile_in(folder).map(drop)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Only a user whom the system does not know has no home, and a test cannot become one.
    #[test]
    fn with_no_home_the_whole_path_and_the_reason_are_given() {
        let (database, reason) = first_of(None, "", None).unwrap();
        assert!(Path::new(&database.to_string()).is_absolute());
        assert!(reason.contains("no HOME"), "{reason}");
    }
}
