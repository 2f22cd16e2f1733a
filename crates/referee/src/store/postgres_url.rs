//! A PostgreSQL URL as libpq documents it. Left to itself, the driver refuses some of the forms,
//! takes part of a password for the host, and quietly checks less than it was asked to.

use std::env;
use std::path::Path;

use percent_encoding::percent_decode_str;
use sqlx::postgres::{PgConnectOptions, PgSslMode};

/// The parameters that the driver acts on, besides `options[NAME]`.
const SUPPORTED: &str = "application_name dbname host hostaddr options password port user \
    sslcert sslkey sslmode sslrootcert ssl-ca ssl-cert ssl-key ssl-mode ssl-root-cert \
    statement-cache-capacity";

const UNESCAPED: &str = "write /, ?, @ and & in a password or name as %2F, %3F, %40 and %26";

/// Keys and their values, still percent-encoded. Of two with one key, the later counts.
type Parameters<'a> = Vec<(&'a str, String)>;

/// Reads what follows `postgres://`.
pub fn read(url: &str) -> Result<PgConnectOptions, String> {
    let (address, query) = url.split_once('?').unwrap_or((url, ""));
    let mut parameters = read_address(address)?;
    read_query(query, &mut parameters)?;
    let last = |keys: &str| {
        let (_, value) = parameters.iter().rfind(|(key, _)| is_among(keys, key))?;
        Some(percent_decode_str(value).decode_utf8_lossy().into_owned())
    };
    if last("host hostaddr").is_some_and(|host| host.contains(',')) {
        return Err("a list of hosts is not supported".into());
    }
    if last("port").is_some_and(|port| port.parse::<u16>().is_err()) {
        return Err(format!("its port is no number; {UNESCAPED}"));
    }
    let setting = |keys, variable| {
        last(keys)
            .or(env::var(variable).ok())
            .filter(|value| !value.is_empty())
    };
    let mode = setting("sslmode ssl-mode", "PGSSLMODE");
    let root = setting("sslrootcert ssl-root-cert ssl-ca", "PGSSLROOTCERT");
    let mode = mode.map(|mode| {
        mode.parse()
            .map_err(|_| format!("there is no sslmode {mode:?}"))
    });
    let mode = mode.transpose()?;
    let pairs = parameters
        .iter()
        .map(|(key, value)| format!("{key}={}", value.replace('#', "%23")));
    let options: PgConnectOptions = format!("postgres:///?{}", Vec::from_iter(pairs).join("&"))
        .parse()
        .map_err(|error: sqlx::Error| error.to_string())?;
    // PgBouncer refuses this setting, and no column holds a float.
    secure(options.extra_float_digits(None), mode, root)
}

/// `[USER[:PASSWORD]@][HOST][:PORT][/NAME]`
fn read_address(address: &str) -> Result<Parameters<'static>, String> {
    let (authority, name) = address.split_once('/').unwrap_or((address, ""));
    if name.contains('@') {
        return Err(UNESCAPED.into());
    }
    let (login, server) = authority.rsplit_once('@').unwrap_or(("", authority));
    let (user, password) = login.split_once(':').unwrap_or((login, ""));
    let (host, port) = match server.rsplit_once(':') {
        Some(parts) if !server.ends_with(']') => parts,
        _ => (server, ""),
    };
    let host = host.trim_matches(['[', ']']);
    let parts = [
        ("user", user),
        ("password", password),
        ("host", host),
        ("port", port),
        ("dbname", name),
    ];
    let given = parts.into_iter().filter(|(_, value)| !value.is_empty());
    Ok(given
        .map(|(key, value)| (key, value.replace('&', "%26").replace('+', "%2B")))
        .collect())
}

fn read_query<'a>(query: &'a str, parameters: &mut Parameters<'a>) -> Result<(), String> {
    let mut follows_password = false;
    for pair in query.split('&').filter(|pair| !pair.is_empty()) {
        let (key, value) = pair.split_once('=').ok_or(UNESCAPED)?;
        let is_option = key.starts_with("options[") || key.starts_with("options%5B");
        if is_among(SUPPORTED, key) || is_option {
            parameters.push((key, value.into()));
            follows_password |= key == "password";
        } else if (key, value) == ("ssl", "true") {
            parameters.push(("sslmode", "require".into()));
        } else if pair.contains('@') {
            return Err(UNESCAPED.into());
        } else {
            // It could be the password's end.
            let parameter = if follows_password {
                "(after the password)"
            } else {
                key
            };
            tracing::warn!(parameter, "a parameter of the PostgreSQL URL is ignored");
        }
    }
    Ok(())
}

/// The driver's `verify-ca` checks the host's name as well, and trusts the system's authorities
/// besides `sslrootcert`. So the only check on offer is `verify-full`.
fn secure(
    options: PgConnectOptions,
    mode: Option<PgSslMode>,
    root: Option<String>,
) -> Result<PgConnectOptions, String> {
    use PgSslMode::{Allow, Disable, Prefer, Require, VerifyCa, VerifyFull};
    let is_there = |root: &str| root.contains("-----BEGIN") || Path::new(root).exists();
    let mode = match (mode, root.as_deref()) {
        _ if options.get_socket().is_some() || options.get_host().starts_with('/') => Disable,
        (None | Some(VerifyFull), Some("system")) => {
            return Ok(options
                .ssl_mode(VerifyFull)
                .ssl_root_cert_from_pem(Vec::new()));
        }
        (_, Some("system")) => return Err("sslrootcert=system needs sslmode=verify-full".into()),
        (Some(VerifyCa), _) => {
            return Err("sslmode=verify-ca is not supported; use verify-full".into());
        }
        (Some(VerifyFull), Some(root)) if !is_there(root) => {
            return Err(format!("sslrootcert names {root:?}, which is not there"));
        }
        // libpq would check the authority but not the name. Checking both would lock hosts out.
        (Some(Require), Some(_)) => {
            tracing::warn!("sslrootcert is ignored without sslmode=verify-full");
            Require
        }
        // With `allow` the driver would never try TLS.
        (None | Some(Allow), _) => Prefer,
        (Some(mode), _) => mode,
    };
    Ok(options.ssl_mode(mode))
}

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|listed| listed == word)
}
