use std::fmt;
use std::path::{self, Path, PathBuf};
use std::str::FromStr;

use sqlx::postgres::PgConnectOptions;
use sqlx::sqlite::SqliteConnectOptions;

use super::postgres_url;

/// Where duels and rooms are kept. Neither it nor a refusal of its text ever shows a password.
#[derive(Clone)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres(Box<PgConnectOptions>),
}

impl FromStr for Location {
    type Err = String;

    /// Reads a PostgreSQL URL, an SQLite URL or a file's path.
    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim();
        let (scheme, rest) = text.split_once(':').unwrap_or_default();
        let path = match (&*scheme.to_ascii_lowercase(), rest.strip_prefix("//")) {
            ("postgres" | "postgresql", Some(rest)) => {
                let options = postgres_url::read(rest).map(Box::new).map(Self::Postgres);
                return options.map_err(|cause| format!("the PostgreSQL URL is wrong: {cause}"));
            }
            ("sqlite", unslashed) => sqlite_file(unslashed.unwrap_or(rest))?,
            _ if is_path(text) => text.into(),
            _ => {
                return Err("this is neither SQLite nor PostgreSQL; give postgres://USER:PASSWORD@HOST/NAME \
                    or a file's path, with ./ before one that holds : or =".into());
            }
        };
        if path.file_name().is_none_or(|name| name == ":memory:") || path.is_dir() {
            return Err(format!(
                "SQLite needs the name of a file, and {path:?} is none"
            ));
        }
        Ok(Self::Sqlite(path::absolute(&path).unwrap_or(path)))
    }
}

/// Other programs' forms start like `jdbc:`, `user:password@` or `host=`, and may hold a password.
fn is_path(text: &str) -> bool {
    let start = text.strip_prefix("//").unwrap_or(text);
    let first = start.split(['/', '\\']).next().unwrap_or_default();
    let is_drive = first.len() == 2 && first.ends_with(':');
    is_drive || !first.contains([':', '='])
}

/// Reads what follows `sqlite:` or `sqlite://`.
fn sqlite_file(url: &str) -> Result<PathBuf, String> {
    // The first release took all of it for the file's name.
    if Path::new(url).is_file() {
        return Ok(url.into());
    }
    let (file, query) = url.split_once('?').unwrap_or((url, ""));
    let is_harmless =
        |pair| ["mode=rw", "mode=rwc", "cache=shared", "cache=private"].contains(&pair);
    if !query.split_terminator('&').all(is_harmless) {
        return Err("an SQLite URL takes only mode=rw, mode=rwc and cache".into());
    }
    if file == ":memory:" {
        return Ok(file.into());
    }
    let options = SqliteConnectOptions::from_str(&format!("sqlite://{file}"));
    let options = options.map_err(|error| format!("the SQLite URL is wrong: {error}"))?;
    Ok(options.get_filename().into())
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(f),
            Self::Postgres(options) => {
                let port = options.get_port();
                let name = options.get_database().unwrap_or(options.get_username());
                match (options.get_socket(), options.get_host()) {
                    (Some(folder), _) => {
                        write!(f, "postgres://:{port}/{name}?host={}", folder.display())
                    }
                    (None, host) if host.contains(':') => {
                        write!(f, "postgres://[{host}]:{port}/{name}")
                    }
                    (None, host) => write!(f, "postgres://{host}:{port}/{name}"),
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_form_names_its_file() {
        for (text, file) in [
            ("a.db", "a.db"),
            (" sqlite:a.db\n", "a.db"),
            ("sqlite://a.db?mode=rwc", "a.db"),
            ("SQLite:///data/a.db?mode=rw&cache=shared", "/data/a.db"),
            ("sqlite://my%20duels%3F.db", "my duels?.db"),
            ("100%20.db", "100%20.db"),
            ("./a=b:c.db", "a=b:c.db"),
            (r"C:\data\a.db", r"C:\data\a.db"),
        ] {
            let shown = text.parse::<Location>().unwrap().to_string();
            assert_eq!(Path::new(&shown), path::absolute(file).unwrap());
        }
    }

    #[test]
    fn each_form_names_its_server() {
        for (text, shown) in [
            (
                "postgresql://u:p%2F%3F@db:6432/my%20duels",
                "postgres://db:6432/my duels",
            ),
            ("postgres://u:p@s#s:@db:1/duels", "postgres://db:1/duels"),
            ("postgres://u@[::1]:1", "postgres://[::1]:1/u"),
            ("postgres://[::1]/duels?port=1", "postgres://[::1]:1/duels"),
            (
                "postgres://u:p@/duels?host=/run/pg&port=1",
                "postgres://:1/duels?host=/run/pg",
            ),
            (
                "postgres://%2Frun%2Fpg:1/duels",
                "postgres://:1/duels?host=/run/pg",
            ),
            (
                "postgres://:1?host=db&user=a@b&password=c@d&dbname=duels",
                "postgres://db:1/duels",
            ),
            (
                "postgres://db:1/duels?schema=public&connect_timeout=5",
                "postgres://db:1/duels",
            ),
        ] {
            assert_eq!(text.parse::<Location>().unwrap().to_string(), shown);
        }
    }
}
