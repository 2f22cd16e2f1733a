use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use sqlx::postgres::PgConnectOptions;

/// Where duels are kept. It displays without a password.
#[derive(Clone)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres(Box<PgConnectOptions>),
}

impl FromStr for Location {
    type Err = String;

    /// Reads a PostgreSQL URL, or a file's path with or without `sqlite:` before it.
    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim();
        let (scheme, rest) = text.split_once(':').unwrap_or_default();
        let path = match scheme.to_ascii_lowercase().as_str() {
            "postgres" | "postgresql" => {
                let options = text.parse().map(Box::new).map(Self::Postgres);
                return options.map_err(|error| format!("the PostgreSQL URL is wrong: {error}"));
            }
            "sqlite" => rest.strip_prefix("//").unwrap_or(rest),
            _ if rest.starts_with("//") => {
                return Err(format!("{scheme}:// is neither SQLite nor PostgreSQL"));
            }
            _ => text,
        };
        let path = PathBuf::from(path);
        if path.file_name().is_none_or(|name| name == ":memory:") || path.is_dir() {
            return Err(format!(
                "SQLite needs the name of a file, and {path:?} is none"
            ));
        }
        Ok(Self::Sqlite(path))
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(f),
            Self::Postgres(options) => {
                let database = options.get_database().unwrap_or_default();
                write!(
                    f,
                    "postgres://{}:{}/{database}",
                    options.get_host(),
                    options.get_port()
                )
            }
        }
    }
}
