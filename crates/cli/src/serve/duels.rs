//! The options that concern duels.

use sutja_referee::{Location, Settings};

use crate::output::Failure;

#[derive(clap::Args, PartialEq)]
#[group(skip)]
pub struct Arguments {
    /// Where duels are kept: an SQLite file or a postgres:// URL [default: a file in your data folder]
    // Plain text, as clap would repeat a refused value, password and all.
    #[arg(
        long,
        value_name = "PATH|URL",
        env = "DATABASE_URL",
        hide_env_values = true
    )]
    database: Option<String>,
    /// Whether to limit what each address may ask for; turn it off for load tests
    #[arg(long, value_enum, ignore_case = true, default_value = "on")]
    rate_limit: Switch,
    /// Take callers' addresses from X-Forwarded-For, behind this many proxies of your own
    #[arg(long, value_name = "PROXIES", num_args = 0..=1, default_value = "0", default_missing_value = "1")]
    trust_proxy: usize,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Switch {
    On,
    Off,
}

impl Arguments {
    pub fn settings(&self) -> Result<Settings, Failure> {
        let database = match self
            .database
            .as_deref()
            .filter(|text| !text.trim().is_empty())
        {
            Some(text) => text.parse().map_err(|cause| {
                Failure::Refused(format!("--database or DATABASE_URL: {cause}"))
            })?,
            None => Location::Sqlite(
                dirs::data_local_dir()
                    .unwrap_or_default()
                    .join("sutja")
                    .join("duels.sqlite"),
            ),
        };
        Ok(Settings {
            database,
            has_limits: self.rate_limit == Switch::On,
            trusted_proxies: self.trust_proxy,
        })
    }
}
